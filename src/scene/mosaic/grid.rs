//! The source of a mosaic's contents: which piece lies on which square.

use std::ops::Range;
use std::sync::Arc;

use kurbo::{Point, Vec2};

use crate::board::{Cell, Window};
use crate::error::Result;

/// Pieces on a grid of squares, produced on demand.
///
/// A grid can be read square by square, which suits rasters, or piece by piece, which suits vector
/// formats. The two must agree.
pub trait Grid: Send + Sync {
    /// All the squares of the grid.
    fn bounds(&self) -> Window;

    /// Whether it is certain that no square is [`Square::VOID`].
    fn is_solid(&self) -> bool;

    /// Appends the squares in a part of a row, which must lie within the bounds.
    fn row(&self, row: u32, cols: Range<u32>, out: &mut Vec<Square>);

    /// Visits the pieces that reach into a window.
    fn pieces(&self, within: Window, visit: &mut dyn FnMut(Piece) -> Result<()>) -> Result<()>;

    /// What has changed since the previous grid, if this is one of a series such as the steps of a
    /// tiling.
    fn revision(&self) -> Option<&Revision> {
        None
    }
}

/// The place of a grid in a series, in which pieces are laid and never taken away. It lets a back
/// end read only the squares that have changed.
#[derive(Clone)]
pub struct Revision {
    /// The identity of the series, which is compared by pointer.
    pub series: Arc<()>,
    /// The grid's index in the series.
    pub number: u64,
    /// All squares outside this window are the same as in the previous revision.
    pub changed: Window,
}

impl Revision {
    /// Whether this is the next revision after another.
    pub fn follows(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.series, &other.series) && self.number == other.number + 1
    }
}

/// An index into [`Skin::finishes`](super::Skin::finishes).
pub type FinishId = u8;

/// What lies on one square: a [`FinishId`] in the low byte, and flags in the high byte.
///
/// It has 16 bits so that the four squares around a grid point fit in one machine word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square(pub u16);

impl Square {
    /// A square that is no part of the board, and has not even a floor.
    pub const VOID: Self = Self::alone(FinishId::MAX);
    /// A square with a floor, and no piece on it.
    pub const BARE: Self = Self::alone(FinishId::MAX - 1);

    /// The flag of a square whose piece also covers the square to its left.
    pub const JOINS_LEFT: u16 = 1 << 8;
    /// The flag of a square whose piece also covers the square above.
    pub const JOINS_ABOVE: u16 = 1 << 9;
    /// The flag of a dark square, when the board is shown as a chessboard.
    pub const DARK: u16 = 1 << 10;

    /// A square with a finish and no flags, and so joined to no neighbour.
    pub const fn alone(finish: FinishId) -> Self {
        Self(finish as u16)
    }

    /// The same square with some flags set or cleared.
    pub const fn with(self, flags: u16, on: bool) -> Self {
        Self(if on { self.0 | flags } else { self.0 & !flags })
    }

    /// Whether a flag is set.
    pub const fn has(self, flag: u16) -> bool {
        self.0 & flag != 0
    }

    /// The finish of the piece on the square. For a bare or a void square it indexes nothing.
    pub const fn finish(self) -> FinishId {
        self.0 as FinishId
    }

    pub const fn has_piece(self) -> bool {
        self.finish() < Self::BARE.finish()
    }

    /// Whether it is [`Self::VOID`], whatever its flags are.
    pub const fn is_void(self) -> bool {
        self.finish() == Self::VOID.finish()
    }
}

/// One piece of a grid. Every piece fits in a box of 2×2 squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    /// The top-left square of the box, which the piece need not cover.
    pub corner: Cell,
    pub footprint: Footprint,
    pub finish: FinishId,
    /// Whether the square `corner` is dark, from which the colours of the other three follow.
    pub corner_is_dark: bool,
    pub name: PieceName,
    /// Whether the piece shows its number, if the mosaic has labels.
    pub is_labelled: bool,
}

/// What a drawing program calls a piece: a kind such as "tile", and the number that labels it.
pub type PieceName = (&'static str, u64);

/// The squares of a 2×2 box that a piece covers.
///
/// The squares are called quarters, and are numbered 0 to 3 in reading order. Bit `n` is set if
/// quarter `n` is covered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Footprint(pub u8);

impl Footprint {
    /// Only the top-left square.
    pub const SINGLE: Self = Self(1);

    /// The L that covers all of the box but one quarter.
    pub fn lacking(quarter: u8) -> Self {
        Self(0b1111 ^ (1 << quarter))
    }

    /// Where a label goes, measured from the corner of the box: in the middle square of an L, or
    /// else in the first square that is covered.
    pub fn elbow(self, pitch: f64) -> Point {
        let quarter = if self.0.count_ones() == 3 {
            // The middle square lies diagonally opposite the missing one.
            3 - self.0.trailing_ones()
        } else {
            self.0.trailing_zeros()
        };
        Point::new((f64::from(quarter % 2) + 0.5) * pitch, (f64::from(quarter / 2) + 0.5) * pitch)
    }

    /// The edges between two covered squares, each as its direction from the centre of the box.
    pub fn seams(self) -> impl Iterator<Item = Vec2> {
        /// The two quarters on either side of each inner edge, and the edge's direction.
        const EDGES: [(u8, Vec2); 4] = [
            (0b0011, Vec2::new(0.0, -1.0)),
            (0b1100, Vec2::new(0.0, 1.0)),
            (0b0101, Vec2::new(-1.0, 0.0)),
            (0b1010, Vec2::new(1.0, 0.0)),
        ];
        let seams = EDGES.into_iter().filter(move |&(pair, _)| self.0 & pair == pair);
        seams.map(|(_, direction)| direction)
    }

    /// Whether a square is covered. Its row and column count from the corner of the box.
    pub fn contains(self, Cell { row, col }: Cell) -> bool {
        row < 2 && col < 2 && self.0 & (1 << (2 * row + col)) != 0
    }
}
