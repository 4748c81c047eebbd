//! Draws a block: a filled rectangle that hides the tiles beneath it.

use super::area::Area;
use crate::board::{Cell, Window};
use crate::figure::board::rim::outermost_squares;
use crate::figure::board::{BoardView, PaintedBoard};
use crate::layout::{Canvas, Px};
use crate::scene::{Shape, Stroke};
use crate::style::{Pen, Rgb, Side};

/// How far the paper is blended with the ink, for a block with no colour and for a shaded one.
const PLAIN_TINT: f64 = 0.1;
const SHADED_TINT: f64 = 0.35;

/// Draws as much of a block as the board shows, and returns the colour of its fill.
pub fn paint(
    window: Window,
    pen: Pen,
    view: &BoardView,
    board: &PaintedBoard,
    canvas: &mut Canvas,
) -> Rgb {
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
        let openings = openings(window, view);
        canvas.add(Area::new(vec![window]).open_at(&openings).outline(
            board,
            stroke,
            pen.is_dashed,
        ));
    }
    fill
}

/// The squares of a block through whose sides a tile reaches out into sight, in reading order along
/// each side. With no wall there, the tile is seen to go on under the block.
fn openings(block: Window, view: &BoardView) -> Vec<(Cell, Side)> {
    let mut openings = Vec::new();
    for (side, down, right) in
        [(Side::Top, -1, 0), (Side::Bottom, 1, 0), (Side::Left, 0, -1), (Side::Right, 0, 1)]
    {
        let edge = outermost_squares(block, side);
        for cell in view.geometry.stretches().flat_map(|shown| edge.intersect(shown).cells()) {
            let outside = cell.step(down, right);
            let joins =
                view.tiling.tile_at(cell).is_some_and(|tile| tile.cells().contains(&outside));
            if joins && !view.hidden.has(outside) {
                openings.push((cell, side));
            }
        }
    }
    openings
}
