//! Counts the tilings of a board exactly, by dynamic programming over a broken profile.
//!
//! The squares are visited line by line, where a line runs across the board's narrow side. A
//! *profile* is a bit mask that says which of the next `width + 1` squares, from the current one on,
//! are covered already. A table holds the number of ways to reach each profile. Time and memory thus
//! double with each square of width.

use num_bigint::BigUint;

use super::grid::TileGrid;
use crate::board::{Board, Window};
use crate::error::{Error, Result};
use crate::host::{Deadline, Job};
use crate::limits::{COUNT_MEMORY, COUNT_WIDTH};
use crate::message::catalogued;

/// Counts are split into digits of this many bits, with a table for each digit. A step is then the
/// same plain loop over every table, and the 20 spare bits let the carrying wait.
const DIGIT_BITS: u32 = 44;
/// A step multiplies an entry by 5 at most, and 5^8 < 2^20.
const STEPS_BETWEEN_CARRIES: usize = 8;
/// Updating this many entries takes about as long as one step of a [`Deadline`].
const ENTRIES_PER_STEP: usize = 1 << 15;

/// The number of ways to cover the free squares of a board.
pub fn count(board: &Board, job: &Job) -> Result<BigUint> {
    let grid = TileGrid::new(board)?;
    let Some(bounds) = Window::around(grid.open_cells()) else { return Ok(1u8.into()) };
    let width = bounds.rows.min(bounds.cols);
    let length = bounds.rows.max(bounds.cols);
    if width > COUNT_WIDTH {
        return Err(Error::limit(catalogued!("count-too-wide", most = COUNT_WIDTH, width))
            .hint(catalogued!("count-too-wide-hint", most = COUNT_WIDTH)));
    }
    if !board.free_squares().is_multiple_of(3) {
        return Ok(BigUint::ZERO);
    }
    let report = |lines_done| job.progress(lines_done as usize, length as usize);
    report(0)?;
    count_within(&grid, bounds, Precision::Exact, &job.deadline("counting"), report)
}

/// Whether the empty board has any tiling. Returns `None` if the board is too wide, or if the answer
/// would take more than `most_work`, which is measured as the area times 2^width.
pub fn has_any(grid: &TileGrid, most_work: u64, deadline: &Deadline) -> Result<Option<bool>> {
    let Some(bounds) = Window::around(grid.open_cells()) else { return Ok(Some(true)) };
    let width = bounds.rows.min(bounds.cols);
    if width > COUNT_WIDTH || bounds.area() << width > most_work {
        return Ok(None);
    }
    let count = count_within(grid, bounds, Precision::ZeroOrNot, deadline, |_| Ok(()))?;
    Ok(Some(count != BigUint::ZERO))
}

/// How much is to be known of a count.
#[derive(Clone, Copy)]
enum Precision {
    Exact,
    /// Only whether the count is zero is right, which needs just one digit.
    ZeroOrNot,
}

/// Counts the tilings of a grid's open squares, which all lie within `bounds`. After each line,
/// `report` is told how many lines are done.
fn count_within(
    grid: &TileGrid,
    bounds: Window,
    precision: Precision,
    deadline: &Deadline,
    report: impl Fn(u32) -> Result<()>,
) -> Result<BigUint> {
    let width = bounds.rows.min(bounds.cols);
    let length = bounds.rows.max(bounds.cols);
    let lines_are_rows = bounds.cols == width;
    let is_open = |line: u32, across: u32| {
        let (down, right) = if lines_are_rows { (line, across) } else { (across, line) };
        across < width && grid.is_open(bounds.corner.offset(down, right))
    };
    let mut table = Table::new(width);
    for line in 0..length {
        for across in 0..width {
            deadline.spend((table.entries() / ENTRIES_PER_STEP) as u32);
            deadline.check()?;
            let is_open_ahead = |lines_ahead, sideways| {
                let across = across.checked_add_signed(sideways);
                across.is_some_and(|across| is_open(line + lines_ahead, across))
            };
            table.step(&moves(width, is_open_ahead));
            if table.steps.is_multiple_of(STEPS_BETWEEN_CARRIES) {
                match precision {
                    Precision::Exact => table.carry()?,
                    Precision::ZeroOrNot => table.clamp_to_one(),
                }
            }
        }
        report(line + 1)?;
    }
    Ok(table.total())
}

