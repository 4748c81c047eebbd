//! Lays out the answers that are small boards, so that many pupils' answers share a page.

use kurbo::Size;
use unicode_segmentation::UnicodeSegmentation;

use super::answer::AnswerBoard;
use crate::error::Result;
use crate::figure::letters;
use crate::handout::boards::{LABEL_HEIGHT, under_letter};
use crate::handout::paper::Paper;
use crate::layout::{Frame, Px, Span, SpanSize, fit, flow};
use crate::scene::Align;

/// The sides of a square that are tried in turn, to see whether all entries then fit on one page.
const ONE_PAGE_SQUARES: [Span; 4] = [Span::mm(12.0), Span::mm(10.0), Span::mm(8.0), Span::mm(6.0)];
/// The side of a square if none of those does.
const SMALLEST_SQUARE: Span = Span::mm(5.0);
/// More entries than this never fit on one page, so the larger squares are not worth trying.
const MOST_ENTRIES_ON_A_PAGE: usize = 30;

const GAP_BETWEEN_ENTRIES: Span = Span::mm(6.0);
/// The gap between boards that stand side by side in an entry.
const GAP_BETWEEN_BOARDS: Span = Span::mm(3.5);
/// The gap between the rows of an entry, as a fraction of the gap between its boards.
const ROW_GAP_SHARE: f64 = 0.4;
/// The gap above a caption, as a fraction of the gap between boards.
const CAPTION_GAP_SHARE: f64 = 0.3;

/// An entry is at least this wide, to leave space for a name.
const LEAST_ENTRY_WIDTH: Span = Span::mm(38.0);
/// A label is cut short if it would have less than this width for each of its characters.
const LEAST_CHARACTER_WIDTH: Span = Span::mm(1.3);
/// A board that has a caption is at least this wide.
const LEAST_CAPTION_WIDTH: Span = Span::mm(26.0);
/// The size of a caption, in ems.
const CAPTION_SIZE: f64 = 0.68;
/// A caption that would wrap more often than this is set smaller instead.
const MOST_CAPTION_WRAPS: usize = 8;

/// The answer to one pupil's puzzle.
pub struct Entry {
    /// The pupil's level, number and name. It may be empty.
    pub label: String,
    pub boards: Vec<AnswerBoard>,
}

/// The body of each page that the entries fill, for pages whose body has this size.
pub fn lay_out(entries: &[Entry], paper: &Paper, body: Size) -> Result<Vec<Frame>> {
    if entries.is_empty() {
        return Ok(Vec::new());
    }
    let boards = || entries.iter().flat_map(|entry| &entry.boards);

    // Every board must fit on a page under both a label and a letter, however small that makes it.
    let board_size =
        boards().map(|board| board.picture.size()).fold(SpanSize::default(), SpanSize::max);
    let space = body - Size::new(0.0, 2.0 * paper.px(LABEL_HEIGHT).0);
    let largest_square = fit(space, |square| paper.size_at(board_size, square));
    let pages_at =
        |square| flow_entries(entries, paper, paper.px(square).min(largest_square), body);

    // Boards with captions keep to one row for each entry only if they are of the smallest size.
    let has_captions = boards().any(|board| board.caption.is_some());
    if entries.len() <= MOST_ENTRIES_ON_A_PAGE && !has_captions {
        for square in ONE_PAGE_SQUARES {
            let pages = pages_at(square)?;
            if pages.len() == 1 {
                return Ok(pages);
            }
        }
    }
    pages_at(SMALLEST_SQUARE)
}

/// Sets the entries in rows and then on pages, with squares of a given side.
fn flow_entries(entries: &[Entry], paper: &Paper, square: Px, body: Size) -> Result<Vec<Frame>> {
    let mut blocks = Vec::new();
    for entry in entries {
        blocks.extend(entry_blocks(entry, paper, square, body)?);
    }
    let gap = paper.px(GAP_BETWEEN_ENTRIES);
    let rows = flow::rows(blocks, Px(body.width), gap);
    Ok(flow::pages(rows, Px(body.height), gap))
}

/// An entry as one block, or as a block for each row of its boards if it is taller than a page.
fn entry_blocks(entry: &Entry, paper: &Paper, square: Px, body: Size) -> Result<Vec<Frame>> {
    let mut boards = Vec::new();
    for (index, board) in entry.boards.iter().enumerate() {
        let mut frame = captioned_board(board, paper, square)?;
        if entry.boards.len() > 1 {
            frame = under_letter(paper, &letters(index), frame)?;
        }
        boards.push(frame);
    }
    let gap = paper.px(GAP_BETWEEN_BOARDS);
    let mut rows = flow::rows(boards, Px(body.width), gap);

    // The label is joined to the first row, so that no page can end between the two.
    let width = rows.iter().map(Frame::width).fold(paper.px(LEAST_ENTRY_WIDTH), Px::max);
    let most_characters = (width / paper.px(LEAST_CHARACTER_WIDTH)) as usize;
    let label = paper.paragraph(shortened(&entry.label, most_characters), 1.0, width, 0)?;
    let label = label.within((width.0, paper.px(LABEL_HEIGHT).0), Align::Left);
    if let Some(first) = rows.first_mut() {
        *first = Frame::stack([label, first.clone()], Px::ZERO, Align::Left);
    }

    let whole = Frame::stack(rows.clone(), ROW_GAP_SHARE * gap, Align::Left);
    Ok(if whole.size.height <= body.height { vec![whole] } else { rows })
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

/// A text that is cut off with an ellipsis after so many characters, if it has more.
fn shortened(text: &str, most_characters: usize) -> String {
    match text.grapheme_indices(true).nth(most_characters) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}
