//! The names of commands, as they are typed and as messages list them.

use std::fmt;
use std::str::FromStr;

use super::Command;
use crate::error::{Error, Result};
use crate::message::{Message, catalogued};
use crate::option::Declaration;
use crate::words::nearest;

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.spec().name())
    }
}

impl FromStr for Command {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let words: Vec<_> = text.split_whitespace().collect();
        let typed = words.join(" ").to_lowercase();
        match Self::every().find(|command| command.to_string() == typed) {
            Some(command) => Ok(command),
            None => Err(Error::input(catalogued!("not-a-command", text)).hint(advice(&typed))),
        }
    }
}

/// What to try in place of a name that is no command's.
fn advice(typed: &str) -> Message {
    if typed.contains(" -") {
        return catalogued!("option-a-line");
    }
    let names: Vec<_> = Command::every().map(|command| command.to_string()).collect();
    if let Some(name) = nearest(typed, names.iter().map(String::as_str)) {
        return catalogued!("did-you-mean", name);
    }
    let first_word = typed.split(' ').next().unwrap_or_default();
    let family: Vec<_> = starting_with(first_word).map(|command| command.to_string()).collect();
    if family.is_empty() {
        catalogued!("the-commands-are", names = names.join(", "))
    } else {
        catalogued!("give-one-of", names = family.join(", "))
    }
}

/// The commands whose names start with a word.
pub fn starting_with(word: &str) -> impl Iterator<Item = Command> {
    Command::every().filter(move |command| command.spec().first_word() == word)
}

/// Some commands' names for a message. A family that is there in full goes by its first word.
pub fn list(commands: &[Command]) -> String {
    let name = |command: &Command| {
        let word = command.spec().first_word();
        let is_whole_family = starting_with(word).all(|member| commands.contains(&member));
        if is_whole_family { word.into() } else { command.to_string() }
    };
    let mut names: Vec<String> = commands.iter().map(name).collect();
    names.dedup();
    names.join(", ")
}

/// What front ends need to know of commands.
#[doc(hidden)]
impl Command {
    /// Every command, in the order of the help.
    pub fn all() -> Vec<Self> {
        Self::every().collect()
    }

    /// Whether a recipe for this command may give an option.
    pub fn takes(self, option: &Declaration) -> bool {
        self.spec().takes(option)
    }

    /// What an option does in this command, and its default.
    pub fn help(self, option: &Declaration) -> Message {
        self.spec().help_of(option)
    }
}
