//! The text of the guide as one long column, before it is broken into pages.

use crate::error::Result;
use crate::handout::paper::Paper;
use crate::language::say;
use crate::layout::{Frame, Px, Span, flow};
use crate::scene::Align;
use crate::scene::text::Prose;

/// The size of the guide's text, in ems of the pupils' text.
const TEXT_SIZE: f64 = 0.92;
/// The size of a section's heading, in the same ems.
const HEADING_SIZE: f64 = 1.15;
/// A heading that would wrap more often than this is set smaller instead.
const MOST_HEADING_WRAPS: usize = 2;
const GAP_BETWEEN_ITEMS: Span = Span::ems(0.2);
/// The width of the column of numbers in a list.
const LIST_INDENT: Span = Span::ems(1.6);

/// Sections of text, one below another.
pub struct Column<'a> {
    pub paper: &'a Paper,
    pub width: Px,
    /// The blocks so far. A page may end between two blocks, but not inside one.
    pub blocks: Vec<Frame>,
}

impl Column<'_> {
    /// Adds a heading and its items. They are one block, unless they take more than half a page.
    pub fn add_section(&mut self, heading: String, items: Vec<Frame>) -> Result<()> {
        let paper = self.paper;
        let mut frames =
            vec![paper.paragraph(heading, HEADING_SIZE, self.width, MOST_HEADING_WRAPS)?];
        frames.extend(items);
        let tallest_block = paper.size.height / 2.0;
        self.blocks.extend(flow::pages(frames, Px(tallest_block), paper.px(GAP_BETWEEN_ITEMS)));
        Ok(())
    }

    /// A paragraph across the column.
    pub fn text(&self, text: impl Into<Prose>) -> Result<Frame> {
        self.paper.paragraph(text, TEXT_SIZE, self.width, usize::MAX)
    }

    /// A paragraph of some width.
    pub fn narrow_text(&self, text: String, width: Px) -> Result<Frame> {
        self.paper.paragraph(text, TEXT_SIZE, width, usize::MAX)
    }

    /// A paragraph from the catalogue.
    pub fn say(&self, id: &str) -> Result<Frame> {
        self.text(say!(self.paper.design.language, id))
    }

    /// A numbered item for each line of a text.
    pub fn numbered_list(&self, text: &Prose) -> Result<Vec<Frame>> {
        let paper = self.paper;
        let indent = paper.px(LIST_INDENT);
        let mut items = Vec::new();
        for (index, line) in text.lines().enumerate() {
            let number = paper.label((index + 1).to_string(), TEXT_SIZE)?;
            let line = paper.paragraph(line, TEXT_SIZE, self.width - indent, usize::MAX)?;
            items.push(Frame::row([number.within((indent.0, 0.0), Align::Left), line], Px::ZERO));
        }
        Ok(items)
    }
}
