//! Lays out the answers that are small boards, so that many pupils' answers share a page.

use std::iter::{once, repeat};
use std::sync::Arc;

use kurbo::Size;

use super::answer::AnswerBoard;
use super::boards::Boards;
use crate::error::Result;
use crate::handout::boards::{LABEL_HEIGHT, letter, under_letter};
use crate::handout::flow::{Block, Flow, Space, height_of, stacked};
use crate::handout::paper::{Paper, SMALL_TEXT};
use crate::handout::square;
use crate::layout::{Frame, Px, Span, SpanSize, fit, flow, largest_passing};
use crate::scene::text::Prose;
use crate::scene::{Align, Role};

/// The sides of a square that are tried in turn, to see whether all entries then fit on one page.
const ONE_PAGE_SQUARES: [Span; 4] = [Span::mm(12.0), Span::mm(10.0), Span::mm(8.0), Span::mm(6.0)];
/// The side of a square if none of those does.
const SMALLEST_SQUARE: Span = Span::mm(5.0);
/// If only one entry fits under the introductions, these sides are tried in turn for that page, to see
/// whether it then holds at least two.
const SQUARES_FOR_TWO: [Span; 2] = [Span::mm(4.5), Span::mm(4.0)];
/// If it does not, these are tried, so that the one entry fills the page.
const SQUARES_FOR_ONE: [Span; 3] = [Span::mm(8.0), Span::mm(7.0), Span::mm(6.0)];
/// If a row of boards leaves more than this share of the width empty, smaller squares are tried.
const MOST_EMPTY_WIDTH: f64 = 0.2;
/// The least side of such squares.
const LEAST_SQUARE_FOR_FULL_ROWS: Span = Span::mm(4.0);
/// More entries than this never fit on one page, so the larger squares are not worth trying.
const MOST_ENTRIES_ON_A_PAGE: usize = 30;

const GAP_BETWEEN_ENTRIES: Span = Span::mm(6.0);
/// The gap above the line that starts a pupil's answers to a booklet.
const GAP_ABOVE_BOOKLET: Span = Span::mm(8.0);
/// The first pupil's answers, and any in large print, are split between pages rather than leave more
/// than this share of one empty. Others are split only if no page holds them.
const MOST_EMPTY_SHARE: f64 = 0.3;
/// The gap between the sections of an entry that stand side by side.
const GAP_BETWEEN_SECTIONS: Span = Span::mm(8.0);
/// The gap between boards that stand side by side in an entry.
const GAP_BETWEEN_BOARDS: Span = Span::mm(3.5);
/// The gap between the rows of an entry. It sets a heading off from the boards above it.
const GAP_BETWEEN_ROWS: Span = Span::mm(4.0);
/// The gap above a caption, as a fraction of the gap between boards.
const CAPTION_GAP_SHARE: f64 = 0.3;

/// A section is at least this wide, to leave space for a name.
const LEAST_SECTION_WIDTH: Span = Span::mm(38.0);
/// A label that would wrap more often than this is set smaller instead.
const MOST_LABEL_WRAPS: usize = 5;
const GAP_BELOW_HEADING: Span = Span::mm(1.0);
/// A board that has a caption is at least this wide.
const LEAST_CAPTION_WIDTH: Span = Span::mm(26.0);
/// The same, for a caption whose size the teacher has set.
const LEAST_SET_CAPTION_WIDTH: Span = Span::ems(10.0);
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
#[derive(Clone)]
pub struct Section {
    /// The code of the page, and anything else that tells it from the pupil's others. It may be empty.
    pub heading: String,
    pub boards: Boards,
}

/// Entries that have been set on pages.
#[derive(Default)]
pub struct EntryPages {
    /// The body of each page.
    pub bodies: Vec<Frame>,
    /// The index of each entry, with that of the page on which it starts.
    pub first_pages: Vec<(usize, usize)>,
}

/// An entry that has one row of boards, and so can stand beside others.
struct SmallEntry {
    index: usize,
    label: Frame,
    body: Frame,
}

