//! Finds where the tiles go. The result is a [`Tiling`], or a [`Reason`] why there is none.
//!
//! | Board | Method |
//! | --- | --- |
//! | side 2^k, one defect | [`recursive`]: divide and conquer, with nothing held in memory |
//! | any other rectangle with at most one defect | [`rectangle`]: a theorem, and bricks |
//! | anything else | [`search`]: many small SAT problems |
//!
//! The last two lay their tiles on a [`TileGrid`], which [`shuffle`] can then vary, and the finished
//! tiling is [`stored`]. This module also counts tilings, and makes puzzles that have only one.

mod advice;
mod count;
pub mod deduce;
mod grid;
mod placement;
mod positions;
mod random_defect;
mod reason;
mod rectangle;
mod recursive;
mod search;
mod shuffle;
mod solve;
mod steps;
mod stored;
pub mod unique;
mod zones;

use std::sync::Arc;

pub use count::count;
pub use grid::{TileGrid, check_storable};
pub use placement::{Cover, Placement};
pub use positions::Positions;
pub use random_defect::random_defect;
pub use reason::Reason;
pub use rectangle::Rectangle;
use recursive::Recursive;
pub use recursive::compare::unlike_recursion;
pub use solve::plain_reason;
use steps::{Cutoff, LayingOrder};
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
    /// Hides the later tiles, if only the start of the tiling is to be shown.
    cutoff: Option<Cutoff>,
    /// Whether the given tiles are laid as steps, and do not lie there from the start. They always are
    /// if they cover the whole board, or there would be nothing to step through.
    lays_given: bool,
    order: LayingOrder,
}

/// Where the answers about a tiling come from.
#[derive(Clone, Debug)]
enum Method {
    /// The tiles are worked out from the position of the defect.
    Recursive(Recursive),
    /// The tiles are looked up in a table.
    Stored(Arc<Stored>),
    /// The board is a rectangle with no tile on it, which needs no memory however large it is.
    Bare,
}

impl Tiling {
    fn by(method: Method, board: &Board) -> Self {
        Self {
            board: board.clone(),
            method,
            cutoff: None,
            lays_given: board.free_squares() == 0,
            order: LayingOrder::default(),
        }
    }

    /// Changes how the rows and columns of the board are counted.
    pub(crate) fn count_from_one(&mut self, one_based: bool) {
        self.board.numbering.one_based = one_based;
    }

    /// Tiles a board, and varies the tiling at random if `shuffle` holds a seed. If the board has no
    /// tiling, the error says why and what to change.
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
        if shuffle.is_none()
            && let Some(recursive) = Recursive::of(board)
        {
            return Ok(Ok(Self::by(Method::Recursive(recursive), board)));
        }
        Self::stored(board, shuffle, job)
    }

    /// Tiles a board by the theorem of rectangles or by search, even if the recursion applies.
    pub(crate) fn without_recursion(board: &Board, job: &Job) -> Result<Self> {
        Self::stored(board, None, job)?.map_err(|reason| advice::impossible(board, &reason, job))
    }

    /// Tiles a board in memory.
    fn stored(board: &Board, shuffle: Option<u64>, job: &Job) -> Result<Result<Self, Reason>> {
        let deadline = job.deadline("the search for a tiling");
        let mut grid = match solve::solve(board, &deadline)? {
            Ok(grid) => grid,
            Err(reason) => return Ok(Err(reason)),
        };
        if let Some(seed) = shuffle {
            shuffle::shuffle(&mut grid, seed, &deadline)?;
        }
        zones::keep_within_blocks(&mut grid, board.blocks(), shuffle, &deadline)?;
        let stored = Stored::new(board, grid.tiles(grid.bounds()));
        Ok(Ok(Self::by(Method::Stored(Arc::new(stored)), board)))
    }

    /// A partial tiling that has only the board's given tiles. The board need not be tileable.
    pub(crate) fn as_given(board: &Board) -> Result<Self> {
        check_storable(board)?;
        let stored = Stored::new(board, std::iter::empty());
        Ok(Self::by(Method::Stored(Arc::new(stored)), board))
    }

    /// Like [`Self::as_given`], but each given tile is a step, in the order in which its author laid it.
    pub(crate) fn of_attempt(board: &Board) -> Result<Self> {
        Ok(Self { lays_given: true, order: LayingOrder::of(board), ..Self::as_given(board)? })
    }

    /// Like [`Self::as_given`], but this also accepts a rectangle that is too large for memory. If the
    /// recursion applies to the board, a figure can still ask for its regions.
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

    /// What lies on a square, which must be on the board.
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

    /// Classifies the recursion's region of side 2^`order` at `corner`, by which of its corners is the
    /// hole. Regions of one class are tiled alike, so a renderer can copy one to another.
    ///
    /// Returns `None` if the region holds the defect, if some tiles are hidden, or if the tiling is
    /// not the recursion's.
    pub(crate) fn repeated_region(&self, corner: Cell, order: u32) -> Option<Orientation> {
        if self.is_cut_short() {
            return None;
        }
        self.recursion()?.hole_corner(corner, order)
    }

    /// The tiles that reach into a window, in the order of their numbers.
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
        self.recursion().map(Recursive::order)
    }

    /// The recursion, if that is what made this tiling.
    fn recursion(&self) -> Option<&Recursive> {
        match &self.method {
            Method::Recursive(recursive) => Some(recursive),
            Method::Stored(_) | Method::Bare => None,
        }
    }
}
