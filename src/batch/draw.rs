//! Draws the files of one position of the defect.

use std::mem;

use kurbo::Size;

use super::folder::OpenFolder;
use super::{Batch, Subject};
use crate::board::Cell;
use crate::error::Result;
use crate::export::{self, Format, Prepared};
use crate::figure::{Figure, Series};
use crate::host::Job;
use crate::language::say;
use crate::render::png::BandCache;
use crate::tile::{Reason, Tiling};

/// What became of one position.
pub struct Outcome {
    /// The square of the defect.
    pub cell: Cell,
    /// The sentence that says why the position has no tiling, if it has none. An unsolved batch
    /// works that out only for its answer key.
    pub refutation: Option<String>,
    /// The position's files. An impossible position has none, unless the batch is unsolved.
    pub files: Vec<OutputFile>,
}

impl Outcome {
    /// The word in the `status` column of the manifest and the answer key.
    pub fn status(&self) -> &'static str {
        if self.refutation.is_some() { "impossible" } else { "tiled" }
    }

    /// The refutation, or an empty text if there is none.
    pub fn reason(&self) -> &str {
        self.refutation.as_deref().unwrap_or_default()
    }
}

/// One file of a position.
pub struct OutputFile {
    /// The file's path inside the folder or the archive.
    pub name: String,
    pub format: Format,
    /// The size in pixels, if the file is a picture.
    pub size: Option<Size>,
    /// A description for readers who cannot see the picture.
    pub alt: String,
    /// Whether this run drew the file, rather than keep it from an earlier run.
    pub is_new: bool,
    /// The content, for an archive. It is empty if the file has gone into a folder.
    pub bytes: Vec<u8>,
}

impl Batch {
    /// The figure of one position, or the reason why the position has no tiling.
    pub(super) fn figure(&self, cell: Cell, job: &Job) -> Result<Result<Figure, Reason>> {
        let board = self.positions.with(cell)?;
        let tiling = match self.subject {
            Subject::Tiling { shuffle } => Tiling::attempt(&board, shuffle, job)?,
            Subject::Unsolved => Ok(Tiling::unsolved(&board)?),
        };
        Ok(tiling.map(|tiling| {
            let figure = Figure::new(&tiling).style(self.design.style.clone());
            Figure { subject: Some(cell), ..figure }
        }))
    }
}

/// What one thread keeps while it draws position after position.
pub struct Drawer<'a> {
    batch: &'a Batch,
    /// The folder to write into. Without one, the outcomes hold the bytes of their files.
    folder: Option<&'a OpenFolder<'a>>,
    /// Whether an answer key needs to know which unsolved boards can be tiled.
    is_for_key: bool,
    job: &'a Job<'a>,
    /// A cache for each of the batch's encodings. Moving the defect by one square changes few bands
    /// of a PNG, and the others are not painted again.
    caches: Vec<BandCache>,
}

impl<'a> Drawer<'a> {
    pub fn new(
        batch: &'a Batch,
        folder: Option<&'a OpenFolder<'a>>,
        is_for_key: bool,
        job: &'a Job<'a>,
    ) -> Self {
        let caches = batch.encodings.iter().map(|_| BandCache::default()).collect();
        Self { batch, folder, is_for_key, job, caches }
    }

    /// Makes all the files of the position that has its defect on `cell`.
    pub fn draw(&mut self, cell: Cell) -> Result<Outcome> {
        let figure = match self.batch.figure(cell, self.job)? {
            Ok(figure) => figure,
            Err(reason) => {
                let refutation = Some(self.refutation(cell, &reason)?);
                return Ok(Outcome { cell, refutation, files: Vec::new() });
            }
        };
        let mut files = Vec::new();
        for index in 0..self.batch.encodings.len() {
            files.push(self.make_file(&figure, cell, index)?);
        }
        let refutation = if self.is_for_key { self.try_to_refute(cell)? } else { None };
        Ok(Outcome { cell, refutation, files })
    }

    /// Makes a figure's file in the encoding with this index. A file that is kept from an earlier
    /// run is still laid out, since the manifest needs its size and its description.
    fn make_file(&mut self, figure: &Figure, cell: Cell, index: usize) -> Result<OutputFile> {
        let design = &self.batch.design;
        let encoding = self.batch.encodings[index];
        let name = self.batch.name(cell, encoding)?;
        let is_new = !self.folder.is_some_and(|folder| folder.keeps(&name));

        let mut bytes = Vec::new();
        let (size, alt) = match export::prepare(figure, design, encoding, self.job)? {
            Prepared::Picture(picture) => {
                if is_new {
                    picture.write_cached(&mut self.caches[index], &mut bytes, self.job)?;
                }
                (Some(picture.size()), picture.last_page().alt.clone())
            }
            Prepared::Data(output) => {
                if is_new {
                    output.write(&mut bytes, self.job)?;
                }
                (None, figure.view(design, self.job)?.describe())
            }
        };
        if is_new && let Some(folder) = self.folder {
            folder.write_file(&name, &mem::take(&mut bytes))?;
        }
        Ok(OutputFile { name, format: encoding.format, size, alt, is_new, bytes })
    }

    /// The refutation of a position that was drawn unsolved, if it has no tiling.
    fn try_to_refute(&self, cell: Cell) -> Result<Option<String>> {
        let positions = &self.batch.positions;
        if positions.works(cell, self.job)? {
            return Ok(None);
        }
        match Tiling::attempt(&positions.with(cell)?, None, self.job)? {
            Ok(_) => Ok(None),
            Err(reason) => self.refutation(cell, &reason).map(Some),
        }
    }

    /// The reason why a position has no tiling, as a sentence in the batch's language.
    fn refutation(&self, cell: Cell, reason: &Reason) -> Result<String> {
        let language = &self.batch.design.language;
        let reason = reason.describe(&self.batch.positions.with(cell)?, language);
        Ok(say!(language, "no-tiling", reason = reason))
    }
}