/// Some blocks of an entry that stay on one page.
struct Group {
    gap_above: Px,
    blocks: Vec<Block>,
    /// The heading to repeat if the group opens a page. It is empty if the group starts its section.
    running_heading: Frame,
}

/// Sets some paragraphs and then the entries on pages with this much room.
pub fn lay_out(
    introductions: &[Prose],
    entries: &[Entry],
    paper: &Arc<Paper>,
    space: impl Into<Space>,
) -> Result<EntryPages> {
    let space = space.into();
    let Some(default_paper) = &paper.at_default_size else {
        return Ok(at_default_size(introductions, entries, paper, space)?.0);
    };
    let (_, usual) =
        at_default_size(&[], entries, default_paper, default_paper.content_size().into())
            .unwrap_or_else(|_| (EntryPages::default(), paper.px(SMALLEST_SQUARE)));
    let square = square::for_reading(paper, usual);
    // Large print may not fit side by side, but it may still fit in a column.
    in_rows(introductions, entries, paper, |_| square, space)
        .or_else(|_| in_column(introductions, entries, paper, square, space))
}

/// The pages for text of the default size, and the side of their squares.
fn at_default_size(
    introductions: &[Prose],
    entries: &[Entry],
    paper: &Arc<Paper>,
    space: Space,
) -> Result<(EntryPages, Px)> {
    let sections = || entries.iter().flat_map(|entry| &entry.sections);

    // Every board must fit on a page under a label, a heading and a letter, however small that makes
    // it.
    let board_size =
        sections().map(|section| section.boards.size).fold(SpanSize::default(), SpanSize::max);
    let room = space.later - Size::new(0.0, 4.0 * paper.px(LABEL_HEIGHT).0);
    let fitting = |square| fitting_square(paper, board_size, paper.px(square), room);
    let pages_at = |entries, square| in_rows(introductions, entries, paper, |_| square, space);

    // Boards with captions keep to one row for each section only if they are of the smallest size.
    let has_captions = sections().any(|section| section.boards.has_captions);
    if sections().count() <= MOST_ENTRIES_ON_A_PAGE && !has_captions {
        for square in ONE_PAGE_SQUARES.map(fitting) {
            let pages = pages_at(entries, square)?;
            if pages.bodies.len() == 1 {
                return Ok((pages, square));
            }
        }
    }

    let mut square = fitting(SMALLEST_SQUARE);
    let mut pages = pages_at(entries, square)?;
    if let Some(smaller) = square_for_full_rows(paper, board_size, square, room) {
        let fuller = pages_at(entries, smaller)?;
        if fuller.bodies.len() < pages.bodies.len() {
            (pages, square) = (fuller, smaller);
        }
    }
    let is_first_alone = matches!(pages.first_pages[..], [(_, 0), (_, 1), ..]);
    if is_first_alone && !introductions.is_empty() {
        let opening = &entries[..entries.len().min(MOST_ENTRIES_ON_A_PAGE)];
        let for_two = SQUARES_FOR_TWO.map(|side| (2, side));
        for (least, side) in for_two.into_iter().chain(SQUARES_FOR_ONE.map(|side| (1, side))) {
            let side = fitting(side);
            if pages_at(&entries[..least], side)?.bodies.len() == 1 {
                let first_pages = pages_at(opening, side)?.first_pages;
                let count = first_pages.iter().filter(|&&(_, page)| page == 0).count();
                let square_of = |index| if index < count { side } else { square };
                return Ok((in_rows(introductions, entries, paper, square_of, space)?, square));
            }
        }
    }
    Ok((pages, square))
}

/// The side of a square at which a row holds one more board. It is `None` if rows are nearly full as they
/// are, or if the squares would be too small.
fn square_for_full_rows(paper: &Paper, board: SpanSize, square: Px, room: Size) -> Option<Px> {
    let Px(gap) = paper.px(GAP_BETWEEN_ENTRIES);
    let step = paper.size_at(board, square).width + gap;
    let columns = ((room.width + gap) / step).floor();
    let empty = room.width + gap - columns * step;
    let column = Size::new((room.width + gap) / (columns + 1.0) - gap, room.height);
    let smaller = fit(column, |square| paper.size_at(board, square));
    let is_legible = smaller >= paper.px(LEAST_SQUARE_FOR_FULL_ROWS);
    (empty > MOST_EMPTY_WIDTH * room.width && is_legible).then_some(smaller)
}

