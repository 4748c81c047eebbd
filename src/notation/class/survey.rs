//! What a front end shows of a list, whether or not the pupils can be read from it yet.

use std::cmp::Reverse;

use encoding_rs::Encoding;
use serde::{Deserialize, Serialize};

use super::workbook::Workbook;
use super::{ListChoices, RowNumbers, encodings, header, pupils};
use crate::notation::text;
use crate::option::{Setting, Value};

/// The options of a list, as they are typed.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct SurveyRequest {
    encoding: Option<String>,
    sheet: Option<String>,
    rows: Option<String>,
    columns: Vec<String>,
}

/// The choices that a list offers, and its pupils under those that were made.
#[derive(Default, Serialize)]
pub struct ListSurvey {
    /// If it is not Unicode: the label of each common encoding, with a few names as that reads them.
    encodings: Vec<(String, String)>,
    /// The names of a workbook's filled sheets.
    sheets: Vec<String>,
    /// The headings, or else the widest of the first rows.
    columns: Vec<String>,
    /// `None` if a choice has yet to be made.
    pupils: Option<Vec<String>>,
}

/// Reads as much of a list as the request allows. A choice that is not valid counts as not made.
pub fn survey(bytes: &[u8], request: &SurveyRequest) -> ListSurvey {
    let rows = request.rows.as_ref().and_then(|rows| RowNumbers::read(&Value::text(rows)).ok());
    let label = request.encoding.as_deref().unwrap_or_default();
    let choices = ListChoices {
        encoding: Encoding::for_label_no_replacement(label.as_bytes()),
        sheet: request.sheet.as_deref(),
        rows: rows.as_ref(),
        name_columns: &request.columns,
        level_column: None,
    };
    let mut survey = ListSurvey::default();
    if text::is_archive(bytes) {
        survey.sheets = Workbook::read(bytes).map(|book| book.filled_sheets()).unwrap_or_default();
    } else if text::decode(bytes, None).is_err() {
        survey.encodings = encodings::samples(bytes);
    }
    let Ok(table) = super::table(bytes, choices) else { return survey };
    let header = header::find(&table, ListChoices { name_columns: &[], ..choices });
    let widest = table.rows.iter().take(6).min_by_key(|row| Reverse(row.filled().count()));
    let telling = header.map(|at| &table.rows[at]).or(widest);
    survey.columns = telling.map(|row| row.cells.clone()).unwrap_or_default();
    let list = pupils::find(&table, choices).ok();
    survey.pupils = list.map(|list| list.pupils.into_iter().map(|pupil| pupil.name).collect());
    survey
}
