//! Recipes and the table of options as JSON, for front ends that are not written in Rust.

use serde_json::{Map, Value as Json, json};

use super::{Command, Recipe};
use crate::error::{Place, Result};
use crate::option::{Choice, Declaration, Options, Syntax, Value, file};
use crate::shape::Outline;
use crate::style::{Palette, Style};

#[doc(hidden)]
impl Recipe {
    /// An object with the `command`, the `options` as a file has them, and the `parts`.
    pub fn to_json(&self) -> Json {
        let mut options = Map::new();
        for (option, value) in self.given() {
            options.insert(option.key.clone(), to_json(&value));
        }
        let parts: Vec<_> = self.parts.iter().map(Self::to_json).collect();
        json!({ "command": self.command.to_string(), "options": options, "parts": parts })
    }

    /// The reverse of [`Self::to_json`].
    pub fn from_json(data: &Json) -> Result<Self> {
        let mut recipe = Self::named(data["command"].as_str().unwrap_or_default())?;
        for (key, json) in data["options"].as_object().into_iter().flatten() {
            recipe = recipe.set_value(key, &from_json(json))?;
        }
        for (nth, part) in data["parts"].as_array().into_iter().flatten().enumerate() {
            recipe.parts.push(Self::from_json(part).map_err(|error| error.at(Place::Part(nth)))?);
        }
        Ok(recipe)
    }

    /// Writes data of the shape of [`Self::to_json`] as TOML, without checking its options.
    pub fn json_to_toml(data: &Json) -> Result<String> {
        let command = data.as_object().and_then(|data| data.get_key_value("command"));
        let options = data["options"].as_object().into_iter().flatten();
        let mut text = String::new();
        for (key, json) in command.into_iter().chain(options) {
            text += &format!("{key} = {}\n", file::spell(&from_json(json))?);
        }
        for part in data["parts"].as_array().into_iter().flatten() {
            text += &format!("\n[[part]]\n{}", Self::json_to_toml(part)?);
        }
        Ok(text)
    }

    /// An object that describes each option under its key.
    pub fn options_as_json() -> Json {
        let options = Self::options().into_iter();
        options.map(|option| (option.key.clone(), describe(option))).collect::<Map<_, _>>().into()
    }

    /// The names of the built-in shapes.
    pub fn shape_names() -> Vec<&'static str> {
        Outline::all().map(Outline::word).collect()
    }

    /// The names of the built-in palettes.
    pub fn palette_names() -> Vec<&'static str> {
        Palette::names()
    }
}

/// Which commands take an option, its kind, its default, and which others cannot stand beside it.
fn describe(option: &Declaration) -> Json {
    let takers = Command::every().filter(|command| command.takes(option));
    let commands: Vec<_> = takers.map(|command| command.to_string()).collect();
    let words = match &option.syntax {
        Syntax::Words(words) => words.as_slice(),
        _ => &[],
    };
    let clashing = Recipe::options().into_iter().filter(|other| option.clashes_with(other));
    let excludes: Vec<_> = clashing.map(|other| &other.key).collect();
    json!({
        "commands": commands,
        "isSwitch": option.syntax == Syntax::Switch,
        "words": words,
        "default": option.default.as_ref().map(to_json),
        "isStyle": Style::find(&option.key).is_some(),
        "excludes": excludes,
    })
}

fn to_json(value: &Value) -> Json {
    /// A longer number goes as text, since a float would lose its last digits.
    const EXACT_DIGITS: usize = 15;
    match value {
        Value::Bare(text) if text.len() <= EXACT_DIGITS => {
            serde_json::from_str(text).unwrap_or_else(|_| json!(text))
        }
        Value::List(items) => items.iter().map(to_json).collect(),
        Value::Bare(_) | Value::Text(_) | Value::Path(_) => json!(value.to_string()),
    }
}

fn from_json(json: &Json) -> Value {
    match json {
        Json::String(text) => Value::text(text),
        Json::Array(items) => Value::List(items.iter().map(from_json).collect()),
        bare => Value::Bare(bare.to_string()),
    }
}
