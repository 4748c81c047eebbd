//! Arguments that a board has no tiling. They look only at the empty board, so they are sound
//! whatever has been laid on the grid.

use super::patch::Patch;
use crate::board::{Cell, Plane, Window, flood};
use crate::error::Result;
use crate::host::Deadline;
use crate::sat::{Answer, Effort};
use crate::tile::Reason;
use crate::tile::grid::TileGrid;

/// Tries the arguments that need only one pass over the squares, simplest first.
pub fn quickly(grid: &TileGrid, deadline: &Deadline) -> Result<Option<Reason>> {
    for argument in [unreachable_square, shut_room, too_many_marks] {
        deadline.check()?;
        if let Some(reason) = argument(grid) {
            return Ok(Some(reason));
        }
    }
    Ok(None)
}

/// Finds a square on which no tile fits.
fn unreachable_square(grid: &TileGrid) -> Option<Reason> {
    let is_reachable = |cell: Cell| cell.beside().any(|next| grid.can_share_a_tile(cell, next));
    grid.open_cells().find(|&cell| !is_reachable(cell)).map(Reason::Unreachable)
}

/// Finds a connected part of the board whose area is not a multiple of 3. Of several it names the
/// smallest, since that is the easiest for a person to count.
fn shut_room(grid: &TileGrid) -> Option<Reason> {
    let mut seen = Plane::new(grid.bounds(), false);
    let mut claim = |cell| !std::mem::replace(&mut seen[cell], true);
    let mut smallest: Option<Vec<Cell>> = None;
    for start in grid.open_cells() {
        if !claim(start) {
            continue;
        }
        let room = flood(start, |from, to| grid.can_share_a_tile(from, to) && claim(to));
        if room.len() % 3 != 0 && smallest.as_ref().is_none_or(|other| room.len() < other.len()) {
            smallest = Some(room);
        }
    }
    smallest.map(Reason::Room)
}

/// Marks every second square of every second row, in each of the four possible ways. A tile lies in a
/// 2×2 box and so covers at most one mark, and there must not be more marks than tiles.
fn too_many_marks(grid: &TileGrid) -> Option<Reason> {
    let mut counts = [0; 4];
    for cell in grid.open_cells() {
        counts[(cell.row % 2 * 2 + cell.col % 2) as usize] += 1;
    }
    let tiles = counts.iter().sum::<u64>() / 3;
    let (parity, count) = (0..).zip(counts).find(|&(_, count)| count > tiles)?;
    Some(Reason::Marked { first: Cell::new(parity / 2, parity % 2), count })
}

/// Finds a part of the board whose only way out is one square, its door, and whose area is 1 mod 3.
///
/// The tile on the door lies wholly on one side of it. So it takes either 0 or 2 squares from that
/// part, and neither leaves a multiple of 3. Doors are the cut vertices of the graph that joins the
/// squares that can share a tile, and are found by Tarjan's depth-first search.
pub fn single_door(grid: &TileGrid, deadline: &Deadline) -> Result<Option<Reason>> {
    const DIRECTIONS: [(i32, i32); 8] =
        [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, -1), (-1, 1)];

    let mut walk =
        Walk { indices: Plane::new(grid.bounds(), UNVISITED), order: Vec::new(), path: Vec::new() };
    for root in grid.open_cells() {
        if walk.indices[root] == UNVISITED {
            walk.enter(root, deadline)?;
        }
        while let Some(visit) = walk.path.last_mut() {
            let cell = walk.order[visit.index as usize];
            if let Some(&(down, right)) = DIRECTIONS.get(usize::from(visit.directions_tried)) {
                visit.directions_tried += 1;
                let other = cell.step(down, right);
                if !are_linked(cell, other, grid) {
                    continue;
                }
                match walk.indices[other] {
                    UNVISITED => walk.enter(other, deadline)?,
                    index => visit.earliest = visit.earliest.min(index),
                }
                continue;
            }

            // All the square's descendants have been visited, and they follow it in the order.
            let Visit { index, earliest, .. } = *visit;
            walk.path.pop();
            let Some(parent) = walk.path.last_mut() else { break };
            let room = &walk.order[index as usize..];
            let is_behind_parent = earliest >= parent.index;
            if is_behind_parent && room.len() % 3 == 1 {
                return Ok(Some(door_reason(room, walk.order[parent.index as usize], grid)));
            }
            parent.earliest = parent.earliest.min(earliest);
        }
    }
    Ok(None)
}

