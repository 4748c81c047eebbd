//! The branches of a tree.

use kurbo::{BezPath, Point};

use crate::layout::Canvas;
use crate::scene::{Shape, Stroke};

/// Lines on the background, between points that are in squares.
pub fn branches(canvas: &mut Canvas, ends: impl IntoIterator<Item = [Point; 2]>) {
    let mut path = BezPath::new();
    for [from, to] in ends {
        path.move_to(canvas.at(from));
        path.line_to(canvas.at(to));
    }
    let inks = &canvas.design.inks;
    canvas.add(
        Shape::new(path).stroke(Stroke::round(inks.quiet, canvas.line_width())).on(inks.background),
    );
}
