//! One square, and the ways people name it.

use std::fmt;

/// A square of a board. Rows run down and columns right, from 0 at the top left.
///
/// Cells sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    pub(crate) row: u32,
    pub(crate) col: u32,
}

impl Cell {
    /// The square in the given row and column.
    pub const fn new(row: u32, col: u32) -> Self {
        Self { row, col }
    }

    /// Its row, from 0 at the top.
    pub const fn row(self) -> u32 {
        self.row
    }

    /// Its column, from 0 at the left.
    pub const fn col(self) -> u32 {
        self.col
    }

    /// The square that lies some rows down and some columns to the right.
    pub(crate) const fn offset(self, down: u32, right: u32) -> Self {
        Self::new(self.row + down, self.col + right)
    }

    /// The top-left square of the aligned block of side 2^`order` that holds this square.
    pub(crate) const fn aligned(self, order: u32) -> Self {
        Self::new(self.row >> order << order, self.col >> order << order)
    }

    /// Like [`Self::offset`], in any direction. A step past the top or left edge wraps round, to a
    /// square that is on no board.
    pub(crate) const fn step(self, down: i32, right: i32) -> Self {
        Self::new(self.row.wrapping_add_signed(down), self.col.wrapping_add_signed(right))
    }

    /// The four squares that share an edge with this one, whether or not they are on the board.
    pub(crate) fn beside(self) -> impl Iterator<Item = Self> {
        [(0, 1), (1, 0), (0, -1), (-1, 0)]
            .into_iter()
            .map(move |(down, right)| self.step(down, right))
    }

    /// The Manhattan distance to another square.
    pub(crate) fn distance(self, other: Self) -> u64 {
        u64::from(self.row.abs_diff(other.row)) + u64::from(self.col.abs_diff(other.col))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.row, self.col)
    }
}

/// Whether people count rows and columns from 0 or from 1. A [`Cell`] always counts from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Numbering {
    pub one_based: bool,
}

impl Numbering {
    /// The number of the first row and of the first column.
    pub fn first(self) -> u32 {
        self.one_based.into()
    }

    /// What people call the row or column with this index.
    pub fn number(self, index: u32) -> u64 {
        u64::from(index) + u64::from(self.first())
    }

    /// The index of the row or column that people call by this number, if any board has it.
    pub fn index(self, number: u64) -> Option<u32> {
        u32::try_from(number.checked_sub(self.first().into())?).ok()
    }

    /// The square as `ROW,COL`.
    pub fn name(self, cell: Cell) -> String {
        format!("{},{}", self.number(cell.row), self.number(cell.col))
    }
}
