//! Tests of the files and the terminal view, as other programs see them.

use crate::support::picture::share_differing;
use crate::support::{Sandbox, in_project};

#[test]
#[ignore = "needs pngcheck"]
fn pngcheck_accepts_every_kind_of_png() {
    let report = Sandbox::new().shell_ok(
        "triomino draw -o a.png
         triomino draw -k 10 --background none -o b.png
         triomino draw -k 10 --cell 16 --margin 0 -o c.png
         pngcheck *.png",
    );
    assert!(report.contains("No errors were detected in 3 of the 3"), "{report}");
}

#[test]
#[ignore = "needs rsvg-convert"]
fn librsvg_opens_a_million_squares_and_sees_the_png() {
    let sandbox = Sandbox::new();
    sandbox.shell_ok(
        "triomino draw -k 10 -d 600,200 --cell 2 -o a.png -o a.svg; rsvg-convert a.svg -o b.png
         triomino draw -k 10 --cell 16 --margin 0 -o c.svg; rsvg-convert -w 512 c.svg -o c.png",
    );
    assert!(share_differing(&sandbox.image("a.png"), &sandbox.image("b.png"), 70) < 1e-5);
    assert_eq!(sandbox.image("c.png").width(), 512);
}

/// A shell command that runs another on a colour terminal of 80 by 25, and records it in `screen`.
fn with_a_terminal(command: &str) -> String {
    let setting = "stty cols 80 rows 25; export TERM=xterm COLORTERM=truecolor NO_COLOR=";
    format!("script -qfc '{setting}; {command}' screen")
}

/// What a command shows on such a terminal.
fn on_a_terminal(command: &str) -> String {
    Sandbox::new().shell(&with_a_terminal(command)).stdout
}

#[test]
#[ignore = "needs util-linux's script, for a terminal"]
fn a_terminal_shows_the_board_in_colour() {
    let screen = on_a_terminal("triomino draw");
    assert!(screen.lines().count() == 24 && screen.contains("48;2;232;150;46"), "{screen}");
    assert!(on_a_terminal("NO_COLOR=1 triomino draw -s 2").starts_with("0\t1"));
    assert!(on_a_terminal("triomino draw -k 7").contains("--window"));
}

#[test]
#[ignore = "needs util-linux's script, for a terminal"]
fn long_work_shows_progress() {
    let long = with_a_terminal("triomino draw -k 16 --cell 1 -o a.png");
    let ctrl_c_once_seen =
        "for _ in $(seq 600); do grep -qs % screen && break; sleep .1; done; printf '\\3'";
    assert!(
        Sandbox::new().shell(&format!("({ctrl_c_once_seen}) | {long}")).stdout.contains(" left")
    );
}

#[test]
#[ignore = "needs Python with matplotlib"]
fn the_benchmarks_matplotlib_script_draws_our_board() {
    let sandbox = Sandbox::new();
    let script = in_project("benches/plot.py");
    sandbox.shell_ok(&format!("python3 '{}' 16 5 11 20 theirs.png", script.display()));
    sandbox.ok("draw -s 16 -d 5,11 --cell 20 --margin 0 --defect-mark none -o ours.png");
    let (ours, theirs) = (sandbox.image("ours.png"), sandbox.image("theirs.png"));
    assert_eq!(ours.dimensions(), theirs.dimensions());
    for middle in (0..256).map(|at| (at % 16 * 20 + 10, at / 16 * 20 + 10)) {
        assert_eq!(ours[middle], theirs[middle], "{middle:?}");
    }
}
