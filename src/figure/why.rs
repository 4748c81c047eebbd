//! The figure of `explain why`: the argument that a board has no tiling.
//!
//! Here, as in `tile`, a *room* is a connected set of free squares that the argument counts.

use std::cmp::Reverse;

use kurbo::Circle;

use crate::board::{Board, Cell, Window};
use crate::error::Result;
use crate::figure::board::{BoardView, PaintedBoard, Sign, faults, outlines};
use crate::figure::marked::MarkedBoards;
use crate::figure::sketch::Sketch;
use crate::host::Job;
use crate::language::{say, sentences};
use crate::layout::{Canvas, Design};
use crate::scene::{Align, Shape, Text};
use crate::tile::deduce::{self, Case};
use crate::tile::{Reason, TileGrid};

/// Of a board with more squares to a side, only the window that the argument needs is shown.
const LONGEST_WHOLE_BOARD: u32 = 24;
/// That window has this many more squares on each side.
const CONTEXT: u32 = 5;

/// Whether the figure for a reason has any tile in it.
pub fn shows_tiles(board: &Board, reason: &Reason) -> Result<bool> {
    if !board.given().is_empty() {
        return Ok(true);
    }
    let Reason::Exhausted(near) = *reason else { return Ok(false) };
    Ok(deduce::cases(&mut TileGrid::new(board)?, near).is_some())
}

pub fn why(board: &Board, reason: &Reason, design: &Design, job: &Job) -> Result<Sketch> {
    let window = shown_window(board, reason);
    let mut grid = TileGrid::new(board)?;
    if let Reason::Exhausted(near) = *reason
        && let Some((pivot, cases)) = deduce::cases(&mut grid, near)
    {
        return by_cases(board, window, pivot, cases, design, job);
    }

    let language = &design.language;
    let legend = say!(language, "no-tiling", reason = reason.describe(board, language));
    let view = BoardView::blank(board, window, design, job)?.with_space_for_outlines();
    let reason = reason.clone();
    let boards = MarkedBoards::new([view], design)?
        .map(|_, view| view.with_signs(signs(&reason, &grid, design)));
    let sketch = Sketch::on_marked(boards, &legend, move |_, view, painted, canvas| {
        draw_reason(&reason, &grid, view, painted, canvas);
        canvas.describe(|| state_reason(&reason, &grid, view));
        Ok(())
    });
    Ok(sketch.with_legend(legend).about(board))
}

/// The squares that the figure shows.
fn shown_window(board: &Board, reason: &Reason) -> Window {
    let needed = match reason {
        Reason::Area | Reason::Marked { .. } => None,
        Reason::Unreachable(cell) => Some(Window::new(*cell, 1, 1)),
        Reason::Room(room) | Reason::Neck { room, .. } => Window::around(room.iter().copied()),
        Reason::Doors { rooms, .. } => Window::around(rooms.iter().flatten().copied()),
        Reason::Exhausted(window) => Some(*window),
    };
    let is_long = board.rows().max(board.cols()) > LONGEST_WHOLE_BOARD;
    match needed {
        Some(needed) if is_long => needed.grown(CONTEXT, board.bounds()),
        _ => board.bounds(),
    }
}

/// A part for each way to cover the square `pivot`. Each way forces tiles until some square is left
/// that no tile can cover.
fn by_cases(
    board: &Board,
    window: Window,
    pivot: Cell,
    cases: Vec<Case>,
    design: &Design,
    job: &Job,
) -> Result<Sketch> {
    let language = &design.language;
    let count = cases.len();
    let reason =
        say!(language, "reason-cases", count = count, square = board.numbering.name(pivot));
    let legend = say!(language, "no-tiling", reason = reason);
    let mut views = Vec::new();
    for case in &cases {
        let view = BoardView::blank(&board.with_more_given(&case.tiles), window, design, job)?;
        views.push(view.with_space_for_outlines());
    }

    let boards = MarkedBoards::new(views, design)?.map(|part, view| {
        view.with_signs([pivot, cases[part].stranded].map(|cell| (cell, Sign::SYMBOL)))
    });
    let sketch = Sketch::on_marked(boards, &legend, move |part, view, painted, canvas| {
        draw_dot(pivot, view, painted, canvas);
        draw_stranded(cases[part].stranded, view, painted, canvas);
        canvas.describe(|| view.state_squares("stated-dots", [pivot]));
        canvas.describe(|| view.state_squares("stated-stranded", [cases[part].stranded]));
        Ok(())
    });
    Ok(sketch.with_parts(vec![""; count]).with_legend(legend).about(board))
}

