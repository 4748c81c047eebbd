//! A file for every position of the defect.

mod archive;
mod folder;
pub mod gallery;
mod key;
mod leftovers;
mod manifest;
mod names;
mod record;
mod shard;

use std::borrow::Cow;
use std::io::BufWriter;
use std::path::PathBuf;

use folder::{Folder, is_written};
use gallery::Gallery;
use key::AnswerKey;
pub use key::KEY_HEADINGS;
use kurbo::Size;
use manifest::Manifest;
pub use names::{Variant, check_portable};
pub use record::recorded_recipe;
pub use shard::Shard;

use crate::board::Cell;
use crate::error::{Error, Result};
use crate::export::output::cannot_write;
use crate::export::{self, Encoding, Format, Prepared};
use crate::figure::{Figure, Series};
use crate::host::memory::Memory;
use crate::host::{Fence, Inputs, Job, Store};
use crate::language::say;
use crate::layout::Design;
use crate::limits::BATCH_POSITIONS;
use crate::render::png::BandCache;
use crate::tile::{Positions, Reason, Tiling};
use crate::words::grouped;

const MANIFEST: &str = "manifest.csv";

pub struct Batch {
    pub positions: Positions,
    pub up_to_symmetry: bool,
    pub shuffle: Option<u64>,
    pub is_unsolved: bool,
    pub design: Design,
    pub formats: Vec<Format>,
    /// At least one.
    pub scales: Vec<f64>,
    pub standalone: bool,
    /// It is empty for an archive, in which the gallery lies too.
    pub folder: PathBuf,
    pub zip: Option<PathBuf>,
    pub template: String,
    pub gallery: Option<PathBuf>,
    /// The file for the answers to an unsolved batch.
    pub key: Option<PathBuf>,
    pub resume: bool,
    pub shard: Option<Shard>,
    pub fence: Option<Fence>,
    /// For the folder to record.
    pub recipe: Option<String>,
}

/// What became of one position. One that is impossible has no files, unless it is drawn unsolved.
struct Outcome {
    cell: Cell,
    /// The sentence that says why it has no tiling. A quiz with no key does not work that out.
    refutation: Option<String>,
    files: Vec<Made>,
}

impl Outcome {
    fn status(&self) -> &'static str {
        if self.refutation.is_some() { "impossible" } else { "tiled" }
    }

    fn reason(&self) -> &str {
        self.refutation.as_deref().unwrap_or_default()
    }
}

struct Made {
    name: String,
    format: Format,
    /// In pixels, if it is a picture.
    size: Option<Size>,
    alt: String,
    is_new: bool,
    /// Empty, once they are in a folder.
    bytes: Vec<u8>,
}

#[derive(Default)]
pub struct Summary {
    pub positions: u64,
    pub written: u64,
    pub kept: u64,
    /// The positions that have no tiling, and so no files.
    pub impossible: Vec<Cell>,
    /// What is in the folder from earlier runs, and should not be.
    pub leftovers: Option<String>,
}

impl Summary {
    fn count(&mut self, Outcome { cell, files, .. }: &Outcome) {
        self.positions += 1;
        if files.is_empty() {
            self.impossible.push(*cell);
        }
        for file in files {
            *if file.is_new { &mut self.written } else { &mut self.kept } += 1;
        }
    }
}

impl Batch {
    /// Before anything is written, `rehearse` gets the first figure, to find what is wrong with
    /// the options, and the number of positions that are to be drawn.
    pub fn run(
        &self,
        store: &dyn Store,
        inputs: &Inputs,
        job: &Job,
        rehearse: impl FnOnce(&Figure, usize) -> Result<()>,
    ) -> Result<Summary> {
        let share = self.shard.unwrap_or(Shard::WHOLE).of(self.all().count());
        let own = &Vec::from_iter(self.all().skip(share.start).take(share.len()))[..];
        let (inside, due) = (Memory::default(), self.count_due(own, store)?);
        // Shards cannot see each other's names, so each checks all of them, unless they plainly differ.
        let named =
            if self.tells_positions_apart() { Cow::from(own) } else { self.all().collect() };
        self.check_names(&named, job).map_err(|error| error.about("template"))?;
        self.check_places(own, if self.zip.is_some() { &inside } else { store })?;
        if self.zip.is_none() {
            self.check_folder(own, store, inputs)?;
        }
        let first = own
            .iter()
            .find_map(|&cell| self.figure(cell, &job.subtask()).map(Result::ok).transpose());
        first.map_or(Ok(()), |figure| rehearse(&figure?, due))?;

        // A shard sees only some positions, so the key waits for the last run, as the manifest does.
        let Some(path) = self.key.as_ref().filter(|_| self.shard.is_none()) else {
            return self.write(own, store, job, |_| Ok(()));
        };
        let mut draft = store.draft(path).map_err(cannot_write(path))?;
        let mut key = AnswerKey::new(&mut draft).map_err(cannot_write(path))?;
        let summary =
            self.write(own, store, job, |outcome| key.add(outcome).map_err(cannot_write(path)))?;
        key.finish().map_err(cannot_write(path))?;
        draft.publish().map_err(cannot_write(path))?;
        Ok(summary)
    }

