//! The problem to solve: a board, its squares and defects, and the L-shaped tile.
//!
//! A *defect* is a square that must stay uncovered. A *given* tile is one that is in place before
//! solving starts. *Reading order* is row by row from the top, and left to right in each row.
//!
//! This module also judges somebody's [`attempt`] at a tiling. It does not know how to tile.

pub mod assigned;
pub mod attempt;
mod cell;
mod given;
pub mod place;
mod plane;
mod tile_name;
mod triomino;
mod window;

use std::sync::Arc;

pub use cell::{Cell, Numbering};
pub use given::{PlacedTile, TileLook};
pub use plane::{Plane, flood};
pub use tile_name::TileName;
pub use triomino::{Orientation, Triomino, holds_a_tile};
pub use window::Window;

use crate::error::{Error, Result};
use crate::limits::{MAX_ORDER, MAX_SIDE};
use crate::message::{Message, catalogued};
use crate::words::grouped;

/// A board and its defects: the squares that stay uncovered. One that was [read](Board::read)
/// from text may also have any shape, and some tiles given.
///
/// ```
/// use triomino::{Board, Cell};
///
/// let board = Board::new(8, 8)?.with_defect(Cell::new(0, 1))?;
/// assert_eq!(board.defects(), [Cell::new(0, 1)]);
/// assert!(board.with_defect(Cell::new(8, 0)).is_err());
/// # Ok::<(), triomino::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    rows: u32,
    cols: u32,
    /// The squares that stay uncovered, in reading order.
    defects: Vec<Cell>,
    /// The squares of the rectangle that are no part of the shape, in reading order.
    outside: Arc<[Cell]>,
    /// The tiles that are already in place, each with its number, sorted by number.
    given: Arc<[(u64, Triomino)]>,
    /// The names of the tiles with the numbers from 1, if a file has given them names.
    names: Arc<[Box<str>]>,
    /// The look of each tile that was placed by hand.
    looks: Arc<[(Triomino, TileLook)]>,
    /// The rectangles whose edges no tile should cross.
    blocks: Arc<[Window]>,
    asks_steady_colours: bool,
    /// How messages and figures name this board's squares.
    pub(crate) numbering: Numbering,
}

impl Board {
    /// A rectangle with no defect yet. Each side has from 1 to 2³¹ squares.
    pub fn new(rows: u32, cols: u32) -> Result<Self> {
        if rows == 0 || cols == 0 {
            return Err(Error::input(catalogued!("empty-board", rows, cols))
                .hint(catalogued!("empty-board-hint")));
        }
        if rows.max(cols) > MAX_SIDE {
            return Err(Self::too_large());
        }
        Ok(Self {
            rows,
            cols,
            defects: Vec::new(),
            outside: Arc::default(),
            given: Arc::default(),
            names: Arc::default(),
            looks: Arc::default(),
            blocks: Arc::default(),
            asks_steady_colours: false,
            numbering: Numbering::default(),
        })
    }

    /// A square board with 2^`order` squares a side and no defect yet. The order is at most 31.
    pub fn of_order(order: u32) -> Result<Self> {
        let side = 1u32.checked_shl(order).ok_or_else(Self::too_large)?;
        Self::new(side, side)
    }

    /// This board with one more defect, on a square of it that no given tile covers.
    pub fn with_defect(mut self, cell: Cell) -> Result<Self> {
        let name = self.numbering.name(cell);
        if !self.bounds().contains(cell) {
            return Err(Error::input(catalogued!("defect-off-board", name, size = self.size()))
                .hint(self.ranges()));
        }
        if self.outside.binary_search(&cell).is_ok()
            || self.given.iter().any(|(_, tile)| tile.cells().contains(&cell))
        {
            return Err(Error::input(catalogued!("defect-not-free", name))
                .hint(catalogued!("choose-free-square")));
        }
        if let Err(at) = self.defects.binary_search(&cell) {
            self.defects.insert(at, cell);
        }
        Ok(self)
    }

    /// The number of rows.
    pub fn rows(&self) -> u32 {
        self.rows
    }

    /// The number of columns.
    pub fn cols(&self) -> u32 {
        self.cols
    }

    /// The defects, in reading order.
    pub fn defects(&self) -> &[Cell] {
        &self.defects
    }

