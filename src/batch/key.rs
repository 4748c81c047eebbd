//! The answers to an unsolved batch: a line for each position.

use std::io::{self, Write};

use super::Outcome;
use crate::notation::spreadsheet::{CsvWriter, file_cell};

pub const KEY_HEADINGS: [&str; 5] = ["row", "col", "status", "file", "reason"];

pub struct AnswerKey<W: Write>(CsvWriter<W>);

impl<W: Write> AnswerKey<W> {
    pub fn new(out: W) -> io::Result<Self> {
        CsvWriter::new(out, &KEY_HEADINGS).map(Self)
    }

    pub(super) fn add(&mut self, outcome: &Outcome) -> io::Result<()> {
        let row = &outcome.cell.row.to_string();
        let col = &outcome.cell.col.to_string();
        let file = outcome.files.first().map_or("", |file| &file.name);
        self.0.row(&[row, col, outcome.status(), &file_cell(file), outcome.reason()])
    }

    pub fn finish(self) -> io::Result<()> {
        self.0.finish()
    }
}
