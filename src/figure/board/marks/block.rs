//! Draws a block: a filled rectangle that hides the tiles beneath it.

use super::area::Area;
use crate::board::Window;
use crate::figure::board::PaintedBoard;
use crate::layout::{Canvas, Px};
use crate::scene::{Shape, Stroke};
use crate::style::{Pen, Rgb};

/// How far the paper is blended with the ink, for a block with no colour and for a shaded one.
const PLAIN_TINT: f64 = 0.1;
const SHADED_TINT: f64 = 0.35;

/// Draws as much of a block as the board shows, and returns the colour of its fill.
pub fn paint(window: Window, pen: Pen, board: &PaintedBoard, canvas: &mut Canvas) -> Rgb {
    let inks = &canvas.design.inks;
    let rect = board.rect_of(window.intersect(board.window));
    let fill = if pen.is_shaded {
        inks.free_square.blend(pen.colour.unwrap_or(inks.text), SHADED_TINT)
    } else {
        pen.colour.unwrap_or_else(|| inks.free_square.blend(inks.text, PLAIN_TINT))
    };
    let Px(wall) = canvas.scale.wall_width();
    // The walls that were there would show between dashes, so they are covered too.
    let covered = if pen.is_dashed { rect.inflate(wall / 2.0, wall / 2.0) } else { rect };
    canvas.add(Shape::new(covered).fill(fill));
    if wall > 0.0 {
        let stroke = Stroke::new(inks.border, wall);
        canvas.add(Area::new(vec![window]).outline(board, stroke, pen.is_dashed));
    }
    fill
}
