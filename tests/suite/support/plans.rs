//! Rooms in a grid, each joined to its neighbours. The benchmark uses these too.

use std::ops::RangeInclusive;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// As a drawing whose area is a multiple of 3. A passage that is longer than 2 has to be 2 wide.
pub fn plan(seed: u64, most: [usize; 2], sides: RangeInclusive<usize>, longest: usize) -> String {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let (largest, wide) =
        (random.random_range(sides.clone()), f64::from(random.random_range(0..=2)) / 2.0);
    let longest = [1, 1, 2, longest][random.random_range(0..4)];
    // The start, the side and the passage after each row or column of rooms.
    let [rows, cols] = most.map(|most| {
        let mut start = 0;
        Vec::from_iter((0..random.random_range(2..=most)).map(|_| {
            let (side, passage) =
                (random.random_range(*sides.start()..=largest), random.random_range(1..=longest));
            start += side + passage;
            (start - side - passage, side, passage)
        }))
    });
    let [height, width] = [&rows, &cols].map(|all| all[all.len() - 1].0 + all[all.len() - 1].1);
    let mut grid = vec![vec![b'-'; width]; height];
    for &(top, tall, below) in &rows {
        for &(left, broad, beside) in &cols {
            let mut door = |length: usize, wall: usize| {
                let breadth = 1 + usize::from(length > 2 || random.random_bool(wide));
                (random.random_range(0..=wall - breadth), breadth)
            };
            let ((down, high), (along, across)) = (door(beside, tall), door(below, broad));
            for (y, x, rows, cols) in [
                (top, left, tall, broad),
                (top + down, left + broad, high, beside),
                (top + tall, left + along, below, across),
            ] {
                grid.iter_mut().skip(y).take(rows).for_each(|row| {
                    row.iter_mut().skip(x).take(cols).for_each(|square| *square = b'.')
                });
            }
        }
    }
    while grid.concat().iter().filter(|&&square| square == b'.').count() % 3 != 0 {
        let [row, col] = [&rows, &cols].map(|all| {
            let (start, side, _) = all[random.random_range(0..all.len())];
            start + random.random_range(0..side)
        });
        grid[row][col] = b'#';
    }
    String::from_utf8(grid.join(&b'\n')).unwrap()
}
