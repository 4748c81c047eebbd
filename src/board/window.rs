//! A rectangle of squares.

use std::ops::Range;

use super::Cell;

/// A rectangular part of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Window {
    /// The top-left square.
    pub(crate) corner: Cell,
    pub(crate) rows: u32,
    pub(crate) cols: u32,
}

impl Window {
    /// The `rows` by `cols` squares whose top-left square is `corner`.
    pub const fn new(corner: Cell, rows: u32, cols: u32) -> Self {
        Self { corner, rows, cols }
    }

    /// The squares in a range of rows and a range of columns. A reversed range counts as empty.
    pub(crate) fn spanning(rows: Range<u32>, cols: Range<u32>) -> Self {
        let length = |range: &Range<u32>| range.end.saturating_sub(range.start);
        Self::new(Cell::new(rows.start, cols.start), length(&rows), length(&cols))
    }

    /// The bounding box of some squares, or `None` if there are none.
    pub(crate) fn around(cells: impl IntoIterator<Item = Cell>) -> Option<Self> {
        let mut cells = cells.into_iter();
        let mut min = cells.next()?;
        let mut max = min;
        for Cell { row, col } in cells {
            min = Cell::new(min.row.min(row), min.col.min(col));
            max = Cell::new(max.row.max(row), max.col.max(col));
        }
        Some(Self::spanning(min.row..max.row + 1, min.col..max.col + 1))
    }

    /// Groups the sorted squares of one row or column into unbroken runs, a window for each.
    pub(crate) fn runs(cells: impl IntoIterator<Item = Cell>) -> Vec<Self> {
        let cells: Vec<_> = cells.into_iter().collect();
        let runs = cells.chunk_by(|a, b| a.distance(*b) == 1);
        runs.filter_map(|run| Self::around(run.iter().copied())).collect()
    }

    /// Every square of the window, in reading order.
    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> {
        self.row_range().flat_map(move |row| self.col_range().map(move |col| Cell::new(row, col)))
    }

    /// Splits the window into its first `count` rows, or all if there are fewer, and the rest.
    pub(crate) fn split_rows(self, count: u32) -> (Self, Self) {
        let rows = count.min(self.rows);
        (Self { rows, ..self }, Self::new(self.corner.offset(rows, 0), self.rows - rows, self.cols))
    }

    /// Splits the window into its first `count` columns, or all if there are fewer, and the rest.
    pub(crate) fn split_cols(self, count: u32) -> (Self, Self) {
        let cols = count.min(self.cols);
        (Self { cols, ..self }, Self::new(self.corner.offset(0, cols), self.rows, self.cols - cols))
    }

    pub(crate) fn row_range(self) -> Range<u32> {
        self.corner.row..self.corner.row.saturating_add(self.rows)
    }

    pub(crate) fn col_range(self) -> Range<u32> {
        self.corner.col..self.corner.col.saturating_add(self.cols)
    }

    /// The size as people write it, such as `2×3`.
    pub(crate) fn size(self) -> String {
        format!("{}×{}", self.rows, self.cols)
    }

    pub(crate) fn area(self) -> u64 {
        u64::from(self.rows) * u64::from(self.cols)
    }

    pub(crate) fn contains(self, cell: Cell) -> bool {
        self.row_range().contains(&cell.row) && self.col_range().contains(&cell.col)
    }

    /// The squares in both windows, which may be none.
    pub(crate) fn intersect(self, other: Self) -> Self {
        let common = |a: Range<u32>, b: Range<u32>| a.start.max(b.start)..a.end.min(b.end);
        Self::spanning(
            common(self.row_range(), other.row_range()),
            common(self.col_range(), other.col_range()),
        )
    }

    /// This window with `by` more squares on every side, as far as `bounds` allows.
    pub(crate) fn grown(self, by: u32, bounds: Self) -> Self {
        let grow = |range: Range<u32>| range.start.saturating_sub(by)..range.end.saturating_add(by);
        Self::spanning(grow(self.row_range()), grow(self.col_range())).intersect(bounds)
    }
}