fn draw_reason(
    reason: &Reason,
    grid: &TileGrid,
    view: &BoardView,
    board: &PaintedBoard,
    canvas: &mut Canvas,
) {
    let accent = canvas.design.inks.accent;
    match reason {
        Reason::Area => {
            count_in_threes(&grid.open_cells().collect::<Vec<_>>(), view, board, canvas)
        }
        Reason::Unreachable(cell) => draw_stranded(*cell, view, board, canvas),
        Reason::Room(room) => draw_counted_room(room, view, board, canvas),
        Reason::Neck { room, door, .. } => {
            draw_counted_room(room, view, board, canvas);
            draw_dot(*door, view, board, canvas);
        }
        Reason::Doors { rooms, passages } => {
            for room in rooms {
                draw_room_with_area(room, board, canvas);
            }
            for &cell in passages.iter().flatten() {
                if board.window.contains(cell) {
                    draw_dot(cell, view, board, canvas);
                }
            }
        }
        Reason::Marked { first, .. } => {
            for cell in marked_squares(grid, *first) {
                draw_dot(cell, view, board, canvas);
            }
        }
        Reason::Exhausted(window) => canvas.add(outlines::region(board, *window, accent)),
    }
}

/// The signs that [`draw_reason`] puts on squares.
fn signs<'a>(
    reason: &'a Reason,
    grid: &'a TileGrid,
    design: &Design,
) -> Box<dyn Iterator<Item = (Cell, Sign)> + 'a> {
    let symbol = |cell: Cell| (cell, Sign::SYMBOL);
    let numbered = |count: usize| {
        let (size, width) = number_size(count, design);
        move |cell: Cell| (cell, Sign::fixed(width, size))
    };
    let counted = |room: &'a [Cell]| room.iter().copied().map(numbered(room.len()));
    match reason {
        Reason::Area => Box::new(grid.open_cells().map(numbered(grid.open_cells().count()))),
        Reason::Unreachable(cell) => Box::new([symbol(*cell)].into_iter()),
        Reason::Room(room) => Box::new(counted(room)),
        Reason::Neck { room, door, .. } => Box::new(counted(room).chain([symbol(*door)])),
        Reason::Doors { rooms, passages } => {
            let under_areas = rooms.iter().filter_map(|room| squares_under_area(room));
            let areas = under_areas.flat_map(|row| row.cells());
            let dots = passages.iter().flatten().copied().map(symbol);
            Box::new(dots.chain(areas.map(|cell| (cell, Sign::fixed(1.0, 1.0)))))
        }
        Reason::Marked { first, .. } => Box::new(marked_squares(grid, *first).map(symbol)),
        Reason::Exhausted(_) => Box::new(std::iter::empty()),
    }
}

/// The largest font size of the numbers up to `count` and the width of the last, in squares.
fn number_size(count: usize, design: &Design) -> (f64, f64) {
    let width_in_ems = design.font.number(count as u64).width;
    let size = (0.7 / width_in_ems).min(0.55);
    (size, size * width_in_ems)
}

/// The row of squares on which [`draw_room_with_area`] may write.
fn squares_under_area(room: &[Cell]) -> Option<Window> {
    let bounds = Window::around(room.iter().copied())?;
    let place = innermost_square(&in_reading_order(room), bounds)?;
    let around = Window::new(place, 1, 1).grown(bounds.cols.min(bounds.rows) / 2, bounds);
    Some(Window::spanning(place.row..place.row + 1, around.col_range()))
}

/// Says where [`draw_reason`] puts its outlines, dots and signs.
fn state_reason(reason: &Reason, grid: &TileGrid, view: &BoardView) -> String {
    let outline = |room: &[Cell]| view.state_squares("stated-outline", room.iter().copied());
    match reason {
        Reason::Area => String::new(),
        Reason::Unreachable(cell) => view.state_squares("stated-stranded", [*cell]),
        Reason::Room(room) => outline(room),
        Reason::Neck { room, door, .. } => {
            sentences([outline(room), view.state_squares("stated-dots", [*door])])
        }
        Reason::Doors { rooms, passages } => {
            let dots = view.state_squares("stated-dots", passages.iter().flatten().copied());
            sentences(rooms.iter().map(|room| outline(room)).chain([dots]))
        }
        Reason::Marked { first, .. } => {
            view.state_squares("stated-dots", marked_squares(grid, *first))
        }
        Reason::Exhausted(window) => view.state_squares("stated-outline", window.cells()),
    }
}

