//! Draws queens on a board that is painted already.

use kurbo::{Affine, BezPath, Circle, Line};

use super::search::{attacks, is_attacked};
use crate::board::Cell;
use crate::figure::PaintedBoard;
use crate::figure::strokes::dashed;
use crate::layout::{Canvas, Px, Span};
use crate::scene::{Shape, Stroke};

/// The smallest squares on which a crown can be made out.
pub const LEAST_DEFAULT_SQUARE: Px = Px(14.0);
/// The smallest squares on which a crown has an outline.
const LEAST_OUTLINED_SQUARE: Px = Px(20.0);
const DOT_RADIUS: Span = Span::squares(0.14);
/// The width of the line between two queens that attack each other.
const ATTACK_WIDTH: Span = Span::squares(0.08);
const CROWN_OUTLINE_WIDTH: Span = Span::squares(0.035);

/// Puts a dot on each attacked square of the rows that have no queen yet.
pub fn draw_attacked_squares(queens: &[u32], board: &PaintedBoard, canvas: &mut Canvas) {
    let (_, empty_rows) = board.window.split_rows(queens.len() as u32);
    for cell in empty_rows.cells().filter(|&cell| is_attacked(cell, queens)) {
        let dot = Circle::new(board.centre_of(cell), board.scale.px(DOT_RADIUS).0);
        canvas.add(Shape::new(dot).fill(canvas.design.inks.accent));
    }
}

/// Draws a crown for each queen, over a line between any two that attack each other.
pub fn draw_queens(queens: &[u32], board: &PaintedBoard, canvas: &mut Canvas) {
    let inks = &canvas.design.inks;
    let scale = board.scale;
    let centre = |row: usize| board.centre_of(Cell::new(row as u32, queens[row]));

    let attack_width = scale.symbol_width(scale.px(ATTACK_WIDTH).max(Px(1.5)));
    for (upper, lower) in attacks(queens) {
        let line = Line::new(centre(upper), centre(lower));
        canvas.add(Shape::new(line).stroke(Stroke::round(inks.accent, attack_width.0)));
    }

    let has_outline = scale.square >= LEAST_OUTLINED_SQUARE;
    let outline_width = scale.line_width(scale.px(CROWN_OUTLINE_WIDTH));
    let outline = has_outline.then(|| Stroke::round(inks.wall, outline_width.0));
    let fill = if has_outline { inks.fill(0) } else { inks.text };
    for row in 0..queens.len() {
        let to_square = Affine::scale(scale.square.0).then_translate(centre(row).to_vec2());
        canvas.add(Shape::new(to_square * crown()).fill(fill).stroke(outline));
    }
}

/// Draws the outline of a crown where a queen has been taken back.
pub fn draw_taken_queen(cell: Cell, board: &PaintedBoard, canvas: &mut Canvas) {
    let scale = board.scale;
    let to_square = Affine::scale(scale.square.0).then_translate(board.centre_of(cell).to_vec2());
    let width = scale.line_width(scale.px(CROWN_OUTLINE_WIDTH).max(Px(1.0)));
    let outline = dashed(&(to_square * crown()), width);
    canvas.add(Shape::new(outline).stroke(Stroke::round(canvas.design.inks.accent, width.0)));
}

/// A crown that fits a unit square around the origin.
fn crown() -> BezPath {
    /// The left half, from the foot to the middle point. The right half is its mirror image.
    const LEFT: [(f64, f64); 5] =
        [(-0.26, 0.32), (-0.26, 0.2), (-0.38, -0.24), (-0.16, -0.02), (0.0, -0.35)];
    let mut path = BezPath::new();
    path.move_to(LEFT[0]);
    for &point in &LEFT[1..] {
        path.line_to(point);
    }
    for &(x, y) in LEFT.iter().rev().skip(1) {
        path.line_to((-x, y));
    }
    path.close_path();
    path
}
