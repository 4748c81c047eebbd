//! Checks a recipe against the declarations and its command's specification, before any file is read.

use super::{Command, Recipe, command_names};
use crate::error::{Error, Result};
use crate::message::{Message, catalogued, message};
use crate::option::{Declaration, Key, Options};

impl Recipe {
    /// A copy that is known to be valid, with only the options that its command takes.
    pub(super) fn checked(&self) -> Result<Self> {
        if self.command == Command::Handout && self.parts.is_empty() {
            let command =
                if self.pages.book() { Command::HandoutUnique } else { Command::HandoutCutout };
            return Self { command, ..self.clone() }.checked();
        }
        let parts = self.checked_parts()?;
        Ok(Self { parts, ..self.checked_options()? })
    }

    /// A copy whose own options are known to be valid. Its parts are not checked.
    pub(super) fn checked_options(&self) -> Result<Self> {
        let spec = self.command.spec();
        let asked = self.asked_options();
        for &option in &asked {
            if option.key == Key::STEP && self.figure.trace() && !spec.takes(option) {
                return Err(not_taken(self.command, option).hint(message!(
                    "to get each frame as a file, put {n} in the name, as in [output=frame-{n}.png]"
                )));
            }
            if !spec.takes(option) {
                return Err(not_taken(self.command, option));
            }
            let is_ruled_out = |other: &&&Declaration| {
                option.rules_out(other) && spec.redefines(option) == spec.redefines(other)
            };
            if let Some(other) = asked.iter().find(is_ruled_out) {
                return Err(clash(option, other));
            }
        }
        self.validate()?;
        // All that is dropped here is switches that are off.
        let mut recipe = self.clone();
        recipe.retain(|option| spec.takes(option));
        Ok(recipe)
    }
}

fn not_taken(command: Command, option: &'static Declaration) -> Error {
    let mut takers: Vec<_> = Command::every().filter(|other| other.takes(option)).collect();
    // Other members of the same family are the likeliest to be wanted.
    let is_sibling = |other: &Command| {
        other.spec().first_word() == command.spec().first_word() && !other.spec().has_parts()
    };
    if takers.iter().any(is_sibling) {
        takers.retain(is_sibling);
    }
    let message = catalogued!("option-not-taken", command, option = Message::option(&option.key));
    Error::input(message)
        .hint(catalogued!("option-goes-with", commands = command_names::list(&takers)))
        .about(&option.key)
}

fn clash(option: &'static Declaration, other: &Declaration) -> Error {
    let message = catalogued!(
        "options-clash",
        option = Message::option(&option.key),
        other = Message::option(&other.key)
    );
    Error::input(message).hint(catalogued!("give-only-one")).about(&option.key)
}
