//! Covers a board one [chunk](super::chunks) at a time, each by a small SAT problem.
//!
//! A chunk's tiles may overhang into chunks that are still to come. When a chunk cannot be covered,
//! the sweep *repairs* it: the tiles within a margin of 2, 4, 8, ... squares are lifted and laid
//! again, together with the chunk.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::chunks::{BLOCK_SIDE, Chunk, Chunks};
use super::patch::{LARGEST_PATCH, Patch};
use super::{Outcome, refute};
use crate::board::{Cell, Triomino, Window};
use crate::error::Result;
use crate::host::Deadline;
use crate::sat::{Answer, Effort};
use crate::tile::Reason;
use crate::tile::grid::TileGrid;

/// The effort for one chunk or one repair. It is small, since a larger window is often easier.
const EFFORT: Effort = Effort(10_000);
/// The margin of the first repair, in squares.
const FIRST_MARGIN: u32 = 2;
/// The widest margin of [`Repairs::Near`].
const NEAR_MARGIN: u32 = 8;

/// A chunk's block with the ring of squares that its tiles can overhang, moved to the origin. A set
/// of these squares fits the bits of a `u64`.
const LOCAL: Window = Window::new(Cell::new(0, 0), BLOCK_SIDE + 2, BLOCK_SIDE + 2);

/// How hard a sweep tries to repair a chunk before it stops.
#[derive(Clone, Copy, PartialEq)]
pub enum Repairs {
    /// Only the first margin is tried, and no reason for a failure is looked for.
    Smallest,
    /// The margin grows to [`NEAR_MARGIN`].
    Near,
    /// The margin grows until the window is the whole board, or is too large for the solver.
    Far,
}

/// A sweep in progress. Every call must be given the same grid, with the tiles that it has laid.
pub struct Sweep<'a> {
    chunks: Chunks,
    /// How many chunks are not covered yet. They are those of the lowest ranks.
    remaining: usize,
    /// The tiles for each problem that has been solved, in [`LOCAL`] coordinates. Most chunks of a
    /// large board are one of a few patterns.
    cache: FxHashMap<ChunkProblem, Answer<Vec<Triomino>>>,
    deadline: &'a Deadline,
}

/// The task of covering one chunk, as two sets of [`LOCAL`] squares.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct ChunkProblem {
    must_cover: u64,
    may_cover: u64,
}

/// The result of laying a window again. The grid has changed only if it is `Covered`.
enum Relaid {
    Covered,
    /// The window cannot be covered while the tiles around it stay.
    Refuted,
    OutOfEffort,
    /// The window has too many squares for the solver.
    TooLarge,
}

impl<'a> Sweep<'a> {
    /// Cuts an empty grid into chunks.
    pub fn new(grid: &TileGrid, deadline: &'a Deadline) -> Result<Self> {
        let chunks = Chunks::new(grid, deadline)?;
        Ok(Self { remaining: chunks.all.len(), chunks, cache: FxHashMap::default(), deadline })
    }

    /// Covers the remaining chunks. It stops undecided at one that these repairs cannot cover.
    pub fn run(&mut self, grid: &mut TileGrid, repairs: Repairs) -> Result<Outcome> {
        while let Some(chunk) = self.next_chunk() {
            self.deadline.check()?;
            if !self.cover(grid, chunk)? {
                match self.repair(grid, chunk, repairs)? {
                    Outcome::Covered => {}
                    stopped @ (Outcome::Refuted(_) | Outcome::Undecided) => return Ok(stopped),
                }
            }
            self.remaining -= 1;
        }
        Ok(Outcome::Covered)
    }

    /// Goes on after [`Repairs::Far`] has failed. Each chunk on which that fails is covered by laying
    /// the whole board again with unlimited effort, so only a board that is too large stays undecided.
    pub fn run_exhaustively(&mut self, grid: &mut TileGrid) -> Result<Outcome> {
        let bounds = grid.bounds();
        while let Some(chunk) = self.next_chunk() {
            match self.relay(grid, bounds, chunk.rank, Effort::UNLIMITED)? {
                Relaid::Covered => self.remaining -= 1,
                Relaid::Refuted => return Ok(Outcome::Refuted(Reason::Exhausted(bounds))),
                Relaid::OutOfEffort | Relaid::TooLarge => return Ok(Outcome::Undecided),
            }
            if let refuted @ Outcome::Refuted(_) = self.run(grid, Repairs::Far)? {
                return Ok(refuted);
            }
        }
        Ok(Outcome::Covered)
    }

    /// The chunk of the highest rank that is not covered yet.
    fn next_chunk(&self) -> Option<Chunk> {
        self.chunks.all[..self.remaining].last().copied()
    }

