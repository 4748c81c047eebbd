//! The files that a run has read. No output of the run may replace one.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use super::Store;
use crate::error::{Error, Result};
use crate::limits::FileLimit;

#[derive(Default)]
pub struct Inputs {
    files: Mutex<Vec<Input>>,
    /// The bytes that have been read so far, for each kind of file that shares a limit.
    totals: Mutex<BTreeMap<&'static str, u64>>,
}

/// A file that was read.
#[derive(PartialEq)]
pub enum Input {
    /// A file that the host was given, which is known only by its name.
    Given(PathBuf),
    /// A file on the disk, which may have other names too.
    Stored(PathBuf),
}

impl Inputs {
    pub fn add(&self, input: Input) {
        let mut files = self.files.lock().unwrap_or_else(PoisonError::into_inner);
        if files.last() != Some(&input) {
            files.push(input);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.files.lock().unwrap_or_else(PoisonError::into_inner).is_empty()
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
        let is_replaced = |input: &Input| match input {
            Input::Given(path) => store.resolve(path) == store.resolve(output),
            Input::Stored(path) => store.is_same_file(path, output),
        };
        if !self.files.lock().unwrap_or_else(PoisonError::into_inner).iter().any(is_replaced) {
            return Ok(());
        }
        let message =
            format!("{} is an input of this run, and would be replaced", output.display());
        Err(Error::input(message).hint("give the output a name of its own"))
    }
}
