//! Cuts lines and rectangles to the inside of a piece's outline.

use kurbo::{BezPath, Line, Point, Rect, Vec2};

/// How far a polygon may stray from its curve, in pixels.
const FLATNESS: f64 = 0.1;
/// A chord of up to this many pixels is too short to draw.
const SHORTEST_CHORD: f64 = 0.01;

/// One closed path with its curves flattened.
pub struct Polygon(Vec<Point>);

impl Polygon {
    pub fn new(path: &BezPath) -> Self {
        let mut points = Vec::new();
        kurbo::flatten(path, FLATNESS, |element| points.extend(element.end_point()));
        Self(points)
    }

    /// The ends of each edge, including the one from the last point back to the first.
    fn edges(&self) -> impl Iterator<Item = (Point, Point)> {
        self.0.iter().copied().zip(self.0.iter().copied().cycle().skip(1))
    }

    /// The parts of the infinite line through `point` that lie inside the polygon.
    pub fn chords(&self, point: Point, direction: Vec2) -> Vec<Line> {
        // This is a signed distance from the line, up to a constant factor.
        let side = |vertex: Point| direction.cross(vertex - point);
        let mut crossings = Vec::new();
        for (a, b) in self.edges() {
            if (side(a) < 0.0) != (side(b) < 0.0) {
                crossings.push(a.lerp(b, side(a) / (side(a) - side(b))));
            }
        }
        // Along the line, the crossings enter and leave the polygon in turn.
        let progress = |crossing: &Point| direction.dot(crossing.to_vec2());
        crossings.sort_by(|a, b| progress(a).total_cmp(&progress(b)));
        let (pairs, _) = crossings.as_chunks();
        let chords = pairs.iter().map(|&[from, to]| Line::new(from, to));
        chords.filter(|chord| chord.length() > SHORTEST_CHORD).collect()
    }

    /// The part of the polygon inside a rectangle, by Sutherland and Hodgman's method.
    pub fn clipped_to(&self, rect: Rect) -> BezPath {
        let Self(points) = self
            .clipped_to_half_plane(|point| point.x - rect.x0)
            .clipped_to_half_plane(|point| rect.x1 - point.x)
            .clipped_to_half_plane(|point| point.y - rect.y0)
            .clipped_to_half_plane(|point| rect.y1 - point.y);
        let mut path = BezPath::new();
        if let Some((&first, rest)) = points.split_first() {
            path.move_to(first);
            for &point in rest {
                path.line_to(point);
            }
            path.close_path();
        }
        path
    }

    /// The part of the polygon in which `depth`, a signed distance from some line, is positive.
    fn clipped_to_half_plane(&self, depth: impl Fn(Point) -> f64) -> Self {
        let mut points = Vec::new();
        for (a, b) in self.edges() {
            if depth(a) > 0.0 {
                points.push(a);
            }
            if (depth(a) > 0.0) != (depth(b) > 0.0) {
                points.push(a.lerp(b, depth(a) / (depth(a) - depth(b))));
            }
        }
        Self(points)
    }
}

#[cfg(test)]
mod tests {
    use kurbo::Shape;

    use super::*;

    #[test]
    fn cuts_stay_inside() {
        let an_l = BezPath::from_svg("M0,0 L10,0 L10,10 L20,10 L20,20 L0,20 Z").unwrap();
        let polygon = Polygon::new(&an_l);
        assert_eq!(polygon.clipped_to(Rect::new(5.0, 5.0, 15.0, 15.0)).area(), 75.0);
        let chords = polygon.chords(Point::new(5.0, 0.0), Vec2::new(1.0, 1.0));
        assert_eq!(
            chords,
            [Line::new((5.0, 0.0), (10.0, 5.0)), Line::new((15.0, 10.0), (20.0, 15.0))]
        );
    }
}
