//! Covers a set of squares by SAT, with a variable for each place that a tile could go.

use std::collections::BTreeMap;

use crate::board::{Cell, Triomino};
use crate::error::Result;
use crate::host::Deadline;
use crate::sat::{Answer, Effort, Lit, Problem};

/// The most squares that a patch should be asked to cover. A larger problem would take gigabytes,
/// and never be solved.
pub const LARGEST_PATCH: usize = 1 << 16;

/// The SAT problem of covering some squares. A caller may add constraints before it solves it.
pub struct Patch<'a> {
    pub problem: Problem<'a>,
    /// Each tile that could be laid, with the literal that holds if it is.
    pub candidates: Vec<(Triomino, Lit)>,
}

impl<'a> Patch<'a> {
    /// Asks for tiles that all pass `fits`, do not overlap, and cover every square of `must_cover`,
    /// which is in reading order. The tiles may stick out over other squares.
    pub fn new(
        must_cover: &[Cell],
        fits: impl Fn(Triomino) -> bool,
        effort: Effort,
        deadline: &'a Deadline,
    ) -> Result<Self> {
        let mut tiles: Vec<_> = must_cover.iter().flat_map(|&cell| Triomino::over(cell)).collect();
        tiles.sort_unstable();
        tiles.dedup();
        tiles.retain(|&tile| fits(tile));

        let mut problem = Problem::new(effort, deadline);
        let candidates: Vec<_> = tiles.into_iter().map(|tile| (tile, problem.variable())).collect();
        let mut candidates_on: BTreeMap<Cell, Vec<Lit>> =
            must_cover.iter().map(|&cell| (cell, Vec::new())).collect();
        for &(tile, is_laid) in &candidates {
            for cell in tile.cells() {
                candidates_on.entry(cell).or_default().push(is_laid);
            }
        }

        // Tiles cover a multiple of 3 squares. If too few other squares are in reach to round the
        // area up to one, there is no solution, which a solver would take very long to see.
        let others_in_reach = candidates_on.len() - must_cover.len();
        let others_needed = must_cover.len().next_multiple_of(3) - must_cover.len();
        if others_in_reach < others_needed {
            problem.require_any([]);
            return Ok(Self { problem, candidates });
        }
        for (nth, (cell, literals)) in candidates_on.iter().enumerate() {
            deadline.check_now_and_then(nth)?;
            problem.require_at_most_one(literals);
            if must_cover.binary_search(cell).is_ok() {
                problem.require_any(literals.iter().copied());
            }
        }
        Ok(Self { problem, candidates })
    }

    /// Searches for the tiles.
    pub fn solve(&mut self) -> Result<Answer<Vec<Triomino>>> {
        self.problem.solve(|holds| {
            let laid = self.candidates.iter().filter(|&&(_, is_laid)| holds(is_laid));
            laid.map(|&(tile, _)| tile).collect()
        })
    }
}
