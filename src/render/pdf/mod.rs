//! Tagged vector PDF with real text, written through `krilla`.
//!
//! In a small document every piece is a path of its own, which a drawing program can pick up. A
//! large one writes each repeated block of squares once, as a form (see `forms.rs`).

mod forms;
mod fragmentation;
mod page;
mod shapes;
mod tags;
mod text;

use std::io::{self, Write};
use std::ops::Range;

use krilla::SerializeSettings;
use krilla::configure::{ConfigurationBuilder, PdfVersion};
use krilla::destination::XyzDestination;
use krilla::error::KrillaError;
use krilla::geom::Point;
use krilla::metadata::Metadata;
use krilla::outline::{Outline, OutlineNode};
use page::PageWriter;

use crate::error::Result;
use crate::host::Job;
use crate::scene::{Document, EDITABLE_SQUARES};

/// A document with more pages than this counts as large, since nobody edits its pieces one by one.
const EDITABLE_PAGES: usize = 100;

/// Succeeds, since this build can write PDF. `absent.rs` holds the other case.
pub fn check_available() -> Result<()> {
    Ok(())
}

/// Writes some pages of a document as a PDF. The whole file is built in memory first.
pub fn render(
    document: &dyn Document,
    pages: Range<usize>,
    out: &mut dyn Write,
    job: &Job,
) -> Result<()> {
    let mut pdf = new_pdf()?;
    let metadata = document.metadata();
    let is_large = pages.len() > EDITABLE_PAGES || document.squares() > EDITABLE_SQUARES;
    let mut writer = PageWriter::new(is_large, job);
    job.progress(0, pages.len())?;
    for (nth, index) in pages.clone().enumerate() {
        let (page, passages) = document.page_with_passages(index)?;
        if nth == 0 {
            let alt = if pages.len() > 1 { document.alt() } else { &page.alt };
            pdf.set_metadata(
                Metadata::new()
                    .title(metadata.title.clone())
                    .description(alt.into())
                    .creator("triomino".into())
                    .language(page.language.clone()),
            );
            writer.tags.lang = Some(page.language.clone());
        }
        writer.add_page(&mut pdf, &page, passages.as_deref())?;
        job.progress(nth + 1, pages.len())?;
    }
    pdf.set_tag_tree(std::mem::take(&mut writer.tags));
    if !metadata.bookmarks.is_empty() {
        pdf.set_outline(outline(metadata.bookmarks));
    }
    let bytes = pdf.finish().map_err(|error| match error {
        KrillaError::Font(..) => text::cannot_embed(),
        other => io::Error::other(format!("{other:?}")).into(),
    })?;
    Ok(out.write_all(&bytes)?)
}

/// An empty PDF of version 1.5. pdflatex warns when it includes any newer one.
fn new_pdf() -> Result<krilla::Document> {
    let configuration = ConfigurationBuilder::new()
        .with_version(PdfVersion::Pdf15)
        .finish()
        .map_err(|error| io::Error::other(format!("{error:?}")))?;
    Ok(krilla::Document::new_with(SerializeSettings { configuration, ..Default::default() }))
}

/// The table of contents that a viewer shows. Each bookmark leads to the top of its page.
fn outline(bookmarks: Vec<(String, usize)>) -> Outline {
    let mut outline = Outline::new();
    for (name, page) in bookmarks {
        let top = XyzDestination::new(page, Point::from_xy(0.0, 0.0));
        outline.push_child(OutlineNode::new(name, top));
    }
    outline
}
