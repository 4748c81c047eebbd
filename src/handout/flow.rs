//! Pours blocks of text and pictures on to as many pages as they need.
//!
//! Blocks are added in groups, such as an instruction and its board. A group stays on one page if any
//! page can hold it. Otherwise a page may end between its blocks, or between two lines of its text.

use std::ops::Range;

use kurbo::Size;
use unicode_linebreak::linebreaks;

use super::paper::{Paper, too_large_for_paper};
use crate::error::Result;
use crate::layout::{Frame, Px, Span};
use crate::message::catalogued;
use crate::scene::text::Prose;
use crate::scene::{Align, Role};

/// A text that ends its group may be split if it is taller than this share of a page.
const LONG_TEXT_SHARE: f64 = 0.3;
/// The room that such a text needs to start on a page. It holds two lines.
const START_OF_TEXT: Span = Span::ems(3.0);
/// A block may be this much too large, since sums of lengths are not exact.
const SLACK: Px = Px(0.5);

/// The room between the header and the footer, in pixels. All pages are equally wide.
#[derive(Clone, Copy)]
pub struct Space {
    pub first: Size,
    pub later: Size,
}

impl From<Size> for Space {
    fn from(every_page: Size) -> Self {
        Self { first: every_page, later: every_page }
    }
}

/// Something that stands below the block before it.
#[derive(Clone)]
pub enum Block {
    /// A frame, which is never split.
    Whole(Frame),
    Text(Box<Splittable>),
    /// Blank space, which is left out at the top of a page.
    Gap(Px),
}

/// A paragraph that can be split between its lines.
#[derive(Clone)]
pub struct Splittable {
    prose: Prose,
    /// The size of the text, in ems.
    size: f64,
    /// The width that the text is wrapped to.
    width: Px,
    most_wraps: usize,
    /// What stands before the first line, such as the number of an item. All lines keep clear of it.
    marker: Frame,
    role: Role,
    frame: Frame,
}

impl Block {
    /// A text as [`Paper::paragraph`] sets it.
    pub fn text(
        paper: &Paper,
        text: impl Into<Prose>,
        size: f64,
        width: Px,
        most_wraps: usize,
    ) -> Result<Self> {
        let text = Splittable::new(paper, Frame::default(), text.into(), size, width, most_wraps)?;
        Ok(Self::Text(Box::new(text)))
    }

    /// An item of a list: a marker, and a text that takes the rest of the width.
    pub fn item(paper: &Paper, marker: Frame, text: Prose, size: f64, width: Px) -> Result<Self> {
        let width = width - marker.width();
        Ok(Self::Text(Box::new(Splittable::new(paper, marker, text, size, width, usize::MAX)?)))
    }

    /// A frame in the middle of some width.
    pub fn centred(frame: Frame, width: Px) -> Self {
        let size = (width.max(frame.width()).0, frame.size.height);
        Self::Whole(frame.within(size, Align::Centre))
    }

    /// This many lines to write on.
    pub fn writing_lines(paper: &Paper, count: usize, width: Px, spacing: Span) -> Vec<Self> {
        let size = Size::new(width.0, paper.px(spacing).0);
        vec![Self::Whole(paper.writing_lines(size, spacing)); count]
    }

    /// This block as a heading or the like. Both parts of a text that is split keep the role.
    pub fn in_role(self, role: Role) -> Self {
        match self {
            Self::Whole(frame) => Self::Whole(frame.in_role(role)),
            Self::Text(text) => Self::Text(Box::new(text.in_role(role))),
            Self::Gap(_) => self,
        }
    }

    pub fn height(&self) -> Px {
        match self {
            Self::Whole(frame) => frame.height(),
            Self::Text(text) => text.frame.height(),
            Self::Gap(height) => *height,
        }
    }

    /// The block in one piece.
    pub fn into_frame(self) -> Frame {
        match self {
            Self::Whole(frame) => frame,
            Self::Text(text) => text.frame,
            Self::Gap(height) => Frame::empty((0.0, height.0)),
        }
    }
}

/// The height of some blocks together.
pub fn height_of(blocks: &[Block]) -> Px {
    blocks.iter().fold(Px::ZERO, |sum, block| sum + block.height())
}

