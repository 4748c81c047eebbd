//! The cross or the dot that marks a defect.

use kurbo::{BezPath, Circle, Point, Rect, Shape as _, Vec2};

use super::PaintedBoard;
use crate::layout::{LEAST_WALLED_SQUARE, Px};
use crate::scene::{Shape, Stroke};
use crate::style::{DefectMark, Rgb};

/// On smaller squares than this a stroked cross is a blur, so it is made of whole pixels.
const LEAST_SQUARE_FOR_STROKES: Px = Px(12.0);

/// The mark for a square whose colour is `fill`. A square that is too small gets none.
pub fn shape(kind: DefectMark, centre: Point, fill: Rgb, board: &PaintedBoard) -> Option<Shape> {
    let square = Px(board.pitch);
    let wall = board.skin.wall.map_or(0.0, |wall| wall.width);
    let inside = square - Px(2.0 * board.skin.inset) - Px(wall);
    if square < LEAST_WALLED_SQUARE || inside < LEAST_WALLED_SQUARE - Px(1.0) {
        return None;
    }
    let ink = fill.contrasting();
    let shape = match kind {
        DefectMark::None => return None,
        DefectMark::Dot => Shape::new(Circle::new(centre, 0.2 * inside.0)).fill(ink),
        DefectMark::Cross if square < LEAST_SQUARE_FOR_STROKES && board.scale.is_crisp() => {
            Shape::new(pixel_cross(centre, inside)).fill(ink)
        }
        DefectMark::Cross => {
            let width = board.scale.symbol_width(0.11 * inside);
            Shape::new(line_cross(centre, 0.22 * inside)).stroke(Stroke::round(ink, width.0))
        }
    };
    Some(shape.on(fill))
}

/// A cross of single pixels, about half as wide as the inside of the square.
fn pixel_cross(centre: Point, inside: Px) -> BezPath {
    let Px(side) = inside.floor() - 2.0 * (inside / 4.0).floor();
    let corner = (centre - Vec2::splat(side / 2.0)).round();
    let mut path = BezPath::new();
    for y in (0..side as u32).map(f64::from) {
        for x in [y, side - 1.0 - y] {
            path.extend(Rect::from_origin_size(corner + (x, y), (1.0, 1.0)).to_path(0.0));
        }
    }
    path
}

/// Two diagonal lines, which reach a given distance from the centre in x and in y.
pub fn line_cross(centre: Point, reach: Px) -> BezPath {
    let mut path = BezPath::new();
    for slope in [1.0, -1.0] {
        let arm = Vec2::new(1.0, slope) * reach;
        path.move_to(centre - arm);
        path.line_to(centre + arm);
    }
    path
}
