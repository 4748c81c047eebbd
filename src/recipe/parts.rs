//! Recipes within a recipe, and what they inherit from it.

use super::Recipe;
use crate::error::{Error, Result};
use crate::limits::RECIPE_PARTS;
use crate::option::command::{self, panels};
use crate::option::{Command, Declaration, Options, Scope, Value};

impl Recipe {
    /// Adds a panel to [`Command::Compose`]. It inherits the options of this recipe that it can use,
    /// and its paths count from the same folder.
    ///
    /// ```
    /// use triomino::{Command, Host, Recipe};
    ///
    /// let recipe = Recipe::new(Command::Compose)
    ///     .size(7, 7)
    ///     .part(Recipe::new(Command::Draw).unsolved(true).caption("Can it be tiled?"))
    ///     .part(Recipe::new(Command::Draw).caption("Yes"))
    ///     .output("seven.svg");
    /// assert!(recipe.run(&Host::memory())?.file("seven.svg").is_some());
    /// # Ok::<(), triomino::Error>(())
    /// ```
    pub fn part(mut self, part: Self) -> Self {
        self.parts.push(part);
        self
    }

    pub(super) fn checked_parts(&self) -> Result<Vec<Self>> {
        let error = match (self.command, self.parts.len()) {
            _ if self.arranging.caption.is_some() => {
                Error::input("only a [[part]] has a caption")
                    .hint("for words over the whole give a title, and for words under it, captions")
                    .about("caption")
            }
            (Command::Compose, 0) => Error::input("there is nothing to compose")
                .hint("add a line [[part]] for each figure, and under it a recipe such as command = \"draw\""),
            (Command::Compose, count) if count > RECIPE_PARTS => {
                Error::limit(format!("a recipe has at most {RECIPE_PARTS} parts, and this has {count}"))
                    .hint("make several figures of it")
                    .about("part")
            }
            (Command::Compose, _) | (_, 0) => {
                let checked = |(nth, part): (_, &Self)| part.checked_as_part().map_err(|error| error.in_part(nth));
                return self.parts.iter().enumerate().map(checked).collect();
            }
            (command, _) => Error::input(format!("`{command}` has no parts"))
                .hint("write command = \"compose\" to put figures side by side")
                .about("part"),
        };
        Err(error)
    }

    fn checked_as_part(&self) -> Result<Self> {
        if self.command == Command::Compose || !self.parts.is_empty() {
            return Err(Error::input("a part cannot have parts")
                .hint("give each as a [[part]] of the whole, and set columns to make rows of them")
                .about("command"));
        }
        if !panels().contains(&self.command) {
            return Err(Error::input(format!(
                "`{}` draws no figure that could be a part",
                self.command
            ))
            .hint(format!("a part is one of {}", command::list(panels())))
            .about("command"));
        }
        match self.given().into_iter().find(|(option, _)| option.scope == Scope::Page) {
            Some((option, _)) => {
                Err(Error::input("it holds for the whole figure, and not for one part")
                    .hint(format!("move {} above the first [[part]]", option.key))
                    .about(&option.key))
            }
            None => self.checked_options(),
        }
    }

    /// What a part takes over: all that it can use, unless it says otherwise itself.
    pub(super) fn handed_down_to(&self, part: &Self) -> Vec<(&'static Declaration, Value)> {
        let (given, asked) = (part.given(), part.asked());
        let is_inherited = |(option, _): &(&Declaration, Value)| {
            option.scope == Scope::Shared
                && option.is_taken_by(part.command)
                && given.iter().all(|(own, _)| own.key != option.key)
                && asked.iter().all(|(own, _)| !own.clashes_with(option))
        };
        self.given().into_iter().filter(is_inherited).collect()
    }

    /// A part as a recipe that could stand alone, in this one's folder.
    pub(super) fn completed(&self, part: &Self) -> Result<Self> {
        let mut whole = Self { origin: self.origin.clone(), ..part.clone() };
        whole.arranging.layout = Some(super::options::Layout::Panels);
        for (option, value) in self.handed_down_to(part) {
            whole.put(option, &value)?;
        }
        Ok(whole)
    }
}