/// Some blocks as one frame.
pub fn stacked(blocks: impl IntoIterator<Item = Block>) -> Frame {
    Frame::stack(blocks.into_iter().map(Block::into_frame), Px::ZERO, Align::Left)
}

impl Splittable {
    fn new(
        paper: &Paper,
        marker: Frame,
        prose: Prose,
        size: f64,
        width: Px,
        most_wraps: usize,
    ) -> Result<Self> {
        let text = paper.paragraph(prose.clone(), size, width, most_wraps)?;
        let frame = Frame::row([marker.clone(), text], Px::ZERO).in_role(Role::Body);
        Ok(Self { prose, size, width, most_wraps, marker, role: Role::Body, frame })
    }

    fn in_role(self, role: Role) -> Self {
        Self { role, frame: self.frame.in_role(role), ..self }
    }

    /// Some bytes of the text. Only a part that starts the text has the marker.
    fn part(&self, paper: &Paper, bytes: Range<usize>) -> Result<Frame> {
        let Self { size, width, most_wraps, .. } = *self;
        let indent = Frame::empty((self.marker.size.width, 0.0));
        let marker = if bytes.start == 0 { self.marker.clone() } else { indent };
        let part = Self::new(paper, marker, self.prose.slice(bytes), size, width, most_wraps)?;
        Ok(part.in_role(self.role).frame)
    }

    /// How many words a height holds, from the byte `start` on. `ends` has the end of each word.
    ///
    /// The count is doubled until it is too large, so the work does not depend on how much text follows.
    fn words_within(&self, paper: &Paper, start: usize, ends: &[usize], height: Px) -> usize {
        let fits =
            |&end: &usize| self.part(paper, start..end).is_ok_and(|part| part.height() <= height);
        let mut fitting = 0;
        let mut tried = 1;
        while ends.get(tried - 1).is_some_and(fits) {
            fitting = tried;
            tried *= 2;
        }
        fitting + ends[fitting..ends.len().min(tried - 1)].partition_point(fits)
    }
}

/// The bodies of some pages, of which the last is being filled.
pub struct Flow<'a> {
    paper: &'a Paper,
    space: Space,
    full_pages: Vec<Frame>,
    /// What the current page holds. Its height is that of the blocks so far.
    page: Frame,
    /// Whether anything but the running head is on the current page.
    has_content: bool,
    /// The gap that is owed above the next block, if that stays on this page.
    gap: Px,
    /// What is repeated at the top of each further page, where that leaves room for the next block.
    pub running_head: Frame,
}

impl<'a> Flow<'a> {
    pub fn new(paper: &'a Paper, space: Space) -> Self {
        Self {
            paper,
            space,
            full_pages: Vec::new(),
            page: Frame::empty((space.first.width, 0.0)),
            has_content: false,
            gap: Px::ZERO,
            running_head: Frame::default(),
        }
    }

    /// The height that is left on the current page.
    pub fn room(&self) -> Px {
        let whole = if self.full_pages.is_empty() { self.space.first } else { self.space.later };
        Px(whole.height) - self.page.height() - self.gap
    }

    /// Adds a group of blocks under a gap. The result is the index of the page on which it starts.
    pub fn add(&mut self, gap: Px, group: impl IntoIterator<Item = Block>) -> Result<usize> {
        let group: Vec<_> = group.into_iter().collect();
        self.place(Block::Gap(gap))?;
        if self.height_to_start(&group) > self.room() + SLACK && self.can_gain_room() {
            self.turn_page();
        }
        let first_page = self.full_pages.len();
        for block in group {
            self.place(block)?;
        }
        Ok(first_page)
    }

    /// Adds an instruction with the first of its rows of boards, and then the other rows.
    pub fn add_rows(
        &mut self,
        gap: Px,
        instruction: Vec<Block>,
        rows: impl IntoIterator<Item = Block>,
        row_gap: Px,
    ) -> Result<()> {
        let mut rows = rows.into_iter();
        self.add(gap, instruction.into_iter().chain(rows.next()))?;
        rows.try_for_each(|row| self.add(row_gap, [row]).map(drop))
    }

