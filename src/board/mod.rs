//! What is asked: a board, its defects, and the tile that is to cover it.

mod cell;
mod triomino;
mod window;

pub use cell::{Cell, Numbering};
pub use triomino::{Orientation, Triomino};
pub use window::Window;

use crate::error::{Error, Result};
use crate::limits::{MAX_ORDER, MAX_SIDE, grouped};

/// A board and its defects: the squares that stay uncovered.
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
    defects: Vec<Cell>,
    /// How messages and figures name this board's squares.
    pub(crate) numbering: Numbering,
}

impl Board {
    /// A rectangle with no defect yet. Each side has from 1 to 2³¹ squares.
    pub fn new(rows: u32, cols: u32) -> Result<Self> {
        if rows == 0 || cols == 0 {
            return Err(Error::input(format!("a {rows}×{cols} board has no squares"))
                .hint("give a size of 1 or more, such as --size 8"));
        }
        if rows.max(cols) > MAX_SIDE {
            return Err(Self::too_large());
        }
        Ok(Self { rows, cols, defects: Vec::new(), numbering: Numbering::default() })
    }

    /// A square board with 2^`order` squares a side and no defect yet. The order is at most 31.
    pub fn of_order(order: u32) -> Result<Self> {
        let side = 1u32.checked_shl(order).ok_or_else(Self::too_large)?;
        Self::new(side, side)
    }

    /// This board with one more defect, which must lie on it.
    pub fn with_defect(mut self, cell: Cell) -> Result<Self> {
        if !self.bounds().contains(cell) {
            let name = self.numbering.name(cell);
            return Err(Error::input(format!(
                "the defect {name} is off the {} board",
                self.size()
            ))
            .hint(self.ranges()));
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

    pub(crate) fn bounds(&self) -> Window {
        Window::new(Cell::new(0, 0), self.rows, self.cols)
    }

    /// The size as people write it, such as `8×8`.
    pub(crate) fn size(&self) -> String {
        format!("{}×{}", self.rows, self.cols)
    }

    /// A hint that says which rows and columns there are.
    pub(crate) fn ranges(&self) -> String {
        let first = self.numbering.first();
        let [row, col] = [self.rows, self.cols].map(|count| self.numbering.number(count - 1));
        format!("rows run from {first} to {row} and columns from {first} to {col}")
    }

    /// Accepts a window that has squares and lies wholly on the board.
    pub(crate) fn check_window(&self, window: Window) -> Result<()> {
        let Window { corner, rows, cols } = window;
        let name = format!("the {rows}×{cols} window at {}", self.numbering.name(corner));
        if window.area() == 0 {
            Err(Error::input(format!("{name} has no squares")).hint("give it a size such as 16x16"))
        } else if window.intersect(self.bounds()) != window {
            Err(Error::input(format!("{name} reaches off the {} board", self.size()))
                .hint(self.ranges()))
        } else {
            Ok(())
        }
    }

    pub(crate) fn too_large() -> Error {
        let side = grouped(MAX_SIDE.into());
        Error::limit(format!("a board has at most {side} squares a side"))
            .hint(format!("the largest is --order {MAX_ORDER}"))
    }
}