    /// Every position of the batch, over all its shards.
    fn all(&self) -> impl Iterator<Item = Cell> {
        let all = self.positions.all();
        all.filter(|&cell| !self.up_to_symmetry || self.positions.is_representative(cell))
    }

    /// Writes the archive or the folder. `each` sees every outcome, in order.
    fn write(
        &self,
        cells: &[Cell],
        store: &dyn Store,
        job: &Job,
        mut each: impl FnMut(&Outcome) -> Result<()>,
    ) -> Result<Summary> {
        let mut summary = Summary::default();
        let count = |outcome: &Outcome| {
            summary.count(outcome);
            each(outcome)
        };
        if let Some(path) = &self.zip {
            let mut draft = store.draft(path).map_err(cannot_write(path))?;
            let mut out = BufWriter::new(&mut draft);
            self.archive(cells, &mut out, job, count).map_err(cannot_write(path))?;
            out.into_inner().map_err(|error| error.into_error()).map_err(cannot_write(path))?;
            draft.publish().map_err(cannot_write(path))?;
            return Ok(summary);
        }
        let holds_names = || {
            store.list(&self.folder).next().is_some()
                && self.all().any(|cell| self.files_there(cell, store) > 0)
        };
        let folder = &Folder::open(self, store, holds_names)?;
        match self.shard {
            Some(_) => self.draw_all(cells, Some(folder), job, count)?,
            None => self.draw_and_list(cells, folder, store, job, count)?,
        }
        summary.leftovers = self.leftovers(cells, &summary, folder, store);
        Ok(summary)
    }

    /// Draws every position, and publishes the gallery and then the manifest.
    fn draw_and_list(
        &self,
        cells: &[Cell],
        folder: &Folder,
        store: &dyn Store,
        job: &Job,
        mut each: impl FnMut(&Outcome) -> Result<()>,
    ) -> Result<()> {
        let (path, page_path) =
            (self.folder.join(MANIFEST), self.gallery.clone().unwrap_or_default());
        let mut listing = folder.draft(&path)?;
        let mut page = self.gallery.as_deref().map(|path| folder.draft(path)).transpose()?;

        let mut manifest =
            Manifest::new(&mut listing, self.is_unsolved).map_err(cannot_write(&path))?;
        let [from, to] = [&page_path.with_file_name(""), &self.folder].map(|at| store.resolve(at));
        let gallery =
            page.as_mut().map(|page| Gallery::new(BufWriter::new(page), self, &from, &to));
        let mut gallery = gallery.transpose().map_err(cannot_write(&page_path))?;
        self.draw_all(cells, Some(folder), job, |outcome| {
            each(outcome)?;
            gallery
                .iter_mut()
                .try_for_each(|gallery| gallery.add(outcome))
                .map_err(cannot_write(&page_path))?;
            manifest.add(outcome).map_err(cannot_write(&path))
        })?;
        gallery.map(Gallery::finish).transpose().map_err(cannot_write(&page_path))?;
        manifest.finish().map_err(cannot_write(&path))?;

        folder.trust()?;
        page.map(|page| page.publish()).transpose().map_err(cannot_write(&page_path))?;
        listing.publish().map_err(cannot_write(&path))
    }

