//! A tiling that is held in memory, because no rule describes it.

use super::{Cover, Placement};
use crate::board::{Board, Cell, Plane, Triomino, Window};

const FREE: u32 = u32::MAX;
const DEFECT: u32 = u32::MAX - 1;
const OUTSIDE: u32 = u32::MAX - 2;

#[derive(Debug)]
pub struct Stored {
    /// For each square, an index into `tiles` or one of the constants above.
    owners: Plane<u32>,
    /// The board's given tiles and then the rest, which is also the order of their numbers.
    tiles: Vec<Triomino>,
    given_numbers: Vec<u64>,
}

impl Stored {
    /// The tiles need not cover the board.
    pub fn new(board: &Board, laid: impl Iterator<Item = Triomino>) -> Self {
        let (given_numbers, mut tiles): (_, Vec<_>) = board.given().iter().copied().unzip();
        tiles.reserve(board.free_squares() as usize / 3);
        tiles.extend(laid);
        let mut owners = Plane::new(board.bounds(), FREE);
        board.defects().iter().for_each(|&cell| owners[cell] = DEFECT);
        board.outside().iter().for_each(|&cell| owners[cell] = OUTSIDE);
        for (index, tile) in (0..).zip(&tiles) {
            tile.cells().into_iter().for_each(|cell| owners[cell] = index);
        }
        Self { owners, tiles, given_numbers }
    }

    pub fn tile_count(&self) -> u64 {
        self.tiles.len() as u64
    }

    /// The tiles that reach into a window, by number.
    pub fn placements(&self, within: Window) -> impl Iterator<Item = Placement> {
        let owners = within.cells().map(|cell| self.owners[cell]);
        let mut indices = Vec::from_iter(owners.filter(|&owner| owner < OUTSIDE));
        indices.sort_unstable();
        indices.dedup();
        indices.into_iter().map(|index| self.placement(index as usize))
    }

    #[inline]
    pub fn cover(&self, cell: Cell) -> Cover {
        match self.owners[cell] {
            FREE => Cover::Free,
            DEFECT => Cover::Defect,
            OUTSIDE => Cover::Outside,
            index => Cover::Tile(self.placement(index as usize)),
        }
    }

    /// The tile at an index in the order of the numbers.
    pub fn nth(&self, index: u64) -> Option<Placement> {
        (index < self.tile_count()).then(|| self.placement(index as usize))
    }

    pub fn numbered(&self, number: u64) -> Option<Placement> {
        let given = &self.given_numbers;
        let after_given = || {
            Some(
                number
                    .checked_sub(given.last().unwrap_or(&0) + 1)?
                    .saturating_add(given.len() as u64),
            )
        };
        self.nth(given.binary_search(&number).map(|index| index as u64).ok().or_else(after_given)?)
    }

    fn placement(&self, index: usize) -> Placement {
        let given = &self.given_numbers;
        let after_given = || given.last().unwrap_or(&0) + (index - given.len()) as u64 + 1;
        let number = given.get(index).copied().unwrap_or_else(after_given);
        Placement { number, triomino: self.tiles[index], depth: None }
    }
}
