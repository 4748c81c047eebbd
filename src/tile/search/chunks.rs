//! Cuts a board into small chunks, and chooses the order in which the sweep covers them.
//!
//! The board is ruled into *blocks* of 6×6 squares, and each connected part of a block is a *chunk*.
//! A breadth-first search joins the chunks into a spanning tree, and a chunk's *rank* is its place in
//! that search. So every chunk but a root has a neighbour of lower rank, which is its *parent*.
//!
//! A chunk whose area is not a multiple of 3 passes the remainder on, by letting tiles overhang.
//! Covering the chunks from the highest rank down carries all remainders along the tree to its root,
//! where they add up to a multiple of 3. A sweep in reading order would strand them in any dead end
//! whose only exit it had already covered.

use crate::board::{Cell, Plane, Window, flood};
use crate::error::Result;
use crate::host::Deadline;
use crate::tile::grid::TileGrid;

/// The side of a block, in squares.
pub const BLOCK_SIDE: u32 = 6;
const UNRANKED: u32 = u32::MAX;

/// A connected part of one block. Its squares are those that have its rank in [`Chunks::ranks`].
#[derive(Clone, Copy)]
pub struct Chunk {
    pub block: Window,
    pub rank: u32,
    /// The rank of the neighbour that leads to the root. A root has its own rank here.
    pub parent: u32,
}

/// All the chunks of a board.
pub struct Chunks {
    /// The chunks, each at the index of its rank.
    pub all: Vec<Chunk>,
    /// The rank of the chunk that holds each square, or [`UNRANKED`] on a blocked square.
    pub ranks: Plane<u32>,
}

impl Chunks {
    /// Cuts up the open squares of a grid. Each connected part of the board gets a tree of its own.
    pub fn new(grid: &TileGrid, deadline: &Deadline) -> Result<Self> {
        let mut chunks = Self { all: Vec::new(), ranks: Plane::new(grid.bounds(), UNRANKED) };
        let mut explored = 0;
        for root in grid.open_cells() {
            chunks.add(root, chunks.all.len() as u32, grid);
            while let Some(&chunk) = chunks.all.get(explored) {
                deadline.check_now_and_then(explored)?;
                chunks.add_children(chunk, grid);
                explored += 1;
            }
        }
        Ok(chunks)
    }

    /// Adds the chunks that a tile can reach from this one, unless they are in the tree already.
    fn add_children(&mut self, Chunk { block, rank, .. }: Chunk, grid: &TileGrid) {
        for from in block.cells() {
            for to in from.beside().filter(|&to| !block.contains(to)) {
                if self.ranks[from] == rank && grid.can_share_a_tile(from, to) {
                    self.add(to, rank, grid);
                }
            }
        }
    }

    /// Adds the chunk that holds `start`, unless it is in the tree already.
    fn add(&mut self, start: Cell, parent: u32, grid: &TileGrid) {
        if self.ranks[start] != UNRANKED {
            return;
        }
        let corner =
            Cell::new(start.row - start.row % BLOCK_SIDE, start.col - start.col % BLOCK_SIDE);
        let block = Window::new(corner, BLOCK_SIDE, BLOCK_SIDE).intersect(grid.bounds());
        let rank = self.all.len() as u32;
        self.ranks[start] = rank;
        flood(start, |from, to| {
            let is_new =
                block.contains(to) && self.ranks[to] == UNRANKED && grid.can_share_a_tile(from, to);
            if is_new {
                self.ranks[to] = rank;
            }
            is_new
        });
        self.all.push(Chunk { block, rank, parent });
    }
}
