//! Writes `manifest.csv`, which has a row for each file, and for each position that has no files.

use std::io::{self, Write};
use std::path::Path;

use super::Outcome;
use crate::host::Store;
use crate::notation::spreadsheet::{CsvWriter, file_cell, has_headings};

/// The name of the manifest in a folder or an archive.
pub const MANIFEST: &str = "manifest.csv";

const HEADINGS: [&str; 7] = ["row", "col", "status", "file", "width", "height", "alt"];

/// A manifest that is being written.
pub struct Manifest<W: Write> {
    csv: CsvWriter<W>,
    /// Whether the batch is a quiz, whose manifest must not tell which positions can be tiled.
    is_unsolved: bool,
}

impl<W: Write> Manifest<W> {
    /// Starts with the row of headings.
    pub fn new(out: W, is_unsolved: bool) -> io::Result<Self> {
        Ok(Self { csv: CsvWriter::new(out, &HEADINGS)?, is_unsolved })
    }

    /// Adds the rows of one position. An impossible one has its reason in the column `alt`.
    pub fn add(&mut self, outcome: &Outcome) -> io::Result<()> {
        let row = &outcome.cell.row.to_string();
        let col = &outcome.cell.col.to_string();
        let status = if self.is_unsolved { "unsolved" } else { outcome.status() };
        if outcome.files.is_empty() {
            return self.csv.row(&[row, col, status, "", "", "", outcome.reason()]);
        }
        for file in &outcome.files {
            let width = &file.size.map(|size| size.width.to_string()).unwrap_or_default();
            let height = &file.size.map(|size| size.height.to_string()).unwrap_or_default();
            self.csv.row(&[row, col, status, &file_cell(&file.name), width, height, &file.alt])?;
        }
        Ok(())
    }

    /// Flushes the last rows.
    pub fn finish(self) -> io::Result<()> {
        self.csv.finish()
    }
}

/// Whether a file starts with a manifest's headings, which are the same in every release.
pub fn is_manifest(path: &Path, store: &dyn Store) -> bool {
    has_headings(path, &HEADINGS, store)
}
