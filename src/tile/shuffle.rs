//! Varies a tiling by laying small windows of it again at random.

use super::grid::TileGrid;
use crate::board::{Cell, Triomino, Window};
use crate::error::Result;
use crate::host::Deadline;
use crate::random::Random;

/// A window is one `u64`, a bit for each square.
const SIDE: u32 = 8;
/// How far each pass shifts its windows, so that no seam between them survives.
const SHIFTS: [(u32, u32); 5] = [(0, 0), (4, 4), (2, 7), (7, 2), (5, 5)];
/// A window that takes more steps than this stays as it was.
const PATIENCE: u32 = 5_000;

pub fn shuffle(grid: &mut TileGrid, seed: u64, deadline: &Deadline) -> Result<()> {
    let mut retiler = Retiler::new(seed);
    let bounds = grid.bounds();
    for (up, back) in SHIFTS {
        for bottom in (SIDE - up..bounds.rows + SIDE).step_by(SIDE as usize) {
            deadline.check()?;
            for right in (SIDE - back..bounds.cols + SIDE).step_by(SIDE as usize) {
                let [rows, cols] = [bottom, right].map(|end| end.saturating_sub(SIDE)..end);
                retiler.relay(grid, Window::spanning(rows, cols).intersect(bounds));
            }
        }
    }
    Ok(())
}

struct Retiler {
    random: Random,
    /// For each square of a window, the tiles whose first square it is.
    starting_at: Vec<Vec<Triomino>>,
    laid: Vec<Triomino>,
    steps: u32,
}

impl Retiler {
    fn new(seed: u64) -> Self {
        let window = Window::new(Cell::new(0, 0), SIDE, SIDE);
        let starts =
            |cell| Triomino::starting_at(cell).filter(|tile| tile.lies_within(window)).collect();
        let starting_at = window.cells().map(starts).collect();
        Self { random: Random::new(seed), starting_at, laid: Vec::new(), steps: 0 }
    }

    fn relay(&mut self, grid: &mut TileGrid, window: Window) {
        let Cell { row, col } = window.corner;
        let old = Vec::from_iter(grid.tiles(window).filter(|tile| tile.lies_within(window)));
        let local = |tile: &Triomino| bits(tile.moved(-(row as i32), -(col as i32)));
        self.laid.clear();
        self.steps = 0;
        if self.cover(old.iter().map(local).sum()) {
            old.into_iter().for_each(|tile| grid.lift(tile));
            self.laid.iter().for_each(|tile| grid.lay(tile.moved(row as i32, col as i32)));
        }
    }

    fn cover(&mut self, free: u64) -> bool {
        if free == 0 {
            return true;
        }
        self.steps += 1;
        let first = free.trailing_zeros() as usize;
        self.random.shuffle(&mut self.starting_at[first]);
        for nth in 0..self.starting_at[first].len() {
            let tile = self.starting_at[first][nth];
            if free & bits(tile) == bits(tile)
                && self.steps < PATIENCE
                && self.cover(free ^ bits(tile))
            {
                self.laid.push(tile);
                return true;
            }
        }
        false
    }
}

fn bits(tile: Triomino) -> u64 {
    tile.cells().into_iter().map(|cell| 1 << (SIDE * cell.row + cell.col)).sum()
}