/// The ways to cover the current square, each as a mask like a profile. `is_open` is asked about
/// squares by their offset from the current one: the lines ahead, and the squares sideways.
fn moves(width: u32, is_open: impl Fn(u32, i32) -> bool) -> Vec<usize> {
    /// The offsets of the other two squares of each tile that starts on the current one.
    const OTHER_SQUARES: [[(u32, i32); 2]; 4] =
        [[(0, 1), (1, 0)], [(0, 1), (1, 1)], [(1, 0), (1, 1)], [(1, -1), (1, 0)]];
    // A blocked square needs no tile, so it is passed by a move that covers it alone.
    if !is_open(0, 0) {
        return vec![1];
    }
    let bit = |(ahead, sideways): (u32, i32)| 1 << (ahead * width).saturating_add_signed(sideways);
    let fits =
        |others: &[(u32, i32); 2]| others.iter().all(|&(ahead, sideways)| is_open(ahead, sideways));
    let fitting = OTHER_SQUARES.into_iter().filter(fits);
    fitting.map(|[second, third]| 1 | bit(second) | bit(third)).collect()
}

/// The number of ways to reach each profile.
struct Table {
    /// One array for each digit of the counts, least significant first, indexed by profile.
    digits: Vec<Vec<u64>>,
    /// A buffer of the same length as each of those arrays.
    scratch: Vec<u64>,
    /// How many squares have been passed.
    steps: usize,
}

impl Table {
    /// The table before the first square, when there is one way to have nothing covered.
    fn new(width: u32) -> Self {
        let scratch = vec![0; 2 << width];
        let mut units = scratch.clone();
        units[0] = 1;
        Self { digits: vec![units], scratch, steps: 0 }
    }

    fn entries(&self) -> usize {
        self.digits.len() * self.scratch.len()
    }

    /// Moves on by one square, which is covered already or else by one of `moves`. Every profile
    /// shifts down by a bit.
    fn step(&mut self, moves: &[usize]) {
        for ways in &mut self.digits {
            let next = &mut self.scratch;
            // The profiles of a pair differ only in the current square, and the pair's index is what
            // both become after the shift.
            let (pairs, _) = ways.as_chunks::<2>();
            for (next, &[_, if_covered]) in next.iter_mut().zip(pairs) {
                *next = if_covered;
            }
            next[pairs.len()..].fill(0);
            for (profile, &[if_free, _]) in pairs.iter().enumerate() {
                if if_free == 0 {
                    continue;
                }
                for tile in moves.iter().map(|tile| tile >> 1) {
                    if tile & profile == 0 {
                        next[profile | tile] += if_free;
                    }
                }
            }
            std::mem::swap(ways, next);
        }
        self.steps += 1;
    }

    /// Keeps the entries from overflowing, by remembering only which are not zero.
    fn clamp_to_one(&mut self) {
        for ways in self.digits.iter_mut().flatten() {
            *ways = u64::from(*ways > 0);
        }
    }

    /// Keeps the entries from overflowing, by carrying into the next digit, which is added if needed.
    fn carry(&mut self) -> Result<()> {
        let carries = &mut self.scratch;
        carries.fill(0);
        for ways in &mut self.digits {
            for (ways, carry) in ways.iter_mut().zip(&mut *carries) {
                let sum = *ways + *carry;
                *ways = sum % (1 << DIGIT_BITS);
                *carry = sum >> DIGIT_BITS;
            }
        }
        if carries.iter().any(|&carry| carry != 0) {
            let bytes = self.digits.len() * size_of_val(&carries[..]);
            if bytes as u64 > COUNT_MEMORY {
                let most = COUNT_MEMORY >> 30;
                return Err(Error::limit(catalogued!("count-memory", most))
                    .hint(catalogued!("count-memory-hint")));
            }
            self.digits.push(carries.clone());
        }
        Ok(())
    }

    /// The number of ways to reach the empty profile. After the last square, those are the tilings.
    fn total(&self) -> BigUint {
        self.digits.iter().rev().fold(BigUint::ZERO, |total, ways| (total << DIGIT_BITS) + ways[0])
    }
}
