//! Repairs a board's outer wall where the edge of the page cuts it.
//!
//! A wall is centred on the edge of its square. With no margin, the page therefore cuts off half of
//! the outer wall, and this adds as much on the inside.

use kurbo::Rect;

use crate::board::{Board, Cell, Window};
use crate::scene::{Mosaic, Shape};
use crate::style::Side;

/// Strips of the wall's full width, along those edges of the board that the page cuts.
pub fn patches(board: &Board, mosaic: &Mosaic, page: Rect) -> Vec<Shape> {
    let Some(wall) = mosaic.skin.wall else { return Vec::new() };
    let has_gaps = mosaic.skin.inset != 0.0;
    if has_gaps || page.union(mosaic.clip()) == page {
        return Vec::new();
    }
    let is_on_board = |cell: &Cell| board.outside().binary_search(cell).is_err();
    let mut shapes = Vec::new();
    for side in [Side::Top, Side::Left, Side::Bottom, Side::Right] {
        let shown = outermost_squares(board.bounds(), side).intersect(mosaic.window);
        for run in Window::runs(shown.cells().filter(is_on_board)) {
            let walled = mosaic.rect_of(run).inflate(wall.width / 2.0, wall.width / 2.0).round();
            let wanted = strip(walled.intersect(page), side, wall.width);
            let visible = strip(walled, side, wall.width).intersect(page);
            if wanted != visible {
                // A patch ends where the wall does, short of an open side.
                shapes.push(Shape::new(wanted.intersect(mosaic.clip().expand())).fill(wall.colour));
            }
        }
    }
    shapes
}

/// The row or the column of squares along one side of a board.
pub fn outermost_squares(bounds: Window, side: Side) -> Window {
    match side {
        Side::Top => bounds.split_rows(1).0,
        Side::Left => bounds.split_cols(1).0,
        Side::Bottom => bounds.split_rows(bounds.rows - 1).1,
        Side::Right => bounds.split_cols(bounds.cols - 1).1,
    }
}

/// The strip of a given number of pixels inside one side of a rectangle.
fn strip(rect: Rect, side: Side, pixels: f64) -> Rect {
    match side {
        Side::Top => Rect { y1: rect.y0 + pixels, ..rect },
        Side::Left => Rect { x1: rect.x0 + pixels, ..rect },
        Side::Bottom => Rect { y0: rect.y1 - pixels, ..rect },
        Side::Right => Rect { x0: rect.x1 - pixels, ..rect },
    }
}
