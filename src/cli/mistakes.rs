//! Puts `clap`'s complaints in our own form.

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, Command};

use crate::error::{Error, Result};

/// Shows the help that was asked for, or else says what is wrong with the arguments.
pub fn explain(error: clap::Error, mut cli: Command) -> Result<()> {
    if !error.use_stderr() {
        error.print().ok();
        return Ok(());
    }
    if error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand {
        error.print().ok();
        return Err(Error::input("no command was given").hint("try triomino draw -o board.png"));
    }
    let option = error.get(ContextKind::InvalidArg).map(ToString::to_string).unwrap_or_default();
    let flag = option.split(' ').next().unwrap_or_default();

    let text = error.render().to_string();
    let mut paragraphs = text.trim_start_matches("error: ").split("\n\n");
    let message = Vec::from_iter(paragraphs.next().unwrap_or_default().split_whitespace());
    let tips = paragraphs.flat_map(str::lines).filter_map(|line| line.trim().strip_prefix("tip: "));
    cli.build();
    let takers = takers(&cli, flag);
    let word = error.get(ContextKind::InvalidSubcommand).map(ToString::to_string);
    if word.as_deref() == Some("compose") {
        return Err(Error::input("only a recipe can compose figures")
            .hint("write command = \"compose\" and a [[part]] for each in a file, and try triomino run FILE"));
    }
    if let Some(file) = word.filter(|word| word.ends_with(".toml")) {
        return Err(Error::input(format!("{file} is not a command"))
            .hint(format!("try triomino run {file}")));
    }
    let is_run =
        error.get(ContextKind::Usage).is_some_and(|usage| usage.to_string().contains(" run "));
    // A flag of another command is no slip of the pen, so a similar spelling would not help.
    let is_misplaced = error.kind() == ErrorKind::UnknownArgument && !takers.is_empty();
    let error = if !is_misplaced {
        tips.fold(Error::input(message.join(" ")), Error::hint)
    } else if is_run {
        Error::input(format!("`run` does not take {flag}"))
            .hint("write the option in the recipe, as in theme = \"dark\"")
    } else {
        Error::input(format!("{flag} cannot be used here"))
            .hint(format!("it goes after the name of one of these commands: {}", takers.join(", ")))
    };
    Err(error.hint("add --help to see the options, with examples"))
}

/// The commands that take a flag.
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
