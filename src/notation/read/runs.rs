//! Finds the lines that hold boards, among titles, prompts and prose.

use rustc_hash::FxHashSet;

use super::EXAMPLE;
use super::lines::TextLine;
use super::token::Token;
use crate::error::{Error, Result};

pub type Rows<'a> = &'a [TextLine];

/// The gap before a row that follows text, which parts boards more surely than any blank lines.
pub const AFTER_TEXT: usize = usize::MAX;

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
        rows.push(TextLine { gap: AFTER_TEXT, ..run[0].clone() });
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
    /// Titles are few, and each look at one reads the whole run.
    const MOST_TITLES: usize = 8;
    for _ in 0..MOST_TITLES {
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
