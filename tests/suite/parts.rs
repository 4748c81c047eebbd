//! `steps` and `explain`: panels, frames and animations.

use std::io::Cursor;
use std::time::Duration;

use image::codecs::gif::GifDecoder;
use image::{AnimationDecoder, Frame};

use crate::support::Sandbox;
use crate::support::picture::*;

pub fn frames(gif: Vec<u8>) -> Vec<Frame> {
    GifDecoder::new(Cursor::new(gif)).unwrap().into_frames().collect_frames().unwrap()
}

#[test]
fn frame_n_is_step_n_with_the_new_tile_and_its_quarter_marked() {
    let sandbox = Sandbox::new();
    let board = "-d 2,5 --cell 40 --margin 0";
    sandbox.ok(&format!("steps {board} -o 'f/{{n:02}}.png'"));
    assert_eq!(sandbox.files().len(), 22);
    for n in 0..=21 {
        sandbox.ok(&format!("draw {board} --step {n} -o a.png"));
        let (frame, still) = (sandbox.image(&format!("f/{n:02}.png")), sandbox.image("a.png"));
        assert!(
            (0..64u32)
                .map(|at| (at % 8 * 40 + 20, at / 8 * 40 + 6))
                .all(|at| frame[at] == still[at])
        );
        assert_eq!(frame == still, n == 0);
    }
    let quarter = extent(&sandbox.image("f/07.png"), |pixel| pixel == rgb(0xB0189B));
    assert_eq!(quarter, [157, 0, 320, 163]);
}

#[test]
fn a_gif_plays_the_frames_and_rests_at_the_end() {
    let sandbox = Sandbox::new();
    for options in
        ["-d 2,5 --labels number --title Steps", "-s 6 --shuffle", "--by level --background none"]
    {
        sandbox.ok(&format!("steps {options} --width 400 --delay 120 -o a.gif -o '{{n}}.png'"));
        let frames = frames(sandbox.read("a.gif"));
        for (n, frame) in frames.iter().enumerate() {
            assert!(
                share_differing(frame.buffer(), &sandbox.image(&format!("{n}.png")), 60) < 1e-4,
                "{options}: {n}"
            );
            let delay = Duration::from(frame.delay()).as_millis();
            assert_eq!(delay, if n + 1 < frames.len() { 120 } else { 2620 });
        }
    }
}

#[test]
fn panels_are_lettered_and_take_the_columns_asked() {
    let sandbox = Sandbox::new();
    let svg = sandbox.ok("steps --by level --format svg");
    assert!(
        ["(a) start", "(b) level 1", "(d) level 3"].iter().all(|caption| svg.contains(caption))
    );
    assert_eq!(svg.matches("id=\"tile-1\"").count() + svg.matches("id=\"tile-1-").count(), 3);
    sandbox.ok("steps --by level --columns 1 --cell 20 -o a.png");
    assert!(sandbox.image("a.png").width() < 220 && sandbox.image("a.png").height() > 640);
}

#[test]
fn the_figures_of_the_proof_have_the_right_pieces() {
    let count = |figure: &str| {
        let svg = Sandbox::new().ok(&format!("explain {figure} --format svg"));
        ["id=\"board", "id=\"tile-", "id=\"defect-"].map(|id| svg.matches(id).count())
    };
    assert_eq!(count("pieces"), [4, 4, 0]);
    assert_eq!(count("base-cases"), [4, 4, 4]);
    assert_eq!(count("induction"), [6, 1, 6]);
    assert_eq!(count("rep-tile --depth 4"), [5, 1 + 4 + 16 + 64 + 256, 0]);
    assert_eq!(count("tree"), [21, 21, 21]);
    assert_eq!(count("tree -s 32 --depth 2"), [5, 5, 5]);
    assert_eq!(count("why -s 5x8 -d 2,1"), [2, 2, 2]);
}

#[test]
fn what_cannot_be_laid_out_is_refused() {
    let sandbox = Sandbox::new();
    for (command, words) in [
        ("steps", "no output"),
        ("steps -o a.txt", "draws pictures"),
        ("steps --layout frames -o a.png", "put {n} in the name"),
        ("steps --layout panels -o '{n}.png'", "panels make one figure"),
        ("steps --delay 5 -o a.gif", "20"),
        ("steps -s 6 --by level -o a.png", "no levels"),
        ("steps -k 31 -o a.gif", "the limit is 10,000"),
        ("explain why -s 8 -o a.png", "has a tiling"),
        ("explain pieces -s 8 -o a.png", "does not take --size"),
        ("explain induction -s 2 -o a.png", "4×4 or more"),
        ("explain rep-tile --depth 30 -o a.png", "depth of 10"),
    ] {
        sandbox.refuses(command, words);
    }
}

