//! Schematic boards with gaps, and braces beside shaped boards.

use image::imageops::crop_imm;
use image::{Rgba, RgbaImage};
use kurbo::{Rect, Shape};
use proptest::prelude::*;

use crate::support::picture::{extent, rasterise, rgb, share_differing};
use crate::support::{Sandbox, seeded, svg};

/// With these options, a square starts at every multiple of 40 px.
const EXACT: &str = "--cell 40 --margin 0";
/// A board of 2^30 squares a side, of which four are shown at each end.
const VAST: &str = "-k 30 -d 1,2 --mark 'gap rows 4-1073741819' --mark 'gap cols 4-1073741819'";
const WHITE: Rgba<u8> = Rgba([255; 4]);

fn drawn(options: &str) -> RgbaImage {
    let sandbox = Sandbox::new();
    sandbox.ok(&format!("draw {options} -o a.png"));
    sandbox.image("a.png")
}

fn as_svg(options: &str) -> String {
    Sandbox::new().ok(&format!("draw {options} --format svg"))
}

/// The left, top, right and bottom edges of all that is pure blue, to the nearest half of a square.
fn blue(options: &str) -> [f64; 4] {
    let edges = extent(&drawn(&format!("{EXACT} {options}")), |pixel| pixel == rgb(0x0000FF));
    edges.map(|edge| (f64::from(edge) / 20.0).round() / 2.0)
}

/// The box around the ink of each line of text.
fn texts(options: &str) -> Vec<(String, Rect)> {
    let texts = svg::texts(&as_svg(options)).into_iter();
    texts.map(|(text, outline)| (text, outline.bounding_box())).collect()
}

fn text_box(options: &str, wanted: &str) -> Rect {
    texts(options).into_iter().find(|(text, _)| text == wanted).expect("the text is drawn").1
}

/// Whether anything is drawn in a rectangle of pixels.
fn has_ink(image: &RgbaImage, [x, y, width, height]: [u32; 4]) -> bool {
    crop_imm(image, x, y, width, height).to_image().pixels().any(|&pixel| pixel != WHITE)
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn the_squares_beside_a_gap_are_those_of_the_whole_board(
        first in 1_u32..7,
        count in 1_u32..9,
        defect in (0_u32..16, 0_u32..16),
    ) {
        let board = format!("{EXACT} -k 4 -d {},{}", defect.0, defect.1);
        let whole = drawn(&board);
        let end = first + count;
        let gap = format!("{first}-{}", end - 1);
        let cut = drawn(&format!("{board} --mark 'gap rows {gap}' --mark 'gap cols {gap}'"));
        let saved = count - count.min(2);
        prop_assert_eq!(cut.dimensions(), (40 * (16 - saved), 40 * (16 - saved)));
        let shown = || (0..first).chain(end..16);
        let moved = |line: u32| if line < first { line } else { line - saved };
        for (row, col) in shown().flat_map(|row| shown().map(move |col| (row, col))) {
            let inside = |image: &RgbaImage, row: u32, col: u32| {
                crop_imm(image, 40 * col + 6, 40 * row + 6, 28, 28).to_image()
            };
            // The dots take some of the palette, so the soft edge of a cross differs by a shade.
            let actual = inside(&cut, moved(row), moved(col));
            prop_assert!(share_differing(&inside(&whole, row, col), &actual, 16) == 0.0, "{row},{col}");
        }
    }
}

#[test]
fn no_wall_closes_the_edge_of_a_gap() {
    for look in ["", "--unsolved", "--theme print", "--unsolved --shape l -s 16"] {
        let options = format!("{EXACT} {look} --mark 'gap cols 4-5'");
        for image in [drawn(&options), rasterise(as_svg(&options).as_bytes(), 1.0)] {
            // Through the middle of the first row, a square's own colour meets the paper.
            for (inside, across) in [(150, 150..175), (250, 225..250)] {
                let fill = image.get_pixel(inside, 20);
                for x in across {
                    let pixel = image.get_pixel(x, 20);
                    let is_no_darker = (0..3).all(|channel| pixel[channel] >= fill[channel]);
                    assert!(is_no_darker, "{look}: {pixel:?} at {x}");
                }
            }
        }
    }
}

