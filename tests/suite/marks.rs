//! The user's marks on a board: their shapes, their errors and their alt text.

use image::RgbaImage;
use kurbo::{Rect, Shape};

use crate::support::picture::{extent, rasterise, rgb, share_differing};
use crate::support::{Sandbox, svg};

/// With these options, a square starts at every multiple of 40 px.
const EXACT: &str = "--cell 40 --margin 0";
/// A mark of every kind.
const ALL: &str = "--math --mark 'label 2,5: $P_1$' --mark 'label tile 7: T' --mark 'dot 0,7: start' \
    --mark 'region 4,4,4x4 dashed shaded: a quarter' --mark 'block 5,0,2x3 gold: brick' \
    --mark 'brace top 0-3: $2^{k-1}$' --mark 'brace left: all' --mark 'arrow 0,0 3,3: goes' \
    --mark 'cross 1,6 above: no' --mark 'ghost 3,0 4,0 4,1' --mark 'line 7,0 7,3 thin'";

fn drawn(options: &str) -> RgbaImage {
    let sandbox = Sandbox::new();
    sandbox.ok(&format!("draw {options} -o a.png"));
    sandbox.image("a.png")
}

/// Each line of text in the figure of a command line, and the box around its ink.
fn texts(line: &str) -> Vec<(String, Rect)> {
    let svg = Sandbox::new().ok(&format!("{line} --format svg"));
    svg::texts(&svg).into_iter().map(|(text, outline)| (text, outline.bounding_box())).collect()
}

/// The left, top, right and bottom edges of all that is pure blue, to the nearest half of a square.
fn blue(options: &str) -> [f64; 4] {
    let edges = extent(&drawn(&format!("{EXACT} {options}")), |pixel| pixel == rgb(0x0000FF));
    edges.map(|edge| (f64::from(edge) / 20.0).round() / 2.0)
}

#[test]
fn a_mark_lands_on_its_squares_however_they_are_named() {
    for options in [
        "--mark 'block 1,2,3x4 blue'",
        "--mark 'region 1,2,3x4 #00f'",
        "--mark 'BLOCK c7,3x4 Blue'",
        "--mark 'block 2,3,3x4 blue' --one-based",
    ] {
        assert_eq!(blue(options), [2.0, 1.0, 6.0, 4.0], "{options}");
    }
    assert_eq!(blue("--window 2,3,5x5 --mark 'block 1,2,3x4 blue'"), [0.0, 0.0, 3.0, 2.0]);
    assert_eq!(blue("--mark 'arrow 1,1 6,4 blue'"), [1.5, 1.5, 4.5, 6.5]);
    let dot =
        extent(&drawn(&format!("{EXACT} --mark 'dot 2,5 blue'")), |pixel| pixel == rgb(0x0000FF));
    assert_eq!([dot[0] + dot[2], dot[1] + dot[3]], [2 * 220, 2 * 100]);
}

#[test]
fn later_marks_lie_over_earlier_ones() {
    assert_eq!(
        blue("--mark 'block 0,0,4x4 blue' --mark 'block 0,0,4x2 gold'"),
        [2.0, 0.0, 4.0, 4.0]
    );
}

#[test]
fn marks_are_alike_in_png_and_svg_and_show_in_every_command() {
    let sandbox = Sandbox::new();
    sandbox.ok(&format!(
        "draw {ALL} --axes chess -o a.png -o a.svg -o a.tex -o a.pdf -o a.gif -o a.webp"
    ));
    assert!(share_differing(&sandbox.image("a.png"), &sandbox.image("a.svg"), 60) < 0.005);
    assert!(sandbox.text("a.tex").contains("\\(2^{k-1}\\)"));
    assert!(sandbox.text("a.svg").contains("Marks: a label at f6, reading “P_1”; a label at"));

    let count = |wanted: &str, line| texts(line).iter().filter(|(text, _)| text == wanted).count();
    let steps = "steps -s 4 --mark 'label 0,3: P' --mark 'label tile 4: T'";
    assert_eq!([count("P", steps), count("T", steps)], [6, 2], "a tile's label waits for the tile");
    sandbox.ok("batch -s 2 --format svg --mark 'brace top: {chess}' --mark 'dot 0,0' -o all");
    assert_eq!(svg::texts(&sandbox.text("all/r0-c1.svg"))[0].0, "b2");
    sandbox.refuses("batch -s 2 --format svg --mark 'dot 0,0' -o all --resume", "mark was");
}

