//! Arguments that a board has no tiling. They look only at the empty board, so they are sound
//! whatever has been laid on the grid.

use super::patch::Patch;
use crate::board::{Cell, Plane, Window, flood};
use crate::error::Result;
use crate::host::Deadline;
use crate::sat::{Answer, Effort};
use crate::tile::Reason;
use crate::tile::grid::TileGrid;

/// The arguments that take a glance at each square, simplest first.
pub fn at_a_glance(grid: &TileGrid, deadline: &Deadline) -> Result<Option<Reason>> {
    for argument in [unreachable, shut_room, marked] {
        deadline.check()?;
        if let Some(reason) = argument(grid) {
            return Ok(Some(reason));
        }
    }
    Ok(None)
}

fn unreachable(grid: &TileGrid) -> Option<Reason> {
    let is_reachable = |cell: Cell| cell.beside().any(|next| grid.spans(cell, next));
    grid.open_cells().find(|&cell| !is_reachable(cell)).map(Reason::Unreachable)
}

/// The smallest room of the wrong size, as that is the easiest to count.
fn shut_room(grid: &TileGrid) -> Option<Reason> {
    let mut seen = Plane::new(grid.bounds(), false);
    let rooms = grid.open_cells().filter_map(|start| {
        let mut claim = |cell| !std::mem::replace(&mut seen[cell], true);
        claim(start).then(|| flood(start, |from, to| grid.spans(from, to) && claim(to)))
    });
    rooms.filter(|room| room.len() % 3 != 0).min_by_key(Vec::len).map(Reason::Room)
}

/// A tile lies in a 2×2 box, so it covers at most one square of each parity of row and column.
fn marked(grid: &TileGrid) -> Option<Reason> {
    let mut counts = [0; 4];
    grid.open_cells().for_each(|cell| counts[(cell.row % 2 * 2 + cell.col % 2) as usize] += 1);
    let tiles = counts.iter().sum::<u64>() / 3;
    let (class, count) = (0..).zip(counts).find(|&(_, count)| count > tiles)?;
    Some(Reason::Marked { first: Cell::new(class / 2, class % 2), count })
}

/// Finds a room behind a single square, by Tarjan's search for cut vertices among squares that
/// can share a tile. The tile on the door lies wholly on one side of it.
pub fn neck(grid: &TileGrid, deadline: &Deadline) -> Result<Option<Reason>> {
    const AROUND: [(i32, i32); 8] =
        [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, -1), (-1, 1)];
    const UNVISITED: u32 = u32::MAX;
    struct Visit {
        /// Indices into `order`: this square, and the earliest that its descendants touch.
        index: u32,
        earliest: u32,
        /// How many of the squares around it have been looked at.
        looked: u8,
    }
    let share_a_tile = |a: Cell, b: Cell| {
        if a.row == b.row || a.col == b.col {
            return grid.spans(a, b);
        }
        let elbows = [Cell::new(a.row, b.col), Cell::new(b.row, a.col)];
        grid.is_open(b) && elbows.into_iter().any(|elbow| grid.is_open(elbow))
    };

    let mut indices = Plane::new(grid.bounds(), UNVISITED);
    let (mut order, mut path) = (Vec::new(), Vec::<Visit>::new());
    for root in grid.open_cells() {
        let mut next = Some(root).filter(|&root| indices[root] == UNVISITED);
        while next.is_some() || !path.is_empty() {
            if let Some(cell) = next.take() {
                let index = order.len() as u32;
                deadline.check_now_and_then(index as usize)?;
                indices[cell] = index;
                order.push(cell);
                path.push(Visit { index, earliest: index, looked: 0 });
            }
            let Some(mut visit) = path.pop() else { break };
            let cell = order[visit.index as usize];
            if let Some(&(down, right)) = AROUND.get(usize::from(visit.looked)) {
                let other = cell.step(down, right);
                if share_a_tile(cell, other) {
                    visit.earliest = visit.earliest.min(indices[other]);
                    next = Some(other).filter(|&other| indices[other] == UNVISITED);
                }
                path.push(Visit { looked: visit.looked + 1, ..visit });
            } else if let Some(parent) = path.last_mut() {
                let room = &order[visit.index as usize..];
                if visit.earliest >= parent.index && room.len() % 3 == 1 {
                    return Ok(Some(neck_reason(room, order[parent.index as usize], grid)));
                }
                parent.earliest = parent.earliest.min(visit.earliest);
            }
        }
    }
    Ok(None)
}

/// Names the smaller side of the door, if that is of the wrong size too.
fn neck_reason(room: &[Cell], door: Cell, grid: &TileGrid) -> Reason {
    let mut seen = Plane::new(grid.bounds(), false);
    room.iter().chain([&door]).for_each(|&cell| seen[cell] = true);
    let mut claim = |from, to| grid.spans(from, to) && !std::mem::replace(&mut seen[to], true);
    let beyond = flood(door, &mut claim).split_off(1);
    let mut room =
        if beyond.len() < room.len() && beyond.len() % 3 == 1 { beyond } else { room.to_vec() };
    room.sort_unstable();
    Reason::Neck { room, door }
}

/// Searches a window with its tiles free to stick out. If it cannot be covered, the window is
/// trimmed to what the argument needs.
pub fn window(
    grid: &TileGrid,
    mut window: Window,
    effort: Effort,
    deadline: &Deadline,
) -> Result<Option<Reason>> {
    /// Each trim is a search of its own, so a window of more squares is left as it is.
    const TRIMMABLE: u64 = 32 * 32;
    let is_refuted = |window: Window| -> Result<bool> {
        let must = Vec::from_iter(window.cells().filter(|&cell| grid.is_open(cell)));
        let fits = |tile| grid.is_open_to(tile);
        Ok(Patch::new(&must, fits, effort, deadline)?.solve()? == Answer::Refuted)
    };
    if !is_refuted(window)? {
        return Ok(None);
    }
    let trims: [fn(Window) -> Window; 4] = [
        |window| window.split_rows(window.rows - 1).0,
        |window| window.split_cols(window.cols - 1).0,
        |window| window.split_rows(1).1,
        |window| window.split_cols(1).1,
    ];
    for trim in trims {
        // The answer is known by now, so running out of time only ends the trimming.
        while window.area() <= TRIMMABLE && is_refuted(trim(window)).unwrap_or(false) {
            window = trim(window);
        }
    }
    Ok(Some(Reason::Exhausted(window)))
}