/// Every second free square of every second row, in step with the square `first`.
fn marked_squares(grid: &TileGrid, first: Cell) -> impl Iterator<Item = Cell> {
    grid.open_cells().filter(move |cell| Cell::new(cell.row % 2, cell.col % 2) == first)
}

fn in_reading_order(cells: &[Cell]) -> Vec<Cell> {
    let mut cells = cells.to_vec();
    cells.sort_unstable();
    cells
}

/// Outlines a room, and counts its squares.
fn draw_counted_room(room: &[Cell], view: &BoardView, board: &PaintedBoard, canvas: &mut Canvas) {
    let room = in_reading_order(room);
    count_in_threes(&room, view, board, canvas);
    canvas.add(outlines::squares(board, &room, canvas.design.inks.accent));
}

/// Shades the squares that are left after counting in threes, and numbers them all if that is
/// legible.
fn count_in_threes(cells: &[Cell], view: &BoardView, board: &PaintedBoard, canvas: &mut Canvas) {
    let Design { inks, font, .. } = canvas.design;
    let left_over = &cells[cells.len() / 3 * 3..];
    let shaded = outlines::squares(board, left_over, inks.accent).fill(inks.wash());
    canvas.add(shaded.stroke(board.skin.wall));

    let (size_in_squares, _) = number_size(cells.len(), canvas.design);
    let size = canvas.scale.text_within(board.scale.square * size_in_squares);
    if !canvas.is_legible(size) {
        return;
    }
    for (number, &cell) in (1..).zip(cells).filter(|&(_, &cell)| view.has_room_for_number(cell)) {
        let centre = board.centre_of(cell);
        let text = Text::new(font.number(number), size.0, centre, Align::Centre, inks.text);
        canvas.add(text.on(if left_over.contains(&cell) { inks.wash() } else { inks.free_square }));
    }
}

/// Outlines a room, and writes its area near its middle, as in "3×5 + 1".
fn draw_room_with_area(room: &[Cell], board: &PaintedBoard, canvas: &mut Canvas) {
    let Design { inks, font, .. } = canvas.design;
    let room = in_reading_order(room);
    canvas.add(outlines::squares(board, &room, inks.accent));

    let Some(bounds) = Window::around(room.iter().copied()) else { return };
    let Some(place) = innermost_square(&room, bounds) else { return };
    let Ok(line) = font.line(format!("3×{} + {}", room.len() / 3, room.len() % 3)) else { return };
    let width = 0.8 * f64::from(bounds.cols.min(bounds.rows)) * board.scale.square;
    let size = canvas.scale.text_within(width / line.width);
    if canvas.is_legible(size) {
        let text = Text::new(line, size.0, board.centre_of(place), Align::Centre, inks.text);
        canvas.add(text.on(inks.free_square));
    }
}

/// The square of a sorted room that has the most of the room around it. Of several, it is the one
/// nearest to the middle of the room's `bounds`.
fn innermost_square(room: &[Cell], bounds: Window) -> Option<Cell> {
    let middle = bounds.corner.offset(bounds.rows / 2, bounds.cols / 2);
    let neighbours_in_room = |cell: Cell| {
        let neighbourhood = Window::new(cell, 1, 1).grown(2, bounds);
        neighbourhood.cells().filter(|near| room.binary_search(near).is_ok()).count()
    };
    room.iter()
        .copied()
        .min_by_key(|&cell| (Reverse(neighbours_in_room(cell)), cell.distance(middle)))
}

fn draw_dot(cell: Cell, view: &BoardView, board: &PaintedBoard, canvas: &mut Canvas) {
    let Some((centre, size)) = view.place_for_symbol(cell, board) else { return };
    let dot = Circle::new(centre, 0.22 * size * board.pitch);
    canvas.add(Shape::new(dot).fill(canvas.design.inks.accent));
}

/// Marks a square that no tile can cover.
pub fn draw_stranded(cell: Cell, view: &BoardView, board: &PaintedBoard, canvas: &mut Canvas) {
    let inks = &canvas.design.inks;
    canvas.add(outlines::squares(board, &[cell], inks.accent).fill(inks.wash()));
    let Some((centre, size)) = view.place_for_symbol(cell, board) else { return };
    let scale = board.scale.with_square(size * board.scale.square);
    canvas.add(faults::exclamation_mark(centre, scale, inks).on(inks.wash()));
}
