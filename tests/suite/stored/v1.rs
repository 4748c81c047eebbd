//! The style files, boards, recipes, language files and batch folders of release 0.1.

use std::fs;

use crate::support::{Sandbox, in_project};

/// A sandbox that holds one stored file.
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
    sandbox
        .refuses("batch -s 4 --cell 20 --resume -o .", r#"--theme was "dark", and is now not set"#);
    sandbox.refuses("batch -s 2 --cell 20 --theme dark --resume -o .", "--size was 4x4");
    sandbox.ok("batch -s 4 --cell 20 --theme dark --no-grid --resume -o .");
    assert_eq!((sandbox.text("r0-c0.png").as_str(), sandbox.files().len()), ("kept", 18));
}

#[test]
fn recipes_and_language_files_of_the_first_version_run() {
    let sandbox = Sandbox::with_stored("v1/recipes");
    let run = sandbox.run("run figure.toml lesson.toml");
    assert!(run.status == Some(0) && !run.stderr.contains("warning"), "{run:?}");
    let figure = sandbox.text("figure.svg");
    assert!(
        ["width=\"120mm\"", "The quarters", "tegel 2"].iter().all(|part| figure.contains(part))
    );
    assert_eq!(
        String::from_utf8_lossy(&sandbox.read("lesson.pdf")).matches("/MediaBox").count(),
        4
    );
}

#[test]
fn a_recorded_recipe_of_the_first_version_resumes() {
    let sandbox = Sandbox::with_stored("v1/recipes");
    sandbox.write("r0-c0@1x.png", "kept");
    sandbox.refuses("batch -s 2 --width 40 --theme dark --resume -o .", "--scale was");
    sandbox.ok("batch --resume -o .");
    assert_eq!(
        (sandbox.text("r0-c0@1x.png").as_str(), sandbox.image("r1-c1@2x.png").width()),
        ("kept", 80)
    );
}

#[test]
fn each_message_of_a_language_file_of_the_first_version_is_known() {
    let run = with("en.ftl").run("handout pencil --lang en.ftl -o a.pdf --guide guide.pdf");
    assert!(run.status == Some(0) && !run.stderr.contains("warning"), "{run:?}");
}

#[test]
fn the_lists_of_such_a_file_give_the_same_guide_as_a_message_for_each_line() {
    let sandbox = Sandbox::new();
    let guide = |catalogue: &str| {
        sandbox.write("nl.ftl", catalogue);
        sandbox.ok("handout unique --difficulty medium --lang nl.ftl -o a.pdf --guide guide.pdf");
        sandbox.read("guide.pdf")
    };
    let lists = guide("hints-unique =\n  Een { \"L\" }\n  Twee\n  Drie\n  Vier\n");
    assert!(lists == guide("hint-only-one =\n  Een L\n  Vier\nhint-discard = Twee\n"));
    assert!(lists != guide("hint-only-one =\n  Een L\n  Vier\n"));
}

#[test]
fn a_half_finished_folder_resumes_to_a_whole_one() {
    let options =
        "-s 4 --width 60px --height 60 --theme Dark --palette ocean --grid --format png,txt";
    let sandbox = Sandbox::with_stored("v1/unfinished");
    let before = sandbox.files();
    let pictures: Vec<_> = before.iter().filter(|name| name.ends_with(".png")).collect();
    let read = || pictures.iter().map(|name| sandbox.read(name)).collect::<Vec<_>>();
    let kept = read();

    let respelt = options.replace("60px", "60").replace("Dark", "dark --dpi 300");
    assert_eq!(
        Sandbox::with_stored("v1/unfinished").ok(&format!("batch {respelt} --resume -o .")),
        ""
    );
    let run = sandbox.run(&format!("batch {options} --resume -o ."));
    assert!(run.stderr.contains("wrote 16 files to ., and kept 16"), "{run:?}");
    assert!(pictures.len() == 8 && read() == kept);
    let clean = Sandbox::new();
    clean.ok(&format!("batch {options} -o ."));
    assert_eq!(sandbox.files(), clean.files());
    assert_eq!(sandbox.text("manifest.csv"), clean.text("manifest.csv"));
}
