//! The files that a run has read. No output of the run may replace one.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use super::Store;
use crate::error::{Error, Result};
use crate::limits::FileLimit;

#[derive(Default)]
pub struct Inputs {
    /// Each with its length in the store, which tells most files apart without opening them.
    files: Mutex<Vec<(Input, Option<u64>)>>,
    /// The bytes that have been read so far, for each kind of file that shares a limit.
    totals: Mutex<BTreeMap<&'static str, u64>>,
}

/// A file that was read.
pub enum Input {
    /// A file that the host was given, which is known only by its name.
    Given(PathBuf),
    /// A file on the disk, which may have other names too.
    Stored(PathBuf),
}

impl Inputs {
    pub fn add(&self, input: Input, store: &dyn Store) {
        let (Input::Given(path) | Input::Stored(path)) = &input;
        let length = store.length(path);
        self.files.lock().unwrap_or_else(PoisonError::into_inner).push((input, length));
    }

    pub fn is_empty(&self) -> bool {
        self.files.lock().unwrap_or_else(PoisonError::into_inner).is_empty()
    }

    /// Starts the shared limits afresh, for the next of several recipes.
    pub fn renew_limits(&self) {
        self.totals.lock().unwrap_or_else(PoisonError::into_inner).clear();
    }

    /// Counts some bytes towards a limit that the files of a run share.
    pub fn count(&self, limit: FileLimit, length: usize) -> Result<()> {
        if !limit.is_shared {
            return Ok(());
        }
        let mut totals = self.totals.lock().unwrap_or_else(PoisonError::into_inner);
        let total = totals.entry(limit.kind).or_default();
        *total += length as u64;
        limit.check(*total)
    }

    /// Refuses an output that is one of the inputs, under any spelling or through any link.
    pub fn protect(&self, output: &Path, store: &dyn Store) -> Result<()> {
        // An output is written where its path resolves to, even through a folder that is missing.
        let place = store.resolve(output);
        let length = store.length(&place);
        let is_replaced = |(input, own_length): &(Input, Option<u64>)| match input {
            Input::Given(path) => store.resolve(path) == place,
            Input::Stored(path) => {
                length.is_some() && *own_length == length && store.is_same_file(path, &place)
            }
        };
        if !self.files.lock().unwrap_or_else(PoisonError::into_inner).iter().any(is_replaced) {
            return Ok(());
        }
        let message =
            format!("{} is an input of this run, and would be replaced", output.display());
        Err(Error::input(message).hint("give the output a name of its own"))
    }
}
