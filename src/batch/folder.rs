//! A batch's folder while a run writes into it.

use std::path::Path;

use super::manifest::is_manifest;
use super::record::Record;
use super::{Batch, MANIFEST};
use crate::board::Cell;
use crate::error::{Error, Result};
use crate::export::output::cannot_write;
use crate::host::{Draft, Inputs, SharedFolder, Store};

/// An empty file is what a crash or a full disk may leave, so it does not count.
pub fn is_written(path: &Path, store: &dyn Store) -> bool {
    store.length(path) > Some(0)
}

impl Batch {
    /// Refuses a folder in which the batch would destroy or give away something, before it is touched.
    pub(super) fn check_folder(
        &self,
        cells: &[Cell],
        store: &dyn Store,
        inputs: &Inputs,
    ) -> Result<()> {
        if store.list(&self.folder).next().is_none() {
            return Ok(());
        }
        if !inputs.is_empty() {
            for name in self.names(cells).chain([MANIFEST.into()]) {
                inputs.protect(&self.folder.join(name), store)?;
            }
        }
        let manifest = self.folder.join(MANIFEST);
        if is_written(&manifest, store) && !is_manifest(&manifest, store) {
            let message =
                format!("no batch wrote {}, and this one would replace it", manifest.display());
            return Err(Error::input(message).hint("move that file away, or choose another folder"));
        }
        let record = Record::read(&self.folder, store);
        if self.shard.is_some() && record.is_none() && is_written(&manifest, store) {
            let folder = self.folder.display();
            return Err(Error::input(format!(
                "{folder} holds a finished batch, with no record of its options"
            ))
            .hint("give the shards an empty folder"));
        }
        let holds_solutions = record.map_or(is_written(&manifest, store), |old| !old.is_unsolved());
        if self.is_unsolved && holds_solutions {
            self.refuse_leftover_solutions(store)?;
        }
        Ok(())
    }
}

pub struct Folder<'a> {
    path: &'a Path,
    store: &'a dyn Store,
    shared: Box<dyn SharedFolder + 'a>,
    record: Record,
    /// What it is to record once the run has finished.
    finished: Record,
    /// Whether any batch has been there before.
    pub was_used: bool,
    pub had_other_settings: bool,
}

impl<'a> Folder<'a> {
    /// `holds_names` says whether any of this batch's names is taken already.
    pub fn open(
        batch: &'a Batch,
        store: &'a dyn Store,
        holds_names: impl Fn() -> bool,
    ) -> Result<Self> {
        let (path, finished) = (&batch.folder, batch.record());
        let (mut record, mut was_used, mut had_other_settings) = (finished.clone(), false, false);
        let shared = store.join(path, &mut |stored, others_run| {
            was_used = !stored.is_empty() || store.length(&path.join(MANIFEST)).is_some();
            if let Some(old) = batch.accept(stored, &finished, others_run)? {
                record = old;
                return Ok(None);
            }
            store.remove(&path.join(MANIFEST)).ok();
            (record.mixed, had_other_settings) = (holds_names(), was_used);
            Ok(Some(record.to_json()))
        });
        Ok(Self {
            path,
            store,
            shared: shared.map_err(cannot_write(path))?,
            record,
            finished,
            was_used,
            had_other_settings,
        })
    }

    /// Whether a file is written, and is known to be this batch's.
    pub fn has_done(&self, name: &str) -> bool {
        !self.record.mixed && is_written(&self.path.join(name), self.store)
    }

    pub fn is_mixed(&self) -> bool {
        self.record.mixed
    }

    /// Records that every file has been written with these settings.
    pub fn trust(&self) -> Result<()> {
        if self.record == self.finished {
            return Ok(());
        }
        self.shared.write_record(&self.finished.to_json()).map_err(cannot_write(self.path))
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
