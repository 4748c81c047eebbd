//! One run's use of the file system.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::fs::{self, File, Metadata, OpenOptions};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, ErrorKind, Read};
use std::path::{Component, Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use super::desk::{self, Desk};
use super::draft::FileDraft;
use super::folder::LockedFolder;
use crate::error::Result;
use crate::host::{Draft, Files, Settle, SharedFolder, Store, is_stream};

/// Each lock is an open file, and this is far below any limit on those.
const MOST_LOCKS: usize = 32;
/// Writing one file must not cost a walk through a huge folder. See [`desk::sweep`].
const PATIENCE: usize = 2000;
/// A longer name would not fit every file system once it is part of a draft's.
const LONGEST_NAME: usize = 96;
/// As many as Linux follows.
const MOST_LINKS: u32 = 40;

pub struct Disk {
    /// What tells this run's hidden files from all others.
    token: String,
    names: RandomState,
    desks: Mutex<BTreeMap<PathBuf, Desk>>,
}

impl Disk {
    pub fn new() -> Self {
        let names = RandomState::new();
        Self { token: format!("{:016x}", names.hash_one(0)), names, desks: Mutex::default() }
    }

    /// A draft is named after its target, so the file system itself says when two targets are one
    /// file, by whatever rule it has for letter case and accents.
    fn place_for(&self, folder: &Path, name: &OsStr) -> PathBuf {
        let mut desks = self.desks.lock().unwrap_or_else(PoisonError::into_inner);
        let has_room = desks.len() < MOST_LOCKS;
        let desk = desks.entry(folder.into()).or_insert_with(|| {
            desk::sweep(folder, PATIENCE).ok();
            let locked = has_room.then(|| Desk::locked(folder, desk::PLAIN, &self.token).ok());
            locked.flatten().unwrap_or_else(|| Desk::unlocked(folder, &self.token))
        });
        if name.len() <= LONGEST_NAME {
            return desk.place_for(name);
        }
        let hash = self.names.hash_one(name.to_string_lossy().to_lowercase());
        desk.place_for(&OsString::from(format!("{hash:016x}")))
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
        let entries = fs::read_dir(resolve(folder)).into_iter().flatten().flatten();
        entries.map(|entry| entry.file_name()).collect()
    }

    fn list(&self, folder: &Path) -> Box<dyn Iterator<Item = PathBuf>> {
        let entries = fs::read_dir(resolve(folder)).into_iter().flatten().flatten();
        let shown = entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
        Box::new(shown.flat_map(|entry| -> Box<dyn Iterator<Item = PathBuf>> {
            let name = PathBuf::from(entry.file_name());
            match entry.file_type() {
                Ok(kind) if kind.is_dir() => {
                    Box::new(Self::new().list(&entry.path()).map(move |inner| name.join(inner)))
                }
                _ => Box::new([name].into_iter()),
            }
        }))
    }

    fn resolve(&self, path: &Path) -> PathBuf {
        resolve(path)
    }

    fn draft(&self, path: &Path) -> io::Result<Box<dyn Draft + '_>> {
        let is_device = |found: &Metadata| !found.is_file() && !found.is_dir();
        if existing(path)?.is_some_and(|found| is_stream(path) || is_device(&found)) {
            return Ok(Box::new(FileDraft::direct(OpenOptions::new().append(true).open(path)?)));
        }
        // The place that was checked is the one that is written. A link to it stays.
        let target = resolve(path);
        let existing = existing(&target)?;
        let ends_as_folder = path.as_os_str().to_string_lossy().ends_with(std::path::is_separator);
        if ends_as_folder || existing.as_ref().is_some_and(Metadata::is_dir) {
            return Err(ErrorKind::IsADirectory.into());
        }
        if existing.is_some() {
            // Renaming would get round the protection of a read-only file.
            OpenOptions::new().write(true).open(&target)?;
        }
        let folder = target.parent().unwrap_or(Path::new("")).to_owned();
        make_folders(&folder)?;
        let hidden = self.place_for(&folder, target.file_name().unwrap_or_default());
        let draft = FileDraft::new(hidden, target).map_err(|error| match error.kind() {
            ErrorKind::AlreadyExists => {
                io::Error::new(error.kind(), "another output of this run is the same file")
            }
            _ => error,
        })?;
        if let Some(found) = &existing {
            draft.keep_permissions(found);
        }
        Ok(Box::new(draft))
    }

    fn open_shared_folder(
        &self,
        folder: &Path,
        settle: &mut Settle,
    ) -> Result<Box<dyn SharedFolder + '_>> {
        Ok(Box::new(LockedFolder::join(folder, &self.token, settle)?))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    fn into_files(self: Box<Self>) -> Files {
        Files::new()
    }
}

pub fn make_folders(path: &Path) -> io::Result<()> {
    if path.as_os_str().is_empty() {
        // That is what `resolve` gives when the links never end.
        return Err(io::Error::other("its links lead on for too long"));
    }
    fs::create_dir_all(path).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => ErrorKind::NotADirectory.into(),
        _ => error,
    })
}

fn existing(path: &Path) -> io::Result<Option<Metadata>> {
    match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        found => found.map(Some),
    }
}

/// Like `canonicalize`, for a path whose end need not exist.
pub fn resolve(path: &Path) -> PathBuf {
    let absolute = std::path::absolute(Path::new(".").join(path)).ok();
    absolute.and_then(|path| follow_links(&path, &mut { MOST_LINKS })).unwrap_or_default()
}

fn follow_links(path: &Path, links_left: &mut u32) -> Option<PathBuf> {
    let mut real = PathBuf::new();
    for part in path.components() {
        match part {
            Component::ParentDir => drop(real.pop()),
            _ => real.push(part),
        }
        if let Ok(link) = fs::read_link(&real) {
            *links_left = links_left.checked_sub(1)?;
            real = follow_links(&real.with_file_name(link), links_left)?;
        }
    }
    Some(real)
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    /// A link stands in for a file system that ignores case: both give a file two names.
    #[test]
    fn a_second_draft_of_one_file_is_refused_however_it_is_spelt() {
        let (folder, disk) = (tempfile::tempdir().unwrap(), Disk::new());
        fs::create_dir(folder.path().join("d")).unwrap();
        std::os::unix::fs::symlink("d", folder.path().join("D2")).unwrap();
        let _first = disk.draft(&folder.path().join("d/a.pdf")).unwrap();
        let second = disk.draft(&folder.path().join("D2/a.pdf"));
        assert_eq!(second.err().unwrap().kind(), ErrorKind::AlreadyExists);
        assert!(disk.draft(&folder.path().join("D2/b.pdf")).is_ok());
    }
}
