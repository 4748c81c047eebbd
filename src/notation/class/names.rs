//! What a person's name looks like, and what makes a text look like something else.

use std::collections::BTreeSet;

use unicode_script::{Script, UnicodeScript};

use super::headings::{key, mentions_a_group, name_part, names_a_group};
use crate::limits::NAME_BYTES;
use crate::message::{Message, catalogued};

/// What stands in a column of notes, and has the form of a name.
const NOT_NAMES: [&str; 13] = [
    "none", "yes", "no", "male", "female", "easy", "medium", "hard", "absent", "present", "tbc",
    "tbd", "unknown",
];
const HONORIFICS: [&str; 11] =
    ["mr", "mrs", "ms", "miss", "dr", "prof", "herr", "frau", "mme", "sra", "teacher"];

/// Whether a text is all letters, but for the few signs that names have.
pub fn is_plain(text: &str) -> bool {
    let is_foreign =
        |c: char| c.is_numeric() || c.is_ascii_punctuation() && !"-'\".,()".contains(c);
    text.len() <= NAME_BYTES && text.contains(char::is_alphabetic) && !text.contains(is_foreign)
}

/// Whether a text could be a name or a part of one, as written with capitals.
pub fn is_personal(text: &str) -> bool {
    is_plain(text) && text.chars().count() > 1 && !has_small_word(text) && !is_note_word(text)
}

/// Whether a text is a word that often stands beside a name, such as `absent`.
pub fn is_note_word(text: &str) -> bool {
    NOT_NAMES.contains(&key(text).as_str())
}

/// Whether a text has more than one word, or is a Chinese name, which has no spaces.
pub fn is_full(text: &str) -> bool {
    words(text).len() > 1
}

/// Whether a text has a word in small letters that is no particle such as `van` or `della`.
fn has_small_word(text: &str) -> bool {
    const PATRONYMIC_ENDINGS: [&str; 6] = ["оглы", "кызы", "улы", "уулу", "oğlu", "qızı"];
    const LONG_PARTICLES: [&str; 6] = ["della", "delle", "degli", "binti", "binte", "bint"];
    let is_small =
        |word: &str| word.contains(char::is_lowercase) && !word.contains(char::is_uppercase);
    let is_particle = |word: &str| word.chars().count() <= 3 || LONG_PARTICLES.contains(&word);
    let mut words = text.split(' ').filter(|word| !PATRONYMIC_ENDINGS.contains(word));
    words.next_back().is_some_and(is_small)
        || words.any(|word| is_small(word) && !is_particle(word))
}

/// The words of a name in lower case. Each Chinese character is a word.
fn words(name: &str) -> BTreeSet<String> {
    if is_chinese(name) {
        return name.chars().filter(|&c| c != ' ').map(String::from).collect();
    }
    name.split([' ', ',']).map(key).filter(|word| !word.is_empty()).collect()
}

/// Whether `name` has every word of `part`, in any order.
pub fn includes(name: &str, part: &str) -> bool {
    words(part).is_subset(&words(name))
}

pub fn is_chinese(text: &str) -> bool {
    text.chars().all(|c| c == ' ' || c.script() == Script::Han)
}

/// The parts of a name as one. Chinese names have no space between their parts.
pub fn joined(parts: &[&str]) -> String {
    let name = parts.join(" ");
    if is_chinese(&name) { name.replace(' ', "") } else { name }
}

/// Whether a cell holds what a failed formula leaves, such as `#N/A`.
pub fn is_formula_error(cell: &str) -> bool {
    let is_code =
        |rest: &str| rest.starts_with(char::is_uppercase) && !rest.contains(char::is_lowercase);
    cell.strip_prefix('#').is_some_and(is_code) || cell.starts_with("Err:")
}

/// A name without the number or the bullet that a typed list puts before it, if it has one.
pub fn without_bullet(name: &str) -> Option<&str> {
    let after_number = name.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = match name.len() - after_number.len() {
        0 => name.strip_prefix(['-', '*', '•', '–', '·'])?,
        1..=3 => after_number.strip_prefix(['.', ')', ' ', '、'])?,
        _ => return None,
    };
    Some(rest.trim_start()).filter(|rest| rest.starts_with(char::is_alphabetic))
}