#[test]
fn braces_keep_clear_of_each_other_of_the_axes_and_of_the_edge() {
    let braces = [
        "top 0-3: first",
        "top 2-7: second",
        "top: third",
        "top 4-4: a long fourth",
        "left 0-3: fifth",
        "left: sixth",
        "bottom 0-0: seventh",
        "right 7-7: eighth and its words",
    ];
    let marks = braces.map(|brace| format!(" --mark 'brace {brace}'")).concat();
    for options in ["--axes index", "--axes chess --width 500", "--axes index --window 0,0,8x5"] {
        let line = format!("draw {options} {marks}");
        let page = svg::size(&Sandbox::new().ok(&format!("{line} --format svg"))).to_rect();
        let texts = texts(&line);
        assert!(texts.len() >= braces.len() + 8);
        for (nth, (text, own)) in texts.iter().enumerate() {
            assert!(page.contains_rect(*own), "{text} in {options}");
            let met = texts[..nth].iter().find(|(_, other)| other.overlaps(*own));
            assert_eq!(met, None, "{text} in {options}");
        }
    }
}

#[test]
fn text_can_be_read_on_whatever_lies_beneath() {
    for beneath in ["black", "white", "navy", "yellow", "gray"] {
        for ink in ["", beneath] {
            let marks = format!("--mark 'block 0,0,8x8 {beneath}' --mark 'label 3,3 {ink}: H'");
            let image = drawn(&format!("--cell 80 --text-size 50 --margin 0 {marks}"));
            let square = image::imageops::crop_imm(&image, 245, 245, 70, 70).to_image();
            let luminance = |&image::Rgba([r, g, b, _]): &image::Rgba<u8>| {
                let linear = palette::Srgb::new(r, g, b).into_linear::<f64>();
                0.05 + 0.2126 * linear.red + 0.7152 * linear.green + 0.0722 * linear.blue
            };
            let all = || square.pixels().map(luminance);
            let contrast = all().fold(0.0, f64::max) / all().fold(2.0, f64::min);
            assert!(contrast >= 4.5, "{marks}: {contrast}");
        }
    }
}

#[test]
fn a_bad_mark_gets_an_example() {
    let sandbox = Sandbox::new();
    for (mark, fault, example) in [
        ("labl 1,1: x", "not a kind of mark", "label 2,5: P"),
        ("label 1,1", "needs its text", "label 2,5: P"),
        ("label tile 22: x", "no tile 22", "label 2,5: P"),
        ("dot 8,0", "off the 8×8 board", "dot 3,3"),
        ("dot 1, 1", "with no space", "dot 3,3"),
        ("dot 1,1 dashd", "not dashed", "dot 3,3"),
        ("region 7,7,2x2", "reaches off", "region 4,4,4x4"),
        ("block 1,1", "and a size", "block 1,1,2x3"),
        ("brace top 0-8", "column 8 is off", "brace top 1-4"),
        ("brace up 0-3", "top, bottom, left or right", "brace top 1-4"),
        ("arrow 1,1 1,1", "two different", "arrow 1,1 3,3"),
        ("line 1,1", "the mark lacks a square", "line 1,3 3,3"),
        ("cross 9,9", "off the 8×8 board", "cross 2,2"),
        (
            "ghost 0,0 0,1 0,2",
            "`ghost 0,0 0,1 0,2`: the mark's three squares do not form an L",
            "ghost 1,1",
        ),
        ("ghost 0,0 0,0 0,1", "do not form an L", "ghost 1,1"),
        ("ghost 0,0 0,1", "the mark lacks a square", "ghost 1,1"),
        ("region 0,0,2x2 7,7,2x2", "reaches off", "region 4,4,4x4"),
        ("region 0,0,2x2 3,3", "and a size", "region 4,4,4x4"),
        ("dot 1,1 left right: P", "only one side", "dot 3,3"),
        ("brace top above: n", "at its tip", "brace top 1-4"),
    ] {
        for words in [fault, example] {
            sandbox.refuses(&format!("draw --mark '{mark}' -o a.png"), words);
        }
    }
    sandbox.refuses("draw --math --mark 'label 1,1: $\\evil$' -o a.tex", "not a command");
    let hidden = sandbox.run("draw --window 0,0,2x2 --mark 'dot 5,5' -o a.png");
    assert!(hidden.stderr.contains("warning: --mark 'dot 5,5' is on nothing"));
}

#[test]
fn a_board_takes_a_thousand_marks() {
    let sandbox = Sandbox::new();
    let marks = |count: u32| {
        (0..count).map(|nth| format!(" --mark 'dot {},{}'", nth / 32, nth % 32)).collect::<String>()
    };
    sandbox.refuses(&format!("draw -s 32 {} -o a.png", marks(1001)), "at most 1,000 marks");
    sandbox.ok(&format!("draw -s 32 {} -o a.png", marks(1000)));
}

#[test]
fn highlight_takes_ranges() {
    assert!(drawn("--highlight 2-4,9") == drawn("--highlight 9,2,3,4"));
    Sandbox::new().refuses("draw -k 31 --highlight 1-9999999999 -o a.png", "at most");
}

