//! What to tell somebody whose board has no tiling.

use std::time::Duration;

use super::Reason;
use super::grid::TileGrid;
use super::rectangle::Rectangle;
use super::solve::solve;
use crate::board::{Board, Cell, Window};
use crate::error::Error;
use crate::host::{Deadline, Job};
use crate::language::Language;

/// How many squares may be searched in all, over the boards that are tried for a hint.
const SEARCHED_SQUARES: u64 = 1 << 17;
/// So many boards are tried, however large they are.
const FEWEST_ATTEMPTS: u64 = 4;
/// The answer is known already, so nobody should wait long for a hint: this long for every
/// `PATIENT_SQUARES` of the board, and at most eight times as long.
const PATIENCE: Duration = Duration::from_millis(250);
const PATIENT_SQUARES: u64 = 1 << 17;
/// How far from a defect a better one is looked for.
const REACH: u32 = 8;

pub fn impossible(board: &Board, reason: &Reason, job: &Job) -> Error {
    let mut hurried = *job;
    hurried.timeout =
        job.timeout.min(PATIENCE * (board.bounds().area() / PATIENT_SQUARES).clamp(1, 8) as u32);
    let deadline = &hurried.deadline("the hint");
    let error = Error::impossible(format!(
        "this board has no tiling: {}",
        reason.describe(board, &Language::default())
    ));
    let name = |cell| board.numbering.name(cell);
    let hint = match (board.free_squares() % 3, board.defects()) {
        (0, []) => None,
        (0, defects) => {
            let nearest = |focus| defects.iter().min_by_key(|defect| defect.distance(focus));
            reason.focus().map_or(defects.last(), nearest).and_then(|&defect| {
                let better = name(nearest_that_works(&board.without(defect), defect, deadline)?);
                Some(match defects.len() {
                    1 => format!("the nearest defect that works is {better}"),
                    _ => format!(
                        "it can be tiled with the defect at {} moved to {better}",
                        name(defect)
                    ),
                })
            })
        }
        (1, _) => Some(match nearest_that_works(board, Cell::new(0, 0), deadline) {
            Some(cell) => format!("it needs one more defect: add --defect {}", name(cell)),
            None => "the area needs one more defect, or two fewer".into(),
        }),
        (_, []) => Some("the area needs two defects: give --defect twice".into()),
        _ => Some("the area needs one defect fewer, or two more".into()),
    };
    error.hint(hint.unwrap_or_else(|| "change the shape, the defects or the given tiles".into()))
}

/// The square nearest to `target` that leaves a tileable board when it becomes a defect too.
fn nearest_that_works(board: &Board, target: Cell, deadline: &Deadline) -> Option<Cell> {
    let grid = TileGrid::new(board).ok()?;
    let near = Window::new(target, 1, 1).grown(REACH, board.bounds());
    let mut candidates = Vec::from_iter(near.cells().filter(|&cell| grid.is_free(cell)));
    candidates.sort_by_key(|&cell| (cell.distance(target), cell));

    if let Some(rectangle) = Rectangle::of(board).filter(|_| board.defects().is_empty()) {
        return candidates.into_iter().find(|&cell| rectangle.with_defect(cell).is_tileable());
    }
    let works = |&cell: &Cell| {
        let solved = board.clone().with_defect(cell).and_then(|board| solve(&board, deadline));
        matches!(solved, Ok(Ok(_)))
    };
    let attempts = (SEARCHED_SQUARES / board.bounds().area()).max(FEWEST_ATTEMPTS);
    candidates.into_iter().take(attempts as usize).find(works)
}
