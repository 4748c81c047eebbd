//! The four squares around a point where two grid lines cross.

use std::ops::Range;

use crate::board::{Cell, Window};
use crate::error::Result;
use crate::scene::mosaic::{Footprint, Grid, Piece, Square};

/// The squares in reading order, as one word, so that it hashes in a step.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Junction(u64);

/// The two squares on either side of each inner edge, and the flag of the second that spans it.
const EDGES: [(u8, u8, u16); 4] = [
    (0, 1, Square::JOINS_LEFT),
    (2, 3, Square::JOINS_LEFT),
    (0, 2, Square::JOINS_ABOVE),
    (1, 3, Square::JOINS_ABOVE),
];

impl Junction {
    pub fn new(squares: [Square; 4]) -> Self {
        let word = |[a, b, c, d]: [u16; 4]| {
            u64::from(a) | u64::from(b) << 16 | u64::from(c) << 32 | u64::from(d) << 48
        };
        // Where a piece leaves these four squares makes no difference to the junction.
        let (left, above) = (Square::JOINS_LEFT, Square::JOINS_ABOVE);
        Self(word(squares.map(|square| square.0)) & !word([left | above, above, left, 0]))
    }

    fn square(self, quarter: u8) -> Square {
        let stored = |quarter: u8| Square((self.0 >> (16 * quarter)) as u16);
        // Squares beyond the board are never dark, but each diagonal has one colour.
        let is_dark = [quarter, 3 - quarter].into_iter().any(|at| stored(at).has(Square::DARK));
        stored(quarter).with(Square::DARK, is_dark)
    }

    /// The squares that are one piece with this one.
    fn form_at(self, quarter: u8) -> Footprint {
        let joined = EDGES.into_iter().filter(|&(_, second, flag)| self.square(second).has(flag));
        let pairs = joined.map(|(first, second, _)| 1 << first | 1 << second);
        // Going round twice follows a piece about a corner, whichever edge comes first.
        let grow = |form: u8, pair: u8| if form & pair == 0 { form } else { form | pair };
        Footprint(pairs.clone().chain(pairs).fold(1 << quarter, grow))
    }
}

/// A junction is itself a tiny grid, so its sprite is painted like any other mosaic.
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

    fn pieces(&self, _: Window, each: &mut dyn FnMut(Piece) -> Result<()>) -> Result<()> {
        for quarter in 0..4 {
            let (look, form) = (self.square(quarter).finish(), self.form_at(quarter));
            let is_first_square = form.0.trailing_zeros() == u32::from(quarter);
            if is_first_square && self.square(quarter).has_piece() {
                each(Piece {
                    corner: Cell::new(0, 0),
                    footprint: form,
                    finish: look,
                    corner_is_dark: self.square(0).has(Square::DARK),
                    name: ("", 0),
                })?;
            }
        }
        Ok(())
    }
}
