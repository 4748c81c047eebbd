//! The table of a list that is text: a name a line, or CSV with any of the usual delimiters.

use std::io;

use csv::{ReaderBuilder, StringRecord};

use super::table::{CellBudget, LineForm, ListRow, ListTable, check_row_count, too_many};
use crate::error::{Error, Result};
use crate::limits::{LIST_COLUMNS, LIST_ROWS, SHEET_COLUMNS};
use crate::message::catalogued;
use crate::notation::text;

/// The possible delimiters. Of two that are as common the later wins, since names
/// hold commas more often than tabs.
const DELIMITERS: [u8; 4] = [b',', b'|', b';', b'\t'];

/// Cuts a text into a table, at the delimiter that it seems to use, and returns both.
pub fn read(source: &str) -> Result<(ListTable, u8)> {
    // DOS ends a file with Ctrl-Z.
    let text = source.trim_end_matches('\x1A').replace("\r\n", "\n").replace('\r', "\n");
    if let Some(at) = text.find(|c: char| c.is_control() && !c.is_whitespace()) {
        let line = text::line_at(&text, at);
        let message = catalogued!("binary-file", line);
        return Err(Error::input(message).hint(catalogued!("save-as-list")));
    }
    // A spreadsheet takes its delimiter from a first line such as `sep=;`, and does not show that line.
    let (delimiter, body) = match text.split_once('\n') {
        Some((first, rest)) if first.len() == 5 && first.starts_with("sep=") => {
            (first.as_bytes()[4], rest)
        }
        _ => (commonest_delimiter(&text), text.as_str()),
    };
    if !body.contains(char::from(delimiter))
        && !body.contains('"')
        && body.lines().any(|line| line.trim().contains("   "))
    {
        return Ok((rows(&with_tabs_for_gaps(body), b'\t')?, b'\t'));
    }
    // A space before a quotation mark would make that a part of the field.
    Ok((rows(&body.replace(", \"", ",\""), delimiter)?, delimiter))
}

/// A table that is lined up with spaces, with a tab for each run of two or more.
fn with_tabs_for_gaps(text: &str) -> String {
    let fields = |line: &str| {
        let filled = line.split("  ").map(str::trim).filter(|field| !field.is_empty());
        filled.collect::<Vec<_>>().join("\t") + "\n"
    };
    text.lines().map(fields).collect()
}

/// The delimiter that the most lines have outside quotation marks.
fn commonest_delimiter(text: &str) -> u8 {
    let lines_with = |&delimiter: &u8| {
        let has_it = |line: &&str| {
            line.trim_end().split('"').step_by(2).any(|part| part.contains(char::from(delimiter)))
        };
        text.lines().take(LIST_ROWS).filter(has_it).count()
    };
    DELIMITERS.into_iter().max_by_key(lines_with).unwrap_or(b',')
}

/// Cuts a text into a table at a delimiter, with the quoting rules of CSV.
fn rows(text: &str, delimiter: u8) -> Result<ListTable> {
    let mut reader = ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let mut table = ListTable::default();
    let mut budget = CellBudget::default();
    let mut record = StringRecord::new();
    let mut start = 0;
    let mut number = 0;
    while reader.read_record(&mut record).map_err(io::Error::from)? {
        let end = reader.position().byte() as usize;
        let with_gap = text.get(start..end).unwrap_or_default();
        start = end;
        // The reader skips empty lines, which a spreadsheet counts.
        let source = with_gap.trim_start_matches('\n');
        number += 1 + with_gap.len() - source.len();

        if record.len() > SHEET_COLUMNS {
            return Err(too_many(SHEET_COLUMNS, catalogued!("noun-columns"))
                .context(catalogued!("at-row", number)));
        }
        let cells = record.iter().take(LIST_COLUMNS).map(|field| budget.cell(field));
        let cells = cells.collect::<Result<_>>();
        check_quotes(&record, source, number)?;
        let has_commas = delimiter == b',';
        let is_typed = has_commas && source.contains(", ");
        let mut row = ListRow {
            number,
            cells: cells.map_err(|error| error.context(catalogued!("at-row", number)))?,
            line: Some(LineForm { fields: record.len(), has_commas, is_typed }),
            follows_gap: table.rows.last().is_some_and(|above| above.number + 1 < number),
            ..ListRow::default()
        };
        row.trim_end();
        if !row.cells.is_empty() {
            table.rows.push(row);
            check_row_count(table.rows.len())?;
        }
    }
    Ok(table)
}

/// Fails on a quotation mark that is never closed, which would swallow the rows below it.
fn check_quotes(record: &StringRecord, source: &str, number: usize) -> Result<()> {
    // A cell of several lines is closed if it stands in the source as a spreadsheet would write it.
    let is_open = |cell: &str| {
        cell.contains('\n') && !source.contains(&format!("\"{}\"", cell.replace('"', "\"\"")))
    };
    if !record.iter().take(LIST_COLUMNS).any(is_open) {
        return Ok(());
    }
    let line = source.lines().next().unwrap_or_default();
    let message = catalogued!("list-open-quote", number, line);
    Err(Error::input(message).hint(catalogued!("list-open-quote-hint")))
}