/// The largest side of a square, up to `wanted`, at which a picture keeps within some room.
fn fitting_square(paper: &Paper, picture: SpanSize, wanted: Px, room: Size) -> Px {
    largest_passing(wanted, |square| {
        let size = paper.size_at(picture, square);
        size.width <= room.width + 0.5 && size.height <= room.height
    })
}

/// Pages that have only the introductions on them so far.
fn introduced<'a>(introductions: &[Prose], paper: &'a Paper, space: Space) -> Result<Flow<'a>> {
    let mut pages = Flow::new(paper, space);
    for text in introductions {
        let text = Block::text(paper, text.clone(), SMALL_TEXT, Px(space.later.width), usize::MAX)?;
        pages.add(paper.growth * paper.px(GAP_BELOW_HEADING), [text])?;
    }
    Ok(pages)
}

/// Sets the entries in rows and then on pages. `square_of` gives the side of a square in the entry with
/// some index.
fn in_rows(
    introductions: &[Prose],
    entries: &[Entry],
    paper: &Arc<Paper>,
    square_of: impl Fn(usize) -> Px,
    space: Space,
) -> Result<EntryPages> {
    let width = Px(space.later.width);
    let row_gap = paper.px(GAP_BETWEEN_ROWS);
    let mut pages = introduced(introductions, paper, space)?;
    let mut first_pages = Vec::new();
    let mut waiting = Vec::new();
    for (index, entry) in entries.iter().enumerate() {
        let mut pieces = Vec::new();
        for section in &entry.sections {
            let heading = section_heading(section, paper, width)?;
            let rows = deferred_rows(section, paper, square_of(index), width)?;
            let running_headings = once(Frame::default()).chain(repeat(heading));
            pieces.extend(rows.into_iter().zip(running_headings));
        }
        let section_gap = paper.px(GAP_BETWEEN_SECTIONS);
        let mut groups = Vec::new();
        for row in flow::groups(pieces, width, section_gap, |(piece, _)| piece.width()) {
            let running_heading = row[0].1.clone();
            let row = Frame::row(row.into_iter().map(|(piece, _)| piece), section_gap);
            groups.push(Group {
                gap_above: row_gap,
                blocks: vec![Block::Whole(row)],
                running_heading,
            });
        }
        if entry.sections.len() == 1 && groups.len() == 1 {
            let body = stacked(groups.remove(0).blocks);
            let label = paper
                .paragraph(entry.label.as_str(), 1.0, body.width(), MOST_LABEL_WRAPS)?
                .in_role(Role::Heading);
            waiting.push(SmallEntry { index, label, body });
            continue;
        }
        first_pages.extend(add_small(&mut pages, std::mem::take(&mut waiting), paper, width)?);
        first_pages.push((index, add_large(&mut pages, index, entry, groups, paper, space)?));
    }
    first_pages.extend(add_small(&mut pages, waiting, paper, width)?);
    Ok(EntryPages { bodies: pages.finish(), first_pages })
}

