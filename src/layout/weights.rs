//! How heavy each kind of line is. All follow from `--outline` if that is given, so that figures of
//! any scale match, and otherwise from the size of a square.

use super::Scale;
use crate::style::Length;

/// The smallest squares, in pixels, that get walls.
pub const WALLED: f64 = 6.0;

/// With no outline given, a wall gains a pixel for every so many of a square.
const SQUARE_PER_WALL: f64 = 25.0;
/// The same for the lines between squares, and for hatching.
const SQUARE_PER_FINE: f64 = 50.0;

/// As multiples of the outline.
const FINE: f64 = 0.5;
const SIGN: f64 = 2.0;
const HEAVY: f64 = 3.0;
/// On squares narrower than so many outlines, `HEAVY` would smother a tile, so `SIGN` is used.
const ROOM_FOR_HEAVY: f64 = 15.0;

impl Scale {
    /// What was asked for must show, even if it is thinner than a pixel.
    pub fn length(self, length: Length) -> f64 {
        let exact = length.exact_pixels(self.inch);
        if self.snaps && exact > 0.0 { exact.round().max(1.0) } else { exact }
    }

    /// The outline that other lines follow. One of 0 only takes the walls away.
    fn model(self) -> Option<f64> {
        self.outline.filter(|&outline| outline > 0.0)
    }

    /// Whether lines are whole pixels wide, and so can be placed to be crisp.
    pub fn is_crisp(self) -> bool {
        self.snaps || self.model().is_none()
    }

    /// Around a tile. It may be 0.
    pub fn wall(self) -> f64 {
        let usual = ((self.square + (SQUARE_PER_WALL - WALLED)) / SQUARE_PER_WALL).floor();
        self.outline.unwrap_or(if self.square < WALLED { 0.0 } else { usual })
    }

    /// Between squares. To be crisp along with a line that is `crisp` wide, it takes that parity.
    pub fn grid(self, crisp: f64) -> f64 {
        let width = self
            .model()
            .map_or((self.square / SQUARE_PER_FINE).max(self.finest), |outline| FINE * outline);
        if !self.is_crisp() {
            return width;
        }
        let odd = crisp.round() % 2.0;
        ((width - odd) / 2.0).round().max(1.0 - odd) * 2.0 + odd
    }

    pub fn hatch(self) -> f64 {
        self.model().map_or((self.square / SQUARE_PER_FINE).max(0.8), |outline| FINE * outline)
    }

    /// What points at a tile or a region: clearly heavier than a wall, and as crisp.
    pub fn heavy(self) -> f64 {
        let usual = self.wall() + 2.0 * (self.square / 26.0).round().max(1.0);
        let weight =
            |outline: f64| if self.square < ROOM_FOR_HEAVY * outline { SIGN } else { HEAVY };
        self.model().map_or(usual, |outline| weight(outline) * outline)
    }

    /// A cross, a tick or the like, which would otherwise be `usual` wide. It is never so much
    /// heavier than that as to lose its shape.
    pub fn sign(self, usual: f64) -> f64 {
        self.model().map_or(usual, |outline| (SIGN * outline).min(1.5 * usual))
    }

    /// A branch, an arrow, or the edge of a box or a disc, which would otherwise be `usual` wide.
    pub fn line(self, usual: f64) -> f64 {
        self.model().unwrap_or(usual)
    }
}
