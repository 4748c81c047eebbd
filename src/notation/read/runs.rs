//! Finds the lines that hold boards, among titles, prompts and a judge's lines, and the ways in which
//! those could be several boards.

use rustc_hash::FxHashSet;

use super::EXAMPLE;
use super::lines::TextLine;
use super::token::Token;
use crate::error::{Error, Result};

pub type Rows<'a> = &'a [TextLine];

/// The rows of numbers or symbols, with any rows of empty cells in and next to them. Text between
/// rows becomes a gap.
pub fn plain_rows(all: &[TextLine]) -> Result<Vec<TextLine>> {
    let lines = Vec::from_iter(all.iter().filter(|line| !line.is_empty()).cloned());
    // Among rows of separate squares, a lone word is a title rather than a row of letters.
    let is_wide = |line: &&TextLine| line.is_spaced() && line.words().count() > 1;
    let is_packed = |line: &&TextLine| line.is_compact() && !line.is_spaced();
    let are_spaced = lines.iter().filter(is_wide).count() > lines.iter().filter(is_packed).count();
    let belongs = |at: usize| {
        let line = &lines[at];
        let has_blank = || {
            line.words().count() == 2
                && line.text.chars().all(|c| c == ' ' || c.is_alphanumeric())
                && recurs(&lines, at, characters)
        };
        line.is_spaced()
            || !(are_spaced && line.text.contains(char::is_alphabetic))
                && (line.is_compact() || has_blank())
    };
    let mut runs = Vec::from_iter(stretches(&lines, belongs).map(without_titles));
    let largest = runs.iter().max_by_key(|run| run.iter().map(TextLine::width).sum::<usize>());
    let Some(&largest) = largest else {
        return Err(lines
            .first()
            .map_or_else(|| Error::input("it is empty").hint(EXAMPLE), TextLine::not_a_row));
    };
    let (middle, width) = (
        largest[largest.len() / 2].width(),
        largest.iter().map(|line| line.words().count()).max().unwrap_or(1),
    );
    runs.retain(|run| {
        let last = &run[run.len() - 1];
        let is_grid = run.len() > 1 && run[run.len() - 2].width() == last.width() && is_wide(&last);
        std::ptr::eq(*run, largest)
            || is_grid
            || 2 * last.width() > middle && (run.len() > 1 || last.width() > 3)
    });

    let kept = FxHashSet::from_iter(runs.iter().copied().flatten().map(|line| line.number));
    if let Some(line) =
        lines.iter().find(|line| !kept.contains(&line.number) && is_mistyped_row(line, width))
    {
        return Err(line.not_a_row());
    }
    let is_row = |at: usize| all[at].is_empty() || kept.contains(&all[at].number);
    Ok(joined(stretches(all, is_row).filter(|run| !run.iter().all(TextLine::is_empty))))
}

/// The lines whose labels mostly come again just above or below, as those of a tiling do.
pub fn recurring_rows(lines: &[TextLine], labels: Labeller) -> Vec<TextLine> {
    joined(stretches(lines, |at| recurs(lines, at, labels)))
}

pub type Labeller = fn(&TextLine) -> Vec<&str>;

pub fn characters(line: &TextLine) -> Vec<&str> {
    line.text.matches(|c: char| !c.is_whitespace()).collect()
}

pub fn words(line: &TextLine) -> Vec<&str> {
    line.words().collect()
}

fn recurs(lines: Rows, at: usize, labels: Labeller) -> bool {
    let around = [at.wrapping_sub(1), at + 1].into_iter().filter_map(|next| lines.get(next));
    let (own, others) = (labels(&lines[at]), FxHashSet::from_iter(around.flat_map(labels)));
    !own.is_empty() && 2 * own.iter().filter(|&label| others.contains(label)).count() >= own.len()
}

fn stretches<'a>(
    lines: Rows<'a>,
    belongs: impl Fn(usize) -> bool,
) -> impl Iterator<Item = Rows<'a>> {
    let mut at = 0;
    std::iter::from_fn(move || {
        let start = (at..lines.len()).find(|&at| belongs(at))?;
        at = (start..lines.len()).find(|&at| !belongs(at)).unwrap_or(lines.len());
        Some(&lines[start..at])
    })
}