/// Sets each board below the last, with squares of up to a given side.
fn in_column(
    introductions: &[Prose],
    entries: &[Entry],
    paper: &Arc<Paper>,
    square: Px,
    space: Space,
) -> Result<EntryPages> {
    let width = Px(space.later.width);
    let gap = paper.growth * paper.px(GAP_BETWEEN_BOARDS);
    let room = space.later - Size::new(0.0, paper.px(LABEL_HEIGHT).0);
    let mut pages = introduced(introductions, paper, space)?;
    let mut first_pages = Vec::new();
    for (index, entry) in entries.iter().enumerate() {
        let mut groups = Vec::new();
        for Section { heading, boards } in &entry.sections {
            let heading = Block::text(paper, heading.as_str(), 1.0, width, usize::MAX)?;
            let mut group = vec![heading.clone()];
            let heading = heading.into_frame();
            for nth in 0..boards.count {
                let AnswerBoard { picture, caption } = boards.get(nth)?;
                let square = fitting_square(paper, picture.size(), square, room);
                let part = |part| paper.figure(picture.clone(), part, square);
                let mut first_part = part(0);
                if boards.count > 1 {
                    first_part =
                        under_letter(paper, &letter(nth, &paper.design.language), first_part)?;
                }
                group.push(Block::Whole(first_part));
                // The second part stays with the first, and a page may end after any other.
                let mut others = (1..picture.len()).map(|nth| Block::Whole(part(nth)));
                group.extend(others.next());
                groups.push(Group {
                    gap_above: gap,
                    blocks: std::mem::take(&mut group),
                    running_heading: if nth == 0 { Frame::default() } else { heading.clone() },
                });
                groups.extend(others.map(|part| Group {
                    gap_above: Px::ZERO,
                    blocks: vec![part],
                    running_heading: heading.clone(),
                }));
                if let (Some(caption), Some(last)) = (caption, groups.last_mut()) {
                    last.blocks.push(
                        Block::text(paper, caption.as_str(), 1.0, width, usize::MAX)?
                            .in_role(Role::Caption),
                    );
                }
            }
        }
        first_pages.push((index, add_large(&mut pages, index, entry, groups, paper, space)?));
    }
    Ok(EntryPages { bodies: pages.finish(), first_pages })
}

/// Adds entries side by side, and returns the index of each with that of its page. The boards of a row
/// are level, however many lines their labels take.
fn add_small(
    pages: &mut Flow,
    entries: Vec<SmallEntry>,
    paper: &Paper,
    width: Px,
) -> Result<Vec<(usize, usize)>> {
    let gap = paper.px(GAP_BETWEEN_ENTRIES);
    let mut first_pages = Vec::new();
    for row in flow::groups(entries, width, gap, |entry| entry.body.width()) {
        let indices: Vec<_> = row.iter().map(|entry| entry.index).collect();
        let label_height = row.iter().map(|entry| entry.label.height()).fold(Px::ZERO, Px::max);
        let frames = row.into_iter().map(|SmallEntry { label, body, .. }| {
            let above = (label_height - label.height()).0;
            Frame::stack([label.padded((0.0, above, 0.0, 0.0)), body], Px::ZERO, Align::Left)
        });
        let page = pages.add(gap, [Block::Whole(Frame::row(frames, gap))])?;
        first_pages.extend(indices.into_iter().map(|index| (index, page)));
    }
    Ok(first_pages)
}

/// Adds an entry across the page. Each further page repeats its label, and the heading of a section that
/// runs on. The result is the index of its first page.
fn add_large(
    pages: &mut Flow,
    index: usize,
    entry: &Entry,
    groups: Vec<Group>,
    paper: &Paper,
    space: Space,
) -> Result<usize> {
    let width = Px(space.later.width);
    let mut label =
        paper.paragraph(entry.label.as_str(), 1.0, width, MOST_LABEL_WRAPS)?.in_role(Role::Heading);
    let mut gap_above = paper.px(GAP_BETWEEN_ENTRIES);
    if entry.sections.len() > 1 {
        // A line parts the answers to a booklet from the last pupil's.
        let gap = paper.px(GAP_BELOW_HEADING).0;
        label = label.padded((0.0, gap)).with((0.0, 0.0), paper.rule(width));
        gap_above = paper.px(GAP_ABOVE_BOOKLET);
    }

    let mut groups = groups.into_iter();
    let mut opening = vec![Block::Whole(label.clone())];
    opening.extend(groups.next().into_iter().flat_map(|group| group.blocks));
    let mut rest: Vec<_> = groups.collect();
    let height = rest
        .iter()
        .fold(height_of(&opening), |sum, group| sum + group.gap_above + height_of(&group.blocks));
    let page_height = Px(space.later.height);
    let may_split = index == 0 || paper.design.has_text_size();
    let should_split = may_split && pages.room() > MOST_EMPTY_SHARE * page_height;
    if height <= page_height && !should_split {
        for group in rest.drain(..) {
            opening.push(Block::Gap(group.gap_above));
            opening.extend(group.blocks);
        }
    }
    let first_page = pages.add(gap_above, opening)?;
    for Group { gap_above, blocks, running_heading } in rest {
        pages.running_head = Frame::stack([label.clone(), running_heading], Px::ZERO, Align::Left);
        pages.add(gap_above, blocks)?;
    }
    pages.running_head = Frame::default();
    Ok(first_page)
}

