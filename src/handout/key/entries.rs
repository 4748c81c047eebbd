//! Lays out the answers that are small boards, so that many pupils' answers share a page.

use kurbo::Size;

use super::answer::AnswerBoard;
use crate::error::Result;
use crate::handout::boards::{LABEL_HEIGHT, letter, under_letter};
use crate::handout::paper::{Paper, SMALL_TEXT};
use crate::layout::{Frame, Px, Span, SpanSize, fit, flow};
use crate::scene::Align;
use crate::scene::text::Prose;

/// The sides of a square that are tried in turn, to see whether all entries then fit on one page.
const ONE_PAGE_SQUARES: [Span; 4] = [Span::mm(12.0), Span::mm(10.0), Span::mm(8.0), Span::mm(6.0)];
/// The side of a square if none of those does.
const SMALLEST_SQUARE: Span = Span::mm(5.0);
/// More entries than this never fit on one page, so the larger squares are not worth trying.
const MOST_ENTRIES_ON_A_PAGE: usize = 30;

const GAP_BETWEEN_ENTRIES: Span = Span::mm(6.0);
/// The gap between the sections of an entry that stand side by side.
const GAP_BETWEEN_SECTIONS: Span = Span::mm(8.0);
/// The gap between boards that stand side by side in an entry.
const GAP_BETWEEN_BOARDS: Span = Span::mm(3.5);
/// The gap between the rows of an entry, as a fraction of the gap between its boards.
const ROW_GAP_SHARE: f64 = 0.6;
/// The gap above a caption, as a fraction of the gap between boards.
const CAPTION_GAP_SHARE: f64 = 0.3;

/// A section is at least this wide, to leave space for a name.
const LEAST_SECTION_WIDTH: Span = Span::mm(38.0);
/// A label that would wrap more often than this is set smaller instead.
const MOST_LABEL_WRAPS: usize = 5;
const GAP_BELOW_HEADING: Span = Span::mm(1.0);
/// A board that has a caption is at least this wide.
const LEAST_CAPTION_WIDTH: Span = Span::mm(26.0);
/// The size of a caption, in ems.
const CAPTION_SIZE: f64 = 0.68;
/// A caption that would wrap more often than this is set smaller instead.
const MOST_CAPTION_WRAPS: usize = 8;

/// The answers to one pupil's puzzles.
pub struct Entry {
    /// The pupil's number and name. It may be empty.
    pub label: String,
    pub sections: Vec<Section>,
}

/// The answer to one page.
pub struct Section {
    /// The code of the page, and anything else that tells it from the pupil's others. It may be empty.
    pub heading: String,
    pub boards: Vec<AnswerBoard>,
}

/// Entries that have been set on pages.
pub struct EntryPages {
    /// The body of each page.
    pub bodies: Vec<Frame>,
    /// The index of each entry, with that of the page on which it starts.
    pub first_pages: Vec<(usize, usize)>,
}

/// As much of an entry as fits on one page.
struct Block {
    /// The index of the entry, if this block starts it.
    starts: Option<usize>,
    label: Frame,
    body: Frame,
}

/// Sets some paragraphs and then the entries on pages whose body has this size.
pub fn lay_out(
    introductions: &[Prose],
    entries: &[Entry],
    paper: &Paper,
    body: Size,
) -> Result<EntryPages> {
    let sections = || entries.iter().flat_map(|entry| &entry.sections);
    let boards = || sections().flat_map(|section| &section.boards);

    // Every board must fit on a page under a label, a heading and a letter, however small that makes
    // it.
    let board_size =
        boards().map(|board| board.picture.size()).fold(SpanSize::default(), SpanSize::max);
    let space = body - Size::new(0.0, 4.0 * paper.px(LABEL_HEIGHT).0);
    let largest_square = fit(space, |square| paper.size_at(board_size, square));
    let pages_at = |square| {
        flow_entries(introductions, entries, paper, paper.px(square).min(largest_square), body)
    };

    // Boards with captions keep to one row for each section only if they are of the smallest size.
    let has_captions = boards().any(|board| board.caption.is_some());
    if sections().count() <= MOST_ENTRIES_ON_A_PAGE && !has_captions {
        for square in ONE_PAGE_SQUARES {
            let pages = pages_at(square)?;
            if pages.bodies.len() == 1 {
                return Ok(pages);
            }
        }
    }
    pages_at(SMALLEST_SQUARE)
}

