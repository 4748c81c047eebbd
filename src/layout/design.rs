//! A style, with its colours settled and its fonts loaded.

use std::path::Path;

use crate::error::Result;
use crate::host::Host;
use crate::notation::text;
use crate::scene::Font;
use crate::scene::text::{Family, Prose};
use crate::style::{Inks, Style, face_in};

#[derive(Clone)]
pub struct Design {
    pub style: Style,
    pub inks: Inks,
    pub font: Font,
}

impl Design {
    pub fn new(style: &Style, font: Font) -> Self {
        Self { style: style.clone(), inks: style.inks(), font }
    }

    /// With the fonts that the style names, which the host supplies.
    pub fn load(style: &Style, host: &Host) -> Result<Self> {
        let named = style.words.font.iter().map(|name| family(name, host));
        let named = named.collect::<Result<_>>().map_err(|error| error.about("font"))?;
        Ok(Self::new(style, Font::new(named, host.fonts())))
    }

    /// A user's text, with its placeholders filled in by `fill`.
    pub fn prose(&self, text: &str, fill: impl FnMut(&str) -> Result<String>) -> Result<Prose> {
        Prose::parse(text, self.style.words.math(), fill)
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
            host.read(&path, |file| Family::from_file(text::bytes(file)?, index))
        }
        None => Family::installed(&name.to_string_lossy(), host.fonts()),
    }
}
