//! Ready-made figures at the sizes of their use: what stands out, the size of text, and marks.

use image::{Rgba, RgbaImage};
use kurbo::Shape;

use crate::support::picture::extent;
use crate::support::{Sandbox, svg};

const SLIDE: &str = "--width 11cm --height 6.5cm --text-size 11pt";
const COLUMN: &str = "--width 8cm --text-size 9pt";

/// A picture whose squares are 40 px, inside a margin of 10.
fn drawn(line: &str) -> RgbaImage {
    let sandbox = Sandbox::new();
    sandbox.ok(&format!("{line} --cell 40 --margin 10 -o a.png"));
    sandbox.image("a.png")
}

fn grey(pixel: Rgba<u8>) -> f64 {
    pixel.0[..3].iter().map(|&channel| f64::from(channel)).sum::<f64>() / 3.0
}

/// The text of a figure, line by line.
fn texts(line: &str) -> Vec<String> {
    let svg = Sandbox::new().ok(&format!("{line} --format svg"));
    svg::texts(&svg).into_iter().map(|(text, _)| text).collect()
}

#[test]
fn a_highlighted_tile_keeps_its_colour_and_has_the_only_strong_outline() {
    let palettes =
        ["bold", "ocean", "orchard", "pastel", "grey"].map(|name| format!("--palette {name}"));
    let themes = ["light", "dark", "print"].map(|name| format!("--theme {name}"));
    for look in themes.iter().chain(&palettes) {
        let plain = drawn(&format!("draw {look}"));
        // Tile 8 has the palest colour and covers 0,4. Tile 1 has the darkest and covers 4,4.
        for (tile, (x, y)) in [(8, (190, 30)), (1, (190, 190))] {
            let image = drawn(&format!("draw {look} --highlight {tile}"));
            assert_eq!(image[(x, y)], plain[(x, y)], "{look} {tile}");
            let strength = |x, y| (grey(image[(x, y)]) - grey(image[(0, 0)])).abs();
            let others = (0..8).map(|col| strength(30 + 40 * col, 310));
            assert!(others.fold(0.0, f64::max) < strength(x, y), "{look} {tile}");
            assert!(strength(x + 20, if tile == 8 { 10 } else { 210 }) > 2.0 * strength(170, 310));
        }
    }
}

#[test]
fn free_squares_have_a_grid_unless_it_is_turned_off() {
    let has_grid = |image: RgbaImage| image[(290, 270)] != image[(270, 270)];
    for line in ["draw --unsolved", "draw --step 1"] {
        assert!(has_grid(drawn(line)) && !has_grid(drawn(&format!("{line} --no-grid"))), "{line}");
    }
    let sandbox = Sandbox::new();
    sandbox.write("a.toml", "command = 'steps'\nsize = 4\ngrid = false\noutput = 'a.svg'");
    sandbox.ok("run a.toml");
    assert_eq!(sandbox.text("a.svg"), sandbox.ok("steps -s 4 --no-grid --format svg"));
    assert_ne!(sandbox.text("a.svg"), sandbox.ok("steps -s 4 --format svg"));

    sandbox.ok("batch -s 2 --unsolved -o quiz");
    sandbox.refuses("batch -s 2 --unsolved --no-grid --resume -o quiz", "other settings");
}

#[test]
fn a_handout_keeps_its_grid() {
    let sandbox = Sandbox::new();
    sandbox.ok("handout pencil --seed 1 -o a.pdf");
    sandbox.ok("handout pencil --seed 1 --no-grid -o b.pdf");
    assert!(sandbox.read("a.pdf") == sandbox.read("b.pdf"));
}

#[test]
fn the_rarer_squares_of_a_map_have_the_strongest_signs() {
    for theme in ["print", "light", "dark"] {
        // The defect can stand on all but two squares of 5×8, and on only nine of 5×5.
        for (size, rare, common) in [("5x8", (2, 1), (0, 3)), ("5", (2, 2), (1, 1))] {
            let image = drawn(&format!("sheet -s {size} --map --theme {theme}"));
            let ink = |(row, col): (u32, u32)| -> f64 {
                let at = |x, y| grey(image[(16 + 40 * col + x, 16 + 40 * row + y)]);
                (0..28 * 28).map(|index| (at(index % 28, index / 28) - at(0, 0)).abs()).sum()
            };
            assert!(ink(rare) > 2.0 * ink(common), "{theme} {size}");
        }
    }
}

