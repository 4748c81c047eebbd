//! Recipes whose parts follow each other as slides.

use std::io::Cursor;

use image::codecs::gif::GifDecoder;
use image::{AnimationDecoder, RgbaImage};

use crate::support::{Sandbox, in_project, svg};

const TALK: &str = "\
command = 'compose'
title = 'The whole'
[[part]]
command = 'draw'
size = 32
caption = 'Large'
[[part]]
command = 'steps'
title = 'Step {n}'
size = 2
layout = 'frames'
[[part]]
command = 'explain base-cases'
title = 'Wide'
";

fn run(recipe: &str, outputs: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("talk.toml", recipe);
    let run = sandbox.run(&format!("run talk.toml {outputs}"));
    assert!(run.status == Some(0) && !run.stderr.contains("warning"), "{run:?}");
    sandbox
}

/// The first and the last row of each run of rows that have any ink.
fn bands_of_ink(picture: &RgbaImage) -> Vec<(u32, u32)> {
    let mut bands: Vec<(u32, u32)> = Vec::new();
    for (y, mut row) in (0..).zip(picture.rows()) {
        if row.any(|pixel| pixel.0 != [255; 4]) {
            match bands.last_mut() {
                Some((_, last)) if *last + 1 == y => *last = y,
                _ => bands.push((y, y)),
            }
        }
    }
    bands
}

#[test]
fn each_part_gives_a_slide_or_one_for_each_frame() {
    let sandbox = run(TALK, "-o {n}.svg");
    assert_eq!(sandbox.files(), ["0.svg", "1.svg", "2.svg", "3.svg", "talk.toml"]);
    let words = |slide: u32| -> Vec<String> {
        let texts = svg::texts(&sandbox.text(&format!("{slide}.svg")));
        texts.into_iter().map(|(text, _)| text).collect()
    };
    assert_eq!(words(0), ["The whole", "Large"]);
    assert_eq!([words(1), words(2)], [["Step 0"], ["Step 1"]]);
    assert_eq!(words(3)[0], "Wide");
}

#[test]
fn each_figure_fills_its_slide_under_a_title_that_stays_put() {
    let sandbox = run(&TALK.replace("'Wide'", "'The whole'"), "-o {n}.png");
    let slides = [0, 2, 3].map(|slide| sandbox.image(&format!("{slide}.png")));
    assert!(slides.iter().all(|slide| slide.dimensions() == (1920, 1080)));
    let [large, small, wide] = slides.map(|slide| bands_of_ink(&slide));
    assert_eq!(large[0], wide[0]);
    for bands in [large, small] {
        let (top, bottom) = bands[1];
        assert!(top > bands[0].1 + 20 && bottom - top > 700, "{bands:?}");
    }
}

#[test]
fn a_talk_takes_the_size_of_the_whole() {
    let sized = |sizes: &str| run(&format!("{sizes}\n{TALK}"), "-o {n}.png").image("3.png");
    assert_eq!(sized("width = 640").dimensions(), (640, 360));
    assert_eq!(sized("width = 640\nheight = 480").dimensions(), (640, 480));
}

#[test]
fn a_talk_is_refused_where_it_cannot_be_shown() {
    let sandbox = Sandbox::new();
    sandbox.write("talk.toml", TALK);
    sandbox.refuses("run talk.toml -o a.png", "holds one frame, and this has 4");
    sandbox.write("talk.toml", format!("layout = 'panels'\n{TALK}"));
    sandbox.refuses("run talk.toml -o a.pdf", "cannot be panels");
}

#[test]
fn the_example_runs_without_a_remark() {
    let sandbox = Sandbox::new();
    sandbox.write("talk.toml", std::fs::read(in_project("examples/lecture/talk.toml")).unwrap());
    let run = sandbox.run("run talk.toml -o talk.pdf -o talk.pptx");
    assert_eq!((run.status, run.stderr.as_str()), (Some(0), ""));
}

#[test]
fn a_talk_that_plays_keeps_the_pace_that_is_asked() {
    let sandbox = run(&format!("delay = 700\nwidth = 640\n{TALK}"), "-o a.gif -o a.svg");
    let decoder = GifDecoder::new(Cursor::new(sandbox.read("a.gif"))).unwrap();
    let delays = decoder.into_frames().map(|frame| frame.unwrap().delay().numer_denom_ms().0);
    assert_eq!(delays.collect::<Vec<_>>(), [700, 700, 700, 3200]);
    assert!(sandbox.text("a.svg").contains(" 5.300s "));
}

