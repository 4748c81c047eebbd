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
    let plain = drawn("");
    let grid = drawn("--grid");
    let chequer = drawn("--chequer --step 2");
    assert_eq!((plain[(100, 50)], grid[(90, 50)]), (FILLS[0], FILLS[0]));
    assert!(![FILLS[0], WALL].contains(&grid[(100, 50)]));
    assert_eq!([chequer[(50, 50)], chequer[(350, 350)]], [FILLS[0], WHITE]);
    // A tile has one colour, and the chessboard shows around it.
    assert_eq!([chequer[(150, 50)], chequer[(50, 7)]], [FILLS[0], WHITE]);
    assert!(chequer[(150, 7)] == chequer[(50, 350)] && chequer[(50, 350)][0] < 255);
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
        ("--cell 20 --gap 15", "too little"),
        ("-k 8 --hatch", "too small for --hatch"),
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
    assert_eq!(warning("--colouring none --palette white,ivory,snow,azure"), "");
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

/// The WCAG contrast ratio of two pixels.
fn contrast(a: image::Rgba<u8>, b: image::Rgba<u8>) -> f32 {
    use palette::color_difference::Wcag21RelativeContrast;
    let [a, b] =
        [a, b].map(|pixel| palette::Srgb::new(pixel[0], pixel[1], pixel[2]).into_format::<f32>());
    a.relative_contrast(b)
}

#[test]
fn an_empty_board_shows_on_a_projector() {
    let sandbox = Sandbox::new();
    for look in [
        "",
        "--theme dark",
        "--theme print",
        "--theme print --background black",
        "--background teal",
        "--square-colour gray",
        "--theme dark --gap 4",
    ] {
        sandbox.ok(&format!("draw -s 4 --step 0 --cell 100 --margin 20 {look} -o a.png"));
        let image = sandbox.image("a.png");
        let [ground, border, square, grid] = [5, 20, 70, 120].map(|x| image[(x, 270)]);
        assert!(contrast(border, ground) >= 3.0 && contrast(grid, square) >= 2.0, "{look}");
    }
}

#[test]
fn every_colour_has_an_option() {
    let sandbox = Sandbox::new();
    let colours = "--accent-colour 100 --ink-colour 200 --grid-colour 300 --square-colour 400 \
                   --background 500 --defect-colour 600 --palette 700,800,900,a00 --defect-mark none";
    for figure in
        ["steps --by level --title a --axes index", "explain tree", "explain why --axes chess"]
    {
        let colours = if figure.contains("why") {
            colours.replace(" --palette 700,800,900,a00", "")
        } else {
            colours.into()
        };
        let svg = sandbox.ok(&format!("{figure} {colours} --format svg"));
        let mut used = svg.split("=\"#").skip(1).map(|rest| &rest[..6]);
        assert_eq!(used.find(|colour| !colour.ends_with("0000")), None, "{figure}");
    }
}

#[test]
fn the_print_theme_takes_greys() {
    let image = drawn(
        "--theme print --step 2 --palette white,eee,ccc,999 --defect-colour 444 --square-colour ddd --background white",
    );
    assert_eq!(
        [image[(50, 50)], image[(210, 150)], image[(350, 350)]],
        [WHITE, rgb(0x444444), rgb(0xDDDDDD)]
    );
    let sandbox = Sandbox::new();
    let coloured = sandbox.run("draw --theme print --axes chess --ink-colour navy -o a.png");
    assert!(coloured.stderr.contains("give a grey"), "{coloured:?}");
    sandbox.ok("draw --theme print --axes chess -o b.png");
    assert!(sandbox.read("a.png") == sandbox.read("b.png"));
}

#[test]
fn a_stressed_tile_is_never_fainter_than_the_others() {
    let sandbox = Sandbox::new();
    for theme in ["print", "light", "dark"] {
        sandbox.ok(&format!(
            "draw -s 11 -d 3,3 --highlight 5,6 --theme {theme} --cell 20 --margin 9 -o a.png"
        ));
        let image = sandbox.image("a.png");
        let text = sandbox.ok("draw -s 11 -d 3,3");
        let shades = |wanted: bool| {
            let squares = (0..)
                .zip(text.split_whitespace())
                .filter(|&(_, tile)| tile != "0" && ["5", "6"].contains(&tile) == wanted);
            let centre = |index: u32| image[(19 + index % 11 * 20, 19 + index / 11 * 20)];
            squares.map(|(index, _)| contrast(centre(index), image[(0, 0)])).collect::<Vec<_>>()
        };
        let faded = shades(false).into_iter().fold(0.0, f32::max);
        assert!(shades(true).into_iter().all(|stressed| stressed > faded), "{theme}");
    }
}

#[test]
fn later_style_files_win() {
    let sandbox = Sandbox::new();
    sandbox.write("a.toml", "theme = 'dark'\ngrid = true\ncell = 9");
    sandbox.write("b.toml", "grid = false\nwidth = 200");
    assert_eq!(
        sandbox.ok("draw --style a.toml --style b.toml --format svg"),
        sandbox.ok("draw --theme dark --width 200 --format svg")
    );
}

#[test]
fn one_colour_is_not_said_to_look_like_itself() {
    assert_eq!(Sandbox::new().run("draw --colouring level --palette ivory -o a.png").stderr, "");
}
