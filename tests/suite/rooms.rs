//! Rooms that are joined in loops by doors and passages.

use std::collections::BTreeSet;
use std::fs;

use triomino::{Board, ErrorKind, Tiling};

use crate::support::plans::plan;
use crate::support::{Sandbox, in_project};

/// Whether any tiling exists, by following every outline of a part that is covered row by row.
fn has_tiling(drawing: &str) -> bool {
    let grid = Vec::from_iter(drawing.lines().map(str::as_bytes));
    let width = grid[0].len();
    let mut outlines = BTreeSet::from([0_u64]);
    for (row, col) in (0..grid.len()).flat_map(|row| (0..width).map(move |col| (row, col))) {
        let bit = |(down, right): (usize, isize)| {
            let is_free = grid.get(row + down)?.get(col.checked_add_signed(right)?)? == &b'.';
            is_free.then(|| 1_u64 << (down * width).wrapping_add_signed(right))
        };
        let rests = [[(0, 1), (1, 0)], [(0, 1), (1, 1)], [(1, 0), (1, 1)], [(1, -1), (1, 0)]];
        let tiles = Vec::from_iter(rests.into_iter().filter_map(|[a, b]| Some(bit(a)? | bit(b)?)));
        let next = |covered: u64| match covered & 1 == 1 || bit((0, 0)).is_none() {
            true => vec![covered >> 1],
            false => Vec::from_iter(
                tiles.iter().filter(|&tile| tile & covered == 0).map(|tile| (tile | covered) >> 1),
            ),
        };
        outlines = outlines.into_iter().flat_map(next).collect();
    }
    !outlines.is_empty()
}

#[test]
fn a_plan_is_impossible_exactly_when_an_independent_count_finds_nothing() {
    let (mut tiled, mut by_doors) = (0, 0);
    for seed in 0..120 {
        let drawing = plan(seed, [4, 2], 4..=7, 3);
        let outcome = Tiling::new(&Board::read(drawing.as_bytes()).unwrap());
        assert!(outcome.as_ref().err().is_none_or(|error| error.kind() == ErrorKind::Impossible));
        assert_eq!(outcome.is_ok(), has_tiling(&drawing), "{drawing}");
        tiled += usize::from(outcome.is_ok());
        by_doors += usize::from(outcome.is_err_and(|error| {
            error.to_string().contains("a multiple of 3 ")
                && !error.to_string().contains("only door")
        }));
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

/// The digests are of what the first release gives.
#[test]
fn a_plan_keeps_its_tiling() {
    let sandbox = Sandbox::new();
    let digest = |seed| {
        sandbox.write("plan", plan(seed, [3, 3], 6..=12, 8));
        zlib_rs::crc32::crc32(0, sandbox.run("draw --board plan").stdout.as_bytes())
    };
    assert_eq!((0..40).fold(0_u32, |all, seed| all.rotate_left(1) ^ digest(seed)), 3_382_247_321);
}
