//! Boards that are printed as a token on each square.

use super::agreement::{Failure, Outcome, agreed};
use super::blocks::RowBlock;
use super::cut::Cut;
use super::lines::{TextLine, not_a_square};
use super::table::Table;
use super::token::Token;
use super::{ReadRequest, Reading, blocks, check_size, meaning, table};
use crate::error::{Error, Result};
use crate::message::catalogued;

/// Every board that one way of cutting finds in some lines.
pub fn read<'a>(lines: &'a [TextLine], cut: Cut, request: ReadRequest<'a>) -> Outcome {
    let blocks = blocks::find(cut.rows(lines), cut, request);
    let is_wide = |block: &&RowBlock| block.rows.iter().any(|row| row.filled() > 1);
    let rows = blocks.iter().filter(is_wide).map(|block| block.rows.len()).sum();
    let failure = |error| Failure { error, rows };

    let mut boards = read_blocks(blocks, cut, request).map_err(failure)?;
    if cut == Cut::Fields && !boards.is_empty() {
        refuse_skipped_tile(lines, &boards).map_err(failure)?;
    }
    if let [only] = &mut boards[..]
        && lines.iter().any(|line| !only.lines.contains(&line.number))
    {
        let (first, last) = only.lines.clone().into_inner();
        let note = catalogued!("took-lines", first, last);
        only.notes.insert(0, note);
    }
    Ok(boards)
}

/// What one block of rows turned out to be.
struct Found {
    reading: Result<Reading>,
    /// Whether the rows have a prefix. Lines such as `Tile at: 3 4` pass for such rows, and are prose if
    /// they form no tiles.
    could_be_prose: bool,
    /// The number of rows, and of squares in the first.
    size: (usize, usize),
}

impl Found {
    fn is_empty_board(&self) -> bool {
        self.reading.as_ref().is_ok_and(|reading| reading.attempt.pieces.is_empty())
    }
}

fn read_blocks<'a>(
    blocks: Vec<RowBlock<'a>>,
    cut: Cut,
    request: ReadRequest<'a>,
) -> Result<Vec<Reading>> {
    let mut found: Vec<Found> = Vec::new();
    let mut latest: Option<Table> = None;
    let mut has_stages = false;
    let mut squares = 0;
    for block in blocks {
        let could_be_prose = !block.rows[0].prefix.is_empty();
        let size = (block.rows.len(), block.rows[0].tokens.len());
        let tables = table::of(&block, cut, request);
        drop(block);
        let reading = tables.and_then(|mut tables| {
            let mut reading = one_board(&tables, request)?;
            let table = tables.swap_remove(0);
            if latest.as_ref().is_some_and(|earlier| is_stage_of(earlier, &table)) {
                // Many programs show the empty board before they tile it.
                if found.pop_if(|earlier| earlier.is_empty_board()).is_some() {
                    reading.notes.push(catalogued!("skipped-empty-board"));
                } else {
                    has_stages = true;
                }
            }
            latest = Some(table);
            Ok(reading)
        });
        let reading = if could_be_prose { reading } else { Ok(reading?) };
        // A few bytes can describe a large ragged board, so the limit holds for all of them together.
        squares += reading.as_ref().map_or(0, |reading| reading.bounds().area() as usize);
        check_size(squares, 1)?;
        found.push(Found { reading, could_be_prose, size });
    }
    let boards = without_prose(found)?;
    if has_stages && let [_, .., last] = &boards[..] {
        return Err(Error::input(catalogued!("stages"))
            .hint(catalogued!("keep-last", line = last.lines.start())));
    }
    Ok(boards)
}

/// Beside a board with no prefix, a block that has a prefix and no tiles is prose, unless it has the
/// size of that board.
fn without_prose(found: Vec<Found>) -> Result<Vec<Reading>> {
    let plain = found.iter().filter(|block| !block.could_be_prose);
    let mut plain_sizes: Vec<_> = plain.map(|block| block.size).collect();
    plain_sizes.sort_unstable();
    let is_prose = |block: &Found| {
        let has_tiles = block.reading.as_ref().is_ok_and(|reading| reading.sound > 0);
        let is_like_a_board = block.size.1 > 2 && plain_sizes.binary_search(&block.size).is_ok();
        block.could_be_prose && !plain_sizes.is_empty() && !has_tiles && !is_like_a_board
    };
    found.into_iter().filter(|block| !is_prose(block)).map(|block| block.reading).collect()
}

/// Refuses to skip lines in which one word stands in the shape of an L. That word is a tile's label or
/// a mark, so those lines are rows, and not prose.
fn refuse_skipped_tile(lines: &[TextLine], boards: &[Reading]) -> Result<()> {
    let is_skipped = |line: &TextLine| {
        let next = boards.partition_point(|board| *board.lines.end() < line.number);
        boards.get(next).is_none_or(|board| !board.lines.contains(&line.number))
    };
    for pair in lines.windows(2).filter(|pair| pair.iter().all(is_skipped)) {
        let upper = Cut::Fields.tokens(&pair[0].text);
        let lower = Cut::Fields.tokens(&pair[1].text);
        for (top, bottom) in upper.windows(2).zip(lower.windows(2)) {
            let square = [top[0], top[1], bottom[0], bottom[1]];
            for &token in top {
                if let Token::Word(word) = token
                    && word.contains(char::is_alphanumeric)
                    && square.iter().filter(|&&other| other == token).count() >= 3
                {
                    return Err(not_a_square(pair[0].number, word));
                }
            }
        }
    }
    Ok(())
}

/// The reading on which the plausible tables of one block agree.
fn one_board<'a>(tables: &[Table<'a>], request: ReadRequest<'a>) -> Result<Reading> {
    let mut readings = Vec::new();
    let mut first_error = None;
    for table in tables {
        match meaning::read(table, request) {
            Ok(reading) => readings.push(vec![reading]),
            Err(error) => first_error = first_error.or(Some(error)),
        }
    }
    match first_error {
        Some(error) if readings.is_empty() => Err(error),
        _ => super::only(agreed(readings, request)?),
    }
}

/// Whether a table is an earlier one with some more squares filled in. A program that prints its board
/// as it fills it has made no mistake by that. Its mark for the defect may change on the way.
fn is_stage_of(earlier: &Table, later: &Table) -> bool {
    if earlier.bounds() != later.bounds() {
        return false;
    }
    let changes = earlier.values().zip(later.values()).filter(|(was, is)| was != is);
    let replaced: Vec<_> =
        changes.filter(|(was, is)| was.is_label() || is.is_label()).map(|(was, _)| was).collect();
    replaced.len() >= 3 && !replaced[0].is_label() && replaced.iter().all(|&was| was == replaced[0])
}
