//! The hidden JSON file in which a batch's folder records how it was made.
//!
//! A record holds the batch's recipe, which has two uses. A run that gives no options but `resume`
//! runs that recipe again. Any other run compares its own recipe with it, to learn whether the files
//! in the folder are the ones that it would draw. A recipe only names its fonts and its language
//! file, and can spell one board in many ways, so those are compared by [`Fingerprints`].

mod compare;
mod fingerprints;
mod migrate;

use std::path::Path;

use fingerprints::Fingerprints;
use serde::{Deserialize, Serialize};

use super::Batch;
use super::manifest::MANIFEST;
use crate::error::{Error, Result};
use crate::host::{BATCH_RECORD, Store};
use crate::limits::BATCH_RECORD_FILE;
use crate::message::{Message, message};

/// The version of the records that are written. [`migrate`] reads version 1.
const VERSION: u64 = 2;

/// The content of a record. The names of the fields are stored, and so must not change.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Record {
    version: u64,
    /// The recipe as TOML.
    recipe: String,
    fingerprints: Fingerprints,
    /// Whether files made with other options may still lie under this batch's names. That is so
    /// from when a run takes over a used folder until it has replaced every file.
    pub mixed: bool,
    /// Whether the recipe leaves out too much to be run, and can only be compared.
    #[serde(skip)]
    is_incomplete: bool,
}

/// The one field that the records of all versions have.
#[derive(Deserialize)]
struct Header {
    version: u64,
}

/// The recipe that a folder records, as TOML, if it has one that can be run.
///
/// A finished batch that has lost its record is an error, because the caller would go on to draw
/// over it with the default options.
pub fn recorded_recipe(folder: &Path, store: &dyn Store) -> Result<Option<String>> {
    match Record::read(folder, store) {
        Some(record) => Ok(record.runnable_recipe().map(String::from)),
        None if store.length(&folder.join(MANIFEST)).is_some() => {
            let message =
                format!("{} has a manifest, but no record of its options", folder.display());
            Err(Error::input(message).hint(message!(
                "give the options that it was made with, or [size=8] if there were none"
            )))
        }
        None => Ok(None),
    }
}

impl Record {
    /// The record of a batch that is finished. `recipe` is its recipe as TOML.
    pub fn new(batch: &Batch, recipe: &str) -> Self {
        Self {
            version: VERSION,
            recipe: recipe.into(),
            fingerprints: Fingerprints::of(batch),
            mixed: false,
            is_incomplete: false,
        }
    }

    /// A folder's record, unless it has none that can be read.
    pub fn read(folder: &Path, store: &dyn Store) -> Option<Self> {
        let file = store.open(&folder.join(BATCH_RECORD)).ok()?;
        Self::parse(&BATCH_RECORD_FILE.read(file).ok()?)
    }

    /// Reads a record of any version. One that is damaged, or was cut short, counts as none. Of a
    /// version that is not known only the number is kept, which is enough to refuse the folder.
    pub fn parse(json: &[u8]) -> Option<Self> {
        let Header { version } = serde_json::from_slice(json).ok()?;
        match version {
            1 => migrate::from_version_1(json),
            VERSION => serde_json::from_slice(json).ok(),
            _ => Some(Self { version, is_incomplete: true, ..Self::default() }),
        }
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).unwrap_or_default() + "\n"
    }

    /// The recipe, if running it would give the recorded batch.
    pub fn runnable_recipe(&self) -> Option<&str> {
        if self.is_incomplete { None } else { Some(&self.recipe) }
    }

    /// Whether the recorded batch is a quiz.
    pub fn is_unsolved(&self) -> bool {
        compare::is_on(&self.recipe, "unsolved")
    }

    /// One way in which the files of a `new` run would differ from the recorded ones, or `None` if
    /// they would be the same.
    pub fn difference(&self, new: &Self) -> Option<Message> {
        if self.version != VERSION {
            return Some("a newer triomino made it".into());
        }
        self.fingerprints
            .difference(&new.fingerprints)
            .or_else(|| compare::difference(&self.recipe, &new.recipe))
    }
}
