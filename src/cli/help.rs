//! Fits the help of shared options to each command, and puts `clap`'s complaints in our own form.

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, Command};

use crate::error::{Error, Result};

/// Options by name, each with the help that it has in one command.
pub type Wording = &'static [(&'static str, &'static str)];

/// In place of help, for an option that the command only refuses.
pub const HIDDEN: &str = "";

/// For commands that place one more defect themselves.
pub const FIXED_DEFECT: &str = "A further missing square that stays where it is: ROW,COL from 0 at \
    the top left, a chess name such as b8, or random. Repeat it for more";

pub fn reword(wording: Wording) -> impl FnMut(Arg) -> Arg {
    move |option| match wording.iter().find(|(name, _)| option.get_id() == name) {
        Some(&(_, help)) => option.help(help).hide(help == HIDDEN),
        None => option,
    }
}

/// Shows the help that was asked for, or else says what is wrong with the arguments.
pub fn explain(error: clap::Error, cli: &Command) -> Result<()> {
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
    let source = std::error::Error::source(&error);
    if let Some(ours) = source.and_then(|source| source.downcast_ref::<Error>()) {
        return Err(ours.hints().iter().fold(Error::input(format!("{flag}: {ours}")), Error::hint));
    }

    let text = error.render().to_string();
    let mut paragraphs = text.trim_start_matches("error: ").split("\n\n");
    let message = Vec::from_iter(paragraphs.next().unwrap_or_default().split_whitespace());
    let tips = paragraphs.flat_map(str::lines).filter_map(|line| line.trim().strip_prefix("tip: "));
    let takers = takers(cli, flag);
    // A flag of another command is no slip of the pen, so a similar spelling would not help.
    let error = match error.kind() == ErrorKind::UnknownArgument && !takers.is_empty() {
        true => Error::input(format!("{flag} cannot be used here")).hint(format!(
            "it goes after the name of one of these commands: {}",
            takers.join(", ")
        )),
        false => tips.fold(Error::input(message.join(" ")), Error::hint),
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
    for command in parent.get_subcommands() {
        let name = command.get_name();
        if command.get_arguments().any(is_flag) {
            found.push(name.to_owned());
        }
        found.extend(takers(command, flag).iter().map(|inner| format!("{name} {inner}")));
    }
    found
}
