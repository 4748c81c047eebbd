//! Recipe files: a command line as TOML.

use std::collections::BTreeMap;
use std::path::Path;

use super::origin::Origin;
use super::parts::{check_part_count, nested_parts};
use super::{Command, Recipe};
use crate::error::{Error, Place, Result};
use crate::host::{Host, is_stream};
use crate::limits::RECIPE_FILE;
use crate::message::catalogued;
use crate::notation::text;
use crate::option::file::{self, Assignment};
use crate::option::{Declaration, Options, Syntax, Value};
use crate::words::nearest;

const VERSION: u64 = 1;

impl Recipe {
    /// Reads a recipe file. Its paths count from its folder. Every file that it writes must stay
    /// inside that folder, and so must its class lists and boards unless it gets a
    /// [`root`](Self::root).
    pub fn open(path: impl AsRef<Path>, host: &Host) -> Result<Self> {
        let path = path.as_ref();
        let mut recipe =
            host.read(path, RECIPE_FILE, |bytes| Self::from_toml(&text::decode(&bytes, None)?))?;
        if !is_stream(path) {
            recipe.origin.get_or_insert_default().file = Some(path.into());
        }
        Ok(recipe)
    }

    /// Reads the text of a recipe file, as if that lay in the current folder.
    ///
    /// ```
    /// use triomino::{Host, Recipe};
    ///
    /// let recipe = Recipe::from_toml("command = 'count'\nsize = '2x6'")?;
    /// assert_eq!(recipe.run(&Host::memory())?.printed(), b"4\n");
    /// assert_eq!(recipe.to_toml()?, "version = 1\ncommand = \"count\"\nsize = \"2x6\"\n");
    /// # Ok::<(), triomino::Error>(())
    /// ```
    pub fn from_toml(text: &str) -> Result<Self> {
        RECIPE_FILE.check(text.len() as u64)?;
        let recipe = Self::from_assignments(file::read(text)?)?;
        recipe.checked().map_err(|error| recipe.locate(error))
    }

    fn from_assignments(mut assignments: Vec<Assignment>) -> Result<Self> {
        let mut take = |key: &str| {
            let at = assignments.iter().position(|found| found.key.eq_ignore_ascii_case(key))?;
            Some(assignments.remove(at))
        };
        // The version comes first, since a newer recipe may hold anything.
        if let Some(version) = take("version") {
            check_version(&version).map_err(|error| version.locate(error))?;
        }
        let parts = take("part");
        let command = take("command").ok_or_else(|| no_command(&assignments, parts.is_some()))?;
        let named = command.value().and_then(|name| Self::named(&name.to_string()));
        let mut recipe = named.map_err(|error| command.locate(error))?;

        let mut lines = BTreeMap::from([("command", command.line)]);
        for assignment in &assignments {
            let option = assignment.option::<Self>();
            let option = option.ok_or_else(|| unknown_key(assignment, recipe.command))?;
            if let Some(first) = lines.insert(option.key.as_str(), assignment.line) {
                let error = Error::input(catalogued!("set-already", first, key = &option.key));
                return Err(assignment.locate(error.hint(catalogued!("give-once"))));
            }
            check_value(assignment, option)
                .map_err(|error| assignment.locate(error).about(&option.key))?;
            assignment.apply(option, &mut recipe).map_err(|error| error.about(&option.key))?;
        }
        if let Some(parts) = parts {
            lines.insert("part", parts.line);
            recipe.check_takes_parts().map_err(|error| parts.locate(error))?;
            let tables = parts.tables()?;
            check_part_count(tables.len()).map_err(|error| parts.locate(error))?;
            for (nth, table) in tables.into_iter().enumerate() {
                let part = Self::from_part_table(table);
                recipe.parts.push(part.map_err(|error| error.at(Place::Part(nth)))?);
            }
        }
        Ok(Self { origin: Some(Origin { lines, ..Origin::default() }), ..recipe })
    }

    fn from_part_table(table: Vec<Assignment>) -> Result<Self> {
        match table.iter().find(|assignment| assignment.key.eq_ignore_ascii_case("part")) {
            Some(nested) => Err(nested.locate(nested_parts())),
            None => Self::from_assignments(table),
        }
    }

    /// The text of a recipe file that says the same. Paths are written as they were given.
    pub fn to_toml(&self) -> Result<String> {
        let recipe = self.checked().map_err(|error| self.locate(error))?;
        let mut text = format!("version = {VERSION}\n{}", recipe.toml_lines()?);
        for part in &recipe.parts {
            text += &format!("\n[[part]]\n{}", part.toml_lines()?);
        }
        Ok(text)
    }

    /// The command and the options as lines of TOML, without the parts.
    fn toml_lines(&self) -> Result<String> {
        let mut text = format!("command = \"{}\"\n", self.command);
        for (option, value) in self.given() {
            text += &format!("{} = {}\n", option.key, file::spell(&value)?);
        }
        Ok(text)
    }
}

fn check_version(assignment: &Assignment) -> Result<()> {
    let value = assignment.value()?;
    match value.to_string().parse() {
        Ok(VERSION) => Ok(()),
        Ok(newer) if newer > VERSION => {
            Err(Error::input(catalogued!("recipe-too-new", newer, version = VERSION))
                .hint(catalogued!("install-newer")))
        }
        _ => Err(Error::input(catalogued!("not-a-version", value))
            .hint(catalogued!("write-version", version = VERSION))),
    }
}

/// Refuses values that TOML allows and nobody means.
fn check_value(assignment: &Assignment, option: &Declaration) -> Result<()> {
    let value = assignment.value()?;
    let takes_list = option.is_repeatable || option.is_recipe_only;
    match (&option.syntax, &value) {
        (Syntax::Path | Syntax::Text, Value::List(_)) if !takes_list => {
            Err(Error::input(catalogued!("not-a-list")).hint(catalogued!("no-brackets")))
        }
        (Syntax::Path, Value::List(paths)) => paths.iter().try_for_each(check_path),
        (Syntax::Path, path) => check_path(path),
        _ => Ok(()),
    }
}

fn check_path(path: &Value) -> Result<()> {
    let path = path.to_string();
    if path.contains(char::is_control) {
        return Err(Error::input(format!("a backslash has put a control character in {path:?}"))
            .hint("write / between folders, which works on Windows too"));
    }
    if path.starts_with("~/") {
        return Err(Error::input("only a shell knows what ~ stands for")
            .hint("give a path from the recipe's folder"));
    }
    Ok(())
}

fn no_command(assignments: &[Assignment], has_parts: bool) -> Error {
    let is_misspelt = |found: &&Assignment| nearest(&found.key, ["command"]).is_some();
    if let Some(misspelt) = assignments.iter().find(is_misspelt) {
        return misspelt.unknown("recipe", &["command"]);
    }
    let hint = if has_parts { catalogued!("add-compose") } else { catalogued!("add-command") };
    Error::input(catalogued!("no-command")).hint(hint)
}

fn unknown_key(assignment: &Assignment, command: Command) -> Error {
    let mut keys = vec!["version", "command"];
    if command.spec().has_parts() {
        keys.push("part");
    }
    let taken = Recipe::options().into_iter().filter(|option| command.takes(option));
    keys.extend(taken.map(|option| option.key.as_str()));
    assignment.unknown("recipe", &keys)
}
