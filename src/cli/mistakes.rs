//! Puts `clap`'s complaints in our own form: a message, and hints.

use std::ffi::OsString;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Arg, Command};

use super::grammar;
use crate::error::{Error, Result};

/// Shows the help that was asked for, or else says what is wrong with the arguments.
pub fn respond(error: &clap::Error, arguments: &[OsString]) -> Result<()> {
    if !error.use_stderr() {
        error.print().ok();
        return Ok(());
    }
    let argument = context(error, ContextKind::InvalidArg).join(", ");
    let complaint = match error.kind() {
        ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand | ErrorKind::MissingSubcommand => {
            error.print().ok();
            return Err(Error::input("no command was given").hint("try triomino draw -o board.png"));
        }
        ErrorKind::InvalidSubcommand => unknown_command(error),
        ErrorKind::UnknownArgument => unknown_argument(error, &argument, arguments),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => invalid_value(error, &argument),
        ErrorKind::MissingRequiredArgument => Error::input(format!("{argument} is missing")),
        ErrorKind::TooManyValues => Error::input(format!("{argument} takes no value")),
        ErrorKind::ArgumentConflict => {
            let other = context(error, ContextKind::PriorArg).join(", ");
            if other == argument {
                Error::input(format!("{argument} cannot be used multiple times"))
            } else {
                Error::input(format!("{argument} cannot be used with {other}"))
            }
        }
        kind => Error::input(kind),
    };
    Err(complaint.hint("add --help to see the options, with examples"))
}

/// The words that an error holds of one kind.
fn context(error: &clap::Error, kind: ContextKind) -> Vec<String> {
    match error.get(kind) {
        Some(ContextValue::Strings(words)) => words.clone(),
        Some(value) => vec![value.to_string()],
        None => Vec::new(),
    }
}

/// Adds a hint with the likeliest of `clap`'s suggestions, which is its last.
fn with_suggestion(complaint: Error, error: &clap::Error, kind: ContextKind) -> Error {
    match context(error, kind).last() {
        Some(similar) => complaint.hint(format!("did you mean '{similar}'?")),
        None => complaint,
    }
}

fn unknown_command(error: &clap::Error) -> Error {
    let word = context(error, ContextKind::InvalidSubcommand).concat();
    if word == "compose" {
        return Error::input("only a recipe can compose figures").hint(
            "write command = \"compose\" and a [[part]] for each in a file, and try triomino run FILE",
        );
    }
    let complaint = Error::input(format!("{word} is not a command"));
    if word.ends_with(".toml") {
        return complaint.hint(format!("try triomino run {word}"));
    }
    with_suggestion(complaint, error, ContextKind::SuggestedSubcommand)
}

fn unknown_argument(error: &clap::Error, argument: &str, arguments: &[OsString]) -> Error {
    let mut program = grammar::program();
    program.build();
    let takers = takers(&program, argument);
    // A flag of another command is no slip of the pen, so a similar spelling would not help.
    if takers.is_empty() {
        let complaint = Error::input(format!("unexpected argument '{argument}'"));
        return with_suggestion(complaint, error, ContextKind::SuggestedArg);
    }
    let lenient = grammar::program().ignore_errors(true).try_get_matches_from(arguments);
    if lenient.is_ok_and(|matches| matches.subcommand_name() == Some("run")) {
        return Error::input(format!("`run` does not take {argument}"))
            .hint("write the option in the recipe, as in theme = \"dark\"");
    }
    if argument == "--step" && arguments.iter().any(|word| word == "--trace") {
        return Error::input("--step cannot be used with --trace")
            .hint("to get each frame as a file, put {n} in the name, as in -o 'frame-{n}.png'");
    }
    Error::input(format!("{argument} cannot be used here"))
        .hint(format!("it goes after the name of one of these commands: {}", takers.join(", ")))
}

fn invalid_value(error: &clap::Error, argument: &str) -> Error {
    let value = context(error, ContextKind::InvalidValue).concat();
    let mut complaint = if value.is_empty() {
        Error::input(format!("a value is required for '{argument}'"))
    } else {
        Error::input(format!("invalid value '{value}' for '{argument}'"))
    };
    complaint = with_suggestion(complaint, error, ContextKind::SuggestedValue);
    let choices = context(error, ContextKind::ValidValue);
    if !choices.is_empty() {
        complaint = complaint.hint(format!("the choices are {}", choices.join(", ")));
    }
    complaint
}

/// The names of the commands under `parent` that take a flag.
fn takers(parent: &Command, flag: &str) -> Vec<String> {
    let is_flag = |option: &Arg| match flag.strip_prefix("--") {
        Some(long) => option.get_long() == Some(long),
        None => option.get_short().is_some_and(|short| flag == format!("-{short}")),
    };
    let mut found = Vec::new();
    for command in parent.get_subcommands().filter(|command| command.get_name() != "help") {
        let name = command.get_name();
        if command.get_arguments().any(is_flag) {
            found.push(name.to_owned());
        }
        found.extend(takers(command, flag).iter().map(|inner| format!("{name} {inner}")));
    }
    found
}
