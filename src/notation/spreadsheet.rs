//! CSV files that are safe to open in a spreadsheet.

use std::borrow::Cow;
use std::io::{self, Write};

/// A spreadsheet runs a cell that starts with one of these as a formula.
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

pub struct CsvWriter<W: Write>(csv::Writer<W>);

impl<W: Write> CsvWriter<W> {
    pub fn new(out: W, headings: &[&str]) -> io::Result<Self> {
        let mut writer = Self(csv::Writer::from_writer(out));
        writer.row(headings)?;
        Ok(writer)
    }

    /// Writes a row. A cell that would be a formula gets a `'` in front, which keeps it text.
    pub fn row(&mut self, cells: &[&str]) -> io::Result<()> {
        let cells = cells.iter().map(|cell| guarded(cell, "'").into_owned());
        // The crate's own conversion hides the kind of the error, and so the hint for a full disk.
        self.0.write_record(cells).map_err(|error| match error.into_kind() {
            csv::ErrorKind::Io(error) => error,
            other => io::Error::other(format!("{other:?}")),
        })
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// A relative path as a cell that is no formula, and still leads to its file.
pub fn file_cell(path: &str) -> Cow<'_, str> {
    guarded(path, "./")
}

fn guarded<'a>(text: &'a str, guard: &str) -> Cow<'a, str> {
    if text.trim_start().starts_with(FORMULA_SIGNS) {
        format!("{guard}{text}").into()
    } else {
        text.into()
    }
}
