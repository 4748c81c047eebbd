//! A board that the script cannot tile, with the answer for each place of its defect.

use serde_json::{Map, Value, json};

use super::Game;
use crate::board::{Board, Cell, Triomino};
use crate::colour::{Colouring, Colours};
use crate::error::{ErrorKind, Result};
use crate::host::Job;
use crate::language::say;
use crate::layout::Design;
use crate::tile::{TileGrid, Tiling};

/// The squares of the largest board whose defect moves, since the page holds a tiling for each.
const LARGEST_ROAMED: u64 = 12 * 12;

pub fn pair(cell: Cell) -> [u32; 2] {
    [cell.row, cell.col]
}

pub fn describe(game: &Game, design: &Design, job: &Job) -> Result<Value> {
    let board = game.tiling.board();
    let rest = game.subject.map_or_else(|| board.clone(), |subject| board.without(subject));
    // A tiling that was given whole is the answer, and there would be nothing to do around it.
    let is_whole = board.free_squares() == 0;
    let given = if is_whole { &[] } else { board.given() };

    let (mut answers, mut reasons) = (Map::new(), Vec::new());
    let key =
        |cell: Option<Cell>| cell.map_or("null".into(), |at| format!("{},{}", at.row, at.col));
    let colouring = design.style.look.colouring();
    if !game.is_task {
        let colours = Colours::new(&game.tiling, colouring, job)?;
        answers.insert(key(game.subject), packed_tiles(&game.tiling, &colours, given.len()).into());
    }
    for cell in other_places(game, &rest)? {
        let moved = rest.clone().with_defect(cell)?;
        let answer = match Tiling::attempt(&moved, game.shuffle, job)? {
            Ok(tiling) => {
                packed_tiles(&tiling, &colours_or_four(&tiling, colouring, job)?, given.len())
                    .into()
            }
            Err(reason) => {
                let reason = reason.describe(&moved, &design.language);
                index_in(&mut reasons, say!(design.language, "no-tiling", reason = reason)).into()
            }
        };
        answers.insert(key(Some(cell)), answer);
    }
    let pairs = |cells: &[Cell]| Vec::from_iter(cells.iter().copied().map(pair));
    Ok(json!({
        "rows": board.rows(),
        "cols": board.cols(),
        "defects": pairs(rest.defects()),
        "outside": pairs(board.outside()),
        "given": String::from_iter(given.iter().map(|&(_, tile)| packed(tile, 0))),
        "answers": answers,
        "reasons": reasons,
        "flags": game.flags,
        "namesDefect": game.leaves_subject_out,
    }))
}

/// Where the defect can move to. `rest` is the board without it.
fn other_places(game: &Game, rest: &Board) -> Result<Vec<Cell>> {
    if game.is_task || game.subject.is_none() || rest.bounds().area() > LARGEST_ROAMED {
        return Ok(Vec::new());
    }
    Ok(TileGrid::new(rest)?.open_cells().filter(|&cell| Some(cell) != game.subject).collect())
}

/// Three colours may do for the board that was asked for, and not for another.
fn colours_or_four(tiling: &Tiling, colouring: Colouring, job: &Job) -> Result<Colours> {
    Colours::new(tiling, colouring, job).or_else(|error| match error.kind() {
        ErrorKind::Impossible => Colours::new(tiling, Colouring::Four, job),
        _ => Err(error),
    })
}

/// The tiles after the given ones.
fn packed_tiles(tiling: &Tiling, colours: &Colours, given: usize) -> String {
    tiling.placements().skip(given).map(|tile| packed(tile.triomino, colours.of(&tile))).collect()
}

/// Three hex digits: the row, the column, and four times the orientation plus the colour.
fn packed(Triomino { corner, orientation }: Triomino, colour: u8) -> String {
    format!("{:x}{:x}{:x}", corner.row, corner.col, 4 * orientation as u8 + colour)
}

/// Many places share one reason.
fn index_in(reasons: &mut Vec<String>, reason: String) -> usize {
    reasons.iter().position(|known| *known == reason).unwrap_or_else(|| {
        reasons.push(reason);
        reasons.len() - 1
    })
}
