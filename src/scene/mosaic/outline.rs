//! Traces the outline of a set of squares, and gives it an inset and round corners.

use std::collections::BTreeSet;

use kurbo::{BezPath, PathEl, Point};

use crate::board::Cell;

/// A point where grid lines cross, as (y, x), so that vertices sort in reading order.
type Vertex = (i64, i64);

/// An index into [`STEPS`].
type Heading = usize;

/// One step east, south, west and north. Each is a right turn from the one before.
const STEPS: [(i64, i64); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

/// One side of a square, as the vertex where it starts and its heading.
type Edge = (Vertex, Heading);

/// Closed loops of corners, with the inside on the right. Holes therefore run the other way,
/// and the non-zero winding rule leaves them empty.
pub struct Outline(Vec<Vec<Point>>);

impl Outline {
    /// Traces those squares of a `rows` by `cols` grid that are inside. Each is `pitch` a side.
    pub fn trace(rows: u32, cols: u32, pitch: f64, is_inside: impl Fn(Cell) -> bool) -> Self {
        let mut edges = boundary_edges(rows, cols, is_inside);
        let mut loops = Vec::new();
        while let Some(first) = edges.pop_first() {
            loops.push(follow_loop(first, &mut edges, pitch));
        }
        Self(loops)
    }

    /// The outline moved inwards by `inset`, with its convex corners rounded to `radius`.
    ///
    /// A concave corner gets the larger radius that runs parallel to the convex corner of a
    /// neighbouring piece, but no more than `most_concave`.
    pub fn path(&self, inset: f64, radius: f64, most_concave: f64) -> BezPath {
        /// How far along its tangents a cubic's handles go, to follow a quarter circle.
        const HANDLE: f64 = 0.5523;
        let mut path = BezPath::new();
        for corners in &self.0 {
            for (nth, &corner) in corners.iter().enumerate() {
                let previous = corners[(nth + corners.len() - 1) % corners.len()];
                let next = corners[(nth + 1) % corners.len()];
                let arriving = (corner - previous).normalize();
                let leaving = (next - corner).normalize();
                let corner = corner + (arriving + leaving).turn_90() * inset;
                let is_concave = arriving.cross(leaving) < 0.0;
                let radius = if is_concave && radius > 0.0 {
                    (radius + 2.0 * inset).min(most_concave)
                } else {
                    radius
                };
                let from = corner - arriving * radius;
                let to = corner + leaving * radius;
                path.push(if nth == 0 { PathEl::MoveTo(from) } else { PathEl::LineTo(from) });
                if radius > 0.0 {
                    path.curve_to(from.lerp(corner, HANDLE), to.lerp(corner, HANDLE), to);
                }
            }
            path.close_path();
        }
        path
    }
}

/// Moves each point of a path, with its control points.
pub fn move_points(path: &mut BezPath, moved: impl Fn(Point) -> Point) {
    for element in path.elements_mut() {
        *element = match *element {
            PathEl::MoveTo(to) => PathEl::MoveTo(moved(to)),
            PathEl::LineTo(to) => PathEl::LineTo(moved(to)),
            PathEl::QuadTo(a, to) => PathEl::QuadTo(moved(a), moved(to)),
            PathEl::CurveTo(a, b, to) => PathEl::CurveTo(moved(a), moved(b), moved(to)),
            PathEl::ClosePath => PathEl::ClosePath,
        };
    }
}

/// The sides that have an inside square on their right, and none on their left.
fn boundary_edges(rows: u32, cols: u32, is_inside: impl Fn(Cell) -> bool) -> BTreeSet<Edge> {
    let (rows, cols) = (i64::from(rows), i64::from(cols));
    let is_inside = |(y, x): (i64, i64)| {
        (0..rows).contains(&y) && (0..cols).contains(&x) && is_inside(Cell::new(y as u32, x as u32))
    };
    let mut edges = BTreeSet::new();
    for y in 0..rows {
        for x in 0..cols {
            if !is_inside((y, x)) {
                continue;
            }
            // Both lists go round the top, right, bottom and left sides, as the headings do.
            let starts = [(y, x), (y, x + 1), (y + 1, x + 1), (y + 1, x)];
            let neighbours = [(y - 1, x), (y, x + 1), (y + 1, x), (y, x - 1)];
            for heading in 0..4 {
                if !is_inside(neighbours[heading]) {
                    edges.insert((starts[heading], heading));
                }
            }
        }
    }
    edges
}

/// Walks from an edge back to its start, takes the edges on the way out of `unvisited`, and
/// returns the corners.
fn follow_loop(first: Edge, unvisited: &mut BTreeSet<Edge>, pitch: f64) -> Vec<Point> {
    /// Right, straight on and left, in quarter turns. Trying right first keeps apart two parts
    /// that touch only at a corner.
    const TURNS: [usize; 3] = [1, 0, 3];
    let point = |(y, x): Vertex| Point::new(x as f64 * pitch, y as f64 * pitch);
    let (start, mut heading) = first;
    let mut at = start;
    let mut corners = vec![point(start)];
    loop {
        at = (at.0 + STEPS[heading].0, at.1 + STEPS[heading].1);
        if at == start {
            return corners;
        }
        let mut headings = TURNS.into_iter().map(|turn| (heading + turn) % 4);
        let Some(next) = headings.find(|&next| unvisited.remove(&(at, next))) else {
            return corners;
        };
        if next != heading {
            corners.push(point(at));
        }
        heading = next;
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
}
