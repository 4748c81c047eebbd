//! Writes the answer key of an unsolved batch: a CSV table that says which positions can be tiled.

use std::io::{self, Write};

use super::Outcome;
use crate::notation::spreadsheet::{CsvWriter, file_cell};

/// The first row of a key. A run replaces only a file that starts with these.
pub const KEY_HEADINGS: [&str; 5] = ["row", "col", "status", "file", "reason"];

/// An answer key that is being written.
pub struct AnswerKey<W: Write>(CsvWriter<W>);

impl<W: Write> AnswerKey<W> {
    /// Starts with the row of headings.
    pub fn new(out: W) -> io::Result<Self> {
        CsvWriter::new(out, &KEY_HEADINGS).map(Self)
    }

    /// Adds the row of one position, which names the first of its files.
    pub fn add(&mut self, outcome: &Outcome) -> io::Result<()> {
        let row = &outcome.cell.row.to_string();
        let col = &outcome.cell.col.to_string();
        let file = outcome.files.first().map_or("", |file| &file.name);
        self.0.row(&[row, col, outcome.status(), &file_cell(file), outcome.reason()])
    }

    /// Flushes the last rows.
    pub fn finish(self) -> io::Result<()> {
        self.0.finish()
    }
}
