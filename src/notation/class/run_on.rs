//! Names that run on along a line, as in `Ann, Bo, Cy` or `张伟、李华`.

use super::headings::{key, name_part};
use super::names::{is_chinese, is_full, is_personal, is_plain};
use super::table::{LineForm, ListRow, ListTable, check_row_count};
use super::{ListChoices, header};
use crate::error::{Error, Result};
use crate::limits::LIST_COLUMNS;
use crate::message::catalogued;

/// The comma that Chinese and Japanese keep for the items of a list.
const LIST_COMMA: char = '、';
/// The separators of other scripts. Of several in one text, the first here divides the names.
const SEPARATORS: [char; 5] = [LIST_COMMA, '；', '؛', '，', '،'];
/// The words that may stand before the last name. Spanish `y` also joins surnames.
const CONJUNCTIONS: [&str; 5] = ["and", "&", "und", "et", "и"];
/// What may follow a comma within one name.
const SUFFIXES: [&str; 5] = ["jr", "sr", "ii", "iii", "iv"];

/// Gives each name that shares a line a row of its own, and numbers the rows afresh.
pub fn separate(table: &mut ListTable, delimiter: u8, choices: ListChoices) -> Result<()> {
    // Whoever chooses a later column takes the line for a row of a table.
    let mut chosen = choices.name_columns.iter().map(String::as_str).chain(choices.level_column);
    if chosen.any(|word| header::column_number(word) != Some(0)) {
        return Ok(());
    }
    let lines = match &table.rows[..] {
        [only] if only.filled().count() == 1 || b",;".contains(&delimiter) => {
            vec![of_only_line(only)]
        }
        rows if rows.iter().all(|row| row.cells.len() == 1) => {
            rows.iter().map(|row| as_names(split(row.cell(0), &[LIST_COMMA]))).collect()
        }
        _ => return Ok(()),
    };
    if lines.iter().all(Option::is_none) {
        return Ok(());
    }
    let mut rows = Vec::new();
    for (row, names) in table.rows.iter().zip(lines) {
        for name in names.unwrap_or_else(|| row.cells.clone()) {
            rows.push(ListRow {
                number: rows.len() + 1,
                cells: vec![name],
                line: Some(LineForm { fields: 1, has_commas: false, is_typed: false }),
                ..ListRow::default()
            });
        }
        check_row_count(rows.len())?;
    }
    table.rows = rows;
    Ok(())
}

/// The names in a list of one line, if it has several.
fn of_only_line(row: &ListRow) -> Option<Vec<String>> {
    // A row keeps only so many fields, and no name may be lost.
    let line = row.line.filter(|line| line.fields <= LIST_COLUMNS)?;
    let mut fields: Vec<_> = row.filled().flat_map(|cell| split(cell, &SEPARATORS)).collect();
    let has_one_comma = line.has_commas && row.filled().count() == 2 && fields.len() == 2;
    if fields.len() > 1 {
        let last = fields.pop().unwrap_or_default();
        let words: Vec<_> = last.split(' ').collect();
        let names = words.split(|word| CONJUNCTIONS.contains(word));
        fields.extend(names.filter(|name| !name.is_empty()).map(|name| name.join(" ")));
    }
    let could_be_one = has_one_comma && fields.len() == 2 && !is_chinese(&fields.concat());
    if could_be_one { None } else { as_names(fields) }
}

/// Asks about a list that is only `Ann Lee, Bo Chan`, which has the form of `Gil Mora, Ana María`.
pub fn check_pair(table: &ListTable) -> Result<()> {
    let [ListRow { cells, line: Some(line), .. }] = &table.rows[..] else { return Ok(()) };
    let [first, second] = &cells[..] else { return Ok(()) };
    let could_be_two = !line.is_typed || is_full(first) && is_full(second);
    if !line.has_commas || !could_be_two || as_names(cells.clone()).is_none() {
        return Ok(());
    }
    Err(Error::input(catalogued!("one-name-or-two", first, second))
        .hint(catalogued!("for-two-pupils"))
        .hint(catalogued!("for-one-pupil")))
}

/// Cuts a text at the first of the separators that it has.
fn split(text: &str, separators: &[char]) -> Vec<String> {
    let text = text.trim_end_matches('。').trim_end_matches(SEPARATORS);
    let Some(&separator) = separators.iter().find(|&&separator| text.contains(separator)) else {
        return vec![text.into()];
    };
    let fields = text.split(separator).map(str::trim);
    fields.filter(|field| !field.is_empty()).map(String::from).collect()
}

/// The fields of a line, if there are several and each could be a name by itself.
fn as_names(fields: Vec<String>) -> Option<Vec<String>> {
    let has_capitals = fields.iter().any(|field| field.contains(char::is_uppercase));
    let is_name = |field: &String| {
        let is_typed_small = !has_capitals && is_plain(field) && field.chars().count() > 1;
        (is_personal(field) || is_typed_small)
            && !field.contains('：')
            && name_part(field).is_none()
            && !SUFFIXES.contains(&key(field).as_str())
    };
    (fields.len() > 1 && fields.iter().all(is_name)).then_some(fields)
}
