//! The rows of a list that is text.

use crate::error::{Error, Result};
use crate::limits::LIST_ROWS;
use crate::words::grouped;

pub struct ListRow {
    /// With single spaces, and none at their ends.
    pub cells: Vec<String>,
    /// Whether its commas have spaces after them, as in `Smith, Jo`, which a spreadsheet's have not.
    pub is_typed: bool,
}

impl ListRow {
    pub fn new<T: AsRef<str>>(cells: impl IntoIterator<Item = T>, is_typed: bool) -> Self {
        Self { cells: cells.into_iter().map(|cell| tidy(cell.as_ref())).collect(), is_typed }
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }
}

pub fn tidy(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}

pub fn check_count(rows: usize) -> Result<()> {
    if rows <= LIST_ROWS {
        return Ok(());
    }
    Err(Error::limit(format!("it has more than {} rows", grouped(LIST_ROWS as u64)))
        .hint("give the list of one class"))
}

/// Those with anything in them.
pub fn from_text(text: &str) -> Result<Vec<ListRow>> {
    let is_filled = |line: &&str| {
        line.contains(|c: char| c.is_alphanumeric() || c == '"') && !line.starts_with("sep=")
    };
    let lines = Vec::from_iter(text.lines().filter(is_filled).take(LIST_ROWS + 1));
    check_count(lines.len())?;
    let count = |delimiter: &u8| {
        lines.iter().filter(|line| line.trim().contains(char::from(*delimiter))).count()
    };
    let delimiter = [b',', b';', b'\t'].into_iter().max_by_key(count).unwrap_or(b',');

    // A space before a quotation mark would make it part of the field.
    let body = lines.join("\n").replace(", \"", ",\"");
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(body.as_bytes());
    let (mut rows, mut record, mut start) = (Vec::new(), csv::StringRecord::new(), 0);
    while reader.read_record(&mut record).unwrap_or(false) {
        let end = reader.position().byte() as usize;
        let source = body.get(std::mem::replace(&mut start, end)..end).unwrap_or_default();
        // A cell of several lines is closed if it stands there as a spreadsheet would write it.
        let is_open = |cell: &str| {
            cell.contains('\n') && !source.contains(&format!("\"{}\"", cell.replace('"', "\"\"")))
        };
        if record.iter().any(is_open) {
            let line = source.lines().next().unwrap_or_default();
            return Err(Error::input(format!(
                "the line `{line}` opens a quotation mark, and does not close it"
            ))
            .hint("close it, or take it out"));
        }
        if source.contains(char::is_alphanumeric) {
            rows.push(ListRow::new(&record, delimiter == b',' && source.contains(", ")));
        }
    }
    Ok(rows)
}