fn joined<'a>(runs: impl Iterator<Item = Rows<'a>>) -> Vec<TextLine> {
    let mut rows = Vec::new();
    for run in runs {
        rows.push(TextLine { gap: usize::MAX, ..run[0].clone() });
        rows.extend_from_slice(&run[1..]);
    }
    rows
}

/// A row's worth of squares but for one word: to skip it would be to misread the board.
fn is_mistyped_row(line: &TextLine, width: usize) -> bool {
    let words = Vec::from_iter(line.words());
    let squares = words.iter().filter(|word| !Token::of_field(word).is_word()).count();
    let gives_size =
        words.windows(3).any(|three| matches!(three, [a, "x" | "X" | "×", b] if a == b));
    let is_caption = gives_size || line.text.contains([':', '=', '$']) || words[0] == "#";
    words.len() == squares + 1
        && squares >= 2
        && (width - 1..=width).contains(&squares)
        && !is_caption
}

/// Drops a word, or a line of dashes, from above or below the rows.
fn without_titles<'a>(mut run: Rows<'a>) -> Rows<'a> {
    let is_title = |line: &TextLine, rest: &[TextLine]| {
        let (word, middle) = (line.text.trim(), &rest[rest.len() / 2]);
        let mut letters = Vec::from_iter(word.chars().filter(|c| c.is_alphabetic()));
        letters.sort_unstable();
        letters.dedup();
        let is_lower =
            |line: &TextLine| line.text.contains(|c: char| c.is_lowercase() && !"xo".contains(c));
        let is_capitalised =
            word.starts_with(char::is_uppercase) && !word.chars().skip(1).any(char::is_uppercase);
        let stands_out = !rest.iter().any(is_lower) && is_lower(line)
            || !middle.text.contains(char::is_alphabetic)
            || line.width() != middle.width() && (is_capitalised || rest[0].gap > 0);
        let is_dashes =
            word.len() > 2 && word.chars().all(|c| c == '-') && line.width() != middle.width();
        !line.is_spaced() && letters.len() > 2 && (stands_out || word.eq_ignore_ascii_case("yes"))
            || is_dashes
    };
    // Titles are few, and each look at one reads the whole run.
    for _ in 0..8 {
        let is_joined =
            |at: usize| run[at].text.contains(char::is_alphabetic) && recurs(run, at, characters);
        run = match run {
            [line, rest @ ..] if !rest.is_empty() && is_title(line, rest) && !is_joined(0) => rest,
            [rest @ .., line]
                if !rest.is_empty() && is_title(line, rest) && !is_joined(run.len() - 1) =>
            {
                rest
            }
            _ => break,
        };
    }
    run
}

/// The ways in which the rows could be boards, other than all of them as one.
pub fn partitions<'a>(rows: Rows<'a>) -> Vec<Vec<Rows<'a>>> {
    let usual_gap = rows[1..].iter().map(|row| row.gap).min().unwrap_or(0);
    let parted = |gap: usize| Vec::from_iter(rows.chunk_by(|_, next| next.gap <= gap));
    let headed = |run: Rows<'a>| {
        (1..=MOST_HEADINGS).find_map(|count| cases(run, count, None)).unwrap_or_else(|| vec![run])
    };
    let mut found = Vec::new();
    for parts in [parted(usual_gap), parted(usize::MAX - 1)] {
        // A judge's lines may stand apart from their board, but not after the last.
        let last = parts.len() - 1;
        let parts = (0..)
            .zip(parts)
            .filter(|&(nth, part)| part.len() > 1 || nth == last || !is_heading(&part[0]));
        let boards = Vec::from_iter(parts.flat_map(|(_, part)| headed(part)));
        found.extend(
            (!boards.is_empty() && boards.iter().all(|board| board.len() > 1)).then_some(boards),
        );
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

/// Whether a square that needs a defect has about as many labels as tiles, and most are the earlier's.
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
