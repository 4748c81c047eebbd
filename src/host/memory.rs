//! A store that touches no disk.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::path::{Component, Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};

use super::{Draft, Files, Settle, SharedFolder, Store, clean_path};
use crate::error::Result;

/// The bytes that one run may write. A browser must hold a few copies of them within 4 GiB.
const ROOM: Option<usize> = if cfg!(target_family = "wasm") { Some(256 << 20) } else { None };

/// It starts empty, so there is nothing to read, resume or share.
#[derive(Default)]
pub struct Memory {
    files: Mutex<Files>,
    written: AtomicUsize,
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

    /// The current folder has no name, so no path can leave it and come back.
    fn resolve(&self, path: &Path) -> PathBuf {
        let path = clean_path(path);
        let is_below = path.components().all(|part| matches!(part, Component::Normal(_)));
        let parts = path.components().filter(|&part| part != Component::RootDir);
        Path::new(if is_below { "/here" } else { "/elsewhere" }).components().chain(parts).collect()
    }

    fn draft(&self, path: &Path) -> io::Result<Box<dyn Draft + '_>> {
        Ok(Box::new(Buffer { memory: self, path: clean_path(path), bytes: Vec::new() }))
    }

    fn open_shared_folder(
        &self,
        _: &Path,
        settle: &mut Settle,
    ) -> Result<Box<dyn SharedFolder + '_>> {
        settle(&[], false)?;
        Ok(Box::new(self))
    }

    fn remove(&self, _: &Path) -> io::Result<()> {
        Ok(())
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

struct Buffer<'a> {
    memory: &'a Memory,
    path: PathBuf,
    bytes: Vec<u8>,
}

impl Write for Buffer<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let before = self.memory.written.fetch_add(bytes.len(), Ordering::Relaxed);
        if ROOM.is_some_and(|room| before.saturating_add(bytes.len()) > room) {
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
}
