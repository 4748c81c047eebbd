//! The built-in outlines.

use kurbo::{BezPath, Circle, Point, Shape};
use strum::{IntoStaticStr, VariantArray};

use crate::board::{Cell, Window};
use crate::option::Choice;

/// A shape that has a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Outline {
    Heart,
    Cross,
    Diamond,
    Ring,
    Stairs,
    L,
    T,
    U,
    Circle,
    House,
}

impl Choice for Outline {}

/// Says whether a point is inside an outline. Both coordinates run from 0 to 1, from the top left.
pub type Region = Box<dyn Fn(Point) -> bool>;

impl Outline {
    /// Whether squares can show the outline exactly.
    pub fn is_exact(self) -> bool {
        match self {
            Self::Cross | Self::Diamond | Self::Ring | Self::Stairs => true,
            Self::L | Self::T | Self::U => true,
            Self::Heart | Self::Circle | Self::House => false,
        }
    }

    /// The inside of the outline, when it is stretched over a rectangle of squares.
    pub(super) fn region(self, bounds: Window) -> Region {
        let Window { rows, cols, .. } = bounds;
        match self {
            Self::Heart => inside(heart()),
            Self::Circle => inside(Circle::new((0.5, 0.5), 0.5)),
            Self::House => inside(house()),
            Self::Cross => of_squares(bounds, move |Cell { row, col }| {
                is_inner(row, rows) || is_inner(col, cols)
            }),
            Self::Ring => of_squares(bounds, move |Cell { row, col }| {
                !is_inner(row, rows) || !is_inner(col, cols)
            }),
            Self::T => of_squares(bounds, move |Cell { row, col }| {
                row < rows.div_ceil(3) || is_inner(col, cols)
            }),
            Self::U => of_squares(bounds, move |Cell { row, col }| {
                row >= rows - rows.div_ceil(3) || !is_inner(col, cols)
            }),
            Self::L => of_squares(bounds, move |Cell { row, col }| {
                row >= rows / 2 || col < cols.div_ceil(2)
            }),
            Self::Stairs => {
                of_squares(bounds, move |Cell { row, col }| col * rows < (row + 1) * cols)
            }
            Self::Diamond => of_squares(bounds, move |Cell { row, col }| {
                // These are twice the distances of the square's middle from the axes.
                let down = (2 * row + 1).abs_diff(rows);
                let across = (2 * col + 1).abs_diff(cols);
                down * cols + across * rows <= rows * cols
            }),
        }
    }
}

/// Whether an index is in the middle third of `count`. The outer thirds are equally wide.
fn is_inner(index: u32, count: u32) -> bool {
    let outer = count / 3;
    (outer..count - outer).contains(&index)
}

fn inside(shape: impl Shape + 'static) -> Region {
    Box::new(move |point| shape.contains(point))
}

/// The region that is made of the squares that pass a test.
fn of_squares(bounds: Window, has: impl Fn(Cell) -> bool + 'static) -> Region {
    Box::new(move |point| {
        let row = point.y * f64::from(bounds.rows);
        let col = point.x * f64::from(bounds.cols);
        has(Cell::new(row as u32, col as u32))
    })
}

/// A heart, as a polygon so that every machine finds the same points inside it.
fn heart() -> BezPath {
    let right_half = [
        (0.5, 0.22),
        (0.56, 0.09),
        (0.65, 0.01),
        (0.76, 0.0),
        (0.87, 0.02),
        (0.96, 0.1),
        (1.0, 0.22),
        (1.0, 0.37),
        (0.94, 0.53),
        (0.8, 0.72),
        (0.5, 1.05),
    ];
    mirrored(&right_half)
}

fn house() -> BezPath {
    mirrored(&[(0.5, -0.04), (1.04, 0.5), (0.84, 0.5), (0.84, 1.0), (0.5, 1.0)])
}

/// The polygon that has these corners in its right half, and their mirror images in its left.
fn mirrored(right_half: &[(f64, f64)]) -> BezPath {
    let left_half = right_half.iter().rev().map(|&(x, y)| (1.0 - x, y));
    let mut path = BezPath::new();
    path.move_to(right_half[0]);
    for corner in right_half.iter().copied().chain(left_half) {
        path.line_to(corner);
    }
    path.close_path();
    path
}
