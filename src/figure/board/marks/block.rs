//! Draws a block: a filled rectangle that hides the tiles beneath it.

use kurbo::{BezPath, Line, Rect, Shape as _, Vec2};

use super::area::Area;
use crate::board::{Cell, Window};
use crate::figure::board::rim::outermost_squares;
use crate::figure::board::{BoardView, PaintedBoard};
use crate::figure::strokes::dashed;
use crate::layout::{Canvas, Px};
use crate::scene::{Shape, Stroke};
use crate::style::{Pen, Rgb, Side};

/// How far the paper is blended with the ink, for a block with no colour and for a shaded one.
const PLAIN_TINT: f64 = 0.1;
const SHADED_TINT: f64 = 0.35;
/// How far a tile that a block cuts is drawn into it, in squares.
const OPEN_END: f64 = 0.25;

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
        canvas.add(Area::new(vec![window]).outline(board, stroke, pen.is_dashed));
    }
    for side in [Side::Top, Side::Bottom, Side::Left, Side::Right] {
        let edge = outermost_squares(window, side);
        for cell in view.geometry.stretches().flat_map(|shown| edge.intersect(shown).cells()) {
            canvas.add_all(open_end(cell, side, view, board));
        }
    }
    fill
}

/// If a tile enters a block through one side of a square, this is the short open end by which it is
/// seen to go on under the block.
fn open_end(cell: Cell, side: Side, view: &BoardView, board: &PaintedBoard) -> Vec<Shape> {
    let (down, right) = match side {
        Side::Top => (-1, 0),
        Side::Bottom => (1, 0),
        Side::Left => (0, -1),
        Side::Right => (0, 1),
    };
    let outside = cell.step(down, right);
    let is_in_sight = view.geometry.shows(outside) && !view.hidden.has(outside);
    let Some(tile) = view.tiling.tile_at(cell) else { return Vec::new() };
    if !is_in_sight || !tile.cells().contains(&outside) {
        return Vec::new();
    }

    let skin = &board.skin;
    let wall = skin.wall.map_or(0.0, |wall| wall.width);
    let outwards = Vec2::new(right.into(), down.into());
    let half_width = Vec2::new(down.into(), right.into()) * (board.pitch / 2.0 - skin.inset);
    let on_edge = board.centre_of(cell) + outwards * (board.pitch / 2.0);
    let start = on_edge + outwards * wall;
    let end = on_edge - outwards * (OPEN_END * board.pitch);
    let fill = skin.finishes[usize::from(view.finish_of(&tile))].fill;
    let mut walls = BezPath::new();
    for along in [-half_width, half_width] {
        walls.move_to(on_edge + along);
        walls.line_to(end + along);
    }
    let body = Rect::from_points(start - half_width, end + half_width);
    let mut shapes = vec![Shape::new(body).fill(fill), Shape::new(walls).stroke(skin.wall)];

    // Fine dashes carry the block's edge across, so that it is still seen to be a rectangle.
    if let Some(wall) = skin.wall {
        let width = wall.width / 2.0;
        let edge = Line::new(on_edge - half_width, on_edge + half_width).to_path(0.0);
        shapes.push(Shape::new(dashed(&edge, Px(width))).stroke(Stroke { width, ..wall }).on(fill));
    }
    shapes
}
