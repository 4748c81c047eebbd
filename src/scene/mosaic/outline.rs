//! The outline of a set of squares, and what can be cut from it.

use std::collections::BTreeSet;

use kurbo::{BezPath, Line, PathEl, Point, Rect, Vec2};

use crate::board::Cell;

/// A corner of the grid, as (y, x).
type Vertex = (i64, i64);

/// East, south, west and north: each is a right turn from the one before.
const STEPS: [(i64, i64); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

/// In pixels: how far a polygon may stray from its curve, and a cut too short to draw.
const FLATNESS: f64 = 0.1;
const SHORTEST_CHORD: f64 = 0.01;

/// Closed loops of corners, with the inside on the right. Holes therefore run the other way,
/// and the non-zero rule leaves them empty.
pub struct Outline(Vec<Vec<Point>>);

impl Outline {
    /// Traces the squares that are `inside` among the first `rows` by `cols`, each `pitch` a side.
    pub fn trace(rows: u32, cols: u32, pitch: f64, inside: impl Fn(Cell) -> bool) -> Self {
        let (rows, cols) = (i64::from(rows), i64::from(cols));
        let inside = |y: i64, x: i64| {
            (0..rows).contains(&y)
                && (0..cols).contains(&x)
                && inside(Cell::new(y as u32, x as u32))
        };
        let mut edges = BTreeSet::<(Vertex, usize)>::new();
        for (y, x) in (0..rows).flat_map(|y| (0..cols).map(move |x| (y, x))) {
            if inside(y, x) {
                let starts = [(y, x), (y, x + 1), (y + 1, x + 1), (y + 1, x)];
                let across = [(y - 1, x), (y, x + 1), (y + 1, x), (y, x - 1)];
                let open = (0..4).filter(|&side| !inside(across[side].0, across[side].1));
                edges.extend(open.map(|side| (starts[side], side)));
            }
        }

        let point = |(y, x): Vertex| Point::new(x as f64 * pitch, y as f64 * pitch);
        let mut loops = Vec::new();
        while let Some((start, mut heading)) = edges.pop_first() {
            let (mut at, mut corners) = (start, vec![point(start)]);
            loop {
                at = (at.0 + STEPS[heading].0, at.1 + STEPS[heading].1);
                // Turning right first keeps apart two parts that touch at a corner.
                let mut turns = [1, 0, 3].into_iter().map(|turn| (heading + turn) % 4);
                let Some(next) = turns.find(|&next| at != start && edges.remove(&(at, next)))
                else {
                    break;
                };
                corners.extend((next != heading).then(|| point(at)));
                heading = next;
            }
            loops.push(corners);
        }
        Self(loops)
    }

    /// The outline moved inwards by `inset`, with its outward corners rounded to `radius`.
    /// Inward corners get the radius that runs parallel to a neighbour's outward one.
    pub fn path(&self, inset: f64, radius: f64, most_inward: f64) -> BezPath {
        /// How far along its tangents a cubic's handles go, to follow a quarter circle.
        const HANDLE: f64 = 0.5523;
        let mut path = BezPath::new();
        for corners in &self.0 {
            for (at, &corner) in corners.iter().enumerate() {
                let arrive =
                    (corner - corners[(at + corners.len() - 1) % corners.len()]).normalize();
                let leave = (corners[(at + 1) % corners.len()] - corner).normalize();
                let corner = corner + (arrive + leave).turn_90() * inset;
                let is_inward = arrive.cross(leave) < 0.0 && radius > 0.0;
                let radius =
                    if is_inward { (radius + 2.0 * inset).min(most_inward) } else { radius };
                let (from, to) = (corner - arrive * radius, corner + leave * radius);
                path.push(if at == 0 { PathEl::MoveTo(from) } else { PathEl::LineTo(from) });
                if radius > 0.0 {
                    path.curve_to(from.lerp(corner, HANDLE), to.lerp(corner, HANDLE), to);
                }
            }
            path.close_path();
        }
        path
    }
}

/// One closed path with its curves flattened, so that it can be cut.
pub struct Polygon(Vec<Point>);

impl Polygon {
    pub fn new(path: &BezPath) -> Self {
        let mut points = Vec::new();
        kurbo::flatten(path, FLATNESS, |element| points.extend(element.end_point()));
        Self(points)
    }

    fn edges(&self) -> impl Iterator<Item = (Point, Point)> {
        self.0.iter().copied().zip(self.0.iter().copied().cycle().skip(1))
    }

    /// The parts of the line through `point` that lie inside.
    pub fn chords(&self, point: Point, direction: Vec2) -> Vec<Line> {
        let side = |p: Point| direction.cross(p - point);
        let crossing = self.edges().filter(|&(a, b)| (side(a) < 0.0) != (side(b) < 0.0));
        let mut crossings =
            Vec::from_iter(crossing.map(|(a, b)| a.lerp(b, side(a) / (side(a) - side(b)))));
        crossings.sort_by(|a, b| direction.dot(a.to_vec2()).total_cmp(&direction.dot(b.to_vec2())));
        let chords = crossings.as_chunks().0.iter().map(|&[from, to]| Line::new(from, to));
        chords.filter(|chord| chord.length() > SHORTEST_CHORD).collect()
    }

    /// The part within a rectangle, by Sutherland and Hodgman's method.
    pub fn within(&self, rect: Rect) -> BezPath {
        let depths: [&dyn Fn(Point) -> f64; 4] =
            [&|p| p.x - rect.x0, &|p| rect.x1 - p.x, &|p| p.y - rect.y0, &|p| rect.y1 - p.y];
        let Self(points) = depths.into_iter().fold(Self(self.0.clone()), |polygon, depth| {
            let kept = polygon.edges().flat_map(|(a, b)| {
                let crosses = (depth(a) > 0.0) != (depth(b) > 0.0);
                let crossing = crosses.then(|| a.lerp(b, depth(a) / (depth(a) - depth(b))));
                (depth(a) > 0.0).then_some(a).into_iter().chain(crossing)
            });
            Self(kept.collect())
        });
        let Some((&first, rest)) = points.split_first() else { return BezPath::new() };
        let lines = rest.iter().copied().map(PathEl::LineTo);
        [PathEl::MoveTo(first)].into_iter().chain(lines).chain([PathEl::ClosePath]).collect()
    }
}

#[cfg(test)]
mod tests {
    use kurbo::Shape;

    use super::*;

    fn an_l() -> Outline {
        Outline::trace(2, 2, 10.0, |cell| cell != Cell::new(0, 1))
    }

    #[test]
    fn an_l_has_six_corners() {
        assert_eq!(an_l().path(0.0, 0.0, 0.0).to_svg(), "M0,0 L10,0 L10,10 L20,10 L20,20 L0,20 Z");
        assert_eq!(an_l().path(1.0, 0.0, 0.0).to_svg(), "M1,1 L9,1 L9,11 L19,11 L19,19 L1,19 Z");
    }

    #[test]
    fn every_set_of_squares_is_filled_exactly() {
        for set in 0..1 << 9 {
            let inside = |cell: Cell| set >> (3 * cell.row + cell.col) & 1 == 1;
            let path = Outline::trace(3, 3, 1.0, inside).path(0.0, 0.0, 0.0);
            for cell in (0..9).map(|at| Cell::new(at / 3, at % 3)) {
                let centre = Point::new(f64::from(cell.col) + 0.5, f64::from(cell.row) + 0.5);
                assert_eq!(path.contains(centre), inside(cell), "{set:09b} at {cell}");
            }
        }
    }

    #[test]
    fn cuts_stay_inside() {
        let polygon = Polygon::new(&an_l().path(0.0, 0.0, 0.0));
        assert_eq!(polygon.within(Rect::new(5.0, 5.0, 15.0, 15.0)).area(), 75.0);
        let chords = polygon.chords(Point::new(5.0, 0.0), Vec2::new(1.0, 1.0));
        assert_eq!(
            chords,
            [Line::new((5.0, 0.0), (10.0, 5.0)), Line::new((15.0, 10.0), (20.0, 15.0))]
        );
    }
}
