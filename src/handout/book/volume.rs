//! The pages of a book: their running heads and their numbers, and the document that they make.

use std::sync::Arc;

use kurbo::Size;

use super::model::Book;
use crate::error::{Error, Result};
use crate::handout::document::{extent, painted_page, painted_page_with_passages};
use crate::handout::paper::{Paper, too_large_for_paper};
use crate::layout::{Frame, Px, Span};
use crate::limits::PARTS;
use crate::message::{Message, catalogued};
use crate::option::Key;
use crate::scene::text::Prose;
use crate::scene::{self, Align, Document, Extent, Metadata, Passage, Role};
use crate::words::grouped;

/// The size of a page's heading in ems, when the text has its default size.
const HEADING_SIZE: f64 = 1.3;
/// A heading that would wrap more often than this is set smaller instead.
const MOST_HEADING_WRAPS: usize = 2;
const GAP_ABOVE_RULE: Span = Span::mm(1.0);
const GAP_BELOW_RULE: Span = Span::mm(4.0);
/// The height that is kept for the page's number.
const FOOT_HEIGHT: Span = Span::ems(2.4);
/// The least width and height of the space between a page's heading and its number.
const LEAST_BODY: Span = Span::ems(8.0);

/// The top of a page, and the space that it leaves. Many pages can share one.
pub struct Head {
    paper: Arc<Paper>,
    /// The heading as plain text.
    text: String,
    frame: Frame,
    /// The size of the space between the heading and the page's number, in pixels.
    pub body: Size,
}

impl Head {
    /// A heading above a line across the page.
    pub fn new(paper: &Arc<Paper>, heading: Prose) -> Result<Self> {
        let content = paper.content_size();
        let width = Px(content.width);
        check_room(content, paper)?;
        let size = paper.size_unless_set(HEADING_SIZE);
        let text = heading.plain_text();
        let words = paper.paragraph(heading, size, width, MOST_HEADING_WRAPS)?.in_role(Role::Title);
        let gaps = (0.0, paper.px(GAP_ABOVE_RULE).0, 0.0, paper.px(GAP_BELOW_RULE).0);
        let frame = Frame::stack([words, paper.rule(width).padded(gaps)], Px::ZERO, Align::Left);
        let body = content - Size::new(0.0, (frame.height() + paper.px(FOOT_HEIGHT)).0);
        check_room(body, paper)?;
        Ok(Self { paper: paper.clone(), text, frame, body })
    }
}

/// Fails if a space is too small for a few words of the paper's text.
pub fn check_room(space: Size, paper: &Paper) -> Result<()> {
    if Px(space.min_side()) < paper.px(LEAST_BODY) { Err(too_little_room()) } else { Ok(()) }
}

fn too_little_room() -> Error {
    too_large_for_paper(catalogued!("book-page-full"))
}

/// A line of the contents, which is also a bookmark.
#[derive(Clone)]
pub struct Entry {
    pub text: Prose,
    /// Whether it belongs to the last entry before it that is not indented.
    pub is_indented: bool,
}

impl Entry {
    pub fn named(text: impl Into<Prose>) -> Self {
        Self { text: text.into(), is_indented: false }
    }
}

/// One printed side of a sheet of paper.
struct Leaf {
    paper: Arc<Paper>,
    /// Everything inside the margins but the page's number, from left to right.
    frame: Frame,
    has_number: bool,
}

/// Pages in the order of printing.
pub struct Volume {
    /// The paper, which gives the size of every page and the look of blank ones.
    paper: Arc<Paper>,
    duplex: bool,
    alt: String,
    /// The pages so far. `None` is a blank one.
    leaves: Vec<Option<Leaf>>,
    /// Each entry, with the index of its page.
    entries: Vec<(Entry, usize)>,
    /// The heading of the last page that has one.
    last_heading: Option<String>,
}

impl Volume {
    /// No pages yet. `alt` describes the document unless the user has done so.
    pub fn new(book: &Book, alt: String) -> Result<Self> {
        Ok(Self {
            paper: book.paper.clone(),
            duplex: book.duplex,
            alt: book.wording().alt(alt)?,
            leaves: Vec::new(),
            entries: Vec::new(),
            last_heading: None,
        })
    }

    pub fn entries(&self) -> &[(Entry, usize)] {
        &self.entries
    }

    /// Makes an entry that leads to the next page.
    pub fn mark(&mut self, entry: Entry) {
        self.entries.push((entry, self.leaves.len()));
    }

