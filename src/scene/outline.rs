//! The outline of a set of squares.

use std::collections::BTreeSet;

use kurbo::{BezPath, Point};

use crate::board::Cell;

/// A corner of the grid, as (y, x).
type Vertex = (i64, i64);

/// East, south, west and north: each is a right turn from the one before.
const STEPS: [(i64, i64); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

/// Traces the squares that are `inside` among the first `rows` by `cols`, each `pitch` a side.
///
/// The inside is always on the right, so holes run the other way and the non-zero rule leaves
/// them empty. Only true corners become points of the path.
pub fn trace(rows: u32, cols: u32, pitch: f64, inside: impl Fn(Cell) -> bool) -> BezPath {
    let (rows, cols) = (i64::from(rows), i64::from(cols));
    let inside = |y: i64, x: i64| {
        (0..rows).contains(&y) && (0..cols).contains(&x) && inside(Cell::new(y as u32, x as u32))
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
    let mut path = BezPath::new();
    while let Some((start, mut heading)) = edges.pop_first() {
        path.move_to(point(start));
        let mut at = start;
        loop {
            at = (at.0 + STEPS[heading].0, at.1 + STEPS[heading].1);
            // Turning right first keeps apart two parts that touch at a corner.
            let mut turns = [1, 0, 3].into_iter().map(|turn| (heading + turn) % 4);
            let Some(next) = turns.find(|&next| at != start && edges.remove(&(at, next))) else {
                break;
            };
            if next != heading {
                path.line_to(point(at));
            }
            heading = next;
        }
        path.close_path();
    }
    path
}

#[cfg(test)]
mod tests {
    use kurbo::Shape;

    use super::*;

    #[test]
    fn an_l_has_six_corners() {
        let path = trace(2, 2, 10.0, |cell| cell != Cell::new(0, 1));
        assert_eq!(path.to_svg(), "M0,0 L10,0 L10,10 L20,10 L20,20 L0,20 Z");
    }

    #[test]
    fn every_set_of_squares_is_filled_exactly() {
        for set in 0..1 << 9 {
            let inside = |cell: Cell| set >> (3 * cell.row + cell.col) & 1 == 1;
            let path = trace(3, 3, 1.0, inside);
            for cell in (0..9).map(|at| Cell::new(at / 3, at % 3)) {
                let centre = Point::new(f64::from(cell.col) + 0.5, f64::from(cell.row) + 0.5);
                assert_eq!(path.contains(centre), inside(cell), "{set:09b} at {cell}");
            }
        }
    }
}
