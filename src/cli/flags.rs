//! A flag for each option that is declared, and the way back from flags to a recipe.

use std::path::PathBuf;

use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, ArgMatches, ValueHint, value_parser};

use crate::error::Result;
use crate::message::Flags;
use crate::option::{Declaration, Heading, Key, Syntax, Value};
use crate::recipe::{Command, Recipe};

/// Whether an option may stand before the command's name too, and after `run`.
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
    let takes_style = commands.iter().any(|command| command.spec().uses(Key::STYLE_FILE));
    let mut flags = Vec::new();
    for option in Recipe::options() {
        if is_global(option) || option.is_recipe_only {
            continue;
        }
        let taker = commands.iter().copied().find(|command| command.takes(option));
        if let Some(command) = taker {
            let is_positional = command.spec().positional == Some(&option.key);
            let flag = flag(option, command);
            flags.push(if is_positional { positional(flag) } else { flag });
        }
        // What a style file can turn on, a flag can turn off.
        if option.is_switch_of_style() && (takes_style || taker.is_some()) {
            let off = named(&format!("no-{}", option.key)).action(ArgAction::SetTrue).hide(true);
            flags.push(if taker.is_some() { off.conflicts_with(&option.key) } else { off });
        }
    }
    flags
}

fn positional(flag: Arg) -> Arg {
    flag.long(None).num_args(1..).required(true).help_heading(None)
}

fn flag(option: &Declaration, command: Command) -> Arg {
    let mut help = command.help(option).spelt(&Flags);
    if option.key == Key::STYLE_FILE && command.spec().uses(Key::CHEQUER) {
        help += ", and --no-chequer and its like turn switches off";
    }
    let flag = named(&option.key)
        .short(option.short)
        .help(help)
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

/// A long flag, which may also be given in its American spelling.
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
        Heading::Size if command.spec().uses(Key::PAPER) => {
            "How big (LEN carries mm, cm, in, pt or texpt)"
        }
        Heading::Size => "How big (LEN is pixels, or carries px, mm, cm, in, pt or texpt)",
        Heading::Look => "How it looks (C is a CSS name, or hex with or without #)",
        Heading::Excerpt => "Which part",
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

/// The values that the arguments give for an option, in order.
fn values(option: &Declaration, matches: &ArgMatches) -> Vec<Value> {
    let key = &option.key;
    match option.syntax {
        Syntax::Switch if is_set(matches, key) => vec![Value::Bare("true".into())],
        Syntax::Switch if is_set(matches, &format!("no-{key}")) => {
            vec![Value::Bare("false".into())]
        }
        Syntax::Switch => Vec::new(),
        Syntax::Path => given(matches, key).into_iter().map(Value::Path).collect(),
        Syntax::Number | Syntax::Words(_) | Syntax::Text | Syntax::Notation => {
            given(matches, key).into_iter().map(Value::Text).collect()
        }
    }
}

fn is_set(matches: &ArgMatches, id: &str) -> bool {
    given(matches, id).contains(&true)
}

/// The values of an argument. There are none if the command has no such argument.
fn given<T: Clone + Send + Sync + 'static>(matches: &ArgMatches, id: &str) -> Vec<T> {
    match matches.try_get_many(id) {
        Ok(Some(values)) => values.cloned().collect(),
        Ok(None) | Err(_) => Vec::new(),
    }
}
