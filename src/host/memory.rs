//! The store that keeps what a run writes in memory, and touches no disk.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::path::{Component, Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};

use super::{Draft, Files, ReviewRecord, SharedFolder, Store, Undo, clean_path};
use crate::error::Result;

/// The most bytes that one run may write in a browser, which must hold a few copies within 4 GiB.
const BROWSER_CAPACITY: usize = 256 << 20;

/// A store that can only be written. To a reader it always looks empty, so a run finds nothing in it
/// to read, to resume or to replace.
pub struct Memory {
    /// The files that have been published.
    files: Mutex<Files>,
    /// The bytes that have been written to all drafts together.
    written: AtomicUsize,
    capacity: Option<usize>,
}

impl Memory {
    /// A store that holds only as much as a browser can.
    pub fn of_browser() -> Self {
        Self { capacity: Some(BROWSER_CAPACITY), ..Self::default() }
    }
}

impl Default for Memory {
    /// Only WebAssembly has a limit.
    fn default() -> Self {
        let capacity = cfg!(target_family = "wasm").then_some(BROWSER_CAPACITY);
        Self { files: Mutex::default(), written: AtomicUsize::default(), capacity }
    }
}

impl Store for Memory {
    fn open(&self, _: &Path) -> io::Result<Box<dyn Read>> {
        Err(io::Error::new(io::ErrorKind::NotFound, "the host was given no such file"))
    }

    fn length(&self, _: &Path) -> Option<u64> {
        None
    }

    fn is_same_file(&self, _: &Path, _: &Path) -> bool {
        false
    }

    fn names_in(&self, _: &Path) -> Vec<OsString> {
        Vec::new()
    }

    fn list(&self, _: &Path) -> Box<dyn Iterator<Item = PathBuf>> {
        Box::new(std::iter::empty())
    }

    /// There is no real current folder, so two made-up roots stand in: `/here` for the paths below
    /// it, and `/elsewhere` for all others. No path can then leave the folder and come back.
    fn resolve(&self, path: &Path) -> PathBuf {
        let path = clean_path(path);
        let is_below = path.components().all(|part| matches!(part, Component::Normal(_)));
        let root = Path::new(if is_below { "/here" } else { "/elsewhere" });
        let parts = path.components().filter(|&part| part != Component::RootDir);
        root.components().chain(parts).collect()
    }

    fn draft(&self, path: &Path) -> io::Result<Box<dyn Draft + '_>> {
        Ok(Box::new(Buffer { memory: self, path: clean_path(path), bytes: Vec::new() }))
    }

    fn open_shared_folder(
        &self,
        _: &Path,
        review: &mut ReviewRecord,
    ) -> Result<Box<dyn SharedFolder + '_>> {
        // The folder is always new: it has no record, and no other run.
        review(&[], false)?;
        Ok(Box::new(self))
    }

    fn remove(&self, _: &Path) -> io::Result<()> {
        Ok(())
    }

    fn capacity(&self) -> Option<usize> {
        self.capacity
    }

    fn into_files(self: Box<Self>) -> Files {
        self.files.into_inner().unwrap_or_else(PoisonError::into_inner)
    }
}

impl SharedFolder for &Memory {
    fn draft(&self, path: &Path) -> io::Result<Box<dyn Draft + '_>> {
        Store::draft(*self, path)
    }

    fn write_record(&self, _: &str) -> io::Result<()> {
        Ok(())
    }
}

/// The draft of a file in memory.
struct Buffer<'a> {
    memory: &'a Memory,
    path: PathBuf,
    bytes: Vec<u8>,
}

impl Write for Buffer<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let before = self.memory.written.fetch_add(bytes.len(), Ordering::Relaxed);
        if self
            .memory
            .capacity
            .is_some_and(|capacity| before.saturating_add(bytes.len()) > capacity)
        {
            return Err(io::ErrorKind::OutOfMemory.into());
        }
        self.bytes.try_reserve(bytes.len())?;
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Draft for Buffer<'_> {
    fn close(&mut self) {}

    fn publish(self: Box<Self>) -> io::Result<()> {
        let mut files = self.memory.files.lock().unwrap_or_else(PoisonError::into_inner);
        files.insert(self.path, self.bytes);
        Ok(())
    }

    /// No file in memory can fail to be published, so none is ever taken back.
    fn publish_with_undo(self: Box<Self>) -> io::Result<Undo> {
        self.publish()?;
        Ok(Box::new(|| Ok(())))
    }
}
