//! Queens on a painted board.

use kurbo::{Affine, BezPath, Circle, Line, Point};

use super::search::{attack, attacks};
use crate::board::Cell;
use crate::figure::Painted;
use crate::layout::Canvas;
use crate::scene::{Shape, Stroke};

/// In pixels: the smallest squares on which a crown can be made out, and can have an outline.
pub const LEAST_SQUARE: f64 = 14.0;
const OUTLINED: f64 = 20.0;
/// In squares: the radius of a dot, and the widths of a line of attack and of a crown's outline.
const DOT: f64 = 0.14;
const ATTACK: f64 = 0.08;
const OUTLINE: f64 = 0.035;

/// `shows_reach` dots the attacked squares of the rows still to fill.
pub fn draw(board: &Painted, queens: &[u32], shows_reach: bool, canvas: &mut Canvas) {
    let (inks, pitch) = (&canvas.design.inks, board.pitch);
    let centre = |row: usize| board.centre_of(Cell::new(row as u32, queens[row]));
    let is_attacked = |cell: &Cell| {
        queens.iter().copied().enumerate().any(|queen| attack(queen, (cell.row as usize, cell.col)))
    };
    let (_, to_fill) = board.window.split_rows(queens.len() as u32);
    for cell in to_fill.cells().filter(|cell| shows_reach && is_attacked(cell)) {
        canvas.add(Shape::new(Circle::new(board.centre_of(cell), DOT * pitch)).fill(inks.accent));
    }
    for (a, b) in attacks(queens) {
        canvas.add(
            Shape::new(Line::new(centre(a), centre(b)))
                .stroke(Stroke::round(inks.accent, board.scale.sign((ATTACK * pitch).max(1.5)))),
        );
    }
    let outline =
        (pitch >= OUTLINED).then(|| Stroke::round(inks.wall, board.scale.line(OUTLINE * pitch)));
    let fill = if outline.is_some() { inks.fill(0) } else { inks.text };
    for row in 0..queens.len() {
        canvas.add(
            Shape::new(Affine::scale(pitch).then_translate(centre(row).to_vec2()) * crown())
                .fill(fill)
                .stroke(outline),
        );
    }
}

/// About the origin, to fit a unit square.
fn crown() -> BezPath {
    const LEFT: [(f64, f64); 5] =
        [(-0.26, 0.32), (-0.26, 0.2), (-0.38, -0.24), (-0.16, -0.02), (0.0, -0.35)];
    let right = LEFT.iter().rev().skip(1).map(|&(x, y)| (-x, y));
    let mut path = BezPath::new();
    path.move_to(LEFT[0]);
    LEFT.into_iter().skip(1).chain(right).map(Point::from).for_each(|point| path.line_to(point));
    path.close_path();
    path
}
