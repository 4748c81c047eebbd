//! The many ways that people type the same thing.

use crate::support::Sandbox;

#[track_caller]
fn assert_alike(common: &str, spellings: &[&str]) {
    let sandbox = Sandbox::new();
    let output = |spelling: &str| sandbox.ok(&format!("draw {common} {spelling}"));
    assert_ne!(output(spellings[0]), output(""));
    for spelling in spellings {
        assert_eq!(output(spelling), output(spellings[0]), "{spelling}");
    }
}

#[test]
fn squares() {
    let written = [
        "-d 2,3",
        "-d '(2, 3)'",
        "-d '2 3'",
        "-d [2,3]",
        "-d 2 3",
        "--defect 2, 3",
        "-d ' 2 ; 3 '",
        "-d 2,3 -d d6",
    ];
    assert_alike("", &written);
    assert_alike("", &["-d 0,1", "-d b8", "-d B8", "-d 1,2 --one-based", "-d b8 --one-based"]);
}

#[test]
fn sizes() {
    assert_alike("", &["-s 4", "-s 4x4", "-s 4X4", "-s 4×4", "-s '4 x 4'", "-k 2", "--size=4"]);
}

#[test]
fn windows() {
    let written = ["--window 1,2,3x3", "--window '1, 2, 3×3'", "--window 2,3,3 --one-based"];
    assert_alike("", &written);
}

#[test]
fn colours() {
    let red = ["red", "Red", "F00", "'#ff0000'"].map(|red| format!("--defect-color {red}"));
    assert_alike("--format svg", &red.each_ref().map(String::as_str));
    assert_alike("--format json", &["--colouring three", "--coloring Three"]);
    let palettes = ["--palette red,tan,navy,skyblue", "--palette 'red, tan, navy, sky blue'"];
    assert_alike("--format svg", &palettes);
}

#[test]
fn extensions_and_formats() {
    let sandbox = Sandbox::new();
    sandbox.ok("draw -o out.PNG -o lower.png");
    sandbox.ok("draw -o misnamed.svg --format PNG");
    assert_eq!(sandbox.read("out.PNG"), sandbox.read("lower.png"));
    assert_eq!(sandbox.read("misnamed.svg"), sandbox.read("lower.png"));
    let piped = sandbox.command("draw -o - --format png").output().unwrap().stdout;
    assert_eq!(piped, sandbox.read("lower.png"));
}
