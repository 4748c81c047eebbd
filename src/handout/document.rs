//! Presents the pages of a handout, a key or a guide as a document that back ends can draw.

use std::sync::Arc;
use std::time::Duration;

use kurbo::Vec2;

use super::direction::unmirrored;
use super::lesson::Lesson;
use super::page::Page;
use super::paper::{DPI, Paper};
use crate::error::{Error, Result};
use crate::language::{say, sentences};
use crate::layout::{Canvas, Frame, Medium, Transcript};
use crate::limits::PARTS;
use crate::message::{Message, catalogued};
use crate::option::Key;
use crate::scene::{self, Document, Extent, Metadata, Passage, Role};
use crate::words::grouped;

/// Fails if a document would have too many pages.
pub fn check_page_count(pages: usize) -> Result<()> {
    if pages as u64 <= PARTS {
        return Ok(());
    }
    Err(Error::limit(catalogued!("handout-too-long", most = grouped(PARTS)))
        .hint(catalogued!("smaller-number", option = Message::option(Key::COPIES))))
}

/// Pages in the order of printing.
pub trait Pages: Send + Sync {
    fn count(&self) -> usize;

    /// The page with this index, or `None` if it is wholly blank.
    fn page(&self, index: usize) -> Result<Option<Page>>;
}

impl Pages for Vec<Page> {
    fn count(&self) -> usize {
        self.len()
    }

    fn page(&self, index: usize) -> Result<Option<Page>> {
        Ok(self.get(index).cloned())
    }
}

/// Pages with their footers. Each is painted only when a back end asks for it.
pub struct PrintedDocument {
    /// The paper, which gives the size of every page and the look of blank ones.
    paper: Arc<Paper>,
    pages: Box<dyn Pages>,
    metadata: Metadata,
    alt: String,
    /// The seed, which is printed unless it is 0, so that a class's pages can be matched to their
    /// key.
    seed: u64,
}

impl PrintedDocument {
    pub fn new(
        lesson: &Lesson,
        pages: impl Pages + 'static,
        metadata: Metadata,
        alt: String,
    ) -> Self {
        let pages = Box::new(pages);
        Self { paper: lesson.paper.clone(), pages, metadata, alt, seed: lesson.seed }
    }

    /// The parts of a page's footer: its place in the document, the seed, and its own notes.
    fn footer(&self, index: usize, page: &Page) -> Vec<String> {
        let language = &page.paper.design.language;
        let place = format!("{} / {}", index + 1, self.pages.count());
        let mut parts = vec![unmirrored(&place, language)];
        if self.seed != 0 {
            parts.push(say!(language, "seed", seed = self.seed.to_string()));
        }
        parts.extend_from_slice(&page.footnotes);
        parts
    }

    /// The paper, the alt text and the contents of the page with this index.
    fn laid_out(&self, index: usize) -> Result<(Arc<Paper>, String, Frame)> {
        let Some(page) = self.pages.page(index)? else {
            return Ok((self.paper.clone(), self.alt.clone(), Frame::default()));
        };
        let frame = page.frame(&self.footer(index, &page))?;
        Ok((page.paper, page.alt, frame))
    }
}

/// The size of every page on some paper.
pub fn extent(paper: &Paper) -> Extent {
    Extent { size: paper.size, dpi: DPI, paper: Some(paper.size / DPI) }
}

/// A page of the scene, with a frame inside its margins.
pub fn painted_page(paper: &Paper, alt: &str, frame: &Frame) -> Result<scene::Page> {
    paint(paper, alt, frame, None)
}

/// The same as [`painted_page`], together with the page's passages.
pub fn painted_page_with_passages(
    paper: &Paper,
    alt: &str,
    frame: &Frame,
) -> Result<(scene::Page, Option<Vec<Passage>>)> {
    let mut transcript = Transcript::default();
    let page = paint(paper, alt, frame, Some(&mut transcript))?;
    let mut passages = transcript.into_passages();
    // The teacher's own alt text is about the whole page, so it is read before the first figure's.
    if paper.design.style.words.alt.is_some()
        && let Some(figure) = passages.iter_mut().find(|passage| passage.role == Role::Figure)
    {
        figure.text = sentences([alt.into(), std::mem::take(&mut figure.text)]);
    }
    Ok((page, Some(passages)))
}

fn paint(
    paper: &Paper,
    alt: &str,
    frame: &Frame,
    transcript: Option<&mut Transcript>,
) -> Result<scene::Page> {
    let mut items = Vec::new();
    let mut canvas =
        Canvas::new(&paper.design, extent(paper), Medium::Paper, paper.scale, &mut items)
            .recording(transcript);
    frame.paint(&mut canvas.shifted(Vec2::splat(paper.margin.round().0)))?;
    Ok(scene::Page {
        extent: extent(paper),
        background: paper.design.inks.background,
        backdrop: paper.design.inks.backdrop,
        alt: alt.into(),
        language: paper.design.language.code(),
        duration: Duration::ZERO,
        items,
    })
}

impl Document for PrintedDocument {
    fn len(&self) -> usize {
        self.pages.count()
    }

    fn extent(&self) -> Extent {
        extent(&self.paper)
    }

    fn alt(&self) -> &str {
        &self.alt
    }

    fn metadata(&self) -> Metadata {
        self.metadata.clone()
    }

    /// Squares on paper have a least size, so no page holds enough to count towards a limit.
    fn squares(&self) -> u64 {
        0
    }

    fn page(&self, index: usize) -> Result<scene::Page> {
        let (paper, alt, frame) = self.laid_out(index)?;
        painted_page(&paper, &alt, &frame)
    }

    fn page_with_passages(&self, index: usize) -> Result<(scene::Page, Option<Vec<Passage>>)> {
        let (paper, alt, frame) = self.laid_out(index)?;
        painted_page_with_passages(&paper, &alt, &frame)
    }
}