    /// Replaces the defects and the squares outside the shape. All must lie within the rectangle,
    /// and a square in both lists is a defect.
    pub(crate) fn shaped(self, mut defects: Vec<Cell>, mut outside: Vec<Cell>) -> Self {
        for cells in [&mut defects, &mut outside] {
            cells.sort_unstable();
            cells.dedup();
        }
        outside.retain(|cell| defects.binary_search(cell).is_err());
        Self { defects, outside: outside.into(), ..self }
    }

    /// Asks that no tile cross the edge of these rectangles, where the tiling is a matter of choice.
    pub(crate) fn with_blocks(self, blocks: Vec<Window>) -> Self {
        Self { blocks: blocks.into(), ..self }
    }

    /// The rectangles whose edges no tile should cross.
    pub(crate) fn blocks(&self) -> &[Window] {
        &self.blocks
    }

    /// The letter of a column in chess notation. It is an error if the board has more than 26.
    pub(crate) fn chess_file(&self, col: u32) -> Result<char> {
        if self.cols > 26 {
            return Err(Error::input(catalogued!("too-wide-for-chess", size = self.size()))
                .hint(catalogued!("too-wide-for-chess-hint")));
        }
        Ok(char::from(b'a' + col as u8))
    }

    /// The name of a square in chess notation, in which `a1` is at the bottom left.
    pub(crate) fn chess_name(&self, cell: Cell) -> Result<String> {
        Ok(format!("{}{}", self.chess_file(cell.col)?, self.rows - cell.row))
    }

    /// A copy of the board in which one defect is a free square again.
    pub(crate) fn without(&self, defect: Cell) -> Self {
        let mut board = self.clone();
        board.defects.retain(|&cell| cell != defect);
        board
    }

    /// Whether a square is one of the four corners of the rectangle.
    pub(crate) fn is_corner(&self, cell: Cell) -> bool {
        [0, self.rows - 1].contains(&cell.row) && [0, self.cols - 1].contains(&cell.col)
    }

    /// The squares of the rectangle that are no part of the shape, in reading order.
    pub(crate) fn outside(&self) -> &[Cell] {
        &self.outside
    }

    /// Whether the board is a whole rectangle with no given tiles. It may have defects.
    pub(crate) fn is_bare_rectangle(&self) -> bool {
        self.outside.is_empty() && self.given.is_empty()
    }

    /// How many squares are still to be covered.
    pub(crate) fn free_squares(&self) -> u64 {
        let taken = self.defects.len() + self.outside.len() + 3 * self.given.len();
        self.bounds().area() - taken as u64
    }

    /// The whole rectangle, including any squares outside the shape.
    pub(crate) fn bounds(&self) -> Window {
        Window::new(Cell::new(0, 0), self.rows, self.cols)
    }

    /// The size as people write it, such as `8×8`.
    pub(crate) fn size(&self) -> String {
        format!("{}×{}", self.rows, self.cols)
    }

    /// The value of `$kind` in the language catalogues: `board` for a rectangle, or else `shape`.
    pub(crate) fn kind(&self) -> &'static str {
        if self.outside.is_empty() { "board" } else { "shape" }
    }

    /// A hint that says which rows and columns there are.
    pub(crate) fn ranges(&self) -> Message {
        let first = self.numbering.first();
        let last_row = self.numbering.number(self.rows - 1);
        let last_col = self.numbering.number(self.cols - 1);
        catalogued!("board-ranges", first, last_row, last_col)
    }

    /// Fails unless a window has squares and lies wholly on the board.
    pub(crate) fn check_window(&self, window: Window) -> Result<()> {
        let Window { corner, rows, cols } = window;
        let name = catalogued!("rectangle-at", rows, cols, corner = self.numbering.name(corner));
        if window.area() == 0 {
            Err(Error::input(catalogued!("empty-rectangle", name))
                .hint(catalogued!("empty-rectangle-hint")))
        } else if window.intersect(self.bounds()) != window {
            Err(Error::input(catalogued!("rectangle-off-board", name, size = self.size()))
                .hint(self.ranges()))
        } else {
            Ok(())
        }
    }

    /// The error for a side that is beyond the limit.
    pub(crate) fn too_large() -> Error {
        let side = grouped(MAX_SIDE.into());
        Error::limit(catalogued!("side-too-long", side))
            .hint(catalogued!("side-too-long-hint", order = MAX_ORDER))
    }
}
