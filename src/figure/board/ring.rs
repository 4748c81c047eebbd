//! The ring that makes a tiny square easy to find among many.

use kurbo::{Circle, Point, Rect, Size};

use crate::layout::{LEAST_WALLED_SQUARE, Px};
use crate::scene::{Shape, Stroke};
use crate::style::Rgb;

/// A square without walls is hard to find on a board with this many to a side.
const MANY_UNWALLED_SQUARES: f64 = 32.0;
/// A square with walls is hard to find if it is under `LEAST_FINDABLE_SQUARE`, and the board has
/// this many to a side.
const MANY_SQUARES: f64 = 64.0;
const LEAST_FINDABLE_SQUARE: Px = Px(12.0);
/// A ring would hide a board whose side is shorter than this.
const LEAST_BOARD: Px = Px(64.0);
/// The side of the board over the radius of a ring.
const RADII_PER_SIDE: f64 = 44.0;
/// More rings than this would hide the board, so then none is drawn.
pub const MOST_RINGS: usize = 200;

/// The size of the rings on one board.
#[derive(Clone, Copy)]
pub struct Ring {
    radius: Px,
}

impl Ring {
    /// The ring for a picture of a given number of squares of some side, or `None` if those can be found
    /// without one.
    pub fn new(squares: Size, square: Px) -> Option<Self> {
        let count = squares.max_side();
        let board = count * square;
        let is_hard_to_find = (square < LEAST_WALLED_SQUARE && count >= MANY_UNWALLED_SQUARES)
            || (square < LEAST_FINDABLE_SQUARE && count >= MANY_SQUARES);
        let radius = (board / RADII_PER_SIDE).max(2.0 * square + Px(3.0));
        (is_hard_to_find && board >= LEAST_BOARD).then_some(Self { radius })
    }

    /// The width of the contrasting line under a ring, which lifts it off the tiles.
    fn halo_width(self) -> Px {
        (self.radius * 0.45).max(Px(2.5))
    }

    pub fn outer_radius(self) -> Px {
        self.radius + self.halo_width() / 2.0
    }

    /// The rings around some points, over their halos. Points that are close share a larger ring,
    /// so that one's ring does not hide the other.
    pub fn around(self, mut centres: Vec<Point>, colour: Rgb) -> Vec<Shape> {
        if centres.len() > MOST_RINGS {
            return Vec::new();
        }
        let close = self.outer_radius().0 * 1.2;
        let mut circles = Vec::new();
        while let Some(first) = centres.pop() {
            let mut group = Rect::from_points(first, first);
            for other in centres.extract_if(.., |other| other.distance(first) < close) {
                group = group.union_pt(other);
            }
            let radius = self.radius.0 + group.size().to_vec2().length() / 2.0;
            circles.push(Shape::new(Circle::new(group.center(), radius)));
        }
        let halo = Stroke::round(colour.contrasting(), self.halo_width().0);
        let line = Stroke::round(colour, halo.width / 2.0);
        let halos = circles.iter().map(|circle| circle.clone().stroke(halo));
        let rings = circles.iter().map(|circle| circle.clone().stroke(line).on(halo.colour));
        halos.chain(rings).collect()
    }
}
