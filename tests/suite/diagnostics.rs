//! Messages hold options as data, which each front end spells in its own way.

use std::fs;

use triomino::{Board, Cell, Command, Host, Recipe, Style, Tiling};

use crate::support::{Sandbox, in_project};

/// Each line of the source that is neither a comment nor a unit test, with the name of its file.
fn source_lines() -> Vec<(String, String)> {
    let mut lines = Vec::new();
    for file in Sandbox::files_under(&in_project("src")) {
        if !file.ends_with(".rs") || file.ends_with("tests.rs") {
            continue;
        }
        let text = fs::read_to_string(in_project("src").join(&file)).unwrap();
        let code = text.lines().take_while(|line| *line != "#[cfg(test)]");
        let code = code.filter(|line| !line.trim_start().starts_with("//"));
        lines.extend(code.map(|line| (file.clone(), line.to_owned())));
    }
    lines
}

fn is_option(key: &str) -> bool {
    Recipe::options().iter().any(|option| option.key == key)
}

/// The longest start of a text that could be a key.
fn leading_key(text: &str) -> &str {
    text.split(|c: char| !c.is_ascii_lowercase() && c != '-').next().unwrap()
}

#[test]
fn no_module_below_recipes_spells_a_flag() {
    for (file, line) in source_lines() {
        // The custom properties of CSS look like flags, but a colon follows them.
        let is_flag = |rest: &str| {
            let key = leading_key(rest);
            is_option(key) && !rest[key.len()..].starts_with(':')
        };
        let has_flag = line.split("--").skip(1).any(is_flag) || line.contains(" -o ");
        let may_have = file.starts_with("cli/") || file.starts_with("recipe/");
        assert!(may_have || !has_flag, "{file}: {line}");
    }
}

#[test]
fn every_key_that_an_error_names_is_an_option() {
    let mut count = 0;
    for (file, line) in source_lines() {
        for start in [".about(\"", ".in_option(\"", "Message::option(\"", "Message::setting(\""] {
            for key in line.split(start).skip(1).map(leading_key) {
                assert!(is_option(key) || ["command", "part"].contains(&key), "{file}: {line}");
                count += 1;
            }
        }
    }
    assert!(count > 3);
}

#[test]
fn every_option_is_taken_by_a_command() {
    for option in Recipe::options() {
        assert!(Command::all().iter().any(|command| command.takes(option)), "{}", option.key);
    }
}

#[test]
fn rust_callers_read_the_names_of_methods() {
    let board = Board::new(8, 8).unwrap().with_defect(Cell::new(0, 0)).unwrap();
    let hints =
        Tiling::new(&board.with_defect(Cell::new(0, 1)).unwrap()).unwrap_err().hints().concat();
    assert!(!hints.contains("--"), "{hints}");

    let recipe = Recipe::new(Command::Count).style(Style::new().text_size(triomino::Length::px(9)));
    let error = recipe.run(&Host::memory()).unwrap_err();
    assert_eq!(error.to_string(), "`count` does not take `text_size`");
    assert_eq!(error.option(), Some("text-size"));
}
