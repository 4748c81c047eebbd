//! Reads a user's own translation, which may have mistakes or be made to do harm.
//!
//! A file is refused if it cannot be parsed, passes a limit, or has a message that no program could
//! format. A message that only does not fit this program, as one for another version may not, is a
//! flaw: the user gets a warning, and that message stays English.

use std::collections::BTreeSet;

use fluent_syntax::parser::ParserError;
use fluent_syntax::serializer::serialize;

use super::built_in::MESSAGES;
use super::catalogue::{Catalogue, language_code, separator_named};
use super::migrate::migrate;
use super::references::{MAX_BRACKETS, Needs, Patterns};
use super::syntax::{Variables, messages, plain_text};
use crate::error::{Error, Result};
use crate::fluent::FluentFile;
use crate::words::nearest;

/// The most bytes of one message, both as it is written and once its references are filled in. A
/// longer one would make pictures slow to lay out.
const MAX_MESSAGE_BYTES: usize = 8_000;
/// The most messages and terms in one file. The built-in ones have a few hundred.
const MAX_MESSAGES: usize = 2_000;
/// The most flaws that get a warning of their own.
const MAX_LISTED_FLAWS: usize = 10;

const START_AFRESH: &str = "start from a copy of en.ftl";

/// What is kept of a user's file, besides its catalogue.
pub struct UserFile {
    /// The text of the file.
    pub source: String,
    /// A sentence for each message that cannot be used.
    pub flaws: Vec<String>,
}

/// Parses and checks a file. `name` is its name without the extension, which gives the language if
/// the file does not.
pub fn read(source: String, name: &str) -> Result<(Catalogue, UserFile)> {
    check_before_parsing(&source)?;
    let mut file = FluentFile::parse(&source);
    if let Some(error) = file.errors.first() {
        return Err(syntax_error(&source, error));
    }
    let is_migrated = migrate(&mut file.tree);
    let flaws = flaws(&file)?;
    let catalogue = if is_migrated {
        Catalogue::new(&FluentFile::parse(&serialize(&file.tree)), name)
    } else {
        Catalogue::new(&file, name)
    };
    check_expansion(&catalogue)?;
    Ok((catalogue, UserFile { source, flaws }))
}

fn syntax_error(source: &str, error: &ParserError) -> Error {
    let line = 1 + source.bytes().take(error.pos.start).filter(|&byte| byte == b'\n').count();
    Error::input(format!("line {line}: {error}"))
        .hint("write a message as in step-tile = tile { $number }")
}

/// Refuses a file that passes a limit. This has to work on the raw lines, because it is the parser
/// that must be kept from deep nesting.
fn check_before_parsing(source: &str) -> Result<()> {
    let mut messages = 0;
    // These two count within the current message.
    let mut brackets = 0;
    let mut bytes = 0;
    for (number, line) in (1..).zip(source.lines()) {
        if starts_message(line) {
            messages += 1;
            brackets = 0;
            bytes = 0;
        }
        // Closing brackets cannot be told from text without parsing, so only opening ones count.
        brackets += line.matches(['{', '(']).count();
        if !line.starts_with('#') {
            bytes += line.len();
        }
        let error = if messages > MAX_MESSAGES {
            Error::limit(format!("it has more than {MAX_MESSAGES} messages")).hint(START_AFRESH)
        } else if brackets > MAX_BRACKETS {
            Error::limit(format!("a message has more than {MAX_BRACKETS} brackets"))
                .hint(START_AFRESH)
        } else if bytes > MAX_MESSAGE_BYTES {
            too_long()
        } else {
            continue;
        };
        return Err(error.context(format!("line {number}")));
    }
    Ok(())
}

/// Whether a line starts with `id =`. Fluent allows that nowhere inside a message.
fn starts_message(line: &str) -> bool {
    let Some((id, _)) = line.split_once('=') else { return false };
    let id = id.trim_end_matches(' ');
    !id.is_empty() && id.chars().all(|c| c.is_ascii_alphanumeric() || c == '-' || c == '_')
}

/// Refuses a message that grows too long, as a short one does if it refers often to a long one.
fn check_expansion(catalogue: &Catalogue) -> Result<()> {
    for id in MESSAGES.keys() {
        if catalogue.messages.expanded_length(id).is_some_and(|length| length > MAX_MESSAGE_BYTES) {
            return Err(too_long().context(format!("`{id}`")));
        }
    }
    Ok(())
}

fn too_long() -> Error {
    Error::limit(format!("a message is longer than {MAX_MESSAGE_BYTES} bytes")).hint(START_AFRESH)
}

/// The first flaws of a file, or the error of a message that could never be formatted.
fn flaws(file: &FluentFile) -> Result<Vec<String>> {
    let patterns = Patterns::of(file);
    let ids: BTreeSet<_> = messages(file).map(|message| message.id.name).collect();
    let mut flaws = setting_flaws(file);
    let mut referred_to = BTreeSet::new();
    for &id in &ids {
        let Some(given) = MESSAGES.get(id) else { continue };
        match patterns.needs(id)? {
            Some(needs) => {
                flaws.extend(unmet_need(file, id, &needs, given));
                referred_to.extend(needs.messages);
            }
            None => flaws.push(format!("`{id}` has no text, and stays English")),
        }
    }
    // A message that another refers to is the translator's own helper.
    let unknown = ids.difference(&referred_to).filter(|&&id| !MESSAGES.contains_key(id));
    flaws.extend(unknown.take(MAX_LISTED_FLAWS + 1).map(|id| unknown_message(id)));
    if flaws.len() > MAX_LISTED_FLAWS {
        flaws.truncate(MAX_LISTED_FLAWS);
        flaws.push("more messages have such flaws".into());
    }
    Ok(flaws)
}

/// A sentence for each setting whose value means nothing.
fn setting_flaws(file: &FluentFile) -> Vec<String> {
    let mut flaws = Vec::new();
    if let Some(code) = plain_text(file, "language")
        && language_code(code).is_none()
    {
        let line = file.line_of(code);
        flaws.push(format!(
            "line {line}: `{code}` is not a code such as pl or pt-BR, and is ignored"
        ));
    }
    if let Some(name) = plain_text(file, "digit-separator")
        && separator_named(name).is_none()
    {
        let line = file.line_of(name);
        flaws.push(format!("line {line}: `{name}` is not comma, point or space, and is ignored"));
    }
    flaws
}

/// Says why a message stays English, if it needs more than the variables that it is `given` and
/// the rest of its file.
fn unmet_need(file: &FluentFile, id: &str, needs: &Needs, given: &Variables) -> Option<String> {
    if let Some(other) = needs.untranslated.first() {
        let line = file.line_of(other);
        return Some(format!(
            "line {line}: `{id}` stays English until `{other}` is translated too"
        ));
    }
    let missing = needs.variables.iter().find(|&&name| !given.contains(name))?;
    let line = file.line_of(missing);
    let names: Vec<_> = given.iter().map(|name| format!("${name}")).collect();
    let choices = if names.is_empty() { "no variable".into() } else { names.join(", ") };
    Some(format!("line {line}: `{id}` has no ${missing}, and stays English; it has {choices}"))
}

fn unknown_message(id: &str) -> String {
    match nearest(id, MESSAGES.keys().map(String::as_str)) {
        Some(meant) => format!("`{id}` is not a message; did you mean `{meant}`?"),
        None => format!("`{id}` is not a message"),
    }
}
