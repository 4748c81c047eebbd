//! One run of a batch: first every check that can refuse it, and then the writing.

use std::path::Path;

use super::draw::{Drawer, Outcome};
use super::folder::{self, OpenFolder};
use super::key::AnswerKey;
use super::name_checks::{check_names, check_places};
use super::{Batch, Container, Destination, Shard, Summary, archive, leftovers};
use crate::board::Cell;
use crate::error::{Error, Result};
use crate::export::output::{Finished, cannot_write, publish_all};
use crate::figure::Figure;
use crate::host::{Inputs, Job, Store};
use crate::limits::BATCH_POSITIONS;
use crate::message::catalogued;
use crate::option::Key;
use crate::words::grouped;

/// The most consecutive positions that a thread takes at a time.
const LONGEST_CHUNK: usize = 16;
/// Each thread gets at least this many chunks, so that all finish at nearly the same time.
const FEWEST_CHUNKS: usize = 32;

/// A run of a batch that has passed its checks, and has written nothing yet.
pub struct Plan<'a> {
    pub(super) batch: &'a Batch,
    pub(super) destination: &'a Destination,
    /// The positions of this run: all those of the batch, or those of one shard.
    pub(super) cells: Vec<Cell>,
    pub(super) store: &'a dyn Store,
    pub(super) job: &'a Job<'a>,
}

impl<'a> Plan<'a> {
    /// Checks the amount of work, the names of the files, and what is in the folder already.
    /// `inputs` are the files that the run has read, none of which it may replace.
    pub fn new(
        batch: &'a Batch,
        destination: &'a Destination,
        store: &'a dyn Store,
        inputs: &Inputs,
        job: &'a Job<'a>,
    ) -> Result<Self> {
        let plan = Self::unchecked(batch, destination, store, job);
        plan.check_amount()?;
        check_names(&plan).map_err(|error| error.about(Key::TEMPLATE))?;
        check_places(&plan)?;
        if let Some(options) = destination.folder() {
            folder::check_contents(&plan, options, inputs)?;
        }
        Ok(plan)
    }

    /// A plan that is only to be looked at, and never written.
    pub(super) fn unchecked(
        batch: &'a Batch,
        destination: &'a Destination,
        store: &'a dyn Store,
        job: &'a Job<'a>,
    ) -> Self {
        let share = destination.shard().unwrap_or(Shard::WHOLE).range(batch.cells().count());
        let cells = batch.cells().skip(share.start).take(share.len()).collect();
        Self { batch, destination, cells, store, job }
    }

    /// The figure of the first position that has one. The caller can find what is wrong with the
    /// options from this, before anything is written.
    pub fn first_figure(&self) -> Result<Option<Figure>> {
        for &cell in &self.cells {
            if let Ok(figure) = self.batch.figure(cell, &self.job.subtask())? {
                return Ok(Some(figure));
            }
        }
        Ok(None)
    }

    /// How many positions this run has to draw. A resumed run leaves out those whose files are all
    /// there. Counting stops just past the limit.
    pub fn count_to_draw(&self) -> usize {
        let is_finished = |cell: Cell| match self.destination.folder() {
            Some(folder) if folder.resume => {
                let mut names = self.batch.names_at(cell);
                names.all(|name| folder::is_written(&folder.path.join(name), self.store))
            }
            Some(_) | None => false,
        };
        let unfinished = self.cells.iter().filter(|&&cell| !is_finished(cell));
        unfinished.take(BATCH_POSITIONS as usize + 1).count()
    }

    /// Refuses a run that would draw too many positions.
    fn check_amount(&self) -> Result<()> {
        let count = self.cells.len() as u64;
        if count <= BATCH_POSITIONS || self.count_to_draw() as u64 <= BATCH_POSITIONS {
            return Ok(());
        }
        let shards_now = self.destination.shard().map_or(1, |shard| shard.count);
        let shards = count.div_ceil(BATCH_POSITIONS) * shards_now;
        Err(Error::limit(catalogued!(
            "batch-too-large",
            most = grouped(BATCH_POSITIONS),
            count = grouped(count)
        ))
        .hint(catalogued!("batch-too-large-hint", shards)))
    }

