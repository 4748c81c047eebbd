//! The interface to the place where one run keeps its files: the disk, or memory.
//!
//! A run never writes a file directly. It asks the store for a [`Draft`], writes into that, and
//! publishes it when it is complete. So a huge PNG can stream to the disk while a browser collects
//! buffers, and on either a file appears whole or not at all.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::error::Result;

/// The start of the name of every file that a store keeps for itself.
pub const HIDDEN_PREFIX: &str = ".triomino-";

/// The file in a batch's folder that lets a later run resume the batch.
pub const BATCH_RECORD: &str = ".triomino-batch.json";

/// The contents of files, by their paths.
pub type Files = BTreeMap<PathBuf, Vec<u8>>;

/// The callback with which a run decides whether it may write into a batch's folder.
///
/// It gets the bytes of the folder's record, which are empty if there is none, and whether other
/// runs are at work there. It returns a new record to write, or `None` to keep the old one.
pub type ReviewRecord<'a> = dyn FnMut(&[u8], bool) -> Result<Option<String>> + 'a;

/// The files of one run.
pub trait Store: Sync {
    /// Opens a file for reading.
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>>;

    /// The length of a plain file in bytes, or `None` if there is no such file.
    fn length(&self, path: &Path) -> Option<u64>;

    /// Whether two paths lead to one plain file that exists.
    fn is_same_file(&self, first: &Path, second: &Path) -> bool;

    /// The names of the files and folders directly in a folder.
    fn names_in(&self, folder: &Path) -> Vec<OsString>;

    /// The files in and below a folder, as paths from that folder, lazily and in no set order.
    /// Hidden files and folders are left out.
    fn list(&self, folder: &Path) -> Box<dyn Iterator<Item = PathBuf>>;

    /// The place that a path leads to, whether or not anything is there yet: an absolute path with
    /// every link followed. If the links never end, the result is empty, and cannot be written.
    fn resolve(&self, path: &Path) -> PathBuf;

    /// Starts a file, and makes any missing folders.
    ///
    /// On the disk, this fails with `AlreadyExists` if the run has a draft of that file already.
    /// That catches the spellings that [`Self::resolve`] cannot, such as another letter case.
    fn draft(&self, path: &Path) -> io::Result<Box<dyn Draft + '_>>;

    /// Opens a batch's folder, if `review` agrees. Only one run at a time is in `review`, so two
    /// that start together cannot both take the folder for their own options.
    fn open_shared_folder(
        &self,
        folder: &Path,
        review: &mut ReviewRecord,
    ) -> Result<Box<dyn SharedFolder + '_>>;

    /// Deletes a file.
    fn remove(&self, path: &Path) -> io::Result<()>;

    /// Does some brief work that a signal must not cut short.
    fn uninterrupted(&self, work: &mut dyn FnMut()) {
        work();
    }

    /// The most bytes that one run may write, if that is known beforehand.
    fn capacity(&self) -> Option<usize> {
        None
    }

    /// The files that were published, if the store holds them in memory.
    fn into_files(self: Box<Self>) -> Files;
}

/// A file that is being written. Dropping a draft leaves its target as it was.
pub trait Draft: Write {
    /// Says that the file is complete, so that it need not stay open until it is published.
    fn close(&mut self);

    /// Puts the file in its place in one step.
    fn publish(self: Box<Self>) -> io::Result<()>;

    /// Like [`Self::publish`], but keeps the file that is replaced until the result is dropped. It
    /// must be called within [`Store::uninterrupted`].
    fn publish_with_undo(self: Box<Self>) -> io::Result<Undo>;
}

/// Takes a published file back, and leaves its place as it was before.
pub type Undo = Box<dyn FnOnce() -> io::Result<()>>;

/// A batch's folder, which several runs may write into at once.
pub trait SharedFolder: Sync {
    /// Starts a file inside the folder. A link of that name is replaced and not followed, since
    /// what it leads to does not belong to the batch.
    fn draft(&self, path: &Path) -> io::Result<Box<dyn Draft + '_>>;

    /// Replaces the folder's [`BATCH_RECORD`].
    fn write_record(&self, record: &str) -> io::Result<()>;
}

/// A place to read files from, other than the store that a run writes to.
pub trait FileSource: Send + Sync {
    fn read(&self, path: &Path) -> io::Result<SourceFile>;
}

/// A file from a [`FileSource`].
#[derive(Clone)]
pub struct SourceFile {
    /// The absolute path that the file was read from.
    pub path: PathBuf,
    pub bytes: Arc<[u8]>,
}