#[test]
fn text_keeps_clear_of_dots_and_of_other_text() {
    let dotted =
        drawn(&format!("-s 5 {EXACT} --text-size 24 --mark 'dot 4,2 blue: the middle square'"));
    assert_eq!(dotted[(100, 180)], rgb(0x0000FF));
    for marks in [
        "--cell 30 --mark 'dot 3,3: P' --mark 'dot 3,4: Q'",
        "--mark 'arrow 3,1 3,6: there' --mark 'arrow 3,6 3,1: back'",
        "-s 64 --mark 'label 0,0: P' --mark 'label 0,1: Q'",
    ] {
        let [(_, first), (_, second)] = *texts(&format!("draw {marks}")) else { panic!("{marks}") };
        assert!(!first.overlaps(second), "{marks}");
    }
    assert_eq!(texts("draw --mark 'label 1,1: P' --mark 'block 0,0,3x3'"), []);
}

#[test]
fn a_brace_may_name_its_rows_by_chess_squares() {
    assert!(
        drawn("--mark 'brace left a1-a3' --mark 'brace top b-d'")
            == drawn("--mark 'brace left 5-7' --mark 'brace top 1-3'")
    );
}

/// Whether the picture is pure blue at a point, which is given in squares.
fn is_blue(image: &RgbaImage, x: f64, y: f64) -> bool {
    image[((40.0 * x) as u32, (40.0 * y) as u32)] == rgb(0x0000FF)
}

#[test]
fn ghosts_crosses_and_lines_land_on_their_squares() {
    assert_eq!(blue("--mark 'ghost 2,3 1,2 2,2 blue'"), [2.0, 1.0, 4.0, 3.0]);
    assert!(drawn("--mark 'ghost 2,3 1,2 2,2'") == drawn("--mark 'ghost c7 c6 d6'"));
    assert_eq!(blue("--mark 'line 1,1 6,4 blue'"), [1.5, 1.5, 4.5, 6.5]);
    assert_eq!(blue("--window 2,0,4x4 --mark 'line 0,1 7,1 blue'"), [1.5, 0.0, 1.5, 4.0]);
    let crossed = drawn(&format!("{EXACT} --mark 'cross 2,5 blue'"));
    assert!(is_blue(&crossed, 5.5, 2.5) && is_blue(&crossed, 5.65, 2.65));
    assert!(!is_blue(&crossed, 5.65, 2.5));
}

#[test]
fn a_region_of_several_rectangles_has_one_outline() {
    let region = |rectangles: &str| drawn(&format!("{EXACT} --mark 'region {rectangles} blue'"));
    let image = region("1,1,3x3 4,1,2x6");
    for (x, y) in [(2.5, 1.0), (4.0, 2.5), (5.5, 4.0), (7.0, 5.0), (4.0, 6.0), (1.0, 4.0)] {
        assert!(is_blue(&image, x, y), "{x}, {y}");
    }
    assert!(!is_blue(&image, 2.5, 4.0), "the rectangles meet here");
    assert!(region("1,1,3x3 4,1,2x6 shaded") == region("1,1,5x3 4,2,2x5 2,2,1x1 shaded"));
    let many = "0,0,1x1 ".repeat(33);
    Sandbox::new().refuses(&format!("draw --mark 'region {many}' -o a.png"), "at most 32");
}

#[test]
fn an_outline_is_twice_as_heavy_as_a_wall_unless_it_is_thin() {
    for (word, width) in [("", 4), ("thin", 2)] {
        let image = drawn(&format!("{EXACT} --outline 2 --mark 'region 1,1,2x2 blue {word}'"));
        assert_eq!((20..60).filter(|&x| image[(x, 60)] == rgb(0x0000FF)).count(), width);
    }
}

#[test]
fn shading_leaves_a_defect_at_full_strength() {
    for theme in ["light", "dark", "print"] {
        let defect = |marks: &str| {
            let line = format!("draw {EXACT} --theme {theme} -d 2,5 {marks} --format svg");
            let image = rasterise(Sandbox::new().ok(&line).as_bytes(), 1.0);
            image::imageops::crop_imm(&image, 206, 86, 28, 28).to_image()
        };
        for mark in
            ["region 0,0,8x8 shaded", "ghost 2,5 2,6 3,5 shaded", "label 2,5 shaded left: P"]
        {
            assert!(defect(&format!("--mark '{mark}'")) == defect(""), "{mark} in {theme}");
        }
    }
}

#[test]
fn the_alt_text_names_ghosts_crosses_lines_and_joined_regions() {
    let marks = "--mark 'ghost 1,0 0,0 0,1' --mark 'cross 2,2' --mark 'line 0,3 3,3' \
        --mark 'region 0,0,4x4 4,0,4x8'";
    let svg = Sandbox::new().ok(&format!("draw --axes chess {marks} --format svg"));
    for words in [
        "a possible tile on a8",
        "a cross at c6",
        "a line from d8 to d5",
        "one outline around the 4×4 squares from a8",
    ] {
        assert!(svg.contains(words), "{words}");
    }
}
