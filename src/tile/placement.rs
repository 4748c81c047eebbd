//! What a tiling answers with: a numbered tile, and what lies on a square.

use crate::board::{Cell, Orientation, Triomino};

/// One tile of a [`Tiling`](crate::Tiling).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Placement {
    pub(crate) number: u64,
    pub(crate) triomino: Triomino,
    pub(crate) depth: Option<u8>,
}

impl Placement {
    /// Its place in the order of laying, from 1. A given tile keeps the number that it had.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// The three squares that it covers, in reading order.
    pub fn cells(&self) -> [Cell; 3] {
        self.triomino.cells()
    }

    /// Which way it points.
    pub fn orientation(&self) -> Orientation {
        self.triomino.orientation
    }

    /// How deep in the recursion it was laid: 0 for the tile at the centre of the board, 1 for
    /// those at the centres of its quarters, and so on. `None` if no recursion laid it.
    pub fn depth(&self) -> Option<u32> {
        self.depth.map(u32::from)
    }
}

/// What lies on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cover {
    Tile(Placement),
    Defect,
    /// The square is not covered yet.
    Free,
    /// The square is no part of the shape.
    Outside,
}

impl Cover {
    /// The tile, if one lies on the square.
    pub fn tile(self) -> Option<Placement> {
        match self {
            Self::Tile(tile) => Some(tile),
            Self::Defect | Self::Free | Self::Outside => None,
        }
    }
}
