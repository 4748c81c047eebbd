//! A page as coloured text: each character is two pixels, one above the other.

use std::io::Write;

use image::Rgba;

use super::rgba;
use crate::error::Result;
use crate::host::{Gamut, Job};
use crate::scene::Page;

pub fn render(page: &Page, gamut: Gamut, out: &mut dyn Write, job: &Job) -> Result<()> {
    let image = rgba::render(page, job)?;
    let colour = |x, y| {
        let &Rgba([red, green, blue, alpha]) = image.get_pixel_checked(x, y)?;
        (alpha >= 128).then(|| gamut.select([red, green, blue]))
    };
    for y in (0..image.height()).step_by(2) {
        let mut current = String::new();
        for x in 0..image.width() {
            let (codes, glyph) = match (colour(x, y), colour(x, y + 1)) {
                (None, None) => (String::new(), ' '),
                (Some(upper), None) => (format!(";38;{upper}"), '▀'),
                (None, Some(lower)) => (format!(";38;{lower}"), '▄'),
                // Some fonts leave a gap around block glyphs; a background has none.
                (Some(upper), Some(lower)) if upper == lower => (format!(";48;{upper}"), ' '),
                (Some(upper), Some(lower)) => (format!(";48;{upper};38;{lower}"), '▄'),
            };
            if codes != current {
                write!(out, "\x1b[0{codes}m")?;
                current = codes;
            }
            write!(out, "{glyph}")?;
        }
        writeln!(out, "\x1b[0m")?;
    }
    Ok(())
}

impl Gamut {
    /// The parameters that follow 38 or 48 in an escape sequence.
    fn select(self, [red, green, blue]: [u8; 3]) -> String {
        const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
        let level = |value: u8| (0..6).min_by_key(|&at| LEVELS[at].abs_diff(value)).unwrap_or(0);
        match self {
            Self::Full => format!("2;{red};{green};{blue}"),
            Self::Cube => format!("5;{}", 16 + 36 * level(red) + 6 * level(green) + level(blue)),
        }
    }
}
