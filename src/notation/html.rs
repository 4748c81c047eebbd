//! Text that a web page shows as text.

use crate::language::Language;

/// For an element's content, or an attribute in double quotes.
pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;")
}

/// Those of the `html` element.
pub fn attributes(language: &Language) -> String {
    let direction = if language.runs_leftwards() { " dir=\"rtl\"" } else { "" };
    format!("lang=\"{}\"{direction}", language.code())
}
