//! `manifest.csv`: a line for each file, and for each position that has none.

use std::io::{self, Write};
use std::path::Path;

use super::Outcome;
use crate::host::Store;
use crate::notation::spreadsheet::{CsvWriter, file_cell, has_headings};

const HEADINGS: [&str; 7] = ["row", "col", "status", "file", "width", "height", "alt"];

pub struct Manifest<W: Write> {
    csv: CsvWriter<W>,
    /// Whether it belongs to a quiz, and so must not tell which positions can be tiled.
    is_unsolved: bool,
}

impl<W: Write> Manifest<W> {
    pub fn new(out: W, is_unsolved: bool) -> io::Result<Self> {
        Ok(Self { csv: CsvWriter::new(out, &HEADINGS)?, is_unsolved })
    }

    pub(super) fn add(&mut self, outcome: &Outcome) -> io::Result<()> {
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

    pub fn finish(self) -> io::Result<()> {
        self.csv.finish()
    }
}

/// Whether a file starts as the manifests of all releases do.
pub fn is_manifest(path: &Path, store: &dyn Store) -> bool {
    has_headings(path, &HEADINGS, store)
}
