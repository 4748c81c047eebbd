//! The trace of the recursion that tiles a board.

use super::{Action, Algorithm, Event, FIRST_LINE, Lines, Trace, TraceFigure, in_order};
use crate::board::{Board, Cell, Window};
use crate::error::{Error, Result};
use crate::figure::regions::quarters;
use crate::figure::{BoardView, Series, Sketch, outlines};
use crate::language::{Language, say};
use crate::layout::{Canvas, Design};
use crate::message::{Message, catalogued, message};
use crate::option::Key;
use crate::scene::Shape;
use crate::style::Axes;
use crate::tile::{Cover, Placement, Tiling};

const BASE_CASE: Lines = 1..=2;
const LAY_CENTRE: Lines = 3..=3;
const RECURSE: Lines = 5..=5;
const RETURN: Lines = 6..=6;

/// The arguments of a call, and the tile that it lays.
pub struct Problem {
    pub region: Window,
    /// The name of the one square of the region that is taken already.
    pub hole: String,
    pub tile: Placement,
}

/// How far the tiling has got.
#[derive(Clone, Copy)]
pub struct Progress {
    /// The number of tiles on the board.
    laid: u64,
    /// Whether this very event has laid the last of them.
    is_new: bool,
}

/// Runs the recursion of a tiling. Squares are named as the design's axes name them.
pub fn run(tiling: &Tiling, design: &Design) -> Result<Trace<Problem, Progress>> {
    let mut runner = Runner { tiling, design, laid: 0 };
    Trace::record(|trace| runner.tile(tiling.board().bounds(), FIRST_LINE, trace))
}

struct Runner<'a> {
    tiling: &'a Tiling,
    design: &'a Design,
    laid: u64,
}

impl Runner<'_> {
    /// Tiles a region. `from` is the line that makes this call.
    fn tile(
        &mut self,
        region: Window,
        from: Lines,
        trace: &mut Trace<Problem, Progress>,
    ) -> Result<()> {
        let (Some((hole, _)), Some(tile)) =
            (self.tiling.hole_of(region), self.tiling.centre_of(region))
        else {
            return Err(Error::input(catalogued!("trace-board-too-small"))
                .hint(catalogued!("try", setting = Message::setting(Key::SIZE, 4))));
        };
        let hole = square_name(self.tiling.board(), hole, self.design)?;
        trace.enter(Problem { region, hole, tile }, from, self.progress(false))?;
        self.laid += 1;
        if region.rows == 2 {
            return trace.leave(BASE_CASE, self.progress(true));
        }
        trace.work(LAY_CENTRE, self.progress(true))?;
        for quarter in quarters(region) {
            self.tile(quarter, RECURSE, trace)?;
        }
        trace.leave(RETURN, self.progress(false))
    }

    fn progress(&self, is_new: bool) -> Progress {
        Progress { laid: self.laid, is_new }
    }
}

/// The name of a square, as the board's axes give it.
fn square_name(board: &Board, cell: Cell, design: &Design) -> Result<String> {
    if design.style.look.axes() == Axes::Chess {
        board.chess_name(cell)
    } else {
        Ok(board.numbering.name(cell))
    }
}

/// The trace of the tiling in a view, which must have been made by the recursion.
pub fn figure(view: BoardView, design: &Design) -> Result<TraceFigure> {
    view.tiling.levels_for(message!("[trace]")).map_err(|error| error.about(Key::TRACE))?;
    let mut view = view.with_space_for_outlines();
    view.tiling = view.tiling.whole();
    view.crosses_holes = true;
    let trace = run(&view.tiling, design)?;
    TraceFigure::new(TileBoard(view), trace, design)
}

/// The algorithm, with the board as it is in the end.
struct TileBoard(BoardView);

impl Algorithm for TileBoard {
    type Arguments = Problem;
    type State = Progress;

    const CODE: &'static str = "trace-tile-code";
    const LINES: usize = 7;

    fn spell(&self, problem: &Problem, language: &Language) -> String {
        let square = in_order(&problem.hole, language);
        say!(language, "trace-tile-call", size = problem.region.size(), square = square)
    }

    fn change(&self, problem: &Problem, state: &Progress, language: &Language) -> Option<String> {
        let number = problem.tile.number().to_string();
        state.is_new.then(|| say!(language, "trace-tile-laid", number = number))
    }

    fn picture(self, trace: Trace<Problem, Progress>) -> Sketch {
        let Self(view) = self;
        let marked = view.clone();
        let board = view.tiling.board().clone();
        let alt = view.describe();
        Sketch::on(view, alt, move |part, view, canvas| {
            let event = &trace.events[part];
            draw(view, trace.arguments(event), event, canvas)
        })
        .also_needing(move |scale, design| marked.needs(scale, design))
        .about(&board)
    }
}

/// Draws the board at an event. The running call's region is outlined, and tinted while it is empty.
fn draw(
    whole: &BoardView,
    problem: &Problem,
    event: &Event<Progress>,
    canvas: &mut Canvas,
) -> Result<()> {
    let Problem { region, tile, .. } = *problem;
    let inks = &canvas.design.inks;
    let mut view = whole.clone();
    view.tiling = whole.tiling.until(Some(event.state.laid), None)?;
    let board = view.paint(canvas)?;
    let hole = whole.tiling.hole_of(region);
    if event.action == Action::Call
        && let Some((hole, _)) = hole
    {
        let free: Vec<Cell> =
            region.cells().filter(|&cell| cell != hole && view.geometry.shows(cell)).collect();
        let area = outlines::squares(&board, &free, inks.accent).path();
        canvas.add(Shape::new(area).translucent_fill(inks.accent));
    }
    if event.action == Action::Work {
        canvas.add(outlines::tile(&board, tile.triomino, inks.text));
        for cell in tile.cells() {
            view.cross_as_missing(cell, &board, canvas);
        }
    }
    canvas.add(outlines::region(&board, region, inks.accent));
    if let Some((hole, Cover::Tile(_))) = hole {
        view.cross_as_missing(hole, &board, canvas);
    }
    view.paint_marks(&board, canvas)
}
