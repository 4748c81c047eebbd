//! The files that a figure was made from, kept for when it is written again.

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

/// Reads each file from the disk once. It may then change, go, or be left behind in another folder.
#[derive(Default)]
pub struct Snapshot(Mutex<BTreeMap<PathBuf, SourceFile>>);

impl Snapshot {
    /// One of its files, decoded as a board's is.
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
    /// Reads real files and fonts, wherever it writes.
    #[doc(hidden)]
    pub fn reading(self, snapshot: Arc<Snapshot>) -> Self {
        self.with_source(snapshot).with_fonts(&SystemFonts)
    }
}
