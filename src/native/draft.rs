//! Files that appear whole or not at all: written under a hidden name, then renamed.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError, RwLock};

use crate::host::Draft;

/// Every hidden file of this process. A signal runs no destructor, so its handler needs this list.
static UNFINISHED: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

/// Shared while a draft is begun or published, so that an exit never comes in the middle.
static NO_EXIT: RwLock<()> = RwLock::new(());

fn unfinished() -> MutexGuard<'static, BTreeSet<PathBuf>> {
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Removes every unfinished draft, for a process that is about to die. No other can be begun or
/// published afterwards.
pub fn abandon_drafts() {
    std::mem::forget(NO_EXIT.write());
    // A lock sorts before its drafts, and goes after them.
    for path in unfinished().iter().rev() {
        fs::remove_file(path).ok();
    }
}

/// A hidden file, which goes when this does unless it has been renamed.
pub struct Hidden(Option<PathBuf>);

impl Hidden {
    pub fn create(path: PathBuf) -> io::Result<(Self, File)> {
        let _no_exit_meanwhile = NO_EXIT.read();
        let file = File::create_new(&path)?;
        unfinished().insert(path.clone());
        Ok((Self(Some(path)), file))
    }

    fn rename(mut self, target: PathBuf) -> io::Result<()> {
        let _no_exit_meanwhile = NO_EXIT.read();
        if let Some(path) = &self.0 {
            fs::rename(path, target)?;
            unfinished().remove(path);
        }
        // Dropping it must now remove nothing.
        self.0 = None;
        Ok(())
    }
}

impl Drop for Hidden {
    fn drop(&mut self) {
        if let Some(path) = &self.0 {
            fs::remove_file(path).ok();
            unfinished().remove(path);
        }
    }
}

pub struct FileDraft {
    /// `None` once it is closed.
    file: Option<File>,
    /// The hidden file and its target. `None` for a device or a pipe, which is written directly.
    paths: Option<(Hidden, PathBuf)>,
}

impl FileDraft {
    /// A draft at `hidden` that will replace whatever is at `target`.
    pub fn new(hidden: PathBuf, target: PathBuf) -> io::Result<Self> {
        let (hidden, file) = Hidden::create(hidden)?;
        Ok(Self { file: Some(file), paths: Some((hidden, target)) })
    }

    pub fn direct(file: File) -> Self {
        Self { file: Some(file), paths: None }
    }

    /// Some file systems have no permissions to keep, which is no reason to fail.
    pub fn keep_permissions(&self, of: &fs::Metadata) {
        if let Some(file) = &self.file {
            file.set_permissions(of.permissions()).ok();
        }
    }
}

impl Write for FileDraft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.as_mut().map_or(Ok(0), |file| file.write(bytes))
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
        self.paths.take().map_or(Ok(()), |(hidden, target)| hidden.rename(target))
    }
}
