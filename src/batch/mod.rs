//! A file for every position of the defect.

mod folder;
pub mod gallery;
mod manifest;
mod names;
mod settings;

use std::io::BufWriter;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use folder::Folder;
use gallery::Gallery;
use kurbo::Size;
use manifest::Manifest;

use crate::board::Cell;
use crate::error::{Error, Result};
use crate::export::output::cannot_write;
use crate::export::{Format, Picture};
use crate::figure::{Design, Figure, Series};
use crate::job::Job;
use crate::limits::BATCH_POSITIONS;
use crate::render::png::Memory;
use crate::tile::Positions;
use crate::words::grouped;

const MANIFEST: &str = "manifest.csv";

pub struct Batch {
    pub positions: Positions,
    pub up_to_symmetry: bool,
    pub shuffle: Option<u64>,
    pub design: Design,
    pub formats: Vec<Format>,
    pub standalone: bool,
    pub folder: PathBuf,
    pub template: String,
    pub gallery: Option<PathBuf>,
    pub resume: bool,
    pub shard: Option<Shard>,
}

/// Part `index` of `count`, from 0.
#[derive(Clone, Copy)]
pub struct Shard {
    pub index: usize,
    pub count: NonZeroUsize,
}

/// What became of one position. It has no files if it has no tiling.
struct Outcome {
    cell: Cell,
    files: Vec<Entry>,
}

struct Entry {
    name: String,
    format: Format,
    /// In pixels, if it is a picture.
    size: Option<Size>,
    alt: String,
    is_new: bool,
}

#[derive(Default)]
pub struct Summary {
    pub positions: u64,
    pub written: u64,
    pub kept: u64,
    pub impossible: Vec<Cell>,
}

impl Batch {
    pub fn run(&self, job: &Job) -> Result<Summary> {
        let all = self
            .positions
            .all()
            .filter(|&cell| !self.up_to_symmetry || self.positions.representative(cell) == cell);
        let all = Vec::from_iter(all);
        let own = self.shard.map_or(&all[..], |Shard { index, count }| {
            let edge =
                |part: usize| (all.len() as u128 * part as u128 / count.get() as u128) as usize;
            &all[edge(index)..edge(index + 1)]
        });
        self.check_count(own)?;
        self.check_names(&all)?;
        self.rehearse(own, &job.alone())?;

        let holds_names = || all.iter().any(|&cell| self.files_there(cell) > 0);
        let mut folder = Folder::open(&self.folder, self.settings(), self.resume, holds_names)?;
        let mut summary = Summary::default();
        let mut count = |Outcome { cell, files }: &Outcome| {
            summary.positions += 1;
            summary.impossible.extend(files.is_empty().then_some(cell));
            files.iter().for_each(|file| {
                *if file.is_new { &mut summary.written } else { &mut summary.kept } += 1
            });
        };
        match self.shard {
            Some(_) => self.draw_all(own, &folder, job, |outcome| {
                count(outcome);
                Ok(())
            })?,
            None => self.draw_and_list(own, &mut folder, job, count)?,
        }
        Ok(summary)
    }

    /// Draws every position, and publishes the gallery and then the manifest.
    fn draw_and_list(
        &self,
        cells: &[Cell],
        folder: &mut Folder,
        job: &Job,
        mut count: impl FnMut(&Outcome),
    ) -> Result<()> {
        let (listing, path) = (folder.draft(MANIFEST)?, self.folder.join(MANIFEST));
        let page_path = self.gallery.clone().unwrap_or_default();
        let page = self.gallery.as_deref().map(|path| folder.draft_of_page(path)).transpose();
        let page = page.map_err(cannot_write(&page_path))?;

        let mut manifest = Manifest::new(&listing.file).map_err(cannot_write(&path))?;
        let gallery =
            page.as_ref().map(|page| Gallery::new(BufWriter::new(&page.file), self, &page_path));
        let mut gallery = gallery.transpose().map_err(cannot_write(&page_path))?;
        self.draw_all(cells, folder, job, |outcome| {
            count(outcome);
            gallery
                .iter_mut()
                .try_for_each(|gallery| gallery.add(outcome))
                .map_err(cannot_write(&page_path))?;
            manifest.add(outcome).map_err(cannot_write(&path))
        })?;
        gallery.map(Gallery::finish).transpose().map_err(cannot_write(&page_path))?;
        manifest.finish().map_err(cannot_write(&path))?;

        folder.trust()?;
        page.map(|page| page.close().publish()).transpose().map_err(cannot_write(&page_path))?;
        listing.close().publish().map_err(cannot_write(&path))
    }

