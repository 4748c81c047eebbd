//! Records of what a release did: a line `$ ARGUMENTS`, and under it a fact a line.
//!
//! A name counts from `tests/data`, whose README says how to add to a record.

use std::path::PathBuf;
use std::{env, fs};

use super::{Sandbox, in_project};

/// Names the binary of the release, to record further lines from it.
pub const RECORDING: &str = "TRIOMINO_RECORD_FROM";

fn path(name: &str) -> PathBuf {
    in_project("tests/data").join(name)
}

/// The text of a file that a release has left.
pub fn read(name: &str) -> String {
    fs::read_to_string(path(name)).unwrap()
}

/// Each line's arguments, and its facts.
pub fn cases(name: &str) -> Vec<(String, String)> {
    let text = format!("\n{}", read(name));
    let case = |case: &str| {
        let (line, facts) = case.split_once('\n').unwrap_or((case, ""));
        (line.to_owned(), facts.trim().to_owned())
    };
    let cases: Vec<_> = text.split("\n$ ").skip(1).map(case).collect();
    assert!(!cases.is_empty(), "{name} records nothing");
    cases
}

/// Expects `observe` to find exactly the recorded facts of every line.
#[track_caller]
pub fn assert_kept(name: &str, observe: impl Fn(&str) -> Vec<String>) {
    assert_each(name, observe, |recorded, found| recorded == found);
}

/// Expects `observe` to find every recorded word of every line, and allows it to find more.
#[track_caller]
pub fn assert_none_lost(name: &str, observe: impl Fn(&str) -> Vec<String>) {
    assert_each(name, observe, |recorded, found| {
        let found: Vec<_> = found.split_whitespace().collect();
        !recorded.is_empty() && recorded.split_whitespace().all(|word| found.contains(&word))
    });
}

/// A run that records only fills in the lines that have no facts, so it cannot hide a break.
#[track_caller]
fn assert_each(name: &str, observe: impl Fn(&str) -> Vec<String>, is_kept: fn(&str, &str) -> bool) {
    let cases = cases(name);
    if env::var_os(RECORDING).is_some() {
        let filled = |(line, facts): (String, String)| {
            let facts = if facts.is_empty() { observe(&line).join("\n") } else { facts };
            format!("$ {line}\n{facts}\n")
        };
        fs::write(path(name), cases.into_iter().map(filled).collect::<String>()).unwrap();
        return;
    }
    let mut broken = String::new();
    for (line, recorded) in cases {
        let found = observe(&line).join("\n");
        if !is_kept(&recorded, &found) {
            broken += &format!("\n$ {line}\n{name} has:\n{recorded}\nnow:\n{found}\n");
        }
    }
    assert!(broken.is_empty(), "{broken}");
}

impl Sandbox {
    /// A sandbox with a copy of a folder that a release has left, such as `v1/inputs`.
    pub fn with_stored(folder: &str) -> Self {
        let (sandbox, folder) = (Self::new(), path(folder));
        for name in Self::files_under(&folder) {
            let copy = sandbox.path(&name);
            fs::create_dir_all(copy.parent().unwrap()).unwrap();
            fs::write(copy, fs::read(folder.join(&name)).unwrap()).unwrap();
        }
        sandbox
    }
}
