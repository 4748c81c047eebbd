//! The store that keeps one run's files on the disk.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::fs::{self, DirEntry, File, Metadata, OpenOptions};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, ErrorKind, Read};
use std::iter;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use super::draft::{FileDraft, uninterrupted};
use super::draft_area::{DraftArea, RunKind, clear_leftovers};
use super::folder::BatchFolder;
use super::in_use;
use super::paths::{make_folders, resolve};
use crate::error::Result;
use crate::host::{Draft, Files, ReviewRecord, SharedFolder, Store, is_stream};

/// The most folders in which a run holds a lock. Each lock is an open file, and this is far below
/// any system's limit on those.
const MAX_LOCKS: usize = 32;

/// The search for leftovers stops after this many other files in a row, so that writing one file
/// does not cost a walk through a huge folder.
const MAX_OTHER_FILES: usize = 2000;

/// The longest name, in bytes, that is used as it is in the name of a draft. With a longer one, the
/// draft's name would not fit every file system.
const MAX_NAME_BYTES: usize = 96;

/// The file system, as one run uses it.
pub struct Disk {
    /// A random text that tells this run's hidden files from those of all others.
    token: String,
    /// The hasher that shortens long names.
    hasher: RandomState,
    /// The run's draft area in each folder that it has written to.
    areas: Mutex<BTreeMap<PathBuf, DraftArea>>,
}

impl Disk {
    pub fn new() -> Self {
        // A new `RandomState` has random keys, so any hash from it is a random number.
        let hasher = RandomState::new();
        let token = format!("{:016x}", hasher.hash_one(0));
        Self { token, hasher, areas: Mutex::default() }
    }

    /// The hidden path for the draft of the file `name` in a folder.
    ///
    /// The draft's name holds that of its target. So if two targets are one file, by whatever rule
    /// the file system has for letter case and accents, creating the second draft fails.
    fn draft_path(&self, folder: &Path, name: &OsStr) -> PathBuf {
        let mut areas = self.areas.lock().unwrap_or_else(PoisonError::into_inner);
        let may_lock = areas.len() < MAX_LOCKS;
        let area = areas.entry(folder.into()).or_insert_with(|| self.new_area(folder, may_lock));
        if name.len() <= MAX_NAME_BYTES {
            return area.draft_path(name);
        }
        let hash = self.hasher.hash_one(name.to_string_lossy().to_lowercase());
        area.draft_path(&OsString::from(format!("{hash:016x}")))
    }

    /// Prepares a folder for the run's first draft there. Neither a leftover that stays nor a lock
    /// that cannot be had is a reason to fail.
    fn new_area(&self, folder: &Path, may_lock: bool) -> DraftArea {
        clear_leftovers(folder, MAX_OTHER_FILES).ok();
        if may_lock && let Ok(area) = DraftArea::locked(folder, RunKind::Other, &self.token) {
            return area;
        }
        DraftArea::unlocked(folder, &self.token)
    }
}

