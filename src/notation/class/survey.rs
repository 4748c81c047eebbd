//! What a front end shows of a list, whether or not the pupils can be read from it yet.

use encoding_rs::Encoding;
use serde::{Deserialize, Serialize};

use super::minimal::{self, Levels, MinimalList};
use super::pupils::{self, Roles};
use super::table::ListRow;
use super::workbook::Workbook;
use super::{ListChoices, RowNumbers, encodings};
use crate::notation::text;
use crate::option::{Setting, Value};
use crate::words::excerpt;

const SHOWN_ROWS: usize = 2000;
const SHOWN_COLUMNS: usize = 60;
const SHOWN_CHARACTERS: usize = 60;

/// The options of a list, as they are typed.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct SurveyRequest {
    encoding: Option<String>,
    sheet: Option<String>,
    rows: Option<String>,
    columns: Vec<Column>,
    level: Option<Column>,
}

/// A column, by its number from 1 or as it is typed.
#[derive(Deserialize)]
#[serde(untagged)]
enum Column {
    Number(usize),
    Word(String),
}

impl Column {
    fn word(&self) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Word(word) => word.clone(),
        }
    }
}

/// The choices that a list offers, and its pupils under those that were made.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ListSurvey {
    /// If it is not Unicode: the label of each common encoding, with a few names as that reads them.
    encodings: Vec<(String, String)>,
    /// The names of a workbook's filled sheets.
    sheets: Vec<String>,
    /// The name of the sheet that was read.
    sheet: Option<String>,
    rows: Vec<ShownRow>,
    /// The columns of the names, from 1. There are none while that is in doubt.
    name_columns: Vec<usize>,
    /// The column of the levels, from 1.
    level_column: Option<usize>,
    /// `None` if a choice has yet to be made.
    pupils: Option<Vec<String>>,
    /// `None` if a choice has yet to be made.
    minimal: Option<MinimalList>,
}

/// The start of a filled row.
#[derive(Serialize)]
struct ShownRow {
    number: usize,
    cells: Vec<String>,
    role: Role,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Role {
    Heading,
    Pupil,
    Other,
}

impl ShownRow {
    fn of(row: &ListRow, roles: &Roles) -> Self {
        let role = if roles.header_row == Some(row.number) {
            Role::Heading
        } else if roles.pupil_rows.contains(&row.number) {
            Role::Pupil
        } else {
            Role::Other
        };
        let cells = row.cells.iter().take(SHOWN_COLUMNS);
        let cells = cells.map(|cell| excerpt(cell, SHOWN_CHARACTERS)).collect();
        Self { number: row.number, cells, role }
    }
}

/// Reads as much of a list as the request allows. A choice that is not valid counts as not made.
pub fn survey(bytes: &[u8], request: &SurveyRequest) -> ListSurvey {
    let rows = request.rows.as_ref().and_then(|rows| RowNumbers::read(&Value::text(rows)).ok());
    let label = request.encoding.as_deref().unwrap_or_default();
    let name_columns: Vec<_> = request.columns.iter().map(Column::word).collect();
    let level_column = request.level.as_ref().map(Column::word).filter(|word| !word.is_empty());
    let choices = ListChoices {
        encoding: Encoding::for_label_no_replacement(label.as_bytes()),
        sheet: request.sheet.as_deref(),
        rows: rows.as_ref(),
        name_columns: &name_columns,
        level_column: level_column.as_deref(),
    };
    let mut survey = ListSurvey::default();
    if text::is_archive(bytes) {
        survey.sheets = Workbook::read(bytes).map(|book| book.filled_sheets()).unwrap_or_default();
    } else if text::decode(bytes, None).is_err() {
        survey.encodings = encodings::samples(bytes);
    }
    let Ok(table) = super::table(bytes, choices) else { return survey };

    let mut roles = Roles::default();
    let list = pupils::find(&table, choices, &mut roles);
    survey.rows = table.rows.iter().take(SHOWN_ROWS).map(|row| ShownRow::of(row, &roles)).collect();
    survey.sheet = table.sheet;
    survey.name_columns = roles.name_columns.iter().map(|column| column + 1).collect();
    survey.level_column = roles.level_column.map(|column| column + 1);
    let Ok(list) = list else { return survey };

    let levels = match (roles.level_column, choices.level_column) {
        (None, _) => Levels::Absent,
        (Some(_), None) => Levels::Found,
        (Some(_), Some(_)) => Levels::Chosen,
    };
    survey.minimal = minimal::of(&list, levels);
    survey.pupils = Some(list.pupils.into_iter().map(|pupil| pupil.name).collect());
    survey
}
