//! Files on the disk that appear whole or not at all: each is written under a hidden name, and then
//! renamed.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError, RwLock};

use crate::host::Draft;

/// The path of every [`TempFile`] of this process. A process that dies of a signal runs no
/// destructors, so the signal's handler needs this list.
static TEMP_FILES: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

/// A thread holds this for reading while it creates or renames a temporary file, and
/// [`abandon_drafts`] takes it for writing. So the list above is exact when that reads it.
static EXIT_LOCK: RwLock<()> = RwLock::new(());

fn temp_files() -> MutexGuard<'static, BTreeSet<PathBuf>> {
    TEMP_FILES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Removes every unfinished draft, for a process that is about to die. Any thread that then tries to
/// start or publish a draft waits for ever.
pub fn abandon_drafts() {
    std::mem::forget(EXIT_LOCK.write());
    // A lock file sorts before its drafts, so in reverse order it is removed after them.
    for path in temp_files().iter().rev() {
        fs::remove_file(path).ok();
    }
}

/// A file that is deleted when this value is dropped, unless it has been renamed.
pub struct TempFile {
    path: PathBuf,
    is_renamed: bool,
}

impl TempFile {
    /// Creates and opens a file. It fails with `AlreadyExists` if there is one at that path.
    pub fn create(path: PathBuf) -> io::Result<(Self, File)> {
        let _delay_exit = EXIT_LOCK.read();
        let file = File::create_new(&path)?;
        temp_files().insert(path.clone());
        Ok((Self { path, is_renamed: false }, file))
    }

    /// Makes the file permanent, in place of whatever is at `target`.
    fn rename(mut self, target: PathBuf) -> io::Result<()> {
        let _delay_exit = EXIT_LOCK.read();
        fs::rename(&self.path, target)?;
        temp_files().remove(&self.path);
        self.is_renamed = true;
        Ok(())
    }
}

impl Drop for TempFile {
    fn drop(&mut self) {
        if !self.is_renamed {
            fs::remove_file(&self.path).ok();
            temp_files().remove(&self.path);
        }
    }
}

/// A file on the disk that is being written.
pub struct FileDraft {
    /// The open file, until the draft is closed.
    file: Option<File>,
    /// The temporary file and the path that it will be renamed to. A device or a pipe has neither,
    /// since it is written directly.
    rename: Option<(TempFile, PathBuf)>,
}

impl FileDraft {
    /// A draft at `path` that will replace whatever is at `target`.
    pub fn new(path: PathBuf, target: PathBuf) -> io::Result<Self> {
        let (temp_file, file) = TempFile::create(path)?;
        Ok(Self { file: Some(file), rename: Some((temp_file, target)) })
    }

    /// A draft that writes straight to a device or a pipe, and so cannot be taken back.
    pub fn direct(file: File) -> Self {
        Self { file: Some(file), rename: None }
    }

    /// Gives the draft the permissions of the file that it will replace. Some file systems have no
    /// permissions, so a failure is ignored.
    pub fn copy_permissions(&self, replaced: &fs::Metadata) {
        if let Some(file) = &self.file {
            file.set_permissions(replaced.permissions()).ok();
        }
    }
}

impl Write for FileDraft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match &mut self.file {
            Some(file) => file.write(bytes),
            None => Ok(0),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Draft for FileDraft {
    fn close(&mut self) {
        self.file = None;
    }

    fn publish(mut self: Box<Self>) -> io::Result<()> {
        self.close();
        match self.rename.take() {
            Some((temp_file, target)) => temp_file.rename(target),
            None => Ok(()),
        }
    }
}
