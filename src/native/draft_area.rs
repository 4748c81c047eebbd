//! A run's place in a folder, and the clearing of what dead runs left there.
//!
//! A run holds a lock on a hidden file of its own, and names its drafts after that file. The
//! system drops the lock however the run dies, which is how the next one tells leftovers from the
//! drafts of a run that is still at work.

use std::ffi::OsStr;
use std::fs::{self, DirEntry, File, OpenOptions, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::draft::Hidden;
use crate::host::HIDDEN_PREFIX;

/// The word in the name of a lock. Batches must know each other, and ignore other runs.
pub const BATCH: &str = "run-";
pub const PLAIN: &str = "job-";
const ENDING: &str = ".part";

/// A draft with no lock is taken for dead when it has not changed for this long.
const STALE: Duration = Duration::from_secs(24 * 60 * 60);

pub struct Desk {
    /// The path that the names of its drafts start with.
    stem: PathBuf,
    _lock: Option<(File, Hidden)>,
}

impl Desk {
    /// `token` is the same for all the desks of a run, and differs between runs.
    pub fn locked(folder: &Path, kind: &str, token: &str) -> io::Result<Self> {
        let mut token = token.to_owned();
        loop {
            let stem = folder.join(format!("{HIDDEN_PREFIX}{kind}{token}{ENDING}"));
            let (hidden, file) = match Hidden::create(stem.clone()) {
                // This run has the folder already, under another spelling.
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                    return Ok(Self { stem, _lock: None });
                }
                created => created?,
            };
            file.lock()?;
            // Until it was locked, another run could take the file for a leftover.
            if stem.try_exists()? {
                return Ok(Self { stem, _lock: Some((file, hidden)) });
            }
            // A fresh name, since that run may be about to remove the old one again.
            token.push('x');
        }
    }

    /// For a folder in which no lock can be had.
    pub fn unlocked(folder: &Path, token: &str) -> Self {
        Self { stem: folder.join(format!("{HIDDEN_PREFIX}{token}")), _lock: None }
    }

    /// Where the draft with a name goes.
    pub fn place_for(&self, name: &OsStr) -> PathBuf {
        let mut path = self.stem.clone().into_os_string();
        path.extend(["-".as_ref(), name, ENDING.as_ref()]);
        path.into()
    }
}

/// Removes what dead runs left, and says whether a batch is at work. It stops looking after
/// `patience` other files in a row.
pub fn sweep(folder: &Path, patience: usize) -> io::Result<bool> {
    let (mut has_batch, mut others) = (false, 0);
    for entry in fs::read_dir(folder)?.flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        let Some(rest) = name.strip_prefix(HIDDEN_PREFIX).filter(|rest| rest.ends_with(ENDING))
        else {
            others += 1;
            if others >= patience {
                break;
            }
            continue;
        };
        others = 0;
        if rest.starts_with(BATCH) || rest.starts_with(PLAIN) {
            let lock = folder.join(name.split_inclusive(ENDING).next().unwrap_or(&name));
            has_batch |= remove_unless_locked(&entry, &lock) && rest.starts_with(BATCH);
        } else if age(&entry).is_some_and(|age| age > STALE) {
            fs::remove_file(entry.path()).ok();
        }
    }
    Ok(has_batch)
}

/// Says whether the lock is held. A file whose lock cannot be tried is left alone.
fn remove_unless_locked(entry: &DirEntry, lock: &Path) -> bool {
    // Opening anything but a plain file could block.
    let opened = fs::metadata(lock).and_then(|found| {
        if found.is_file() {
            OpenOptions::new().write(true).open(lock)
        } else {
            Err(ErrorKind::InvalidInput.into())
        }
    });
    let is_dead = match &opened {
        Ok(file) => match file.try_lock() {
            Err(TryLockError::WouldBlock) => return true,
            tried => tried.is_ok(),
        },
        Err(error) => error.kind() == ErrorKind::NotFound,
    };
    if is_dead {
        fs::remove_file(entry.path()).ok();
    }
    false
}

fn age(entry: &DirEntry) -> Option<Duration> {
    entry.metadata().ok()?.modified().ok()?.elapsed().ok()
}