const UNVISITED: u32 = u32::MAX;

/// The state of the depth-first search. It has its own stack, since a path can be very long.
struct Walk {
    /// The index of each square in `order`, or [`UNVISITED`].
    indices: Plane<u32>,
    /// The squares, in the order in which they were first visited.
    order: Vec<Cell>,
    /// The squares from the root to the current one.
    path: Vec<Visit>,
}

/// A square on the path of the depth-first search.
struct Visit {
    /// The square's index in [`Walk::order`].
    index: u32,
    /// The lowest index that the square or any of its descendants is linked to: Tarjan's low link.
    earliest: u32,
    directions_tried: u8,
}

impl Walk {
    /// Extends the path by a square that has not been visited.
    fn enter(&mut self, cell: Cell, deadline: &Deadline) -> Result<()> {
        deadline.check_now_and_then(self.order.len())?;
        let index = self.order.len() as u32;
        self.indices[cell] = index;
        self.order.push(cell);
        self.path.push(Visit { index, earliest: index, directions_tried: 0 });
        Ok(())
    }
}

/// Whether one tile can cover both an open square and another that touches it at an edge or a corner.
fn are_linked(a: Cell, b: Cell, grid: &TileGrid) -> bool {
    if a.row == b.row || a.col == b.col {
        return grid.can_share_a_tile(a, b);
    }
    let has_elbow = grid.is_open(Cell::new(a.row, b.col)) || grid.is_open(Cell::new(b.row, a.col));
    has_elbow && grid.is_open(b)
}

/// The reason for a room behind a door. If the door's other side is smaller and of the wrong size
/// too, the reason names that side instead.
fn door_reason(room: &[Cell], door: Cell, grid: &TileGrid) -> Reason {
    let mut seen = Plane::new(grid.bounds(), false);
    seen[door] = true;
    for &cell in room {
        seen[cell] = true;
    }
    let claim =
        |from, to| grid.can_share_a_tile(from, to) && !std::mem::replace(&mut seen[to], true);
    // The fill starts with the door itself, which belongs to neither side.
    let other_side = flood(door, claim).split_off(1);
    let is_simpler = other_side.len() < room.len() && other_side.len() % 3 == 1;
    let mut room = if is_simpler { other_side } else { room.to_vec() };
    room.sort_unstable();
    Reason::Neck { room, door }
}

/// Tries to prove by SAT that a window cannot be covered, even by tiles that stick out of it. The
/// reason names the window after trimming away the rows and columns that the proof does not need.
pub fn window(
    grid: &TileGrid,
    mut window: Window,
    effort: Effort,
    deadline: &Deadline,
) -> Result<Option<Reason>> {
    /// Each trim is a search of its own, so a window of more squares than this is left as it is.
    const LARGEST_TRIMMED: u64 = 32 * 32;
    let is_refuted = |window: Window| -> Result<bool> {
        let must_cover: Vec<_> = window.cells().filter(|&cell| grid.is_open(cell)).collect();
        let fits = |tile| grid.is_open_to(tile);
        Ok(Patch::new(&must_cover, fits, effort, deadline)?.solve()? == Answer::Refuted)
    };
    if !is_refuted(window)? {
        return Ok(None);
    }
    let without_bottom = |window: Window| window.split_rows(window.rows - 1).0;
    let without_right = |window: Window| window.split_cols(window.cols - 1).0;
    let without_top = |window: Window| window.split_rows(1).1;
    let without_left = |window: Window| window.split_cols(1).1;
    for trim in [without_bottom, without_right, without_top, without_left] {
        // The answer is known by now, so running out of time only ends the trimming.
        while window.area() <= LARGEST_TRIMMED && is_refuted(trim(window)).unwrap_or(false) {
            window = trim(window);
        }
    }
    Ok(Some(Reason::Exhausted(window)))
}
