//! The rows of a list that is an `.xlsx` or an `.ods`.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::{self, Cursor, Read};

use calamine::{Data, Ods, Reader, SheetVisible, Xlsx};
use zip::ZipArchive;

use super::rows::{ListRow, check_count};
use crate::error::{Error, Result};
use crate::limits::{FILE_BYTES, LIST_COLUMNS};

/// Text, by row and then by column.
#[derive(Default)]
struct Cells(BTreeMap<usize, Vec<String>>);

/// Those of the first sheet that shows and has any.
pub fn rows(bytes: &[u8]) -> Result<Vec<ListRow>> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    check_unpacked(&mut archive)?;
    let cells = if archive.index_for_name("content.xml").is_some() {
        open_document(bytes)?
    } else {
        excel(bytes)?
    };
    Ok(cells.0.into_values().map(|cells| ListRow::new(cells, false)).collect())
}

/// An archive may lie about its sizes, so they are counted.
fn check_unpacked(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<()> {
    let mut left = FILE_BYTES;
    for index in 0..archive.len() {
        let mut file = archive.by_index(index).map_err(damaged)?.take(left + 1);
        let size = io::copy(&mut file, &mut io::sink()).map_err(damaged)?;
        left = left.checked_sub(size).ok_or_else(|| {
            Error::limit(format!(
                "unpacked, it is larger than the limit of {} MiB",
                FILE_BYTES >> 20
            ))
            .hint("save only the sheet with the names")
        })?;
    }
    Ok(())
}

fn shown_sheets<'a>(workbook: &impl Reader<Cursor<&'a [u8]>>) -> Vec<String> {
    let sheets =
        workbook.sheets_metadata().iter().filter(|sheet| sheet.visible == SheetVisible::Visible);
    sheets.map(|sheet| sheet.name.clone()).collect()
}

/// Cell by cell, since a stray one far away would make a whole range vast.
fn excel(bytes: &[u8]) -> Result<Cells> {
    let (mut workbook, mut cells) =
        (Xlsx::new(Cursor::new(bytes)).map_err(damaged)?, Cells::default());
    for name in shown_sheets(&workbook) {
        // A chart has no cells.
        let Ok(mut reader) = workbook.worksheet_cells_reader(&name) else { continue };
        while let Some(cell) = reader.next_cell().map_err(damaged)? {
            let (row, column) = cell.get_position();
            cells.add(row as usize, column as usize, &cell.get_value().clone().into())?;
        }
        if !cells.0.is_empty() {
            break;
        }
    }
    Ok(cells)
}

fn open_document(bytes: &[u8]) -> Result<Cells> {
    let (mut workbook, mut cells) =
        (Ods::new(Cursor::new(bytes)).map_err(damaged)?, Cells::default());
    for name in shown_sheets(&workbook) {
        let range = workbook.worksheet_range(&name).map_err(damaged)?;
        let first = range.start().map_or(0, |(_, column)| column as usize);
        range
            .used_cells()
            .try_for_each(|(row, column, value)| cells.add(row, first + column, value))?;
        if !cells.0.is_empty() {
            break;
        }
    }
    Ok(cells)
}

impl Cells {
    fn add(&mut self, row: usize, column: usize, value: &Data) -> Result<()> {
        let text = value.to_string();
        if column < LIST_COLUMNS && text.contains(char::is_alphanumeric) {
            let cells = self.0.entry(row).or_default();
            cells.resize(cells.len().max(column + 1), String::new());
            cells[column] = text;
        }
        check_count(self.0.len())
    }
}

fn damaged(error: impl Display) -> Error {
    Error::input(format!("it is not a workbook that can be read ({error})"))
        .hint("save it as .xlsx, .ods or \"CSV UTF-8\", with no password")
}