/// Sets the entries in rows and then on pages, with squares of a given side.
fn flow_entries(
    introductions: &[Prose],
    entries: &[Entry],
    paper: &Paper,
    square: Px,
    body: Size,
) -> Result<EntryPages> {
    let gap = paper.px(GAP_BETWEEN_ENTRIES);
    let width = Px(body.width);
    let height = Px(body.height);

    // Each row comes with the entries that start in it.
    let mut rows: Vec<(Frame, Vec<usize>)> = Vec::new();
    let paragraph = |text: &Prose| paper.paragraph(text.clone(), SMALL_TEXT, width, usize::MAX);
    let paragraphs: Vec<_> = introductions.iter().map(paragraph).collect::<Result<_>>()?;
    for text in flow::pages(paragraphs, height, paper.px(GAP_BELOW_HEADING)) {
        rows.push((text, Vec::new()));
    }
    let mut blocks = Vec::new();
    for (index, entry) in entries.iter().enumerate() {
        blocks.extend(entry_blocks(index, entry, paper, square, body)?);
    }
    for row in flow::groups(blocks, width, gap, |block| block.label.width()) {
        let starts = row.iter().filter_map(|block| block.starts).collect();
        rows.push((block_row(row, gap), starts));
    }

    let mut pages = EntryPages { bodies: Vec::new(), first_pages: Vec::new() };
    for (index, page) in
        flow::groups(rows, height, gap, |row| row.0.height()).into_iter().enumerate()
    {
        let (frames, starts): (Vec<_>, Vec<_>) = page.into_iter().unzip();
        pages.first_pages.extend(starts.into_iter().flatten().map(|entry| (entry, index)));
        pages.bodies.push(Frame::stack(frames, gap, Align::Left));
    }
    Ok(pages)
}

/// Blocks side by side. Their boards are level, however many lines their labels take.
fn block_row(blocks: Vec<Block>, gap: Px) -> Frame {
    let label_height = blocks.iter().map(|block| block.label.height()).fold(Px::ZERO, Px::max);
    let frames = blocks.into_iter().map(|Block { label, body, .. }| {
        let above = (label_height - label.height()).0;
        Frame::stack([label.padded((0.0, above, 0.0, 0.0)), body], Px::ZERO, Align::Left)
    });
    Frame::row(frames, gap)
}

/// An entry as one block, or as several under the same label if it is taller than a page.
fn entry_blocks(
    index: usize,
    entry: &Entry,
    paper: &Paper,
    square: Px,
    body: Size,
) -> Result<Vec<Block>> {
    let mut pieces = Vec::new();
    for section in &entry.sections {
        pieces.extend(section_rows(section, paper, square, Px(body.width))?);
    }
    let rows = flow::rows(pieces, Px(body.width), paper.px(GAP_BETWEEN_SECTIONS));

    // A pupil with several sections takes the whole width, under a line that parts them from the last.
    let is_booklet = entry.sections.len() > 1;
    let widest_row = rows.iter().map(Frame::width).fold(Px::ZERO, Px::max);
    let width = if is_booklet { Px(body.width) } else { widest_row };
    let mut label = paper.paragraph(entry.label.as_str(), 1.0, width, MOST_LABEL_WRAPS)?;
    if is_booklet {
        let gap = paper.px(GAP_BELOW_HEADING).0;
        label = label.padded((0.0, gap)).with((0.0, 0.0), paper.rule(width));
    }

    let row_gap = ROW_GAP_SHARE * paper.px(GAP_BETWEEN_BOARDS);
    let bodies = flow::pages(rows, Px(body.height) - label.height(), row_gap);
    let block =
        |(nth, body)| Block { starts: (nth == 0).then_some(index), label: label.clone(), body };
    Ok(bodies.into_iter().enumerate().map(block).collect())
}

/// The boards of a section in rows of at most some width. The heading is joined to the first row, so
/// that no page can end between the two.
fn section_rows(section: &Section, paper: &Paper, square: Px, width: Px) -> Result<Vec<Frame>> {
    let mut boards = Vec::new();
    for (index, board) in section.boards.iter().enumerate() {
        let mut frame = captioned_board(board, paper, square)?;
        if section.boards.len() > 1 {
            frame = under_letter(paper, &letter(index, &paper.design.language), frame)?;
        }
        boards.push(frame);
    }
    let mut rows = flow::rows(boards, width, paper.px(GAP_BETWEEN_BOARDS));

    // A section of several rows takes the whole width, so that no other stands beside one of them.
    let heading = paper.label_within(section.heading.as_str(), SMALL_TEXT, width)?;
    let width = match &rows[..] {
        [only] => only.width().max(heading.width()).max(paper.px(LEAST_SECTION_WIDTH)),
        _ => width,
    };
    for row in &mut rows {
        let height = row.size.height;
        *row = std::mem::take(row).within((width.0, height), Align::Left);
    }
    if let Some(first) = rows.first_mut() {
        let gap = if section.boards.len() > 1 { Px::ZERO } else { paper.px(GAP_BELOW_HEADING) };
        *first = Frame::stack([heading, std::mem::take(first)], gap, Align::Left);
    }
    Ok(rows)
}

/// A board's picture, with its caption under it if it has one.
fn captioned_board(board: &AnswerBoard, paper: &Paper, square: Px) -> Result<Frame> {
    let picture = paper.figure(board.picture.clone(), 0, square);
    let Some(caption) = &board.caption else { return Ok(picture) };
    let width = picture.width().max(paper.px(LEAST_CAPTION_WIDTH));
    let caption = paper.paragraph(caption.as_str(), CAPTION_SIZE, width, MOST_CAPTION_WRAPS)?;
    let gap = CAPTION_GAP_SHARE * paper.px(GAP_BETWEEN_BOARDS);
    Ok(Frame::stack([picture, caption], gap, Align::Left))
}
