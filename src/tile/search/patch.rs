//! Covers some squares by SAT: a variable for each place that a tile could go.

use std::collections::BTreeMap;

use crate::board::{Cell, Triomino};
use crate::error::Result;
use crate::host::Deadline;
use crate::sat::{Answer, Effort, Lit, Problem};

/// A larger problem would take gigabytes, and never be solved.
pub const LARGEST_PATCH: usize = 1 << 16;

pub struct Patch<'a> {
    pub problem: Problem<'a>,
    /// Each with whether a tile is laid there.
    pub places: Vec<(Triomino, Lit)>,
}

impl<'a> Patch<'a> {
    /// Asks for tiles that all pass `fits`, do not overlap, and cover every square of `must`, which is
    /// in reading order. They may cover other squares too.
    pub fn new(
        must: &[Cell],
        fits: impl Fn(Triomino) -> bool,
        effort: Effort,
        deadline: &'a Deadline,
    ) -> Result<Self> {
        let mut places = Vec::from_iter(must.iter().flat_map(|&cell| Triomino::over(cell)));
        places.sort_unstable();
        places.dedup();
        places.retain(|&tile| fits(tile));

        let mut problem = Problem::new(effort, deadline);
        let places = Vec::from_iter(places.into_iter().map(|tile| (tile, problem.variable())));
        let mut rivals =
            BTreeMap::<Cell, Vec<Lit>>::from_iter(must.iter().map(|&cell| (cell, Vec::new())));
        for &(tile, variable) in &places {
            tile.cells()
                .into_iter()
                .for_each(|cell| rivals.entry(cell).or_default().push(variable));
        }
        // Tiles cover a multiple of 3, and too few other squares are in reach to make that up.
        // A solver would take ages to see this.
        if rivals.len() - must.len() < (3 - must.len() % 3) % 3 {
            problem.require_any([]);
            return Ok(Self { problem, places });
        }
        for (nth, (cell, rivals)) in rivals.iter().enumerate() {
            deadline.check_now_and_then(nth)?;
            problem.require_at_most_one(rivals);
            if must.binary_search(cell).is_ok() {
                problem.require_any(rivals.iter().copied());
            }
        }
        Ok(Self { problem, places })
    }

    pub fn solve(&mut self) -> Result<Answer<Vec<Triomino>>> {
        self.problem.solve(|holds| {
            let chosen = self.places.iter().filter(|&&(_, variable)| holds(variable));
            chosen.map(|&(tile, _)| tile).collect()
        })
    }
}
