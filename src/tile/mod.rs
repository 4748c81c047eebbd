//! Where the tiles go.

mod advice;
mod count;
pub mod deduce;
mod grid;
mod placement;
mod positions;
mod progress;
mod random;
mod reason;
mod rectangle;
mod recursive;
mod search;
mod shuffle;
mod solve;
mod stored;
pub mod unique;

use std::sync::Arc;

pub use count::count;
pub use grid::{TileGrid, check_storable};
pub use placement::{Cover, Placement};
pub use positions::Positions;
use progress::Cutoff;
pub use random::random_defect;
pub use reason::Reason;
pub use rectangle::Rectangle;
use recursive::Recursive;
pub use recursive::compare::unlike_recursion;
pub use solve::plain_reason;
use stored::Stored;

use crate::board::{Board, Cell, Orientation, Window};
use crate::error::Result;
use crate::host::Job;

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
    method: Method,
    /// `None` unless the tiling is cut short.
    last: Option<Cutoff>,
}

#[derive(Clone, Debug)]
enum Method {
    Recursive(Recursive),
    Stored(Arc<Stored>),
    /// A rectangle with no tile at all, which needs no memory however large it is.
    Bare,
}

impl Tiling {
    fn by(method: Method, board: &Board) -> Self {
        Self { board: board.clone(), method, last: None }
    }

    /// Tiles a board. If it has no tiling, the error says why and what to change.
    pub(crate) fn find(board: &Board, shuffle: Option<u64>, job: &Job) -> Result<Self> {
        Self::attempt(board, shuffle, job)?
            .map_err(|reason| advice::impossible(board, &reason, job))
    }

    /// Like [`Self::find`], for callers to whom "there is none" is an answer and not an error.
    pub(crate) fn attempt(
        board: &Board,
        shuffle: Option<u64>,
        job: &Job,
    ) -> Result<Result<Self, Reason>> {
        if let Some(recursive) = Recursive::of(board).filter(|_| shuffle.is_none()) {
            return Ok(Ok(Self::by(Method::Recursive(recursive), board)));
        }
        Self::stored(board, shuffle, job)
    }

    /// By the theorem of rectangles or by search, even where the recursion would do.
    pub(crate) fn without_recursion(board: &Board, job: &Job) -> Result<Self> {
        Self::stored(board, None, job)?.map_err(|reason| advice::impossible(board, &reason, job))
    }

    fn stored(board: &Board, shuffle: Option<u64>, job: &Job) -> Result<Result<Self, Reason>> {
        let deadline = job.deadline("the search for a tiling");
        let mut grid = match solve::solve(board, &deadline)? {
            Ok(grid) => grid,
            Err(reason) => return Ok(Err(reason)),
        };
        if let Some(seed) = shuffle {
            shuffle::shuffle(&mut grid, seed, &deadline)?;
        }
        let stored = Stored::new(board, grid.tiles(grid.bounds()));
        Ok(Ok(Self::by(Method::Stored(Arc::new(stored)), board)))
    }

    /// Only the board's given tiles, however many squares that leaves free.
    pub(crate) fn as_given(board: &Board) -> Result<Self> {
        check_storable(board)?;
        let stored = Stored::new(board, std::iter::empty());
        Ok(Self::by(Method::Stored(Arc::new(stored)), board))
    }

    /// Like [`Self::as_given`], but it also takes a rectangle that is too large to hold, and keeps
    /// the recursion's regions where that applies.
    pub(crate) fn unsolved(board: &Board) -> Result<Self> {
        let method = match Recursive::of(board) {
            Some(recursive) => Method::Recursive(recursive),
            None if board.is_bare_rectangle() && check_storable(board).is_err() => Method::Bare,
            None => return Self::as_given(board),
        };
        Ok(Self::by(method, board).unlaid())
    }

    /// The board that is covered.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The number of tiles.
    pub fn tile_count(&self) -> u64 {
        match &self.method {
            Method::Recursive(method) => method.tile_count(),
            Method::Stored(method) => method.tile_count(),
            Method::Bare => 0,
        }
    }

    /// Every tile, by number. The recursion numbers as the textbooks do: the centre tile, then
    /// the top-left, top-right, bottom-left and bottom-right quarters. Other tilings number in
    /// reading order, after any given tiles.
    pub fn placements(&self) -> impl Iterator<Item = Placement> {
        self.placements_in(self.board.bounds())
    }

    /// The tile on a square. `None` on a defect and off the shape.
    pub fn tile_at(&self, cell: Cell) -> Option<Placement> {
        self.cover_at(cell).tile()
    }

    /// The tile on each square of a row, left to right, at a constant cost for each square.
    /// A row off the board is empty.
    pub fn row(&self, row: u32) -> impl Iterator<Item = Option<Placement>> {
        let cols = if row < self.board.rows() { self.board.cols() } else { 0 };
        (0..cols).map(move |col| self.cover(Cell::new(row, col)).tile())
    }

    /// What lies on a square, which may be off the board.
    pub(crate) fn cover_at(&self, cell: Cell) -> Cover {
        if self.board.bounds().contains(cell) { self.cover(cell) } else { Cover::Outside }
    }

    /// What lies on a square of the board.
    #[inline]
    pub(crate) fn cover(&self, cell: Cell) -> Cover {
        let cover = match &self.method {
            Method::Recursive(method) => method.cover(cell),
            Method::Stored(method) => method.cover(cell),
            Method::Bare if self.board.defects().contains(&cell) => Cover::Defect,
            Method::Bare => Cover::Free,
        };
        match cover {
            Cover::Tile(tile) if !self.shows(&tile) => Cover::Free,
            cover => cover,
        }
    }

    /// The corner in which a region of the recursion has its hole. Regions that agree in this are
    /// tiled alike. `None` for one that is like no other: it holds the defect, or lacks tiles.
    pub(crate) fn repeated_region(&self, corner: Cell, order: u32) -> Option<Orientation> {
        match &self.method {
            Method::Recursive(method) if !self.is_cut_short() => method.outer_gap(corner, order),
            _ => None,
        }
    }

    /// The tiles that reach into a window, by number.
    pub(crate) fn placements_in(&self, window: Window) -> Box<dyn Iterator<Item = Placement> + '_> {
        match &self.method {
            Method::Recursive(method) => {
                Box::new(method.placements(window).filter(|tile| self.shows(tile)))
            }
            Method::Stored(method) => {
                Box::new(method.placements(window).filter(|tile| self.shows(tile)))
            }
            Method::Bare => Box::new(std::iter::empty()),
        }
    }

    /// The number of levels in the recursion, if that is what made this tiling.
    pub(crate) fn levels(&self) -> Option<u8> {
        match &self.method {
            Method::Recursive(method) => Some(method.order()),
            Method::Stored(_) | Method::Bare => None,
        }
    }
}
