//! The ways in which some rows could be several boards, or a board under a judge's lines.
//!
//! A judge is the grader of a programming contest. Its files put a few numbers before each board.

use rustc_hash::FxHashSet;

use super::lines::TextLine;
use super::runs::{AFTER_TEXT, Rows, characters, words};

/// Every way, other than all the rows as one board.
pub fn of<'a>(rows: Rows<'a>) -> Vec<Vec<Rows<'a>>> {
    let usual_gap = rows[1..].iter().map(|row| row.gap).min().unwrap_or(0);
    let parted = |gap: usize| Vec::from_iter(rows.chunk_by(|_, next| next.gap <= gap));
    let headed = |run: Rows<'a>| {
        (1..=MOST_HEADINGS).find_map(|count| cases(run, count, None)).unwrap_or_else(|| vec![run])
    };
    let mut found = Vec::new();
    for parts in [parted(usual_gap), parted(AFTER_TEXT - 1)] {
        // A judge's lines may stand apart from their board, but not after the last.
        let last = parts.len() - 1;
        let parts = (0..)
            .zip(parts)
            .filter(|&(nth, part)| part.len() > 1 || nth == last || !is_heading(&part[0]));
        let boards = Vec::from_iter(parts.flat_map(|(_, part)| headed(part)));
        if !boards.is_empty() && boards.iter().all(|board| board.len() > 1) {
            found.push(boards);
        }
    }
    let counts = (0..=MOST_HEADINGS).flat_map(|first| (0..=first).map(move |later| (first, later)));
    found.extend(counts.filter_map(|(first, later)| cases(rows, first, Some(later))));
    let mut seen = FxHashSet::from_iter([vec![rows.as_ptr_range()]]);
    found.retain(|boards| {
        seen.insert(Vec::from_iter(boards.iter().map(|board| board.as_ptr_range())))
    });
    found
}

/// Programs that run out of letters start again.
const LETTERS: usize = 26;

/// A case count, a size, and a row and a column.
const MOST_HEADINGS: usize = 4;

fn is_heading(line: &TextLine) -> bool {
    line.words().count() <= MOST_HEADINGS
        && line.words().all(|word| word.trim_start_matches('#').parse::<u16>().is_ok())
}

/// The boards of a judge's file, in which so many lines stand before the first, and before each `later`
/// one if it may have several.
fn cases<'a>(
    mut rest: Rows<'a>,
    mut headings: usize,
    later: Option<usize>,
) -> Option<Vec<Rows<'a>>> {
    let mut boards: Vec<Rows> = Vec::new();
    while !rest.is_empty() {
        let (heading, rows) = rest
            .split_at_checked(headings)
            .filter(|(heading, _)| heading.iter().all(is_heading))?;
        let numbers = Vec::from_iter(
            heading.iter().flat_map(TextLine::words).filter_map(|word| word.parse().ok()),
        );
        let width = rows.get(..2)?.iter().map(TextLine::width).max().filter(|&width| width > 0)?;
        let is_row = |line: &TextLine| {
            line.words().count() > width.max(3)
                || line.words().count() == 1 && line.width() == width && width > 2
        };
        let is_narrow = heading.iter().all(|line| {
            line.words().count() == 1 && line.text.trim().trim_start_matches('#').len() < width
        });
        // The size comes first, or after the number of cases.
        let mut sizes = (0..=1).filter_map(|at| numbers.get(at..));
        let is_side = |number: usize| {
            number == width || width.is_power_of_two() && number == width.ilog2() as usize
        };
        let stated = sizes.clone().find_map(|size| {
            (size.get(1) == Some(&width) && size[0] > 1 && size[0] <= rows.len()).then(|| size[0])
        });
        let is_square = sizes.any(|size| size.first().copied().is_some_and(is_side))
            || is_narrow
                && (rows.len() % width == 0
                    || rows.get(width).is_some_and(|next| {
                        next.width() > width + 1
                            || next.words().count() == 1 && rows[0].words().count() > 1
                    }));
        if heading.iter().any(is_row)
            || heading.last().is_some_and(|line| is_joined_to(line, &rows[0]))
        {
            return None;
        }
        let height = stated
            .filter(|&height| height == rows.len())
            .or(is_square.then_some(width))
            .or(stated)
            .or(is_narrow.then_some(rows.len()))?;
        let board;
        (board, rest) = rows.split_at_checked(height).filter(|_| height > 1)?;
        // With nothing between them, only numbers that start again show where a board ends.
        if headings == 0
            && boards.last().is_some_and(|last| last.len() == height && !repeats(last, board))
        {
            return None;
        }
        boards.push(board);
        headings = later.or(rest.is_empty().then_some(0))?;
    }
    Some(boards)
}

/// Whether two lines are as wide, and half of their labels stand one above the other, as in one board.
fn is_joined_to(upper: &TextLine, lower: &TextLine) -> bool {
    let same = upper.words().zip(lower.words()).filter(|(above, below)| above == below).count();
    upper.width() == lower.width()
        && 2 * same >= upper.width()
        && (upper.width() > 2 || upper.text.contains(','))
}

/// Whether `later` is a board of its own that reuses most labels of `earlier`. Its side must be one
/// that needs a defect, and it must have about as many labels as tiles.
fn repeats(earlier: Rows, later: Rows) -> bool {
    let labels = |run: Rows| {
        FxHashSet::from_iter(
            run.iter()
                .flat_map(
                    |line| if line.words().count() > 1 { words(line) } else { characters(line) },
                )
                .filter(|label| {
                    !label.starts_with(['0', '-']) || label.len() > 1 && !label.starts_with('-')
                })
                .map(String::from),
        )
    };
    let (earlier, own) = (labels(earlier), labels(later));
    later.len() > 2
        && !later.len().is_multiple_of(3)
        && own.len() >= (later.len().pow(2) / 4).min(LETTERS)
        && 4 * own.intersection(&earlier).count() > 3 * own.len()
}
