//! A recipe resolved into plain data: all that a command needs to know of what is asked.

use super::files::Files;
use super::spec::Spec;
use super::target::Target;
use super::{Recipe, styling};
use crate::error::Result;
use crate::export::Format;
use crate::host::Screen;
use crate::option::{Declaration, Options};
use crate::style::Style;

#[derive(Clone)]
pub struct Plan {
    /// The checked recipe, with the `one-based` of its style files. That of a part also has the options that it inherits.
    pub recipe: Recipe,
    /// The recipe's own style, over its style files and the command's defaults.
    pub style: Style,
    /// Where the results go. A part has the targets of the whole.
    pub targets: Vec<Target>,
    /// The options that the user asks for in this run. Only these can be reported as idle.
    pub asked: Vec<&'static Declaration>,
    /// The plans of the recipe's parts.
    pub parts: Vec<Plan>,
    /// If this is the plan of a part: the keys of the options that it has from the whole.
    pub inherited: Option<Vec<&'static str>>,
}

impl Plan {
    /// Reads the style files of a checked recipe, and works out its targets.
    pub fn resolve(mut recipe: Recipe, screen: Option<Screen>, files: &Files) -> Result<Self> {
        let targets = recipe.targets(screen)?;
        let mut style = styling::of_whole(&recipe, files)?;
        let asked = recipe.asked_options();
        // Whatever counts rows and columns asks the recipe, so it takes over what its style files say.
        recipe.board.one_based = recipe.board.one_based.or(style.one_based.take());
        let mut whole = Self { recipe, style, targets, asked, parts: Vec::new(), inherited: None };
        for (nth, part) in whole.recipe.parts.iter().enumerate() {
            let part = whole.resolve_part(part, files).map_err(|error| error.in_part(nth))?;
            whole.parts.push(part);
        }
        Ok(whole)
    }

    fn resolve_part(&self, part: &Recipe, files: &Files) -> Result<Self> {
        let inherited = self.recipe.handed_down_to(part);
        let mut recipe = self.recipe.completed(part, &inherited);
        let mut style = styling::of_part(part, &self.style, files)?;
        let asked = recipe.asked_options();
        // As with any key of a style file, a part's own files win over the whole.
        let own = part.board.one_based.or(style.one_based.take());
        recipe.board.one_based = own.or(recipe.board.one_based);
        Ok(Self {
            style,
            targets: self.targets.clone(),
            asked,
            recipe,
            parts: Vec::new(),
            inherited: Some(inherited),
        })
    }

    /// Takes back some options that the user has asked for, so that they cannot change the result or
    /// make the run fail.
    pub fn drop_options(&mut self, keys: &[&str]) {
        let asked: Vec<_> = keys.iter().copied().filter(|key| self.asks(key)).collect();
        let is_kept = |option: &Declaration| !asked.contains(&option.key.as_str());
        self.recipe.retain(is_kept);
        self.style.retain(is_kept);
        self.asked.retain(|option| is_kept(option));
    }

    pub fn spec(&self) -> &'static Spec {
        self.recipe.command.spec()
    }

    pub fn is_part(&self) -> bool {
        self.inherited.is_some()
    }

    /// Whether this is a part that has an option from the whole.
    pub fn inherits(&self, key: &str) -> bool {
        self.inherited.as_ref().is_some_and(|keys| keys.contains(&key))
    }

    /// Whether the user asks for an option in this run, rather than through a style file.
    pub fn asks(&self, key: &str) -> bool {
        self.asked.iter().any(|option| option.key == key)
    }

    /// The format of each target that has one.
    pub fn formats(&self) -> impl Iterator<Item = Format> {
        self.targets.iter().filter_map(Target::format)
    }

    /// Whether any output is a picture.
    pub fn has_picture(&self) -> bool {
        self.formats().any(Format::is_picture)
    }
}
