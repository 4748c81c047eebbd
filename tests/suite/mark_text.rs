//! Where the text of marks goes: it hides nothing, and the figure has room for it.

use kurbo::{Rect, Shape};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::support::picture::{extent, rasterise, rgb};
use crate::support::{Sandbox, svg};

const CASES: u32 = 30;
/// The colours of defects, of dots and of crosses. Text in them is deepened, and so never counts.
const WATCHED: [u32; 3] = [0xFF0000, 0xFF00FF, 0x00A000];
const TEXTS: [&str; 6] = ["P", "Qy", "$(i,j)$", "$T_{k-1}$", "the last square", "$\\frac{n}{2}$"];

/// Each line of text in an SVG, and the box around its ink.
fn texts(svg: &str) -> Vec<(String, Rect)> {
    svg::texts(svg).into_iter().map(|(text, outline)| (text, outline.bounding_box())).collect()
}

fn assert_text_is_apart_and_on_the_page(svg: &str, line: &str) {
    let page = svg::size(svg).to_rect();
    let texts = texts(svg);
    for (nth, (text, own)) in texts.iter().enumerate() {
        assert!(page.contains_rect(*own), "{text} is clipped in {line}");
        let met = texts[..nth].iter().find(|(_, other)| other.overlaps(*own));
        assert_eq!(met, None, "{text} in {line}");
    }
}

fn watched_pixels(svg: &str) -> [usize; 3] {
    // Without its size in millimetres, the picture has a whole number of pixels to each unit.
    let mut unsized_svg = svg.to_owned();
    for name in ["width", "height"] {
        let value = svg::attribute(svg, name).unwrap();
        unsized_svg = unsized_svg.replacen(&format!(" {name}=\"{value}\""), "", 1);
    }
    let image = rasterise(unsized_svg.as_bytes(), 1.0);
    WATCHED.map(|colour| image.pixels().filter(|&&pixel| pixel == rgb(colour)).count())
}

/// The options of a figure at the size of print, and some marks for it without their text.
fn random_figure(random: &mut ChaCha8Rng) -> (String, Vec<String>) {
    let side = *[4, 7, 8].choose(random).unwrap();
    let mut squares: Vec<_> =
        (0..side * side).map(|nth| format!("{},{}", nth / side, nth % side)).collect();
    squares.shuffle(random);
    let defect = &squares[0];
    let mut options = format!(
        "-s {side} -d {defect} --cell {}mm --text-size {}pt --dpi 200 --math --defect-colour red",
        random.random_range(3..=5),
        random.random_range(8..=10),
    );
    for extra in [" --labels number", " --axes index", " --title Title", " --mark 'brace left: n'"]
    {
        options.extend(random.random_bool(0.35).then_some(extra));
    }

    let mut marks = vec![format!("label {defect}"), format!("dot {} #ff00ff", squares[1])];
    for pair in squares[2..].chunks(2).take(random.random_range(2..=7)) {
        let [row, col] = [(); 2].map(|()| random.random_range(0..side - 1));
        let kinds = [
            format!("label {}", pair[0]),
            format!("label tile {}", row + 1),
            format!("dot {} #ff00ff", pair[0]),
            format!("cross {} #00a000", pair[0]),
            format!("line {} {} thin gray", pair[0], pair[1]),
            format!("ghost {row},{col} {row},{} {},{col}", col + 1, row + 1),
            format!("region {row},{col},{}x2", side - row),
        ];
        let word = ["", "", "", "", "above", "below", "left", "right"].choose(random).unwrap();
        marks.push(format!("{} {word}", kinds.choose(random).unwrap()));
    }
    (options, marks)
}

#[test]
fn text_hides_no_defect_no_symbol_and_no_other_text_at_the_sizes_of_print() {
    let mut random = ChaCha8Rng::seed_from_u64(27);
    let sandbox = Sandbox::new();
    for _ in 0..CASES {
        let (options, marks) = random_figure(&mut random);
        let mut bare = format!("draw {options}");
        let mut worded = bare.clone();
        for mark in &marks {
            worded += &format!(" --mark '{mark}: {}'", TEXTS.choose(&mut random).unwrap());
            if !mark.starts_with("label") {
                bare += &format!(" --mark '{mark}'");
            }
        }
        let bare_svg = sandbox.ok(&format!("{bare} --format svg"));
        let svg = sandbox.ok(&format!("{worded} --format svg"));
        assert_text_is_apart_and_on_the_page(&svg, &worded);
        assert!(texts(&svg).len() >= texts(&bare_svg).len() + marks.len(), "{worded}");
        let [before, after] = [&bare_svg, &svg].map(|svg| watched_pixels(svg));
        assert!(before[0] > 0 && before[1] > 0, "{bare}");
        assert_eq!(after, before, "{worded}");
    }
}

