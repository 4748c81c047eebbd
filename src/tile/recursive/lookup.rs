//! The recursion's tile on any square, in constant time.
//!
//! Bit k of a square's row and column says which quarter of its region of order k + 1 it lies in.
//! So the whole descent to a square can be read off the bits of its coordinates.

use super::Recursive;
use crate::board::{Cell, Orientation, Triomino};
use crate::tile::{Cover, Placement};

impl Recursive {
    /// What lies on a square, which must be on the board.
    #[inline]
    pub fn cover(&self, cell: Cell) -> Cover {
        if cell == self.defect {
            return Cover::Defect;
        }
        // The centre tile of a square's 2×2 block covers it, unless the square is that block's hole.
        // Then it is also the hole of each larger region that it is the same corner of. The first
        // region in which it is not such a corner has it in the middle, under the centre tile.
        let is_hole_of_block = self.hole_quarter(cell, 1) as u32 == quarter(cell, 0);
        let order = if is_hole_of_block {
            (changes(cell.row) | changes(cell.col)).trailing_zeros() + 2
        } else {
            1
        };
        Cover::Tile(self.centre(cell, order))
    }

    /// Which corner is the hole of the region of this order around a square, given as the tile that
    /// lacks that corner. Returns `None` if the region holds the defect, which can be anywhere.
    ///
    /// The hole is normally the corner that faces the middle of the region's parent, where the
    /// parent's centre tile lies. The exception is the quarter that holds the parent's own hole: it
    /// inherits that corner. So the search climbs for as long as the regions lie on the same diagonal
    /// of their parents, but never into a region that holds the defect.
    #[inline]
    pub fn hole_corner(&self, cell: Cell, order: u32) -> Option<Orientation> {
        let differing_bits = (cell.row ^ self.defect.row) | (cell.col ^ self.defect.col);
        let ancestors_without_defect = (differing_bits >> order).checked_ilog2()?;
        let ancestors_on_diagonal = changes((cell.row ^ cell.col) >> order).trailing_zeros();
        let ancestor = order + ancestors_on_diagonal.min(ancestors_without_defect);
        // Opposite quarters add up to 3.
        Some(Orientation::ALL[3 - quarter(cell, ancestor) as usize])
    }

    /// Which quarter holds the hole of the region of this order around a square. That is also the
    /// orientation of the region's centre tile.
    fn hole_quarter(&self, cell: Cell, order: u32) -> Orientation {
        let of_defect = || Orientation::ALL[quarter(self.defect, order - 1) as usize];
        self.hole_corner(cell, order).unwrap_or_else(of_defect)
    }

    /// The centre tile of the region of this order around a square.
    fn centre(&self, cell: Cell, order: u32) -> Placement {
        let origin = cell.aligned(order);
        let depth = self.order - order as u8;
        let before_middle = (1 << (order - 1)) - 1;
        let corner = origin.offset(before_middle, before_middle);
        let triomino = Triomino { corner, orientation: self.hole_quarter(cell, order) };
        // The tiles before this one are the centre tiles of its ancestors, and all the tiles of their
        // earlier quarters. Those quarters are the squares before `origin` in Z order (Morton order),
        // and each has one hole and three squares to a tile.
        let earlier_squares = 2 * spread(origin.row) + spread(origin.col);
        let earlier_quarters = u64::from(2 * origin.row.count_ones() + origin.col.count_ones());
        let number = 1 + u64::from(depth) + (earlier_squares - earlier_quarters) / 3;
        Placement { number, triomino, depth: Some(depth) }
    }
}

/// Which quarter of its parent the region of this order around a square is, from 0 to 3 in reading
/// order.
pub fn quarter(cell: Cell, order: u32) -> u32 {
    2 * ((cell.row >> order) & 1) + ((cell.col >> order) & 1)
}

/// Sets each bit that differs from the next higher one.
fn changes(bits: u32) -> u32 {
    bits ^ (bits >> 1)
}

/// Moves bit k to bit 2k, as when a Morton code is built.
fn spread(bits: u32) -> u64 {
    let masks = [
        (16, 0x0000_FFFF_0000_FFFF),
        (8, 0x00FF_00FF_00FF_00FF),
        (4, 0x0F0F_0F0F_0F0F_0F0F),
        (2, 0x3333_3333_3333_3333),
        (1, 0x5555_5555_5555_5555),
    ];
    let mut bits = u64::from(bits);
    for (shift, mask) in masks {
        bits = (bits | (bits << shift)) & mask;
    }
    bits
}
