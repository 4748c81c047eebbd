//! How a run reads its input files: boards, class lists, styles, fonts and recipes.
//!
//! A path is looked up among the files that the host was given, then as the terminal's `-`, and last
//! in the host's source, or in its store if it has no source.

use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};

use super::{Host, Input, clean_path, is_dash};
use crate::error::Result;
use crate::limits::FileLimit;

impl Host {
    /// Reads a file up to its limit, and hands its bytes to `parse`. Any error names the file.
    pub(crate) fn read<T>(
        &self,
        path: &Path,
        limit: FileLimit,
        parse: impl FnOnce(Vec<u8>) -> Result<T>,
    ) -> Result<T> {
        self.read_bytes(path, limit).and_then(parse).map_err(|error| error.reading(path))
    }

    /// Counts `length` bytes towards a limit that the files of the current run share.
    pub(crate) fn count(&self, limit: FileLimit, length: usize) -> Result<()> {
        match &self.inputs {
            Some(inputs) => inputs.count(limit, length),
            None => Ok(()),
        }
    }

    /// Whether there is a file to read at a path.
    pub(crate) fn has_file(&self, path: &Path) -> bool {
        if self.given_files.contains_key(&clean_path(path)) {
            return true;
        }
        match &self.source {
            Some(source) => source.read(path).is_ok(),
            None => self.store().length(path).is_some(),
        }
    }

    /// The files in and below a folder, sorted, as paths from that folder. These are the given
    /// files there, and those of the store that are not hidden.
    pub(crate) fn files_in(&self, folder: &Path) -> Vec<PathBuf> {
        let mut files: Vec<PathBuf> = self.store().list(folder).collect();
        let folder = clean_path(folder);
        for path in self.given_files.keys() {
            if let Ok(inner) = path.strip_prefix(&folder)
                && inner.file_name().is_some()
                && !is_dash(inner)
            {
                files.push(inner.into());
            }
        }
        files.sort_unstable();
        files.dedup();
        files
    }

    /// Reads a file, and records it as an input of the current run.
    fn read_bytes(&self, path: &Path, limit: FileLimit) -> Result<Vec<u8>> {
        let (reader, input) = self.open(path)?;
        let bytes = limit.read(reader)?;
        self.count(limit, bytes.len())?;
        if let Some(inputs) = &self.inputs {
            inputs.add(input, &*self.store());
        }
        Ok(bytes)
    }

    /// Opens a file, and says which file that turned out to be.
    fn open(&self, path: &Path) -> io::Result<(Box<dyn Read>, Input)> {
        if let Some(bytes) = self.given_files.get(&clean_path(path)) {
            return Ok((Box::new(Cursor::new(bytes.clone())), Input::Given(path.into())));
        }
        if is_dash(path)
            && let Some(terminal) = &self.terminal
        {
            // The shell may have opened a file as standard input, and no output may replace that.
            return Ok((terminal.input(), Input::Stored("/dev/stdin".into())));
        }
        if let Some(source) = &self.source {
            let file = source.read(path)?;
            return Ok((Box::new(Cursor::new(file.bytes)), Input::Stored(file.path)));
        }
        Ok((self.store().open(path)?, Input::Stored(path.into())))
    }
}
