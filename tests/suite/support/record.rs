//! Files that hold what a release did: a line `$ ARGUMENTS`, and under it a fact a line.

use std::{env, fs};

use super::{Sandbox, in_project};

/// Names the binary of the release, to record further lines from it.
pub const RECORDING: &str = "TRIOMINO_RECORD_FROM";

fn read(name: &str) -> String {
    fs::read_to_string(in_project("tests/data/v1").join(name)).unwrap()
}

/// Each line's arguments, and its facts.
pub fn cases(name: &str) -> Vec<(String, String)> {
    let text = format!("\n{}", read(name));
    let case = |case: &str| {
        let (line, facts) = case.split_once('\n').unwrap_or((case, ""));
        (line.to_owned(), facts.trim().to_owned())
    };
    text.split("\n$ ").skip(1).map(case).collect()
}

/// Expects `observe` to find the recorded facts of every line.
#[track_caller]
pub fn assert_kept(name: &str, observe: impl Fn(&str) -> Vec<String>) {
    let (mut record, mut broken) = (String::new(), String::new());
    for (line, recorded) in cases(name) {
        let found = observe(&line).join("\n");
        record += &format!("$ {line}\n{found}\n");
        if found != recorded {
            broken += &format!("\n$ {line}\nthe release:\n{recorded}\nnow:\n{found}\n");
        }
    }
    match env::var_os(RECORDING) {
        Some(_) => fs::write(in_project("tests/data/v1").join(name), record).unwrap(),
        None => assert!(broken.is_empty(), "{broken}"),
    }
}

impl Sandbox {
    /// A sandbox with a copy of a folder of `tests/data/v1`.
    pub fn with_stored(folder: &str) -> Self {
        let (sandbox, folder) = (Self::new(), in_project("tests/data/v1").join(folder));
        for name in Self::files_under(&folder) {
            sandbox.write(&name, fs::read(folder.join(&name)).unwrap());
        }
        sandbox
    }
}
