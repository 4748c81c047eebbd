//! The error for a board that has no tiling, with a hint that says what to change.

use std::time::Duration;

use super::Reason;
use super::grid::TileGrid;
use super::rectangle::Rectangle;
use super::solve::solve;
use crate::board::{Board, Cell, Window};
use crate::error::Error;
use crate::host::{Deadline, Job};
use crate::language::Language;
use crate::message::{Message, catalogued};

/// How many squares may be searched in all, over the boards that are tried for a hint.
const SEARCHED_SQUARES: u64 = 1 << 17;
/// At least this many boards are tried, however large they are.
const FEWEST_ATTEMPTS: u64 = 4;
/// The answer is known already, so nobody should wait long for a hint. It gets this much time for
/// every [`SQUARES_PER_SLICE`] of the board, from one slice up to [`MOST_SLICES`].
const TIME_SLICE: Duration = Duration::from_millis(250);
const SQUARES_PER_SLICE: u64 = 1 << 17;
const MOST_SLICES: u64 = 8;
/// How many squares from a defect a better place for it is looked for.
const REACH: u32 = 8;

/// The error that gives the reason why a board has no tiling, and a hint.
pub fn impossible(board: &Board, reason: &Reason, job: &Job) -> Error {
    let slices = (board.bounds().area() / SQUARES_PER_SLICE).clamp(1, MOST_SLICES);
    let mut hurried = *job;
    hurried.timeout = job.timeout.min(TIME_SLICE * slices as u32);
    let deadline = hurried.deadline("the hint");

    let hint = match board.free_squares() % 3 {
        0 => move_a_defect(board, reason, &deadline)
            .unwrap_or_else(|| catalogued!("no-tiling-change")),
        1 => add_a_defect(board, &deadline),
        _ if board.defects().is_empty() => {
            catalogued!("no-tiling-two-defects")
        }
        _ => catalogued!("no-tiling-one-fewer"),
    };
    // A reason is translated already, since figures show it too.
    let reason = Message::in_each_language(|code| {
        reason.describe(board, &Language::named(code).unwrap_or_default())
    });
    Error::impossible(catalogued!("no-tiling", reason)).hint(hint)
}

/// The hint for a board of the right area: where to move the defect that is nearest to the trouble.
fn move_a_defect(board: &Board, reason: &Reason, deadline: &Deadline) -> Option<Message> {
    let defects = board.defects();
    let &defect = match reason.focus() {
        Some(focus) => defects.iter().min_by_key(|defect| defect.distance(focus))?,
        None => defects.last()?,
    };
    let better = nearest_that_works(&board.without(defect), defect, deadline)?;
    let from = board.numbering.name(defect);
    let to = board.numbering.name(better);
    Some(if defects.len() == 1 {
        catalogued!("no-tiling-nearest", to)
    } else {
        catalogued!("no-tiling-move", from, to)
    })
}

/// The hint for a board that has one square too many.
fn add_a_defect(board: &Board, deadline: &Deadline) -> Message {
    match nearest_that_works(board, Cell::new(0, 0), deadline) {
        Some(cell) => catalogued!("no-tiling-add", square = board.numbering.name(cell)),
        None => catalogued!("no-tiling-one-more"),
    }
}

/// Looks near `target` for the closest square on which one more defect leaves a tileable board.
fn nearest_that_works(board: &Board, target: Cell, deadline: &Deadline) -> Option<Cell> {
    let grid = TileGrid::new(board).ok()?;
    let near = Window::new(target, 1, 1).grown(REACH, board.bounds());
    let mut candidates: Vec<_> = near.cells().filter(|&cell| grid.is_free(cell)).collect();
    candidates.sort_by_key(|&cell| (cell.distance(target), cell));

    if board.defects().is_empty()
        && let Some(rectangle) = Rectangle::of(board)
    {
        return candidates.into_iter().find(|&cell| rectangle.with_defect(cell).is_tileable());
    }
    let works = |&cell: &Cell| {
        let solved = board.clone().with_defect(cell).and_then(|board| solve(&board, deadline));
        matches!(solved, Ok(Ok(_)))
    };
    let attempts = (SEARCHED_SQUARES / board.bounds().area()).max(FEWEST_ATTEMPTS);
    candidates.into_iter().take(attempts as usize).find(works)
}
