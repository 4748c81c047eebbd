//! Boards that are printed as a label on each square.

use super::agreement::{Failure, Outcome, agreed};
use super::blocks::RowBlock;
use super::cut::Cut;
use super::lines::TextLine;
use super::table::Table;
use super::{ReadRequest, Reading, blocks, meaning, table};
use crate::error::{Error, Result};

/// Every board that one way of cutting finds in some lines.
pub fn read<'a>(lines: &'a [TextLine], cut: Cut, request: ReadRequest<'a>) -> Outcome {
    let blocks = blocks::find(cut.rows(lines), cut, request);
    let is_wide = |block: &&RowBlock| block.rows.iter().any(|row| row.filled() > 1);
    let rows = blocks.iter().filter(is_wide).map(|block| block.rows.len()).sum();
    let failure = |error| Failure { error, rows };

    let mut boards = Vec::new();
    let mut stages = Stages::default();
    let mut unread_prose = None;
    for block in blocks {
        // Lines such as `Tile at: 3 4` pass for rows with a prefix, and are prose if they form no tiles.
        let could_be_prose = !block.rows[0].prefix.is_empty();
        let tables = table::of(&block, cut, request);
        drop(block);
        let read =
            tables.and_then(|mut tables| Ok((one_board(&tables, request)?, tables.swap_remove(0))));
        match read {
            Ok((board, table)) => {
                stages.add(table);
                boards.push((could_be_prose, board));
            }
            Err(error) if could_be_prose => unread_prose = unread_prose.or(Some(error)),
            Err(error) => return Err(failure(error)),
        }
    }
    if boards.iter().any(|(could_be_prose, _)| !could_be_prose) {
        boards.retain(|(could_be_prose, board)| !could_be_prose || board.sound > 0);
    } else if let Some(error) = unread_prose {
        return Err(failure(error));
    }
    let mut boards: Vec<_> = boards.into_iter().map(|(_, board)| board).collect();
    match &mut boards[..] {
        [_, .., last] if stages.are_one_tiling() => {
            let error =
                Error::input("it holds several boards, which look like the stages of one tiling");
            return Err(failure(
                error.hint(format!("keep only the last, from line {}", last.lines.start())),
            ));
        }
        [only] if lines.iter().any(|line| !only.lines.contains(&line.number)) => {
            let (first, last) = (only.lines.start(), only.lines.end());
            only.notes.insert(
                0,
                format!("took lines {first} to {last} for the board, and skipped the rest"),
            );
        }
        _ => {}
    }
    Ok(boards)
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
    match first_error.filter(|_| readings.is_empty()) {
        Some(error) => Err(error),
        None => super::only(agreed(readings, request)?),
    }
}

/// Watches whether each board is the one before it with some more squares filled in. A program that
/// prints its board as it fills it has made no mistake by that.
#[derive(Default)]
struct Stages<'a> {
    latest: Option<Table<'a>>,
    /// Whether a board came after one of which it is a later stage.
    has_grown: bool,
}

impl<'a> Stages<'a> {
    fn add(&mut self, table: Table<'a>) {
        if let Some(earlier) =
            self.latest.as_ref().filter(|earlier| earlier.bounds() == table.bounds())
        {
            let pairs = earlier.values().zip(table.values());
            let replaced: Vec<_> =
                pairs.filter(|(was, is)| was != is).map(|(was, _)| was).collect();
            self.has_grown |= replaced.len() >= 3
                && !replaced[0].is_label()
                && replaced.iter().all(|&was| was == replaced[0]);
        }
        self.latest = Some(table);
    }

    fn are_one_tiling(&self) -> bool {
        self.has_grown
    }
}
