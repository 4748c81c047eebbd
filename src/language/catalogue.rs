//! The messages of one Fluent file, and the settings that it gives.

use unic_langid::LanguageIdentifier;

use super::syntax::plain_text;
use crate::fluent::{Bundle, FluentFile};

const NO_BREAK_SPACE: char = '\u{A0}';

/// One language's messages, ready to be formatted.
pub struct Catalogue {
    pub messages: Bundle,
    /// The language, from which the plural rules and the direction of writing follow.
    pub code: LanguageIdentifier,
    /// The character between groups of three digits.
    pub digit_separator: char,
}

impl Catalogue {
    /// The catalogue of a parsed file. Its language is the file's message `language`, or else
    /// `fallback_code`, or English if neither is the code of a language.
    pub fn new(file: &FluentFile, fallback_code: &str) -> Self {
        let code = plain_text(file, "language")
            .and_then(language_code)
            .or_else(|| language_code(fallback_code))
            .or_else(|| language_code("en"))
            .unwrap_or_default();
        let digit_separator =
            plain_text(file, "digit-separator").and_then(separator_named).unwrap_or(',');
        Self { messages: Bundle::new(file, &code), code, digit_separator }
    }
}

/// Parses a code such as `pt-BR`. The standard also allows languages of five to eight letters, but
/// those are refused here, so that the name of a file such as `course.ftl` does not pass for one.
pub fn language_code(text: &str) -> Option<LanguageIdentifier> {
    let code: LanguageIdentifier = text.parse().ok()?;
    let is_undetermined = code.language.is_empty();
    let is_short = (2..=3).contains(&code.language.as_str().len());
    (is_short && !is_undetermined).then_some(code)
}

/// The character that a value of the message `digit-separator` stands for.
pub fn separator_named(name: &str) -> Option<char> {
    match name {
        "comma" => Some(','),
        "point" => Some('.'),
        "space" => Some(NO_BREAK_SPACE),
        _ => None,
    }
}
