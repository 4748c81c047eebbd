//! Reasons about the areas of a [floor plan](super::floor_plan)'s rooms, mod 3.
//!
//! The tiles on a passage take some squares from the rooms at its ends, and what is left of each room
//! must be a multiple of 3. A SAT problem that knows only squares and tiles takes very long to notice
//! this, so the sums are stated to the solver outright.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::floor_plan::{FloorPlan, Passage};
use super::patch::{LARGEST_PATCH, Patch};
use super::refute;
use crate::board::{Cell, Triomino, Window};
use crate::error::Result;
use crate::host::Deadline;
use crate::sat::{Answer, Effort, Lit, Problem};
use crate::tile::Reason;
use crate::tile::grid::TileGrid;

/// A passage that leads to more rooms than this is not analysed, and is taken to allow anything.
const MOST_ROOMS: usize = 4;
/// A passage of more squares than this is not analysed either.
const MOST_SQUARES: usize = 2000;
/// The effort for each SAT problem that may decide the board.
const EFFORT: Effort = Effort(50_000);
/// The effort for each try at leaving a room out of a proof that stands already.
const TRIMMING_EFFORT: Effort = Effort(2_000);

/// How many squares the tiles on a passage take from each of its rooms, mod 3, in the order of
/// [`Passage::rooms`].
type Split = Vec<usize>;

/// Tries to prove that no way to cover the passages leaves every room a multiple of 3.
///
/// A small SAT problem for each passage lists the splits that it allows. Another then asks whether
/// one split can be chosen for each passage so that all the rooms come out right.
pub fn refute(plan: &FloorPlan, grid: &TileGrid, deadline: &Deadline) -> Result<Option<Reason>> {
    // These are the passages that rule some split out, and the splits that each still allows.
    let mut restrictive = Vec::new();
    let mut all_splits = Vec::new();
    for passage in &plan.passages {
        let Some(splits) = possible_splits(passage, plan, grid, deadline)? else { continue };
        if splits.is_empty() {
            let near = Window::around(passage.surroundings(grid)).unwrap_or(grid.bounds());
            return refute::window(grid, near, EFFORT, deadline);
        }
        restrictive.push(passage.squares.clone());
        all_splits.push(splits);
    }
    // Where a passage allows anything, the rooms that it joins count as one.
    if restrictive.len() < plan.passages.len() {
        return refute(&FloorPlan::with_passages(restrictive, grid), grid, deadline);
    }

    let is_refuted = |rooms: &[usize], effort| -> Result<bool> {
        Ok(balance(plan, &all_splits, rooms, effort, deadline)? == Answer::Refuted)
    };
    let mut rooms: Vec<_> = (0..plan.rooms.len()).collect();
    if restrictive.is_empty() || !is_refuted(&rooms, EFFORT)? {
        return Ok(None);
    }

    // A proof with fewer rooms is easier to follow. The largest rooms are the hardest for a person
    // to count, so they are the first to be left out.
    rooms.sort_by_key(|&room| Reverse(plan.rooms[room].len()));
    for left_out in rooms.clone() {
        let fewer: Vec<_> = rooms.iter().copied().filter(|&room| room != left_out).collect();
        match is_refuted(&fewer, TRIMMING_EFFORT) {
            Ok(true) => rooms = fewer,
            Ok(false) => {}
            // The answer is known by now, so having to stop only ends the trimming.
            Err(_) => break,
        }
    }
    rooms.sort_unstable();
    let is_used = |passage: &&Passage| passage.rooms.iter().any(|room| rooms.contains(room));
    let used = plan.passages.iter().filter(is_used);
    Ok(Some(Reason::Doors {
        passages: used.map(|passage| passage.squares.clone()).collect(),
        rooms: rooms.iter().map(|&room| plan.rooms[room].clone()).collect(),
    }))
}

