//! The exact number of tilings, by a broken-profile table.
//!
//! The squares are visited along the narrow side. A state says which of the next `width + 1`
//! squares are covered already, and the table holds the number of ways to reach each state.

use num_bigint::BigUint;

use super::grid::TileGrid;
use crate::board::{Board, Window};
use crate::error::{Error, Result};
use crate::host::{Deadline, Job};
use crate::limits::{COUNT_MEMORY, COUNT_WIDTH};

/// Counts are split into digits of this many bits, with a table for each digit. A step is then
/// the same plain loop over every table, and the spare bits put off the carrying.
const DIGIT_BITS: u32 = 44;
/// A step multiplies an entry by 5 at most, and 5^8 < 2^20.
const STEPS_BETWEEN_CARRIES: usize = 8;
/// So many entries take about as long as one step of a deadline.
const ENTRIES_PER_STEP: usize = 1 << 15;

pub fn count(board: &Board, job: &Job) -> Result<BigUint> {
    let grid = TileGrid::new(board)?;
    let Some(bounds) = Window::around(grid.open_cells()) else { return Ok(1u8.into()) };
    let (width, length) = (bounds.rows.min(bounds.cols), bounds.rows.max(bounds.cols));
    if width > COUNT_WIDTH {
        return Err(Error::limit(format!(
            "tilings can be counted up to a narrow side of {COUNT_WIDTH}, and this board's is {width}"
        ))
        .hint(format!("one side may be longer, as in --size {COUNT_WIDTH}x30")));
    }
    if !board.free_squares().is_multiple_of(3) {
        return Ok(BigUint::ZERO);
    }
    job.progress(0, length as usize)?;
    let tell = |done| job.progress(done as usize, length as usize);
    Ok(sweep(&grid, bounds, Profiles::carry, &job.deadline("counting"), tell)?.total())
}

/// Whether the empty board has any tiling. `None` if that takes more than so many entries of a table.
pub fn has_any(grid: &TileGrid, most_entries: u64, deadline: &Deadline) -> Result<Option<bool>> {
    let Some(bounds) = Window::around(grid.open_cells()) else { return Ok(Some(true)) };
    let width = bounds.rows.min(bounds.cols);
    if width > COUNT_WIDTH || bounds.area() << width > most_entries {
        return Ok(None);
    }
    Ok(Some(
        sweep(grid, bounds, Profiles::forget_counts, deadline, |_| Ok(()))?.total()
            != BigUint::ZERO,
    ))
}

/// `tidy` keeps the entries from overflowing, and `tell` hears how many lines are done.
fn sweep(
    grid: &TileGrid,
    bounds: Window,
    tidy: fn(&mut Profiles) -> Result<()>,
    deadline: &Deadline,
    tell: impl Fn(u32) -> Result<()>,
) -> Result<Profiles> {
    let (width, length) = (bounds.rows.min(bounds.cols), bounds.rows.max(bounds.cols));
    let is_free = |along: u32, across: u32| {
        let (down, right) = if bounds.cols == width { (along, across) } else { (across, along) };
        across < width && grid.is_open(bounds.corner.offset(down, right))
    };
    let mut table = Profiles::new(width);
    for along in 0..length {
        for across in 0..width {
            deadline.spend((table.entries() / ENTRIES_PER_STEP) as u32);
            deadline.check()?;
            table.step(&moves(width, |down, right| {
                across.checked_add_signed(right).is_some_and(|across| is_free(along + down, across))
            }));
            if table.steps.is_multiple_of(STEPS_BETWEEN_CARRIES) {
                tidy(&mut table)?;
            }
        }
        tell(along + 1)?;
    }
    Ok(table)
}

/// The ways to cover the current square, as masks of the squares from it on.
fn moves(width: u32, is_free: impl Fn(u32, i32) -> bool) -> Vec<usize> {
    /// The other two squares of each tile that starts on the current one.
    const RESTS: [[(u32, i32); 2]; 4] =
        [[(0, 1), (1, 0)], [(0, 1), (1, 1)], [(1, 0), (1, 1)], [(1, -1), (1, 0)]];
    if !is_free(0, 0) {
        return vec![1];
    }
    let bit = |(down, right): (u32, i32)| 1 << (down * width).saturating_add_signed(right);
    let fitting =
        RESTS.into_iter().filter(|rest| rest.iter().all(|&(down, right)| is_free(down, right)));
    fitting.map(|[second, third]| 1 | bit(second) | bit(third)).collect()
}

struct Profiles {
    /// Least significant first.
    digits: Vec<Vec<u64>>,
    spare: Vec<u64>,
    steps: usize,
}

impl Profiles {
    fn new(width: u32) -> Self {
        let spare = vec![0; 2 << width];
        let mut units = spare.clone();
        units[0] = 1;
        Self { digits: vec![units], spare, steps: 0 }
    }

    fn entries(&self) -> usize {
        self.digits.len() * self.spare.len()
    }

    fn step(&mut self, moves: &[usize]) {
        for ways in &mut self.digits {
            let next = &mut self.spare;
            let (pairs, _) = ways.as_chunks::<2>();
            // Where the current square is covered already, there is nothing to choose.
            next.iter_mut().zip(pairs).for_each(|(next, &[_, covered])| *next = covered);
            next[pairs.len()..].fill(0);
            for (rest, &[ways, _]) in pairs.iter().enumerate().filter(|(_, pair)| pair[0] != 0) {
                for tile in moves.iter().map(|tile| tile >> 1).filter(|tile| tile & rest == 0) {
                    next[rest | tile] += ways;
                }
            }
            std::mem::swap(ways, next);
        }
        self.steps += 1;
    }

    fn forget_counts(&mut self) -> Result<()> {
        self.digits.iter_mut().flatten().for_each(|ways| *ways = u64::from(*ways > 0));
        Ok(())
    }

    fn carry(&mut self) -> Result<()> {
        let carries = &mut self.spare;
        carries.fill(0);
        for ways in &mut self.digits {
            for (ways, carry) in ways.iter_mut().zip(&mut *carries) {
                let sum = *ways + *carry;
                (*ways, *carry) = (sum % (1 << DIGIT_BITS), sum >> DIGIT_BITS);
            }
        }
        if carries.iter().any(|&carry| carry != 0) {
            if (self.digits.len() * size_of_val(&carries[..])) as u64 > COUNT_MEMORY {
                let most = COUNT_MEMORY >> 30;
                return Err(Error::limit(format!(
                    "this count would take more than {most} GiB of memory"
                ))
                .hint("count a shorter or a narrower board"));
            }
            self.digits.push(carries.clone());
        }
        Ok(())
    }

    fn total(&self) -> BigUint {
        self.digits.iter().rev().fold(BigUint::ZERO, |total, ways| (total << DIGIT_BITS) + ways[0])
    }
}
