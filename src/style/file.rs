//! Style files: the options of the command line, saved as TOML.

use std::collections::BTreeMap;

use toml::{Spanned, Value};

use super::{Style, settings};
use crate::error::{Error, Result};

impl Style {
    /// Reads the keys and values of a style file, which are the options of the command line.
    /// This reaches the options that have no method here.
    ///
    /// ```
    /// let style = triomino::Style::from_toml("theme = 'dark'\nlabels = 'number'\ngap = 6")?;
    /// assert!(triomino::Style::from_toml("them = 'dark'").is_err());
    /// # Ok::<(), triomino::Error>(())
    /// ```
    pub fn from_toml(text: &str) -> Result<Self> {
        let line = |at: usize| {
            format!("line {}", text.bytes().take(at).filter(|&b| b == b'\n').count() + 1)
        };
        let table: BTreeMap<Spanned<String>, Value> = toml::from_str(text).map_err(|error| {
            Error::input(error.message().trim())
                .context(line(error.span().map_or(0, |span| span.start)))
                .hint("write a setting a line, with text in quotes, as in theme = \"dark\"")
        })?;
        let mut entries = Vec::from_iter(table);
        entries.sort_by_key(|(key, _)| key.span().start);

        let mut style = Self::new();
        for (key, value) in entries {
            let (name, place) = (key.get_ref(), line(key.span().start));
            let setting = settings::find(name).ok_or_else(|| unknown(name).context(&place))?;
            let set = spelled(&value, setting.name == "captions")
                .and_then(|text| setting.apply(&mut style, &text));
            set.map_err(|error| error.context(format!("{place}: {name}")))?;
        }
        Ok(style)
    }
}

/// A value as it would be typed on the command line, where a list has commas or else bars.
fn spelled(value: &Value, has_bars: bool) -> Result<String> {
    match value {
        Value::String(text) => Ok(text.clone()),
        Value::Integer(number) => Ok(number.to_string()),
        Value::Float(number) => Ok(number.to_string()),
        Value::Boolean(on) => Ok(on.to_string()),
        Value::Array(items) => {
            let items =
                items.iter().map(|item| spelled(item, has_bars)).collect::<Result<Vec<_>>>()?;
            Ok(match has_bars {
                true => Vec::from_iter(items.iter().map(|item| item.replace('|', "\\|"))).join("|"),
                false => items.join(","),
            })
        }
        other => Err(Error::input(format!("a {} is no value for it", other.type_str()))
            .hint("give text in quotes, a number, true, false or a list")),
    }
}

fn unknown(key: &str) -> Error {
    let names = settings::SETTINGS.iter().map(|setting| setting.name);
    let nearest =
        names.clone().find(|name| strsim::damerau_levenshtein(name, key) <= name.len() / 4 + 1);
    Error::input(format!("`{key}` is not a style key")).hint(match nearest {
        Some(name) => format!("did you mean `{name}`?"),
        None => format!("the keys are {}; there are no [tables]", Vec::from_iter(names).join(", ")),
    })
}
