//! Each mistake gets exit status 2, a message that names it, a hint, and no file.

use proptest::prelude::*;
use triomino::{Board, Cell, ErrorKind, Figure, Format, Length, Rgb, Style, Window};

use crate::support::tiling::recursive;
use crate::support::{Sandbox, seeded};

#[track_caller]
fn assert_refused(cases: &[(&str, &str)]) {
    let sandbox = Sandbox::new();
    for (options, words) in cases {
        sandbox.refuses(&format!("draw {options}"), words);
    }
}

#[test]
fn boards() {
    assert_refused(&[
        ("-s 0", "has no squares"),
        ("-s -4", "not a board size"),
        ("-s 8x", "not a board size"),
        ("-s 99999999999999999999999", "--order 31"),
        ("-k 32", "--order 31"),
        ("-k 3 -s 8", "cannot be used with"),
        ("-d 8,8", "--one-based"),
        ("-d 0,0 --one-based", "rows run from 1 to 8"),
        ("-d -1,2", "not a square"),
        ("-d 3", "ROW,COL"),
        ("-d é1", "not a square"),
        ("-d i9", "a1 to h8"),
        ("-k 5 -d a1", "26 columns"),
        ("--window 4,4,5x5", "reaches off the 8×8 board"),
        ("--window 4,4,0x1", "has no squares"),
        ("--window 4,4", "not a window"),
        ("--window 0,0,99999999999x2", "squares a side"),
    ]);
}

#[test]
fn looks_and_sizes() {
    assert_refused(&[
        ("--width 12 --axes index -o a.png", "the text leaves no room"),
        ("--dpi fine -o a.png", "such as 3 or 1.5"),
    ]);
    assert_refused(&[
        ("-o a.png --defect-colour redd", "`redd` is not a colour"),
        ("-o a.png --defect-colour '#é1'", "not a colour"),
        ("-o a.png --background '#+1+2+3'", "not a colour"),
        ("-o a.png --palette red,green", "needs 4 colours"),
        ("-o a.png --palette nice", "classic"),
        ("-o a.png --colouring five", "orientation"),
        ("-o a.png --cell 0", "less than a pixel"),
        ("-o a.png --cell nan", "not a length"),
        ("-o a.png --margin -3", "not a length"),
        ("-o a.png --dpi 0", "out of range"),
        ("-o a.png --width 100 --margin 50", "no room"),
        ("-o a.png --width 100 --cell 20", "--width 160"),
        ("-o a.png -j 0", "threads"),
        ("-o a.png --defekt 1,1", "--defect"),
    ]);
}

#[test]
fn outputs() {
    assert_refused(&[
        ("-o a.png -o b.bmp", "the formats are png, svg"),
        ("-o board", "no extension"),
        ("-o a.png -o b.png --format svg", "single output"),
        ("-o a.png -o -", "cannot be combined"),
    ]);
}

#[test]
fn what_belongs_to_another_command_is_pointed_there() {
    let sandbox = Sandbox::new();
    sandbox.refuses("steps --depth 2 -o a.png", "commands: draw, explain, batch");
    sandbox.refuses("draw --discs 2 -o a.png", "commands: lecture hanoi");
    sandbox.refuses("count -o a.txt", "commands: draw, steps");
    sandbox.refuses("play -o '{chess}.html'", "not filled in");
    sandbox.refuses("draw --defcet 1,1", "'--defect'");
    sandbox.refuses("draw -o '{chess}.png'", "--template");
    sandbox.refuses("batch -o 'out/{row}.png'", "--template");
    sandbox.refuses("draw -o '{n}.png'", "frames of steps");
    assert!(sandbox.run("draw --width 8 -o a.pdf").stderr.contains("0.7 mm on paper"));
}

#[test]
fn limits_stop_every_output() {
    assert_refused(&[
        ("-k 31 -o a.png", "1,000,000 px a side"),
        ("-k 14 --cell 16 -o a.png", "17,179,869,184 px in all"),
        ("--cell 1e300 -o a.png", "px a side"),
        ("--cell 1e308in -o a.svg", "px a side"),
        ("-k 12 -o new/a.png -o a.svg", "4,194,304 squares"),
        ("-k 12", "--window"),
    ]);
}

#[test]
fn the_library_returns_errors_too() {
    let figure = Figure::new(&recursive(3, 0, 0));
    let kind = |figure: Figure| figure.to_rgba_image().unwrap_err().kind();
    assert_eq!(Board::of_order(99).unwrap_err().kind(), ErrorKind::Limit);
    assert_eq!(kind(figure.clone().style(Style::new().cell(Length::px(2000)))), ErrorKind::Limit);
    assert_eq!(
        kind(figure.clone().style(Style::new().cell(Length::px(f64::NAN)))),
        ErrorKind::Input
    );
    assert_eq!(kind(figure.clone().style(Style::new().palette([]))), ErrorKind::Input);
    let far = Window::new(Cell::new(u32::MAX, 0), u32::MAX, 1);
    assert_eq!(kind(figure.clone().window(far)), ErrorKind::Input);
    assert_eq!(figure.write(Format::Png, &mut [0; 99][..]).unwrap_err().kind(), ErrorKind::Io);
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn whatever_parses_prints_as_itself(text in "[#+é .0-9a-fimnptx-]{0,8}") {
        if let Ok(colour) = text.parse::<Rgb>() {
            prop_assert_eq!(colour.to_string().parse::<Rgb>().unwrap(), colour);
        }
        if let Ok(length) = text.parse::<Length>() {
            prop_assert_eq!(length.to_string().parse::<Length>().unwrap(), length);
        }
    }
}

#[test]
fn every_command_refuses_what_it_cannot_do_with_a_hint_and_no_file() {
    for line in include_str!("../data/refusals.txt").lines() {
        Sandbox::with_stored("v1/inputs").refuses(line, "");
    }
}
