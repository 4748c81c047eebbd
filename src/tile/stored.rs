//! A tiling that is held in memory, because no formula describes it.

use super::{Cover, Placement};
use crate::board::{Board, Cell, Plane, Triomino, Window};

// These stand in `Stored::owners` for the squares that no tile covers.
const FREE: u32 = u32::MAX;
const DEFECT: u32 = u32::MAX - 1;
const OUTSIDE: u32 = u32::MAX - 2;

/// A list of tiles, with a table that finds the tile on any square.
#[derive(Debug)]
pub struct Stored {
    /// For each square, an index into `tiles` or one of the constants above.
    owners: Plane<u32>,
    /// The board's given tiles and then the rest, which is also the order of their numbers.
    tiles: Vec<Triomino>,
    /// The numbers of the given tiles, in order. The other tiles count on from the last of these.
    given_numbers: Vec<u64>,
}

impl Stored {
    /// Stores the board's given tiles and the `laid` ones. Together they need not cover the board.
    pub fn new(board: &Board, laid: impl Iterator<Item = Triomino>) -> Self {
        let (given_numbers, mut tiles): (_, Vec<_>) = board.given().iter().copied().unzip();
        tiles.reserve(board.free_squares() as usize / 3);
        tiles.extend(laid);
        let mut owners = Plane::new(board.bounds(), FREE);
        for &cell in board.defects() {
            owners[cell] = DEFECT;
        }
        for &cell in board.outside() {
            owners[cell] = OUTSIDE;
        }
        for (index, tile) in (0..).zip(&tiles) {
            for cell in tile.cells() {
                owners[cell] = index;
            }
        }
        Self { owners, tiles, given_numbers }
    }

    pub fn tile_count(&self) -> u64 {
        self.tiles.len() as u64
    }

    /// The tiles that reach into a window, in the order of their numbers.
    pub fn placements(&self, within: Window) -> impl Iterator<Item = Placement> {
        let owners = within.cells().map(|cell| self.owners[cell]);
        let mut indices: Vec<_> = owners.filter(|&owner| owner < OUTSIDE).collect();
        indices.sort_unstable();
        indices.dedup();
        indices.into_iter().map(|index| self.placement(index as usize))
    }

    /// What lies on a square, which must be on the board.
    #[inline]
    pub fn cover(&self, cell: Cell) -> Cover {
        match self.owners[cell] {
            FREE => Cover::Free,
            DEFECT => Cover::Defect,
            OUTSIDE => Cover::Outside,
            index => Cover::Tile(self.placement(index as usize)),
        }
    }

    /// The tile at an index, from 0, in the order of the numbers.
    pub fn nth(&self, index: u64) -> Option<Placement> {
        (index < self.tile_count()).then(|| self.placement(index as usize))
    }

    /// The tile with a number, if there is one. The given tiles' numbers may have gaps.
    pub fn numbered(&self, number: u64) -> Option<Placement> {
        if let Ok(index) = self.given_numbers.binary_search(&number) {
            return self.nth(index as u64);
        }
        let among_laid = number.checked_sub(self.first_laid_number())?;
        self.nth(among_laid.saturating_add(self.given_numbers.len() as u64))
    }

    fn placement(&self, index: usize) -> Placement {
        let number = match self.given_numbers.get(index) {
            Some(&number) => number,
            None => self.first_laid_number() + (index - self.given_numbers.len()) as u64,
        };
        Placement { number, triomino: self.tiles[index], depth: None }
    }

    /// The number of the first tile that was not given.
    fn first_laid_number(&self) -> u64 {
        self.given_numbers.last().map_or(1, |last| last + 1)
    }
}
