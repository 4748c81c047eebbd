//! Varies a tiling by laying small windows of it again at random.
//!
//! The board is ruled into windows of 8×8. In each, the tiles that lie wholly inside are replaced by
//! a random tiling of the same squares, which is found by backtracking. Several passes with shifted
//! windows mix the tiles across the seams. The result is varied, but is no uniform sample.

use super::grid::TileGrid;
use crate::board::{Cell, Triomino, Window};
use crate::error::Result;
use crate::host::Deadline;
use crate::random::Random;

/// The side of a window. A set of its squares is one `u64`, with a bit for each.
const SIDE: u32 = 8;
/// How many squares up and to the left each pass shifts its windows.
const SHIFTS: [(u32, u32); 5] = [(0, 0), (4, 4), (2, 7), (7, 2), (5, 5)];
/// A window whose backtracking takes this many steps stays as it was.
const MOST_STEPS: u32 = 5_000;

/// Replaces the tiles on a grid by others on the same squares, which follow from a seed.
pub fn shuffle(grid: &mut TileGrid, seed: u64, deadline: &Deadline) -> Result<()> {
    let mut retiler = Retiler::new(seed);
    let bounds = grid.bounds();
    for (up, left) in SHIFTS {
        for bottom in (SIDE - up..bounds.rows + SIDE).step_by(SIDE as usize) {
            deadline.check()?;
            for right in (SIDE - left..bounds.cols + SIDE).step_by(SIDE as usize) {
                let rows = bottom.saturating_sub(SIDE)..bottom;
                let cols = right.saturating_sub(SIDE)..right;
                retiler.retile(grid, Window::spanning(rows, cols).intersect(bounds));
            }
        }
    }
    Ok(())
}

/// A randomised backtracking search, for one window after another. It counts squares from the
/// window's top-left corner.
struct Retiler {
    random: Random,
    /// For each square of a window, the tiles whose first square it is.
    starting_at: Vec<Vec<Triomino>>,
    /// The tiles that the search has found for the current window.
    found: Vec<Triomino>,
    /// The steps that the search has taken in the current window.
    steps: u32,
}

impl Retiler {
    fn new(seed: u64) -> Self {
        let window = Window::new(Cell::new(0, 0), SIDE, SIDE);
        let tiles_from =
            |cell| Triomino::starting_at(cell).filter(|tile| tile.lies_within(window)).collect();
        let starting_at = window.cells().map(tiles_from).collect();
        Self { random: Random::new(seed), starting_at, found: Vec::new(), steps: 0 }
    }

    /// Replaces the tiles that lie wholly within a window, unless the search takes too long.
    fn retile(&mut self, grid: &mut TileGrid, window: Window) {
        let down = window.corner.row as i32;
        let right = window.corner.col as i32;
        let old: Vec<_> = grid.tiles(window).filter(|tile| tile.lies_within(window)).collect();
        let squares = old.iter().map(|tile| bits(tile.moved(-down, -right))).sum();
        self.found.clear();
        self.steps = 0;
        if self.cover(squares) {
            for tile in old {
                grid.lift(tile);
            }
            grid.lay_all(self.found.iter().map(|tile| tile.moved(down, right)));
        }
    }

    /// Covers a set of squares, trying the tiles for the first of them in random order. On success
    /// it adds the tiles to `found` and returns true.
    fn cover(&mut self, free: u64) -> bool {
        if free == 0 {
            return true;
        }
        self.steps += 1;
        let first = free.trailing_zeros() as usize;
        self.random.shuffle(&mut self.starting_at[first]);
        for nth in 0..self.starting_at[first].len() {
            let tile = self.starting_at[first][nth];
            let fits = free & bits(tile) == bits(tile);
            if fits && self.steps < MOST_STEPS && self.cover(free ^ bits(tile)) {
                self.found.push(tile);
                return true;
            }
        }
        false
    }
}

/// The set of squares that a tile covers.
fn bits(tile: Triomino) -> u64 {
    tile.cells().into_iter().map(|cell| 1 << (SIDE * cell.row + cell.col)).sum()
}
