//! Imports run one way, down the order in which `src/lib.rs` declares the modules.

use std::fs;

use crate::support::{Sandbox, in_project};

/// Earlier modules that some must not know either, so that they serve any figure.
const STRANGERS: [(&str, &[&str]); 5] = [
    ("style", &["tile", "notation"]),
    ("scene", &["tile", "colour", "notation"]),
    ("layout", &["board", "tile", "colour"]),
    ("render", &["tile", "colour", "notation", "layout", "figure", "handout"]),
    (
        "cli",
        &[
            "board", "tile", "colour", "notation", "style", "scene", "figure", "handout", "batch",
            "play",
        ],
    ),
];

#[test]
fn no_module_imports_a_later_one() {
    let source = |name: &str| fs::read_to_string(in_project("src").join(name)).unwrap();
    let root = source("lib.rs");
    let order: Vec<_> = root
        .lines()
        .filter_map(|line| line.trim_start_matches("pub ").strip_prefix("mod ")?.strip_suffix(';'))
        .collect();
    let rank = |name: &str| order.iter().position(|&module| module == name);

    let mut imports = 0;
    for file in Sandbox::files_under(&in_project("src")) {
        let module = file.split(['/', '.']).next().unwrap();
        if rank(module).is_none() || !file.ends_with(".rs") || file.ends_with("tests.rs") {
            continue;
        }
        let text = source(&file);
        let code = text.lines().filter(|line| !line.trim().starts_with("//"));
        for path in code.flat_map(|line| line.split("crate::").skip(1)) {
            let names = match path.strip_prefix('{') {
                Some(list) => list.split('}').next().unwrap(),
                None => path.split(|c: char| !c.is_alphanumeric()).next().unwrap(),
            };
            for name in names.split(", ") {
                let is_stranger =
                    STRANGERS.iter().any(|(to, names)| *to == module && names.contains(&name));
                let is_earlier = rank(name).is_some_and(|at| Some(at) <= rank(module));
                assert!(is_earlier && !is_stranger, "{file} imports {name}");
                imports += 1;
            }
        }
    }
    assert!(imports > 300);
}
