//! Lines that many figures draw: arrows, dashes, and the branches of a tree.

use kurbo::{BezPath, Line, ParamCurve, ParamCurveArclen, QuadBez, Rect, Shape as _};

use crate::layout::{Canvas, Px};
use crate::scene::{Shape, Stroke};

/// The error, in pixels, that lengths along a curve are allowed.
const ACCURACY: f64 = 0.01;

/// The two paths of an arrow.
pub struct Arrow {
    /// The path to stroke. It ends inside the head, so that the tip stays sharp.
    pub shaft: BezPath,
    /// The path to fill.
    pub head: BezPath,
}

impl Arrow {
    /// An arrow along a curve. On a short curve, the head is shorter than `head_length`.
    pub fn new(curve: QuadBez, head_length: Px) -> Self {
        /// Half the width of the head, as a fraction of its length.
        const BARB: f64 = 0.4;
        /// The depth of the notch in the back of the head, as a fraction of its length.
        const NOTCH: f64 = 0.2;
        let length = curve.arclen(ACCURACY);
        let head_length = head_length.0.min(0.8 * length);
        let parameter_before_tip = |distance: f64| curve.inv_arclen(length - distance, ACCURACY);

        let tip = curve.p2;
        let back = curve.eval(parameter_before_tip(head_length)) - tip;
        let mut head = BezPath::new();
        head.move_to(tip);
        head.line_to(tip + back + back.turn_90() * BARB);
        head.line_to(tip + back * (1.0 - NOTCH));
        head.line_to(tip + back - back.turn_90() * BARB);
        head.close_path();

        let shaft = curve.subsegment(0.0..parameter_before_tip(head_length * (1.0 - 1.5 * NOTCH)));
        Self { shaft: shaft.into_path(ACCURACY), head }
    }

    pub fn shapes(self, stroke: Stroke) -> [Shape; 2] {
        [Shape::new(self.shaft).stroke(stroke), Shape::new(self.head).fill(stroke.colour)]
    }
}

/// A path cut into dashes, for a round stroke of some width. A whole number of dashes fit, with
/// half of one at each end, so that the sides of a box meet in its corners.
pub fn dashed(path: &BezPath, width: Px) -> BezPath {
    /// The distance from one dash to the next, in widths of the stroke.
    const PERIOD: f64 = 5.0;
    /// The fraction of a period that is drawn.
    const DASH: f64 = 0.45;
    const MOST_DASHES: f64 = 200.0;
    let length = path.perimeter(ACCURACY);
    let dashes = (length / (PERIOD * width.0)).round().clamp(1.0, MOST_DASHES);
    let period = length / dashes;
    if !period.is_normal() {
        return path.clone();
    }
    let pattern = [DASH * period, (1.0 - DASH) * period];
    kurbo::dash(path.iter(), pattern[0] / 2.0, &pattern).collect()
}

/// Draws the branches of a tree on the background. The lines are in squares.
pub fn draw_branches(lines: impl IntoIterator<Item = Line>, canvas: &mut Canvas) {
    let stroke = Stroke::round(canvas.design.inks.faint_text, canvas.line_width().0);
    draw_lines(lines, stroke, canvas);
}

/// Draws the branches that lead to one node, so that they stand out from the others.
pub fn draw_path(lines: impl IntoIterator<Item = Line>, canvas: &mut Canvas) {
    draw_lines(lines, path_stroke(canvas), canvas);
}

/// The stroke of the path to a node of a tree, and of the outline around that node.
pub fn path_stroke(canvas: &Canvas) -> Stroke {
    Stroke::round(canvas.design.inks.accent, 2.0 * canvas.line_width().0)
}

fn draw_lines(lines: impl IntoIterator<Item = Line>, stroke: Stroke, canvas: &mut Canvas) {
    let mut path = BezPath::new();
    for line in lines {
        path.move_to(canvas.at(line.p0));
        path.line_to(canvas.at(line.p1));
    }
    canvas.add(Shape::new(path).stroke(stroke).on(canvas.design.inks.background));
}

/// The stretch of a line that lies within a rectangle, by the method of Liang and Barsky.
pub fn clipped(line: Line, rect: Rect) -> Option<Line> {
    let start = line.p0;
    let step = line.p1 - line.p0;
    // The parameters at which the line enters and leaves the band between two edges. A line that is
    // parallel to the edges crosses them at infinity, on one side or on both.
    let crossings = |near: f64, far: f64, step: f64| {
        let (a, b) = (near / step, far / step);
        a.min(b)..a.max(b)
    };
    let in_x = crossings(rect.x0 - start.x, rect.x1 - start.x, step.x);
    let in_y = crossings(rect.y0 - start.y, rect.y1 - start.y, step.y);
    let enters = in_x.start.max(in_y.start).max(0.0);
    let leaves = in_x.end.min(in_y.end).min(1.0);
    (enters < leaves).then(|| Line::new(start + step * enters, start + step * leaves))
}