#[test]
fn captions_can_be_dropped_or_replaced() {
    let sandbox = Sandbox::new();
    let words = |options: &str| {
        let svg = sandbox.ok(&format!("{options} --format svg"));
        let labels = svg.split("aria-label=\"").skip(1);
        labels.map(|rest| rest.split('"').next().unwrap()).collect::<Vec<_>>().join("/")
    };
    assert_eq!(
        words("explain induction --captions 'Un|Deux | Trois'"),
        "2^k/(a) Un/2^(k−1)/(b) Deux/2^(k−1)/(c) Trois"
    );
    assert_eq!(words("explain why --captions '\\|S\\| at {row}'"), "|S| at 1");
    sandbox.ok("explain induction --captions 'Un|Deux|Trois' -o '{n:02d}.svg'");
    assert!(sandbox.text("01.svg").contains("frame 1: Deux."));
    assert_eq!(words("explain pieces --captions none"), "");
    assert_eq!(words("lecture queens -s 4 --axes chess"), "4/3/2/1/a/b/c/d");
    sandbox.refuses("explain induction --captions 'a|b' -o a.png", "has 3 parts");
}

#[test]
fn a_tree_grows_a_level_a_frame() {
    let sandbox = Sandbox::new();
    sandbox.ok("explain tree -o '{n}.svg' -o whole.svg");
    let boards = |name: &str| sandbox.text(name).matches("id=\"board").count();
    assert_eq!(["0.svg", "1.svg", "2.svg", "whole.svg"].map(boards), [1, 5, 21, 21]);
}

#[test]
fn the_cuts_leave_the_centre_tile_whole() {
    let sandbox = Sandbox::new();
    sandbox.ok("draw -d 0,0 --depth 1 --quadrants --cell 40 --margin 0 -o a.png");
    let image = sandbox.image("a.png");
    let is_cut = [(160, 100), (160, 140), (160, 180), (180, 160), (220, 160)]
        .map(|at| image[at] == rgb(0xB0189B));
    assert_eq!(is_cut, [true, true, false, false, true]);
}

#[test]
fn a_gif_carries_its_alt_text() {
    let sandbox = Sandbox::new();
    sandbox.ok("steps -s 2 --alt 'Tile by tile' -o a.gif");
    assert!(sandbox.read("a.gif").windows(15).any(|bytes| bytes == b"\x21\xFE\x0CTile by tile"));
}

#[test]
fn a_quarters_frame_is_a_whole_square_even_across_a_tile() {
    let sandbox = Sandbox::new();
    sandbox.ok("steps -d 2,5 --cell 40 --margin 0 -o {n}.png");
    let (second, third) = (sandbox.image("2.png"), sandbox.image("3.png"));
    // Tile 1 has the square at 3,3 and those below it, and tile 2 the square at 1,1 and its neighbours.
    let across_tiles = [second[(140, 160)], third[(60, 80)], third[(80, 60)]];
    assert_eq!(across_tiles, [rgb(0xB0189B); 3]);
    assert_eq!([second[(100, 160)], third[(20, 81)]], [rgb(0xB0189B); 2]);
}

#[test]
fn the_panels_of_the_induction_share_their_top_and_bottom() {
    let sandbox = Sandbox::new();
    sandbox.ok("explain induction --captions none -o a.png");
    let image = sandbox.image("a.png");
    let rows = [0, 1, 2].map(|nth| {
        let third = image.width() / 3;
        let panel =
            image::imageops::crop_imm(&image, nth * third, 0, third, image.height()).to_image();
        let [_, top, _, bottom] = extent(&panel, |pixel| pixel == WALL);
        (top, bottom)
    });
    assert!(
        rows.iter().all(|row| row.0.abs_diff(rows[0].0) <= 1 && row.1.abs_diff(rows[0].1) <= 1),
        "{rows:?}"
    );
    assert!(rows[0].1 - rows[0].0 > 400);
}
