//! Reads a user's own translation, which may have mistakes or be made to do harm.
//!
//! A file that cannot be parsed, or that passes a limit, is refused. A message that the program
//! cannot use is only a flaw: the user gets a warning, and that message stays English.

use fluent_bundle::FluentResource;
use fluent_syntax::parser::ParserError;

use super::built_in::MESSAGES;
use super::catalogue::Catalogue;
use super::migrate::migrated;
use super::syntax::{Variables, variables_by_id};
use crate::error::{Error, Result};
use crate::words::nearest;

/// The most opening brackets in one message. Fluent's parser recurses on each, and would overflow
/// the stack. No real message needs nearly so many.
const MAX_BRACKETS: usize = 100;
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
    let resource = FluentResource::try_new(migrated(&source).unwrap_or_else(|| source.clone()))
        .map_err(|(_, errors)| syntax_error(&source, errors.first()))?;
    let flaws = flaws(&resource);
    let catalogue = Catalogue::new(resource, name);
    check_expansion(&catalogue)?;
    Ok((catalogue, UserFile { source, flaws }))
}

fn syntax_error(source: &str, error: Option<&ParserError>) -> Error {
    let offset = error.map_or(0, |error| error.pos.start);
    let line = 1 + source.bytes().take(offset).filter(|&byte| byte == b'\n').count();
    let reason = error.map(ToString::to_string).unwrap_or_default();
    Error::input(format!("line {line}: {reason}"))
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
        if catalogue.expanded_length(id).is_some_and(|length| length > MAX_MESSAGE_BYTES) {
            return Err(too_long().context(format!("`{id}`")));
        }
    }
    Ok(())
}

fn too_long() -> Error {
    Error::limit(format!("a message is longer than {MAX_MESSAGE_BYTES} bytes")).hint(START_AFRESH)
}

/// The first flaws of a file, in the order of their ids.
fn flaws(resource: &FluentResource) -> Vec<String> {
    let mut flaws = Vec::new();
    for (id, used) in variables_by_id(resource) {
        let Some(flaw) = flaw(&id, &used) else { continue };
        if flaws.len() == MAX_LISTED_FLAWS {
            flaws.push("more messages have such flaws".into());
            break;
        }
        flaws.push(flaw);
    }
    flaws
}

/// Says why a message cannot be used: the program has no such id, or does not give it a variable.
fn flaw(id: &str, used: &Variables) -> Option<String> {
    let Some(given) = MESSAGES.get(id) else {
        return Some(match nearest(id, MESSAGES.keys().map(String::as_str)) {
            Some(meant) => format!("`{id}` is not a message; did you mean `{meant}`?"),
            None => format!("`{id}` is not a message"),
        });
    };
    let missing = used.difference(given).next()?;
    Some(format!("`{id}` has no ${missing}, and stays English"))
}
