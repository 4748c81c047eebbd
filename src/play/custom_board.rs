//! A *custom* board is one that the recursion does not cover, so the script cannot tile it.
//!
//! The page holds such a board with an answer for each square that its defect can move to: a
//! tiling, or the reason why there is none. `CustomBoard` in `script/config.js` has the fields.

use serde_json::{Map, Value, json};

use super::Game;
use crate::board::{Board, Cell, Triomino};
use crate::colour::{Colouring, Colours};
use crate::error::{ErrorKind, Result};
use crate::host::Job;
use crate::language::say;
use crate::layout::Design;
use crate::tile::{TileGrid, Tiling};

/// The area of the largest board whose defect can move. The page holds a tiling for each square, so
/// its size grows with the square of this.
const MAX_MOVABLE_AREA: u64 = 12 * 12;

/// A square as the script has it.
pub fn row_and_col(cell: Cell) -> [u32; 2] {
    [cell.row, cell.col]
}

/// The board and its answers, as data for the script.
pub fn describe(game: &Game, design: &Design, job: &Job) -> Result<Value> {
    let board = game.tiling.board();
    let without_subject = match game.subject {
        Some(subject) => board.without(subject),
        None => board.clone(),
    };
    // A tiling that was given whole counts as the answer. Fixed, it would leave nothing to do.
    let is_given_whole = board.free_squares() == 0;
    let given = if is_given_whole { &[] } else { board.given() };
    let colouring = design.style.look.colouring();

    let mut answers = Map::new();
    let mut reasons = Vec::new();
    if !game.is_task {
        let colours = Colours::new(&game.tiling, colouring, job)?;
        let tiles = pack_tiles(&game.tiling, &colours, given.len());
        answers.insert(answer_key(game.subject), tiles.into());
    }
    for cell in other_defect_positions(game, &without_subject)? {
        let moved = without_subject.clone().with_defect(cell)?;
        let answer: Value = match Tiling::attempt(&moved, game.shuffle, job)? {
            Ok(tiling) => {
                let colours = colours_or_four(&tiling, colouring, job)?;
                pack_tiles(&tiling, &colours, given.len()).into()
            }
            Err(reason) => {
                let reason = reason.describe(&moved, &design.language);
                intern(&mut reasons, say!(design.language, "no-tiling", reason = reason)).into()
            }
        };
        answers.insert(answer_key(Some(cell)), answer);
    }

    let squares = |cells: &[Cell]| cells.iter().copied().map(row_and_col).collect::<Vec<_>>();
    Ok(json!({
        "rows": board.rows(),
        "cols": board.cols(),
        "defects": squares(without_subject.defects()),
        "outside": squares(board.outside()),
        "given": given.iter().map(|&(_, tile)| pack_tile(tile, 0)).collect::<String>(),
        "answers": answers,
        "reasons": reasons,
        "flags": game.flags,
        "needsDefectFlag": game.leaves_subject_out,
    }))
}

/// The key of a defect's answer, which is what JavaScript's `String` makes of the defect.
fn answer_key(defect: Option<Cell>) -> String {
    match defect {
        Some(Cell { row, col }) => format!("{row},{col}"),
        None => "null".into(),
    }
}

/// The squares that the subject can move to.
fn other_defect_positions(game: &Game, without_subject: &Board) -> Result<Vec<Cell>> {
    let is_too_large = without_subject.bounds().area() > MAX_MOVABLE_AREA;
    if game.is_task || game.subject.is_none() || is_too_large {
        return Ok(Vec::new());
    }
    let grid = TileGrid::new(without_subject)?;
    Ok(grid.open_cells().filter(|&cell| Some(cell) != game.subject).collect())
}

/// Colours a tiling, with four colours if need be. Three may be enough for the defect that was asked
/// for, and too few for another.
fn colours_or_four(tiling: &Tiling, colouring: Colouring, job: &Job) -> Result<Colours> {
    match Colours::new(tiling, colouring, job) {
        Err(error) if error.kind() == ErrorKind::Impossible => {
            Colours::new(tiling, Colouring::Four, job)
        }
        result => result,
    }
}

/// Packs the tiles of a tiling, but for the first `given`, which the page holds once for all.
fn pack_tiles(tiling: &Tiling, colours: &Colours, given: usize) -> String {
    let tiles = tiling.placements().skip(given);
    tiles.map(|tile| pack_tile(tile.triomino, colours.of(&tile))).collect()
}

/// A tile as three hexadecimal digits: the row, the column, and 4 × the orientation + the colour.
fn pack_tile(Triomino { corner, orientation }: Triomino, colour: u8) -> String {
    format!("{:x}{:x}{:x}", corner.row, corner.col, 4 * orientation as u8 + colour)
}

/// The index of a reason in a list, to which it is added if it is new. Many squares share a reason.
fn intern(reasons: &mut Vec<String>, reason: String) -> usize {
    if let Some(index) = reasons.iter().position(|known| *known == reason) {
        return index;
    }
    reasons.push(reason);
    reasons.len() - 1
}
