//! A PowerPoint deck with a slide for each page, in the plain DrawingML of ECMA-376.
//!
//! A page first becomes a tree of objects (`slide.rs`), which are then written as XML
//! (`object.rs`). `package.rs` puts the slides into a zip archive with all else that a deck needs.
//!
//! DrawingML lacks three things that the scene counts on:
//!
//! - It cannot clip, so shapes are cut to their window here (`clip.rs`).
//! - It fills by the even-odd rule, so contours that may overlap are kept apart (`drawing.rs`).
//! - Its text is set by the reader's program, in the reader's fonts. So the text is in Arial, its
//!   lines are broken here, and it shrinks where Arial would be too wide (`text_box.rs`).

mod arial;
mod clip;
mod drawing;
mod line;
mod object;
mod package;
mod slide;
mod text_box;
mod xml;

use std::io::Write;
use std::ops::Range;

use package::{Package, Properties};

use crate::error::Result;
use crate::host::Job;
use crate::scene::Document;

/// Writes some pages of a document as a deck. One slide at a time is in memory uncompressed.
pub fn render(
    document: &dyn Document,
    pages: Range<usize>,
    out: &mut dyn Write,
    job: &Job,
) -> Result<()> {
    job.progress(0, pages.len())?;
    let first = document.page(pages.start)?;
    let background = slide::background(&first);
    let mut package = Package::new(&Properties {
        title: &document.metadata().title,
        description: if pages.len() > 1 { document.alt() } else { &first.alt },
        language: &first.language,
        background,
        slides: pages.len(),
    })?;
    for (nth, index) in pages.clone().enumerate() {
        let (page, passages) = document.page_with_passages(index)?;
        package.add_slide(&slide::of_page(&page, passages, background, job)?)?;
        job.progress(nth + 1, pages.len())?;
    }
    Ok(out.write_all(&package.finish()?)?)
}
