//! A batch's folder, which several runs may write into at once.
//!
//! Each run holds a lock on a hidden file of its own, and names its drafts after that file. The
//! system drops the lock when the run dies, which is how the next one tells leftovers from the
//! drafts of a shard that is still at work.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::MANIFEST;
use crate::error::{Error, Result};
use crate::export::draft::Draft;
use crate::export::output::cannot_write;

/// The start of the name of every file that a batch keeps for itself.
pub const HIDDEN: &str = ".triomino-";
const RECORD: &str = ".triomino-batch.json";
const RUN: &str = ".triomino-run-";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Record {
    version: u32,
    settings: Value,
    /// Whether files made with other settings may still lie under this batch's names.
    #[serde(default)]
    mixed: bool,
}

pub struct Folder {
    pub path: PathBuf,
    /// Locked for as long as the run lasts, and never published.
    _lock: Draft,
    /// The start of the names of this run's drafts.
    prefix: String,
    record: Record,
}

impl Folder {
    /// `holds_names` says whether any of this batch's names is taken already.
    pub fn open(
        path: &Path,
        settings: Value,
        resume: bool,
        holds_names: impl FnOnce() -> bool,
    ) -> Result<Self> {
        fs::create_dir_all(path).map_err(cannot_write(path))?;
        // Runs start one at a time, each holding the lock on the record.
        let mut file = lock_record(path).map_err(cannot_write(path))?;
        let mut text = Vec::new();
        file.read_to_end(&mut text).map_err(cannot_write(path))?;
        let others_run = clear_leftovers(path).map_err(cannot_write(path))?;

        let record = match serde_json::from_slice::<Record>(&text) {
            Ok(old) if old.version == VERSION && old.settings == settings => old,
            Ok(old) if resume || others_run => {
                let (what, otherwise) = match others_run {
                    true => (
                        "is being written",
                        "or wait for that run; one run can write several formats, as in --format png,svg",
                    ),
                    false => ("was made", "without --resume, a run replaces the files"),
                };
                return Err(Error::input(format!(
                    "{} {what} with other settings: {}",
                    path.display(),
                    difference(&old.settings, &settings)
                ))
                .hint("give the same options as then, or another folder")
                .hint(otherwise));
            }
            _ => {
                let record = Record { version: VERSION, settings, mixed: holds_names() };
                fs::remove_file(path.join(MANIFEST)).ok();
                write_record(&mut file, &record).map_err(cannot_write(path))?;
                record
            }
        };
        let lock = Draft::hidden_in(path, RUN, PathBuf::new())
            .and_then(|lock| lock.file.lock().map(|()| lock));
        let lock = lock.map_err(cannot_write(path))?;
        Ok(Self {
            path: path.into(),
            prefix: format!("{}-", lock.hidden_name()),
            _lock: lock,
            record,
        })
    }

    /// Whether a file that is there is known to be this batch's.
    pub fn is_trusted(&self) -> bool {
        !self.record.mixed
    }

    /// Records that every file has been written with these settings.
    pub fn trust(&mut self) -> Result<()> {
        if std::mem::take(&mut self.record.mixed) {
            lock_record(&self.path)
                .and_then(|mut file| write_record(&mut file, &self.record))
                .map_err(cannot_write(&self.path))?;
        }
        Ok(())
    }

    /// A link under that name is replaced, not followed: what it leads to is not the batch's.
    pub fn draft(&self, name: &str) -> Result<Draft> {
        let target = self.path.join(name);
        let inner = target
            .parent()
            .filter(|_| name.contains(['/', '\\']))
            .map_or(Ok(()), fs::create_dir_all);
        inner
            .and_then(|()| Draft::hidden_in(&self.path, &self.prefix, target.clone()))
            .map_err(cannot_write(&target))
    }

    /// A draft for a file that may lie anywhere. Inside the folder, a later run can clear it away.
    pub fn draft_of_page(&self, path: &Path) -> io::Result<Draft> {
        let home = path.with_file_name(".");
        fs::create_dir_all(path.with_file_name(""))?;
        match home.canonicalize()?.starts_with(self.path.canonicalize()?) {
            true => Draft::hidden_in(&self.path, &self.prefix, path.into()),
            false => Draft::create(path),
        }
    }

    pub fn write(&self, name: &str, bytes: &[u8]) -> Result<()> {
        let mut draft = self.draft(name)?;
        draft
            .file
            .write_all(bytes)
            .and_then(|()| draft.close().publish())
            .map_err(cannot_write(&self.path.join(name)))
    }
}

fn lock_record(folder: &Path) -> io::Result<File> {
    let file = OpenOptions::new()
        .read(true)
        .write(true)
        .create(true)
        .truncate(false)
        .open(folder.join(RECORD))?;
    file.lock().map(|()| file)
}

/// In place, because the lock is on this very file. A record cut short reads as none.
fn write_record(file: &mut File, record: &Record) -> io::Result<()> {
    file.set_len(0)?;
    file.rewind()?;
    file.write_all((serde_json::to_string_pretty(record)? + "\n").as_bytes())
}

/// Removes what dead runs left, and says whether any run is alive.
fn clear_leftovers(folder: &Path) -> io::Result<bool> {
    let names =
        fs::read_dir(folder)?.filter_map(|entry| entry.ok()?.file_name().into_string().ok());
    let names = Vec::from_iter(names.filter(|name| name.starts_with(RUN)));
    let mut any_alive = false;
    for name in &names {
        let lock = name.split_inclusive(".part").next().unwrap_or(name);
        let is_alive = OpenOptions::new()
            .write(true)
            .open(folder.join(lock))
            .is_ok_and(|lock| lock.try_lock().is_err());
        any_alive |= is_alive;
        if !is_alive {
            fs::remove_file(folder.join(name)).ok();
        }
    }
    Ok(any_alive)
}

fn difference(old: &Value, new: &Value) -> String {
    let keys =
        [old, new].into_iter().filter_map(Value::as_object).flat_map(|settings| settings.keys());
    let shown = |value: &Value| if value.is_null() { "not set".into() } else { value.to_string() };
    let mut differing = keys.filter(|&key| old[key] != new[key]);
    differing.next().map_or("a newer triomino made it".into(), |key| {
        format!("{key} was {}, and is now {}", shown(&old[key]), shown(&new[key]))
    })
}
