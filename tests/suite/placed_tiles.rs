//! Tiles that an author places or names, attempts that fail, and blocks that hide tiles.

use std::collections::{BTreeMap, BTreeSet};

use image::Rgba;
use image::imageops::crop_imm;
use proptest::prelude::*;

use crate::solver::backtrack;
use crate::support::tiling::Square;
use crate::support::{Sandbox, seeded};

/// The squares of each tile of a `txt` board, by its number.
fn tiles(text: &str) -> BTreeMap<u64, Vec<Square>> {
    let mut tiles = BTreeMap::<u64, Vec<Square>>::new();
    for (row, line) in (0..).zip(text.lines()) {
        for (col, square) in (0..).zip(line.split_whitespace()) {
            if let Ok(number @ 1..) = square.parse() {
                tiles.entry(number).or_default().push((row, col));
            }
        }
    }
    tiles
}

fn flag(tile: &[Square]) -> String {
    let squares: Vec<_> = tile.iter().map(|(row, col)| format!("{row},{col}")).collect();
    format!(" --tile '{}'", squares.join(" "))
}

/// A size of 4 mm a square, at which a square is 40 px.
const PRINT: &str = "--cell 4mm --dpi 254 --margin 2mm";

/// The colour at a point of a picture of that size, which is measured in squares.
fn colour_at(sandbox: &Sandbox, name: &str, row: f64, col: f64) -> Rgba<u8> {
    *sandbox.image(name).get_pixel((20.0 + 40.0 * col) as u32, (20.0 + 40.0 * row) as u32)
}

fn fill_of(sandbox: &Sandbox, name: &str, (row, col): Square) -> Rgba<u8> {
    colour_at(sandbox, name, row as f64 + 0.15, col as f64 + 0.15)
}

#[test]
fn a_placed_tile_is_given_and_numbered_in_the_order_of_laying() {
    let sandbox = Sandbox::new();
    let tiles = "--tile '3,3 2,3 3,2' --tile 'b4 b3 a3'";
    let board = sandbox.ok(&format!("draw -s 4 --unsolved {tiles}"));
    assert_eq!(board, "0\t2\t.\t.\n2\t2\t.\t.\n.\t.\t.\t1\n.\t.\t1\t1\n");
    let from_one = sandbox.ok("draw -s 2 --one-based -d 1,1 --tile '1,2 2,1 2,2'");
    assert_eq!(from_one, "0\t1\n1\t1\n");
    let moved = sandbox.run("draw -s 2 --tile '0,0 1,0 1,1'");
    assert_eq!(moved.stdout, "1\t0\n1\t1\n");
    assert!(moved.stderr.contains("so the defect is 0,1"), "{moved:?}");
}

#[test]
fn a_tile_that_cannot_be_laid_is_named() {
    let sandbox = Sandbox::new();
    for (tiles, words) in [
        ("'1,0 1,1 1,2'", "`1,0 1,1 1,2`"),
        ("'1,0 1,1 3,3'", "`1,0 1,1 3,3`"),
        ("'1,0 1,1 2,1' --tile '2,1 2,2 3,2'", "`2,1 2,2 3,2`"),
        ("'0,0 0,1 1,0'", "defect"),
        ("'7,7 7,8 6,7'", "`7,7 7,8 6,7`"),
        ("'1,1 1,1 1,2'", "twice"),
        ("'1,1 1,2'", "three squares"),
        ("'1,1 1,2 2,1 2,2'", "a tile has three squares"),
        ("'1,1 1,2 2,1 glod'", "`glod`"),
    ] {
        sandbox.refuses(&format!("draw -d 0,0 --tile {tiles}"), words);
    }
}

#[test]
fn a_tile_has_the_colour_and_the_text_that_it_is_given() {
    let sandbox = Sandbox::new();
    let tile = "--tile '1,2 2,1 2,2 #123456: first'";
    sandbox.ok(&format!("draw {PRINT} {tile} -o a.png -o a.svg -o a.tex"));
    assert!(sandbox.text("a.tex").contains("first"));
    assert_eq!(fill_of(&sandbox, "a.png", (2, 1)), Rgba([0x12, 0x34, 0x56, 255]));
    assert!(sandbox.text("a.svg").contains("#123456"));
}

