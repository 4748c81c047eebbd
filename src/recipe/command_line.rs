//! A recipe as a command line, for front ends that show users how to repeat their work.

use super::spec::Spec;
use super::{Command, Recipe};
use crate::error::Result;
use crate::option::{Declaration, Key, Options, Syntax, Value};
use crate::words::quoted;

#[doc(hidden)]
impl Recipe {
    /// The line for a POSIX shell, or `None` if only a recipe file can say all that this does.
    pub fn to_command_line(&self) -> Result<Option<String>> {
        let recipe = self.checked()?;
        let mut words = vec![format!("triomino {}", recipe.command)];
        if !recipe.parts.is_empty() {
            let has_options = |part: &Self| !part.given_options().is_empty();
            if recipe.command != Command::Handout || recipe.parts.iter().any(has_options) {
                return Ok(None);
            }
            let kinds: Vec<_> = recipe.parts.iter().map(|part| part.command.spec().word).collect();
            words.push(kinds.join(","));
        }
        for (option, value) in recipe.given() {
            match arguments(option, &value, recipe.command.spec()) {
                Some(arguments) => words.extend(arguments),
                None => return Ok(None),
            }
        }
        Ok(Some(words.join(" ")))
    }
}

/// The arguments that give an option its value, or `None` if there are no such.
fn arguments(option: &Declaration, value: &Value, spec: &Spec) -> Option<Vec<String>> {
    let key = option.key.as_str();
    let items = match value {
        Value::List(items) => items,
        one => std::slice::from_ref(one),
    };
    let is_list_of_captions = key == Key::CAPTIONS && matches!(value, Value::List(_));
    if option.is_recipe_only || is_list_of_captions {
        return None;
    }
    let arguments = if spec.positional == Some(key) {
        items.iter().map(positional).collect()
    } else if option.syntax == Syntax::Switch {
        switch(option, value.is("true")).into_iter().collect()
    } else if option.is_repeatable && !option.has_commas {
        items.iter().map(|item| flag(key, item)).collect()
    } else {
        vec![flag(key, value)]
    };
    Some(arguments)
}

fn flag(key: &str, value: &Value) -> String {
    let text = value.to_string();
    // A value that starts with a dash would pass for another flag.
    let separator = if text.starts_with('-') { '=' } else { ' ' };
    format!("--{key}{separator}{}", quoted(&text))
}

/// Only a switch that a style file can turn on has a flag to turn it off.
fn switch(option: &Declaration, is_on: bool) -> Option<String> {
    if is_on {
        return Some(format!("--{}", option.key));
    }
    option.is_switch_of_style().then(|| format!("--no-{}", option.key))
}

fn positional(path: &Value) -> String {
    let name = path.to_string();
    let is_like_flag = name.starts_with('-') && name != "-";
    quoted(&if is_like_flag { format!("./{name}") } else { name })
}
