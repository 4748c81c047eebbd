//! Tiles any shape by a sweep of small SAT problems, since one problem for a whole board is
//! hopeless beyond a few thousand squares.

mod chunks;
mod doors;
mod inquiry;
mod patch;
mod plan;
pub mod refute;

use chunks::{Chunk, Chunks};
use inquiry::Inquiry;
use patch::{LARGEST_PATCH, Patch};
use rustc_hash::FxHashMap;

use super::Reason;
use super::grid::TileGrid;
use crate::board::{Cell, Triomino, Window};
use crate::error::{Error, Result};
use crate::host::Deadline;
use crate::sat::{Answer, Effort};

/// For a window that is not yet the whole board. A larger window is often the easier one.
const LOCAL_EFFORT: Effort = Effort(10_000);
/// A repair that has to reach this far is in real trouble.
const FAR: u32 = 8;
/// How long the sweep may struggle when a tiling is known already, in conflicts times the squares that
/// each costs: under half a minute. Changing it would change which tiling some boards get.
const PATIENCE: u64 = 2_000_000_000;
/// What a conflict costs besides the squares of its window.
const CONFLICT_SQUARES: u64 = 1000;
/// The side of a block with the squares that its tiles can overhang. These fit the bits of a `u64`.
const AROUND: u32 = chunks::SIDE + 2;

/// Covers the free squares of a grid, or gives the reason why that cannot be done.
pub fn fill(grid: &mut TileGrid, deadline: &Deadline) -> Result<Result<(), Reason>> {
    if let Some(reason) = refute::at_a_glance(grid, deadline)? {
        return Ok(Err(reason));
    }
    let chunks = Chunks::new(grid, deadline)?;
    let mut sweep = Sweep {
        grid,
        chunks: &chunks,
        deadline,
        known: FxHashMap::default(),
        inquiry: Inquiry::default(),
        patience: PATIENCE,
    };
    for &chunk in chunks.all.iter().rev() {
        deadline.check()?;
        if sweep.cover(chunk)? {
            continue;
        }
        match sweep.repair(chunk)? {
            Repair::Done => {}
            Repair::Refuted(reason) => return Ok(Err(reason)),
            Repair::Whole(tiles) => {
                grid.lift_all();
                tiles.into_iter().for_each(|tile| grid.lay(tile));
                break;
            }
        }
    }
    Ok(Ok(()))
}

struct Sweep<'a> {
    grid: &'a mut TileGrid,
    chunks: &'a Chunks,
    deadline: &'a Deadline,
    /// Answers by the squares that must and may be covered, as bits of the 8×8 squares around a
    /// block. Most blocks of a large board are one of a few patterns.
    known: FxHashMap<[u64; 2], Answer<Vec<Triomino>>>,
    inquiry: Inquiry,
    patience: u64,
}

enum Repair {
    Done,
    /// A tiling of the whole board, in place of the sweep's.
    Whole(Vec<Triomino>),
    Refuted(Reason),
}

