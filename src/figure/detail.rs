//! What is drawn around and on the squares, and how it gives way as they shrink.

use kurbo::{BezPath, Circle, Point, Rect, Shape as _, Size, Vec2};

use crate::scene::{Shape, Stroke};
use crate::style::Rgb;

/// The smallest squares, in pixels, that get walls and a mark.
const WALLED: f64 = 6.0;
/// On smaller squares than this a stroked cross is a blur, so it is made of whole pixels.
const SMOOTH: f64 = 12.0;
/// Smaller squares than this are hard to find among many.
const FINDABLE: f64 = 12.0;

#[derive(Clone, Copy, Debug)]
pub struct Detail {
    pitch: f64,
    /// The width of the walls, in whole pixels. It may be 0.
    pub wall: f64,
    /// The radius of the ring around a defect.
    ring: Option<f64>,
}

impl Detail {
    pub fn new(squares: Size, pitch: f64) -> Self {
        let wall = if pitch < WALLED { 0.0 } else { ((pitch + 19.0) / 25.0).floor() };
        let (count, extent) = (squares.max_side(), squares.max_side() * pitch);
        let is_lost = pitch < WALLED && count >= 32.0 || pitch < FINDABLE && count >= 64.0;
        let ring = (is_lost && extent >= 64.0).then(|| (extent / 44.0).max(2.0 * pitch + 3.0));
        Self { pitch, wall, ring }
    }

    /// How far the drawing can reach beyond the squares.
    pub fn overhang(&self) -> f64 {
        self.ring.map_or(self.wall, |radius| radius + halo_width(radius) / 2.0)
    }

    /// The cross on a defect of the given colour.
    pub fn mark(&self, centre: Point, colour: Rgb) -> Option<Shape> {
        let (inner, ink) = (self.pitch - self.wall, colour.contrasting());
        let mut cross = BezPath::new();
        let shape = if self.pitch < WALLED {
            return None;
        } else if self.pitch < SMOOTH {
            let side = (inner.floor() - 2.0 * (inner / 4.0).floor()).max(3.0);
            let corner = (centre - Vec2::splat(side / 2.0)).round();
            for step in (0..side as u32).map(f64::from) {
                for x in [step, side - 1.0 - step] {
                    cross.extend(
                        Rect::from_origin_size(corner + (x, step), (1.0, 1.0)).to_path(0.0),
                    );
                }
            }
            Shape::new(cross).fill(ink)
        } else {
            for slope in [1.0, -1.0] {
                let arm = (0.22 * inner, 0.22 * inner * slope);
                cross.move_to(centre - arm);
                cross.line_to(centre + arm);
            }
            Shape::new(cross).stroke(Stroke::round(ink, 0.11 * inner))
        };
        Some(shape.on(colour))
    }

    /// The ring around a defect, on a halo that lifts it off the tiles.
    pub fn ring(&self, centre: Point, colour: Rgb) -> Vec<Shape> {
        let Some(radius) = self.ring else { return Vec::new() };
        let circle = Shape::new(Circle::new(centre, radius));
        let halo = Stroke::round(colour.contrasting(), halo_width(radius));
        let line = Stroke::round(colour, halo.width / 2.0);
        vec![circle.clone().stroke(halo), circle.stroke(line).on(halo.colour)]
    }
}

fn halo_width(radius: f64) -> f64 {
    (radius * 0.45).max(2.5)
}
