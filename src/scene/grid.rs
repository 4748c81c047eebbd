//! What a mosaic asks of the figure behind it.

use std::ops::Range;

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
}

/// An index into the fills of a mosaic's skin.
pub type Look = u8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square {
    pub look: Look,
    /// Whether its piece goes on to the left.
    pub joins_left: bool,
    /// Whether its piece goes on above.
    pub joins_above: bool,
}

impl Square {
    /// No part of the mosaic.
    pub const VOID: Self = Self::alone(Look::MAX);
    /// Only floor, with no piece on it.
    pub const BARE: Self = Self::alone(Look::MAX - 1);

    pub const fn alone(look: Look) -> Self {
        Self { look, joins_left: false, joins_above: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    /// The top-left square of the piece's 2×2 box.
    pub corner: Cell,
    pub form: Form,
    pub look: Look,
    /// What an editor calls it: a kind and a number.
    pub name: (&'static str, u64),
}

/// Some squares of a 2×2 box: a bit for each, in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Form(pub u8);

impl Form {
    pub const SINGLE: Self = Self(1);

    /// All of the box but one square.
    pub fn lacking(quarter: u8) -> Self {
        Self(0b1111 ^ (1 << quarter))
    }

    pub fn contains(self, Cell { row, col }: Cell) -> bool {
        row < 2 && col < 2 && self.0 >> (2 * row + col) & 1 == 1
    }
}
