//! Writes CSV files that are safe to open in a spreadsheet, and that never replace a user's table.

use std::borrow::Cow;
use std::io::{self, Read, Write};
use std::path::Path;

use crate::error::{Error, Result};
use crate::host::{Store, is_stream};

/// A spreadsheet runs a cell that starts with one of these as a formula.
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// A CSV file that is being written, in which no cell can be taken for a formula.
pub struct CsvWriter<W: Write>(csv::Writer<W>);

impl<W: Write> CsvWriter<W> {
    /// Starts a file with its row of headings.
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

    /// Flushes the file, which dropping the writer would do without reporting an error.
    pub fn finish(mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// A relative path as a cell. One that would be a formula gets `./` in front, and so still leads to
/// its file.
pub fn file_cell(path: &str) -> Cow<'_, str> {
    guarded(path, "./")
}

/// Puts `guard` in front of a text that a spreadsheet would take for a formula.
fn guarded<'a>(text: &'a str, guard: &str) -> Cow<'a, str> {
    if text.trim_start().starts_with(FORMULA_SIGNS) {
        format!("{guard}{text}").into()
    } else {
        text.into()
    }
}

/// Whether a file starts with these headings, and so was written by an earlier run.
pub fn has_headings(path: &Path, headings: &[&str], store: &dyn Store) -> bool {
    let expected = headings.join(",") + "\n";
    let mut start = vec![0; expected.len()];
    let read = store.open(path).and_then(|mut file| file.read_exact(&mut start));
    read.is_ok() && start == expected.as_bytes()
}

/// Fails unless a table with these headings may be written to a path. An existing table with other
/// headings may be a class list or a gradebook, so it must not be replaced.
pub fn check_destination(path: &Path, headings: &[&str], store: &dyn Store) -> Result<()> {
    let name = path.display();
    if is_stream(path) {
        return Ok(());
    }
    if !path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("csv")) {
        return Err(Error::input(format!("this table is a csv file, and {name} is not"))
            .hint("end its name with .csv"));
    }
    if store.length(path).is_some_and(|length| length > 0) && !has_headings(path, headings, store) {
        let message = format!(
            "{name} holds a table of another kind, or one that was edited, and would be replaced"
        );
        return Err(Error::input(message).hint("choose another name, or delete that file"));
    }
    Ok(())
}
