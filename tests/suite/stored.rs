//! What users have stored opens in every later release. The files in `data/v1` never change.

use std::fs;

use crate::support::{Sandbox, in_project};

fn with(name: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write(name, fs::read(in_project("tests/data/v1").join(name)).unwrap());
    sandbox
}

#[test]
fn a_style_file_of_the_first_version_is_used() {
    let sandbox = with("style.toml");
    let svg = sandbox.ok("draw --style style.toml -d c6 --format svg");
    for part in ["Missing: c6", "<title>A board<", "#fffff0", r#"viewBox="0 0 500 600""#] {
        assert!(svg.contains(part), "{part}");
    }
    let svg = sandbox.ok("explain induction --style style.toml --width 1500 --format svg");
    assert!(svg.contains("(b) Two"));
}

#[test]
fn boards_of_the_first_version_open_whole() {
    let expected = with("board.txt").text("board.txt");
    for name in ["board.txt", "board.json"] {
        assert_eq!(with(name).ok(&format!("draw --board {name} --step 0")), expected);
    }
}

#[test]
fn a_folder_of_the_first_version_resumes() {
    let sandbox = with("batch.json");
    fs::rename(sandbox.path("batch.json"), sandbox.path(".triomino-batch.json")).unwrap();
    sandbox.write("r0-c0.png", "kept");
    sandbox.ok("batch -s 4 --cell 20 --theme dark --no-grid --resume -o .");
    assert_eq!((sandbox.text("r0-c0.png").as_str(), sandbox.files().len()), ("kept", 18));
}
