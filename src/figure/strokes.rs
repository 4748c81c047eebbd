//! Lines that many figures draw: arrows, dashes, and the branches of a tree.

use kurbo::{
    BezPath, Line, ParamCurve, ParamCurveArclen, PathEl, Point, QuadBez, Rect, Shape as _,
};

use crate::layout::Canvas;
use crate::scene::{Shape, Stroke};

/// What lengths along a curve may be off by, in pixels.
const ACCURACY: f64 = 0.01;

pub struct Arrow {
    /// It ends inside the head, so that the tip stays sharp.
    pub shaft: BezPath,
    pub head: BezPath,
}

impl Arrow {
    /// Along a curve, with a head that is `head` long.
    pub fn new(course: QuadBez, head: f64) -> Self {
        /// Against its length: half the width of the head, and how far the shaft reaches into it.
        const BARB: f64 = 0.4;
        const NOTCH: f64 = 0.2;
        let length = course.arclen(ACCURACY);
        let (tip, head) = (course.p2, head.min(0.8 * length));
        let before_tip = |distance: f64| course.inv_arclen(length - distance, ACCURACY);
        let back = course.eval(before_tip(head)) - tip;
        let (left, right) =
            (tip + back + back.turn_90() * BARB, tip + back - back.turn_90() * BARB);
        let corners = [left, tip + back * (1.0 - NOTCH), right].map(PathEl::LineTo);
        let head_path = [PathEl::MoveTo(tip)].into_iter().chain(corners).chain([PathEl::ClosePath]);
        let shaft = course.subsegment(0.0..before_tip(head * (1.0 - 1.5 * NOTCH)));
        Self { shaft: shaft.into_path(ACCURACY), head: head_path.collect() }
    }

    pub fn shapes(self, stroke: Stroke) -> [Shape; 2] {
        [Shape::new(self.shaft).stroke(stroke), Shape::new(self.head).fill(stroke.colour)]
    }
}

/// A path in dashes, for a round stroke of some width. A whole number fit, with half of one at each
/// end, so that the sides of a box meet in its corners.
pub fn dashed(path: &BezPath, width: f64) -> BezPath {
    /// From one dash to the next in widths, and the part of that which is drawn.
    const PERIOD: f64 = 5.0;
    const DASH: f64 = 0.45;
    const MOST: f64 = 200.0;
    let length = path.perimeter(ACCURACY);
    let period = length / (length / (PERIOD * width)).round().clamp(1.0, MOST);
    if !period.is_normal() {
        return path.clone();
    }
    let pattern = [DASH * period, (1.0 - DASH) * period];
    kurbo::dash(path.iter(), pattern[0] / 2.0, &pattern).collect()
}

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

/// The part of a line that lies within a rectangle.
pub fn clipped(line: Line, rect: Rect) -> Option<Line> {
    let (Point { x, y }, step) = (line.p0, line.p1 - line.p0);
    // A line that is parallel to two edges crosses them at infinity, on one side or on both.
    let crossings = |from: f64, to: f64, step: f64| {
        ((from / step).min(to / step), (from / step).max(to / step))
    };
    let (across, down) =
        (crossings(rect.x0 - x, rect.x1 - x, step.x), crossings(rect.y0 - y, rect.y1 - y, step.y));
    let (enters, leaves) = (across.0.max(down.0).max(0.0), across.1.min(down.1).min(1.0));
    (enters < leaves).then(|| Line::new(line.p0 + step * enters, line.p0 + step * leaves))
}
