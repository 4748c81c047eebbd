//! The messages of one Fluent file, parsed and ready to be formatted.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use unic_langid::LanguageIdentifier;

use super::syntax::plain_text;
use crate::words;

const NO_BREAK_SPACE: char = '\u{A0}';

/// One language's messages, and the settings that its file gives.
pub struct Catalogue {
    bundle: FluentBundle<FluentResource>,
    /// The language, from which the plural rules and the direction of writing follow.
    pub code: LanguageIdentifier,
    /// The character between groups of three digits.
    pub digit_separator: char,
}

impl Catalogue {
    /// The catalogue of a parsed file. Its language is the file's message `language`, or else
    /// `fallback_code`, or English if neither is the code of a language.
    pub fn new(resource: FluentResource, fallback_code: &str) -> Self {
        let code = plain_text(&resource, "language")
            .and_then(language_code)
            .or_else(|| language_code(fallback_code))
            .or_else(|| language_code("en"))
            .unwrap_or_default();
        let mut bundle = FluentBundle::new_concurrent(vec![code.clone()]);
        // Fluent's marks of direction around variables would show in TeX and in plain text.
        bundle.set_use_isolating(false);

        // A formatter is a plain function that can capture nothing, so each separator has its own.
        let (digit_separator, formatter): (_, fn(&FluentValue, &_) -> _) =
            match plain_text(&resource, "digit-separator") {
                Some("point") => ('.', format_number::<'.', _>),
                Some("space") => (NO_BREAK_SPACE, format_number::<NO_BREAK_SPACE, _>),
                _ => (',', format_number::<',', _>),
            };
        bundle.set_formatter(Some(formatter));
        bundle.add_resource_overriding(resource);
        Self { bundle, code, digit_separator }
    }

    /// The text of a message. It is `None` if the catalogue lacks the message, or if the message
    /// refers to a variable, a term or another message that is missing.
    pub fn format(&self, id: &str, variables: &FluentArgs) -> Option<String> {
        let pattern = self.bundle.get_message(id)?.value()?;
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(variables), &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }

    /// The bytes of a message once its references are filled in, though not its variables.
    pub fn expanded_length(&self, id: &str) -> Option<usize> {
        let pattern = self.bundle.get_message(id)?.value()?;
        Some(self.bundle.format_pattern(pattern, None, &mut Vec::new()).len())
    }
}

/// Parses a code such as `pt-BR`. The standard also allows languages of five to eight letters, but
/// those are refused here, so that the name of a file such as `course.ftl` does not pass for one.
fn language_code(text: &str) -> Option<LanguageIdentifier> {
    let code: LanguageIdentifier = text.parse().ok()?;
    let is_undetermined = code.language.is_empty();
    let is_short = (2..=3).contains(&code.language.as_str().len());
    (is_short && !is_undetermined).then_some(code)
}

/// A count with `separator` between its groups of three digits.
pub fn grouped(count: u64, separator: char) -> String {
    words::grouped(count).replace(',', &separator.to_string())
}

/// Fluent's hook for formatting values. It groups the digits of numbers, and leaves text alone.
fn format_number<const SEPARATOR: char, M>(value: &FluentValue, _memoizer: &M) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    Some(grouped(number.value as u64, SEPARATOR))
}
