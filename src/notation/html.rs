//! Pieces of web pages.

use crate::language::Language;

/// For an element's content, or an attribute in double quotes.
pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;")
}

/// Those of the `html` element.
pub fn attributes(language: &Language) -> String {
    let direction = if language.is_right_to_left() { " dir=\"rtl\"" } else { "" };
    format!("lang=\"{}\"{direction}", language.code())
}

/// JavaScript modules as one script, which a page opened from a disk can run. Each import and each
/// comment must have its lines to itself, and no two modules may declare one name.
pub fn script(modules: &[&str]) -> String {
    let is_code = |line: &&str| {
        let start = line.trim_start();
        !start.is_empty()
            && !["import ", "//", "/*", "*"].iter().any(|mark| start.starts_with(mark))
    };
    let lines = modules.iter().flat_map(|module| module.lines()).filter(is_code);
    lines.flat_map(|line| [line.strip_prefix("export ").unwrap_or(line), "\n"]).collect()
}
