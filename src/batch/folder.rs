//! A batch's folder while a run writes into it.

use std::path::Path;

use super::record::Record;
use super::{Batch, MANIFEST};
use crate::error::Result;
use crate::export::output::cannot_write;
use crate::host::{Draft, SharedFolder, Store};

pub struct Folder<'a> {
    path: &'a Path,
    store: &'a dyn Store,
    shared: Box<dyn SharedFolder + 'a>,
    record: Record,
}

impl<'a> Folder<'a> {
    /// `holds_names` says whether any of this batch's names is taken already.
    pub fn open(
        batch: &'a Batch,
        store: &'a dyn Store,
        holds_names: impl Fn() -> bool,
    ) -> Result<Self> {
        let (path, mut record) = (&batch.folder, batch.record(false));
        let shared = store.join(path, &mut |stored, others_run| {
            if let Some(old) = batch.accept(stored, others_run)? {
                record = old;
                return Ok(None);
            }
            store.remove(&path.join(MANIFEST)).ok();
            record.mixed = holds_names();
            Ok(Some(record.to_json()))
        });
        Ok(Self { path, store, shared: shared.map_err(cannot_write(path))?, record })
    }

    /// Whether a file is there, and is known to be this batch's.
    pub fn has_done(&self, name: &str) -> bool {
        !self.record.mixed && self.store.has_file(&self.path.join(name))
    }

    /// Records that every file has been written with these settings.
    pub fn trust(&self) -> Result<()> {
        if !self.record.mixed {
            return Ok(());
        }
        let mut record = self.record.clone();
        record.mixed = false;
        self.shared.write_record(&record.to_json()).map_err(cannot_write(self.path))
    }

    /// A draft for a file that may lie anywhere.
    pub fn draft(&self, path: &Path) -> Result<Box<dyn Draft + '_>> {
        let home = self.store.resolve(&path.with_file_name(""));
        let is_inside = home.starts_with(self.store.resolve(self.path));
        let draft = if is_inside { self.shared.draft(path) } else { self.store.draft(path) };
        draft.map_err(cannot_write(path))
    }

    pub fn write(&self, name: &str, bytes: &[u8]) -> Result<()> {
        let path = &self.path.join(name);
        let mut draft = self.shared.draft(path).map_err(cannot_write(path))?;
        draft.write_all(bytes).and_then(|()| draft.publish()).map_err(cannot_write(path))
    }
}
