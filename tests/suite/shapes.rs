//! Boards in the shape of an outline or a picture.

use std::io::Cursor;

use image::{DynamicImage, ImageFormat, Rgba, RgbaImage};
use proptest::prelude::*;

use crate::support::{Sandbox, seeded};

const NAMES: [&str; 10] =
    ["heart", "cross", "diamond", "ring", "stairs", "l", "t", "u", "circle", "house"];
const BLACK: Rgba<u8> = Rgba([0, 0, 0, 255]);
const WHITE: Rgba<u8> = Rgba([255; 4]);

/// The rows of a `txt` board, with `#` for each square of the shape and `.` for each outside it.
fn outline(text: &str) -> Vec<String> {
    let symbol = |square| if square == "-" { '.' } else { '#' };
    text.lines().map(|line| line.split_whitespace().map(symbol).collect()).collect()
}

/// A picture with a block of 10 pixels a side for each `#`, and an uneven margin.
fn picture(rows: &[&str], ink: Rgba<u8>, ground: Rgba<u8>) -> RgbaImage {
    let (width, height) = (rows[0].len() as u32 * 10, rows.len() as u32 * 10);
    RgbaImage::from_fn(width + 50, height + 20, |x, y| {
        let row = y.checked_sub(7).and_then(|y| rows.get(y as usize / 10));
        let symbol = row.and_then(|row| row.as_bytes().get(x.checked_sub(13)? as usize / 10));
        if symbol == Some(&b'#') { ink } else { ground }
    })
}

