//! The commands in the README, the docs and the help all run, and the gallery is what they draw.

use std::fs;

use crate::support::{Sandbox, in_project};

/// The arguments of each line that runs `triomino` without the help of a shell.
fn commands(text: &str) -> Vec<&str> {
    let lines = text.lines().map(str::trim).filter(|line| !line.contains(['>', '|', '$']));
    let prefixes = ["triomino ", "cargo run --release -- "];
    lines.filter_map(|line| prefixes.iter().find_map(|prefix| line.strip_prefix(prefix))).collect()
}

fn run_all(text: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    fs::create_dir_all(sandbox.path("examples/boards")).unwrap();
    for name in Sandbox::files_under(&in_project("examples/boards")) {
        let path = format!("examples/boards/{name}");
        sandbox.write(&path, document(&path));
    }
    for command in commands(text) {
        let run = sandbox.run(command);
        let expected = command.ends_with("# exits with 1").into();
        assert_eq!(run.status, Some(expected), "{command}\n{}", run.stderr);
    }
    sandbox
}

fn document(path: &str) -> String {
    fs::read_to_string(in_project(path)).unwrap()
}

#[test]
fn the_readme_runs() {
    let sandbox = run_all(&document("README.md"));
    assert_eq!(sandbox.image("board.png").dimensions(), sandbox.image("board.svg").dimensions());
}

#[test]
fn the_docs_run() {
    let pages = Sandbox::files_under(&in_project("docs"));
    let pages = pages.iter().filter(|page| *page != "gallery.md");
    let written = pages.flat_map(|page| run_all(&document(&format!("docs/{page}"))).files());
    assert_ne!(written.filter(|name| !name.starts_with("examples")).count(), 0);
}

#[test]
fn every_help_ends_with_examples_that_run() {
    let top = Sandbox::new().ok("--help");
    let listed = top.lines().skip_while(|&line| line != "Commands:").skip(1);
    let names = Vec::from_iter(listed.map_while(|line| line.split_whitespace().next()));
    assert!(names.contains(&"draw"));
    for name in names.into_iter().filter(|&name| name != "help").chain([""]) {
        let help = Sandbox::new().ok(&format!("{name} --help"));
        run_all(help.split_once("\nExamples:\n").expect(name).1);
    }
}

#[test]
fn the_gallery_is_fresh() {
    let sandbox = run_all(&document("docs/gallery.md"));
    let drawn = Sandbox::files_under(&sandbox.path("output"));
    let advice = "run `cargo run --example gallery`, and look at what changed";
    assert_eq!(Sandbox::files_under(&in_project("output")), drawn, "{advice}");
    for name in drawn.iter().map(|name| format!("output/{name}")) {
        assert!(fs::read(in_project(&name)).unwrap() == sandbox.read(&name), "{name}: {advice}");
    }
}
