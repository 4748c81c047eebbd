//! The size of text and the weight of lines, and what gives way when a figure is tight.

use std::collections::BTreeSet;

use kurbo::{Rect, Shape};
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::{Sandbox, seeded, svg};

/// A figure of each kind that has text of its own or around it.
const FIGURES: &[&str] = &[
    "draw --axes chess --labels number",
    "draw -s 2x30 --axes index",
    "draw -s 30x2 --axes index",
    "draw -k 31 --window 1000001,2000001,5x9 --axes index",
    "steps --by level",
    "steps -s 4 --axes chess",
    "explain pieces",
    "explain base-cases",
    "explain induction",
    "explain blocks --axes index",
    "explain recurrence",
    "draw --unsolved --axes chess --mark 'brace top 0-3: half' --mark 'brace top: all' --mark 'brace left: n'",
    "explain rep-tile",
    "explain why",
    "explain why -s 5x8 -d 2,1",
    "sheet -s 5 --map count",
    "lecture hanoi --overview",
    "lecture queens -s 4 --search",
    "lecture permutations --of ab",
];

/// The numbers that follow a word in a TikZ picture.
fn numbers_after(word: &str, tex: &str) -> BTreeSet<String> {
    let number =
        |rest: &str| rest.split(|c: char| c != '.' && !c.is_ascii_digit()).next().unwrap().into();
    tex.split(word).skip(1).map(number).collect()
}

/// The size in pixels of one line of text in a figure. The height of its ink is compared with that
/// of the same words at a known size.
fn size_of(line: &str, figure: &str) -> f64 {
    let height = |figure: &str| {
        let texts = svg::texts(&Sandbox::new().ok(&format!("{figure} --format svg")));
        texts.iter().find(|(text, _)| text == line).expect(figure).1.bounding_box().height()
    };
    100.0 * height(figure) / height(&format!("explain why --captions '{line}' --text-size 100"))
}

#[test]
fn text_has_the_size_asked_or_nine_points_in_every_figure() {
    // TikZ scales a font of 10 TeX points. The second scale is that of the title.
    for figure in FIGURES {
        for (options, sizes) in
            [("--text-size 8texpt", ["0.8", "0.96"]), ("", ["0.9034", "1.0841"])]
        {
            let tex = Sandbox::new()
                .ok(&format!("{figure} --title T --width 8cm {options} --format tex"));
            assert_eq!(numbers_after("scale=", &tex), sizes.map(String::from).into(), "{figure}");
        }
    }
}

#[test]
fn on_a_slide_all_text_can_be_read_from_the_back() {
    let slide = "--width 1920 --height 1080";
    for (line, figure) in [
        ("(a) start", "steps"),
        ("(a) start", "lecture hanoi --discs 4"),
        ("0", "draw -s 2x30 --axes index"),
        ("21", "explain tree --labels number"),
        ("b", "lecture permutations --of abcd"),
    ] {
        assert!(size_of(line, &format!("{figure} {slide}")) >= 1080.0 / 36.0, "{figure}");
    }
}

#[test]
fn a_long_column_of_panels_is_as_wide_as_its_boards() {
    let size = svg::size(&Sandbox::new().ok("steps -s 16 --columns 1 --cell 16 --format svg"));
    assert!(size.width < 400.0 && size.height < 86.0 * 360.0, "{size}");
}

#[test]
fn panels_wrap_rather_than_squeeze_their_captions() {
    let shape = |width| {
        svg::size(&Sandbox::new().ok(&format!("explain induction --width {width} --format svg")))
            .aspect_ratio_width()
    };
    assert!(shape("12cm") > 2.0 && shape("4cm") < 1.0);
}

#[test]
fn text_that_cannot_fit_says_what_would() {
    let sandbox = Sandbox::new();
    for (figure, page) in
        [("explain why", "--width 3cm --height 3cm"), ("steps", "--width 500 --height 200")]
    {
        let line = |page: &str, text: &str| format!("{figure} {page} --text-size {text} -o a.png");
        sandbox.refuses(&line(page, "14pt"), "leaves too little room");
        let advice = sandbox.run(&line(page, "14pt")).stderr;
        let between =
            |start: &str, end| advice.split_once(start).unwrap().1.split(end).next().unwrap();
        sandbox.ok(&line(page, between("hint: --text-size ", ' ')));
        sandbox.ok(&line(between("would fit with ", '\n'), "14pt"));
        std::fs::remove_file(sandbox.path("a.png")).unwrap();
    }
}

#[test]
fn the_default_text_gives_way_only_as_far_as_it_must() {
    let run = Sandbox::new().run("explain why --width 3cm --height 3cm --format tex");
    assert!(run.stderr.contains("since the default 9pt does not fit"), "{}", run.stderr);
    let size: f64 = numbers_after("scale=", &run.stdout).first().unwrap().parse().unwrap();
    assert!((0.5..0.9).contains(&size), "{size}");
}

#[test]
fn every_line_follows_the_outline_unrounded() {
    let others = ["explain tree", "lecture merge-sort", "draw --hatch --grid --highlight 1"];
    for figure in FIGURES.iter().chain(&others) {
        let tex = Sandbox::new().ok(&format!("{figure} --outline 0.4pt --width 14cm --format tex"));
        let mut weights = numbers_after("line width=", &tex);
        if figure.contains("hanoi") {
            // The pegs are drawn as thick strokes, but they are objects and not lines.
            weights.retain(|weight| weight.parse::<f64>().unwrap() < 1.3);
        }
        let allowed = ["0.2", "0.4", "0.8", "1.2"].map(String::from).into();
        assert!(weights.contains("0.4") && weights.is_subset(&allowed), "{figure}: {weights:?}");
    }
    let svg = Sandbox::new().ok("draw --outline 0.6pt --format svg");
    assert!(svg.contains("stroke-width=\"2.5\""));
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn no_text_overlaps_other_text_or_leaves_the_page(
        figure in select([FIGURES, &["lecture merge-sort", "explain tree --labels number", "sheet -s 4 --axes index"]].concat()),
        page in select(&["", "--width 200", "--width 5cm", "--height 500", "--width 900 --height 300", "--width 400 --height 900 --margin 0", "--cell 9", "--cell 40"][..]),
        text in select(&["", "", "--text-size 9", "--text-size 25", "--text-size 14pt"][..]),
        title in select(&["''", "Jp", "'A title (of some length) that goes on, and on, and on'", "WWWWWWWWWWWWWWWW", r"'$\frac{1}{x_j}$ or $2^{2^k}$ again and $\frac{g}{f^2}$' --math"][..]),
    ) {
        let line = format!("{figure} {page} {text} --title {title} --format svg");
        let run = Sandbox::new().run(&line);
        prop_assert!(run.status == Some(0) || run.stderr.contains("\nhint: "), "{line}: {}", run.stderr);
        prop_assume!(run.status == Some(0));
        let page = svg::size(&run.stdout).to_rect();
        let texts = svg::texts(&run.stdout).into_iter();
        let boxes: Vec<(String, Rect)> = texts.map(|(text, ink)| (text, ink.bounding_box())).collect();
        for (nth, (text, ink)) in boxes.iter().enumerate() {
            prop_assert!(page.inflate(0.5, 0.5).contains_rect(*ink), "{line}: {text} leaves the page");
            let other = boxes[..nth].iter().find(|(_, other)| other.intersect(*ink).area() > 0.0);
            prop_assert!(other.is_none(), "{line}: {text} overlaps {other:?}");
        }
    }
}
