//! One Fluent file, ready to format its messages.

use std::collections::{BTreeMap, BTreeSet};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use unic_langid::LanguageIdentifier;

use super::{BUILT_IN, ENGLISH};
use crate::error::{Error, Result};
use crate::words::{self, nearest};

const NO_BREAK_SPACE: char = '\u{A0}';
/// Fluent's parser recurses, and no message needs nearly so many.
const MOST_BRACKETS: usize = 100;
/// The bytes of one message, as it is written and once its references are filled in.
const LONGEST_MESSAGE: usize = 8_000;
/// The messages and terms of one catalogue. The built-in ones have about 250.
const MOST_MESSAGES: usize = 2_000;
/// A catalogue with more flaws than this has only the first ones listed.
const LISTED_FLAWS: usize = 10;

const START_AFRESH: &str = "start from a copy of en.ftl";

pub struct Catalogue {
    bundle: FluentBundle<FluentResource>,
    pub code: LanguageIdentifier,
    /// Between groups of digits.
    pub separator: char,
    /// The text of a user's catalogue. `None` for a built-in one.
    pub own_source: Option<String>,
    pub flaws: Vec<String>,
}

impl Catalogue {
    pub fn trusted(source: &str, code: &str) -> Self {
        let resource = FluentResource::try_new(source.into()).unwrap_or_else(|(rest, _)| rest);
        Self::new(resource, code.parse().unwrap_or_default(), setting(source, "digit-separator"))
    }

    pub fn read(source: String, name: &str) -> Result<Self> {
        check_size(&source)?;
        let resource = FluentResource::try_new(source.clone()).map_err(|(_, errors)| {
            let at = errors.first().map_or(0, |error| error.pos.start.min(source.len()));
            let line = source.as_bytes()[..at].iter().filter(|&&byte| byte == b'\n').count() + 1;
            let why = errors.first().map(ToString::to_string).unwrap_or_default();
            Error::input(format!("line {line}: {why}"))
                .hint("write a message as in step-tile = tile { $number }")
        })?;
        let code = [setting(&source, "language"), name, "en"].into_iter().find_map(|code| {
            code.parse().ok().filter(|code: &LanguageIdentifier| {
                (2..=3).contains(&code.language.as_str().len()) && !code.language.is_empty()
            })
        });
        let catalogue =
            Self::new(resource, code.unwrap_or_default(), setting(&source, "digit-separator"));
        catalogue.check_expansion()?;
        Ok(Self { flaws: flaws(&source), own_source: Some(source), ..catalogue })
    }

    fn new(resource: FluentResource, code: LanguageIdentifier, separator: &str) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![code.clone()]);
        // Fluent's marks of direction around variables would show in TeX and in plain text.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(resource);
        let (separator, formatter): (_, fn(&FluentValue, &_) -> _) = match separator {
            "point" => ('.', in_groups::<'.', _>),
            "space" => (NO_BREAK_SPACE, in_groups::<NO_BREAK_SPACE, _>),
            _ => (',', in_groups::<',', _>),
        };
        bundle.set_formatter(Some(formatter));
        Self { bundle, code, separator, own_source: None, flaws: Vec::new() }
    }

    /// References multiply: a short message can refer a hundred times to a long one.
    fn check_expansion(&self) -> Result<()> {
        for id in variables(BUILT_IN[ENGLISH].1).into_keys() {
            let Some(pattern) = self.bundle.get_message(id).and_then(|found| found.value()) else {
                continue;
            };
            if self.bundle.format_pattern(pattern, None, &mut Vec::new()).len() > LONGEST_MESSAGE {
                return Err(too_long().context(format!("`{id}`")));
            }
        }
        Ok(())
    }

    /// `None` if it lacks the message, or that needs something which is not given.
    pub fn format(&self, id: &str, variables: &FluentArgs) -> Option<String> {
        let (pattern, mut errors) = (self.bundle.get_message(id)?.value()?, Vec::new());
        let text = self.bundle.format_pattern(pattern, Some(variables), &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }
}

