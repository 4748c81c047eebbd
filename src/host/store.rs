//! Where one run's files are kept.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::error::Result;

/// The start of the name of every file that a store keeps for itself.
pub const HIDDEN_PREFIX: &str = ".triomino-";

/// The file in a batch's folder that lets a later run resume it.
pub const BATCH_RECORD: &str = ".triomino-batch.json";

/// Files in memory, by name.
pub type Files = BTreeMap<PathBuf, Vec<u8>>;

/// Gets a folder's record, and whether other runs are at work there. It may give a new record.
pub type Settle<'a> = dyn FnMut(&[u8], bool) -> Result<Option<String>> + 'a;

pub trait Store: Sync {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>>;

    /// In bytes. `None` if there is no such file.
    fn length(&self, path: &Path) -> Option<u64>;

    /// Whether two paths lead to one plain file that exists.
    fn is_same_file(&self, first: &Path, second: &Path) -> bool;

    /// The names of the files and folders directly in a folder.
    fn names_in(&self, folder: &Path) -> Vec<OsString>;

    /// The files in and below a folder, from that folder, as they are found. Hidden ones are left out.
    fn list(&self, folder: &Path) -> Box<dyn Iterator<Item = PathBuf>>;

    /// The one spelling of a place, whether or not anything is there yet: absolute, with every
    /// link followed. It is empty if the links never end, and nothing can be written there.
    fn resolve(&self, path: &Path) -> PathBuf;

    /// Makes any missing folders. It fails with `AlreadyExists` if this run has a draft of that
    /// file already, in a spelling that `resolve` cannot tell from another, such as another case.
    fn draft(&self, path: &Path) -> io::Result<Box<dyn Draft + '_>>;

    /// Joins whoever else writes into a folder. Runs join one at a time.
    fn open_shared_folder(
        &self,
        folder: &Path,
        settle: &mut Settle,
    ) -> Result<Box<dyn SharedFolder + '_>>;

    fn remove(&self, path: &Path) -> io::Result<()>;

    /// The files that were published, if they are kept nowhere else.
    fn into_files(self: Box<Self>) -> Files;
}

/// A file being written. Dropping it leaves its target as it was.
pub trait Draft: Write {
    /// Says that the file is complete, so that it need not stay open until it is published.
    fn close(&mut self);

    /// Puts the file in its place in one step.
    fn publish(self: Box<Self>) -> io::Result<()>;
}

/// A batch's folder, which several runs may write into at once.
pub trait SharedFolder: Sync {
    /// A draft of a file inside the folder. A link of that name is replaced, not followed: what
    /// it leads to is not the batch's.
    fn draft(&self, path: &Path) -> io::Result<Box<dyn Draft + '_>>;

    fn write_record(&self, record: &str) -> io::Result<()>;
}

/// Files to read, apart from where a run writes.
pub trait FileSource: Send + Sync {
    fn read(&self, path: &Path) -> io::Result<SourceFile>;
}

#[derive(Clone)]
pub struct SourceFile {
    /// The absolute path that it was read from.
    pub path: PathBuf,
    pub bytes: Arc<[u8]>,
}