#[test]
fn a_deck_is_the_same_whatever_else_is_written() {
    let sandbox = Sandbox::new();
    for figure in ["steps --trace", "lecture merge-sort --layout panels"] {
        sandbox.ok(&format!("{figure} -o a.pptx"));
        sandbox.ok(&format!("{figure} -o b.pdf -o b.pptx"));
        assert!(sandbox.read("a.pptx") == sandbox.read("b.pptx"), "{figure}");
    }
}

#[test]
fn a_deck_is_limited_by_the_squares_that_it_has() {
    let large = "[[part]]\ncommand = 'draw'\nsize = 128\n";
    let many = "[[part]]\ncommand = 'steps'\nsize = 16\nlayout = 'frames'\n";
    run(&format!("command = 'compose'\n{large}{many}"), "-o a.pptx");
}

#[test]
fn one_part_in_frames_makes_a_talk_and_its_title_has_no_placeholder() {
    let part = "[[part]]\ncommand = 'explain recurrence'\nlayout = 'frames'\n";
    let sandbox =
        run(&format!("command = 'compose'\ntitle = 'At {{row}}'\n{part}"), "-o {n}.png -o a.pdf");
    assert_eq!(sandbox.image("0.png").dimensions(), (1920, 1080));
    assert!(!String::from_utf8_lossy(&sandbox.read("a.pdf")).contains("{row}"));
}

/// The talk, with no part that is shown frame by frame.
fn still_parts(head: &str) -> String {
    format!("{head}\n{}", TALK.replace("layout = 'frames'\n", "").replace(" {n}", "s"))
}

#[test]
fn a_talk_that_is_asked_for_keeps_each_part_on_one_slide() {
    let sandbox = run(&still_parts("talk = true"), "-o {n}.svg -o a.pdf -o a.pptx");
    assert!(sandbox.path("2.svg").exists() && !sandbox.path("3.svg").exists());
    assert_eq!(sandbox.image("2.svg").dimensions(), (1920, 1080));
    let texts = svg::texts(&sandbox.text("2.svg"));
    assert!(texts[0].0 == "Wide" && texts.iter().all(|(text, _)| text != "The whole"));
    assert!(String::from_utf8_lossy(&sandbox.read("a.pdf")).contains("[0 0 960 540]"));
    assert!(sandbox.read("a.pptx") == run(&still_parts(""), "-o a.pptx").read("a.pptx"));
}

#[test]
fn words_of_the_whole_that_go_frame_by_frame_are_kept() {
    let parts = "[[part]]\ncommand = 'draw'\n".repeat(2);
    for (words, second) in [("captions = 'A|B'", "B"), ("title = 'Board {n}'", "Board 1")] {
        let recipe = format!("command = 'compose'\nlayout = 'frames'\n{words}\n{parts}");
        assert_eq!(svg::texts(&run(&recipe, "-o {n}.svg").text("1.svg"))[0].0, second);
    }
}

#[test]
fn frames_of_the_whole_have_the_size_of_the_figure_and_not_of_a_slide() {
    let sandbox = Sandbox::new();
    let parts = "[[part]]\ncommand = 'draw'\n".repeat(2);
    let head = "command = 'compose'\nlayout = 'frames'\ncell = 200\nmargin = 0";
    sandbox.write("a.toml", format!("{head}\n{parts}"));
    sandbox.ok("run a.toml -o {n}.png");
    assert_eq!(sandbox.image("1.png").dimensions(), (1600, 1600));
}

#[test]
fn a_talk_in_tex_fits_a_beamer_frame() {
    let tex = |sizes| run(&still_parts(&format!("talk = true\n{sizes}")), "-o a.tex");
    assert!(tex("").text("a.tex") == tex("width = '10cm'\nheight = '6cm'").text("a.tex"));
}

#[test]
fn a_clear_talk_has_the_colour_of_its_theme_where_it_is_shown_on_its_own() {
    let dark = |head| run(&format!("theme = 'dark'\n{head}\n{TALK}"), "-o a.pdf -o {n}.png");
    let clear = dark("background = 'none'");
    assert!(clear.read("a.pdf") == dark("").read("a.pdf"));
    assert_eq!(clear.image("0.png")[(0, 0)].0[3], 0);
}

#[test]
fn a_talk_cannot_be_panels() {
    let sandbox = Sandbox::new();
    sandbox.write("a.toml", still_parts("talk = true\nlayout = 'panels'"));
    sandbox.refuses("run a.toml -o a.pdf", "cannot be used with");
}