    /// Fills the rest of the current page with lines to write on.
    pub fn rule_rest_of_page(&mut self, spacing: Span) {
        let size = Size::new(self.space.later.width, self.room().0.max(0.0));
        self.put(self.paper.writing_lines(size, spacing));
    }

    /// The body of each page. There is at least one, and the first may be empty.
    pub fn finish(mut self) -> Vec<Frame> {
        self.full_pages.push(self.page);
        self.full_pages
    }

    /// The room that a group needs on the page where it starts: that of as many of its blocks as any
    /// page holds.
    fn height_to_start(&self, group: &[Block]) -> Px {
        let page = Px(self.space.later.height);
        let mut needed = Px::ZERO;
        for (index, block) in group.iter().enumerate() {
            let is_text = matches!(block, Block::Text(_));
            let is_long_ending =
                index + 1 == group.len() && block.height() > LONG_TEXT_SHARE * page;
            let is_too_tall = needed + block.height() > page + SLACK;
            if is_text && (is_long_ending || is_too_tall) {
                return (needed + self.paper.px(START_OF_TEXT)).min(page);
            } else if is_too_tall {
                break;
            }
            needed = needed + block.height();
        }
        needed
    }

    /// Whether a new page would have more room than this one.
    fn can_gain_room(&self) -> bool {
        let Space { first, later } = self.space;
        self.has_content || (self.full_pages.is_empty() && first.height < later.height)
    }

    fn place(&mut self, block: Block) -> Result<()> {
        match block {
            Block::Gap(gap) => {
                self.gap = if self.has_content { self.gap + gap } else { Px::ZERO };
                Ok(())
            }
            Block::Text(text) if !self.has_room_for(&text.frame) => self.place_in_parts(&text),
            Block::Text(_) | Block::Whole(_) => self.place_whole(block.into_frame()),
        }
    }

    fn has_room_for(&self, frame: &Frame) -> bool {
        frame.height() <= Px::ZERO || frame.height() <= self.room() + SLACK
    }

    fn place_whole(&mut self, frame: Frame) -> Result<()> {
        while !self.has_room_for(&frame) {
            self.make_room()?;
        }
        if frame.width() > Px(self.space.later.width) + SLACK {
            return Err(too_large_for_paper(catalogued!("part-too-wide")));
        }
        self.put(frame);
        Ok(())
    }

    /// Puts as many lines of a text on each page as it holds.
    fn place_in_parts(&mut self, text: &Splittable) -> Result<()> {
        let ends: Vec<_> = linebreaks(text.prose.as_str()).map(|(end, _)| end).collect();
        let mut ends = &ends[..];
        let mut start = 0;
        while !ends.is_empty() {
            let count = text.words_within(self.paper, start, ends, self.room() + SLACK);
            if let Some(&end) = ends[..count].last() {
                self.place_whole(text.part(self.paper, start..end)?)?;
                start = end;
                ends = &ends[count..];
            }
            if !ends.is_empty() {
                self.make_room()?;
            }
        }
        Ok(())
    }

    /// Turns the page, or else drops the running head. It fails if neither gives more room.
    fn make_room(&mut self) -> Result<()> {
        if self.can_gain_room() {
            self.turn_page();
        } else if self.page.height() > Px::ZERO {
            self.page = Frame::empty((self.space.later.width, 0.0));
        } else {
            return Err(too_large_for_paper(catalogued!("part-too-tall")));
        }
        Ok(())
    }

    /// Puts a frame under the last, whether or not it fits.
    fn put(&mut self, frame: Frame) {
        if frame.height() <= Px::ZERO {
            return;
        }
        let top = self.page.height() + std::mem::take(&mut self.gap);
        self.page.size.height = (top + frame.height()).0;
        self.page = std::mem::take(&mut self.page).with((0.0, top.0), frame);
        self.has_content = true;
    }

    fn turn_page(&mut self) {
        let head = self.running_head.clone();
        let size = (self.space.later.width, head.size.height);
        self.full_pages.push(std::mem::replace(&mut self.page, head.within(size, Align::Left)));
        self.has_content = false;
        self.gap = Px::ZERO;
    }
}
