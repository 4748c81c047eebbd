//! The rows of a list that is an `.xlsx` or an `.ods`.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::{self, Cursor, Read};

use calamine::{Data, Ods, Reader, SheetVisible, Xlsx};
use quick_xml::events::Event;
use zip::ZipArchive;

use super::rows::{ListRow, check_count};
use crate::error::{Error, Result};
use crate::limits::{FILE_BYTES, LIST_COLUMNS};
use crate::notation::text;

/// Text, by row and then by column.
#[derive(Default)]
struct Cells(BTreeMap<usize, Vec<String>>);

/// The rows of the first visible sheet that has any.
pub fn rows(bytes: &[u8]) -> Result<Vec<ListRow>> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    check_unpacked(&mut archive)?;
    let cells = match archive.by_name("content.xml") {
        Ok(content) => {
            check_expanded(&text::bytes(content)?).and_then(|()| open_document(bytes))?
        }
        Err(_) => excel(bytes)?,
    };
    Ok(cells.0.into_values().map(|cells| ListRow::new(cells, false)).collect())
}

/// An archive may lie about its sizes, so they are counted.
fn check_unpacked(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<()> {
    let mut left = FILE_BYTES;
    for index in 0..archive.len() {
        let mut file = archive.by_index(index).map_err(damaged)?.take(left + 1);
        let size = io::copy(&mut file, &mut io::sink()).map_err(damaged)?;
        left = left.checked_sub(size).ok_or_else(too_large)?;
    }
    Ok(())
}

/// In an `.ods` a few bytes can repeat a cell a million times, and a sheet is held as one range
/// that reaches to its furthest cell.
fn check_expanded(content: &[u8]) -> Result<()> {
    /// What a cell costs in memory, besides its text.
    const CELL: u64 = 64;
    let (mut xml, mut bytes) = (quick_xml::Reader::from_reader(content), 0_u64);
    let (mut rows, mut repeats, mut columns, mut widest, mut area) = (0_u64, 1, 0_u64, 0, 0);
    xml.config_mut().expand_empty_elements = true;
    loop {
        let tag = match xml.read_event().map_err(damaged)? {
            Event::Start(tag) => tag,
            Event::Eof => return Ok(()),
            _ => continue,
        };
        let attribute = |name: &str| tag.try_get_attribute(name).ok().flatten();
        let count = |name| {
            attribute(name).and_then(|count| count.value.parse().ok()).unwrap_or(1_u32).into()
        };
        match tag.name().as_ref() {
            "table:table" => (rows, widest, area) = (0, 0, 0),
            "table:table-row" => {
                (repeats, columns) = (count("table:number-rows-repeated"), 0);
                rows += repeats;
            }
            "table:table-cell" | "table:covered-table-cell" => {
                let across: u64 = count("table:number-columns-repeated");
                let is_filled = attribute("office:value-type").is_some();
                columns += across;
                let inside = xml.read_to_end(tag.name()).map_err(damaged)?;
                if is_filled {
                    widest = columns.max(widest);
                    let grown = rows.saturating_mul(widest) - area;
                    area += grown;
                    let text =
                        (inside.end - inside.start).saturating_mul(across.saturating_mul(repeats));
                    bytes = bytes.saturating_add(grown.saturating_mul(CELL)).saturating_add(text);
                }
            }
            _ => {}
        }
        if bytes > FILE_BYTES {
            return Err(too_large());
        }
    }
}

fn too_large() -> Error {
    Error::limit(format!("unpacked, it is larger than the limit of {} MiB", FILE_BYTES >> 20))
        .hint("save only the cells with the names, or save it as \"CSV UTF-8\"")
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
        /// No name is nearly as long, and one text may be shared by every cell.
        const LONGEST: usize = 200;
        let text = String::from_iter(value.to_string().chars().take(LONGEST));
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
