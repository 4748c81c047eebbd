//! What makes a square easy to find: a mark on it, and a ring around it when it is tiny.

use kurbo::{BezPath, Circle, Point, Rect, Shape as _, Vec2};

use super::Painted;
use crate::board::Window;
use crate::layout::WALLED;
use crate::scene::{Shape, Stroke};
use crate::style::{DefectMark, Rgb};

/// On smaller squares than this a stroked cross is a blur, so it is made of whole pixels.
const SMOOTH: f64 = 12.0;
/// Smaller squares than this are hard to find among many.
const FINDABLE: f64 = 12.0;

/// The mark on a square of the given colour.
pub fn mark(kind: DefectMark, centre: Point, colour: Rgb, board: &Painted) -> Option<Shape> {
    let skin = &board.skin;
    let inner = board.pitch - 2.0 * skin.inset - skin.wall.map_or(0.0, |wall| wall.width);
    let (mut cross, ink) = (BezPath::new(), colour.contrasting());
    let shape = match kind {
        DefectMark::None => return None,
        _ if inner < WALLED - 1.0 || board.pitch < WALLED => return None,
        DefectMark::Dot => Shape::new(Circle::new(centre, 0.2 * inner)).fill(ink),
        DefectMark::Cross if board.pitch < SMOOTH && board.scale.is_crisp() => {
            let side = inner.floor() - 2.0 * (inner / 4.0).floor();
            let corner = (centre - Vec2::splat(side / 2.0)).round();
            for step in (0..side as u32).map(f64::from) {
                for x in [step, side - 1.0 - step] {
                    cross.extend(
                        Rect::from_origin_size(corner + (x, step), (1.0, 1.0)).to_path(0.0),
                    );
                }
            }
            Shape::new(cross).fill(ink)
        }
        DefectMark::Cross => {
            for slope in [1.0, -1.0] {
                let arm = (0.22 * inner, 0.22 * inner * slope);
                cross.move_to(centre - arm);
                cross.line_to(centre + arm);
            }
            Shape::new(cross).stroke(Stroke::round(ink, board.scale.sign(0.11 * inner)))
        }
    };
    Some(shape.on(colour))
}

#[derive(Clone, Copy)]
pub struct Ring {
    radius: f64,
}

impl Ring {
    /// `None` if squares of this pitch can be found without one.
    pub fn new(window: Window, pitch: f64) -> Option<Self> {
        /// Along a side, the squares among which one is lost: without walls, and with them.
        const MANY_UNWALLED: f64 = 32.0;
        const MANY: f64 = 64.0;
        /// A ring would hide a board of fewer pixels a side.
        const SMALLEST_BOARD: f64 = 64.0;
        const RADII_PER_SIDE: f64 = 44.0;
        let count = f64::from(window.rows.max(window.cols));
        let is_lost = pitch < WALLED && count >= MANY_UNWALLED || pitch < FINDABLE && count >= MANY;
        (is_lost && count * pitch >= SMALLEST_BOARD)
            .then(|| Self { radius: (count * pitch / RADII_PER_SIDE).max(2.0 * pitch + 3.0) })
    }

    fn halo(self) -> f64 {
        (self.radius * 0.45).max(2.5)
    }

    pub fn reach(self) -> f64 {
        self.radius + self.halo() / 2.0
    }

    /// Rings on a halo that lifts them off the tiles. Squares that are close share a ring, so
    /// that one's ring does not hide the other.
    pub fn around(self, mut centres: Vec<Point>, colour: Rgb) -> Vec<Shape> {
        /// So many rings would hide the board.
        const MOST: usize = 200;
        if centres.len() > MOST {
            return Vec::new();
        }
        let mut circles = Vec::new();
        while let Some(first) = centres.pop() {
            let near = centres.extract_if(.., |centre| centre.distance(first) < self.reach() * 1.2);
            let group =
                near.fold(Rect::from_points(first, first), |group, centre| group.union_pt(centre));
            circles.push(Shape::new(Circle::new(
                group.center(),
                self.radius + group.size().to_vec2().length() / 2.0,
            )));
        }
        let halo = Stroke::round(colour.contrasting(), self.halo());
        let line = Stroke::round(colour, halo.width / 2.0);
        let halos = circles.iter().map(|circle| circle.clone().stroke(halo));
        halos
            .chain(circles.iter().map(|circle| circle.clone().stroke(line).on(halo.colour)))
            .collect()
    }
}
