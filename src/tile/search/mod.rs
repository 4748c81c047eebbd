//! Tiles any shape by a sweep of small SAT problems, since one problem for a whole board is
//! hopeless beyond a few thousand squares.

mod chunks;
mod patch;
pub mod refute;

use chunks::{Chunk, Chunks};
use rustc_hash::FxHashMap;

use super::Reason;
use super::field::Field;
use crate::board::{Cell, Triomino, Window};
use crate::error::{Error, Result};
use crate::host::Deadline;
use crate::sat::{Answer, Effort};

/// For a window that is not yet the whole board. A larger window is often the easier one.
const LOCAL_EFFORT: Effort = Effort(10_000);
/// A larger SAT problem would take gigabytes, and never be solved.
const LARGEST_PATCH: usize = 1 << 16;

/// Covers the free squares of a field, or gives the reason why that cannot be done.
pub fn fill(field: &mut Field, deadline: &Deadline) -> Result<Result<(), Reason>> {
    if let Some(reason) = refute::at_a_glance(field, deadline)? {
        return Ok(Err(reason));
    }
    let chunks = Chunks::new(field, deadline)?;
    let mut sweep = Sweep {
        field,
        chunks: &chunks,
        deadline,
        known: FxHashMap::default(),
        necks_checked: false,
    };
    for &chunk in chunks.all.iter().rev() {
        deadline.check()?;
        if !sweep.cover(chunk)?
            && let Some(reason) = sweep.repair(chunk)?
        {
            return Ok(Err(reason));
        }
    }
    Ok(Ok(()))
}

struct Sweep<'a> {
    field: &'a mut Field,
    chunks: &'a Chunks,
    deadline: &'a Deadline,
    /// Answers by the squares that must and may be covered, as bits of the 8×8 squares around a
    /// block. Most blocks of a large board are one of a few patterns.
    known: FxHashMap<[u64; 2], Answer<Vec<Triomino>>>,
    necks_checked: bool,
}

impl Sweep<'_> {
    /// Covers a chunk and disturbs as little else as it can. Returns whether that worked.
    fn cover(&mut self, Chunk { block, rank, parent }: Chunk) -> Result<bool> {
        let on_board = |local: Cell| block.corner.step(local.row as i32 - 1, local.col as i32 - 1);
        let around = Window::new(Cell::new(0, 0), 8, 8);
        let bit =
            |local: Cell| u64::from(around.contains(local)) << ((8 * local.row + local.col) % 64);
        let [mut own, mut parents, mut later] = [0; 3];
        for local in around.cells().filter(|&local| self.field.is_free(on_board(local))) {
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
                let answer = patch::cover(&must, fits, LOCAL_EFFORT, self.deadline)?;
                self.known.insert([own, usable], answer);
            }
            if let Answer::Found(tiles) = &self.known[&[own, usable]] {
                for &tile in tiles {
                    self.field.lay(Triomino { corner: on_board(tile.corner), ..tile });
                }
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Lifts the tiles in ever larger windows around a chunk until it can be covered, or a
    /// window of the empty board proves that nothing can.
    fn repair(&mut self, chunk: Chunk) -> Result<Option<Reason>> {
        let bounds = self.field.bounds();
        let mut reach = 2;
        loop {
            let window = chunk.block.grown(reach, bounds);
            let effort = if window == bounds { Effort::ENDLESS } else { LOCAL_EFFORT };
            if self.relay(window, chunk.rank, effort)? {
                return Ok(None);
            }
            if !std::mem::replace(&mut self.necks_checked, true)
                && let Some(reason) = refute::neck(self.field, self.deadline)?
            {
                return Ok(Some(reason));
            }
            if let Some(reason) = refute::window(self.field, window, LOCAL_EFFORT, self.deadline)? {
                return Ok(Some(reason));
            }
            if window == bounds {
                return Ok(Some(Reason::Exhausted(bounds)));
            }
            reach *= 2;
        }
    }

    /// Lays a window again so that it covers every square of `rank` or more, or leaves it be.
    fn relay(&mut self, window: Window, rank: u32, effort: Effort) -> Result<bool> {
        let field = &mut *self.field;
        let reached = window.grown(1, field.bounds());
        let lifted = Vec::from_iter(field.tiles(reached).filter(|tile| tile.reaches_into(window)));
        lifted.iter().for_each(|&tile| field.lift(tile));

        let is_due = |&cell: &Cell| field.is_free(cell) && self.chunks.ranks[cell] >= rank;
        let must = Vec::from_iter(reached.cells().filter(is_due));
        if must.len() > LARGEST_PATCH {
            return Err(Error::gave_up(
                "the search gave up: the hard part of this board is too large",
            )
            .hint("a tiling may still exist; try a smaller board, or give some of its tiles"));
        }
        let fits = |tile| field.has_room_for(tile);
        let (tiles, worked) = match patch::cover(&must, fits, effort, self.deadline)? {
            Answer::Found(tiles) => (tiles, true),
            Answer::Refuted | Answer::Unknown => (lifted, false),
        };
        tiles.into_iter().for_each(|tile| field.lay(tile));
        Ok(worked)
    }
}
