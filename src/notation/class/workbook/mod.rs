//! The table of a list that is an `.xlsx` or an `.ods`, as the teacher sees it on the screen.
//!
//! The XML is read here and not by a spreadsheet crate. `calamine` does not tell which rows are
//! hidden or which sheet is active, and reserves as much memory as a file claims to need.

mod ods;
mod package;
mod sheet;
mod xlsx;

use package::Package;
use sheet::Worksheet;

use super::table::{ListTable, check_row_count};
use crate::error::{Error, Result};
use crate::host::Remark;
use crate::message::{Message, catalogued};
use crate::option::Key;

/// The visible contents of a workbook.
pub struct Workbook {
    /// The sheets that have a tab, in order.
    sheets: Vec<Worksheet>,
    /// The name of the sheet that was open when it was saved.
    active: Option<String>,
}

impl Workbook {
    /// Reads an `.ods`, which has a `content.xml`, or else an `.xlsx`.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        let mut package = Package::open(bytes)?;
        match package.part("content.xml")? {
            Some(content) => ods::read(&content, &mut package),
            None => xlsx::read(&mut package),
        }
    }

    /// The names of the sheets that have anything in them.
    pub fn filled_sheets(&self) -> Vec<String> {
        let filled = self.sheets.iter().filter(|sheet| !sheet.table.rows.is_empty());
        filled.map(|sheet| sheet.name.clone()).collect()
    }

    /// Takes the sheet that is wanted, by its name or its number from 1. If none is named, it takes
    /// the only filled sheet, or else the active one.
    pub fn into_table(mut self, wanted: Option<&str>) -> Result<ListTable> {
        let filled = self.filled_sheets();
        let ask = |message: Message| {
            Error::input(message)
                .hint(catalogued!("filled-sheets", sheets = filled.join("`, `")))
                .hint(catalogued!("choose-sheet"))
                .about(Key::LIST_SHEET)
        };
        let mut warning = None;
        let at = match (wanted, &filled[..]) {
            (_, []) => return Ok(ListTable::default()),
            (Some(wanted), _) => {
                self.find(wanted).ok_or_else(|| ask(catalogued!("no-such-sheet", wanted)))?
            }
            (None, [only]) => self.find(only).unwrap_or(0),
            (None, _) => {
                let active = self.active.as_ref().filter(|active| filled.contains(active));
                let active = active.ok_or_else(|| ask(catalogued!("several-sheets")))?;
                warning = Some(Remark::warning(catalogued!(
                    "took-sheet",
                    active,
                    sheets = filled.join("`, `")
                )));
                self.find(active).unwrap_or(0)
            }
        };
        let sheet = self.sheets.swap_remove(at);
        let mut table = ListTable { sheet: Some(sheet.name), ..sheet.table };
        check_row_count(table.rows.len())?;
        table.remarks.splice(..0, warning);
        Ok(table)
    }

    /// The index of a sheet. A name wins over a number, since classes are often called `1` or `2`.
    fn find(&self, wanted: &str) -> Option<usize> {
        let names = || self.sheets.iter().map(|sheet| &sheet.name);
        let folded = wanted.trim().to_lowercase();
        let by_number =
            || folded.parse::<usize>().ok()?.checked_sub(1).filter(|&at| at < self.sheets.len());
        names()
            .position(|name| name == wanted)
            .or_else(|| names().position(|name| name.trim().to_lowercase() == folded))
            .or_else(by_number)
    }
}
