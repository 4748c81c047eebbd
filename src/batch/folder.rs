//! Writes a batch into a folder, which may hold an earlier run or be shared with running shards.
//!
//! Each file is published as soon as it is drawn, so a run that dies leaves only whole files. The
//! manifest is published last, and is removed when a run with other options starts. A folder with
//! a manifest is therefore a finished batch.

use std::io::BufWriter;
use std::path::Path;

use super::gallery::Gallery;
use super::manifest::{MANIFEST, Manifest, is_manifest};
use super::plan::OnOutcome;
use super::record::Record;
use super::{Batch, FolderOptions, Plan, leftovers};
use crate::error::{Error, Result};
use crate::export::output::cannot_write;
use crate::host::{Draft, Inputs, SharedFolder, Store};
use crate::message::message;

/// Whether a file exists and has content. A crash or a full disk may leave an empty one.
pub fn is_written(path: &Path, store: &dyn Store) -> bool {
    store.length(path).is_some_and(|length| length > 0)
}

/// Refuses a folder in which the batch would destroy something, or give away a quiz's answers. This
/// does not touch the folder.
pub fn check_contents(plan: &Plan, options: &FolderOptions, inputs: &Inputs) -> Result<()> {
    let Plan { batch, store, .. } = *plan;
    let path = &options.path;
    if is_empty(path, store) {
        return Ok(());
    }
    let manifest = path.join(MANIFEST);
    if !inputs.is_empty() {
        for name in batch.names(&plan.cells) {
            inputs.protect(&path.join(name), store)?;
        }
        inputs.protect(&manifest, store)?;
    }

    let has_manifest = is_written(&manifest, store);
    if has_manifest && !is_manifest(&manifest, store) {
        let message =
            format!("no batch wrote {}, and this one would replace it", manifest.display());
        return Err(Error::input(message).hint("move that file away, or choose another folder"));
    }
    let record = Record::read(path, store);
    if options.shard.is_some() && record.is_none() && has_manifest {
        let message =
            format!("{} holds a finished batch, with no record of its options", path.display());
        return Err(Error::input(message).hint("give the shards an empty folder"));
    }
    if batch.is_unsolved() {
        let holds_solutions = record.map_or(has_manifest, |record| !record.is_unsolved());
        if holds_solutions {
            leftovers::check_no_solutions_stay(plan, path)?;
        }
    }
    Ok(())
}

/// Whether a folder is missing, or has only hidden files.
fn is_empty(folder: &Path, store: &dyn Store) -> bool {
    store.list(folder).next().is_none()
}

/// What a folder held when this run opened it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum History {
    /// No batch had been there.
    Unused,
    /// It held a batch with the options of this run.
    SameOptions,
    /// It held a batch with other options, or with options that it does not record.
    OtherOptions,
}

/// A batch's folder while this run writes into it.
pub struct OpenFolder<'a> {
    pub options: &'a FolderOptions,
    pub history: History,
    store: &'a dyn Store,
    shared: Box<dyn SharedFolder + 'a>,
    /// The record that the folder holds now.
    record: Record,
    /// The record that it is to hold once the batch is finished.
    finished_record: Record,
}

impl<'a> OpenFolder<'a> {
    /// Makes the folder if it is missing. If it records the batch's options, this run carries on
    /// with what is there. Otherwise the run takes the folder over, if it is allowed to.
    pub fn open(batch: &Batch, options: &'a FolderOptions, store: &'a dyn Store) -> Result<Self> {
        let path = &options.path;
        let manifest = path.join(MANIFEST);
        let finished_record = Record::new(batch, &options.recipe);
        let mut record = finished_record.clone();
        let mut history = History::Unused;

        let shared = store.open_shared_folder(path, &mut |stored_bytes, others_are_running| {
            if let Some(stored) = Record::parse(stored_bytes)
                && can_carry_on(&stored, &finished_record, options, others_are_running)?
            {
                history = History::SameOptions;
                record = stored;
                return Ok(None);
            }
            if !stored_bytes.is_empty() || store.length(&manifest).is_some() {
                history = History::OtherOptions;
            }
            store.remove(&manifest).ok();
            record.mixed = has_any_file_of(batch, path, store);
            Ok(Some(record.to_json()))
        });
        let shared = shared.map_err(cannot_write(path))?;
        Ok(Self { options, history, store, shared, record, finished_record })
    }

    /// Whether files that were made with other options may still lie under this batch's names.
    pub fn is_mixed(&self) -> bool {
        self.record.mixed
    }

    /// Whether this run keeps the file with this name, and need not draw it.
    pub fn keeps(&self, name: &str) -> bool {
        self.options.resume
            && !self.is_mixed()
            && is_written(&self.options.path.join(name), self.store)
    }

