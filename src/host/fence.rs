//! The folder that a recipe's files must stay in.

use std::ffi::OsStr;
use std::path::{Component, Path, PathBuf};

use super::Store;
use crate::error::{Error, Result};

/// Recipes get passed around, so one may reach only the files that its user sees beside it.
#[derive(Clone)]
pub struct Fence(PathBuf);

impl Fence {
    pub fn around(folder: &Path, store: &dyn Store) -> Self {
        Self(store.resolve(folder))
    }

    pub fn folder(&self) -> &Path {
        &self.0
    }

    /// Accepts a place inside the folder that has no hidden part, such as `.git`. `place` is where
    /// the file that was called `name` really lies.
    pub fn admit(&self, name: &Path, place: &Path) -> Result<()> {
        let name = name.display();
        let Ok(inside) = place.strip_prefix(&self.0) else {
            return Err(Error::input(format!("{name} is outside the recipe's folder")));
        };
        match inside.components().find_map(hidden_name) {
            None => Ok(()),
            Some(hidden) => {
                let hidden = hidden.display();
                Err(Error::input(format!("{name} leads to `{hidden}`, which is hidden")))
            }
        }
    }

    /// Accepts a file to write. It must also have one of the extensions that suit its content, so
    /// that it cannot replace a document of another kind. A folder needs none.
    pub fn admit_output(&self, name: &Path, place: &Path, extensions: &[&str]) -> Result<()> {
        const HINT: &str = "a recipe writes only inside its folder, and nothing hidden; \
            `triomino run FILE -o PATH` may point anywhere";
        self.admit(name, place).map_err(|error| error.hint(HINT))?;
        let found = place.extension().unwrap_or_default();
        match extensions.first() {
            Some(first) if !extensions.iter().any(|known| found.eq_ignore_ascii_case(known)) => {
                let message =
                    format!("{} does not lead to a file that ends in .{first}", name.display());
                Err(Error::input(message)
                    .hint("in a recipe, give each output the extension of its format"))
            }
            _ => Ok(()),
        }
    }
}

fn hidden_name(part: Component<'_>) -> Option<&OsStr> {
    match part {
        Component::Normal(name) if name.as_encoded_bytes().starts_with(b".") => Some(name),
        _ => None,
    }
}
