//! The small defect that stands on a covered square which the recursion treats as missing.

use kurbo::{Circle, Rect, Vec2};

use super::defect_mark::line_cross;
use super::{BoardView, PaintedBoard};
use crate::board::Cell;
use crate::layout::{Canvas, Px};
use crate::scene::{Shape, Stroke};
use crate::style::DefectMark;

/// The side of the sign, in squares.
const SIDE: f64 = 0.56;
/// Its side, and its distance from the middle in x and in y, where a number takes the middle.
const SIDE_IN_CORNER: f64 = 0.28;
const OFFSET_TO_CORNER: f64 = 0.33;
/// A smaller sign would only be a speck.
const LEAST_SIDE: Px = Px(4.0);

impl BoardView {
    /// Marks a square as one that now counts as missing.
    pub fn cross_as_missing(&self, cell: Cell, board: &PaintedBoard, canvas: &mut Canvas) {
        if !self.geometry.shows(cell) || self.hidden.has(cell) {
            return;
        }
        let is_elbow = self.tiling.tile_at(cell).is_some_and(|tile| tile.triomino.elbow() == cell);
        let is_middle_taken =
            (self.has_numbers && is_elbow) || self.marks.occupy(cell, self, board.scale);
        let (side, offset) =
            if is_middle_taken { (SIDE_IN_CORNER, OFFSET_TO_CORNER) } else { (SIDE, 0.0) };
        let side = side * board.scale.square;
        if side < LEAST_SIDE {
            return;
        }
        let centre = board.centre_of(cell) + Vec2::new(offset, -offset) * board.pitch;
        let fill = canvas.design.inks.defect;
        let width = board.scale.line_width(0.11 * side);
        let rim =
            Stroke::new(canvas.design.inks.free_square, board.scale.line_width(0.06 * side).0);
        let square = Rect::from_center_size(centre, (side.0, side.0));
        canvas.add(Shape::new(square).fill(fill).stroke(rim));

        let ink = fill.contrasting();
        let sign = match self.defect_mark {
            DefectMark::None => return,
            DefectMark::Dot => Shape::new(Circle::new(centre, 0.2 * side.0)).fill(ink),
            DefectMark::Cross => {
                Shape::new(line_cross(centre, 0.21 * side)).stroke(Stroke::round(ink, width.0))
            }
        };
        canvas.add(sign.on(fill));
    }
}
