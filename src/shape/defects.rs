//! Chooses the defects that a shape's area needs. They stand near the middle, so that the outline
//! stays whole.

use crate::board::{Board, Cell};
use crate::error::Result;
use crate::host::Job;
use crate::tile::Tiling;

/// The most choices that are tried. If this many fail, the fault is nearly always in the outline.
const MOST_TRIES: usize = 24;

/// The first choice of defects that leaves a tiling.
pub fn that_work(board: &Board, job: &Job) -> Result<Option<Vec<Cell>>> {
    for defects in choices(board) {
        let with_defects = board.clone().shaped(defects.clone(), board.outside().to_vec());
        if with_defects.free_squares() > 0 && Tiling::attempt(&with_defects, None, job)?.is_ok() {
            return Ok(Some(defects));
        }
    }
    Ok(None)
}

/// The defects that look best, whether or not they leave a tiling.
pub fn first_choice(board: &Board) -> Vec<Cell> {
    choices(board).into_iter().next().unwrap_or_default()
}

/// Lists of as many defects as the area needs, from the middle outwards.
fn choices(board: &Board) -> Vec<Vec<Cell>> {
    let is_free = |cell: &Cell| board.outside().binary_search(cell).is_err();
    let mut squares: Vec<_> = board.bounds().cells().filter(is_free).collect();
    squares.sort_by_key(|cell| {
        let down = (2 * cell.row + 1).abs_diff(board.rows());
        let across = (2 * cell.col + 1).abs_diff(board.cols());
        down * down + across * across
    });
    match squares.len() % 3 {
        0 => vec![Vec::new()],
        1 => squares.iter().take(MOST_TRIES).map(|&cell| vec![cell]).collect(),
        _ => pairs(&squares, board),
    }
}

/// Pairs of squares. Mirror images that do not touch come first, and then any others.
fn pairs(squares: &[Cell], board: &Board) -> Vec<Vec<Cell>> {
    let with_mirror_image = |&cell: &Cell| {
        let image = Cell::new(cell.row, board.cols() - 1 - cell.col);
        let is_free = board.outside().binary_search(&image).is_err();
        (is_free && image.col > cell.col + 1).then(|| vec![cell, image])
    };
    let symmetric = squares.iter().filter_map(with_mirror_image).take(MOST_TRIES / 2);
    let others = squares.windows(2).map(<[Cell]>::to_vec);
    symmetric.chain(others).take(MOST_TRIES).collect()
}
