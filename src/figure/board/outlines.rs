//! Heavy lines over a board that pick something out: a tile, some squares, the cuts of the
//! recursion.

use kurbo::{BezPath, Rect};

use super::PaintedBoard;
use crate::board::{Cell, Plane, Triomino, Window};
use crate::layout::Px;
use crate::scene::mosaic::{Footprint, Square};
use crate::scene::{Mosaic, Shape, Stroke};
use crate::style::Rgb;

fn stroke(board: &PaintedBoard, colour: Rgb) -> Stroke {
    Stroke::new(colour, board.scale.emphasis_width().0)
}

/// The outline of a tile. If a gap cuts the tile, the outline stays open there.
pub fn tile(board: &PaintedBoard, triomino: Triomino, colour: Rgb) -> Shape {
    let cells = triomino.cells();
    if cells.iter().any(|&cell| board.geometry.leaves_out(cell)) {
        let stroke = Stroke { round: true, ..stroke(board, colour) };
        return Shape::new(shown_walls(board, &cells)).stroke(stroke);
    }
    let footprint = Footprint::lacking(triomino.orientation as u8);
    Shape::new(board.outline_of(triomino.corner, footprint)).stroke(stroke(board, colour))
}

/// The walls of a tile around those of its squares that are shown.
fn shown_walls(board: &PaintedBoard, cells: &[Cell]) -> BezPath {
    let mut path = BezPath::new();
    for &cell in cells.iter().filter(|&&cell| board.geometry.shows(cell)) {
        let Rect { x0, y0, x1, y1 } = board.rect_of(Window::new(cell, 1, 1));
        let Cell { row, col } = cell;
        let sides = [
            (Cell::new(row.wrapping_sub(1), col), (x0, y0), (x1, y0)),
            (Cell::new(row + 1, col), (x0, y1), (x1, y1)),
            (Cell::new(row, col.wrapping_sub(1)), (x0, y0), (x0, y1)),
            (Cell::new(row, col + 1), (x1, y0), (x1, y1)),
        ];
        for (neighbour, from, to) in sides {
            if !cells.contains(&neighbour) {
                path.move_to(from);
                path.line_to(to);
            }
        }
    }
    path
}

/// The outline of a rectangle of squares.
pub fn region(board: &PaintedBoard, window: Window, colour: Rgb) -> Shape {
    if board.geometry.has_gaps() && !board.geometry.shows_any(window) {
        return Shape::new(BezPath::new());
    }
    Shape::new(board.rect_of(window)).stroke(stroke(board, colour))
}

/// The outline of any set of squares.
pub fn squares(board: &PaintedBoard, cells: &[Cell], colour: Rgb) -> Shape {
    // The squares of one broken tile may lie a whole board apart, and a plane around them would be
    // huge. Such squares are outlined one by one.
    let windows = match Window::around(cells.iter().copied()) {
        Some(around) if cells.len() > 3 || around.area() <= 9 => vec![around],
        _ => cells.iter().map(|&cell| Window::new(cell, 1, 1)).collect(),
    };
    let mut path = BezPath::new();
    for window in windows {
        if board.geometry.has_gaps() && !board.geometry.shows_any(window) {
            continue;
        }
        let mut is_inside = Plane::new(window, false);
        for &cell in cells.iter().filter(|&&cell| window.contains(cell)) {
            is_inside[cell] = true;
        }
        path.extend(board.outline(&is_inside, 0.0));
    }
    Shape::new(path).stroke(stroke(board, colour))
}

#[derive(Clone, Copy)]
enum Direction {
    Horizontal,
    Vertical,
}

/// The lines that halve the regions of the top `levels` of a recursion of some order. Larger
/// regions get heavier lines, and lines that are too close together to tell anything are left out.
pub fn cuts(board: &PaintedBoard, order: u32, levels: u32, colour: Rgb) -> Vec<Shape> {
    // Cuts lie at the multiples of 2^`finest`, and a window shows fewer than 16 each way.
    let side = board.geometry.rows.length().max(board.geometry.cols.length());
    let finest = side.ilog2().saturating_sub(3).max(order.saturating_sub(levels));
    board
        .stretches()
        .flat_map(|stretch| cuts_within(board, &stretch, order, finest, colour))
        .collect()
}

/// The cuts at the multiples of 2^`finest` in one rectangle of squares that is shown.
fn cuts_within(
    board: &PaintedBoard,
    stretch: &Mosaic,
    order: u32,
    finest: u32,
    colour: Rgb,
) -> Vec<Shape> {
    let window = stretch.window;
    let mut shapes = Vec::new();
    for direction in [Direction::Horizontal, Direction::Vertical] {
        let lines = match direction {
            Direction::Horizontal => window.row_range(),
            Direction::Vertical => window.col_range(),
        };
        for multiple in (lines.start >> finest) + 1..=(lines.end - 1) >> finest {
            let line = multiple << finest;
            let level = order - 1 - line.trailing_zeros();
            let half = cut_width(board, level).0 / 2.0;
            let crossing = board.corner_of(Cell::new(line, line));
            for run in runs_between_tiles(board, window, line, direction) {
                let beside = board.rect_of(run).intersect(stretch.clip());
                let strip = match direction {
                    Direction::Horizontal => {
                        Rect { y0: crossing.y - half, y1: crossing.y + half, ..beside }
                    }
                    Direction::Vertical => {
                        Rect { x0: crossing.x - half, x1: crossing.x + half, ..beside }
                    }
                };
                let strip = if board.scale.is_crisp() { strip.round() } else { strip };
                shapes.push(Shape::new(strip).fill(colour));
            }
        }
    }
    shapes
}

/// The width of the cuts of a level, where those of level 0 halve the whole board.
fn cut_width(board: &PaintedBoard, level: u32) -> Px {
    let (fraction, least) = match level {
        0 => (1.0, Px(3.0)),
        1 => (0.75, Px(2.0)),
        _ => (0.5, Px(2.0)),
    };
    (board.scale.emphasis_width() * fraction).max(board.scale.line_width(least))
}

/// The runs of squares in a row or a column that no tile joins to the row or column before. A cut
/// that is drawn only along these leaves the centre tiles whole.
fn runs_between_tiles(
    board: &PaintedBoard,
    window: Window,
    line: u32,
    direction: Direction,
) -> Vec<Window> {
    let Window { corner, rows, cols } = window;
    let (cells, joins) = match direction {
        Direction::Horizontal => {
            (Window::new(Cell::new(line, corner.col), 1, cols), Square::JOINS_ABOVE)
        }
        Direction::Vertical => {
            (Window::new(Cell::new(corner.row, line), rows, 1), Square::JOINS_LEFT)
        }
    };
    let mut squares = Vec::new();
    for row in cells.row_range() {
        board.grid.row(row, cells.col_range(), &mut squares);
    }
    let unjoined = cells.cells().zip(squares).filter(|(_, square)| !square.has(joins));
    Window::runs(unjoined.map(|(cell, _)| cell))
}
