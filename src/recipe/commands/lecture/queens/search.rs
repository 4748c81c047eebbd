//! Which queens attack each other, and the search for placements in which none do.

use std::ops::ControlFlow;

use crate::board::Cell;

/// Whether two squares of different rows share a column or a diagonal.
fn are_in_line(a: Cell, b: Cell) -> bool {
    a.col == b.col || a.row.abs_diff(b.row) == a.col.abs_diff(b.col)
}

/// Whether any queen of a placement attacks a square of a later row.
pub fn is_attacked(cell: Cell, queens: &[u32]) -> bool {
    (0..).zip(queens).any(|(row, &col)| are_in_line(Cell::new(row, col), cell))
}

/// The pairs of rows whose queens attack each other, with the upper row first.
pub fn attacks(queens: &[u32]) -> impl Iterator<Item = (usize, usize)> {
    let square = |row: usize| Cell::new(row as u32, queens[row]);
    let pairs = (0..queens.len()).flat_map(|lower| (0..lower).map(move |upper| (upper, lower)));
    pairs.filter(move |&(upper, lower)| are_in_line(square(upper), square(lower)))
}

/// The squares of one row that queens above it attack, with a bit for each column.
#[derive(Clone, Copy, Default)]
struct Attacked {
    by_column: u64,
    /// The squares on diagonals that run down to the right.
    by_right_diagonal: u64,
    /// The squares on diagonals that run down to the left.
    by_left_diagonal: u64,
}

impl Attacked {
    fn any(self) -> u64 {
        self.by_column | self.by_right_diagonal | self.by_left_diagonal
    }

    /// The attacked squares of the next row, if this row gets a queen on the square of the bit
    /// `queen`.
    fn next_row(self, queen: u64) -> Self {
        Self {
            by_column: self.by_column | queen,
            by_right_diagonal: (self.by_right_diagonal | queen) << 1,
            by_left_diagonal: (self.by_left_diagonal | queen) >> 1,
        }
    }
}

/// Visits every safe placement of the first rows of a board, depth first, until `visit` breaks.
pub fn search<B>(size: u32, visit: &mut impl FnMut(&[u32]) -> ControlFlow<B>) -> ControlFlow<B> {
    extend(size, &mut Vec::new(), Attacked::default(), visit)
}

/// Tries each safe square of the row after `queens`.
fn extend<B>(
    size: u32,
    queens: &mut Vec<u32>,
    attacked: Attacked,
    visit: &mut impl FnMut(&[u32]) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let whole_row = (1 << size) - 1;
    let mut safe = whole_row & !attacked.any();
    while safe != 0 {
        let col = safe.trailing_zeros();
        let queen = 1 << col;
        safe ^= queen;
        queens.push(col);
        visit(queens)?;
        extend(size, queens, attacked.next_row(queen), visit)?;
        queens.pop();
    }
    ControlFlow::Continue(())
}
