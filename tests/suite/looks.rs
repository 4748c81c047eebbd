//! The options under "How it looks", and style files.

use image::RgbaImage;

use crate::support::Sandbox;
use crate::support::picture::*;

/// The 4×4 board with the defect at 1,2, in squares of 100 px.
fn drawn(options: &str) -> RgbaImage {
    let sandbox = Sandbox::new();
    sandbox.ok(&format!("draw -s 4 -d 1,2 --cell 100 --margin 0 -o a.png {options}"));
    sandbox.image("a.png")
}

#[test]
fn walls_gaps_and_corners_have_the_lengths_asked() {
    let across =
        |image: &RgbaImage, colour| (150..250).filter(|&x| image[(x, 50)] == colour).count();
    assert_eq!(across(&drawn("--outline 9"), WALL), 9);
    assert_eq!(across(&drawn("--outline 0"), WALL), 0);
    let apart = drawn("--outline 3 --gap 7");
    assert_eq!((across(&apart, WALL), across(&apart, WHITE)), (6, 7));
    let round = drawn("--outline 0 --round 40");
    assert_eq!([round[(10, 10)], round[(13, 13)], round[(41, 0)]], [WHITE, FILLS[0], FILLS[0]]);
}

#[test]
fn the_board_shows_through() {
    let (plain, grid, chequer) = (drawn(""), drawn("--grid"), drawn("--chequer --step 2"));
    assert_eq!((plain[(100, 50)], grid[(90, 50)]), (FILLS[0], FILLS[0]));
    assert!(![FILLS[0], WALL].contains(&grid[(100, 50)]));
    assert_eq!([chequer[(50, 50)], chequer[(350, 350)]], [FILLS[0], WHITE]);
    assert!(chequer[(150, 50)][0] < FILLS[0][0] && chequer[(50, 350)][0] < 255);
    assert_eq!(drawn("--quadrants")[(200, 350)], rgb(0xB0189B));
}

#[test]
fn a_blank_board_shows_even_when_its_squares_are_too_small_for_lines() {
    let sandbox = Sandbox::new();
    sandbox.ok("draw -k 6 --step 0 --cell 3 --margin 10 --defect-mark none -o a.png");
    assert_eq!(extent(&sandbox.image("a.png"), |pixel| pixel != WHITE), [10, 10, 202, 202]);
}

#[test]
fn print_and_hatch_need_no_colour() {
    let is_grey = |image: &RgbaImage| image.pixels().all(|p| p[0] == p[1] && p[1] == p[2]);
    assert!(is_grey(&drawn("--theme print --labels number --quadrants --chequer --step 3")));
    let hatched = drawn("--hatch --defect-colour black");
    assert!(is_grey(&hatched));
    let patch =
        |x: u32, y: u32| image::imageops::crop_imm(&hatched, x + 20, y + 20, 60, 60).to_image();
    let patches = [patch(0, 0), patch(300, 0), patch(300, 300), patch(100, 200)];
    assert!((0..4).all(|a| (0..a).all(|b| patches[a] != patches[b])));
    assert!(patch(100, 0) == patches[0]);
}

#[test]
fn marks_and_highlights() {
    let defect = |options| [(250, 150), (268, 168)].map(|at| drawn(options)[at]);
    assert_eq!(defect("--defect-mark cross"), [WHITE, WHITE]);
    assert_eq!(defect("--defect-mark dot"), [WHITE, DEFECT]);
    assert_eq!(defect("--defect-mark none"), [DEFECT, DEFECT]);
    let stressed = drawn("--highlight 2");
    assert!(stressed[(50, 50)] == FILLS[0] && stressed[(350, 50)] != FILLS[1]);
}

#[test]
fn steps_and_depths_cut_the_data_short_too() {
    let sandbox = Sandbox::new();
    let text =
        |options: &str| sandbox.ok(&format!("draw {options}")).replace('\t', "").replace('\n', "/");
    assert_eq!(text("-s 4 -d 1,2 --step 0"), "..../..0./..../..../");
    assert_eq!(text("-s 4 -d 1,2 --step 2"), "22../210./.11./..../");
    assert_eq!(text("-s 4 -d 1,2 --depth 1"), "..../.10./.11./..../");
    assert_eq!(text("-s 4 -d 1,2 --depth 9"), text("-s 4 -d 1,2 --step 5"));
    sandbox.write("partial", include_str!("../data/samples/partial.txt"));
    assert_eq!(text("--board partial --step 0"), "..../.10./.11./..../");
    assert_eq!(text("--board partial --step 1"), "22../210./.11./..../");
}

#[test]
fn options_that_cannot_hold_are_refused() {
    let sandbox = Sandbox::new();
    for (options, words) in [
        ("--step 22", "from 0 to 21"),
        ("--highlight 22", "no tile 22"),
        ("-s 6 --depth 1", "no levels"),
        ("-s 6 --quadrants", "no levels"),
        ("--cell 20 --gap 15", "too little"),
        ("-k 8 --hatch", "too small for --hatch"),
        ("--theme print --palette bold", "has no colours"),
        ("--hatch --palette bold", "patterns"),
    ] {
        sandbox.refuses(&format!("draw {options} -o a.png"), words);
    }
}

#[test]
fn only_colours_that_are_too_close_get_a_warning() {
    let warning = |options: &str| Sandbox::new().run(&format!("draw {options} -o a.svg")).stderr;
    assert!(
        warning("--palette d62728,2ca02c,white,navy --defect-colour gold")
            .contains("with deuteranopia")
    );
    assert!(warning("--defect-colour e8962f").starts_with("warning: #e8962e and #e8962f"));
    for name in ["classic", "bold", "ocean", "orchard", "pastel", "grey"] {
        assert_eq!(warning(&format!("--palette {name}")), "");
    }
}

#[test]
fn a_style_file_is_its_flags_and_flags_win() {
    let sandbox = Sandbox::new();
    let look = "\u{FEFF}theme = 'dark'\r\npalette = ['gold', 'teal', 'ivory', '#4C84C4']\r\ndefect_color = 'red'\r\ngrid = true\r\ngap = 4\r\nwidth = '8cm'\r\n";
    sandbox.write("course.toml", look);
    let svg = |options: &str| sandbox.ok(&format!("draw --format svg {options}"));
    let flags = "--theme dark --palette gold,teal,ivory,4C84C4 --defect-colour red --gap 4";
    assert_eq!(svg("--style course.toml"), svg(&format!("{flags} --grid --width 8cm")));
    assert_eq!(svg("--style course.toml --no-grid --cell 30"), svg(&format!("{flags} --cell 30")));
    assert_eq!(sandbox.ok("draw --style course.toml"), sandbox.ok("draw"));
}

#[test]
fn a_switch_that_is_turned_off_asks_for_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("course.toml", "quadrants = true");
    let plain = sandbox.ok("draw -s 6 --format svg");
    assert_eq!(sandbox.ok("draw -s 6 --style course.toml --no-quadrants --format svg"), plain);
}

#[test]
fn a_wrong_style_file_is_named_with_its_line() {
    let sandbox = Sandbox::new();
    for (file, words) in [
        (
            "grid = true\n\npallete = 'bold'",
            "line 3: `pallete` is not a style key\nhint: did you mean `palette`?",
        ),
        ("grid = true\ntheme = 'sepia'", "line 2: theme: `sepia`"),
        ("grid = true\ntheme = dark", "line 2"),
        ("[style]\ngrid = true", "line 1: `style`"),
    ] {
        sandbox.write("s.toml", file);
        sandbox.refuses("draw --style s.toml -o a.png", words);
    }
}
