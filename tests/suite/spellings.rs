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

#[test]
fn a_switch_is_turned_off_however_its_key_is_spelt() {
    let sandbox = Sandbox::new();
    sandbox.write("on.toml", "grid = true");
    for key in ["no-grid", "no_grid", "No_Grid"] {
        sandbox.write("off.toml", format!("{key} = true"));
        let drawn = sandbox.ok("draw --style on.toml --style off.toml --format svg -o -");
        assert_eq!(drawn, sandbox.ok("draw --format svg -o -"), "{key}");
    }
}

#[test]
fn a_file_named_like_a_flag_stays_a_file_on_the_command_line() {
    let recipe = triomino::Recipe::from_toml("command = 'check'\nboard = '-x.txt'").unwrap();
    assert_eq!(recipe.to_command_line().unwrap().unwrap(), "triomino check ./-x.txt");
}