#[test]
fn dots_run_across_each_gap_and_slant_where_two_cross() {
    let image = drawn(&format!("{EXACT} {VAST}"));
    assert_eq!(image.dimensions(), (400, 400));
    let dots = |x, y| {
        let part = crop_imm(&image, x, y, 70, 70).to_image();
        let [left, top, right, bottom] = extent(&part, |pixel| pixel != WHITE);
        (right - left > 30, bottom - top > 30)
    };
    for stretch in [45, 285] {
        assert_eq!(dots(165, stretch), (true, false));
        assert_eq!(dots(stretch, 165), (false, true));
    }
    assert_eq!(dots(165, 165), (true, true));
}

#[test]
fn what_a_gap_leaves_out_is_not_in_the_file() {
    let tiles = |options: &str| as_svg(options).matches("id=\"tile-").count();
    assert_eq!(tiles(""), 21);
    // Each corner has five whole tiles, and three of them have a square of another.
    assert_eq!(tiles(VAST), 23);
    assert_eq!(tiles(&format!("{VAST} --hatch")), 23);
}

#[test]
fn a_vast_board_with_gaps_is_small_in_every_format_and_command() {
    let sandbox = Sandbox::new();
    for name in ["a.png", "a.svg", "a.pdf", "a.tikz", "a.gif"] {
        sandbox.ok(&format!("draw {VAST} --quadrants --axes index --cell 20 -o {name}"));
        assert!(sandbox.read(name).len() < 100_000, "{name}");
    }
    let options = format!("{EXACT} {VAST}");
    let from_svg = rasterise(as_svg(&options).as_bytes(), 1.0);
    assert!(share_differing(&drawn(&options), &from_svg, 64) < 0.02);

    let gaps = "--mark 'gap rows 2-5' --mark 'gap cols 3-4'";
    sandbox.ok(&format!("steps -d 1,1 {gaps} --cell 12 -o steps.gif -o steps.pdf"));
    sandbox.ok(&format!("batch {EXACT} {gaps} -o all"));
    let files: Vec<String> = sandbox.files();
    let name = files.iter().rfind(|name| name.starts_with("all/") && name.ends_with(".png"));
    assert!(sandbox.image(name.unwrap()) == drawn(&format!("{EXACT} {gaps} -d 7,7")));
}

#[test]
fn marks_span_gaps_and_keep_to_their_squares() {
    let board = "-k 4 --unsolved --mark 'gap cols 3-12'";
    assert_eq!(blue(&format!("{board} --mark 'region 1,1,2x14 blue'")), [1.0, 1.0, 7.0, 3.0]);
    assert_eq!(blue(&format!("{board} --mark 'block 1,3,2x10 blue'")), [3.0, 1.0, 5.0, 3.0]);
    assert_eq!(blue(&format!("{board} --mark 'line 1,1 4,14 blue'")), [1.5, 1.5, 6.5, 4.5]);
    let windowed = format!("{board} --window 1,1,4x14 --mark 'block 2,13,1x1 blue'");
    assert_eq!(blue(&windowed), [4.0, 1.0, 5.0, 2.0]);
    let brace = text_box(&format!("{EXACT} {board} --mark 'brace top 2-15: O'"), "O");
    assert!((brace.center().x - 200.0).abs() < 1.5, "{brace:?}");
}

#[test]
fn dots_keep_clear_of_blocks_and_text_keeps_clear_of_dots() {
    let board = "-s 3x12 --unsolved --mark 'gap cols 3-8 blue'";
    assert_eq!(blue(board), [3.5, 1.5, 4.5, 1.5]);
    assert_eq!(blue(&format!("{board} --mark 'block 0,2,2x8'")), [3.5, 2.5, 4.5, 2.5]);
    let covered = drawn(&format!("{EXACT} {board} --mark 'block 0,2,3x8'"));
    assert!(!covered.pixels().any(|&pixel| pixel == rgb(0x0000FF)));

    let text = text_box(&format!("{EXACT} {board} --mark 'region 0,0,3x12: R'"), "R");
    assert!(!text.overlaps(Rect::new(140.0, 56.0, 180.0, 64.0)), "{text:?}");
}

#[test]
fn gaps_that_touch_are_one_and_axes_skip_them() {
    let one = drawn("-k 4 --mark 'gap rows 2-9'");
    assert!(one == drawn("-k 4 --mark 'gap rows 6-9' --mark 'gap rows 2-5'"));
    let options = "-s 3x20 --unsolved --cell 60 --axes index --one-based \
        --mark 'gap cols 3-9' --mark 'gap cols 12-19'";
    let names: Vec<String> = texts(options).into_iter().map(|(text, _)| text).collect();
    assert_eq!(names, ["1", "2", "3", "1", "2", "10", "11", "20"]);
}

