//! Which queens attack each other, and the search for those that do not.

use std::ops::ControlFlow;

/// Each queen is a row and a column.
pub fn attack((row, col): (usize, u32), (other_row, other_col): (usize, u32)) -> bool {
    col == other_col || row.abs_diff(other_row) == col.abs_diff(other_col) as usize
}

/// The pairs of rows whose queens attack each other.
pub fn attacks(queens: &[u32]) -> impl Iterator<Item = (usize, usize)> {
    let pairs = (0..queens.len()).flat_map(|row| (0..row).map(move |above| (above, row)));
    pairs.filter(|&(a, b)| attack((a, queens[a]), (b, queens[b])))
}

/// Visits every safe placement of the first rows, depth first. `taken` holds the columns, and the
/// diagonals each way, that are attacked in the next row.
pub fn search<B>(
    size: u32,
    queens: &mut Vec<u32>,
    taken: [u64; 3],
    each: &mut impl FnMut(&[u32]) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let mut safe = !(taken[0] | taken[1] | taken[2]) & ((1 << size) - 1);
    while safe != 0 {
        let bit = safe & safe.wrapping_neg();
        safe ^= bit;
        queens.push(bit.trailing_zeros());
        each(queens)?;
        search(size, queens, [taken[0] | bit, (taken[1] | bit) << 1, (taken[2] | bit) >> 1], each)?;
        queens.pop();
    }
    ControlFlow::Continue(())
}
