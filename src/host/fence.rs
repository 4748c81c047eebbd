//! The folder that a recipe's files must stay in.

use std::path::{Path, PathBuf};

use super::Store;
use crate::error::{Error, Result};

/// Recipes get passed around, so running one must not write anywhere else.
#[derive(Clone)]
pub struct Fence(PathBuf);

impl Fence {
    pub fn around(folder: &Path, store: &dyn Store) -> Self {
        Self(store.resolve(folder))
    }

    /// `place` is where the file that was called `name` really lies.
    pub fn admit(&self, name: &Path, place: &Path) -> Result<()> {
        if place.starts_with(&self.0) {
            return Ok(());
        }
        Err(Error::input(format!("{} is outside the recipe's folder", name.display()))
            .hint("a recipe writes only inside its folder; `triomino run FILE -o PATH` may point anywhere"))
    }
}
