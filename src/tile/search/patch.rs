//! Covers some squares by SAT: a variable for each place that a tile could go.

use std::collections::BTreeMap;

use crate::board::{Cell, Triomino};
use crate::error::Result;
use crate::host::Deadline;
use crate::sat::{Answer, Effort, Lit, Problem};

/// Finds tiles that all pass `fits`, do not overlap, and cover every square of `must`, which is
/// in reading order. They may cover other squares too.
pub fn cover(
    must: &[Cell],
    fits: impl Fn(Triomino) -> bool,
    effort: Effort,
    deadline: &Deadline,
) -> Result<Answer<Vec<Triomino>>> {
    let mut places = Vec::from_iter(must.iter().flat_map(|&cell| Triomino::over(cell)));
    places.sort_unstable();
    places.dedup();
    places.retain(|&tile| fits(tile));

    let mut problem = Problem::new(effort, deadline);
    let variables = Vec::from_iter(places.iter().map(|_| problem.variable()));
    let mut rivals =
        BTreeMap::<Cell, Vec<Lit>>::from_iter(must.iter().map(|&cell| (cell, Vec::new())));
    for (tile, &variable) in places.iter().zip(&variables) {
        tile.cells().into_iter().for_each(|cell| rivals.entry(cell).or_default().push(variable));
    }
    // A solver takes ages to see what counting shows at once.
    let spare = rivals.len() - must.len();
    if spare < (3 - must.len() % 3) % 3 {
        return Ok(Answer::Refuted);
    }
    for (nth, (cell, rivals)) in rivals.iter().enumerate() {
        deadline.check_now_and_then(nth)?;
        problem.allow_one(rivals);
        if must.binary_search(cell).is_ok() {
            problem.require_any(rivals.iter().copied());
        }
    }
    problem.solve(|holds| {
        let chosen = places.iter().zip(&variables).filter(|&(_, &variable)| holds(variable));
        chosen.map(|(&tile, _)| tile).collect()
    })
}
