//! Reasoning as a person does it: a square with one possible tile, and a square with none.

use super::TileGrid;
use crate::board::{Cell, Triomino, Window};

/// More cases than this make no argument that anyone would follow.
const MOST_CASES: usize = 8;
const LARGEST_WINDOW: u64 = 16 * 16;

/// A tile, those that it forces, and the square that is then left with no tile.
pub struct Case {
    pub tiles: Vec<Triomino>,
    pub stranded: Cell,
}

/// The tiles that could cover a square now.
pub fn options(grid: &TileGrid, cell: Cell) -> impl Iterator<Item = Triomino> {
    Triomino::over(cell).filter(|&tile| grid.fits(tile))
}

/// Tries a tile, and follows forced moves within a window. The grid ends as it began.
/// `None` if they lead to no contradiction.
pub fn dead_end(grid: &mut TileGrid, tile: Triomino, within: Window) -> Option<Case> {
    let (mut tiles, mut next) = (Vec::new(), Some(tile));
    let mut stranded = None;
    while let Some(tile) = next.filter(|_| stranded.is_none()) {
        grid.lay(tile);
        tiles.push(tile);
        let free = || within.cells().filter(|&cell| grid.is_free(cell));
        stranded = free().find(|&cell| options(grid, cell).next().is_none());
        next = free()
            .find(|&cell| options(grid, cell).nth(1).is_none())
            .and_then(|cell| options(grid, cell).next());
    }
    tiles.iter().for_each(|&tile| grid.lift(tile));
    stranded.map(|stranded| Case { tiles, stranded })
}

/// A square on which every tile leads to a dead end: the one with the fewest such cases.
pub fn cases(grid: &mut TileGrid, near: Window) -> Option<(Cell, Vec<Case>)> {
    let within =
        Some(near.grown(2, grid.bounds())).filter(|window| window.area() <= LARGEST_WINDOW)?;
    let squares = Vec::from_iter(near.cells().filter(|&cell| grid.is_free(cell)));
    let arguments = squares.into_iter().filter_map(|cell| {
        let tiles = Vec::from_iter(options(grid, cell));
        let cases = tiles
            .into_iter()
            .map(|tile| dead_end(grid, tile, within))
            .collect::<Option<Vec<_>>>()?;
        (2..=MOST_CASES).contains(&cases.len()).then_some((cell, cases))
    });
    arguments.min_by_key(|(_, cases)| cases.len())
}
