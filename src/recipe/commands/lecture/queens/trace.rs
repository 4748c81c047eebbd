//! The trace of the backtracking, as far as its first solution.

use super::picture;
use super::search::is_attacked;
use crate::board::{Cell, Window};
use crate::error::Result;
use crate::figure::trace::{Algorithm, FIRST_LINE, Lines, Trace, TraceFigure};
use crate::figure::{BoardView, Sketch, outlines};
use crate::language::{Language, say};
use crate::layout::Design;

const NO_ROW_LEFT: Lines = 1..=1;
/// A queen is put down and the next call is made in one event, since neither is worth a click alone.
const PUT_AND_RECURSE: Lines = 3..=4;
const SUCCEED: Lines = 4..=4;
const TAKE_BACK: Lines = 5..=5;
const FAIL: Lines = 6..=6;

struct State {
    queens: Vec<u32>,
    change: Change,
}

/// What an event does to the board.
#[derive(Clone, Copy)]
enum Change {
    None,
    Put(Cell),
    TakenBack(Cell),
}

/// The trace on an empty chessboard. A call's argument is its row.
pub fn figure(view: BoardView, design: &Design) -> Result<TraceFigure> {
    let size = view.window.rows;
    let trace = Trace::record(|trace| solve(size, &mut Vec::new(), trace).map(drop))?;
    let alt = say!(design.language, "queens-search", queens = size);
    TraceFigure::new(Backtracking { view, alt }, trace, design)
}

/// Fills the rows after those of `queens`, and says whether that could be done.
fn solve(size: u32, queens: &mut Vec<u32>, trace: &mut Trace<u32, State>) -> Result<bool> {
    let state = |queens: &[u32], change| State { queens: queens.to_vec(), change };
    let row = queens.len() as u32;
    match queens.last() {
        None => trace.enter(row, FIRST_LINE, state(queens, Change::None))?,
        Some(&col) => {
            let change = Change::Put(Cell::new(row - 1, col));
            trace.enter(row, PUT_AND_RECURSE, state(queens, change))?;
        }
    }
    if row == size {
        trace.leave(NO_ROW_LEFT, state(queens, Change::None))?;
        return Ok(true);
    }
    for col in 0..size {
        let cell = Cell::new(row, col);
        if is_attacked(cell, queens) {
            continue;
        }
        queens.push(col);
        if solve(size, queens, trace)? {
            trace.leave(SUCCEED, state(queens, Change::None))?;
            return Ok(true);
        }
        queens.pop();
        trace.work(TAKE_BACK, state(queens, Change::TakenBack(cell)))?;
    }
    trace.leave(FAIL, state(queens, Change::None))?;
    Ok(false)
}

struct Backtracking {
    view: BoardView,
    alt: String,
}

impl Algorithm for Backtracking {
    type Arguments = u32;
    type State = State;

    const CODE: &'static str = "trace-queens-code";
    const LINES: usize = 7;

    fn spell(&self, &row: &u32, language: &Language) -> String {
        say!(language, "trace-queens-call", row = row)
    }

    fn result(&self, _: &u32, state: &State, language: &Language) -> String {
        let is_solved = state.queens.len() == self.view.window.rows as usize;
        say!(language, if is_solved { "trace-queens-true" } else { "trace-queens-false" })
    }

    fn change(&self, _: &u32, state: &State, language: &Language) -> Option<String> {
        let (id, cell) = match state.change {
            Change::None => return None,
            Change::Put(cell) => ("trace-queens-put", cell),
            Change::TakenBack(cell) => ("trace-queens-taken", cell),
        };
        Some(say!(language, id, row = cell.row, col = cell.col))
    }

    fn picture(self, trace: Trace<u32, State>) -> Sketch {
        let sketch = Sketch::on(self.view, self.alt, move |part, view, canvas| {
            let event = &trace.events[part];
            let row = *trace.arguments(event);
            let State { queens, change } = &event.state;
            let board = view.paint(canvas)?;
            picture::draw_attacked_squares(queens, &board, canvas);
            picture::draw_queens(queens, &board, canvas);
            if let Change::TakenBack(cell) = *change {
                picture::draw_taken_queen(cell, &board, canvas);
            }
            // The last call has no row of its own, and finds the whole board done.
            let whole = view.window;
            let own = Window::new(Cell::new(row, 0), 1, whole.cols);
            let stressed = if row < whole.rows { own } else { whole };
            canvas.add(outlines::region(&board, stressed, canvas.design.inks.accent));
            Ok(())
        });
        sketch.with_least_default_square(picture::LEAST_DEFAULT_SQUARE)
    }
}
