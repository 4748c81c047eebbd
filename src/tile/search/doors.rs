//! Decides a plan by its areas mod 3, which a search of the squares would take ages to notice.
//!
//! The tiles of a passage take some squares from the rooms at its ends, and what is left of each room
//! must be a multiple of 3.

use std::collections::BTreeSet;

use super::patch::{LARGEST_PATCH, Patch};
use super::plan::{FloorPlan, Passage};
use super::refute;
use crate::board::{Cell, Triomino, Window};
use crate::error::Result;
use crate::host::Deadline;
use crate::sat::{Answer, Effort, Lit, Problem};
use crate::tile::Reason;
use crate::tile::grid::TileGrid;

/// A passage beyond these is taken to allow anything.
const MOST_ENDS: usize = 4;
const MOST_SQUARES: usize = 2000;
const EFFORT: Effort = Effort(50_000);
/// For leaving a room out of an argument that stands already.
const TRIMMING: Effort = Effort(2_000);

/// What the tiles of a passage take from each of its rooms, mod 3.
type Way = Vec<usize>;

pub fn refute(plan: &FloorPlan, grid: &TileGrid, deadline: &Deadline) -> Result<Option<Reason>> {
    let (mut tight, mut all_ways) = (Vec::new(), Vec::new());
    for passage in &plan.passages {
        match ways(passage, plan, grid, deadline)? {
            Some(ways) if ways.is_empty() => {
                let near = Window::around(passage.surroundings(grid)).unwrap_or(grid.bounds());
                return refute::window(grid, near, EFFORT, deadline);
            }
            Some(ways) => {
                tight.push(passage.squares.clone());
                all_ways.push(ways);
            }
            None => {}
        }
    }
    // Rooms are as good as one where the passage between them allows anything.
    if tight.len() < plan.passages.len() {
        return refute(&FloorPlan::with(tight, grid), grid, deadline);
    }

    let is_refuted = |rooms: &[usize], effort| {
        balance(plan, &all_ways, rooms, effort, deadline).map(|answer| answer == Answer::Refuted)
    };
    let mut rooms = Vec::from_iter(0..plan.rooms.len());
    if tight.is_empty() || !is_refuted(&rooms, EFFORT)? {
        return Ok(None);
    }
    // The largest rooms are the hardest to count, so they are the first to be left out.
    rooms.sort_by_key(|&room| std::cmp::Reverse(plan.rooms[room].len()));
    for spare in rooms.clone() {
        let fewer = Vec::from_iter(rooms.iter().copied().filter(|&room| room != spare));
        match is_refuted(&fewer, TRIMMING) {
            Ok(true) => rooms = fewer,
            Ok(false) => {}
            // The answer is known by now, so having to stop only ends the trimming.
            Err(_) => break,
        }
    }
    rooms.sort_unstable();
    let used = plan
        .passages
        .iter()
        .filter(|passage| passage.rooms.iter().any(|room| rooms.contains(room)));
    Ok(Some(Reason::Doors {
        passages: used.map(|passage| passage.squares.clone()).collect(),
        rooms: rooms.iter().map(|&room| plan.rooms[room].clone()).collect(),
    }))
}

/// Every way to cover a passage. `None` if it rules no way out, or if its ways are not known.
fn ways(
    passage: &Passage,
    plan: &FloorPlan,
    grid: &TileGrid,
    deadline: &Deadline,
) -> Result<Option<Vec<Way>>> {
    if passage.rooms.len() > MOST_ENDS || passage.squares.len() > MOST_SQUARES {
        return Ok(None);
    }
    let must = Vec::from_iter(passage.surroundings(grid));
    let mut patch = Patch::new(&must, |tile| grid.is_open_to(tile), EFFORT, deadline)?;
    let remainders =
        Vec::from_iter(passage.rooms.iter().map(|&room| taken(&mut patch, passage, plan, room)));
    let mut ways = Vec::new();
    while ways.len() < 3_usize.pow(passage.rooms.len() as u32 - 1) {
        let read = |holds: &dyn Fn(Lit) -> bool| {
            Way::from_iter(
                remainders.iter().filter_map(|of_room| of_room.iter().copied().position(holds)),
            )
        };
        let way = match patch.problem.solve(read)? {
            Answer::Found(way) => way,
            Answer::Refuted => return Ok(Some(ways)),
            Answer::Unknown => break,
        };
        patch.problem.require_any(
            remainders.iter().zip(&way).map(|(of_room, &remainder)| !of_room[remainder]),
        );
        ways.push(way);
    }
    Ok(None)
}

/// Three literals, of which the nth holds if a passage's tiles take n squares of a room, mod 3.
fn taken(patch: &mut Patch, passage: &Passage, plan: &FloorPlan, room: usize) -> [Lit; 3] {
    let own = patch.places.iter().filter(|&&(tile, _)| passage.has_a_square_of(tile));
    patch.problem.remainder(own.map(|&(tile, is_laid)| (is_laid, plan.share(tile, room))))
}

/// Whether a way can be chosen for each passage that leaves each of some rooms a multiple of 3.
fn balance(
    plan: &FloorPlan,
    ways: &[Vec<Way>],
    rooms: &[usize],
    effort: Effort,
    deadline: &Deadline,
) -> Result<Answer<()>> {
    let mut problem = Problem::new(effort, deadline);
    let mut terms = vec![Vec::new(); plan.rooms.len()];
    for (passage, ways) in plan.passages.iter().zip(ways) {
        let choices = Vec::from_iter(ways.iter().map(|_| problem.variable()));
        problem.require_at_most_one(&choices);
        problem.require_any(choices.iter().copied());
        for (way, &is_chosen) in ways.iter().zip(&choices) {
            passage
                .rooms
                .iter()
                .zip(way)
                .for_each(|(&room, &share)| terms[room].push((is_chosen, share)));
        }
    }
    for &room in rooms {
        let remainder = problem.remainder(terms[room].iter().copied());
        problem.require_any([remainder[plan.rooms[room].len() % 3]]);
    }
    problem.solve(|_| ())
}

/// Tiles for all the passages that leave each room a multiple of 3, and `hard` squares coverable.
pub fn lay(
    plan: &FloorPlan,
    hard: &BTreeSet<Cell>,
    grid: &TileGrid,
    deadline: &Deadline,
) -> Result<Answer<Vec<Triomino>>> {
    let near = plan.passages.iter().flat_map(|passage| passage.surroundings(grid));
    let must = Vec::from_iter(BTreeSet::from_iter(near.chain(hard.iter().copied())));
    if must.len() > LARGEST_PATCH {
        return Ok(Answer::Unknown);
    }
    let mut patch = Patch::new(&must, |tile| grid.is_open_to(tile), EFFORT, deadline)?;
    let mut terms = vec![Vec::new(); plan.rooms.len()];
    for passage in &plan.passages {
        deadline.check()?;
        for &room in &passage.rooms {
            terms[room].extend(taken(&mut patch, passage, plan, room).into_iter().zip(0..));
        }
    }
    for (room, terms) in plan.rooms.iter().zip(terms) {
        let remainder = patch.problem.remainder(terms);
        patch.problem.require_any([remainder[room.len() % 3]]);
    }
    let mut answer = patch.solve()?;
    if let Answer::Found(tiles) = &mut answer {
        tiles.retain(|&tile| plan.is_in_a_passage(tile));
    }
    Ok(answer)
}
