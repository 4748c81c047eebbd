//! Golomb's divide and conquer for a 2^k board with one defect.
//!
//! A tile at the centre takes one square from each quarter that lacks the defect. Every quarter
//! then has exactly one square taken, and is the same problem at half the size. Nothing is
//! stored: the tiles are listed by descending into the quarters, and `lookup` finds any one of them
//! by its position.

pub mod compare;
mod lookup;

use lookup::quarter;

use super::Placement;
use crate::board::{Board, Cell, Orientation, Triomino, Window};

#[derive(Clone, Copy, Debug)]
pub struct Recursive {
    order: u8,
    defect: Cell,
}

impl Recursive {
    /// `None` unless the recursion fits the board and agrees with its given tiles, if any.
    pub fn of(board: &Board) -> Option<Self> {
        let (side, &[defect]) = (board.rows(), board.defects()) else { return None };
        let method = Self { order: side.ilog2() as u8, defect };
        let fits = side == board.cols() && side.is_power_of_two() && board.outside().is_empty();
        let tiles = method.placements(board.bounds()).map(|tile| (tile.number, tile.triomino));
        (fits && (board.given().is_empty() || tiles.eq(board.given().iter().copied())))
            .then_some(method)
    }

    /// The number of levels that lay a tile.
    pub fn order(&self) -> u8 {
        self.order
    }

    pub fn tile_count(&self) -> u64 {
        tiles_in(self.order)
    }

    /// The tiles that reach into a window, centre first and then quarter by quarter.
    pub fn placements(&self, within: Window) -> impl Iterator<Item = Placement> + use<> {
        let mut pending = Vec::from_iter((self.order > 0).then(|| self.whole()));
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

    pub fn numbered(&self, number: u64) -> Option<Placement> {
        let mut region = (1..=self.tile_count()).contains(&number).then(|| self.whole())?;
        while region.number != number {
            region =
                region.quarter(((number - region.number - 1) / tiles_in(region.order - 1)) as u32);
        }
        Some(region.centre())
    }

    /// The square of an aligned region that is taken before its centre tile is laid, and that tile.
    pub fn region(&self, window: Window) -> (Cell, Option<Placement>) {
        let mut region = self.whole();
        while region.window().rows > window.rows {
            region = region.quarter(region.quarter_of(window.corner));
        }
        (region.hole, (region.order > 0).then(|| region.centre()))
    }

    fn whole(&self) -> Region {
        let corner = Cell::new(0, 0);
        Region { corner, order: self.order, hole: self.defect, number: 1, depth: 0 }
    }
}

/// The tiles on a board of this order: (4^order − 1) / 3.
fn tiles_in(order: u8) -> u64 {
    0x5555_5555_5555_5555 & ((1 << (2 * order)) - 1)
}

/// An aligned square of side 2^order, one of whose squares is already taken.
#[derive(Clone, Copy)]
struct Region {
    corner: Cell,
    order: u8,
    /// The taken square: the defect, or part of a larger region's centre tile.
    hole: Cell,
    /// The number of the centre tile.
    number: u64,
    depth: u8,
}

impl Region {
    fn window(&self) -> Window {
        Window::new(self.corner, 1 << self.order, 1 << self.order)
    }

    fn half(&self) -> u32 {
        1 << (self.order - 1)
    }

    /// Which quarter holds a square of this region, from 0 to 3 in reading order.
    fn quarter_of(&self, cell: Cell) -> u32 {
        quarter(cell, u32::from(self.order) - 1)
    }

    fn centre(&self) -> Placement {
        let triomino = Triomino {
            corner: self.corner.offset(self.half() - 1, self.half() - 1),
            orientation: Orientation::ALL[self.quarter_of(self.hole) as usize],
        };
        Placement { number: self.number, triomino, depth: Some(self.depth) }
    }

    fn quarter(&self, quarter: u32) -> Self {
        let (half, down, right) = (self.half(), quarter / 2, quarter % 2);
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
