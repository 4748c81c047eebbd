//! With no margin, the page cuts the board's outer wall in half. This makes up the width inside.

use kurbo::Rect;

use crate::board::{Board, Cell, Window};
use crate::scene::{Mosaic, Shape};

/// The strip of a given width along one side of a rectangle.
type Edge = fn(Rect, f64) -> Rect;

pub fn inside_page(board: &Board, mosaic: &Mosaic, page: Rect) -> Vec<Shape> {
    let is_cut = page.union(mosaic.clip()) != page && mosaic.skin.inset == 0.0;
    let Some(wall) = mosaic.skin.wall.filter(|_| is_cut) else { return Vec::new() };
    let (bounds, width) = (board.bounds(), wall.width);
    let is_square = |cell: &Cell| board.outside().binary_search(cell).is_err();
    let edges: [(Window, Edge); 4] = [
        (bounds.split_rows(1).0, |all, width| Rect { y1: all.y0 + width, ..all }),
        (bounds.split_cols(1).0, |all, width| Rect { x1: all.x0 + width, ..all }),
        (bounds.split_rows(bounds.rows - 1).1, |all, width| Rect { y0: all.y1 - width, ..all }),
        (bounds.split_cols(bounds.cols - 1).1, |all, width| Rect { x0: all.x1 - width, ..all }),
    ];

    let mut shapes = Vec::new();
    for (edge, side_of) in edges {
        for run in Window::runs(edge.intersect(mosaic.window).cells().filter(is_square)) {
            let walled = mosaic.rect_of(run).inflate(width / 2.0, width / 2.0).round();
            let inside = side_of(walled.intersect(page), width);
            if inside != side_of(walled, width).intersect(page) {
                shapes.push(Shape::new(inside).fill(wall.colour));
            }
        }
    }
    shapes
}
