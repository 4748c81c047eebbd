//! The files that a figure was made from, kept for when it is written again.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use super::fonts::SystemFonts;
use crate::error::Result;
use crate::host::{FileSource, Host};
use crate::limits::FILE_BYTES;
use crate::notation::text;

/// Reads each file from the disk once. It may then change, go, or be left behind in another folder.
#[derive(Default)]
pub struct Snapshot(Mutex<BTreeMap<PathBuf, Arc<[u8]>>>);

impl Snapshot {
    /// One of its files, decoded as a board's is.
    pub fn text(&self, path: &Path) -> Result<String> {
        text::read(&*self.read(path)?, FILE_BYTES, "a board")
    }
}

impl FileSource for Snapshot {
    fn read(&self, path: &Path) -> io::Result<Arc<[u8]>> {
        let mut files = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(bytes) = files.get(path) {
            return Ok(bytes.clone());
        }
        // One byte more lets its reader see that the file is too large.
        let mut bytes = Vec::new();
        File::open(path)?.take(FILE_BYTES + 1).read_to_end(&mut bytes)?;
        Ok(files.entry(path.into()).or_insert(bytes.into()).clone())
    }
}

impl Host {
    /// Reads real files and fonts, wherever it writes.
    #[doc(hidden)]
    pub fn reading(self, snapshot: Arc<Snapshot>) -> Self {
        self.with_source(snapshot).with_fonts(&SystemFonts)
    }
}
