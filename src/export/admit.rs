//! Holds an output against the limits of its format, before anything is written.

use super::Format;
use crate::error::{Error, Result};
use crate::limits::{self, show_a_part};
use crate::message::message;
use crate::render::tikz;
use crate::scene::{Document, Extent, Page};
use crate::words::grouped;

const SMALLER: &str = "give a smaller --cell, --width or --height";

pub fn squares(shown: u64, format: Format) -> Result<()> {
    if shown <= limits::LISTED_SQUARES {
        return Ok(());
    }
    let (most, asked) = (grouped(limits::LISTED_SQUARES), grouped(shown));
    Err(Error::limit(format!("{format} holds at most {most} squares, and this has {asked}"))
        .hint(show_a_part())
        .hint("or write a png, which holds far more"))
}

/// `what` names the kind of picture that has these limits.
pub fn pixels(extent: Extent, what: &str, most_a_side: u64, most_in_all: u64) -> Result<()> {
    let (width, height) = (extent.size.width as u64, extent.size.height as u64);
    let most = if width.max(height) > most_a_side {
        format!("{} px a side", grouped(most_a_side))
    } else if width.saturating_mul(height) > most_in_all {
        format!("{} px in all", grouped(most_in_all))
    } else {
        return Ok(());
    };
    let size = format!("{} by {}", grouped(width), grouped(height));
    Err(Error::limit(format!("{what} has at most {most}, and this one would be {size}"))
        .hint(SMALLER)
        .hint(message!("or {advice}", advice = show_a_part())))
}

/// A note, if common programs refuse a picture of this size.
pub fn beyond_programs(extent: Extent) -> Option<String> {
    let (width, height) = (extent.size.width as u64, extent.size.height as u64);
    let refusers = [
        (width * height > limits::PILLOW_PIXELS, "Pillow (see Image.MAX_IMAGE_PIXELS)"),
        (width.max(height) > limits::IMAGE_MAGICK_SIDE, "ImageMagick (see its policy.xml)"),
    ];
    let names =
        Vec::from_iter(refusers.into_iter().filter_map(|(refuses, name)| refuses.then_some(name)));
    (!names.is_empty()).then(|| {
        format!(
            "by default, {} may refuse a png of {} by {} px",
            names.join(" and "),
            grouped(width),
            grouped(height)
        )
    })
}

pub fn paper(extent: Extent, what: &str) -> Result<()> {
    let (side, most) = (extent.points().max_side(), limits::PAPER_SIDE);
    if side <= most {
        return Ok(());
    }
    Err(Error::limit(format!(
        "{what} has at most {} pt a side, and this one would have {}",
        grouped(most as u64),
        grouped(side.ceil() as u64)
    ))
    .hint(format!("{SMALLER}, or write an svg")))
}

/// Gives warnings of what TeX will accept, but the author may not.
pub fn tikz(document: &dyn Document, last: &Page, standalone: bool) -> Result<Vec<String>> {
    let mut warnings = Vec::new();
    if tikz::source(last, standalone)?.points > limits::BEAMER_POINTS && !standalone {
        warnings.push("this tex figure fits an article, but may exhaust pdflatex's memory in Beamer; there, use a pdf".into());
    }
    // Typefaces are mixed if TeX sets some text, while a line that it cannot set goes as outlines.
    let mut has_type = last.mosaics().any(|mosaic| mosaic.labels.is_some());
    let mut outlined: Option<String> = None;
    for index in 0..document.len() {
        for text in document.page(index)?.texts() {
            if tikz::can_set(text) {
                has_type = true;
            } else if outlined.is_none() {
                outlined = Some(text.line.prose.reading());
            }
        }
    }
    warnings.extend(outlined.filter(|_| has_type).map(|line| {
        format!("pdflatex cannot set `{line}`, so the tex figure has it in another typeface than its other text; a pdf has one throughout")
    }));
    Ok(warnings)
}
