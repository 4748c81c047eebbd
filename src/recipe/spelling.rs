//! A recipe as a front end shows it: as data, and as a command line.

use serde_json::{Map, Value as Json, json};

use super::Recipe;
use crate::error::{Place, Result};
use crate::option::{Command, Declaration, Heading, Options, Syntax, Value, command, file};
use crate::style::Style;
use crate::words::quoted;

#[doc(hidden)]
impl Recipe {
    /// Its `command`, its `options` as a file has them, and its `parts`.
    pub fn to_json(&self) -> Json {
        let options = Map::from_iter(
            self.given().iter().map(|(option, value)| (option.key.clone(), json(value))),
        );
        let parts = Vec::from_iter(self.parts.iter().map(Self::to_json));
        json!({ "command": self.command.to_string(), "options": options, "parts": parts })
    }

    /// Each option by its key: who takes it, its kind, its default, and where it may stand.
    pub fn options_as_json() -> Json {
        let describe = |option: &'static Declaration| {
            let takers = command::all().into_iter().filter(|&command| option.is_taken_by(command));
            let words =
                if let Syntax::Words(words) = &option.syntax { words.as_slice() } else { &[] };
            let excluded = Self::options().into_iter().filter(|other| option.clashes_with(other));
            let described = json!({
                "commands": Vec::from_iter(takers.map(|command| command.to_string())),
                "isSwitch": option.syntax == Syntax::Switch,
                "words": words,
                "default": option.default.as_ref().map(json),
                "isStyle": Style::find(&option.key).is_some(),
                "excludes": Vec::from_iter(excluded.map(|other| &other.key)),
            });
            (option.key.clone(), described)
        };
        Self::options().into_iter().map(describe).collect::<Map<_, _>>().into()
    }

    /// The reverse of [`Self::to_json`].
    pub fn from_json(data: &Json) -> Result<Self> {
        let named = Self::named(data["command"].as_str().unwrap_or_default())?;
        let mut options = data["options"].as_object().into_iter().flatten();
        let recipe =
            options.try_fold(named, |recipe, (key, json)| recipe.set_value(key, &value(json)))?;
        let mut parts = data["parts"].as_array().into_iter().flatten().enumerate();
        parts.try_fold(recipe, |whole, (nth, part)| {
            Ok(whole.part(Self::from_json(part).map_err(|error| error.at(Place::Part(nth)))?))
        })
    }

    /// Writes data of the shape of [`Self::to_json`] as TOML, without checking its options.
    pub fn json_to_toml(data: &Json) -> Result<String> {
        let mut text = String::new();
        let command = data.as_object().and_then(|data| data.get_key_value("command"));
        for (key, json) in
            command.into_iter().chain(data["options"].as_object().into_iter().flatten())
        {
            text += &format!("{key} = {}\n", file::spell(&value(json))?);
        }
        for part in data["parts"].as_array().into_iter().flatten() {
            text += &format!("\n[[part]]\n{}", Self::json_to_toml(part)?);
        }
        Ok(text)
    }

    /// For a POSIX shell. `None` if only a file can say it.
    pub fn to_command_line(&self) -> Result<Option<String>> {
        let recipe = self.checked()?;
        let is_plain = |part: &Self| recipe.command == Command::Handout && part.given().is_empty();
        let kinds = Vec::from_iter(
            recipe.parts.iter().map(|part| part.command.to_string().replace("handout ", "")),
        );
        let name = format!("triomino {} {}", recipe.command, kinds.join(","));
        let flags =
            recipe.given().into_iter().map(|(option, value)| flags(option, &value, recipe.command));
        let flags = flags.collect::<Option<Vec<_>>>().filter(|_| recipe.parts.iter().all(is_plain));
        Ok(flags.map(|flags| [vec![name.trim_end().into()], flags.concat()].concat().join(" ")))
    }
}

fn json(value: &Value) -> Json {
    /// A longer number goes as text, since a float would lose its last digits.
    const EXACT_DIGITS: usize = 15;
    match value {
        Value::Bare(text) if text.len() <= EXACT_DIGITS => {
            serde_json::from_str(text).unwrap_or_else(|_| json!(text))
        }
        Value::List(items) => items.iter().map(json).collect(),
        text => json!(text.to_string()),
    }
}

fn value(json: &Json) -> Value {
    match json {
        Json::String(text) => Value::text(text),
        Json::Array(items) => Value::List(items.iter().map(value).collect()),
        bare => Value::Bare(bare.to_string()),
    }
}

/// `None` if no command line can say it.
fn flags(option: &Declaration, value: &Value, command: Command) -> Option<Vec<String>> {
    let key = option.key.as_str();
    let flag = |value: &Value| {
        let text = value.to_string();
        format!("--{key}{}{}", if text.starts_with('-') { '=' } else { ' ' }, quoted(&text))
    };
    Some(match value {
        _ if option.is_recipe_only => return None,
        _ if (command, key) == (Command::Check, "board") => {
            let names =
                if let Value::List(all) = value { all } else { std::slice::from_ref(value) };
            let word = |name: String| {
                let is_like_flag = name.starts_with('-') && name != "-";
                quoted(&if is_like_flag { format!("./{name}") } else { name })
            };
            names.iter().map(Value::to_string).map(word).collect()
        }
        _ if option.syntax == Syntax::Switch && value.is("true") => vec![format!("--{key}")],
        _ if option.syntax == Syntax::Switch => {
            Vec::from_iter((option.heading == Heading::Look).then(|| format!("--no-{key}")))
        }
        Value::List(_) if key == "captions" => return None,
        Value::List(items) if option.is_repeatable && !option.has_commas => {
            items.iter().map(flag).collect()
        }
        _ => vec![flag(value)],
    })
}
