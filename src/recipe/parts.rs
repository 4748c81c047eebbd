//! Recipes within a recipe, and what they inherit from it.

use super::options::Layout;
use super::{Command, Recipe, command_names};
use crate::error::{Error, Result};
use crate::limits::RECIPE_PARTS;
use crate::message::catalogued;
use crate::option::{Declaration, Key, Options, Scope};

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

    /// Copies of the parts that are known to be valid.
    pub(super) fn checked_parts(&self) -> Result<Vec<Self>> {
        if self.arranging.caption.is_some() {
            return Err(Error::input(catalogued!("caption-outside-part"))
                .hint(catalogued!("caption-outside-part-hint"))
                .about(Key::CAPTION));
        }
        if self.parts.is_empty() && self.command == Command::Compose {
            return Err(Error::input(catalogued!("nothing-to-compose"))
                .hint(catalogued!("nothing-to-compose-hint")));
        }
        if !self.parts.is_empty() {
            check_part_count(self.parts.len()).map_err(|error| error.about("part"))?;
            self.check_takes_parts()?;
        }
        let checked = |(nth, part): (usize, &Self)| {
            part.checked_as_part(self.command).map_err(|error| error.in_part(nth))
        };
        self.parts.iter().enumerate().map(checked).collect()
    }

    pub(super) fn check_takes_parts(&self) -> Result<()> {
        if self.command.spec().has_parts() {
            return Ok(());
        }
        Err(Error::input(catalogued!("has-no-parts", command = self.command))
            .hint(catalogued!("has-no-parts-hint")))
    }

    fn checked_as_part(&self, whole: Command) -> Result<Self> {
        if self.command == Command::Compose || !self.parts.is_empty() {
            return Err(nested_parts().about("command"));
        }
        let possible: Vec<_> = whole.spec().possible_parts().collect();
        if !possible.contains(&self.command) {
            let fault = if whole == Command::Handout {
                catalogued!("not-a-sheet", command = self.command)
            } else {
                catalogued!("not-a-part", command = self.command)
            };
            return Err(Error::input(fault)
                .hint(catalogued!("parts-are", names = command_names::list(&possible)))
                .about("command"));
        }
        let is_for_page = |option: &&Declaration| self.command.spec().scope(option) == Scope::Page;
        if let Some(option) = self.given_options().into_iter().find(is_for_page) {
            return Err(Error::input(catalogued!("only-for-whole"))
                .hint(catalogued!("move-above-parts", key = &option.key))
                .about(&option.key));
        }
        self.checked_options()
    }

    /// The keys of the options that a part inherits: all that it can use, unless it says otherwise.
    pub(super) fn handed_down_to(&self, part: &Self) -> Vec<&'static str> {
        let spec = part.command.spec();
        let given = part.given_options();
        let asked = part.asked_options();
        let is_inherited = |option: &&Declaration| {
            let is_replaced = !option.adds_up && given.iter().any(|own| own.key == option.key);
            let is_ruled_out = asked.iter().any(|own| own.clashes_with(option));
            self.command.spec().scope(option) == Scope::Shared
                && spec.takes(option)
                && !spec.redefines(option)
                && !is_replaced
                && !is_ruled_out
        };
        let inherited = self.given_options().into_iter().filter(is_inherited);
        inherited.map(|option| option.key.as_str()).collect()
    }

    /// A part as a recipe that could stand alone, with the options that it inherits from this one.
    pub(super) fn completed(&self, part: &Self, inherited: &[&str]) -> Self {
        let mut alone = Self { is_in_any_format: self.is_in_any_format, ..part.clone() };
        alone.overlay(self, &|option| inherited.contains(&option.key.as_str()));
        let steps_through = alone.figure.trace() && self.arranging.layout != Some(Layout::Panels);
        alone.arranging.layout.get_or_insert(if steps_through {
            Layout::Frames
        } else {
            Layout::Panels
        });
        // The tiles that all parts share are laid first.
        if inherited.contains(&Key::TILE) {
            alone.board.tile.rotate_right(self.board.tile.len());
        }
        alone
    }
}

pub(super) fn check_part_count(count: usize) -> Result<()> {
    if count <= RECIPE_PARTS {
        return Ok(());
    }
    let message = catalogued!("recipe-too-many-parts", most = RECIPE_PARTS, count);
    Err(Error::limit(message).hint(catalogued!("split-recipe")))
}

pub(super) fn nested_parts() -> Error {
    Error::input(catalogued!("nested-parts")).hint(catalogued!("nested-parts-hint"))
}
