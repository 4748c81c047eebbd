//! Lines over a board that point at something: a tile, some squares, the cuts of the recursion.

use kurbo::{BezPath, Rect};

use super::Painted;
use crate::board::{Cell, Plane, Triomino, Window};
use crate::scene::mosaic::{Footprint, Square};
use crate::scene::{Shape, Stroke};
use crate::style::Rgb;

fn stroke(board: &Painted, colour: Rgb) -> Stroke {
    Stroke::new(colour, board.scale.heavy())
}

pub fn tile(board: &Painted, Triomino { corner, orientation }: Triomino, colour: Rgb) -> Shape {
    Shape::new(board.outline_of(corner, Footprint::lacking(orientation as u8)))
        .stroke(stroke(board, colour))
}

pub fn region(board: &Painted, window: Window, colour: Rgb) -> Shape {
    Shape::new(board.rect_of(window)).stroke(stroke(board, colour))
}

/// An outline around any squares.
pub fn squares(board: &Painted, cells: &[Cell], colour: Rgb) -> Shape {
    let mut path = BezPath::new();
    // Up to three squares may lie a whole board apart, and a plane around them would be huge.
    let whole = Window::around(cells.iter().copied())
        .filter(|window| cells.len() > 3 || window.area() <= 9);
    for part in whole.map_or_else(
        || cells.iter().map(|&cell| Window::new(cell, 1, 1)).collect(),
        |whole| vec![whole],
    ) {
        let mut inside = Plane::new(part, false);
        cells.iter().filter(|&&cell| part.contains(cell)).for_each(|&cell| inside[cell] = true);
        path.extend(board.outline(&inside, 0.0));
    }
    Shape::new(path).stroke(stroke(board, colour))
}

/// The lines that halve the regions of the top `levels`, heavier for the larger regions. Those
/// too close together to tell anything are left out.
pub fn cuts(board: &Painted, order: u32, levels: u32, colour: Rgb) -> Vec<Shape> {
    let (window, heaviest) = (board.window, stroke(board, colour).width);
    let finest =
        window.rows.max(window.cols).ilog2().saturating_sub(3).max(order.saturating_sub(levels));
    let mut shapes = Vec::new();
    for (is_row, range) in [(true, window.row_range()), (false, window.col_range())] {
        let lines =
            ((range.start >> finest) + 1..=(range.end - 1) >> finest).map(|nth| nth << finest);
        for line in lines {
            let rank = f64::from((order - 1 - line.trailing_zeros()).min(2));
            let least = board.scale.line(3.0 - rank.min(1.0));
            let half = (heaviest * (1.0 - 0.25 * rank)).max(least) / 2.0;
            let at = board.corner_of(Cell::new(line, line));
            for run in between_tiles(board, line, is_row) {
                let area = board.rect_of(run);
                let strip = if is_row {
                    Rect { y0: at.y - half, y1: at.y + half, ..area }
                } else {
                    Rect { x0: at.x - half, x1: at.x + half, ..area }
                };
                shapes.push(
                    Shape::new(if board.scale.is_crisp() { strip.round() } else { strip })
                        .fill(colour),
                );
            }
        }
    }
    shapes
}

/// The runs of squares in a row or a column that no tile joins to the one before. A line along
/// those leaves the centre tiles whole.
fn between_tiles(board: &Painted, line: u32, is_row: bool) -> Vec<Window> {
    let Window { corner, rows, cols } = board.window;
    let (squares, joins) = if is_row {
        (Window::new(Cell::new(line, corner.col), 1, cols), Square::JOINS_ABOVE)
    } else {
        (Window::new(Cell::new(corner.row, line), rows, 1), Square::JOINS_LEFT)
    };
    let mut found = Vec::new();
    squares.row_range().for_each(|row| board.grid.row(row, squares.col_range(), &mut found));
    let apart = squares.cells().zip(found).filter(|(_, square)| !square.has(joins));
    Window::runs(apart.map(|(cell, _)| cell))
}
