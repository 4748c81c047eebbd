//! Recipes within a recipe, and what they inherit from it.

use super::Recipe;
use crate::error::{Error, Result};
use crate::limits::RECIPE_PARTS;
use crate::option::command::{self, panels, sheets};
use crate::option::{Command, Declaration, Options, Scope, Value};

impl Recipe {
    /// Adds a panel to [`Command::Compose`], or a sheet to each booklet of [`Command::Handout`].
    /// It inherits the options of this recipe that it can use, and its paths count from the same
    /// folder.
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
        if self.arranging.caption.is_some() {
            return Err(Error::input("only a [[part]] has a caption")
                .hint("for words over the whole give a title, and for words under it, captions")
                .about("caption"));
        }
        match self.parts.len() {
            0 if self.command == Command::Compose => {
                return Err(Error::input("there is nothing to compose")
                    .hint("add a line [[part]] for each figure, and under it a recipe such as command = \"draw\""));
            }
            0 => {}
            count => {
                check_part_count(count).map_err(|error| error.about("part"))?;
                self.check_takes_parts()?;
            }
        }
        let checked = |(nth, part): (_, &Self)| {
            part.checked_as_part(self.command).map_err(|error| error.in_part(nth))
        };
        self.parts.iter().enumerate().map(checked).collect()
    }

    pub(super) fn check_takes_parts(&self) -> Result<()> {
        if self.command.takes_parts() {
            return Ok(());
        }
        Err(Error::input(format!("`{}` has no parts", self.command)).hint(
            "write command = \"compose\" to put figures side by side, or \"handout\" for booklets",
        ))
    }

    fn checked_as_part(&self, whole: Command) -> Result<Self> {
        if self.command == Command::Compose || !self.parts.is_empty() {
            return Err(nested_parts().about("command"));
        }
        let (kinds, lack) = if whole == Command::Handout {
            (sheets(), "is no kind of sheet")
        } else {
            (panels(), "draws no figure that could be a part")
        };
        if !kinds.contains(&self.command) {
            return Err(Error::input(format!("`{}` {lack}", self.command))
                .hint(format!("a part is one of {}", command::list(kinds)))
                .about("command"));
        }
        match self
            .given()
            .into_iter()
            .find(|(option, _)| option.scope_in(self.command) == Scope::Page)
        {
            Some((option, _)) => Err(Error::input("it holds for the whole, and not for one part")
                .hint(format!("move {} above the first [[part]]", option.key))
                .about(&option.key)),
            None => self.checked_options(),
        }
    }

    /// What a part takes over: all that it can use, unless it says otherwise itself.
    pub(super) fn handed_down_to(&self, part: &Self) -> Vec<(&'static Declaration, Value)> {
        let (given, asked) = (part.given(), part.asked());
        let is_inherited = |(option, _): &(&Declaration, Value)| {
            // The board of the other panels is not the one that a checked tiling was set on.
            let is_set_board = part.command == Command::Check
                && ["size", "order", "defect"].contains(&&*option.key);
            option.scope_in(self.command) == Scope::Shared
                && !is_set_board
                && option.is_taken_by(part.command)
                && (option.adds_up || given.iter().all(|(own, _)| own.key != option.key))
                && asked.iter().all(|(own, _)| !own.clashes_with(option))
        };
        self.given().into_iter().filter(is_inherited).collect()
    }

    /// A part as a recipe that could stand alone, in this one's folder.
    pub(super) fn completed(&self, part: &Self) -> Result<Self> {
        let mut alone = Self { origin: self.origin.clone(), ..part.clone() };
        alone.arranging.layout = Some(super::options::Layout::Panels);
        for (option, value) in self.handed_down_to(part) {
            alone.put(option, &value)?;
        }
        Ok(alone)
    }
}

pub(super) fn check_part_count(count: usize) -> Result<()> {
    if count <= RECIPE_PARTS {
        return Ok(());
    }
    let message = format!("a recipe has at most {RECIPE_PARTS} parts, and this has {count}");
    Err(Error::limit(message).hint("make several recipes of it"))
}

pub(super) fn nested_parts() -> Error {
    Error::input("a part cannot have parts").hint("give each as a [[part]] of the whole")
}
