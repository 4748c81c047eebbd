//! A batch's folder on the disk, and the lock that lets its runs start one at a time.

use std::fs::{File, OpenOptions};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};

use super::desk::{self, Desk};
use super::disk::{make_folders, resolve};
use super::draft::FileDraft;
use crate::error::Result;
use crate::host::{BATCH_RECORD, Draft, Settle, SharedFolder};

pub struct LockedFolder {
    /// As the batch calls it, and where it really lies.
    name: PathBuf,
    path: PathBuf,
    /// Every draft lies here, also those of files in inner folders, so one sweep finds them all.
    desk: Desk,
    drafts: AtomicU64,
}

impl LockedFolder {
    pub fn join(name: &Path, token: &str, settle: &mut Settle) -> Result<Self> {
        let path = &resolve(name);
        make_folders(path)?;
        let (mut file, mut record) = (lock_record(path)?, Vec::new());
        file.read_to_end(&mut record)?;
        if let Some(record) = settle(&record, desk::sweep(path, usize::MAX)?)? {
            overwrite(&mut file, &record)?;
        }
        let desk = Desk::locked(path, desk::BATCH, token)?;
        Ok(Self { name: name.into(), path: path.into(), desk, drafts: AtomicU64::new(0) })
    }
}

impl SharedFolder for LockedFolder {
    fn draft(&self, path: &Path) -> io::Result<Box<dyn Draft + '_>> {
        let mut home = self.path.clone();
        if let Some(inner) = path.parent().filter(|&inner| inner != self.name) {
            home = resolve(inner);
            make_folders(&home)?;
        }
        let target = home.join(path.file_name().unwrap_or_default());
        let number = self.drafts.fetch_add(1, Ordering::Relaxed).to_string();
        Ok(Box::new(FileDraft::new(self.desk.place_for(number.as_ref()), target)?))
    }

    fn write_record(&self, record: &str) -> io::Result<()> {
        overwrite(&mut lock_record(&self.path)?, record)
    }
}

fn lock_record(folder: &Path) -> io::Result<File> {
    let path = folder.join(BATCH_RECORD);
    // Like any link under one of a batch's names, it is replaced and not followed.
    if path.is_symlink() {
        std::fs::remove_file(&path)?;
    }
    let file = OpenOptions::new().read(true).write(true).create(true).truncate(false).open(path)?;
    file.lock().map(|()| file)
}

/// In place, because the lock is on this very file. A record cut short reads as none.
fn overwrite(file: &mut File, record: &str) -> io::Result<()> {
    file.set_len(0)?;
    file.rewind()?;
    file.write_all(record.as_bytes())
}