    /// Writes and publishes one of the batch's files.
    pub fn write_file(&self, name: &str, bytes: &[u8]) -> Result<()> {
        let path = &self.options.path.join(name);
        let mut draft = self.shared.draft(path).map_err(cannot_write(path))?;
        draft.write_all(bytes).map_err(cannot_write(path))?;
        draft.publish().map_err(cannot_write(path))
    }

    /// Draws the run's positions. Unless the run is a shard, it then finishes the batch: it
    /// updates the record, and publishes the gallery and the manifest.
    pub fn fill(&self, plan: &Plan, on_outcome: &mut OnOutcome) -> Result<()> {
        if self.options.shard.is_some() {
            return plan.draw_all(Some(self), on_outcome);
        }
        let manifest_path = &self.options.path.join(MANIFEST);
        let mut manifest_draft = self.draft(manifest_path)?;
        let mut manifest = Manifest::new(&mut manifest_draft, plan.batch.is_unsolved())
            .map_err(cannot_write(manifest_path))?;

        let mut gallery_draft = None;
        let mut add_to_manifest = |outcome: &_| {
            on_outcome(outcome)?;
            manifest.add(outcome).map_err(cannot_write(manifest_path))
        };
        match &plan.destination.gallery {
            Some(path) => {
                let draft = self.draw_with_gallery(plan, path, &mut add_to_manifest)?;
                gallery_draft = Some((path, draft));
            }
            None => plan.draw_all(Some(self), &mut add_to_manifest)?,
        }
        manifest.finish().map_err(cannot_write(manifest_path))?;

        self.record_as_finished()?;
        if let Some((path, draft)) = gallery_draft {
            draft.publish().map_err(cannot_write(path))?;
        }
        manifest_draft.publish().map_err(cannot_write(manifest_path))
    }

    /// Draws the run's positions, and returns the complete draft of the gallery at `path`.
    fn draw_with_gallery(
        &self,
        plan: &Plan,
        path: &Path,
        on_outcome: &mut OnOutcome,
    ) -> Result<Box<dyn Draft + '_>> {
        let page_folder = self.store.resolve(&path.with_file_name(""));
        let batch_folder = self.store.resolve(&self.options.path);
        let mut draft = self.draft(path)?;
        let out = BufWriter::new(&mut draft);
        let mut gallery = Gallery::new(out, plan.batch, &page_folder, &batch_folder)
            .map_err(cannot_write(path))?;
        plan.draw_all(Some(self), &mut |outcome| {
            on_outcome(outcome)?;
            gallery.add(outcome).map_err(cannot_write(path))
        })?;
        gallery.finish().map_err(cannot_write(path))?;
        Ok(draft)
    }

    /// Records that every file has now been written with this run's options.
    fn record_as_finished(&self) -> Result<()> {
        if self.record == self.finished_record {
            return Ok(());
        }
        let json = self.finished_record.to_json();
        self.shared.write_record(&json).map_err(cannot_write(&self.options.path))
    }

    /// Starts a file that may lie inside the folder or outside it.
    fn draft(&self, path: &Path) -> Result<Box<dyn Draft + '_>> {
        let parent = self.store.resolve(&path.with_file_name(""));
        let is_inside = parent.starts_with(self.store.resolve(&self.options.path));
        let draft = if is_inside { self.shared.draft(path) } else { self.store.draft(path) };
        draft.map_err(cannot_write(path))
    }
}

/// Whether a folder has a file under any of a batch's names, counting those of all shards.
fn has_any_file_of(batch: &Batch, folder: &Path, store: &dyn Store) -> bool {
    let mut names = batch.cells().flat_map(|cell| batch.names_at(cell));
    !is_empty(folder, store) && names.any(|name| is_written(&folder.join(name), store))
}

/// Whether a run can carry on with the batch that a folder records. If the options differ, a plain
/// run starts afresh. It is an error to resume, to add a shard, or to disturb a running batch then.
fn can_carry_on(
    stored: &Record,
    wanted: &Record,
    options: &FolderOptions,
    others_are_running: bool,
) -> Result<bool> {
    let Some(difference) = stored.difference(wanted) else { return Ok(true) };
    let alternative = if others_are_running {
        message!("or wait for that run; one run can write several formats, as in [format=png,svg]")
    } else if options.shard.is_some() {
        message!("a shard never replaces another batch; delete the folder to start again")
    } else if options.resume {
        message!("without [resume], a run replaces the files")
    } else {
        return Ok(false);
    };
    let remedy = if stored.runnable_recipe().is_some() {
        message!(
            "give all the same options as then, or none but [resume] and [output], or another folder"
        )
    } else {
        message!(
            "this folder records no recipe, so give the same options as then, or another folder"
        )
    };
    let message = message!(
        "{folder} {state} with other settings: {difference}",
        folder = options.path.display(),
        state = if others_are_running { "is being written" } else { "was made" },
        difference,
    );
    Err(Error::input(message).hint(remedy).hint(alternative))
}
