//! Keeps the files of a recipe inside one folder.
//!
//! Recipes and batch folders get passed around. So a recipe that comes from a file may reach only
//! the files that its user can see beside it: nothing outside its folder, and nothing hidden.

use std::ffi::OsStr;
use std::path::{Component, Path, PathBuf};

use super::Store;
use crate::error::{Error, Result};
use crate::message::message;

/// A folder that files must stay inside.
///
/// Its methods take a file's `name` as it was typed, for the message, and its `place`, which is what
/// is judged. The place must come from [`Store::resolve`], or a link or a `..` could lead out.
#[derive(Clone)]
pub struct Fence {
    folder: PathBuf,
}

impl Fence {
    pub fn around(folder: &Path, store: &dyn Store) -> Self {
        Self { folder: store.resolve(folder) }
    }

    /// The resolved path of the folder.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Refuses a place that is outside the folder, or that has a hidden part such as `.git`.
    pub fn admit(&self, name: &Path, place: &Path) -> Result<()> {
        let name = name.display();
        let Ok(inside) = place.strip_prefix(&self.folder) else {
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

    /// Like [`Self::admit`], for a file to write. The file must also have one of `extensions`, so
    /// that a picture cannot replace a document of another kind. An empty list allows any name.
    pub fn admit_output(&self, name: &Path, place: &Path, extensions: &[&str]) -> Result<()> {
        self.admit(name, place).map_err(|error| {
            error.hint(message!(
                "a recipe writes only inside its folder, and nothing hidden; \
                 [command:run] with [output=PATH] may point anywhere"
            ))
        })?;
        let Some(preferred) = extensions.first() else { return Ok(()) };
        let extension = place.extension().unwrap_or_default();
        if extensions.iter().any(|allowed| extension.eq_ignore_ascii_case(allowed)) {
            return Ok(());
        }
        let message =
            format!("{} does not lead to a file that ends in .{preferred}", name.display());
        Err(Error::input(message).hint("in a recipe, give each output the extension of its format"))
    }
}

/// The name of a part of a path, if it starts with a dot.
fn hidden_name(part: Component<'_>) -> Option<&OsStr> {
    match part {
        Component::Normal(name) if name.as_encoded_bytes().starts_with(b".") => Some(name),
        _ => None,
    }
}