impl Store for Disk {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(File::open(path)?))
    }

    fn length(&self, path: &Path) -> Option<u64> {
        path.metadata().ok().filter(Metadata::is_file).map(|found| found.len())
    }

    fn is_same_file(&self, first: &Path, second: &Path) -> bool {
        // Comparing opens both, which could block on anything but a plain file.
        first.is_file()
            && second.is_file()
            && same_file::is_same_file(first, second).unwrap_or(false)
    }

    fn names_in(&self, folder: &Path) -> Vec<OsString> {
        entries(folder).map(|entry| entry.file_name()).collect()
    }

    fn list(&self, folder: &Path) -> Box<dyn Iterator<Item = PathBuf>> {
        visible_files(folder)
    }

    fn resolve(&self, path: &Path) -> PathBuf {
        resolve(path)
    }

    fn draft(&self, path: &Path) -> io::Result<Box<dyn Draft + '_>> {
        // A stream, a pipe or a device cannot be replaced by renaming, and so is written directly.
        if let Some(metadata) = metadata_if_exists(path)?
            && (is_stream(path) || !(metadata.is_file() || metadata.is_dir()))
        {
            let file = OpenOptions::new().append(true).open(path)?;
            return Ok(Box::new(FileDraft::direct(file)));
        }

        // The resolved place is the one that fences have checked. A link to it stays a link.
        let target = resolve(path);
        let replaced = metadata_if_exists(&target)?;
        let ends_as_folder = path.as_os_str().to_string_lossy().ends_with(std::path::is_separator);
        if ends_as_folder || replaced.as_ref().is_some_and(Metadata::is_dir) {
            return Err(ErrorKind::IsADirectory.into());
        }
        if replaced.is_some() {
            // Renaming would replace even a read-only file, so the right to write is tried first.
            OpenOptions::new().write(true).open(&target).map_err(in_use::on_opening)?;
        }

        let folder = target.parent().unwrap_or(Path::new(""));
        make_folders(folder)?;
        let draft_path = self.draft_path(folder, target.file_name().unwrap_or_default());
        let draft = FileDraft::new(draft_path, target).map_err(|error| match error.kind() {
            ErrorKind::AlreadyExists => {
                io::Error::new(error.kind(), "another output of this run is the same file")
            }
            _ => error,
        })?;
        if let Some(metadata) = &replaced {
            draft.copy_permissions(metadata);
        }
        Ok(Box::new(draft))
    }

    fn open_shared_folder(
        &self,
        folder: &Path,
        review: &mut ReviewRecord,
    ) -> Result<Box<dyn SharedFolder + '_>> {
        Ok(Box::new(BatchFolder::open(folder, &self.token, review)?))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    fn uninterrupted(&self, work: &mut dyn FnMut()) {
        uninterrupted(work);
    }

    fn into_files(self: Box<Self>) -> Files {
        Files::new()
    }
}

/// The entries of a folder. One that is missing or cannot be read has none.
fn entries(folder: &Path) -> impl Iterator<Item = DirEntry> + use<> {
    fs::read_dir(resolve(folder)).into_iter().flatten().filter_map(io::Result::ok)
}

/// The files in and below a folder that are not hidden. A link to a folder is listed as a file, and
/// is not followed.
fn visible_files(folder: &Path) -> Box<dyn Iterator<Item = PathBuf>> {
    let is_visible = |entry: &DirEntry| !entry.file_name().as_encoded_bytes().starts_with(b".");
    let files_of = |entry: DirEntry| -> Box<dyn Iterator<Item = PathBuf>> {
        let name = PathBuf::from(entry.file_name());
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            Box::new(visible_files(&entry.path()).map(move |inner| name.join(inner)))
        } else {
            Box::new(iter::once(name))
        }
    };
    Box::new(entries(folder).filter(is_visible).flat_map(files_of))
}

/// Like `fs::metadata`, but a missing file is no error.
fn metadata_if_exists(path: &Path) -> io::Result<Option<Metadata>> {
    match fs::metadata(path) {
        Ok(metadata) => Ok(Some(metadata)),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error),
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    /// A link stands in for a file system that ignores case: both give a file two names.
    #[test]
    fn a_second_draft_of_one_file_is_refused_however_it_is_spelt() {
        let folder = tempfile::tempdir().unwrap();
        let disk = Disk::new();
        fs::create_dir(folder.path().join("d")).unwrap();
        std::os::unix::fs::symlink("d", folder.path().join("D2")).unwrap();
        let _first = disk.draft(&folder.path().join("d/a.pdf")).unwrap();
        let second = disk.draft(&folder.path().join("D2/a.pdf"));
        assert_eq!(second.err().unwrap().kind(), ErrorKind::AlreadyExists);
        assert!(disk.draft(&folder.path().join("D2/b.pdf")).is_ok());
    }
}
