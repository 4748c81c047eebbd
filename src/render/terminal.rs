//! Draws a page on a terminal with ANSI colours. Each character shows two pixels, one above the
//! other, by means of the half blocks ▀ and ▄.

use std::io::Write;

use image::Rgba;

use super::rgba;
use crate::error::Result;
use crate::host::{Gamut, Job};
use crate::scene::Page;

/// Writes the page's pixels. Where a pixel is mostly transparent, the terminal's background shows.
pub fn render(page: &Page, gamut: Gamut, out: &mut dyn Write, job: &Job) -> Result<()> {
    let image = rgba::render(page, job)?;
    let colour = |x, y| {
        let &Rgba([red, green, blue, alpha]) = image.get_pixel_checked(x, y)?;
        (alpha >= 128).then(|| colour_parameters(gamut, [red, green, blue]))
    };
    for y in (0..image.height()).step_by(2) {
        // An escape sequence is written only when the colours change.
        let mut current = String::new();
        for x in 0..image.width() {
            // Code 38 sets the foreground colour, and 48 the background.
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

/// The parameters that follow 38 or 48 in an escape sequence, to select the nearest colour.
fn colour_parameters(gamut: Gamut, [red, green, blue]: [u8; 3]) -> String {
    /// The values of each channel in xterm's cube of 6×6×6 colours, which starts at index 16.
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    let level = |value: u8| (0..6).min_by_key(|&at| LEVELS[at].abs_diff(value)).unwrap_or(0);
    match gamut {
        Gamut::Full => format!("2;{red};{green};{blue}"),
        Gamut::Cube => format!("5;{}", 16 + 36 * level(red) + 6 * level(green) + level(blue)),
    }
}
