//! Small files that ask for a great deal are refused, under a cap on memory and with a short message.
#![cfg(unix)]

use std::fs;

use crate::support::workbook::{archive, ods, xlsx};
use crate::support::{Sandbox, in_project};

const LIST: &str = "handout pencil -o a.pdf --names file";
const LANGUAGE: &str = "explain rep-tile -o a.png --lang file.ftl";
const RECIPE: &str = "run file";

#[track_caller]
fn assert_refused(line: &str, file: impl AsRef<[u8]>, words: &str) {
    let sandbox = Sandbox::new();
    sandbox.write(if line == LANGUAGE { "file.ftl" } else { "file" }, file);
    sandbox.write("s.toml", "#".repeat(100_000));
    // Only Linux enforces a cap on the address space.
    let cap = if cfg!(target_os = "linux") { "ulimit -v 1000000; " } else { "" };
    let run = sandbox.shell(&format!("{cap}triomino {line}"));
    assert!(run.status == Some(2) && run.stderr.contains(words), "{words}: {run:?}");
    assert!(run.stderr.len() < 1500, "{}", run.stderr);
}

#[test]
fn the_samples() {
    let sample = |name| fs::read(in_project("tests/data/oversized").join(name)).unwrap();
    assert_refused(LIST, sample("count.xlsx"), "1,000,000 cells");
    assert_refused(LIST, sample("shared.xlsx"), "16 MiB for a class list");
    assert_refused(LIST, sample("spaces.ods"), "16 MiB for a class list");
    assert_refused(LANGUAGE, sample("deep.ftl"), "more than 100 brackets");
}

#[test]
fn class_lists() {
    let row = |rows: u64, columns: u64, inside: &str| {
        ods(&format!(
            r#"<table:table-row table:number-rows-repeated="{rows}"><table:table-cell table:number-columns-repeated="{columns}">{inside}</table:table-cell></table:table-row>"#
        ))
    };
    assert_refused(LIST, row(1, 2_000_000_000, ""), "16,384 columns");
    assert_refused(LIST, row(2_000_000_000, 1, ""), "16,777,216 rows");
    assert_refused(LIST, row(1_000_000, 50, "<text:p>Ann</text:p>"), "unpacked, it is larger");
    assert_refused(LIST, row(1_000_000, 2, "<text:p>Ann</text:p>"), "1,000,000 cells");
    assert_refused(
        LIST,
        archive(&[("content.xml", &vec![b' '; 33 << 20])]),
        "unpacked, it is larger",
    );
    let rows = "<row><c t='str'><v>Ann</v></c></row>".repeat(2000);
    let merges = "<mergeCell ref='A1:A2000'/>".repeat(2000);
    assert_refused(LIST, xlsx(&[&(rows + &merges)]), "1,000,000 cells");
    assert_refused(LIST, format!("Ann{}", ",".repeat(16_000_000)), "16,384 columns");
    assert_refused(LIST, "Amy\n".repeat(20_001), "more than 20,000 rows");
    assert_refused(LIST, format!("\"{}", "Amy\n".repeat(100_000)), "opens a quotation mark");
}

#[test]
fn language_files() {
    assert_refused(
        LANGUAGE,
        format!("rep-tile-count = {}", "word ".repeat(180_000)),
        "longer than",
    );
    let references =
        format!("-t = {}\nrep-tile-count = {}", "word ".repeat(1000), "{-t}".repeat(90));
    assert_refused(LANGUAGE, references, "longer than");
    let many: String = (0..50_000).map(|n| format!("m{n} = x\n")).collect();
    assert_refused(LANGUAGE, many, "more than 2000 messages");
}

#[test]
fn recipes() {
    let draw = |key: &str, value: &str, count: usize| {
        format!(
            "command = 'draw'\noutput = 'a.png'\n{key} = [{}]",
            format!("'{value}',").repeat(count)
        )
    };
    let composed = |part: &str, count: usize| {
        let part = format!("[[part]]\ncommand = 'draw'\n{part}\n");
        format!("command = 'compose'\noutput = 'a.png'\n{}", part.repeat(count))
    };
    assert_refused(RECIPE, composed("", 300_000), "keys, values and signs");
    assert_refused(RECIPE, composed("", 20_000), "at most 100 parts");
    assert_refused(RECIPE, draw("font", "f.ttf", 5000), "at most 32 values");
    assert_refused(RECIPE, draw("style", "s.toml", 5000), "at most 32 values");
    assert_refused(RECIPE, composed("style = 's.toml'", 100), "1 MiB for the style files");
    let mark = format!("label 0,0: {}", "x".repeat(8000));
    assert_refused(RECIPE, draw("mark", &mark, 1000), "200,000 characters in all");
    assert_refused(RECIPE, draw("defect", &"x\\n y".repeat(500_000), 1), "not a square");
    assert_refused(RECIPE, format!("command = 'draw'\n{} = 1", "k".repeat(500_000)), "line 2");
}

#[test]
fn boards() {
    assert_refused("check file", ",".repeat(16_000_000), "empty cells");
    assert_refused("check file", (",".repeat(4000) + "\n").repeat(4000), "empty cells");
}
