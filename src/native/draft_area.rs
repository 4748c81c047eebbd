//! Where a run keeps its drafts in a folder, and how the drafts of dead runs are cleared away.
//!
//! A run holds a lock on a hidden file of its own, and names its drafts after that file:
//!
//! ```text
//! .triomino-job-TOKEN.part                  the lock file
//! .triomino-job-TOKEN.part-board.png.part   a draft of board.png
//! .triomino-run-TOKEN.part-0.part/          the drafts of one thread of a batch
//! ```
//!
//! The system drops the lock however the run dies. So the next run in that folder can tell leftovers
//! from the drafts of a run that is still at work, by trying the lock.

use std::ffi::OsStr;
use std::fs::{self, DirEntry, File, OpenOptions, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::draft::TempFile;
use crate::host::HIDDEN_PREFIX;

/// The end of the name of every lock file and every draft.
const SUFFIX: &str = ".part";

/// A draft that has no lock file counts as a leftover once it has not changed for this long.
const STALE_AFTER: Duration = Duration::from_secs(24 * 60 * 60);

/// The kind of run that holds a lock. Batches must notice each other, and ignore other runs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RunKind {
    Batch,
    Other,
}

impl RunKind {
    /// What follows [`HIDDEN_PREFIX`] in the name of a lock file. Earlier releases use the same.
    fn tag(self) -> &'static str {
        match self {
            Self::Batch => "run-",
            Self::Other => "job-",
        }
    }

    /// The kind whose tag a text starts with.
    fn of_tagged(text: &str) -> Option<Self> {
        [Self::Batch, Self::Other].into_iter().find(|kind| text.starts_with(kind.tag()))
    }
}

/// One run's hidden names in one folder.
pub struct DraftArea {
    /// The path that the paths of the drafts start with.
    stem: PathBuf,
    /// The open lock file, which is unlocked and deleted when the area is dropped.
    _lock: Option<(File, TempFile)>,
}

impl DraftArea {
    /// Makes a lock file in a folder, and locks it. `token` must differ between runs, and be the
    /// same for all the areas of one run.
    pub fn locked(folder: &Path, kind: RunKind, token: &str) -> io::Result<Self> {
        let mut token = token.to_owned();
        loop {
            let stem = folder.join(format!("{HIDDEN_PREFIX}{}{token}{SUFFIX}", kind.tag()));
            let (temp_file, file) = match TempFile::create(stem.clone()) {
                Ok(created) => created,
                // This run has locked the folder already, under another spelling of its path.
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                    return Ok(Self { stem, _lock: None });
                }
                Err(error) => return Err(error),
            };
            file.lock()?;
            if stem.try_exists()? {
                return Ok(Self { stem, _lock: Some((file, temp_file)) });
            }
            // Another run took the file for a leftover before it was locked. The next try needs a
            // fresh name, since that run may be about to remove the old one again.
            token.push('x');
        }
    }

    /// An area for a folder in which no lock can be had. Its leftovers are known only by their age.
    pub fn unlocked(folder: &Path, token: &str) -> Self {
        Self { stem: folder.join(format!("{HIDDEN_PREFIX}{token}")), _lock: None }
    }

    /// The path of the draft with a name.
    pub fn draft_path(&self, name: &OsStr) -> PathBuf {
        let mut path = self.stem.clone().into_os_string();
        path.push("-");
        path.push(name);
        path.push(SUFFIX);
        path.into()
    }
}

/// Removes the lock files and drafts of dead runs from a folder, and says whether a batch is at work
/// there. It stops looking once it has seen `max_others` other files in a row.
pub fn clear_leftovers(folder: &Path, max_others: usize) -> io::Result<bool> {
    let mut is_batch_running = false;
    let mut others_in_a_row = 0;
    for entry in fs::read_dir(folder)?.flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        let Some(rest) = name.strip_prefix(HIDDEN_PREFIX).filter(|rest| rest.ends_with(SUFFIX))
        else {
            others_in_a_row += 1;
            if others_in_a_row >= max_others {
                break;
            }
            continue;
        };
        others_in_a_row = 0;
        match RunKind::of_tagged(rest) {
            Some(kind) => {
                // The name of the lock file is the start of the name, up to the first suffix.
                let lock = folder.join(name.split_inclusive(SUFFIX).next().unwrap_or(&name));
                let is_running = remove_unless_locked(&entry, &lock);
                if is_running && kind == RunKind::Batch {
                    is_batch_running = true;
                }
            }
            None if is_stale(&entry) => {
                fs::remove_file(entry.path()).ok();
            }
            None => {}
        }
    }
    Ok(is_batch_running)
}

/// Removes a file or a folder of drafts if its lock file is free or gone, and says whether a run
/// holds the lock. One whose lock cannot be tried is left alone.
fn remove_unless_locked(entry: &DirEntry, lock: &Path) -> bool {
    // This stays open to the end, so that the file is removed while the lock is ours.
    let lock_file = open_plain_file(lock);
    let is_leftover = match &lock_file {
        Ok(file) => match file.try_lock() {
            Ok(()) => true,
            Err(TryLockError::WouldBlock) => return true,
            Err(TryLockError::Error(_)) => false,
        },
        Err(error) => error.kind() == ErrorKind::NotFound,
    };
    if is_leftover {
        let path = entry.path();
        fs::remove_file(&path).or_else(|_| fs::remove_dir_all(&path)).ok();
    }
    false
}

/// Opens a file for writing, unless it is a pipe or a device, which could block.
fn open_plain_file(path: &Path) -> io::Result<File> {
    if !fs::metadata(path)?.is_file() {
        return Err(ErrorKind::InvalidInput.into());
    }
    OpenOptions::new().write(true).open(path)
}

/// Whether a file is known not to have changed for [`STALE_AFTER`].
fn is_stale(entry: &DirEntry) -> bool {
    let Ok(modified) = entry.metadata().and_then(|metadata| metadata.modified()) else {
        return false;
    };
    modified.elapsed().is_ok_and(|age| age > STALE_AFTER)
}
