//! Random floor plans: rectangular rooms in a grid, each joined to its neighbours by a passage.
//! The benchmark uses these too.

use std::ops::RangeInclusive;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

const FREE: u8 = b'.';
const DEFECT: u8 = b'#';
const OUTSIDE: u8 = b'-';

/// One row or one column of rooms.
#[derive(Clone, Copy)]
struct Band {
    start: usize,
    /// The height of a row of rooms, or the width of a column.
    side: usize,
    /// The length of the passages that lead to the next band.
    gap: usize,
}

impl Band {
    fn end(self) -> usize {
        self.start + self.side
    }
}

/// Draws a plan as text, with enough defects to make its area a multiple of 3.
///
/// `most` holds the most rows and the most columns of rooms, `sides` the range of a room's sides,
/// and `longest` the greatest length of a passage.
pub fn plan(seed: u64, most: [usize; 2], sides: RangeInclusive<usize>, longest: usize) -> String {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let sides = *sides.start()..=random.random_range(sides);
    let share_of_wide = f64::from(random.random_range(0..=2)) / 2.0;
    let longest = [1, 1, 2, longest][random.random_range(0..4)];
    let rows = bands(most[0], &sides, longest, &mut random);
    let cols = bands(most[1], &sides, longest, &mut random);

    let height = rows[rows.len() - 1].end();
    let width = cols[cols.len() - 1].end();
    let mut grid = vec![vec![OUTSIDE; width]; height];
    // The passages after the last band fall off the grid.
    let mut open = |top: usize, left: usize, height: usize, width: usize| {
        for line in grid.iter_mut().skip(top).take(height) {
            for square in line.iter_mut().skip(left).take(width) {
                *square = FREE;
            }
        }
    };
    for row in &rows {
        for col in &cols {
            open(row.start, col.start, row.side, col.side);
            let (offset, breadth) = passage(col.gap, row.side, share_of_wide, &mut random);
            open(row.start + offset, col.end(), breadth, col.gap);
            let (offset, breadth) = passage(row.gap, col.side, share_of_wide, &mut random);
            open(row.end(), col.start + offset, row.gap, breadth);
        }
    }

    while grid.iter().flatten().filter(|&&square| square == FREE).count() % 3 != 0 {
        let row = index_in_a_room(&rows, &mut random);
        let col = index_in_a_room(&cols, &mut random);
        grid[row][col] = DEFECT;
    }
    String::from_utf8(grid.join(&b'\n')).unwrap()
}

/// Draws the rows or the columns of rooms, of which there are from 2 to `most`.
fn bands(
    most: usize,
    sides: &RangeInclusive<usize>,
    longest: usize,
    random: &mut ChaCha8Rng,
) -> Vec<Band> {
    let mut bands = Vec::new();
    let mut start = 0;
    for _ in 0..random.random_range(2..=most) {
        let side = random.random_range(sides.clone());
        let gap = random.random_range(1..=longest);
        bands.push(Band { start, side, gap });
        start += side + gap;
    }
    bands
}

/// Draws where along a wall a passage starts, and whether it is 1 or 2 wide. One that is longer than
/// 2 must be 2 wide, or no tile could reach its middle.
fn passage(
    length: usize,
    wall: usize,
    share_of_wide: f64,
    random: &mut ChaCha8Rng,
) -> (usize, usize) {
    let is_wide = length > 2 || random.random_bool(share_of_wide);
    let breadth = if is_wide { 2 } else { 1 };
    (random.random_range(0..=wall - breadth), breadth)
}

/// Draws a row or a column of the grid that runs through rooms.
fn index_in_a_room(bands: &[Band], random: &mut ChaCha8Rng) -> usize {
    let band = bands[random.random_range(0..bands.len())];
    band.start + random.random_range(0..band.side)
}