fn encoded(picture: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

#[test]
fn outlines_with_straight_edges_are_exact() {
    let sandbox = Sandbox::new();
    let shape = |options: &str| outline(&sandbox.ok(&format!("draw --unsolved --shape {options}")));
    assert_eq!(shape("stairs -s 3"), ["#..", "##.", "###"]);
    assert_eq!(shape("L -s 4"), ["##..", "##..", "####", "####"]);
    assert_eq!(shape("diamond -s 4"), [".##.", "####", "####", ".##."]);
    assert_eq!(shape("cross -s 3x6"), ["..##..", "######", "..##.."]);
    assert_eq!(shape("ring -s 3"), ["###", "#.#", "###"]);
    // The staircase of three has no tiling, and is not changed into something that has.
    assert_eq!(sandbox.ok("count --shape stairs -s 3").trim(), "0");
}

#[test]
fn each_outline_gets_the_defects_that_its_area_needs_and_a_valid_tiling() {
    let sandbox = Sandbox::new();
    for name in NAMES {
        for size in ["", "-s 8", "-s 10", "-s 16"] {
            sandbox.ok(&format!("draw --shape {name} {size} -o a.txt"));
            let text = sandbox.text("a.txt");
            let squares = text.split_whitespace().filter(|&square| square != "-").count();
            let defects = text.split_whitespace().filter(|&square| square == "0").count();
            assert_eq!(defects, squares % 3, "{name} {size}");
            sandbox.ok(&format!("check a.txt --shape {name} {size}"));
        }
    }
}

#[test]
fn a_picture_gives_the_same_board_in_each_format_and_on_any_ground() {
    let rows = ["######", "######", "##....", "##....", "####..", "####..", "##....", "##...."];
    let sandbox = Sandbox::new();
    let on_white = picture(&rows, Rgba([200, 0, 0, 255]), WHITE);
    let opaque = DynamicImage::from(on_white.clone()).into_rgb8();
    sandbox.write("white.png", encoded(on_white.clone(), ImageFormat::Png));
    sandbox.write("clear.png", encoded(picture(&rows, BLACK, Rgba([0; 4])), ImageFormat::Png));
    sandbox.write("f.webp", encoded(on_white, ImageFormat::WebP));
    sandbox.write("misnamed.png", encoded(opaque, ImageFormat::Jpeg));
    for name in sandbox.files() {
        assert_eq!(outline(&sandbox.ok(&format!("draw --shape {name} -s 8"))), rows, "{name}");
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn any_picture_gives_a_board_that_can_be_tiled_and_dealt(
        blobs in prop::collection::vec((0..100_i32, 0..100_i32, 12..30_i32), 1..6),
        size in 10..24_u32,
    ) {
        let is_dark = |x: i32, y: i32| {
            blobs.iter().any(|(cx, cy, radius)| (x - cx).pow(2) + (y - cy).pow(2) < radius * radius)
        };
        let pixel = |x, y| if is_dark(x as i32, y as i32) { BLACK } else { WHITE };
        let sandbox = Sandbox::new();
        sandbox.write("a.png", encoded(RgbaImage::from_fn(100, 100, pixel), ImageFormat::Png));
        sandbox.ok(&format!("draw --shape a.png -s {size} -o a.txt"));
        sandbox.ok(&format!("check a.txt --shape a.png -s {size}"));
        sandbox.ok(&format!("handout pencil --per-page 1 --shape a.png -s {size} -o a.pdf"));
    }
}

#[test]
fn only_what_cannot_be_tiled_is_trimmed_and_a_note_says_so() {
    let sandbox = Sandbox::new();
    let rows = ["###.....", "########", "###.....", "###....."];
    sandbox.write("pan.png", encoded(picture(&rows, BLACK, WHITE), ImageFormat::Png));
    let run = sandbox.run("draw --shape pan.png -s 8");
    assert_eq!(outline(&run.stdout), ["###.", "####", "###.", "###."]);
    assert!(run.stderr.contains("pan.png is trimmed by 4 squares"), "{run:?}");
}

#[test]
fn what_is_no_shape_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("blank.png", encoded(picture(&["#"], WHITE, WHITE), ImageFormat::Png));
    sandbox.write("line.png", encoded(picture(&["############"], BLACK, WHITE), ImageFormat::Png));
    sandbox.write("text.png", "no picture");
    sandbox.write("cut.png", &sandbox.read("line.png")[..60]);
    sandbox.refuses("draw --shape haert", "did you mean `heart`");
    sandbox.refuses("draw --shape blank.png", "no part of the picture is dark");
    sandbox.refuses("draw --shape line.png", "too thin");
    sandbox.refuses("draw --shape text.png", "not a PNG, JPEG or WebP");
    sandbox.refuses("draw --shape cut.png", "cannot be read");
    sandbox.refuses("draw --shape heart -s 101", "at most 100 squares a side");
    sandbox.refuses("draw --shape heart --shape ring", "several shapes");
    sandbox.refuses("draw --shape heart --board text.png", "cannot be used with");
}

#[test]
fn a_recipe_takes_no_picture_from_beyond_its_folder() {
    let sandbox = Sandbox::new();
    sandbox.write("a.png", encoded(picture(&["#"], BLACK, WHITE), ImageFormat::Png));
    std::fs::create_dir(sandbox.path("in")).unwrap();
    sandbox.write("in/r.toml", "command = 'draw'\nshape = '../a.png'\noutput = 'b.svg'");
    sandbox.refuses("run in/r.toml", "--root");
    sandbox.ok("run in/r.toml --root .");
}

#[test]
fn a_tiling_of_another_shape_is_wrong() {
    let sandbox = Sandbox::new();
    sandbox.ok("draw -s 6 -o square.txt");
    let run = sandbox.run("check square.txt --shape cross -s 6");
    assert_eq!(run.status, Some(1), "{run:?}");
    assert!(run.stdout.contains("16 squares are outside the shape that was set"), "{run:?}");
    sandbox.write("small.txt", "1 1 - -\n1 2 - -\n3 2 2 4\n3 3 4 4\n");
    sandbox.ok("check small.txt --shape l -s 4");
    sandbox.write("marked.txt", sandbox.text("small.txt").replace('-', "#"));
    sandbox.ok("check marked.txt --shape l -s 4");
}

#[test]
fn a_batch_of_a_shape_resumes_without_its_picture() {
    let sandbox = Sandbox::new();
    sandbox.write("a.png", encoded(picture(&["##", "##"], BLACK, WHITE), ImageFormat::Png));
    sandbox.ok("batch --shape a.png -s 4 -o all");
    sandbox.ok("batch --shape a.png -s 4 --resume -o all");
    std::fs::remove_file(sandbox.path("a.png")).unwrap();
    std::fs::remove_file(sandbox.path("all/r1-c1.png")).unwrap();
    sandbox.ok("batch --resume -o all");
    assert!(sandbox.path("all/r1-c1.png").exists());
}

#[test]
fn a_class_gets_its_shapes_in_turn() {
    let sandbox = Sandbox::new();
    let page = |shapes: &str, pupil: usize| {
        sandbox.ok(&format!("handout unique {shapes} -s 8 --copies 3 --only {pupil} -o a.pdf"));
        sandbox.read("a.pdf")
    };
    let both = "--shape heart --shape ring";
    assert!(page(both, 1) == page("--shape heart", 1));
    assert!(page(both, 2) == page("--shape ring", 2));
    assert!(page(both, 2) != page("--shape heart", 2));
    let run = sandbox.run(&format!("handout pencil {both} --copies 4 --puzzles 1 -o a.pdf"));
    assert!(run.stderr.contains("warning: there are too few puzzles for all 2 shapes"), "{run:?}");
    assert!(page(both, 3) == page("--shape heart", 3));
}
