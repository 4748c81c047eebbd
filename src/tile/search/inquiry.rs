//! What can be found out about the empty board, once the sweep is in trouble. A costly step waits
//! until the failed repairs have cost about as much, and no step changes what the sweep lays.

use std::collections::BTreeSet;

use super::plan::FloorPlan;
use super::{LOCAL_EFFORT, chunks, doors, fill, refute};
use crate::board::{Cell, Triomino, Window};
use crate::error::Result;
use crate::host::Deadline;
use crate::sat::Answer;
use crate::tile::grid::TileGrid;
use crate::tile::{Reason, count};

/// A board with more passages is a maze, and reasoning about its rooms would not pay.
const MOST_PASSAGES: usize = 300;
/// A square of a failed repair has cost about as much as so many entries of a count.
const ENTRIES_A_SQUARE: u64 = 1 << 20;

#[derive(Default)]
pub struct Inquiry {
    has_begun: bool,
    /// `None` if the board has no useful plan, or once `by_rooms` has been tried.
    plan: Option<FloorPlan>,
    is_counted: bool,
    /// A tiling of the whole board, if `by_rooms` has found one.
    pub tiling: Option<Vec<Triomino>>,
}

impl Inquiry {
    /// Takes the next steps after a repair has failed in a window. Gives any proof that they find.
    pub fn go_on(
        &mut self,
        grid: &TileGrid,
        window: Window,
        is_far: bool,
        deadline: &Deadline,
    ) -> Result<Option<Reason>> {
        let (is_whole, exhausted) = (window == grid.bounds(), Reason::Exhausted(grid.bounds()));
        if !self.has_begun {
            self.has_begun = true;
            if let Some(reason) = refute::neck(grid, deadline)? {
                return Ok(Some(reason));
            }
            self.plan = Some(FloorPlan::new(grid))
                .filter(|plan| (1..=MOST_PASSAGES).contains(&plan.passages.len()));
            if let Some(plan) = &self.plan
                && let Some(reason) = doors::refute(plan, grid, deadline)?
            {
                return Ok(Some(reason));
            }
        }
        if self.tiling.is_some() {
            return Ok(None);
        }
        if let Some(reason) = refute::window(grid, window, LOCAL_EFFORT, deadline)? {
            return Ok(Some(reason));
        }
        if !is_far && !is_whole {
            return Ok(None);
        }
        match self.plan.take().map(|plan| by_rooms(&plan, grid, deadline)).transpose()? {
            Some(Answer::Found(tiles)) => self.tiling = Some(tiles),
            Some(Answer::Refuted) => return Ok(Some(exhausted)),
            _ if !self.is_counted => {
                let found = count::has_any(grid, window.area() * ENTRIES_A_SQUARE, deadline)?;
                self.is_counted = found.is_some();
                return Ok((found == Some(false)).then_some(exhausted));
            }
            _ => {}
        }
        Ok(None)
    }
}

/// Covers the passages first, and then each room by itself. Where a room fails, the squares at fault
/// join the search of the passages.
fn by_rooms(
    plan: &FloorPlan,
    grid: &TileGrid,
    deadline: &Deadline,
) -> Result<Answer<Vec<Triomino>>> {
    let mut hard = BTreeSet::new();
    loop {
        let mut tiles = match doors::lay(plan, &hard, grid, deadline)? {
            Answer::Found(tiles) => tiles,
            none => return Ok(none),
        };
        let (taken, known) =
            (BTreeSet::from_iter(tiles.iter().flat_map(|tile| tile.cells())), hard.len());
        for room in &plan.rooms {
            let left = Vec::from_iter(room.iter().copied().filter(|cell| !taken.contains(cell)));
            let Some(mut alone) = TileGrid::of(&left) else { continue };
            let Ok(outcome) = fill(&mut alone, deadline) else {
                return deadline.check().map(|()| Answer::Unknown);
            };
            let Err(reason) = outcome else {
                tiles.extend(alone.tiles(alone.bounds()));
                continue;
            };
            let near = reason
                .focus()
                .map(|cell| Window::new(cell, 1, 1).grown(chunks::SIDE, grid.bounds()));
            let is_near = |cell: &Cell| near.is_some_and(|near| near.contains(*cell));
            let is_new = room.iter().any(|cell| is_near(cell) && !hard.contains(cell));
            hard.extend(room.iter().copied().filter(|cell| is_near(cell) || !is_new));
        }
        if hard.len() == known {
            return Ok(Answer::Found(tiles));
        }
    }
}