    /// Writes the batch, and its answer key if it has one.
    pub fn write(&self) -> Result<Summary> {
        let mut finished = Vec::new();
        let summary = match self.key_path() {
            Some(path) => self.write_with_key(path, &mut finished)?,
            None => self.write_container(&mut |_| Ok(()), &mut finished)?,
        };
        publish_all(finished, self.store)?;
        Ok(summary)
    }

    /// Writes the folder or the archive, and adds the draft of its key to `finished`.
    fn write_with_key<'p>(
        &'p self,
        path: &'p Path,
        finished: &mut Vec<Finished<'p>>,
    ) -> Result<Summary> {
        let mut draft = self.store.draft(path).map_err(cannot_write(path))?;
        let mut key = AnswerKey::new(&mut draft).map_err(cannot_write(path))?;
        let mut add_to_key = |outcome: &Outcome| key.add(outcome).map_err(cannot_write(path));
        let summary = self.write_container(&mut add_to_key, finished)?;
        key.finish().map_err(cannot_write(path))?;
        finished.push((path, draft));
        Ok(summary)
    }

    /// Where this run writes the answer key. A shard sees only some of the positions, so it leaves
    /// the key to the last run, as it does the manifest.
    fn key_path(&self) -> Option<&Path> {
        match self.destination.shard() {
            Some(_) => None,
            None => self.destination.key.as_deref(),
        }
    }

    /// Writes the folder or the archive, and shows every outcome to `on_outcome`. An archive is
    /// left as a draft in `finished`, to be published together with its key.
    fn write_container<'p>(
        &'p self,
        on_outcome: &mut OnOutcome,
        finished: &mut Vec<Finished<'p>>,
    ) -> Result<Summary> {
        let mut summary = Summary::default();
        let mut on_outcome = |outcome: &Outcome| {
            summary.add(outcome);
            on_outcome(outcome)
        };
        match &self.destination.container {
            Container::Archive(path) => {
                let draft = archive::write(self, path, &mut on_outcome);
                finished.push((path, draft.map_err(cannot_write(path))?));
            }
            Container::Folder(options) => {
                let folder = OpenFolder::open(self.batch, options, self.store)?;
                folder.fill(self, &mut on_outcome)?;
                summary.leftovers = leftovers::warning(self, &folder, &summary);
            }
        }
        Ok(summary)
    }

    /// Draws this run's positions in parallel, and hands their outcomes to `on_outcome` in order.
    /// If there is no folder to write the files into, the outcomes hold their bytes.
    pub(super) fn draw_all(
        &self,
        folder: Option<&OpenFolder>,
        on_outcome: &mut OnOutcome,
    ) -> Result<()> {
        let is_for_key = self.key_path().is_some();
        let job = &self.job.subtask_among(self.cells.len());
        let chunks: Vec<_> = self.cells.chunks(self.chunk_length(folder.is_some())).collect();
        let chunks = &chunks;
        let new_worker = || {
            let mut drawer = Drawer::new(self.batch, folder, is_for_key, job);
            let mut draw = move |&cell: &Cell| {
                job.check()?;
                drawer.draw(cell).map_err(|error| self.batch.positions.locate(error, cell))
            };
            move |index: usize| chunks[index].iter().map(&mut draw).collect()
        };
        let mut done = 0;
        self.job.progress(done, self.cells.len())?;
        self.job.silent().in_order(chunks.len(), new_worker, |outcomes: Vec<Outcome>| {
            for outcome in outcomes {
                on_outcome(&outcome)?;
                done += 1;
                self.job.progress(done, self.cells.len())?;
            }
            Ok(())
        })
    }

    /// How many consecutive positions a thread takes at a time. Handing over each outcome by itself
    /// would wake another thread for every file. But outcomes that hold their bytes must not pile
    /// up, and one thread has nobody to wake.
    fn chunk_length(&self, has_folder: bool) -> usize {
        let workers = self.job.workers();
        if !has_folder || workers == 1 {
            return 1;
        }
        (self.cells.len() / workers / FEWEST_CHUNKS).clamp(1, LONGEST_CHUNK)
    }
}

/// A callback that sees the outcome of every position, in order.
pub(super) type OnOutcome<'a> = dyn FnMut(&Outcome) -> Result<()> + 'a;
