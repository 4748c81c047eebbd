//! Files on the disk that appear whole or not at all: each is written under a hidden name, and then
//! renamed.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError, RwLock};

use super::in_use;
use crate::host::{Draft, Undo};

/// The path of every [`TempFile`] and [`TempFolder`] of this process. A process that dies of a signal
/// runs no destructors, so the signal's handler needs this list.
static TEMP_FILES: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

/// A thread holds this for reading while it creates or renames a temporary file, and
/// [`abandon_drafts`] takes it for writing. So the list above is exact when that reads it.
static EXIT_LOCK: RwLock<()> = RwLock::new(());

/// A thread holds this for reading while it publishes files that belong together, so that a signal
/// cannot leave some of them new and others old.
static GROUP_LOCK: RwLock<()> = RwLock::new(());

fn temp_files() -> MutexGuard<'static, BTreeSet<PathBuf>> {
    TEMP_FILES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Removes every unfinished draft, for a process that is about to die. Any thread that then tries to
/// start or publish a draft waits for ever.
pub fn abandon_drafts() {
    std::mem::forget(GROUP_LOCK.write());
    std::mem::forget(EXIT_LOCK.write());
    // A lock file or a folder sorts before its drafts, so in reverse order it is removed after them.
    for path in temp_files().iter().rev() {
        fs::remove_file(path).or_else(|_| fs::remove_dir(path)).ok();
    }
}

/// Does some work that [`abandon_drafts`] waits for.
pub fn uninterrupted(work: &mut dyn FnMut()) {
    let _delay_exit = GROUP_LOCK.read();
    work();
}

/// A file that is deleted when this value is dropped, unless it has been renamed or kept.
pub struct TempFile {
    path: PathBuf,
    is_kept: bool,
}

impl TempFile {
    /// Creates and opens a file. It fails with `AlreadyExists` if there is one at that path.
    pub fn create(path: PathBuf) -> io::Result<(Self, File)> {
        let _delay_exit = EXIT_LOCK.read();
        let file = File::create_new(&path)?;
        temp_files().insert(path.clone());
        Ok((Self { path, is_kept: false }, file))
    }

    /// Makes the file permanent, in place of whatever is at `target`.
    fn rename(mut self, target: &Path) -> io::Result<()> {
        let _delay_exit = EXIT_LOCK.read();
        fs::rename(&self.path, target).map_err(in_use::on_replacing)?;
        temp_files().remove(&self.path);
        self.is_kept = true;
        Ok(())
    }

    /// Like [`Self::rename`], but keeps the file that it replaces under a hidden name.
    fn rename_with_undo(self, target: PathBuf) -> io::Result<Undo> {
        match fs::symlink_metadata(&target) {
            Ok(found) if found.is_dir() => return Err(ErrorKind::IsADirectory.into()),
            Ok(_) => {}
            Err(error) if error.kind() == ErrorKind::NotFound => {
                self.rename(&target)?;
                return Ok(Box::new(move || fs::remove_file(target)));
            }
            Err(error) => return Err(error),
        }

        // After a crash this may be the only copy, so its name is not one that later runs clear away.
        let random = RandomState::new().hash_one(0);
        let path = self.path.with_extension(format!("{random:016x}.old"));
        // A second link keeps the old file in its place meanwhile. But some file systems have no
        // links, and Windows could not remove one to a file that is open.
        let is_linked = !cfg!(windows) && fs::hard_link(&target, &path).is_ok();
        if !is_linked {
            fs::rename(&target, &path).map_err(in_use::on_replacing)?;
        }
        let old = Self { path, is_kept: false };
        match self.rename(&target) {
            Ok(()) => Ok(Box::new(move || old.put_back(&target))),
            Err(error) if is_linked => Err(error),
            Err(error) => old.put_back(&target).and(Err(error)),
        }
    }

    /// Returns a replaced file to its place. If that fails, the file is not deleted.
    fn put_back(mut self, target: &Path) -> io::Result<()> {
        self.is_kept = true;
        fs::rename(&self.path, target).map_err(|error| {
            let place = self.path.display();
            io::Error::new(
                error.kind(),
                format!("{}; its old contents are in {place}", error.kind()),
            )
        })
    }
}

impl Drop for TempFile {
    fn drop(&mut self) {
        if !self.is_kept {
            fs::remove_file(&self.path).ok();
            temp_files().remove(&self.path);
        }
    }
}

/// A folder for drafts, which is deleted when this value is dropped after them.
pub struct TempFolder(PathBuf);

impl TempFolder {
    pub fn create(path: PathBuf) -> io::Result<Self> {
        let _delay_exit = EXIT_LOCK.read();
        fs::create_dir(&path)?;
        temp_files().insert(path.clone());
        Ok(Self(path))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for TempFolder {
    fn drop(&mut self) {
        fs::remove_dir(&self.0).ok();
        temp_files().remove(&self.0);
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
            Some((temp_file, target)) => temp_file.rename(&target),
            None => Ok(()),
        }
    }

    fn publish_with_undo(mut self: Box<Self>) -> io::Result<Undo> {
        self.close();
        match self.rename.take() {
            Some((temp_file, target)) => temp_file.rename_with_undo(target),
            None => Ok(Box::new(|| Ok(()))),
        }
    }
}
