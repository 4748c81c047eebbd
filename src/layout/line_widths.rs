//! The width of each kind of line.
//!
//! If the style sets `outline`, every width is a multiple of it, so that figures of different
//! scales match in one document. Otherwise the widths follow from the size of a square.

use super::{Px, Scale};

/// The smallest squares that get walls by default.
pub const LEAST_WALLED_SQUARE: Px = Px(6.0);

/// By default, a wall gains a pixel of width each time a square grows by this many.
const SQUARE_PER_WALL: f64 = 25.0;
/// By default, the lines between squares and those of hatching are this many times thinner than a
/// square is wide.
const SQUARE_PER_FINE_LINE: f64 = 50.0;
/// By default, a line of emphasis gains a pixel on each side each time a square grows by this many.
const SQUARE_PER_EMPHASIS: f64 = 26.0;
const LEAST_HATCH_WIDTH: Px = Px(0.8);

/// The width of grid lines and hatching, in outlines.
const FINE: f64 = 0.5;
/// The width of crosses and ticks, in outlines.
const SYMBOL: f64 = 2.0;
/// The width of lines of emphasis, in outlines.
const EMPHASIS: f64 = 3.0;
/// On squares narrower than this many outlines, `EMPHASIS` would hide a tile, so `SYMBOL` is used.
const LEAST_SQUARE_FOR_EMPHASIS: f64 = 15.0;

impl Scale {
    /// The outline that other lines follow. An outline of 0 only takes the walls away.
    fn base_width(self) -> Option<Px> {
        self.outline.filter(|&outline| outline > Px::ZERO)
    }

    /// Whether lines are whole pixels wide, and so can be placed to have crisp edges.
    pub fn is_crisp(self) -> bool {
        self.snaps_to_pixels || self.base_width().is_none()
    }

    /// The width of the wall around a tile, which may be 0.
    pub fn wall_width(self) -> Px {
        match self.outline {
            Some(outline) => outline,
            None if self.square < LEAST_WALLED_SQUARE => Px::ZERO,
            None => {
                let head_start = Px(SQUARE_PER_WALL) - LEAST_WALLED_SQUARE;
                ((self.square + head_start) / SQUARE_PER_WALL).floor()
            }
        }
    }

    /// The width of the lines between squares.
    ///
    /// Two lines with one centre can both be crisp only if both widths are odd or both are even. So
    /// the result takes the parity of `companion`, the width of the other line.
    pub fn grid_width(self, companion: Px) -> Px {
        let width = match self.base_width() {
            Some(outline) => FINE * outline,
            None => (self.square / SQUARE_PER_FINE_LINE).max(self.least_grid_width),
        };
        if !self.is_crisp() {
            return width;
        }
        let parity = companion.0.round() % 2.0;
        let pairs = ((width.0 - parity) / 2.0).round().max(1.0 - parity);
        Px(pairs * 2.0 + parity)
    }

    /// The width of the lines that hatch a tile.
    pub fn hatch_width(self) -> Px {
        match self.base_width() {
            Some(outline) => FINE * outline,
            None => (self.square / SQUARE_PER_FINE_LINE).max(LEAST_HATCH_WIDTH),
        }
    }

    /// The width of a line that picks out a tile or a region: heavier than a wall, and as crisp.
    pub fn emphasis_width(self) -> Px {
        match self.base_width() {
            Some(outline) if self.square < LEAST_SQUARE_FOR_EMPHASIS * outline => SYMBOL * outline,
            Some(outline) => EMPHASIS * outline,
            None => {
                let each_side = (self.square / SQUARE_PER_EMPHASIS).round().max(Px(1.0));
                self.wall_width() + 2.0 * each_side
            }
        }
    }

    /// The width of the strokes of a cross, a tick or the like. An outline never makes them so much
    /// heavier than `default` that the symbol loses its shape.
    pub fn symbol_width(self, default: Px) -> Px {
        match self.base_width() {
            Some(outline) => (SYMBOL * outline).min(1.5 * default),
            None => default,
        }
    }

    /// The width of a branch, an arrow, or the edge of a box or a disc.
    pub fn line_width(self, default: Px) -> Px {
        self.base_width().unwrap_or(default)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn default_walls_start_at_six_pixels_and_grow_with_the_square() {
        let wall = |square| Scale::UNIT.with_square(Px(square)).wall_width().0;
        assert_eq!([5.9, 6.0, 30.0, 31.0, 124.0].map(wall), [0.0, 1.0, 1.0, 2.0, 5.0]);
    }

    #[test]
    fn grid_lines_and_emphasis_are_as_crisp_as_the_walls() {
        for square in 6..400 {
            let scale = Scale::UNIT.with_square(Px(square.into()));
            let wall = scale.wall_width();
            assert_eq!(scale.grid_width(wall).0 % 2.0, wall.0 % 2.0, "{square}");
            assert_eq!(scale.emphasis_width().0 % 2.0, wall.0 % 2.0, "{square}");
            assert!(scale.emphasis_width() > wall && scale.grid_width(wall) > Px::ZERO);
        }
    }
}
