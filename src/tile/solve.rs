//! Tiles a board in memory: by the theorem if it is a simple rectangle, and otherwise by search.

use super::Reason;
use super::grid::{TileGrid, check_storable};
use super::rectangle::Rectangle;
use super::search::{self, refute};
use crate::board::{Board, Cell, Window};
use crate::error::Result;
use crate::host::{Deadline, Job};
use crate::sat::Effort;

/// Returns a grid that holds a tiling of the board. If there is none, the inner error says why.
pub fn solve(board: &Board, deadline: &Deadline) -> Result<Result<TileGrid, Reason>> {
    check_storable(board)?;
    if !board.free_squares().is_multiple_of(3) {
        return Ok(Err(Reason::Area));
    }
    let mut grid = TileGrid::new(board)?;
    let outcome = match Rectangle::of(board) {
        Some(rectangle) if rectangle.is_tileable() => {
            let core = rectangle.lay_bricks(&mut grid);
            fill_core(core, board, &mut grid, deadline)?
        }
        Some(_) => Err(explain_theorem(board, &grid, deadline)?),
        None => search::fill(&mut grid, deadline)?,
    };
    Ok(outcome.map(|()| grid))
}

/// Looks for a reason why a board has no tiling that a pupil can find without searching.
pub fn plain_reason(board: &Board, job: &Job) -> Result<Option<Reason>> {
    if !board.free_squares().is_multiple_of(3) {
        return Ok(Some(Reason::Area));
    }
    refute::quickly(&TileGrid::new(board)?, &job.deadline("the search for a reason"))
}

/// Covers the part of a rectangle that the bricks leave, by searching it as a small board of its own.
fn fill_core(
    core: Window,
    board: &Board,
    grid: &mut TileGrid,
    deadline: &Deadline,
) -> Result<Result<(), Reason>> {
    let down = core.corner.row as i32;
    let right = core.corner.col as i32;
    let mut core_board = Board::new(core.rows, core.cols)?;
    for defect in board.defects() {
        core_board = core_board.with_defect(defect.step(-down, -right))?;
    }
    let mut core_grid = TileGrid::new(&core_board)?;
    let outcome = search::fill(&mut core_grid, deadline)?;
    grid.lay_all(core_grid.tiles(core_grid.bounds()).map(|tile| tile.moved(down, right)));
    Ok(outcome)
}

/// Finds a reason that a person can check, for a rectangle that the theorem says has no tiling.
/// Where the quick arguments give none, the trouble is always next to the defect.
fn explain_theorem(board: &Board, grid: &TileGrid, deadline: &Deadline) -> Result<Reason> {
    /// How many squares from the defect the trouble can lie.
    const REACH: u32 = 4;
    if let Some(reason) = refute::quickly(grid, deadline)? {
        return Ok(reason);
    }
    if board.rows().min(board.cols()) == 2
        && let Some(reason) = refute::single_door(grid, deadline)?
    {
        return Ok(reason);
    }
    let defect = board.defects().first().copied().unwrap_or(Cell::new(0, 0));
    let near = Window::new(defect, 1, 1).grown(REACH, board.bounds());
    let local_reason = refute::window(grid, near, Effort::UNLIMITED, deadline)?;
    Ok(local_reason.unwrap_or(Reason::Exhausted(board.bounds())))
}
