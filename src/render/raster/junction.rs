//! The four squares around a point where two grid lines cross. They are the key of a sprite.

use std::ops::Range;

use crate::board::{Cell, Window};
use crate::error::Result;
use crate::scene::mosaic::{Footprint, Grid, Piece, Square};

/// Four squares, packed into one word so that they hash in a single step. As in a [`Footprint`],
/// they are called quarters, and are numbered 0 to 3 in reading order.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Junction(u64);

/// The four edges that meet at the junction. Each has the quarters on its two sides, and the flag
/// that the second of those has if one piece covers both.
const EDGES: [(u8, u8, u16); 4] = [
    (0, 1, Square::JOINS_LEFT),
    (2, 3, Square::JOINS_LEFT),
    (0, 2, Square::JOINS_ABOVE),
    (1, 3, Square::JOINS_ABOVE),
];

impl Junction {
    /// The junction of four squares, which are given in reading order.
    pub fn new(squares: [Square; 4]) -> Self {
        // Joins to squares outside the junction do not show in it. Clearing them lets more
        // junctions share a sprite.
        const OUTWARD_JOINS: u64 = pack([
            Square::JOINS_LEFT | Square::JOINS_ABOVE,
            Square::JOINS_ABOVE,
            Square::JOINS_LEFT,
            0,
        ]);
        Self(pack(squares.map(|square| square.0)) & !OUTWARD_JOINS)
    }

    fn square(self, quarter: u8) -> Square {
        let stored = |quarter: u8| Square((self.0 >> (16 * quarter)) as u16);
        // A square beyond the board is never flagged as dark, but the pieces need a whole
        // chequered pattern. So a square also counts as dark if the one diagonally opposite is.
        let is_dark = stored(quarter).has(Square::DARK) || stored(3 - quarter).has(Square::DARK);
        stored(quarter).with(Square::DARK, is_dark)
    }

    /// The quarters that belong to the same piece as this one.
    fn footprint_at(self, quarter: u8) -> Footprint {
        let mut footprint = 1 << quarter;
        // The second round follows a piece around a corner, whichever of its edges comes first.
        for _ in 0..2 {
            for (first, second, flag) in EDGES {
                let pair = 1 << first | 1 << second;
                if self.square(second).has(flag) && footprint & pair != 0 {
                    footprint |= pair;
                }
            }
        }
        Footprint(footprint)
    }
}

const fn pack([a, b, c, d]: [u16; 4]) -> u64 {
    a as u64 | (b as u64) << 16 | (c as u64) << 32 | (d as u64) << 48
}

/// A junction is itself a grid of 2×2 squares, so its sprite can be painted like any other mosaic.
impl Grid for Junction {
    fn bounds(&self) -> Window {
        Window::new(Cell::new(0, 0), 2, 2)
    }

    fn is_solid(&self) -> bool {
        false
    }

    fn row(&self, row: u32, cols: Range<u32>, out: &mut Vec<Square>) {
        out.extend(cols.map(|col| self.square((2 * row + col) as u8)));
    }

    fn pieces(&self, _: Window, visit: &mut dyn FnMut(Piece) -> Result<()>) -> Result<()> {
        for quarter in 0..4 {
            let square = self.square(quarter);
            let footprint = self.footprint_at(quarter);
            let is_first_of_its_piece = footprint.0.trailing_zeros() == u32::from(quarter);
            if is_first_of_its_piece && square.has_piece() {
                visit(Piece {
                    corner: Cell::new(0, 0),
                    footprint,
                    finish: square.finish(),
                    corner_is_dark: self.square(0).has(Square::DARK),
                    name: ("", 0),
                    is_labelled: false,
                })?;
            }
        }
        Ok(())
    }
}
