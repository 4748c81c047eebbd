//! Picks the method for a board that the recursion does not cover.

use super::Reason;
use super::grid::{TileGrid, check_storable};
use super::rectangle::Rectangle;
use super::search::{self, refute};
use crate::board::{Board, Cell, Window};
use crate::error::Result;
use crate::host::{Deadline, Job};
use crate::sat::Effort;

/// A covered grid, or the reason why there is none.
pub fn solve(board: &Board, deadline: &Deadline) -> Result<Result<TileGrid, Reason>> {
    check_storable(board)?;
    if !board.free_squares().is_multiple_of(3) {
        return Ok(Err(Reason::Area));
    }
    let mut grid = TileGrid::new(board)?;
    let outcome = match Rectangle::of(board) {
        Some(rectangle) if rectangle.is_tileable() => {
            let core = rectangle.peel(&mut grid);
            fill_core(core, board, &mut grid, deadline)?
        }
        Some(_) => Err(explain_theorem(board, &grid, deadline)?),
        None => search::fill(&mut grid, deadline)?,
    };
    Ok(outcome.map(|()| grid))
}

/// A reason that a pupil can find with no search, if there is one.
pub fn plain_reason(board: &Board, job: &Job) -> Result<Option<Reason>> {
    if !board.free_squares().is_multiple_of(3) {
        return Ok(Some(Reason::Area));
    }
    refute::at_a_glance(&TileGrid::new(board)?, &job.deadline("the search for a reason"))
}

fn fill_core(
    core: Window,
    board: &Board,
    grid: &mut TileGrid,
    deadline: &Deadline,
) -> Result<Result<(), Reason>> {
    let (down, right) = (core.corner.row as i32, core.corner.col as i32);
    let mut defects = board.defects().iter().map(|defect| defect.step(-down, -right));
    let mut small =
        TileGrid::new(&defects.try_fold(Board::new(core.rows, core.cols)?, Board::with_defect)?)?;
    let outcome = search::fill(&mut small, deadline)?;
    small.tiles(small.bounds()).for_each(|tile| grid.lay(tile.moved(down, right)));
    Ok(outcome)
}

/// The theorem says no. Beyond the quick arguments, the trouble is always next to the defect.
fn explain_theorem(board: &Board, grid: &TileGrid, deadline: &Deadline) -> Result<Reason> {
    /// How far from the defect the trouble can lie.
    const REACH: u32 = 4;
    let defect = board.defects().first().copied().unwrap_or(Cell::new(0, 0));
    let near = Window::new(defect, 1, 1).grown(REACH, board.bounds());
    if let Some(reason) = refute::at_a_glance(grid, deadline)? {
        return Ok(reason);
    }
    if board.rows().min(board.cols()) == 2
        && let Some(reason) = refute::neck(grid, deadline)?
    {
        return Ok(reason);
    }
    let local = refute::window(grid, near, Effort::UNLIMITED, deadline)?;
    Ok(local.unwrap_or(Reason::Exhausted(board.bounds())))
}
