//! The four squares around a point where two grid lines cross.

use std::ops::Range;

use crate::board::{Cell, Window};
use crate::error::Result;
use crate::scene::mosaic::{Form, Grid, Look, Piece, Square};

/// Their looks in reading order, a byte each, then a bit for each edge that a piece spans, and
/// one for each dark diagonal. It is one word so that it hashes in a step.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Junction(u64);

/// The two squares on either side of each inner edge, in the order of the bits.
const EDGES: [(u8, u8); 4] = [(0, 1), (2, 3), (0, 2), (1, 3)];

impl Junction {
    pub fn new([a, b]: [Square; 2], [c, d]: [Square; 2]) -> Self {
        let looks = u32::from_le_bytes([a.look, b.look, c.look, d.look]);
        let joins = u64::from(b.joins_left)
            | u64::from(d.joins_left) << 1
            | u64::from(c.joins_above) << 2
            | u64::from(d.joins_above) << 3
            | u64::from(a.is_dark | d.is_dark) << 4
            | u64::from(b.is_dark | c.is_dark) << 5;
        Self(u64::from(looks) | joins << 32)
    }

    fn look(self, quarter: u8) -> Look {
        self.0.to_le_bytes()[usize::from(quarter)]
    }

    fn joined(self, edge: usize) -> bool {
        self.0 >> (32 + edge) & 1 == 1
    }

    fn is_dark(self, quarter: u8) -> bool {
        self.0 >> if matches!(quarter, 0 | 3) { 36 } else { 37 } & 1 == 1
    }

    /// The squares that are one piece with this one.
    fn form_at(self, quarter: u8) -> Form {
        let joined = (0..4).filter(|&edge| self.joined(edge));
        let pairs = joined.map(|edge| 1 << EDGES[edge].0 | 1 << EDGES[edge].1);
        // Going round twice follows a piece about a corner, whichever edge comes first.
        let grow = |form: u8, pair: u8| if form & pair == 0 { form } else { form | pair };
        Form(pairs.clone().chain(pairs).fold(1 << quarter, grow))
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
        out.extend(cols.map(|col| Square {
            look: self.look((2 * row + col) as u8),
            joins_left: col == 1 && self.joined(row as usize),
            joins_above: row == 1 && self.joined(2 + col as usize),
            is_dark: self.is_dark((2 * row + col) as u8),
        }));
    }

    fn pieces(&self, _: Window, each: &mut dyn FnMut(Piece) -> Result<()>) -> Result<()> {
        for quarter in 0..4 {
            let (look, form) = (self.look(quarter), self.form_at(quarter));
            let is_first_square = form.0.trailing_zeros() == u32::from(quarter);
            if is_first_square && look < Square::BARE.look {
                each(Piece {
                    corner: Cell::new(0, 0),
                    form,
                    look,
                    corner_is_dark: self.is_dark(0),
                    name: ("", 0),
                })?;
            }
        }
        Ok(())
    }
}
