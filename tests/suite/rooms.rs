//! Floor plans: open rooms that are joined in loops by narrow passages, or by doors of one square.

use std::collections::BTreeSet;
use std::fs;

use triomino::{Board, Colouring, ErrorKind, Tiling};

use crate::support::plans::plan;
use crate::support::tiling::Laid;
use crate::support::{Sandbox, in_project};

/// Whether a drawing has any tiling, by a method that shares no code with the library.
///
/// It goes through the squares in reading order, and keeps every possible profile: a bit mask of
/// the squares, from the current one on, that are covered already.
fn has_tiling(drawing: &str) -> bool {
    /// The offsets of the other two squares of each tile that starts on the current one.
    const OTHERS: [[(usize, isize); 2]; 4] =
        [[(0, 1), (1, 0)], [(0, 1), (1, 1)], [(1, 0), (1, 1)], [(1, -1), (1, 0)]];
    let grid: Vec<_> = drawing.lines().map(str::as_bytes).collect();
    let width = grid[0].len();
    let mut profiles = BTreeSet::from([0_u64]);
    for row in 0..grid.len() {
        for col in 0..width {
            let bit_if_free = |(down, right): (usize, isize)| {
                let is_free = grid.get(row + down)?.get(col.checked_add_signed(right)?)? == &b'.';
                is_free.then(|| 1_u64 << (down * width).wrapping_add_signed(right))
            };
            let tiles: Vec<_> = OTHERS
                .iter()
                .filter_map(|&[a, b]| Some(bit_if_free(a)? | bit_if_free(b)?))
                .collect();
            let mut next = BTreeSet::new();
            for covered in profiles {
                if covered & 1 == 1 || grid[row][col] != b'.' {
                    next.insert(covered >> 1);
                } else {
                    let fitting = tiles.iter().filter(|&tile| tile & covered == 0);
                    next.extend(fitting.map(|tile| (tile | covered) >> 1));
                }
            }
            profiles = next;
        }
    }
    !profiles.is_empty()
}

#[test]
fn a_plan_is_impossible_exactly_when_an_independent_count_finds_nothing() {
    let mut tiled = 0;
    let mut by_doors = 0;
    for seed in 0..120 {
        let drawing = plan(seed, [4, 2], 4..=7, 3);
        let outcome = Tiling::new(&Board::read(drawing.as_bytes()).unwrap());
        assert_eq!(outcome.is_ok(), has_tiling(&drawing), "{drawing}");
        match outcome {
            Ok(_) => tiled += 1,
            Err(error) => {
                assert_eq!(error.kind(), ErrorKind::Impossible);
                let reason = error.to_string();
                if reason.contains("a multiple of 3 ") && !reason.contains("only door") {
                    by_doors += 1;
                }
            }
        }
    }
    assert!(
        tiled > 30 && by_doors > 5,
        "{tiled} were tiled, and {by_doors} refuted by their doors"
    );
}

#[test]
fn the_sample_plans_are_refuted_by_their_doors() {
    let sandbox = Sandbox::new();
    for (name, words) in [
        ("4-rooms-of-9-impossible.txt", "however the doors and passages"),
        ("6-rooms-of-10-impossible.txt", "no choice of sides"),
    ] {
        sandbox.write("plan", fs::read(in_project("tests/data/samples/rooms").join(name)).unwrap());
        sandbox.fails(1, "draw --board plan", words);
        let figure = sandbox.ok("explain why --board plan --format svg");
        assert!(figure.contains("aria-label=\"3×") && figure.contains(words), "{name}");
    }
}

/// The sweep gets stuck on these, which are among the benchmark's plans.
#[test]
fn large_plans_are_covered_room_by_room() {
    for seed in [105, 147, 188] {
        let board = Board::read(plan(seed, [5, 5], 6..=40, 20).as_bytes()).unwrap();
        Laid::of(&Tiling::new(&board).unwrap(), Colouring::Four).assert_exact_cover();
    }
}

/// A board must get the same tiling on every machine. The digest is a recorded one.
#[test]
fn a_plan_keeps_its_tiling() {
    let sandbox = Sandbox::new();
    let digest = |seed| {
        sandbox.write("plan", plan(seed, [3, 3], 6..=12, 8));
        zlib_rs::crc32::crc32(0, sandbox.run("draw --board plan").stdout.as_bytes())
    };
    assert_eq!((0..40).fold(0_u32, |all, seed| all.rotate_left(1) ^ digest(seed)), 394_487_295);
}
