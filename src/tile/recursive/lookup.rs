//! The recursion's tile on any square, in constant time.
//!
//! Bit k of a square's row and column says which quarter of its region of order k + 1 it lies in.
//! So the whole descent to a square can be read off the bits of its coordinates.

use super::Recursive;
use crate::board::{Cell, Orientation, Triomino};
use crate::tile::{Cover, Placement};

impl Recursive {
    /// What lies on a square of the board.
    #[inline]
    pub fn cover(&self, cell: Cell) -> Cover {
        if cell == self.defect {
            return Cover::Defect;
        }
        // A square that is the hole of its block is the hole of each region that it is the same
        // corner of. The first region in which it is not lays its centre tile on it.
        let order = if self.gap(cell, 1) as u32 == quarter(cell, 0) {
            (changes(cell.row) | changes(cell.col)).trailing_zeros() + 2
        } else {
            1
        };
        Cover::Tile(self.centre(cell, order))
    }

    /// The corner that is the hole of the region of this order around a square, unless the region
    /// holds the defect.
    ///
    /// It is the corner that faces the middle of the parent. But a region that lies on the same
    /// diagonal as its parent does points as the parent points.
    #[inline]
    pub fn outer_gap(&self, cell: Cell, order: u32) -> Option<Orientation> {
        let apart = (cell.row ^ self.defect.row) | (cell.col ^ self.defect.col);
        let without_defect = (apart >> order).checked_ilog2()?;
        let on_one_diagonal = changes((cell.row ^ cell.col) >> order).trailing_zeros();
        let ancestor = order + on_one_diagonal.min(without_defect);
        Some(Orientation::ALL[3 - quarter(cell, ancestor) as usize])
    }

    /// The quarter that holds the hole.
    fn gap(&self, cell: Cell, order: u32) -> Orientation {
        let towards_defect = || Orientation::ALL[quarter(self.defect, order - 1) as usize];
        self.outer_gap(cell, order).unwrap_or_else(towards_defect)
    }

    fn centre(&self, cell: Cell, order: u32) -> Placement {
        let (origin, depth) = (cell.aligned(order), self.order - order as u8);
        let before_middle = (1 << (order - 1)) - 1;
        let corner = origin.offset(before_middle, before_middle);
        let triomino = Triomino { corner, orientation: self.gap(cell, order) };
        // Before it come its ancestors' centre tiles and their earlier quarters. Those hold all the
        // squares before it in Z order, three to a tile but for one hole in each quarter.
        let squares = 2 * spread(origin.row) + spread(origin.col);
        let quarters = u64::from(2 * origin.row.count_ones() + origin.col.count_ones());
        let number = 1 + u64::from(depth) + (squares - quarters) / 3;
        Placement { number, triomino, depth: Some(depth) }
    }
}

/// Which quarter of its parent the region of this order around a square is, in reading order.
pub fn quarter(cell: Cell, order: u32) -> u32 {
    2 * (cell.row >> order & 1) + (cell.col >> order & 1)
}

/// The bits that differ from the next higher one.
fn changes(bits: u32) -> u32 {
    bits ^ bits >> 1
}

/// Moves bit k to bit 2k.
fn spread(bits: u32) -> u64 {
    let masks = [
        (16, 0x0000_FFFF_0000_FFFF),
        (8, 0x00FF_00FF_00FF_00FF),
        (4, 0x0F0F_0F0F_0F0F_0F0F),
        (2, 0x3333_3333_3333_3333),
        (1, 0x5555_5555_5555_5555),
    ];
    masks.into_iter().fold(bits.into(), |bits: u64, (shift, mask)| (bits | bits << shift) & mask)
}
