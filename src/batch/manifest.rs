//! `manifest.csv`: a line for each file, and for each position that has none.

use std::borrow::Cow;
use std::io::{self, Write};

use super::Outcome;

pub struct Manifest<W: Write>(csv::Writer<W>);

impl<W: Write> Manifest<W> {
    pub fn new(out: W) -> io::Result<Self> {
        let mut writer = csv::Writer::from_writer(out);
        writer
            .write_record(["row", "col", "status", "file", "width", "height", "alt"])
            .map_err(unwrapped)?;
        Ok(Self(writer))
    }

    pub(super) fn add(
        &mut self,
        Outcome { cell, is_impossible, reason, files }: &Outcome,
    ) -> io::Result<()> {
        let (row, col) = (&cell.row.to_string(), &cell.col.to_string());
        let status = if *is_impossible { "impossible" } else { "tiled" };
        if files.is_empty() {
            return self.0.write_record([row, col, status, "", "", "", reason]).map_err(unwrapped);
        }
        for file in files {
            let [width, height] = file.size.map_or_else(Default::default, |size| {
                [size.width, size.height].map(|side| side.to_string())
            });
            self.0
                .write_record([
                    row,
                    col,
                    status,
                    &inert(&file.name, "./"),
                    &width,
                    &height,
                    &inert(&file.alt, "'"),
                ])
                .map_err(unwrapped)?;
        }
        Ok(())
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// A spreadsheet would run text that starts like a formula. A `guard` in front keeps it text.
fn inert<'a>(text: &'a str, guard: &str) -> Cow<'a, str> {
    if text.trim_start().starts_with(['=', '+', '-', '@']) {
        format!("{guard}{text}").into()
    } else {
        text.into()
    }
}

/// `csv`'s own conversion hides the kind of the error, and with it the hint for a full disk.
fn unwrapped(error: csv::Error) -> io::Error {
    match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    }
}
