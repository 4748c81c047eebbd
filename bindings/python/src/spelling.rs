//! How messages name options and commands to a Python programmer.

use serde_json::json;
use triomino::front::{Spelling, Syntax};
use triomino::{Command, Recipe};

/// Spells an option as a keyword argument, such as `text_size="9pt"`, and a command as a function.
pub struct PythonSpelling;

impl Spelling for PythonSpelling {
    fn option(&self, key: &str, value: Option<&str>) -> String {
        let keyword = keyword(key);
        match value {
            Some(value) => format!("`{keyword}={}`", literal(value)),
            None if is_switch(key) => format!("`{keyword}=True`"),
            None => format!("`{keyword}`"),
        }
    }

    fn command(&self, name: &str) -> String {
        let (function, argument) = name.split_once(' ').unwrap_or((name, ""));
        let is_family = |command: &Command| command.to_string().split(' ').next() == Some(function);
        if function != "run" && !Command::all().iter().any(is_family) {
            format!("the command `triomino {name}`")
        } else if argument.is_empty() {
            format!("`triomino.{function}`")
        } else {
            format!("`triomino.{function}({})`", json!(argument))
        }
    }
}

/// An option's key as a Python keyword.
pub fn keyword(key: &str) -> String {
    key.replace('-', "_")
}

fn is_switch(key: &str) -> bool {
    Recipe::options().iter().any(|option| option.key == key && option.syntax == Syntax::Switch)
}

/// A value as Python code: a boolean or a number as such, and anything else as a string.
fn literal(value: &str) -> String {
    match value {
        "true" => "True".into(),
        "false" => "False".into(),
        number if number.parse::<serde_json::Number>().is_ok() => number.into(),
        text => json!(text).to_string(),
    }
}
