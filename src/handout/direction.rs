//! Keeps a name or a sign from changing the direction of the words around it, or being changed by it.

use unicode_bidi::{BidiClass, bidi_class};

use crate::language::Language;

const LEFT_TO_RIGHT_ISOLATE: char = '\u{2066}';
/// Starts a stretch that takes its direction from its own first letter.
const FIRST_STRONG_ISOLATE: char = '\u{2068}';
const END_OF_ISOLATE: char = '\u{2069}';

/// A pupil's name, ready to be put among some words. Where all runs from left to right it stays as it
/// is, since the marks would only get in the way of someone who searches the document.
pub fn isolated_name(name: &str, words: &str) -> String {
    let runs_leftwards = |letter| matches!(bidi_class(letter), BidiClass::R | BidiClass::AL);
    if name.chars().chain(words.chars()).any(runs_leftwards) {
        format!("{FIRST_STRONG_ISOLATE}{name}{END_OF_ISOLATE}")
    } else {
        name.into()
    }
}

/// Signs that keep their shape and order. Among words that run from right to left, they would be
/// mirrored.
pub fn unmirrored(sign: &str, language: &Language) -> String {
    if language.is_right_to_left() {
        format!("{LEFT_TO_RIGHT_ISOLATE}{sign}{END_OF_ISOLATE}")
    } else {
        sign.into()
    }
}