/// Lists the splits with which a passage can be covered. Returns `None` if it allows all that its
/// area allows, or if the list could not be completed.
fn possible_splits(
    passage: &Passage,
    plan: &FloorPlan,
    grid: &TileGrid,
    deadline: &Deadline,
) -> Result<Option<Vec<Split>>> {
    if passage.rooms.len() > MOST_ROOMS || passage.squares.len() > MOST_SQUARES {
        return Ok(None);
    }
    let must_cover: Vec<_> = passage.surroundings(grid).into_iter().collect();
    let mut patch = Patch::new(&must_cover, |tile| grid.is_open_to(tile), EFFORT, deadline)?;
    let taken: Vec<[Lit; 3]> =
        passage.rooms.iter().map(|&room| squares_taken(&mut patch, passage, plan, room)).collect();

    // The passage's area fixes the sum of a split, so the last room's share follows from the others.
    let most_splits = 3_usize.pow(passage.rooms.len() as u32 - 1);
    let mut splits = Vec::new();
    while splits.len() < most_splits {
        let read_split = |holds: &dyn Fn(Lit) -> bool| -> Split {
            taken.iter().filter_map(|of_room| of_room.iter().copied().position(holds)).collect()
        };
        let split = match patch.problem.solve(read_split)? {
            Answer::Found(split) => split,
            Answer::Refuted => return Ok(Some(splits)),
            Answer::Unknown => break,
        };
        // The next solution must differ from this one in some room.
        let differences = taken.iter().zip(&split).map(|(of_room, &share)| !of_room[share]);
        patch.problem.require_any(differences);
        splits.push(split);
    }
    Ok(None)
}

/// Adds three literals to a patch. The nth holds if the tiles on a passage take n squares of a room,
/// mod 3.
fn squares_taken(patch: &mut Patch, passage: &Passage, plan: &FloorPlan, room: usize) -> [Lit; 3] {
    let on_passage = patch.candidates.iter().filter(|&&(tile, _)| passage.has_a_square_of(tile));
    let terms = on_passage.map(|&(tile, is_laid)| (is_laid, plan.squares_in_room(tile, room)));
    patch.problem.remainder(terms)
}

/// Asks whether a split can be chosen for each passage that leaves each of `rooms` a multiple of 3.
fn balance(
    plan: &FloorPlan,
    all_splits: &[Vec<Split>],
    rooms: &[usize],
    effort: Effort,
    deadline: &Deadline,
) -> Result<Answer<()>> {
    let mut problem = Problem::new(effort, deadline);
    // For each room, these are the choices that take squares from it, and how many each takes.
    let mut terms = vec![Vec::new(); plan.rooms.len()];
    for (passage, splits) in plan.passages.iter().zip(all_splits) {
        let choices: Vec<_> = splits.iter().map(|_| problem.variable()).collect();
        problem.require_at_most_one(&choices);
        problem.require_any(choices.iter().copied());
        for (split, &is_chosen) in splits.iter().zip(&choices) {
            for (&room, &share) in passage.rooms.iter().zip(split) {
                terms[room].push((is_chosen, share));
            }
        }
    }
    for &room in rooms {
        let taken = problem.remainder(terms[room].iter().copied());
        problem.require_any([taken[plan.rooms[room].len() % 3]]);
    }
    problem.solve(|_| ())
}

/// Finds tiles for all the passages that leave each room a multiple of 3. They also leave a way to
/// cover the passages' surroundings and the squares in `troublesome`.
pub fn cover(
    plan: &FloorPlan,
    troublesome: &BTreeSet<Cell>,
    grid: &TileGrid,
    deadline: &Deadline,
) -> Result<Answer<Vec<Triomino>>> {
    let mut must_cover = troublesome.clone();
    for passage in &plan.passages {
        must_cover.extend(passage.surroundings(grid));
    }
    if must_cover.len() > LARGEST_PATCH {
        return Ok(Answer::Unknown);
    }
    let must_cover: Vec<_> = must_cover.into_iter().collect();
    let mut patch = Patch::new(&must_cover, |tile| grid.is_open_to(tile), EFFORT, deadline)?;

    let mut terms = vec![Vec::new(); plan.rooms.len()];
    for passage in &plan.passages {
        deadline.check()?;
        for &room in &passage.rooms {
            let taken = squares_taken(&mut patch, passage, plan, room);
            terms[room].extend(taken.into_iter().zip(0..));
        }
    }
    for (room, terms) in plan.rooms.iter().zip(terms) {
        let taken = patch.problem.remainder(terms);
        patch.problem.require_any([taken[room.len() % 3]]);
    }

    let mut answer = patch.solve()?;
    if let Answer::Found(tiles) = &mut answer {
        tiles.retain(|&tile| plan.is_in_a_passage(tile));
    }
    Ok(answer)
}
