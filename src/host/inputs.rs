//! The list of the files that a run has read.
//!
//! The list keeps an output from replacing an input, and adds up the bytes of the kinds of file that
//! share one limit.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::Store;
use crate::error::{Error, Result};
use crate::limits::FileLimit;

/// The files that have been read by one run, or by several recipes that are run together.
#[derive(Default)]
pub struct Inputs(Mutex<State>);

#[derive(Default)]
struct State {
    files: Vec<Entry>,
    /// The bytes read so far, by the [`kind`](FileLimit::kind) of each shared limit.
    totals: BTreeMap<&'static str, u64>,
}

struct Entry {
    input: Input,
    /// The file's length in the store, which tells most files apart without opening them.
    length: Option<u64>,
}

/// A file that was read.
pub enum Input {
    /// A file that the host was given, which is known only by its name.
    Given(PathBuf),
    /// A file on the disk, which may have other names too.
    Stored(PathBuf),
}

impl Inputs {
    /// Records that a file was read.
    pub fn add(&self, input: Input, store: &dyn Store) {
        let (Input::Given(path) | Input::Stored(path)) = &input;
        let length = store.length(path);
        self.state().files.push(Entry { input, length });
    }

    /// Whether no file has been read.
    pub fn is_empty(&self) -> bool {
        self.state().files.is_empty()
    }

    /// Starts the shared limits afresh, for the next of several recipes.
    pub fn renew_limits(&self) {
        self.state().totals.clear();
    }

    /// Counts `length` bytes towards a limit if it is a shared one, and fails once it is passed.
    pub fn count(&self, limit: FileLimit, length: usize) -> Result<()> {
        if !limit.is_shared {
            return Ok(());
        }
        let mut state = self.state();
        let total = state.totals.entry(limit.kind).or_default();
        *total += length as u64;
        limit.check(*total)
    }

    /// Refuses an output that is one of the inputs, under any spelling or through any link.
    pub fn protect(&self, output: &Path, store: &dyn Store) -> Result<()> {
        // An output is written where its path resolves to, even through a folder that is missing.
        let place = store.resolve(output);
        let length = store.length(&place);
        let is_replaced = |entry: &Entry| match &entry.input {
            Input::Given(path) => store.resolve(path) == place,
            Input::Stored(path) => {
                length.is_some() && entry.length == length && store.is_same_file(path, &place)
            }
        };
        if !self.state().files.iter().any(is_replaced) {
            return Ok(());
        }
        let message =
            format!("{} is an input of this run, and would be replaced", output.display());
        Err(Error::input(message).hint("give the output a name of its own"))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
