//! Golomb's divide and conquer for a 2^k board with one defect.
//!
//! A *region* of *order* k is an aligned square of side 2^k. Exactly one of its squares, its *hole*,
//! is taken already: by the defect, or by a tile of a larger region. The region's *centre tile* takes
//! one square from each of the three quarters that lack the hole. Every quarter is then a region with
//! a hole of its own, and is the same problem at half the size.
//!
//! No board is held in memory. The tiles are listed by descending into the quarters, and [`lookup`]
//! finds the tile on any square in constant time. So a window of the largest board costs about as
//! much as a board of the window's size.

pub mod compare;
mod lookup;

use lookup::quarter;

use super::Placement;
use crate::board::{Board, Cell, Orientation, Triomino, Window};

/// The tiling that the recursion gives, which follows from these two values alone.
#[derive(Clone, Copy, Debug)]
pub struct Recursive {
    /// The board has 2^order squares a side.
    order: u8,
    defect: Cell,
}

impl Recursive {
    /// Returns `None` unless the board is a square of side 2^k with one defect. If it has given
    /// tiles, they must be the recursion's whole tiling, with its numbers.
    pub fn of(board: &Board) -> Option<Self> {
        let &[defect] = board.defects() else { return None };
        let side = board.rows();
        if side != board.cols() || !side.is_power_of_two() || !board.outside().is_empty() {
            return None;
        }
        let recursive = Self { order: side.ilog2() as u8, defect };
        if board.given().is_empty() {
            return Some(recursive);
        }
        let tiles = recursive.placements(board.bounds()).map(|tile| (tile.number, tile.triomino));
        tiles.eq(board.given().iter().copied()).then_some(recursive)
    }

    /// The number of levels that lay a tile.
    pub fn order(&self) -> u8 {
        self.order
    }

    pub fn tile_count(&self) -> u64 {
        tiles_in(self.order)
    }

    /// The tiles that reach into a window, in the order of their numbers: each centre tile, and then
    /// the tiles of its quarters in reading order.
    pub fn placements(&self, within: Window) -> impl Iterator<Item = Placement> + use<> {
        // This is the stack of a depth-first search. A board of one square has no tile.
        let mut pending = if self.order > 0 { vec![self.whole()] } else { Vec::new() };
        let is_whole = within == self.whole().window();
        let is_near = move |part: &Region| is_whole || part.window().intersect(within).area() > 0;
        let centres = std::iter::from_fn(move || {
            let region = pending.pop()?;
            if region.order > 1 {
                let quarters = (0..4).rev().map(|quarter| region.quarter(quarter));
                pending.extend(quarters.filter(is_near));
            }
            Some(region.centre())
        });
        centres.filter(move |tile| is_whole || tile.triomino.reaches_into(within))
    }

    /// The tile with a number, if there is one.
    pub fn numbered(&self, number: u64) -> Option<Placement> {
        if !(1..=self.tile_count()).contains(&number) {
            return None;
        }
        let mut region = self.whole();
        while region.number != number {
            let tiles_before = number - region.number - 1;
            let quarter = tiles_before / tiles_in(region.order - 1);
            region = region.quarter(quarter as u32);
        }
        Some(region.centre())
    }

    /// The hole of the region on a window.
    pub fn hole_of(&self, window: Window) -> Cell {
        self.region(window).hole
    }

    /// The centre tile of the region on a window. A single square has none.
    pub fn centre_of(&self, window: Window) -> Option<Placement> {
        let region = self.region(window);
        (region.order > 0).then(|| region.centre())
    }

    /// Descends to the region on a window, which must be an aligned square of side 2^k.
    fn region(&self, window: Window) -> Region {
        let mut region = self.whole();
        while region.window().rows > window.rows {
            region = region.quarter(region.quarter_of(window.corner));
        }
        region
    }

    /// The region that is the whole board.
    fn whole(&self) -> Region {
        let corner = Cell::new(0, 0);
        Region { corner, order: self.order, hole: self.defect, number: 1, depth: 0 }
    }
}

/// The number of tiles in a region of this order. It is (4^order − 1) / 3, or 0101…01 in binary.
fn tiles_in(order: u8) -> u64 {
    0x5555_5555_5555_5555 & ((1 << (2 * order)) - 1)
}

/// An aligned square of side 2^order, one of whose squares is already taken.
#[derive(Clone, Copy)]
struct Region {
    /// The top-left square.
    corner: Cell,
    order: u8,
    /// The taken square: the defect, or part of a larger region's centre tile.
    hole: Cell,
    /// The number of the centre tile.
    number: u64,
    /// How many larger regions hold this one.
    depth: u8,
}

impl Region {
    fn window(&self) -> Window {
        Window::new(self.corner, 1 << self.order, 1 << self.order)
    }

    /// The side of a quarter.
    fn half(&self) -> u32 {
        1 << (self.order - 1)
    }

    /// Which quarter holds a square of this region, from 0 to 3 in reading order.
    fn quarter_of(&self, cell: Cell) -> u32 {
        quarter(cell, u32::from(self.order) - 1)
    }

    /// The centre tile, which lacks its square in the hole's quarter.
    fn centre(&self) -> Placement {
        let triomino = Triomino {
            corner: self.corner.offset(self.half() - 1, self.half() - 1),
            orientation: Orientation::ALL[self.quarter_of(self.hole) as usize],
        };
        Placement { number: self.number, triomino, depth: Some(self.depth) }
    }

    /// One of the quarters, from 0 to 3 in reading order.
    fn quarter(&self, quarter: u32) -> Self {
        let half = self.half();
        let down = quarter / 2;
        let right = quarter % 2;
        let inner_corner = self.corner.offset(half - 1 + down, half - 1 + right);
        Self {
            corner: self.corner.offset(down * half, right * half),
            order: self.order - 1,
            hole: if quarter == self.quarter_of(self.hole) { self.hole } else { inner_corner },
            number: self.number + 1 + u64::from(quarter) * tiles_in(self.order - 1),
            depth: self.depth + 1,
        }
    }
}
