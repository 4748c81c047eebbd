//! What a mosaic asks of the figure behind it.

use std::ops::Range;
use std::sync::Arc;

use kurbo::{Point, Vec2};

use crate::board::{Cell, Window};
use crate::error::Result;

/// Pieces on a grid of squares, produced on demand. Both views must describe the same pieces.
pub trait Grid: Send + Sync {
    fn bounds(&self) -> Window;

    /// Whether it is sure that no square is [`Square::VOID`].
    fn is_solid(&self) -> bool;

    /// Appends the squares in part of a row, all within the bounds.
    fn row(&self, row: u32, cols: Range<u32>, out: &mut Vec<Square>);

    /// Visits the pieces that reach into a window.
    fn pieces(&self, within: Window, each: &mut dyn FnMut(Piece) -> Result<()>) -> Result<()>;

    /// What has changed since the grid before, if it is one of a series such as the steps of a tiling.
    #[cfg_attr(not(feature = "pdf"), expect(dead_code))]
    fn revision(&self) -> Option<&Revision> {
        None
    }
}

#[derive(Clone)]
#[cfg_attr(not(feature = "pdf"), expect(dead_code))]
pub struct Revision {
    /// Identifies the series, and is compared by pointer.
    pub series: Arc<()>,
    pub number: u64,
    /// The squares beyond this are as in the revision before.
    pub changed: Window,
}

/// An index into the finishes of a mosaic's skin.
pub type FinishId = u8;

/// A look in the low byte and flags in the high one, so that four squares make one word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square(pub u16);

impl Square {
    /// No part of the mosaic.
    pub const VOID: Self = Self::alone(FinishId::MAX);
    /// Only floor, with no piece on it.
    pub const BARE: Self = Self::alone(FinishId::MAX - 1);

    /// Its piece goes on to the left.
    pub const JOINS_LEFT: u16 = 1 << 8;
    /// Its piece goes on above.
    pub const JOINS_ABOVE: u16 = 1 << 9;
    /// It is a dark square of a chessboard that is shown.
    pub const DARK: u16 = 1 << 10;

    pub const fn alone(look: FinishId) -> Self {
        Self(look as u16)
    }

    pub const fn with(self, flags: u16, on: bool) -> Self {
        Self(if on { self.0 | flags } else { self.0 & !flags })
    }

    pub const fn has(self, flag: u16) -> bool {
        self.0 & flag != 0
    }

    pub const fn finish(self) -> FinishId {
        self.0 as FinishId
    }

    pub const fn has_piece(self) -> bool {
        self.finish() < Self::BARE.finish()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    /// The top-left square of the piece's 2×2 box.
    pub corner: Cell,
    pub footprint: Footprint,
    pub finish: FinishId,
    pub corner_is_dark: bool,
    pub name: Name,
}

/// What an editor calls a piece: a kind, and the number that is also its label.
pub type Name = (&'static str, u64);

/// Some squares of a 2×2 box: a bit for each, in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Footprint(pub u8);

impl Footprint {
    pub const SINGLE: Self = Self(1);

    /// All of the box but one square.
    pub fn lacking(quarter: u8) -> Self {
        Self(0b1111 ^ (1 << quarter))
    }

    /// The middle of the square that touches the most others, from the corner of the box.
    pub fn elbow(self, pitch: f64) -> Point {
        let quarter = if self.0.count_ones() == 3 {
            3 - self.0.trailing_ones()
        } else {
            self.0.trailing_zeros()
        };
        Point::new((f64::from(quarter % 2) + 0.5) * pitch, (f64::from(quarter / 2) + 0.5) * pitch)
    }

    /// The directions, from the centre of the box, of the edges between its squares.
    pub fn seams(self) -> impl Iterator<Item = Vec2> {
        let edges = [
            (0b0011, (0.0, -1.0)),
            (0b1100, (0.0, 1.0)),
            (0b0101, (-1.0, 0.0)),
            (0b1010, (1.0, 0.0)),
        ];
        edges
            .into_iter()
            .filter(move |(pair, _)| self.0 & pair == *pair)
            .map(|(_, step)| step.into())
    }

    pub fn contains(self, Cell { row, col }: Cell) -> bool {
        row < 2 && col < 2 && self.0 >> (2 * row + col) & 1 == 1
    }
}
