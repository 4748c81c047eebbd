//! A class list as rows of cells, whatever kind of file it came from.

use std::ops::Range;

use crate::error::{Error, Result};
use crate::host::Remark;
use crate::limits::{CLASS_LIST_FILE, LIST_CELLS, LIST_ROWS, check_text};
use crate::message::{Message, catalogued};
use crate::notation::text;
use crate::words::{excerpt, grouped};

/// The filled rows of a list.
#[derive(Default)]
pub struct ListTable {
    /// Every row that has anything in it, in order.
    pub rows: Vec<ListRow>,
    /// What there is to say about the file, such as the sheet that was taken.
    pub remarks: Vec<Remark>,
    /// The name of its sheet, if it comes from a workbook.
    pub sheet: Option<String>,
}

/// One filled row of a list.
#[derive(Clone, Default)]
pub struct ListRow {
    /// The number that a spreadsheet shows beside it, from 1.
    pub number: usize,
    /// The cells up to the last filled one, each with single spaces and none at its ends.
    pub cells: Vec<String>,
    /// The columns in which a merged cell reaches down into this row.
    pub merged: Vec<usize>,
    /// The columns of each merged cell that reaches across this row.
    pub spans: Vec<Range<usize>>,
    /// How it was written, if it is a line of text.
    pub line: Option<LineForm>,
    /// Whether an empty row stands just above it.
    pub follows_gap: bool,
}

/// How a row was written in a text file.
#[derive(Clone, Copy)]
pub struct LineForm {
    /// The number of fields, including any empty ones at the end.
    pub fields: usize,
    /// Whether commas separate the fields.
    pub has_commas: bool,
    /// Whether a space follows the commas, as in `Lee, Ann`. A spreadsheet writes none.
    pub is_typed: bool,
}

impl ListRow {
    /// The text in a column, which is empty beyond the end of the row.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// The cells that are not empty.
    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    /// Drops the empty cells at its end.
    pub fn trim_end(&mut self) {
        let end = self.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
        self.cells.truncate(end);
    }

    /// Names the row in a message, by its number and the start of its text.
    pub fn cited(&self) -> Message {
        let first = self.filled().next().unwrap_or_default();
        catalogued!("list-row", number = self.number, text = excerpt(first, 40))
    }
}

impl ListTable {
    /// Adds the first rows to an error as hints, and the row numbered `stressed` if it comes later.
    /// The teacher can then choose rows and columns by their numbers.
    pub fn show(&self, error: Error, stressed: Option<usize>) -> Error {
        const ROWS: usize = 5;
        const CELLS: usize = 12;
        let is_shown = |&(nth, row): &(usize, &ListRow)| nth < ROWS || Some(row.number) == stressed;
        let line = |row: &ListRow| {
            let filled = (1..).zip(&row.cells).filter(|(_, cell)| !cell.is_empty());
            let mut cells: Vec<_> = filled
                .map(|(column, cell)| format!("{column} `{}`", excerpt(cell, 24)))
                .take(CELLS + 1)
                .collect();
            if let Some(last) = cells.get_mut(CELLS) {
                *last = "…".into();
            }
            catalogued!("list-row-cells", number = row.number, cells = cells.join(", "))
        };
        let shown = self.rows.iter().enumerate().filter(is_shown);
        shown.map(|(_, row)| line(row)).fold(error, Error::hint)
    }
}

/// Counts cells and bytes against the limits while a list is read.
/// A small file can claim a great many cells.
#[derive(Default)]
pub struct CellBudget {
    cells: usize,
    bytes: usize,
}

impl CellBudget {
    /// Counts some more cells and bytes, and fails if that passes a limit.
    pub fn spend(&mut self, cells: usize, bytes: usize) -> Result<()> {
        self.cells = self.cells.saturating_add(cells);
        self.bytes = self.bytes.saturating_add(bytes);
        if self.cells > LIST_CELLS {
            return Err(too_many(LIST_CELLS, catalogued!("noun-cells")));
        }
        CLASS_LIST_FILE.check(self.bytes as u64)
    }

    /// Counts a cell, and returns its text with single spaces and no invisible characters.
    pub fn cell(&mut self, raw: &str) -> Result<String> {
        self.spend(1, raw.len())?;
        check_text(raw).map_err(|error| error.context(catalogued!("at-cell")))?;
        let visible = raw.replace(text::is_invisible, "");
        let lines =
            visible.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "));
        // A second line is often a note, so it must not run on as a part of the name.
        Ok(lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join(" | "))
    }
}

pub fn check_row_count(rows: usize) -> Result<()> {
    if rows <= LIST_ROWS { Ok(()) } else { Err(too_many(LIST_ROWS, catalogued!("noun-rows"))) }
}

/// The error for a list that has more rows, columns or cells than the limit.
pub fn too_many(most: usize, things: Message) -> Error {
    Error::limit(catalogued!("list-too-large", most = grouped(most as u64), things))
        .hint(catalogued!("give-one-class"))
}