#[test]
fn text_in_boxes_has_the_size_that_was_asked_for() {
    let sandbox = Sandbox::new();
    for (figure, glyph) in
        [("merge-sort", "7"), ("permutations", "b"), ("permutations --prefix d", "b")]
    {
        for size in [SLIDE, COLUMN, "--text-size 60px"] {
            let height_in = |line: String| {
                let run = sandbox.run(&format!("{line} {size} --format svg"));
                assert!(!run.stderr.contains("note"), "{line} {size}: {run:?}");
                let svg = sandbox.ok(&format!("{line} {size} --format svg"));
                let (_, path) =
                    svg::texts(&svg).into_iter().find(|(text, _)| text == glyph).unwrap();
                path.bounding_box().height()
            };
            let in_box = height_in(format!("lecture {figure}"));
            let free = height_in(format!("sheet -s 2 --captions {glyph}"));
            assert!((in_box / free - 1.0).abs() < 0.03, "{figure} {size}: {in_box} {free}");
        }
    }
    let crowded = sandbox.run(&format!("lecture permutations --of abcd {SLIDE} -o a.pdf"));
    assert!(crowded.stderr.contains("since 11pt does not fit"), "{crowded:?}");
}

#[test]
fn a_figure_fills_its_slide() {
    let sandbox = Sandbox::new();
    for figure in ["lecture merge-sort", "lecture permutations", "explain recurrence"] {
        sandbox.ok(&format!("{figure} {SLIDE} -o a.png"));
        let image = sandbox.image("a.png");
        let [left, top, right, bottom] = extent(&image, |pixel| pixel != image[(0, 0)]);
        assert!(10 * (right - left) > 9 * image.width(), "{figure}");
        assert!(100 * (bottom - top) > 85 * image.height(), "{figure}");
    }
    // The last picture is the recurrence, whose words are grey and whose leaves are in colour.
    let image = sandbox.image("a.png");
    let [left, _, right, _] = extent(&image, |pixel| pixel[0].abs_diff(pixel[2]) > 40);
    assert!(100 * (right - left) > 72 * image.width());
    sandbox.ok(&format!("explain recurrence -k 5 --depth 4 {SLIDE} --dpi 110 -o deep.png"));
}

#[test]
fn marks_go_on_each_panel_of_the_board() {
    for (figure, panels) in [
        ("explain induction", 2),
        ("explain why", 1),
        ("explain blocks", 2),
        ("explain base-cases", 4),
        ("explain tree", 1),
        ("explain recurrence", 1),
        ("sheet -s 5 --map", 1),
        ("sheet -s 5 --map count", 1),
    ] {
        let all = texts(&format!("{figure} --mark 'label 1,1: P' --mark 'brace left: Q'"));
        for text in ["P", "Q"] {
            assert_eq!(all.iter().filter(|line| *line == text).count(), panels, "{figure}");
        }
        Sandbox::new().refuses(&format!("{figure} --mark 'dot 40,40' -o a.svg"), "40,40");
    }
    let count = |line| texts(line).iter().filter(|text| *text == "T").count();
    assert_eq!(count("explain induction --mark 'label tile 1: T'"), 1);
    assert_eq!(count("explain base-cases --one-based --mark 'label 2,2: T'"), 4);
}

#[test]
fn a_mark_that_shows_nowhere_is_reported() {
    let sandbox = Sandbox::new();
    let warns = |line: &str| sandbox.run(&format!("{line} -o a.svg")).stderr.contains("warning");
    for figure in ["explain induction", "explain tree"] {
        assert!(warns(&format!("{figure} --mark 'label tile 9: T'")));
        assert!(!warns(&format!("{figure} --mark 'label tile 1: T'")));
    }
    assert!(warns("sheet -s 2 --mark 'dot 0,0'") && !warns("sheet -s 2 --map --mark 'dot 0,0'"));
}

#[test]
fn a_figures_own_sign_makes_way_for_a_label() {
    let plain = drawn("explain why");
    let labelled = drawn("explain why --mark 'label 0,0: .'");
    let is_dot = |pixel: Rgba<u8>| pixel.0 == [0xB0, 0x18, 0x9B, 0xFF];
    let [left, top, ..] = extent(&plain, is_dot);
    assert!(!is_dot(labelled[(left + 8, top + 8)]) && is_dot(labelled[(left - 3, top - 3)]));
}

#[test]
fn parts_take_marks() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "a.toml",
        "command = 'compose'\noutput = 'a.svg'\nmark = 'label 1,1: P'\n\
         [[part]]\ncommand = 'explain why'\nmark = 'brace top: Q'\n\
         [[part]]\ncommand = 'sheet'\nsize = 5\nmap = true",
    );
    sandbox.ok("run a.toml");
    let all = svg::texts(&sandbox.text("a.svg"));
    let count = |wanted: &str| all.iter().filter(|(text, _)| text == wanted).count();
    assert_eq!((count("P"), count("Q")), (2, 1));
}

#[test]
fn a_figure_that_shows_every_row_refuses_a_gap() {
    let line = "explain induction --mark 'gap rows 2-3' -o a.svg";
    Sandbox::new().refuses(line, "every row and column");
}
