//! Pieces that the web pages of `play` and of a batch's gallery share.

use crate::language::Language;

/// Escapes text for an element's content or for an attribute's value.
pub fn escape(text: &str) -> String {
    quick_xml::escape::escape(text).into_owned()
}

/// The attributes of the `html` element that give a page's language and its direction.
pub fn attributes(language: &Language) -> String {
    let direction = if language.is_right_to_left() { " dir=\"rtl\"" } else { "" };
    format!("lang=\"{}\"{direction}", language.code())
}
