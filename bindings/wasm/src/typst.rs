//! Errors and warnings as a Typst author reads them.

use serde_json::{Value, json};
use triomino::front::{Spelling, Syntax};
use triomino::{Error, Recipe, Report};

/// The commands that `bindings/typst/lib.typ` has a function for.
const FUNCTIONS: [&str; 8] =
    ["draw", "steps", "explain", "sheet", "lecture", "check", "compose", "count"];

/// The units that a length has in both Typst and a recipe.
const UNITS: [&str; 4] = ["pt", "mm", "cm", "in"];

/// Spells an option as a named argument, such as `text-size: 9pt`, and a command as a function.
struct Typst;

impl Spelling for Typst {
    fn option(&self, key: &str, value: Option<&str>) -> String {
        let declaration = Recipe::options().into_iter().find(|option| option.key == key);
        match (declaration.map(|option| &option.syntax), value) {
            (Some(Syntax::Switch), None) => format!("`{key}: true`"),
            (_, None) => format!("`{key}`"),
            (Some(Syntax::Path), Some(path)) if path.contains('.') => {
                format!("`{key}: path({})`", json!(path))
            }
            (_, Some(value)) => format!("`{key}: {}`", literal(value)),
        }
    }

    fn command(&self, name: &str) -> String {
        let (function, argument) = name.split_once(' ').unwrap_or((name, ""));
        if !FUNCTIONS.contains(&function) {
            format!("the command `triomino {name}`")
        } else if argument.is_empty() {
            format!("`triomino.{function}`")
        } else {
            format!("`triomino.{function}({})`", json!(argument))
        }
    }
}

/// A value as Typst code: a boolean, a number or a length as it is, and anything else as a string.
fn literal(value: &str) -> String {
    let number = UNITS.iter().find_map(|unit| value.strip_suffix(unit)).unwrap_or(value);
    let is_number = number.parse::<serde_json::Number>().is_ok();
    if is_number || value == "true" || value == "false" {
        value.into()
    } else {
        json!(value).to_string()
    }
}

/// The answer of a call that failed.
pub fn failure(error: &Error) -> Value {
    let hints: Vec<String> = error.hint_messages().iter().map(|hint| hint.spelt(&Typst)).collect();
    json!({ "error": { "message": error.spelt(&Typst), "hints": hints } })
}

/// The text of each warning of a run.
pub fn warnings(report: &Report) -> Vec<String> {
    let warnings = report.remarks().iter().filter(|remark| remark.is_warning());
    warnings.map(|warning| warning.spelt(&Typst)).collect()
}