#[test]
fn text_stands_on_the_side_that_was_chosen() {
    // With no margin and no text there, the corner of the board is that of the page.
    let square = Rect::new(120.0, 120.0, 160.0, 160.0);
    for mark in ["label 3,3", "dot 3,3", "cross 3,3", "region 3,3,1x1", "line 3,2 3,4"] {
        for side in ["above", "below", "left", "right"] {
            let line =
                format!("draw --cell 40 --text-size 14 --margin 0 --mark '{mark} {side}: P'");
            let [(_, ink)] = *texts(&Sandbox::new().ok(&format!("{line} --format svg"))) else {
                panic!("{line}")
            };
            let (is_level, is_in_line) = (
                square.y0 < ink.y0 && ink.y1 < square.y1,
                square.x0 < ink.x0 && ink.x1 < square.x1,
            );
            let is_there = match side {
                "above" => is_in_line && ink.y1 < 140.0,
                "below" => is_in_line && ink.y0 > 140.0,
                "left" => is_level && ink.x1 < 140.0,
                _ => is_level && ink.x0 > 140.0,
            };
            assert!(is_there, "{line}: {ink:?}");
        }
    }
}

#[test]
fn text_outside_the_board_has_a_leader_to_its_square() {
    let sandbox = Sandbox::new();
    let words = "--mark 'label 1,1 right blue: Unabbreviated'";
    sandbox.ok(&format!("draw -s 4 --cell 40 --text-size 20 --margin 0 {words} -o a.png"));
    let image = sandbox.image("a.png");
    assert!(image.width() > 280);
    let [left, ..] = extent(&image, |image::Rgba([red, _, blue, _])| {
        blue > 200 && red < 150 && blue - red > 100
    });
    assert!((55..70).contains(&left), "{left}");
}

#[test]
fn a_page_of_any_given_width_has_room_for_text_that_leaves_the_board() {
    let marks = "--text-size 14 --mark 'label 1,3: Hello' --mark 'label 0,0 left: West' \
        --mark 'region 2,0,2x4: a rather long remark'";
    let sandbox = Sandbox::new();
    for width in (160..260).step_by(7) {
        let line = format!("draw -s 4 -d 1,2 --width {width} {marks} --format svg");
        assert_text_is_apart_and_on_the_page(&sandbox.ok(&line), &line);
    }
    let panels = format!("steps -s 4 --cell 20 {marks} --format svg");
    assert_text_is_apart_and_on_the_page(&sandbox.ok(&panels), &panels);
}

#[test]
fn text_keeps_its_place_while_tiles_are_laid() {
    let sandbox = Sandbox::new();
    let marks = "--mark 'label 1,1: here' --mark 'label tile 4: T' --mark 'dot 2,2: dot'";
    let svg = sandbox.ok(&format!("steps -s 4 --cell 24 --labels number {marks} --format svg"));
    let texts = texts(&svg);
    let places = |wanted: &str| -> Vec<Rect> {
        texts.iter().filter(|(text, _)| text == wanted).map(|(_, ink)| *ink).collect()
    };
    let (labels, dots) = (places("here"), places("dot"));
    assert_eq!([labels.len(), dots.len()], [6, 6]);
    let apart = |nth: usize| labels[nth].origin() - dots[nth].origin();
    // Each text starts on a whole pixel.
    assert!((1..6).all(|nth| (apart(nth) - apart(0)).length() < 1.5), "{labels:?} {dots:?}");
}

#[test]
fn a_thousand_labels_are_all_written_whether_or_not_they_fit() {
    let marks: String =
        (0..1000).map(|nth| format!(" --mark 'label {},{}: W'", nth / 32, nth % 32)).collect();
    for size in ["--cell 6 --text-size 12", "--cell 19 --text-size 30", "--width 1111"] {
        let svg = Sandbox::new().ok(&format!("draw -s 32 {size} {marks} --format svg"));
        assert_eq!(texts(&svg).len(), 1000);
        assert_text_is_apart_and_on_the_page(&svg, size);
    }
}

#[test]
fn a_short_label_shrinks_to_stay_on_its_square_unless_a_size_was_asked_for() {
    let square = Rect::new(48.0, 48.0, 64.0, 64.0);
    for (size, stays) in [("", true), ("--text-size 30", false)] {
        let line = format!("draw --cell 16 --margin 0 {size} --mark 'label 3,3: 12' --format svg");
        let [(_, ink)] = *texts(&Sandbox::new().ok(&line)) else { panic!("{line}") };
        assert_eq!(square.contains_rect(ink), stays, "{line}");
    }
}

#[test]
fn text_keeps_off_the_squares_that_steps_cross() {
    let crosses = |marks: &str| {
        let options = "-s 4 --cell 24 --text-size 14 --defect-colour red --format svg";
        watched_pixels(&Sandbox::new().ok(&format!("steps {options} {marks}")))[0]
    };
    assert_eq!(
        crosses("--mark 'label 0,3 below: a word' --mark 'label 3,0 right: more'"),
        crosses("")
    );
}
