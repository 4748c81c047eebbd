//! Marks leave whole what a figure draws itself, and blocks leave nothing of the marks they bury.

use kurbo::{Rect, Shape};

use crate::support::picture::{rasterise, rgb};
use crate::support::{Sandbox, svg};

/// Squares and text in the proportion that they have in print.
const SIZES: &str = "--cell 40 --text-size 32 --math --format svg";
const BLUE: u32 = 0x0000FF;

fn drawn(line: &str) -> String {
    Sandbox::new().ok(&format!("{line} {SIZES}"))
}

fn warnings(line: &str) -> String {
    Sandbox::new().run(&format!("{line} --format svg")).stderr
}

fn count_of(colour: u32, svg: &str) -> usize {
    rasterise(svg.as_bytes(), 1.0).pixels().filter(|&&pixel| pixel == rgb(colour)).count()
}

fn boxes_of(words: &str, svg: &str) -> Vec<Rect> {
    let texts = svg::texts(svg).into_iter().filter(|(text, _)| text == words);
    texts.map(|(_, outline)| outline.bounding_box()).collect()
}

#[test]
fn text_and_leaders_leave_the_signs_of_a_figure_whole() {
    for (figure, mark) in [
        ("explain why -s 5 -d 1,2", "label 1,2: $(i,j)$"),
        ("explain why -s 5 -d 1,2", "label 2,2: the centre"),
        ("explain why -s 5 -d 1,2", "region 2,2,1x1 thin gray: R"),
        (
            "draw -s 3x21 -d none --unsolved --mark 'gap cols 4-16 blue'",
            "region 0,2,3x17 gray: wide",
        ),
    ] {
        let figure = format!("{figure} --accent-colour blue");
        let [before, after] = [String::new(), format!("--mark '{mark}'")]
            .map(|mark| count_of(BLUE, &drawn(&format!("{figure} {mark}"))));
        // The board may move by part of a pixel, which changes the rim of each sign.
        assert!(
            before > 0 && after.abs_diff(before) <= before / 20 + 6,
            "{mark}: {before} {after}"
        );
    }
}

#[test]
fn a_label_leaves_every_count_of_a_map() {
    let map = "sheet --map count -s 5";
    let marked = drawn(&format!("{map} --mark 'label 2,2: P'"));
    assert_eq!(svg::texts(&marked).len(), svg::texts(&drawn(map)).len() + 1);
    assert!(!boxes_of("P", &marked)[0].overlaps(boxes_of("32", &marked)[0]));
}

#[test]
fn a_mark_that_later_blocks_bury_is_not_in_the_file_and_gets_a_warning() {
    let halves = "--mark 'block 2,2,2x1' --mark 'block 2,3,2x1'";
    for site in ["label 2,2", "dot 3,3", "region 2,2,2x2", "block 2,2,2x2", "arrow 2,2 3,3"] {
        let mark = format!("--mark '{site}: secret'");
        let buried = format!("draw {mark} {halves}");
        assert!(!drawn(&buried).contains("secret"), "{site}");
        assert!(warnings(&buried).contains("secret' is on nothing"), "{site}");
        assert!(drawn(&format!("draw {halves} {mark}")).contains("secret"), "{site}");
    }
    let overlapping = "--mark 'block 2,2,2x1' --mark 'block 2,2,1x2'";
    assert!(
        drawn(&format!("draw --mark 'region 2,2,2x2: secret' {overlapping}")).contains("secret")
    );
}

#[test]
fn the_label_of_a_tile_stands_opposite_its_nearest_square_without_a_number() {
    let svg = drawn(
        "draw -s 5 -d 2,2 --unsolved --labels number --tile '0,3 0,4 1,4' \
        --mark 'label tile 1 right: T'",
    );
    let below_number = boxes_of("T", &svg)[0].center().y - 40.0;
    assert!((20.0..40.0).contains(&below_number), "{below_number}");
}

#[test]
fn dashed_outlines_leave_the_walls_whole() {
    let board = "draw -s 5 -d 2,2 --unsolved --tile '0,0 0,1 1,0' --ink-colour blue --outline 2 \
        --margin 10";
    let walls = count_of(BLUE, &drawn(board));
    assert!(walls > 0);
    for mark in ["ghost 1,1 0,2 1,2", "region 0,0,2x5 dashed"] {
        let left = count_of(BLUE, &drawn(&format!("{board} --mark '{mark}'")));
        // A dash may cross a wall.
        assert!(left + 30 >= walls, "{mark}: {left} of {walls}");
    }
}

#[test]
fn a_ghost_where_no_tile_could_go_gets_a_warning() {
    let board = "draw -s 5 -d 2,2 --unsolved --tile '0,0 0,1 1,0'";
    for (squares, is_misplaced) in
        [("1,1 0,2 1,2", false), ("1,1 1,2 2,2", true), ("0,1 0,2 1,2", true)]
    {
        let said = warnings(&format!("{board} --mark 'ghost {squares}'"));
        assert_eq!(said.contains("no tile could go"), is_misplaced, "{squares}");
    }
}

#[test]
fn a_brace_stands_outside_shorter_built_in_ones_and_replaces_an_equal_one() {
    let svg = drawn("explain blocks -s 11 -d 3,3 --mark 'brace left: n'");
    assert!(boxes_of("n", &svg)[0].x1 < boxes_of("5", &svg)[0].x0);
    let svg = drawn("explain blocks -s 11 -d 3,3 --mark 'brace left 0-4: n'");
    assert_eq!([boxes_of("5", &svg).len(), boxes_of("6", &svg).len()], [0, 2]);
}

#[test]
fn the_last_column_after_a_gap_has_its_number() {
    let svg = drawn("draw -s 7x13 --one-based --axes index --mark 'gap cols 5-9'");
    assert_eq!(boxes_of("13", &svg).len(), 1);
}
