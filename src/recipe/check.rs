//! What can be said of a recipe from the declarations alone, before anything is read or drawn.

use super::Recipe;
use super::needs::unused;
use crate::error::{Error, Result};
use crate::option::{Command, Declaration, Options, command};

impl Recipe {
    /// A copy whose values have all been read as a file's are, since a builder cannot refuse one.
    pub(super) fn checked(&self) -> Result<Self> {
        if self.command == Command::Handout && self.parts.is_empty() {
            return Self { command: Command::HandoutCutout, ..self.clone() }.checked();
        }
        Ok(Self { parts: self.checked_parts()?, ..self.checked_options()? })
    }

    pub(super) fn checked_options(&self) -> Result<Self> {
        let asked = self.asked();
        for &(option, _) in &asked {
            let key = option.key.as_str();
            self.check_taken(option)?;
            if let Some((other, _)) =
                asked.iter().find(|(other, _)| option.rules_out(other, self.command))
            {
                return Err(Error::input(format!("--{key} cannot be used with --{}", other.key))
                    .hint("give only one of them")
                    .about(key));
            }
        }
        let (origin, is_in_any_format) = (self.origin.clone(), self.is_in_any_format);
        let blank = Self { origin, is_in_any_format, ..Self::new(self.command) };
        let mut known =
            self.given().into_iter().filter(|(option, _)| option.is_known_to(self.command));
        known.try_fold(blank, |recipe, (option, value)| recipe.set_value(&option.key, &value))
    }

    fn check_taken(&self, option: &'static Declaration) -> Result<()> {
        if !option.is_known_to(self.command) {
            let takers = command::all().into_iter().filter(|&other| option.is_taken_by(other));
            let hint = format!("it goes with these commands: {}", command::list(takers));
            let message = format!("`{}` does not take --{}", self.command, option.key);
            return Err(Error::input(message).hint(hint).about(&option.key));
        }
        option.exception(self.command).map_or(Ok(()), |why| Err(unused(option, why)))
    }
}
