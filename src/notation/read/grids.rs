//! Boards that are printed as a label on each square.

use super::cut::{self, CUTTERS, Table, WORD_CUTTERS};
use super::evidence::{self, Reading};
use super::lines::{self, TextLine};
use super::runs::{self, Rows};
use super::token::{Token, has_signs_for_labels};
use super::{meaning, partitions};
use crate::error::{Error, Result};

/// Numbers, letters and the usual symbols.
pub fn plain(lines: &[TextLine], is_eager: bool, free: Option<&str>) -> Result<Vec<Reading>> {
    let lines = lines::without_prefixes(lines, is_eager);
    boards(&runs::plain_rows(&lines)?, &lines, |run| {
        let tables = CUTTERS.iter().filter_map(|cut| cut(run));
        let is_wordless = |table: &Result<Table>| {
            !table.as_ref().is_ok_and(|table| table.values().any(Token::is_word))
        };
        evidence::best_until(
            tables.filter(is_wordless).map(|table| reading(table?, run, free)),
            Reading::is_flawless,
        )
    })
}

/// Words as labels. Among numbers, a lone word is a slip unless it is the only defect.
pub fn of_words(lines: &[TextLine], free: Option<&str>) -> Result<Vec<Reading>> {
    boards(&runs::recurring_rows(lines, runs::words), lines, |run| {
        let words = Vec::from_iter(run.iter().flat_map(TextLine::words).map(Token::of_field));
        let count = words.iter().filter(|token| token.is_word()).count();
        let tables =
            CUTTERS[..WORD_CUTTERS].iter().filter(|_| count > 0).filter_map(|cut| cut(run));
        let found = evidence::best_until(
            tables.map(|table| reading(table?, run, free)),
            Reading::is_flawless,
        )?;
        let has_one_defect = |board: &Reading| {
            board.attempt.board.defects().len() == 1 && (count == 1 || board.tiles() > count / 6)
        };
        let is_garbled = run.iter().any(|line| line.text.contains(char::REPLACEMENT_CHARACTER));
        if !is_garbled && (2 * count > words.len() || found.iter().all(has_one_defect)) {
            Ok(found)
        } else {
            Err(run[0].not_a_row())
        }
    })
}

/// Any characters as labels, such as brackets and commas, which are otherwise decoration.
pub fn of_any_characters(lines: &[TextLine], free: Option<&str>) -> Result<Vec<Reading>> {
    boards(&runs::recurring_rows(lines, runs::characters), lines, |run| {
        let table = cut::drawn(run, |line| &line.text)?;
        if has_signs_for_labels(table.values()) {
            reading(table, run, free)
        } else {
            Err(run[0].not_a_row())
        }
    })
}

fn reading(table: Table, run: Rows, free: Option<&str>) -> Result<Vec<Reading>> {
    Ok(vec![meaning::read(table, run[0].number, free)?])
}

/// Reads the rows as one board and as several, and keeps the best.
fn boards(
    rows: Rows,
    all: Rows,
    read: impl Fn(Rows) -> Result<Vec<Reading>>,
) -> Result<Vec<Reading>> {
    let Some(first) = rows.first() else { return Err(Error::input("it has no rows")) };
    let read_each = |runs: Vec<Rows>| {
        let mut boards = Vec::new();
        for run in runs.iter().filter(|run| !run.iter().all(TextLine::is_empty)) {
            boards.extend(read(run)?);
        }
        let count = |lines: Rows| lines.iter().filter(|line| !line.is_empty()).count();
        if let ([board], [run]) = (&mut boards[..], &runs[..])
            && count(run) < count(all)
        {
            let (first, last) = (run[0].number, run[run.len() - 1].number);
            board.notes.insert(
                0,
                format!("took lines {first} to {last} for the board, and skipped the rest"),
            );
        }
        if boards.is_empty() { Err(first.not_a_row()) } else { Ok(boards) }
    };
    let whole = read_each(vec![rows]);
    let is_plain = whole.as_ref().is_ok_and(|boards| boards.iter().all(Reading::is_flawless));
    // If the rows are flawless as one board, none is dropped as a heading. They are then split only
    // at blank lines or text, or into boards that are mostly tiled.
    let is_ruled_off = |run: &Rows| run[0].gap > 0 && !rows.iter().any(TextLine::is_empty);
    let is_tiled = |board: &Reading| 6 * board.tiles() as u64 > board.attempt.board.bounds().area();
    let parted = partitions::of(rows)
        .into_iter()
        .filter(|runs| runs.len() > 1 || !is_plain)
        .filter_map(|runs| {
            let is_clear = !is_plain || runs[1..].iter().all(is_ruled_off);
            let boards = read_each(runs).ok()?;
            (is_clear || boards.iter().all(is_tiled)).then_some(boards)
        });
    // Several come first, so that a tie never merges them.
    let (several, trimmed): (Vec<_>, Vec<_>) = parted.partition(|boards| boards.len() > 1);
    evidence::best(several.into_iter().map(Ok).chain([whole]).chain(trimmed.into_iter().map(Ok)))
}