    /// With no folder to write them into, outcomes hold their files.
    fn draw_all(
        &self,
        cells: &[Cell],
        folder: Option<&Folder>,
        job: &Job,
        mut each: impl FnMut(&Outcome) -> Result<()>,
    ) -> Result<()> {
        let share = &job.among(cells.len());
        let new_maker = || {
            let mut caches = Vec::from_iter(self.variants().map(|_| BandCache::default()));
            move |index: usize| {
                let drawn = self.draw(cells[index], folder, &mut caches, share);
                drawn.map_err(|error| self.positions.locate(error, cells[index]))
            }
        };
        job.in_order(cells.len(), new_maker, |outcome| each(&outcome))
    }

    fn figure(&self, cell: Cell, job: &Job) -> Result<Result<Figure, Reason>> {
        let board = self.positions.with(cell)?;
        let tiling = if self.is_unsolved {
            Ok(Tiling::unsolved(&board)?)
        } else {
            Tiling::attempt(&board, self.shuffle, job)?
        };
        let figure = tiling.map(|tiling| Figure::new(&tiling).style(self.design.style.clone()));
        Ok(figure.map(|figure| Figure { subject: Some(cell), ..figure }))
    }

    /// Lays out and checks one variant of a position's figure.
    pub fn prepare(&self, figure: &Figure, variant: Variant, job: &Job) -> Result<Prepared> {
        let Variant { format, scale } = variant;
        let encoding = Encoding { format, scale, standalone: self.standalone };
        export::prepare(figure, &self.design, encoding, job)
    }

    /// `caches` has one entry for each variant.
    fn draw(
        &self,
        cell: Cell,
        folder: Option<&Folder>,
        caches: &mut [BandCache],
        job: &Job,
    ) -> Result<Outcome> {
        let figure = match self.figure(cell, job)? {
            Ok(figure) => figure,
            Err(reason) => {
                let refutation = Some(self.refutation(cell, &reason)?);
                return Ok(Outcome { cell, refutation, files: Vec::new() });
            }
        };
        let mut files = Vec::new();
        for (variant, cache) in self.variants().zip(caches) {
            let (name, format) = (self.name(cell, variant)?, variant.format);
            let is_new = !(self.resume && folder.is_some_and(|folder| folder.has_done(&name)));
            let mut bytes = Vec::new();
            let (size, alt) = match self.prepare(&figure, variant, job)? {
                Prepared::Picture(picture) => {
                    if is_new {
                        picture.write_cached(cache, &mut bytes, job)?;
                    }
                    (Some(picture.size()), picture.last_page().alt.clone())
                }
                Prepared::Data(output) => {
                    if is_new {
                        output.write(&mut bytes, job)?;
                    }
                    (None, figure.view(&self.design, job)?.describe())
                }
            };
            if let Some(folder) = folder.filter(|_| is_new) {
                folder.write(&name, &std::mem::take(&mut bytes))?;
            }
            files.push(Made { name, format, size, alt, is_new, bytes });
        }
        let mut refutation = None;
        if self.key.is_some()
            && self.shard.is_none()
            && !self.positions.works(cell, job)?
            && let Err(reason) = Tiling::attempt(&self.positions.with(cell)?, None, job)?
        {
            refutation = Some(self.refutation(cell, &reason)?);
        }
        Ok(Outcome { cell, refutation, files })
    }

    fn refutation(&self, cell: Cell, reason: &Reason) -> Result<String> {
        let language = &self.design.language;
        let reason = reason.describe(&self.positions.with(cell)?, language);
        Ok(say!(language, "no-tiling", reason = reason))
    }

    fn files_there(&self, cell: Cell, store: &dyn Store) -> usize {
        self.names(&[cell]).filter(|name| is_written(&self.folder.join(name), store)).count()
    }

    /// The positions that have a file to be drawn, unless they are too many.
    fn count_due(&self, cells: &[Cell], store: &dyn Store) -> Result<usize> {
        let is_due = |&&cell: &&Cell| {
            !self.resume || self.files_there(cell, store) < self.variants().count()
        };
        let (due, count) = (
            cells.iter().filter(is_due).take(BATCH_POSITIONS as usize + 1).count(),
            cells.len() as u64,
        );
        if due as u64 <= BATCH_POSITIONS {
            return Ok(due);
        }
        Err(Error::limit(format!(
            "one run draws at most {} positions, and this has {}",
            grouped(BATCH_POSITIONS),
            grouped(count)
        ))
        .hint(format!(
            "split it, as in --shard 1/{}, or add --up-to-symmetry",
            count.div_ceil(BATCH_POSITIONS) * self.shard.map_or(1, |shard| shard.count)
        )))
    }
}