    /// Adds a numbered page.
    pub fn push(&mut self, head: &Head, body: Frame) -> Result<()> {
        // A pixel is allowed for the rounding of sums.
        if body.size.height > head.body.height + 1.0 || body.size.width > head.body.width + 1.0 {
            return Err(too_little_room());
        }
        // A screen reader is given a heading once, however many pages repeat it.
        let is_repeat = self.last_heading.replace(head.text.clone()).as_ref() == Some(&head.text);
        let top = if is_repeat { head.frame.clone().decorative() } else { head.frame.clone() };
        let frame = Frame::stack([top, body], Px::ZERO, Align::Left);
        self.leaves.push(Some(Leaf { paper: head.paper.clone(), frame, has_number: true }));
        Ok(())
    }

    /// Adds the page of a title, which has neither a line at its head nor a number.
    pub fn push_title_page(&mut self, title: String, frame: Frame) {
        self.last_heading = Some(title);
        self.leaves.push(Some(Leaf { paper: self.paper.clone(), frame, has_number: false }));
    }

    /// Makes sure that the next page is the front of a sheet, if both sides are printed on.
    pub fn finish_sheet(&mut self) {
        if self.duplex && self.leaves.len() % 2 == 1 {
            self.leaves.push(None);
        }
    }

    pub fn append(&mut self, later: Self) {
        let start = self.leaves.len();
        self.entries.extend(later.entries.into_iter().map(|(entry, page)| (entry, start + page)));
        self.leaves.extend(later.leaves);
    }

    pub fn page_count(&self) -> usize {
        self.leaves.len()
    }

    /// The pages as a document with this title.
    pub fn bind(self, title: String) -> Result<Arc<dyn Document>> {
        if self.leaves.len() as u64 > PARTS {
            return Err(Error::limit(catalogued!("book-too-long", most = grouped(PARTS)))
                .hint(catalogued!("smaller-number", option = Message::option(Key::PUZZLES))));
        }
        Ok(Arc::new(BoundVolume { volume: self, title }))
    }

    /// The paper of the page with this index, and everything inside its margins.
    fn side(&self, index: usize) -> Result<(&Paper, Frame)> {
        let Some(Some(leaf)) = self.leaves.get(index) else {
            return Ok((&self.paper, Frame::default()));
        };
        let paper = &leaf.paper;
        let content = paper.content_size();
        let mut frame = Frame::empty(content).with((0.0, 0.0), leaf.frame.clone());
        if leaf.has_number {
            let foot = self.foot(index, paper)?;
            frame = frame.with((0.0, content.height - foot.size.height), foot);
        }
        Ok((paper, if paper.design.language.is_right_to_left() { frame.mirrored() } else { frame }))
    }

    /// The line with a page's number. On both sides of the paper, it stands at the outer edge.
    fn foot(&self, index: usize, paper: &Paper) -> Result<Frame> {
        let width = paper.content_size().width;
        let label = paper.label((index + 1).to_string(), 1.0)?;
        let align = match (self.duplex, index % 2) {
            (false, _) => Align::Centre,
            (true, 0) => Align::Right,
            (true, _) => Align::Left,
        };
        let height = label.size.height;
        Ok(label.within((width, height), align).decorative())
    }
}

/// A finished volume. Each page is painted only when a back end asks for it.
struct BoundVolume {
    volume: Volume,
    title: String,
}

impl Document for BoundVolume {
    fn len(&self) -> usize {
        self.volume.page_count()
    }

    fn extent(&self) -> Extent {
        extent(&self.volume.paper)
    }

    fn alt(&self) -> &str {
        &self.volume.alt
    }

    fn metadata(&self) -> Metadata {
        let bookmark = |(entry, page): &(Entry, usize)| (entry.text.plain_text(), *page);
        let bookmarks = self.volume.entries.iter().map(bookmark).collect();
        Metadata { title: self.title.clone(), bookmarks }
    }

    /// Squares on paper have a least size, so no page holds enough to count towards a limit.
    fn squares(&self) -> u64 {
        0
    }

    fn page(&self, index: usize) -> Result<scene::Page> {
        let (paper, frame) = self.volume.side(index)?;
        painted_page(paper, &self.volume.alt, &frame)
    }

    fn page_with_passages(&self, index: usize) -> Result<(scene::Page, Option<Vec<Passage>>)> {
        let (paper, frame) = self.volume.side(index)?;
        painted_page_with_passages(paper, &self.volume.alt, &frame)
    }
}
