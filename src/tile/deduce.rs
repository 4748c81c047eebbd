//! Finds short proofs by cases that a small window cannot be covered, for a figure to show.
//!
//! They use the two steps that a person would. A square that only one tile can cover *forces* that
//! tile, and a square that no tile can cover is *stranded*, which is a contradiction.

use super::TileGrid;
use crate::board::{Cell, Triomino, Window};

/// Nobody would follow a proof with more cases than this.
const MOST_CASES: usize = 8;
/// The most squares in which forced moves are followed.
const LARGEST_WINDOW: u64 = 16 * 16;

/// One case of a proof: a tile that leads to a contradiction.
pub struct Case {
    /// The tile that is tried, and then those that it forces.
    pub tiles: Vec<Triomino>,
    /// The square that no tile can then cover.
    pub stranded: Cell,
}

/// The tiles that could be laid on a square now.
pub fn candidates(grid: &TileGrid, cell: Cell) -> impl Iterator<Item = Triomino> {
    Triomino::over(cell).filter(|&tile| grid.fits(tile))
}

/// Tries a tile, and follows the moves that it forces within a window. Returns `None` if they lead to
/// no contradiction. The grid is left as it was.
pub fn dead_end(grid: &mut TileGrid, tile: Triomino, within: Window) -> Option<Case> {
    grid.lay(tile);
    let mut tiles = vec![tile];
    let stranded = loop {
        if let Some(cell) = stranded_squares(grid, within).next() {
            break Some(cell);
        }
        let Some(forced) = forced_tile(grid, within) else { break None };
        grid.lay(forced);
        tiles.push(forced);
    };
    for &tile in &tiles {
        grid.lift(tile);
    }
    Some(Case { tiles, stranded: stranded? })
}

/// The free squares of a window that no tile can cover.
pub fn stranded_squares(grid: &TileGrid, within: Window) -> impl Iterator<Item = Cell> {
    within.cells().filter(|&cell| grid.is_free(cell) && candidates(grid, cell).next().is_none())
}

/// The tile for the first free square of a window that only one tile can cover.
fn forced_tile(grid: &TileGrid, within: Window) -> Option<Triomino> {
    let has_one_candidate =
        |&cell: &Cell| grid.is_free(cell) && candidates(grid, cell).count() == 1;
    candidates(grid, within.cells().find(has_one_candidate)?).next()
}

/// Finds a square of a window on which every tile leads to a dead end, and returns it with those
/// cases. Of several such squares it takes the first with the fewest cases.
pub fn cases(grid: &mut TileGrid, near: Window) -> Option<(Cell, Vec<Case>)> {
    let within = near.grown(2, grid.bounds());
    if within.area() > LARGEST_WINDOW {
        return None;
    }
    let mut proofs = Vec::new();
    for cell in near.cells() {
        let tiles: Vec<_> = candidates(grid, cell).collect();
        if !(2..=MOST_CASES).contains(&tiles.len()) {
            continue;
        }
        let cases: Option<Vec<_>> =
            tiles.into_iter().map(|tile| dead_end(grid, tile, within)).collect();
        if let Some(cases) = cases {
            proofs.push((cell, cases));
        }
    }
    proofs.into_iter().min_by_key(|(_, cases)| cases.len())
}