/// Whether a text goes on after a name, with a date, an address or a note. Such a text may be
/// private, so it is never printed.
pub fn has_further_fields(text: &str) -> bool {
    let is_date = |word: &str| {
        let parts = word.trim_matches(|c: char| !c.is_ascii_digit()).split(['-', '/', '.']);
        parts.filter(|part| part.parse::<u16>().is_ok()).count() >= 3
    };
    let has_detail =
        text.contains(' ') && text.split(' ').any(|word| word.contains('@') || is_date(word));
    // What follows a comma, a dash or a bracket must be a name too, or a code such as `7B`.
    let mut fields = text
        .split([',', '(', ')', '[', ']', ':'])
        .flat_map(|field| field.split(" - "))
        .flat_map(|field| field.split(" – "));
    let first = fields.next().unwrap_or_default();
    let is_note = |field: &str| {
        let is_code = field.chars().count() <= 2
            || !field.contains(' ')
                && field.len() <= 4
                && field.contains(|c: char| c.is_ascii_digit());
        // Somebody who types `lee, ann` uses no capitals at all.
        let is_like_first = is_plain(field)
            && first.contains(char::is_lowercase)
            && !first.contains(char::is_uppercase);
        let is_shouted = is_acronym(field) && first.contains(char::is_lowercase);
        !(is_personal(field) && !is_shouted || is_code || is_like_first)
    };
    // Chinese and Arabic names have no comma of their own script in them.
    has_detail
        || text.contains([';', '|', '，', '、', '；', '،', '（'])
        || fields.map(str::trim).any(is_note)
}

/// Whether a word is all capitals, as `ADHD` is. `III` and initials are not.
fn is_acronym(word: &str) -> bool {
    word.chars().count() > 2
        && word.chars().all(char::is_uppercase)
        && !word.chars().all(|c| "IVX".contains(c))
}

/// Why a text is no name, whatever the other rows hold.
pub fn flaw(name: &str) -> Option<Message> {
    // These are what UTF-8 becomes when it is read as Windows-1252, and saved again.
    let is_garbled = name
        .chars()
        .zip(name.chars().skip(1))
        .any(|(first, second)| "ÃÅÄÐÑ".contains(first) && ('\u{A1}'..='\u{BF}').contains(&second));
    if name.contains(['?', char::REPLACEMENT_CHARACTER]) || is_garbled {
        Some(catalogued!("doubt-lost-letters"))
    } else if !name.contains(char::is_alphabetic) {
        Some(catalogued!("doubt-no-letters"))
    } else if name_part(name).is_some()
        || names_a_group(name)
        || mentions_a_group(name)
        || is_note_word(name)
    {
        Some(catalogued!("doubt-heading"))
    } else if may_have_a_remark(name) {
        Some(catalogued!("doubt-remark"))
    } else {
        None
    }
}

/// Whether a name has the signs of a note after it, such as a colon, a dash or a new sentence.
fn may_have_a_remark(name: &str) -> bool {
    let words: Vec<_> = name.split(' ').collect();
    // `Jr.` and `J.` are short, and the word before a new sentence is not.
    let has_sentence = words
        .iter()
        .rev()
        .skip(1)
        .any(|word| word.ends_with('.') && word.chars().count() > 3 && !is_teacher(word));
    let has_chinese_fields = is_chinese(name)
        && (words.len() > 2 || words.len() == 2 && ["男", "女"].contains(&words[1]));
    name.contains([':', '(', '[', '/', '='])
        || [" - ", " – ", " — "].iter().any(|dash| name.contains(dash))
        || name.matches(',').count() > 1 && !name.ends_with('.')
        || words.len() > 2 && name.contains(|c: char| c.is_ascii_digit())
        || name.contains(char::is_uppercase) && has_small_word(name)
        || has_sentence
        || has_chinese_fields
}

/// Whether a name starts with a title such as `Mrs`.
pub fn is_teacher(name: &str) -> bool {
    name.split(' ').next().is_some_and(|first| HONORIFICS.contains(&key(first).as_str()))
}

/// A way in which a name can differ from most of a list, and how a message says so.
pub type Oddity = (fn(&str) -> bool, fn() -> Message);

/// Each of these raises a doubt about a name only if most of the list lacks it.
pub const ODDITIES: [Oddity; 5] = [
    (|name| !is_plain(name), || catalogued!("doubt-signs")),
    (has_small_word, || catalogued!("doubt-small-letters")),
    (|name| name.split([' ', ',']).any(is_acronym), || catalogued!("doubt-capitals")),
    (is_teacher, || catalogued!("doubt-teacher")),
    (|name| name.contains(',') && !name.ends_with(", Jr."), || catalogued!("doubt-comma")),
];
