//! A batch's folder on the disk, which several runs may write into at once.
//!
//! The runs start one at a time: each locks the folder's record while it reads and perhaps replaces
//! it. Before it lets go, it makes a locked draft area, by which later runs see that it is at work.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::fs::{self, File, OpenOptions};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError};
use std::thread::{self, ThreadId};

use super::draft::{FileDraft, TempFolder};
use super::draft_area::{DraftArea, RunKind, clear_leftovers};
use super::paths::{make_folders, resolve};
use crate::error::Result;
use crate::host::{BATCH_RECORD, Draft, ReviewRecord, SharedFolder};

/// One run's handle on a batch's folder.
pub struct BatchFolder {
    /// The folder's path as the batch spells it.
    path: PathBuf,
    /// The same path with every link followed.
    resolved: PathBuf,
    /// The folder in which each thread makes its drafts. Making them beside thousands of finished
    /// files takes the system nearly twice as long. These are dropped before the area's lock.
    draft_folders: Mutex<HashMap<ThreadId, TempFolder>>,
    /// The area is at the top of the folder, even for files in inner folders, so that the next run
    /// finds every leftover in one place.
    area: DraftArea,
    /// The number of the next draft, which is its name.
    next_draft: AtomicU64,
}

impl BatchFolder {
    /// Makes the folder if it is missing, clears what dead runs left, and lets `review` judge the
    /// record. `token` tells this run's hidden files from those of others.
    pub fn open(path: &Path, token: &str, review: &mut ReviewRecord) -> Result<Self> {
        let resolved = resolve(path);
        make_folders(&resolved)?;

        // The lock lasts until this function returns.
        let mut record_file = lock_record(&resolved)?;
        let mut record = Vec::new();
        record_file.read_to_end(&mut record)?;
        let others_are_running = clear_leftovers(&resolved, usize::MAX)?;
        if let Some(new_record) = review(&record, others_are_running)? {
            overwrite(&mut record_file, &new_record)?;
        }
        let area = DraftArea::locked(&resolved, RunKind::Batch, token)?;
        Ok(Self {
            path: path.into(),
            resolved,
            draft_folders: Mutex::default(),
            area,
            next_draft: AtomicU64::new(0),
        })
    }

    /// A fresh path for a draft, in the folder of the calling thread.
    fn draft_path(&self) -> io::Result<PathBuf> {
        let number = self.next_draft.fetch_add(1, Ordering::Relaxed).to_string();
        let mut folders = self.draft_folders.lock().unwrap_or_else(PoisonError::into_inner);
        let folder = match folders.entry(thread::current().id()) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                new.insert(TempFolder::create(self.area.draft_path(number.as_ref()))?)
            }
        };
        Ok(folder.path().join(number))
    }
}

impl SharedFolder for BatchFolder {
    fn draft(&self, path: &Path) -> io::Result<Box<dyn Draft + '_>> {
        // Only the file's folder is resolved, so that a link with the file's name is replaced.
        let parent = match path.parent() {
            Some(inner) if inner != self.path => {
                let inner = resolve(inner);
                make_folders(&inner)?;
                inner
            }
            _ => self.resolved.clone(),
        };
        let target = parent.join(path.file_name().unwrap_or_default());
        Ok(Box::new(FileDraft::new(self.draft_path()?, target)?))
    }

    fn write_record(&self, record: &str) -> io::Result<()> {
        overwrite(&mut lock_record(&self.resolved)?, record)
    }
}

/// Opens a folder's record, or creates an empty one, and waits for the lock on it.
fn lock_record(folder: &Path) -> io::Result<File> {
    let path = folder.join(BATCH_RECORD);
    // Like any link that has one of a batch's names, this one is replaced and not followed.
    if path.is_symlink() {
        fs::remove_file(&path)?;
    }
    let file = OpenOptions::new().read(true).write(true).create(true).truncate(false).open(path)?;
    file.lock()?;
    Ok(file)
}

/// Replaces the record in place, and not by renaming, because the lock is on this very file. If the
/// run dies meanwhile, the record is cut short, which the next run reads as none.
fn overwrite(file: &mut File, record: &str) -> io::Result<()> {
    file.set_len(0)?;
    file.rewind()?;
    file.write_all(record.as_bytes())
}