    /// Covers the free squares of a chunk without lifting any tile. Returns whether that worked.
    ///
    /// It overhangs as little as it can: not at all, or else only into the chunk's parent, or else
    /// into any chunk that is still to come.
    fn cover(&mut self, grid: &mut TileGrid, chunk: Chunk) -> Result<bool> {
        let on_board =
            |local: Cell| chunk.block.corner.step(local.row as i32 - 1, local.col as i32 - 1);
        let mut own = 0;
        let mut in_parent = 0;
        let mut in_others = 0;
        for local in LOCAL.cells().filter(|&local| grid.is_free(on_board(local))) {
            let rank = self.chunks.ranks[on_board(local)];
            if rank == chunk.rank {
                own |= bit(local);
            } else if rank == chunk.parent {
                in_parent |= bit(local);
            } else {
                in_others |= bit(local);
            }
        }

        for may_cover in [own, own | in_parent, own | in_parent | in_others] {
            let problem = ChunkProblem { must_cover: own, may_cover };
            let answer = match self.cache.entry(problem) {
                Entry::Occupied(cached) => cached.into_mut(),
                Entry::Vacant(slot) => slot.insert(problem.solve(self.deadline)?),
            };
            if let Answer::Found(tiles) = answer {
                for &tile in tiles.iter() {
                    grid.lay(Triomino { corner: on_board(tile.corner), ..tile });
                }
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Lays ever larger windows around a chunk again, until the chunk is covered too. After each
    /// failure, it checks whether that window could be covered even on the empty board.
    fn repair(&self, grid: &mut TileGrid, chunk: Chunk, repairs: Repairs) -> Result<Outcome> {
        let bounds = grid.bounds();
        let mut margin = FIRST_MARGIN;
        loop {
            let window = chunk.block.grown(margin, bounds);
            let is_refuted = match self.relay(grid, window, chunk.rank, EFFORT)? {
                Relaid::Covered => return Ok(Outcome::Covered),
                Relaid::TooLarge => return Ok(Outcome::Undecided),
                Relaid::Refuted => true,
                Relaid::OutOfEffort => false,
            };
            // The strategies that come next give reasons that are easier to follow than a search.
            if repairs == Repairs::Smallest {
                return Ok(Outcome::Undecided);
            }
            if let Some(reason) = refute::window(grid, window, EFFORT, self.deadline)? {
                return Ok(Outcome::Refuted(reason));
            }
            // With every tile lifted, the repair itself was an argument about the empty board.
            if window == bounds && is_refuted {
                return Ok(Outcome::Refuted(Reason::Exhausted(bounds)));
            }
            if window == bounds || (repairs == Repairs::Near && margin >= NEAR_MARGIN) {
                return Ok(Outcome::Undecided);
            }
            margin = margin.saturating_mul(2);
        }
    }

    /// Lifts the tiles that reach into a window, and lays new ones that cover all the chunks there
    /// of rank `rank` or higher. If that fails, the old tiles go back.
    fn relay(
        &self,
        grid: &mut TileGrid,
        window: Window,
        rank: u32,
        effort: Effort,
    ) -> Result<Relaid> {
        let affected = window.grown(1, grid.bounds());
        let lifted: Vec<_> =
            grid.tiles(affected).filter(|tile| tile.reaches_into(window)).collect();
        for &tile in &lifted {
            grid.lift(tile);
        }

        let is_due = |&cell: &Cell| grid.is_free(cell) && self.chunks.ranks[cell] >= rank;
        let must_cover: Vec<_> = affected.cells().filter(is_due).collect();
        let failure = if must_cover.len() > LARGEST_PATCH {
            Relaid::TooLarge
        } else {
            let mut patch = Patch::new(&must_cover, |tile| grid.fits(tile), effort, self.deadline)?;
            match patch.solve()? {
                Answer::Found(tiles) => {
                    grid.lay_all(tiles);
                    return Ok(Relaid::Covered);
                }
                Answer::Refuted => Relaid::Refuted,
                Answer::Unknown => Relaid::OutOfEffort,
            }
        };
        grid.lay_all(lifted);
        Ok(failure)
    }
}

impl ChunkProblem {
    fn solve(self, deadline: &Deadline) -> Result<Answer<Vec<Triomino>>> {
        let must_cover: Vec<_> =
            LOCAL.cells().filter(|&local| self.must_cover & bit(local) != 0).collect();
        let is_allowed = |local: Cell| LOCAL.contains(local) && self.may_cover & bit(local) != 0;
        let fits = |tile: Triomino| tile.cells().into_iter().all(is_allowed);
        Patch::new(&must_cover, fits, EFFORT, deadline)?.solve()
    }
}

/// The bit that stands for a square of [`LOCAL`].
fn bit(local: Cell) -> u64 {
    1 << (LOCAL.cols * local.row + local.col)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Board;
    use crate::host::{Host, Job};

    /// Runs only the last resort, which ordinary boards never reach.
    fn exhaustively(rows: u32, cols: u32) -> (Outcome, TileGrid) {
        let deadline = Job::new(&Host::memory()).deadline("the test");
        let mut grid = TileGrid::new(&Board::new(rows, cols).unwrap()).unwrap();
        let outcome = Sweep::new(&grid, &deadline).unwrap().run_exhaustively(&mut grid).unwrap();
        (outcome, grid)
    }

    #[test]
    fn the_exhaustive_search_covers_a_board_or_refutes_it() {
        let (outcome, grid) = exhaustively(9, 13);
        assert!(matches!(outcome, Outcome::Covered));
        assert_eq!(grid.tiles(grid.bounds()).count(), 39);
        assert!(matches!(exhaustively(3, 5).0, Outcome::Refuted(Reason::Exhausted(_))));
    }

    #[test]
    fn a_window_that_is_too_large_keeps_its_tiles() {
        let deadline = Job::new(&Host::memory()).deadline("the test");
        let mut grid = TileGrid::new(&Board::new(300, 300).unwrap()).unwrap();
        let mut sweep = Sweep::new(&grid, &deadline).unwrap();
        assert!(matches!(sweep.run(&mut grid, Repairs::Smallest), Ok(Outcome::Covered)));
        let bounds = grid.bounds();
        assert!(matches!(sweep.relay(&mut grid, bounds, 0, EFFORT), Ok(Relaid::TooLarge)));
        assert_eq!(grid.tiles(bounds).count(), 30_000);
    }
}
