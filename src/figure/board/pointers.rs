//! Lines over a board that point at something: a tile, some squares, the cuts of the recursion.

use kurbo::{BezPath, Rect};

use crate::board::{Cell, Plane, Triomino, Window};
use crate::scene::mosaic::{Form, Square};
use crate::scene::{Mosaic, Shape, Stroke};
use crate::style::Rgb;

/// Clearly heavier than a wall, and as crisp.
pub fn heavy(pitch: f64, wall: f64) -> f64 {
    wall + 2.0 * (pitch / 26.0).round().max(1.0)
}

fn stroke(mosaic: &Mosaic, colour: Rgb) -> Stroke {
    Stroke::new(colour, heavy(mosaic.pitch, mosaic.skin.wall.map_or(0.0, |wall| wall.width)))
}

pub fn tile(mosaic: &Mosaic, Triomino { corner, orientation }: Triomino, colour: Rgb) -> Shape {
    Shape::new(mosaic.outline_of(corner, Form::lacking(orientation as u8)))
        .stroke(stroke(mosaic, colour))
}

pub fn region(mosaic: &Mosaic, window: Window, colour: Rgb) -> Shape {
    Shape::new(mosaic.rect_of(window)).stroke(stroke(mosaic, colour))
}

/// An outline around any squares.
pub fn squares(mosaic: &Mosaic, cells: &[Cell], colour: Rgb) -> Shape {
    let mut path = BezPath::new();
    // A few squares may lie a whole board apart.
    let whole = Window::around(cells.iter().copied())
        .filter(|window| cells.len() > 3 || window.area() <= 9);
    for part in whole.map_or_else(
        || cells.iter().map(|&cell| Window::new(cell, 1, 1)).collect(),
        |whole| vec![whole],
    ) {
        let mut inside = Plane::new(part, false);
        cells.iter().filter(|&&cell| part.contains(cell)).for_each(|&cell| inside[cell] = true);
        path.extend(mosaic.outline(&inside, 0.0));
    }
    Shape::new(path).stroke(stroke(mosaic, colour))
}

/// The lines that halve the regions of the top `levels`, heavier for the larger regions. Those
/// too close together to tell anything are left out.
pub fn cuts(mosaic: &Mosaic, order: u32, levels: u32, colour: Rgb) -> Vec<Shape> {
    let (window, heaviest) = (mosaic.window, stroke(mosaic, colour).width);
    let finest =
        window.rows.max(window.cols).ilog2().saturating_sub(3).max(order.saturating_sub(levels));
    let mut shapes = Vec::new();
    for (is_row, range) in [(true, window.row_range()), (false, window.col_range())] {
        let lines =
            ((range.start >> finest) + 1..=(range.end - 1) >> finest).map(|nth| nth << finest);
        for line in lines {
            let rank = f64::from((order - 1 - line.trailing_zeros()).min(2));
            let half = (heaviest * (0.9 - 0.25 * rank)).max(3.0 - rank.min(1.0)) / 2.0;
            let at = mosaic.corner_of(Cell::new(line, line));
            for run in between_tiles(mosaic, line, is_row) {
                let area = mosaic.rect_of(run);
                let strip = match is_row {
                    true => Rect { y0: at.y - half, y1: at.y + half, ..area },
                    false => Rect { x0: at.x - half, x1: at.x + half, ..area },
                };
                shapes.push(Shape::new(strip.round()).fill(colour));
            }
        }
    }
    shapes
}

/// The runs of squares in a row or a column that no tile joins to the one before. A line along
/// those leaves the centre tiles whole.
fn between_tiles(mosaic: &Mosaic, line: u32, is_row: bool) -> Vec<Window> {
    let Window { corner, rows, cols } = mosaic.window;
    let (squares, joins) = match is_row {
        true => (Window::new(Cell::new(line, corner.col), 1, cols), Square::JOINS_ABOVE),
        false => (Window::new(Cell::new(corner.row, line), rows, 1), Square::JOINS_LEFT),
    };
    let mut found = Vec::new();
    squares.row_range().for_each(|row| mosaic.grid.row(row, squares.col_range(), &mut found));
    let apart = squares.cells().zip(found).filter(|(_, square)| !square.has(joins));
    Window::runs(apart.map(|(cell, _)| cell))
}
