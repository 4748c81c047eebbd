//! Keeps the files that a figure was made from, for when it is written again.
//!
//! A Python figure runs its recipe once for each format that is asked of it. By then its board or
//! font may have changed or gone, or the current folder may be another.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use super::fonts::SystemFonts;
use crate::error::Result;
use crate::host::{FileSource, Host, SourceFile};
use crate::limits::FONT_FILES;
use crate::notation::read;

/// A source that reads each file from the disk once, and gives the same bytes ever after.
#[derive(Default)]
pub struct Snapshot(Mutex<BTreeMap<PathBuf, SourceFile>>);

impl Snapshot {
    /// The text of a file, decoded as that of a board is.
    pub fn text(&self, path: &Path) -> Result<String> {
        read::decode(&self.read(path)?.bytes)
    }
}

impl FileSource for Snapshot {
    fn read(&self, path: &Path) -> io::Result<SourceFile> {
        let mut files = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(file) = files.get(path) {
            return Ok(file.clone());
        }
        // Fonts have the highest limit. One byte more lets a reader see that a file is too large.
        let mut bytes = Vec::new();
        File::open(path)?.take(FONT_FILES.bytes + 1).read_to_end(&mut bytes)?;
        let file = SourceFile { path: std::path::absolute(path)?, bytes: bytes.into() };
        files.insert(path.into(), file.clone());
        Ok(file)
    }
}

impl Host {
    /// Reads files through a snapshot and uses the installed fonts, wherever this host writes.
    #[doc(hidden)]
    pub fn reading(self, snapshot: Arc<Snapshot>) -> Self {
        self.with_source(snapshot).with_fonts(&SystemFonts)
    }
}