fn section_heading(section: &Section, paper: &Paper, width: Px) -> Result<Frame> {
    paper.label_within(section.heading.as_str(), SMALL_TEXT, width)
}

/// The same as [`section_rows`], but each row is laid out again when it is painted. A school's key
/// would otherwise hold all its pictures at once.
fn deferred_rows(
    section: &Section,
    paper: &Arc<Paper>,
    square: Px,
    width: Px,
) -> Result<Vec<Frame>> {
    let deferred = |(index, row): (usize, &Frame)| {
        let (section, paper) = (section.clone(), paper.clone());
        let lay_out = move || Ok(section_rows(&section, &paper, square, width)?.swap_remove(index));
        Frame::deferred(row.size, lay_out)
    };
    Ok(section_rows(section, paper, square, width)?.iter().enumerate().map(deferred).collect())
}

/// The boards of a section in rows of at most some width. The heading is joined to the first row, so
/// that no page can end between the two.
fn section_rows(section: &Section, paper: &Paper, square: Px, width: Px) -> Result<Vec<Frame>> {
    let heading = section_heading(section, paper, width)?;
    let mut boards = Vec::new();
    for index in 0..section.boards.count {
        let mut frame = captioned_board(&section.boards.get(index)?, paper, square)?;
        if section.boards.count > 1 {
            frame = under_letter(paper, &letter(index, &paper.design.language), frame)?;
        }
        boards.push(frame);
    }
    let mut rows = flow::rows(boards, width, paper.growth * paper.px(GAP_BETWEEN_BOARDS));

    // A section of several rows takes the whole width, so that no other stands beside one of them.
    let least_width = (paper.growth * paper.px(LEAST_SECTION_WIDTH)).min(width);
    let width = match &rows[..] {
        [only] => only.width().max(heading.width()).max(least_width),
        _ => width,
    };
    for row in &mut rows {
        let height = row.size.height;
        let width = width.max(row.width());
        *row = std::mem::take(row).within((width.0, height), Align::Left);
    }
    if let Some(first) = rows.first_mut() {
        let gap = if section.boards.count > 1 { Px::ZERO } else { paper.px(GAP_BELOW_HEADING) };
        *first = Frame::stack([heading, std::mem::take(first)], gap, Align::Left);
    }
    Ok(rows)
}

/// A board's picture, with its caption under it if it has one.
fn captioned_board(board: &AnswerBoard, paper: &Paper, square: Px) -> Result<Frame> {
    let is_size_set = paper.design.has_text_size();
    // Only large print has a picture in several parts that belong together.
    let parts = if is_size_set { board.picture.len() } else { 1 };
    let part = |part| Block::Whole(paper.figure(board.picture.clone(), part, square));
    let picture = stacked((0..parts).map(part));
    let Some(caption) = &board.caption else { return Ok(picture) };
    let least_width = if is_size_set { LEAST_SET_CAPTION_WIDTH } else { LEAST_CAPTION_WIDTH };
    let width = picture.width().max(paper.px(least_width));
    let caption = paper.paragraph(caption.as_str(), CAPTION_SIZE, width, MOST_CAPTION_WRAPS)?;
    let gap = CAPTION_GAP_SHARE * paper.px(GAP_BETWEEN_BOARDS);
    Ok(Frame::stack([picture, caption.in_role(Role::Caption)], gap, Align::Left))
}
