//! Boards as a pupil gets them, and pages of those to draw on.

use std::sync::Arc;

use kurbo::{BezPath, Size};

use super::paper::Paper;
use super::puzzles::Puzzle;
use super::{Handout, arrange};
use crate::board::Board;
use crate::colour::{Colouring, Colours};
use crate::error::Result;
use crate::figure::{BoardView, Series, Sketch, letters};
use crate::host::Job;
use crate::layout::{Area, Design, Frame, Span};
use crate::scene::{Align, Shape, Stroke};
use crate::tile::Tiling;

/// The height of a letter above a board.
pub const LABEL: Span = Span::ems(1.538);
/// In millimetres. Larger squares only take longer to shade.
const LARGEST_SQUARE: f64 = 22.0;
const BELOW_BOARD: Span = Span::mm(2.0);

/// Its given tiles are all of one shade, and it tells nothing more.
pub fn plain(board: &Board, design: &Design, job: &Job) -> Result<BoardView> {
    let tiling = Tiling::as_given(board)?;
    let colours = Colours::new(&tiling, Colouring::Orientation, job)?;
    let shades = tiling.placements().map(|tile| (tile.cells()[0], 1));
    BoardView::new(
        &tiling,
        &Colours::listed(&colours, board.bounds(), shades),
        board.bounds(),
        design,
    )
}

/// The same, with dots on the given tiles.
pub fn task(board: &Board, design: &Design, job: &Job) -> Result<Arc<dyn Series>> {
    Ok(dotted(plain(board, design, job)?, u64::MAX))
}

/// With dots on its tiles up to a number, since a photocopier drops their shade.
pub fn dotted(view: BoardView, last: u64) -> Arc<dyn Series> {
    /// In squares: from the middle of one to each of its four dots, and their size.
    const OFFSET: f64 = 0.23;
    const DOT: f64 = 0.055;
    Arc::new(Sketch::on(view, "", move |_, view, canvas| {
        let (painted, mut dots) = (view.paint(canvas)?, BezPath::new());
        for cell in view
            .tiling
            .placements()
            .take_while(|tile| tile.number <= last)
            .flat_map(|tile| tile.cells())
        {
            for (x, y) in
                [(-OFFSET, -OFFSET), (OFFSET, -OFFSET), (-OFFSET, OFFSET), (OFFSET, OFFSET)]
            {
                let centre = painted.centre_of(cell) + (x * painted.pitch, y * painted.pitch);
                dots.move_to(centre - (0.5, 0.0));
                dots.line_to(centre + (0.5, 0.0));
            }
        }
        let width = (DOT * painted.pitch).max(2.0 * canvas.scale.finest);
        canvas.add(Shape::new(dots).stroke(Stroke::round(canvas.design.inks.wall, width)));
        Ok(())
    }))
}

/// A puzzle's boards, lettered if there are several. `beneath` makes what stands under each, for a
/// width, and that is `below` high.
pub fn page(
    handout: &Handout,
    puzzle: &Puzzle,
    room: Size,
    below: f64,
    job: &Job,
    beneath: impl Fn(f64) -> Result<Frame>,
) -> Result<Frame> {
    let (paper, count) = (&handout.paper, puzzle.len());
    let tasks = puzzle.iter().map(|tiling| task(tiling.board(), &paper.design, job));
    let tasks = tasks.collect::<Result<Vec<_>>>()?;
    let area = tasks.iter().map(|task| task.size()).fold(Area::default(), Area::max);
    let gap = if below > 0.0 { paper.px(BELOW_BOARD) } else { 0.0 };
    let boxes = paper.grid(count, area, room, paper.px(LABEL) + gap + below);
    let is_roomy = paper.px(Span::mm(LARGEST_SQUARE)) < boxes.square;
    let asked = handout.cell.or(is_roomy.then_some(LARGEST_SQUARE));
    let square = match count {
        1 => arrange::settle(asked, boxes.square, "the board")?,
        _ => arrange::settle(asked, boxes.square, &format!("a page of {count} boards"))
            .map_err(|error| error.hint("or give a smaller --per-page"))?,
    };
    let beneath = beneath(paper.size_of(area, square).width)?;
    let frame = |(nth, task)| {
        let board = paper.figure(task, 0, square);
        let lettered = lettered(paper, (count > 1).then_some(nth), board)?;
        Ok(Frame::stack([lettered, beneath.clone()], gap, Align::Left))
    };
    Ok(boxes.fill(tasks.into_iter().enumerate().map(frame).collect::<Result<Vec<_>>>()?))
}

/// With room above it for the letter of its place, if it has one.
pub fn lettered(paper: &Paper, nth: Option<usize>, board: Frame) -> Result<Frame> {
    let letter = paper.words(nth.map(letters).unwrap_or_default(), 1.0)?;
    Ok(Frame::stack([letter.within((0.0, paper.px(LABEL)), Align::Left), board], 0.0, Align::Left))
}