pub fn grouped(count: u64, separator: char) -> String {
    words::grouped(count).replace(',', separator.encode_utf8(&mut [0; 4]))
}

fn in_groups<const SEPARATOR: char, M>(value: &FluentValue, _: &M) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    Some(grouped(number.value as u64, SEPARATOR))
}

/// A message of one word, which is needed before there is a bundle to ask.
fn setting<'a>(source: &'a str, id: &str) -> &'a str {
    let mut messages = source.lines().filter_map(|line| line.split_once('='));
    messages.find(|(key, _)| key.trim_end() == id).map_or("", |(_, word)| word.trim())
}

/// The id of each message, and the variables that it uses.
pub fn variables(source: &str) -> BTreeMap<&str, BTreeSet<&str>> {
    let (mut all, mut id) = (BTreeMap::<_, BTreeSet<_>>::new(), None);
    let is_name = |c: char| c.is_ascii_alphanumeric() || c == '-' || c == '_';
    for line in source.lines().filter(|line| !line.starts_with('#')) {
        if line.starts_with(is_name) {
            // A term, which starts with a dash, is the translator's own affair.
            id = line.split(['=', ' ']).next().filter(|id| !id.starts_with('-'));
        }
        let uses = line.split('{').skip(1).filter_map(|rest| rest.trim_start().strip_prefix('$'));
        let names = uses.filter_map(|rest| rest.split(|c| !is_name(c)).next());
        if let Some(id) = id {
            all.entry(id).or_default().extend(names);
        }
    }
    all
}

fn flaws(source: &str) -> Vec<String> {
    let english = variables(BUILT_IN[ENGLISH].1);
    let flaw = |(id, used): (&str, BTreeSet<&str>)| match english.get(id) {
        None => Some(match nearest(id, english.keys().copied()) {
            Some(near) => format!("`{id}` is not a message; did you mean `{near}`?"),
            None => format!("`{id}` is not a message"),
        }),
        Some(given) => used
            .difference(given)
            .next()
            .map(|name| format!("`{id}` has no ${name}, and stays English")),
    };
    let mut flaws: Vec<_> =
        variables(source).into_iter().filter_map(flaw).take(LISTED_FLAWS + 1).collect();
    if let Some(last) = flaws.get_mut(LISTED_FLAWS) {
        *last = "more messages have such flaws".into();
    }
    flaws
}

/// Refuses a catalogue that would overflow the parser's stack, or make pictures slow to lay out.
fn check_size(source: &str) -> Result<()> {
    let mut messages = 0;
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
        let error = if messages > MOST_MESSAGES {
            Error::limit(format!("it has more than {MOST_MESSAGES} messages")).hint(START_AFRESH)
        } else if brackets > MOST_BRACKETS {
            Error::limit(format!("a message has more than {MOST_BRACKETS} brackets"))
                .hint(START_AFRESH)
        } else if bytes > LONGEST_MESSAGE {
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

fn too_long() -> Error {
    Error::limit(format!("a message is longer than {LONGEST_MESSAGE} bytes")).hint(START_AFRESH)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_catalogue_is_complete() {
        let english = variables(BUILT_IN[ENGLISH].1);
        assert!(english.len() > 200 && english["rows"].len() == 3);
        for (code, source) in BUILT_IN {
            let catalogue = Catalogue::read(source.into(), "").unwrap();
            assert_eq!(
                (catalogue.code.to_string(), variables(source)),
                (code.into(), english.clone())
            );
            for (id, names) in &english {
                for count in [0, 1, 2, 3, 11, 21, 100] {
                    let given = FluentArgs::from_iter(names.iter().map(|&name| (name, count)));
                    assert!(catalogue.format(id, &given).is_some(), "{code}: {id}");
                }
            }
        }
    }
}
