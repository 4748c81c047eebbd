//! Cuts a board into small chunks, ranked so that each has a way on to a lower rank.
//!
//! Whatever a chunk cannot use up, it hands on by letting tiles overhang. Covering the chunks
//! from the highest rank down sweeps those leftovers along a spanning tree to its root, where
//! they add up to a multiple of 3. A sweep in reading order would strand them in any room whose
//! door it had already passed.

use crate::board::{Cell, Plane, Window, flood};
use crate::error::Result;
use crate::host::Deadline;
use crate::tile::grid::TileGrid;

/// The side of a block.
pub const SIDE: u32 = 6;
const UNRANKED: u32 = u32::MAX;

/// The connected squares of one block.
#[derive(Clone, Copy)]
pub struct Chunk {
    pub block: Window,
    pub rank: u32,
    /// The rank of the neighbour that leads to the root. A root has its own.
    pub parent: u32,
}

pub struct Chunks {
    /// By rank.
    pub all: Vec<Chunk>,
    /// `UNRANKED` where the board is blocked.
    pub ranks: Plane<u32>,
}

impl Chunks {
    pub fn new(grid: &TileGrid, deadline: &Deadline) -> Result<Self> {
        let mut chunks = Self { all: Vec::new(), ranks: Plane::new(grid.bounds(), UNRANKED) };
        let mut explored = 0;
        for root in grid.open_cells() {
            chunks.add(root, chunks.all.len() as u32, grid);
            while let Some(&Chunk { block, rank, .. }) = chunks.all.get(explored) {
                deadline.check_now_and_then(explored)?;
                for from in block.cells() {
                    for to in from.beside().filter(|&to| !block.contains(to)) {
                        if chunks.ranks[from] == rank && grid.spans(from, to) {
                            chunks.add(to, rank, grid);
                        }
                    }
                }
                explored += 1;
            }
        }
        Ok(chunks)
    }

    /// Makes the chunk that holds `start`, unless there is one.
    fn add(&mut self, start: Cell, parent: u32, grid: &TileGrid) {
        if self.ranks[start] != UNRANKED {
            return;
        }
        let corner = Cell::new(start.row / SIDE * SIDE, start.col / SIDE * SIDE);
        let block = Window::new(corner, SIDE, SIDE).intersect(grid.bounds());
        let rank = self.all.len() as u32;
        self.ranks[start] = rank;
        flood(start, |from, to| {
            let is_new = block.contains(to) && self.ranks[to] == UNRANKED && grid.spans(from, to);
            if is_new {
                self.ranks[to] = rank;
            }
            is_new
        });
        self.all.push(Chunk { block, rank, parent });
    }
}
