//! Options as TOML, for style files and recipes alike.

use std::rc::Rc;

use toml::de::{DeTable, DeValue};
use toml_parser::lexer::TokenKind;
use toml_writer::{ToTomlValue, TomlStringBuilder};

use super::{Declaration, Options, Setting, Syntax, Value};
use crate::error::{Error, Place, Result};
use crate::limits::TOML_TOKENS;
use crate::message::catalogued;
use crate::words::{grouped, nearest};

/// One `key = value` of a file.
pub struct Assignment<'a> {
    /// The key, as it was typed.
    pub key: String,
    /// The number of its line, from 1.
    pub line: usize,
    value: DeValue<'a>,
    breaks: Rc<LineBreaks>,
}

/// The offsets at which the lines of a text end.
struct LineBreaks(Vec<usize>);

impl LineBreaks {
    fn line(&self, offset: usize) -> usize {
        self.0.partition_point(|&at| at < offset) + 1
    }
}

/// The assignments of a file, in the order of their lines.
pub fn read(text: &str) -> Result<Vec<Assignment<'_>>> {
    check_length(text)?;
    let breaks = Rc::new(LineBreaks(text.match_indices('\n').map(|(at, _)| at).collect()));
    let table = DeTable::parse(text).map_err(|error| {
        let line = breaks.line(error.span().map_or(0, |span| span.start));
        let source = text.lines().nth(line - 1).unwrap_or_default();
        syntax_error(error.message(), source).context(catalogued!("at-line", line))
    })?;
    Ok(assignments(table.into_inner(), &breaks))
}

/// A token costs far more once it is parsed than it does in the file, so they are counted first.
fn check_length(text: &str) -> Result<()> {
    let tokens = toml_parser::Source::new(text).lex();
    let mut counted = tokens.filter(|token| token.kind() != TokenKind::Whitespace);
    if counted.nth(TOML_TOKENS).is_none() {
        return Ok(());
    }
    let most = grouped(TOML_TOKENS as u64);
    Err(Error::limit(catalogued!("too-many-tokens", most))
        .hint(catalogued!("too-many-tokens-hint")))
}

fn assignments<'a>(table: DeTable<'a>, breaks: &Rc<LineBreaks>) -> Vec<Assignment<'a>> {
    let mut entries: Vec<_> = table.into_iter().collect();
    entries.sort_by_key(|(key, _)| key.span().start);
    let assignments = entries.into_iter().map(|(key, value)| Assignment {
        line: breaks.line(key.span().start),
        key: key.into_inner().into_owned(),
        value: value.into_inner(),
        breaks: breaks.clone(),
    });
    assignments.collect()
}

/// The parser's message for a line, with a hint for the usual causes. The parser gives no kind of
/// error, so its words are all there is to go by.
fn syntax_error(message: &str, source: &str) -> Error {
    let is_duplicate = message.contains("duplicate");
    let hint = if is_duplicate && source.trim_start().starts_with('[') {
        catalogued!("start-each-part")
    } else if is_duplicate {
        catalogued!("key-once")
    } else if source.contains(['“', '”', '‘', '„']) {
        catalogued!("straight-quotes")
    } else if message.contains("escape") {
        catalogued!("single-quotes")
    } else {
        catalogued!("setting-a-line")
    };
    let error = Error::input(catalogued!("not-toml", english_cause = message.trim())).hint(hint);
    let is_key = |key: &&str| key.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c));
    match source.split_once('=').map(|(key, _)| key.trim()).filter(is_key) {
        Some(key) if !key.is_empty() => error.context(key),
        _ => error,
    }
}

