//! The text of the guide as one long column, which flows from page to page.

use kurbo::Size;

use crate::error::Result;
use crate::handout::flow::{Block, Flow, Space, height_of};
use crate::handout::paper::Paper;
use crate::language::say;
use crate::layout::{Frame, Px, Span};
use crate::scene::text::Prose;
use crate::scene::{Align, Role};

/// The size of the guide's text, in ems of the pupils' text.
const TEXT_SIZE: f64 = 0.92;
/// The size of a section's heading, in the same ems.
const HEADING_SIZE: f64 = 1.15;
/// A heading that would wrap more often than this is set smaller instead.
const MOST_HEADING_WRAPS: usize = 2;
const GAP_BETWEEN_SECTIONS: Span = Span::ems(1.1);
const GAP_BETWEEN_ITEMS: Span = Span::ems(0.2);
/// The width of the column of numbers in a list.
const LIST_INDENT: Span = Span::ems(1.6);

/// Sections of text, one below another.
pub struct Column<'a> {
    pub paper: &'a Paper,
    pub width: Px,
    /// The height of an empty page.
    pub height: Px,
    pages: Flow<'a>,
}

impl<'a> Column<'a> {
    pub fn new(paper: &'a Paper, space: Space) -> Self {
        let Size { width, height } = space.later;
        Self { paper, width: Px(width), height: Px(height), pages: Flow::new(paper, space) }
    }

    /// Adds a heading and its items. They stay on one page, unless they take more than half of one.
    pub fn add_section(&mut self, heading: String, items: Vec<Block>) -> Result<()> {
        let paper = self.paper;
        let heading = Block::text(paper, heading, HEADING_SIZE, self.width, MOST_HEADING_WRAPS)?
            .in_role(Role::Heading);
        let gap_above = paper.px(GAP_BETWEEN_SECTIONS);
        let gap = paper.px(GAP_BETWEEN_ITEMS);
        if heading.height() + height_of(&items) > self.height / 2.0 {
            return self.pages.add_rows(gap_above, vec![heading, Block::Gap(gap)], items, gap);
        }
        let items = items.into_iter().flat_map(|item| [Block::Gap(gap), item]);
        self.pages.add(gap_above, [heading].into_iter().chain(items)).map(drop)
    }

    /// The body of each page.
    pub fn finish(self) -> Vec<Frame> {
        self.pages.finish()
    }

    /// A paragraph across the column.
    pub fn text(&self, text: impl Into<Prose>) -> Result<Block> {
        Block::text(self.paper, text, TEXT_SIZE, self.width, usize::MAX)
    }

    /// A paragraph of some width.
    pub fn narrow_text(&self, text: &str, width: Px) -> Result<Frame> {
        self.paper.paragraph(text, TEXT_SIZE, width, usize::MAX)
    }

    /// A paragraph from the catalogue.
    pub fn say(&self, id: &str) -> Result<Block> {
        self.text(say!(self.paper.design.language, id))
    }

    /// A numbered item for each line of a text.
    pub fn numbered_list(&self, text: &Prose) -> Result<Vec<Block>> {
        let paper = self.paper;
        let mut items = Vec::new();
        for (index, line) in text.lines().enumerate() {
            let number = paper.label((index + 1).to_string(), TEXT_SIZE)?;
            let number = number.within((paper.px(LIST_INDENT).0, 0.0), Align::Left);
            // In large print, a long word or formula may need the width of the numbers too.
            let item = Block::item(paper, number, line.clone(), TEXT_SIZE, self.width);
            items.push(item.or_else(|_| self.text(line.after(&format!("{}  ", index + 1))))?);
        }
        Ok(items)
    }
}
