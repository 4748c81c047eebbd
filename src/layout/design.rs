//! A style, with its colours settled and its fonts and language loaded.

use std::path::Path;

use crate::error::Result;
use crate::host::Host;
use crate::language::Language;
use crate::limits::{FONT_FILES, LANGUAGE_FILE};
use crate::notation::text;
use crate::scene::Font;
use crate::scene::text::{Family, Prose};
use crate::style::{Inks, Style, face_in, is_catalogue};

#[derive(Clone)]
pub struct Design {
    pub style: Style,
    pub inks: Inks,
    pub font: Font,
    pub language: Language,
}

impl Design {
    /// In English.
    pub fn new(style: &Style, font: Font) -> Self {
        Self { style: style.clone(), inks: style.inks(), font, language: Language::default() }
    }

    /// With the fonts and the language that the style names, which the host supplies.
    pub fn load(style: &Style, host: &Host) -> Result<Self> {
        let named = style.words.font.iter().map(|name| family(name, host));
        let named = named.collect::<Result<_>>().map_err(|error| error.about("font"))?;
        let language = style.words.lang.as_deref().map(|name| language(name, host)).transpose();
        let language = language.map_err(|error| error.about("lang"))?.unwrap_or_default();
        Ok(Self { language, ..Self::new(style, Font::new(named, host.fonts())) })
    }

    /// A user's text, with its placeholders filled in by `fill`.
    pub fn prose(&self, text: &str, fill: impl FnMut(&str) -> Result<String>) -> Result<Prose> {
        Prose::parse(text, self.style.words.math(), fill)
    }

    /// Whether the user chose the size of the text, which must then be kept.
    pub fn has_text_size(&self) -> bool {
        self.style.size.text_size.is_some()
    }

    /// Width over height, if the style gives both.
    pub fn aspect(&self) -> Option<f64> {
        let size = &self.style.size;
        let [width, height] = [size.width?, size.height?].map(|side| side.pixels(size.dpi()));
        Some(width / height).filter(|aspect| aspect.is_normal())
    }
}

fn family(name: &Path, host: &Host) -> Result<Family> {
    match face_in(name, |path| host.has_file(path)) {
        Some((path, index)) => {
            host.read(&path, FONT_FILES, |bytes| Family::from_file(bytes, index))
        }
        None => {
            let family = Family::installed(&name.to_string_lossy(), host.fonts())?;
            host.count(FONT_FILES, family.file_bytes()).map_err(|error| error.reading(name))?;
            Ok(family)
        }
    }
}

fn language(name: &Path, host: &Host) -> Result<Language> {
    if !is_catalogue(name) {
        return Language::named(&name.to_string_lossy());
    }
    let stem = name.file_stem().unwrap_or_default().to_string_lossy();
    host.read(name, LANGUAGE_FILE, |bytes| {
        Language::from_fluent(text::decode(&bytes, None)?.into(), &stem)
    })
}