    fn draw_all(
        &self,
        cells: &[Cell],
        folder: &Folder,
        job: &Job,
        mut each: impl FnMut(&Outcome) -> Result<()>,
    ) -> Result<()> {
        let alone = &job.alone();
        let new_maker = || {
            let mut memory = Memory::default();
            move |index: usize| {
                let drawn = self.draw(cells[index], Some(folder), &mut memory, alone);
                drawn.map_err(|error| self.positions.locate(error, cells[index]))
            }
        };
        job.in_order(cells.len(), new_maker, |outcome| each(&outcome))
    }

    /// With no folder, it only finds out whether the files could be made.
    fn draw(
        &self,
        cell: Cell,
        folder: Option<&Folder>,
        memory: &mut Memory,
        job: &Job,
    ) -> Result<Outcome> {
        let Some(tiling) = self.positions.tiling(cell, self.shuffle, job)? else {
            return Ok(Outcome { cell, files: Vec::new() });
        };
        let figure =
            Figure { subject: Some(cell), ..Figure::new(&tiling).style(self.design.style.clone()) };
        let (mut files, mut bytes) = (Vec::new(), Vec::new());
        for &format in &self.formats {
            let name = self.name(cell, format)?;
            let is_done = |folder: &&Folder| {
                self.resume && folder.is_trusted() && folder.path.join(&name).is_file()
            };
            let due = folder.filter(|folder| !is_done(folder));
            bytes.clear();
            let (size, alt) = if format.is_picture() {
                let picture = Picture::admit(
                    figure.document(&self.design, format.medium(), job)?,
                    format,
                    self.standalone,
                )?;
                due.map(|_| picture.write_next(memory, &mut bytes, job)).transpose()?;
                (Some(picture.size()), picture.alt().to_owned())
            } else {
                let output = figure.output(format, false, job)?;
                due.map(|_| output.write(&mut bytes, job)).transpose()?;
                (None, figure.view(&self.design, job)?.describe())
            };
            due.map(|folder| folder.write(&name, &bytes)).transpose()?;
            files.push(Entry { name, format, size, alt, is_new: due.is_some() });
        }
        Ok(Outcome { cell, files })
    }

    /// Whatever is wrong with the options shows on the first position that has a tiling.
    fn rehearse(&self, cells: &[Cell], job: &Job) -> Result<()> {
        for &cell in cells {
            if !self.draw(cell, None, &mut Memory::default(), job)?.files.is_empty() {
                break;
            }
        }
        Ok(())
    }

    fn files_there(&self, cell: Cell) -> usize {
        let names = self.formats.iter().filter_map(|&format| self.name(cell, format).ok());
        names.filter(|name| self.folder.join(name).exists()).count()
    }

    fn check_count(&self, cells: &[Cell]) -> Result<()> {
        let is_due = |&&cell: &&Cell| !self.resume || self.files_there(cell) < self.formats.len();
        let count = cells.len() as u64;
        if count <= BATCH_POSITIONS
            || cells.iter().filter(is_due).nth(BATCH_POSITIONS as usize).is_none()
        {
            return Ok(());
        }
        Err(Error::limit(format!(
            "one run draws at most {} positions, and this has {}",
            grouped(BATCH_POSITIONS),
            grouped(count)
        ))
        .hint(format!(
            "split it, as in --shard 1/{}, or add --up-to-symmetry",
            count.div_ceil(BATCH_POSITIONS)
                * self.shard.map_or(1, |shard| shard.count.get() as u64)
        )))
    }
}
