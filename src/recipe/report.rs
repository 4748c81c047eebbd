//! What comes back from a run.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::error::Error;
use crate::host::{Remark, clean_path};

/// What a run said, printed and, in memory, wrote.
#[derive(Debug, Default)]
pub struct Report {
    pub(super) remarks: Vec<Remark>,
    pub(super) is_quiet: bool,
    pub(super) printed: Vec<u8>,
    pub(super) files: BTreeMap<PathBuf, Vec<u8>>,
    pub(super) rejection: Option<Error>,
}

impl Report {
    /// The notes and warnings, in order.
    pub fn remarks(&self) -> &[Remark] {
        &self.remarks
    }

    /// Whether the recipe asked that its notes not be shown.
    #[doc(hidden)]
    pub fn is_quiet(&self) -> bool {
        self.is_quiet
    }

    /// What the command would send to standard output: a count, a verdict, or the output `-`.
    pub fn printed(&self) -> &[u8] {
        &self.printed
    }

    /// The files of a run in memory, by name. A run on the disk has none here.
    pub fn files(&self) -> impl ExactSizeIterator<Item = (&Path, &[u8])> {
        self.files.iter().map(|(path, bytes)| (path.as_path(), bytes.as_slice()))
    }

    /// The same as [`Self::files`], with the files handed over.
    pub fn into_files(self) -> impl ExactSizeIterator<Item = (PathBuf, Vec<u8>)> {
        self.files.into_iter()
    }

    /// One file of a run in memory.
    pub fn file(&self, path: impl AsRef<Path>) -> Option<&[u8]> {
        self.files.get(&clean_path(path.as_ref())).map(Vec::as_slice)
    }

    /// The error with which the command would end, if `check` found faults, or could not read one
    /// of several files. That is no error here, since the run has done its work: it has printed its
    /// verdicts, and written any report and pictures.
    pub fn rejection(&self) -> Option<&Error> {
        self.rejection.as_ref()
    }
}
