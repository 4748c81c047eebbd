//! Tiles a [floor plan](super::floor_plan): first all its passages, and then each room by itself.
//!
//! The passages are covered so that every room is left a multiple of 3 squares. Such a room nearly
//! always has a tiling. Where one has none, the squares at fault join the search of the passages,
//! and both steps are done again.

use std::collections::BTreeSet;

use super::chunks::BLOCK_SIDE;
use super::floor_plan::FloorPlan;
use super::{fill, passages};
use crate::board::{Cell, Triomino, Window};
use crate::error::Result;
use crate::host::Deadline;
use crate::sat::Answer;
use crate::tile::Reason;
use crate::tile::grid::TileGrid;

/// Finds tiles for the whole empty board. The tiles that lie on the grid now play no part.
pub fn cover(
    plan: &FloorPlan,
    grid: &TileGrid,
    deadline: &Deadline,
) -> Result<Answer<Vec<Triomino>>> {
    // The passages must be covered so that these squares of the rooms can be covered too.
    let mut troublesome = BTreeSet::new();
    loop {
        let mut tiles = match passages::cover(plan, &troublesome, grid, deadline)? {
            Answer::Found(tiles) => tiles,
            failure @ (Answer::Refuted | Answer::Unknown) => return Ok(failure),
        };
        let taken: BTreeSet<_> = tiles.iter().flat_map(|tile| tile.cells()).collect();
        let mut is_complete = true;
        let troublesome_before = troublesome.len();
        for room in &plan.rooms {
            let rest: Vec<_> = room.iter().copied().filter(|cell| !taken.contains(cell)).collect();
            let Some(mut room_grid) = TileGrid::with_only(&rest) else { continue };
            match fill(&mut room_grid, deadline) {
                Ok(Ok(())) => tiles.extend(room_grid.tiles(room_grid.bounds())),
                Ok(Err(reason)) => {
                    is_complete = false;
                    add_trouble(&mut troublesome, room, &reason, grid);
                }
                // A search that gave up on one room says nothing about the board.
                Err(_) => {
                    deadline.check()?;
                    return Ok(Answer::Unknown);
                }
            }
        }
        if is_complete {
            return Ok(Answer::Found(tiles));
        }
        // A room that is wholly part of the passages' search cannot fail, so the set always grows.
        if troublesome.len() == troublesome_before {
            return Ok(Answer::Unknown);
        }
    }
}

/// Adds the squares of a room that lie near the reason for its failure. If that would add nothing
/// new, it adds the whole room.
fn add_trouble(troublesome: &mut BTreeSet<Cell>, room: &[Cell], reason: &Reason, grid: &TileGrid) {
    let count_before = troublesome.len();
    if let Some(focus) = reason.focus() {
        let near = Window::new(focus, 1, 1).grown(BLOCK_SIDE, grid.bounds());
        troublesome.extend(room.iter().filter(|&&cell| near.contains(cell)));
    }
    if troublesome.len() == count_before {
        troublesome.extend(room);
    }
}