proptest! {
    #![proptest_config(seeded(10))]

    #[test]
    fn a_tile_keeps_its_colour_as_others_are_added(seed in 0..1000_u32, side in 5..9_u32) {
        let sandbox = Sandbox::new();
        let side = if side == 6 { 7 } else { side };
        let board = format!("-s {side} -d 0,0");
        let tiles = tiles(&sandbox.ok(&format!("draw {board} --shuffle --seed {seed}")));
        let tiles: Vec<_> = tiles.into_values().collect();
        let mut first_colours = Vec::new();
        for (count, rest) in [(1, "--unsolved"), (3, "--unsolved"), (7, "--unsolved"), (7, "")] {
            let flags: String = tiles[..count].iter().map(|tile| flag(tile)).collect();
            sandbox.ok(&format!("draw {board} {PRINT} {rest} {flags} -o a.png"));
            let colours: Vec<_> =
                tiles[..count].iter().map(|tile| fill_of(&sandbox, "a.png", tile[0])).collect();
            prop_assert!(colours.starts_with(&first_colours), "{count} {rest}");
            first_colours = colours;
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn no_tile_crosses_a_block_unless_one_must(
        (top, left) in (0..4_i64, 0..4_i64),
        (rows, cols) in prop::sample::select(vec![(2, 3), (3, 2), (3, 3), (3, 4), (2, 2), (4, 3)]),
        defect in (0..7_i64, 0..7_i64),
        shuffle in any::<bool>(),
    ) {
        let is_inside =
            |(row, col): &Square| (top..top + rows).contains(row) && (left..left + cols).contains(col);
        let squares = (0..49).map(|at| (at / 7, at % 7)).filter(|&square| square != defect);
        let (mut inside, mut outside): (BTreeSet<_>, BTreeSet<_>) = squares.partition(is_inside);
        let can_be_whole = inside.len() % 3 == 0
            && backtrack(&mut inside, 1) == 1
            && backtrack(&mut outside, 1) == 1;

        let sandbox = Sandbox::new();
        sandbox.ok(&format!(
            "draw -s 7 -d {},{} {} --mark 'block {top},{left},{rows}x{cols}' {PRINT} -o a.txt -o a.svg",
            defect.0, defect.1, if shuffle { "--shuffle" } else { "" }
        ));
        let svg = sandbox.text("a.svg");
        let mut is_whole = true;
        for (number, tile) in tiles(&sandbox.text("a.txt")) {
            let hidden = tile.iter().filter(|square| is_inside(square)).count();
            is_whole &= hidden % 3 == 0;
            prop_assert_eq!(svg.contains(&format!("\"tile-{number}\"")), hidden < 3);
        }
        prop_assert_eq!(is_whole, can_be_whole);
    }
}

#[test]
fn blocks_are_kept_whole_together_or_as_many_as_can_be() {
    let sandbox = Sandbox::new();
    let crossing = |marks: &str, is_inside: fn(&Square) -> bool| {
        sandbox.ok(&format!("draw -s 11 -d 2,2 {marks} -o a.txt -o a.svg"));
        let tiles = tiles(&sandbox.text("a.txt")).into_values();
        tiles.filter(|tile| tile.iter().filter(|square| is_inside(square)).count() % 3 != 0).count()
    };
    let both = "--mark 'block 0,7,6x4' --mark 'block 7,0,4x6'";
    assert_eq!(crossing(both, |&(row, col)| row < 6 && col >= 7), 0);
    assert_eq!(crossing(both, |&(row, col)| row >= 7 && col < 6), 0);
    let halves = "--mark 'block 0,7,2x4' --mark 'block 2,7,4x4'";
    assert_eq!(crossing(halves, |&(row, col)| row < 6 && col >= 7), 0);
    let with_a_square = "--mark 'block 9,9,1x1' --mark 'block 0,7,6x4'";
    assert_eq!(crossing(with_a_square, |&(row, col)| row < 6 && col >= 7), 0);
}

#[test]
fn a_tile_that_a_block_cuts_is_open_towards_it() {
    let sandbox = Sandbox::new();
    // The centre tile covers 1,2, 2,1 and 2,2, and the tile at the top right is wholly hidden.
    sandbox.ok(&format!("draw -s 4 {PRINT} --mark 'block 0,2,2x2' -o a.png"));
    let is_dark =
        |row, col| colour_at(&sandbox, "a.png", row, col).0[..3].iter().all(|&it| it < 70);
    assert!((1..10).any(|tenth| !is_dark(2.0, 2.0 + f64::from(tenth) / 10.0)));
    assert_eq!(colour_at(&sandbox, "a.png", 1.85, 2.5), fill_of(&sandbox, "a.png", (2, 2)));
    assert!(is_dark(2.0, 3.5) && is_dark(0.5, 2.0) && is_dark(1.5, 2.0));
}

#[test]
fn numbers_under_a_block_are_not_in_the_file() {
    let sandbox = Sandbox::new();
    sandbox.ok("draw -s 4 -d 0,3 --labels number --mark 'block 0,0,4x2' -o a.tex -o a.svg");
    let tex = sandbox.text("a.tex");
    // The centre tile has its elbow under the block.
    let shown = (1..=5).filter(|number| tex.contains(&format!("{{{number}}};")));
    assert_eq!(shown.collect::<Vec<_>>(), [3, 5], "{tex}");
}

#[test]
fn the_letters_of_a_file_stay_the_names_of_its_tiles() {
    let sandbox = Sandbox::new();
    sandbox.write("a.txt", "Q Q P P\nQ # . P\n. . . .\n. . . .\n");
    let draw = |options: &str| sandbox.ok(&format!("draw --board a.txt --format tex {options}"));
    let labelled = draw("--labels number");
    let has = |label: &str| labelled.contains(&format!("{{{label}}};"));
    assert!(has("Q") && has("P") && has("3") && !has("1") && !has("2"), "{labelled}");
    assert_eq!(draw("--mark 'label tile P: x'"), draw("--mark 'label tile 2: x'"));
    assert_eq!(draw("--highlight q"), draw("--highlight 1"));
    sandbox.refuses("draw --board a.txt --highlight Z -o a.png", "no tile is called `Z`");

    sandbox.write("b.txt", "Q Q P P\nQ . . P\n. . . .\n. . . .\n");
    sandbox.ok("batch --board b.txt --tile '3,0 3,1 2,0 red' --labels number --unsolved -o all");
    let before = sandbox.read("all/r1-c1.png");
    std::fs::remove_file(sandbox.path("all/r1-c1.png")).unwrap();
    sandbox.ok("batch --resume -o all");
    assert!(sandbox.read("all/r1-c1.png") == before);
}

#[test]
fn a_failed_attempt_is_laid_tile_by_tile_and_ends_where_it_is_stuck() {
    let sandbox = Sandbox::new();
    sandbox.write("a.txt", ". B B .\nA A B .\nA . . .\n. . . #\n");
    sandbox.ok(&format!("steps --unsolved --board a.txt {PRINT} -o {{n}}.png"));
    assert_eq!(sandbox.files(), ["0.png", "1.png", "2.png", "3.png", "a.txt"]);
    let is_free = |frame: u32, square| {
        fill_of(&sandbox, &format!("{frame}.png"), square) == fill_of(&sandbox, "0.png", (3, 1))
    };
    let frames = |square| [0, 1, 2, 3].map(|frame| is_free(frame, square));
    assert_eq!(frames((2, 0)), [true, false, false, false]);
    assert_eq!(frames((0, 2)), [true, true, false, false]);
    assert_eq!(frames((0, 0)), [true, true, true, false]);
    assert_eq!(frames((2, 2)), [true; 4]);
    let svg = sandbox.ok("steps --unsolved --board a.txt --format svg");
    assert!(svg.contains("dead end: no tile can reach the square at 0,0"));
    sandbox.refuses("steps --unsolved -o a.png", "there are none");
}

#[test]
fn each_step_shows_its_whole_sub_board_and_the_squares_that_count_as_missing() {
    let sandbox = Sandbox::new();
    let colours = "--accent-colour '#00ff00' --defect-colour '#ff00ff'";
    sandbox.ok(&format!("steps -d 2,5 {PRINT} {colours} -o {{n}}.png"));
    let tiles = tiles(&sandbox.ok("draw -d 2,5"));
    for (&step, tile) in &tiles {
        let picture = sandbox.image(&format!("{step}.png"));
        let at = |row: f64, col: f64| {
            picture.get_pixel((20.0 + 40.0 * col) as u32, (20.0 + 40.0 * row) as u32).0
        };
        let side = if step == 1 {
            8
        } else if step % 5 == 2 {
            4
        } else {
            2
        };
        let (top, left) = (tile[0].0 / side * side, tile[0].1 / side * side);
        for along in (0..side).map(|square| square as f64 + 0.5) {
            for across in [0.0, side as f64] {
                let (top, left) = (top as f64, left as f64);
                assert_eq!(at(top + along, left + across), [0, 255, 0, 255], "{step}");
                assert_eq!(at(top + across, left + along), [0, 255, 0, 255], "{step}");
            }
        }
        let is_crossed =
            |&(row, col): &Square| at(row as f64 + 0.5, col as f64 + 0.3) == [255, 0, 255, 255];
        let squares = (0..64).map(|at| (at / 8, at % 8));
        let is_in_region =
            |&(row, col): &Square| row / side * side == top && col / side * side == left;
        let crossed = squares.filter(is_in_region).filter(is_crossed).count();
        assert_eq!(crossed, if side > 2 { 4 } else { 1 }, "{step}");
    }
}

#[test]
fn a_board_that_blocks_make_larger_looks_as_it_did() {
    let sandbox = Sandbox::new();
    let blocks = "--mark 'block 0,7,7x6' --mark 'block 7,0,6x13'";
    for defect in ["0,0", "2,3", "3,3", "6,1"] {
        sandbox.ok(&format!("draw -s 7 -d {defect} --defect-mark none {PRINT} -o a.png"));
        sandbox.ok(&format!("draw -s 13 -d {defect} --defect-mark none {blocks} {PRINT} -o b.png"));
        let core = |name| crop_imm(&sandbox.image(name), 0, 0, 290, 290).to_image();
        assert!(core("a.png") == core("b.png"), "{defect}");
    }
}

#[test]
fn shared_tiles_are_laid_before_those_of_a_part() {
    let sandbox = Sandbox::new();
    let picture = |shared: &str, own: &str| {
        let recipe =
            format!("command='compose'\nsize=7\n{shared}\n[[part]]\ncommand='draw'\n{own}");
        sandbox.write("a.toml", recipe);
        sandbox.ok("run a.toml -o a.svg");
        sandbox.text("a.svg")
    };
    let [first, second] = ["'0,1 1,0 1,1'", "'0,2 0,3 1,2'"];
    let whole = picture("", &format!("tile = [{first}, {second}]"));
    assert!(picture(&format!("tile = {first}"), &format!("tile = {second}")) == whole);
}

#[test]
fn a_tiles_text_and_number_stay_with_it_whatever_else_is_laid() {
    let sandbox = Sandbox::new();
    let puzzle = "draw --puzzle hard --format tex --tile '3,3 4,3 4,4";
    let by_mark = sandbox.ok(&format!("{puzzle}' --mark 'label tile 1: T'"));
    assert!(sandbox.ok(&format!("{puzzle}: T'")) == by_mark);

    sandbox.write("a.txt", "B B . .\nB # A .\n. A A .\n. . . .\n");
    let steps = |tile: &str| {
        sandbox.ok(&format!(
            "steps --unsolved --board a.txt --mark 'label tile {tile}: x' --format svg"
        ))
    };
    assert!(steps("1") == steps("B") && steps("1") != steps("A"));
}

#[test]
fn what_a_block_or_a_gap_takes_from_the_argument_is_reported() {
    let sandbox = Sandbox::new();
    let stuck = "steps -s 5 -d 1,2 --unsolved --tile '0,0 0,1 1,0' --tile '0,2 0,3 1,3'";
    for (line, words) in [
        ("draw -s 7 -d 1,1 --mark 'block 0,0,4x4'", "the defect 1,1 is under a block"),
        ("draw -d 7,7 --mark 'block 0,0,4x4' --highlight 3", "names tile 3"),
        ("draw -d 7,7 --mark 'block 0,0,3x2'", "go on under a block"),
        ("draw -d 7,7 --tile '0,0 0,1 1,0: A' --mark 'gap rows 0-1'", "a text of --tile"),
        (&format!("{stuck} --mark 'gap cols 3-4'"), "the dead end is in a gap"),
    ] {
        let run = sandbox.run(&format!("{line} -o a.svg"));
        assert!(run.status == Some(0) && run.stderr.contains(words), "{line}: {run:?}");
    }
}

#[test]
fn on_a_large_board_only_the_tiles_near_a_block_move() {
    let sandbox = Sandbox::new();
    let plain = tiles(&sandbox.ok("draw -s 120x123"));
    sandbox.ok("draw -s 120x123 --mark 'block 5,5,6x6' --window 0,0,120x123 -o a.txt -o a.png");
    let moved: BTreeSet<_> = tiles(&sandbox.text("a.txt")).into_values().collect();
    let is_inside = |(row, col): &&Square| (5..11).contains(row) && (5..11).contains(col);
    assert!(moved.iter().all(|tile| tile.iter().filter(is_inside).count() % 3 == 0));
    assert!(plain.values().filter(|tile| tile[0].0 > 30).all(|tile| moved.contains(tile)));
}

#[test]
fn a_sheet_refuses_a_text_that_it_would_drop() {
    let sandbox = Sandbox::new();
    sandbox.refuses("sheet -s 4 --tile '0,0 0,1 1,0: A' -o a.svg", "the text of a tile");
    sandbox.ok("sheet -s 4 --tile '0,0 0,1 1,0 gold' -o a.svg");
}