#[test]
fn what_a_gap_hides_gets_a_warning() {
    let sandbox = Sandbox::new();
    let warnings = |command: &str, options: &str| {
        let run = sandbox.run(&format!("{command} --mark 'gap rows 3-5' {options} -o a.svg"));
        assert_eq!(run.status, Some(0), "{}", run.stderr);
        run.stderr
    };
    for mark in ["dot 4,1", "block 3,0,2x2", "arrow 3,0 4,7", "brace left 4-5: x", "label 5,5: x"] {
        let said = warnings("draw", &format!("-d 0,0 --mark '{mark}'"));
        assert!(said.contains(&format!("'{mark}' is on nothing")), "{mark}: {said}");
    }
    for command in ["draw", "steps --by level"] {
        assert!(warnings(command, "-d 4,1").contains("the defect 4,1 is in a gap"), "{command}");
    }
    assert!(warnings("draw", "-d 0,0 --window 0,0,3x3").contains("'gap rows 3-5' is on nothing"));
    assert!(warnings("draw", "-d 0,0 --highlight 1").contains("tile 1, which is not shown"));
    assert!(!warnings("draw", "-d 0,0 --mark 'brace left 3-5: x'").contains("warning"));
}

#[test]
fn a_wrong_gap_is_refused() {
    let sandbox = Sandbox::new();
    for (mark, words) in [
        ("gap 4-5", "`rows` or `cols`"),
        ("gap rows", "the mark lacks a range"),
        ("gap rows 4-8", "row 8 is off"),
        ("gap cols 0-7", "leave no column"),
        ("gap rows 4-5: n", "a gap has no text"),
    ] {
        sandbox.refuses(&format!("draw --mark '{mark}' -o a.svg"), words);
    }
    let many: Vec<String> = (0..17).map(|nth| format!("--mark 'gap rows {}'", 2 * nth)).collect();
    let run = sandbox.run(&format!("draw -k 6 {} -o a.svg", many.join(" ")));
    assert!(run.stderr.contains("at most 16 gaps"), "{}", run.stderr);
}

#[test]
fn the_alt_text_says_what_is_left_out() {
    let svg = as_svg("--one-based --mark 'gap rows 4-6' --mark 'gap cols 3'");
    assert!(svg.contains("is schematic, and leaves out rows 4 to 6; column 3."), "{svg}");
}

/// An L whose notch is the 4×4 squares at the top right.
const L: &str = "--shape l -s 8 --unsolved --cell 40 --margin 0 --text-size 14";

#[test]
fn a_brace_stands_in_the_notch_of_an_l() {
    let notch = Rect::new(160.0, 0.0, 320.0, 160.0);
    let options = format!(
        "{L} --mark 'brace top 4-7: a' --mark 'brace top 4-5: b' --mark 'brace right 0-3: c'"
    );
    assert_eq!(drawn(&options).dimensions(), (320, 320));
    let [long, short, upright] = ["a", "b", "c"].map(|text| text_box(&options, text));
    assert!([long, short, upright].iter().all(|&text| notch.contains_rect(text)));
    assert!(short.y1 > 135.0 && long.y1 < short.y0 && upright.x0 < 185.0);
}

#[test]
fn a_brace_too_large_for_its_notch_stands_outside() {
    let board = "--shape u -s 9 --unsolved --cell 40 --margin 0 --text-size 14";
    assert_eq!(drawn(&format!("{board} --mark 'brace top 3-5: x'")).height(), 360);
    let options = format!("{board} --mark 'brace top 3-5: incomprehensibilities'");
    let above = f64::from(drawn(&options).height() - 360);
    assert!(texts(&options).iter().all(|(_, text)| text.y1 < above));
}

#[test]
fn a_witness_line_joins_a_brace_to_an_edge_that_is_away_from_it() {
    // Only the top end of a brace on the right is away from the L.
    let along_top = [200, 0, 80, 2];
    assert!(has_ink(&drawn(&format!("{L} --mark 'brace right: n'")), along_top));
    assert!(!has_ink(&drawn(&format!("{L} --mark 'brace right 4-7: n'")), along_top));
}

#[test]
fn a_brace_with_no_range_spans_the_shape_and_not_the_window() {
    let options = format!("{L} --window 0,2,3x6 --mark 'brace top: O'");
    assert!((text_box(&options, "O").center().x - 40.0).abs() < 1.5);
}
