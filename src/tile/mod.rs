//! Where the tiles go.

mod placement;
mod recursive;

use std::ops::Range;

pub use placement::{Cover, Placement};
use recursive::Recursive;

use crate::board::{Board, Cell, Window};
use crate::error::{Error, Result};

/// A board covered with L-shaped tiles.
///
/// A board with 2^k squares a side is never held in memory: each answer is worked out when it
/// is asked for, so the largest board costs no more to make than the smallest.
///
/// ```
/// use triomino::{Board, Cell, Tiling};
///
/// let board = Board::of_order(31)?.with_defect(Cell::new(0, 0))?;
/// let tiling = Tiling::new(&board)?;
/// assert_eq!(tiling.tile_count(), (4u64.pow(31) - 1) / 3);
/// assert_eq!(tiling.tile_at(Cell::new(1 << 30, 1 << 30)).unwrap().number(), 1);
/// # Ok::<(), triomino::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Tiling {
    board: Board,
    method: Recursive,
}

impl Tiling {
    /// Tiles a square board that has 2^k squares a side and one defect.
    pub fn new(board: &Board) -> Result<Self> {
        let side = board.rows();
        match board.defects() {
            &[defect] if side == board.cols() && side.is_power_of_two() => {
                let method = Recursive::new(side.ilog2() as u8, defect);
                Ok(Self { board: board.clone(), method })
            }
            _ => Err(Error::input("the recursion needs a 2^k by 2^k board with one defect")
                .hint("try --size 8 --defect 0,1")),
        }
    }

    /// The board that is covered.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The number of tiles.
    pub fn tile_count(&self) -> u64 {
        self.method.tile_count()
    }

    /// Every tile, by number. The recursion numbers as the textbooks do: the centre tile, then
    /// the top-left, top-right, bottom-left and bottom-right quarters.
    pub fn placements(&self) -> impl Iterator<Item = Placement> {
        self.placements_in(self.board.bounds())
    }

    /// The tile on a square. `None` on a defect and off the board.
    pub fn tile_at(&self, cell: Cell) -> Option<Placement> {
        let mut tile = None;
        if self.board.bounds().contains(cell) {
            self.covers(cell.row, cell.col..cell.col + 1, |cover| tile = cover.tile());
        }
        tile
    }

    /// The tile on each square of a row, left to right, at a constant cost for each square.
    /// A row off the board is empty.
    pub fn row(&self, row: u32) -> impl Iterator<Item = Option<Placement>> {
        const CHUNK: u32 = 1024;
        let cols = if row < self.board.rows() { self.board.cols() } else { 0 };
        (0..cols).step_by(CHUNK as usize).flat_map(move |start| {
            let mut tiles = Vec::new();
            self.covers(row, start..cols.min(start + CHUNK), |cover| tiles.push(cover.tile()));
            tiles
        })
    }

    /// The tiles that reach into a window, by number.
    pub(crate) fn placements_in(&self, window: Window) -> impl Iterator<Item = Placement> {
        self.method.placements(window)
    }

    /// Visits what lies on some squares of a row, which must be on the board.
    pub(crate) fn covers(&self, row: u32, cols: Range<u32>, mut each: impl FnMut(&Cover)) {
        self.method.row(row, cols, &mut each);
    }

    /// The number of levels in the recursion.
    pub(crate) fn levels(&self) -> u8 {
        self.method.order()
    }
}
