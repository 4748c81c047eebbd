//! Reads a class list as a teacher saves it: one name a line, a spreadsheet's CSV, or the workbook
//! itself.
//!
//! 1. [`delimited`] or [`workbook`] cuts the file into a [`table`] that keeps every filled row.
//!    Names that [run on](run_on) along a line get a row each.
//! 2. [`header`] finds the row of headings, and [`columns`] the columns that hold the names.
//! 3. [`pupils`] makes a pupil of each row, or names it as left out.
//! 4. [`doubts`] looks for a row that is unlike the rest.
//!
//! The reader does not guess. Wherever a second reading is plausible, the error shows the table and
//! names the option that chooses.

mod blocks;
mod columns;
mod delimited;
mod doubts;
mod encodings;
mod header;
mod headings;
mod minimal;
mod names;
mod pupils;
mod row_numbers;
mod run_on;
mod survey;
mod table;
mod workbook;

use encoding_rs::Encoding;
pub use row_numbers::RowNumbers;
pub use survey::{ListSurvey, SurveyRequest, survey};
use table::ListTable;

use super::text;
use crate::error::{Error, Result};
use crate::host::Remark;
use crate::message::{Message, catalogued};
use crate::option::Key;

/// What the teacher has said about a list. A column is a heading, or a number from 1.
#[derive(Clone, Copy, Default)]
pub struct ListChoices<'a> {
    pub encoding: Option<&'static Encoding>,
    pub sheet: Option<&'a str>,
    pub rows: Option<&'a RowNumbers>,
    pub name_columns: &'a [String],
    pub level_column: Option<&'a str>,
}

/// The pupils that were read from a list.
pub struct ClassList {
    pub pupils: Vec<ListedPupil>,
    /// The heading of the column of levels, if that was found here and not named by the teacher.
    pub level_heading: Option<String>,
    /// How the list was read, and every filled row that was left out.
    pub remarks: Vec<Remark>,
}

/// One pupil of a list.
pub struct ListedPupil {
    pub name: String,
    /// The cell in the column of levels. It is empty if there is no such column.
    pub level: String,
}

/// Reads the pupils from the bytes of a file.
pub fn read(bytes: &[u8], choices: ListChoices) -> Result<ClassList> {
    pupils::find(&table(bytes, choices)?, choices, &mut pupils::Roles::default())
}

/// Cuts a file of any kind into a table.
fn table(bytes: &[u8], choices: ListChoices) -> Result<ListTable> {
    if text::is_archive(bytes) {
        return workbook::Workbook::read(bytes)?.into_table(choices.sheet);
    }
    if text::is_compound_file(bytes) {
        return Err(
            Error::input(catalogued!("list-is-xls")).hint(catalogued!("save-without-password"))
        );
    }
    if choices.sheet.is_some() {
        return Err(Error::input(catalogued!("list-has-no-sheets"))
            .hint(catalogued!("leave-out", option = Message::option(Key::LIST_SHEET)))
            .about(Key::LIST_SHEET));
    }
    let text = text::decode(bytes, choices.encoding)
        .map_err(|error| encodings::offer_choice(error, bytes))?;
    let (mut table, delimiter) = delimited::read(&text)?;
    run_on::separate(&mut table, delimiter, choices)?;
    table.remarks.extend(encodings::warn_if_unicode(bytes, choices.encoding));
    Ok(table)
}