impl Sweep<'_> {
    /// Covers a chunk and disturbs as little else as it can. Returns whether that worked.
    fn cover(&mut self, Chunk { block, rank, parent }: Chunk) -> Result<bool> {
        let on_board = |local: Cell| block.corner.step(local.row as i32 - 1, local.col as i32 - 1);
        let around = Window::new(Cell::new(0, 0), AROUND, AROUND);
        let bit = |local: Cell| {
            u64::from(around.contains(local)) << ((AROUND * local.row + local.col) % u64::BITS)
        };
        let [mut own, mut parents, mut later] = [0; 3];
        for local in around.cells().filter(|&local| self.grid.is_free(on_board(local))) {
            match self.chunks.ranks[on_board(local)] {
                other if other == rank => own |= bit(local),
                other if other == parent => parents |= bit(local),
                _ => later |= bit(local),
            }
        }

        for usable in [own, own | parents, own | parents | later] {
            if !self.known.contains_key(&[own, usable]) {
                let must = Vec::from_iter(around.cells().filter(|&local| own & bit(local) != 0));
                let fits =
                    |tile: Triomino| tile.cells().into_iter().all(|cell| usable & bit(cell) != 0);
                let answer = Patch::new(&must, fits, LOCAL_EFFORT, self.deadline)?.solve()?;
                self.known.insert([own, usable], answer);
            }
            if let Answer::Found(tiles) = &self.known[&[own, usable]] {
                for &tile in tiles {
                    self.grid.lay(Triomino { corner: on_board(tile.corner), ..tile });
                }
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Lifts the tiles in ever larger windows around a chunk until it can be covered, or the empty
    /// board shows that nothing can.
    fn repair(&mut self, chunk: Chunk) -> Result<Repair> {
        let (bounds, mut reach) = (self.grid.bounds(), 2);
        loop {
            let window = chunk.block.grown(reach, bounds);
            let cost = window.area() + CONFLICT_SQUARES;
            let is_patient = window == bounds && self.inquiry.tiling.is_some();
            let effort = if is_patient { Effort(self.patience / cost) } else { LOCAL_EFFORT };
            let relaid = self.relay(window, chunk.rank, effort)?;
            if relaid == Answer::Found(()) {
                return Ok(Repair::Done);
            }
            if let Some(reason) =
                self.inquiry.go_on(self.grid, window, reach >= FAR, self.deadline)?
            {
                return Ok(Repair::Refuted(reason));
            }
            if relaid == Answer::Unknown {
                self.patience =
                    if is_patient { 0 } else { self.patience.saturating_sub(effort.0 * cost) };
            }
            if let Some(tiles) = self.inquiry.tiling.take_if(|_| self.patience == 0) {
                return Ok(Repair::Whole(tiles));
            }
            if window == bounds && (relaid == Answer::Refuted || self.inquiry.tiling.is_none()) {
                // Only the deadline ends an endless search without an answer, and that is an error.
                let is_covered = relaid == Answer::Unknown
                    && self.relay(window, chunk.rank, Effort::UNLIMITED)? == Answer::Found(());
                return Ok(if is_covered {
                    Repair::Done
                } else {
                    Repair::Refuted(Reason::Exhausted(bounds))
                });
            }
            reach = reach.saturating_mul(2);
        }
    }

    /// Lays a window again so that it covers every square of `rank` or more, or leaves it be.
    fn relay(&mut self, window: Window, rank: u32, effort: Effort) -> Result<Answer<()>> {
        let grid = &mut *self.grid;
        let reached = window.grown(1, grid.bounds());
        let lifted = Vec::from_iter(grid.tiles(reached).filter(|tile| tile.reaches_into(window)));
        lifted.iter().for_each(|&tile| grid.lift(tile));

        let is_due = |&cell: &Cell| grid.is_free(cell) && self.chunks.ranks[cell] >= rank;
        let must = Vec::from_iter(reached.cells().filter(is_due));
        if must.len() > LARGEST_PATCH {
            if self.inquiry.tiling.is_some() {
                // The inquiry's tiling will replace the grid, so the lifted tiles need not go back.
                self.patience = 0;
                return Ok(Answer::Unknown);
            }
            return Err(Error::gave_up(
                "the search gave up: the hard part of this board is too large",
            )
            .hint("a tiling may still exist; try a smaller board, or give some of its tiles"));
        }
        let fits = |tile| grid.fits(tile);
        let (tiles, worked) = match Patch::new(&must, fits, effort, self.deadline)?.solve()? {
            Answer::Found(tiles) => (tiles, Answer::Found(())),
            Answer::Refuted => (lifted, Answer::Refuted),
            Answer::Unknown => (lifted, Answer::Unknown),
        };
        tiles.into_iter().for_each(|tile| grid.lay(tile));
        Ok(worked)
    }
}
