//! A style that is ready to draw with: its colours are resolved, and its fonts and language loaded.

use std::path::Path;

use super::{Medium, Px, Scale};
use crate::error::Result;
use crate::host::Host;
use crate::language::Language;
use crate::limits::{FONT_FILES, LANGUAGE_FILE};
use crate::notation::text;
use crate::option::Key;
use crate::scene::Font;
use crate::scene::text::{Family, Prose};
use crate::style::{Inks, Style, face_in, is_catalogue};

/// A style, and everything that it names.
#[derive(Clone)]
pub struct Design {
    pub style: Style,
    /// The colour of each role, after the theme and the options are combined.
    pub inks: Inks,
    pub font: Font,
    pub language: Language,
    /// Whether the page is a slide. See [`Self::on_slide`].
    pub is_slide: bool,
}

impl Design {
    /// A design whose built-in words are in English.
    pub fn new(style: &Style, font: Font) -> Self {
        Self {
            style: style.clone(),
            inks: style.inks(),
            font,
            language: Language::default(),
            is_slide: false,
        }
    }

    /// A design with the fonts and the language that the style names, which the host supplies.
    pub fn load(style: &Style, host: &Host) -> Result<Self> {
        let mut families = Vec::new();
        for name in &style.words.font {
            families.push(load_family(name, host).map_err(|error| error.about(Key::FONT))?);
        }
        let language = match &style.words.lang {
            Some(name) => load_language(name, host).map_err(|error| error.about(Key::LANG))?,
            None => Language::default(),
        };
        let font = Font::new(families, host.fonts()).with_letterer(host.letterer());
        Ok(Self { language, ..Self::new(style, font) })
    }

    /// Parses a user's text. `fill` replaces the placeholders in each stretch that is not a
    /// formula.
    pub fn prose(&self, text: &str, fill: impl FnMut(&str) -> Result<String>) -> Result<Prose> {
        Prose::parse(text, self.style.words.math(), fill)
    }

    /// The design that a reader with a dark setting sees, if the theme is `auto`.
    pub fn dark_twin(&self) -> Option<Self> {
        let style = self.style.dark_twin()?;
        Some(Self { inks: style.inks(), style, ..self.clone() })
    }

    /// This design without the user's marks.
    pub fn without_marks(&self) -> Self {
        let mut design = self.clone();
        design.style.excerpt.mark.clear();
        design
    }

    /// This design for a figure that shares its page with others, and so cannot plan by its sides.
    /// A part of a talk has a slide to itself, and so keeps them.
    pub fn for_part(&self) -> Self {
        let mut design = self.clone();
        if !self.is_slide {
            design.style.size.width = None;
            design.style.size.height = None;
        }
        design
    }

    /// Whether the user chose the size of the text, which must then be kept.
    pub fn has_text_size(&self) -> bool {
        self.style.size.text_size.is_some()
    }

    /// The smallest text that may be drawn. Text that has the very size that the user gave is
    /// allowed, however small that is.
    pub fn least_text(&self, medium: Medium, scale: Scale) -> Px {
        let legible = medium.least_legible_text(scale.inch);
        if self.has_text_size() { legible.min(scale.em) } else { legible }
    }

    /// The width of the page over its height, if the style gives both.
    pub fn aspect(&self) -> Option<f64> {
        let size = &self.style.size;
        let aspect = size.width?.pixels(size.dpi()) / size.height?.pixels(size.dpi());
        aspect.is_normal().then_some(aspect)
    }
}

/// The fonts that a name stands for: those in a file, or else an installed family.
fn load_family(name: &Path, host: &Host) -> Result<Family> {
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

/// The language that a name stands for: a Fluent file, or the code of a built-in one.
fn load_language(name: &Path, host: &Host) -> Result<Language> {
    if !is_catalogue(name) {
        return Language::named(&name.to_string_lossy());
    }
    let stem = name.file_stem().unwrap_or_default().to_string_lossy();
    host.read(name, LANGUAGE_FILE, |bytes| {
        Language::from_fluent(text::decode(&bytes, None)?.into(), &stem)
    })
}
