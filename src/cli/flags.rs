//! A flag for each option that is declared, and the way back from flags to a recipe.

use std::path::PathBuf;

use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, ArgMatches, ValueHint, value_parser};

use crate::error::Result;
use crate::option::{Command, Declaration, Heading, Syntax, Value};
use crate::recipe::Recipe;

/// Whether it may stand before the command's name too, and after `run`.
pub fn is_global(option: &Declaration) -> bool {
    option.heading == Heading::Running
}

pub fn globals() -> impl Iterator<Item = Arg> {
    /// A place in the help after every flag of a command's own.
    const LAST: usize = 900;
    let options = Recipe::options().into_iter().filter(|option| is_global(option));
    options.map(|option| flag(option, Command::Draw).global(true).display_order(LAST))
}

/// The flags of some commands that share a page of help.
pub fn of(commands: &[Command]) -> Vec<Arg> {
    let command = commands[0];
    let mut flags = Vec::new();
    for option in Recipe::options() {
        if is_global(option) || option.is_recipe_only || !option.is_known_to(command) {
            continue;
        }
        let is_useful = commands.iter().any(|&command| option.is_taken_by(command));
        let flag = flag(option, command).hide(!is_useful);
        flags.push(match (command, option.key.as_str()) {
            (Command::Check, "board") => {
                flag.long(None).num_args(1..).required(true).help_heading(None)
            }
            _ => flag,
        });
        // What a style file can turn on, a flag can turn off.
        if option.syntax == Syntax::Switch && option.heading == Heading::Look {
            let off = named(&format!("no-{}", option.key)).action(ArgAction::SetTrue);
            flags.push(off.hide(true).conflicts_with(&option.key));
        }
    }
    flags
}

fn flag(option: &Declaration, command: Command) -> Arg {
    let flag = named(&option.key)
        .short(option.short)
        .help(option.help(command))
        .help_heading(heading(option.heading, command));
    let action = if option.is_repeatable { ArgAction::Append } else { ArgAction::Set };
    let valued = |flag: Arg| flag.action(action).value_name(option.placeholder);
    let flag = match &option.syntax {
        Syntax::Switch => flag.action(ArgAction::SetTrue),
        Syntax::Number => valued(flag).allow_negative_numbers(true),
        Syntax::Path => {
            valued(flag).value_parser(value_parser!(PathBuf)).value_hint(ValueHint::AnyPath)
        }
        Syntax::Words(words) => {
            let flag = valued(flag).value_delimiter(option.has_commas.then_some(','));
            flag.value_parser(PossibleValuesParser::new(words)).ignore_case(true)
        }
        Syntax::Text | Syntax::Notation => valued(flag).allow_hyphen_values(!option.has_commas),
    };
    match option.implied {
        Some(value) => flag.num_args(0..=1).default_missing_value(value),
        None => flag,
    }
}

/// With its American spelling, if it has one.
fn named(key: &str) -> Arg {
    let american = key.replace("colour", "color").replace("chequer", "checker");
    Arg::new(key.to_owned()).long(key.to_owned()).aliases((american != key).then_some(american))
}

fn heading(heading: Heading, command: Command) -> &'static str {
    match heading {
        Heading::Figure => "Which figure",
        Heading::Board => "Which board",
        Heading::Pages => "The pages",
        Heading::Output => "Where it goes",
        Heading::Parts => "Figures in several parts",
        Heading::Size if command.family() == "handout" => {
            "How big (LEN carries mm, cm, in, pt or texpt)"
        }
        Heading::Size => "How big (LEN is pixels, or carries px, mm, cm, in, pt or texpt)",
        Heading::Look => "How it looks (C is a CSS name, or hex with or without #)",
        Heading::Part => "Which part",
        Heading::Running => "How it runs",
    }
}

/// The recipe with those of the `wanted` options that were given as flags.
pub fn apply(
    mut recipe: Recipe,
    matches: &ArgMatches,
    wanted: fn(&Declaration) -> bool,
) -> Result<Recipe> {
    for option in Recipe::options().into_iter().filter(|option| wanted(option)) {
        for value in values(option, matches) {
            recipe = recipe.set_value(&option.key, &value)?;
        }
    }
    Ok(recipe)
}

fn values(option: &Declaration, matches: &ArgMatches) -> Vec<Value> {
    fn given<'a, T: Clone + Send + Sync + 'static>(
        matches: &'a ArgMatches,
        id: &str,
    ) -> impl Iterator<Item = T> + use<'a, T> {
        matches.try_get_many(id).ok().flatten().into_iter().flatten().cloned()
    }
    let key = &option.key;
    match option.syntax {
        Syntax::Switch => {
            let spellings = [(key.clone(), "true"), (format!("no-{key}"), "false")];
            let set = spellings.into_iter().filter(|(id, _)| given(matches, id).any(|on: bool| on));
            set.map(|(_, value)| Value::Bare(value.into())).collect()
        }
        Syntax::Path => given(matches, key).map(Value::Path).collect(),
        _ => given(matches, key).map(Value::Text).collect(),
    }
}
