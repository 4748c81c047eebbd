//! Chooses between a plain SVG and one with CSS, and holds the second to its limits.

use std::io::Write;

use super::Picture;
use crate::error::{Error, Result};
use crate::host::Job;
use crate::limits::{ANIMATED_SQUARES, STYLED_SVG_SQUARES, show_a_part};
use crate::message::catalogued;
use crate::render::svg;
use crate::words::grouped;

/// Writes a picture as one SVG. That has CSS only if it must play or turn dark.
pub fn write(picture: &Picture, out: &mut dyn Write, job: &Job) -> Result<()> {
    if picture.len() == 1 && picture.dark_twin().is_none() {
        return svg::render(&picture.first_page()?, out);
    }
    check_squares(picture.document().squares(), picture.len())?;
    svg::styled::render(picture.document(), picture.dark_twin(), picture.pages(), out, job)
}

/// Refuses a file with CSS that has too many squares in one frame, or in all of them.
pub fn check_squares(squares: u64, frames: usize) -> Result<()> {
    if squares > STYLED_SVG_SQUARES {
        let (most, count) = (grouped(STYLED_SVG_SQUARES), grouped(squares));
        return Err(Error::limit(catalogued!("styled-svg-too-large", most, count))
            .hint(show_a_part())
            .hint(catalogued!("or-still-picture")));
    }
    let total = squares.saturating_mul(frames as u64);
    if total > ANIMATED_SQUARES {
        let (most, count) = (grouped(ANIMATED_SQUARES), grouped(total));
        return Err(Error::limit(catalogued!("animated-svg-too-large", most, count))
            .hint(catalogued!("larger-steps"))
            .hint(catalogued!("or-write-gif")));
    }
    Ok(())
}