impl Assignment<'_> {
    /// The assignments under each `[[key]]`.
    pub fn tables(&self) -> Result<Vec<Vec<Self>>> {
        let table = |item: &toml::Spanned<_>| {
            Some(assignments(DeValue::as_table(item.get_ref())?.clone(), &self.breaks))
        };
        let tables = self.value.as_array().and_then(|items| items.iter().map(table).collect());
        tables.ok_or_else(|| {
            let hint = catalogued!("start-each-table", table = format!("[[{}]]", self.key));
            self.locate(Error::input(catalogued!("not-tables")).hint(hint))
        })
    }

    pub fn value(&self) -> Result<Value> {
        convert(&self.value)
    }

    /// Puts the line and the key in front of an error.
    pub fn locate(&self, error: Error) -> Error {
        error.at(Place::Line { number: self.line, key: self.key.clone() })
    }

    /// The option that the key names. `no-grid = true` and its like name the switch that they turn off.
    pub fn option<O: Options>(&self) -> Option<&'static Declaration> {
        let switch = || O::find(self.negated()?);
        O::find(&self.key).or_else(|| switch().filter(|option| option.syntax == Syntax::Switch))
    }

    /// Whether this turns a switch on or off, if it names the switch with that key.
    pub fn switch(&self, key: &str) -> Result<Option<bool>> {
        let name = self.negated().unwrap_or(&self.key);
        if !name.replace('_', "-").eq_ignore_ascii_case(key) {
            return Ok(None);
        }
        let is_true = self.value().and_then(|value| bool::read(&value));
        Ok(Some(is_true.map_err(|error| self.locate(error))? != self.negated().is_some()))
    }

    /// The rest of a key that starts with `no-`, however that is spelt.
    fn negated(&self) -> Option<&str> {
        let (no, rest) = self.key.split_once(['-', '_'])?;
        no.eq_ignore_ascii_case("no").then_some(rest)
    }

    /// Puts the value in the field of its option.
    pub fn apply(&self, option: &'static Declaration, options: &mut impl Options) -> Result<()> {
        let mut put = || {
            let mut value = self.value()?;
            if self.negated().is_some() {
                value = Value::text(!bool::read(&value)?);
            }
            options.put(option, &value)
        };
        put().map_err(|error| self.locate(error))
    }

    /// The error for a key that is none of `keys`, in a file of some kind.
    pub fn unknown(&self, kind: &str, keys: &[&str]) -> Error {
        let hint = match nearest(self.key.trim_start_matches('-'), keys.iter().copied()) {
            _ if self.value.is_table() => catalogued!("no-tables", english_tables = "[tables]"),
            Some(key) => catalogued!("did-you-mean", name = key),
            None => catalogued!("the-keys-are", keys = keys.join(", ")),
        };
        Error::input(catalogued!(
            "unknown-key",
            line = self.line,
            key = &self.key,
            english_kind = kind
        ))
        .hint(hint)
    }
}

/// A TOML value as an option's value.
fn convert(value: &DeValue) -> Result<Value> {
    let bare = match value {
        DeValue::String(text) => return Ok(Value::text(text)),
        DeValue::Array(items) => {
            let items = items.iter().map(|item| convert(item.get_ref()));
            return items.collect::<Result<_>>().map(Value::List);
        }
        DeValue::Boolean(on) => Some(on.to_string()),
        DeValue::Integer(whole) => {
            i128::from_str_radix(whole.as_str(), whole.radix()).ok().map(|whole| whole.to_string())
        }
        // 3.0 may stand for a whole number, but the 1.10 of a title keeps its digits.
        DeValue::Float(real) => match real.as_str().parse::<f64>() {
            Ok(whole) if whole.fract() == 0.0 => Some(whole.to_string()),
            _ => Some(real.as_str().into()),
        },
        DeValue::Datetime(_) | DeValue::Table(_) => None,
    };
    bare.map(Value::Bare).ok_or_else(|| {
        Error::input(catalogued!("wrong-type", english_type = value.type_str()))
            .hint(catalogued!("wrong-type-hint"))
    })
}

/// A value as it stands after the `=`.
pub fn spell(value: &Value) -> Result<String> {
    Ok(match value {
        Value::Bare(text) => text.clone(),
        Value::Text(text) => quoted(text),
        Value::Path(path) => quoted(path.to_str().ok_or_else(|| {
            Error::input(format!("a recipe is Unicode, and the name {} is not", path.display()))
                .hint("choose another name")
        })?),
        Value::List(items) => {
            format!("[{}]", items.iter().map(spell).collect::<Result<Vec<_>>>()?.join(", "))
        }
    })
}

/// Text in quotes. What cannot be seen is written as an escape, so that whoever edits the file sees it.
fn quoted(text: &str) -> String {
    let is_unseen = |c: char| {
        c.is_control()
            || matches!(
                c,
                '\u{200B}' | '\u{2028}'..='\u{202E}' | '\u{2060}' | '\u{FE0F}' | '\u{FEFF}'
            )
    };
    let string = TomlStringBuilder::new(text);
    if !text.contains(is_unseen) {
        return string.as_default().to_toml_value();
    }
    let escape = |c: char| if is_unseen(c) { format!("\\u{:04X}", u32::from(c)) } else { c.into() };
    string.as_basic().to_toml_value().chars().map(escape).collect()
}
