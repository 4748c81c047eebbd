//! A class list cut down to its names and levels, which is all that a front end needs to keep.

use serde::Serialize;

use super::{ClassList, ListChoices, RowNumbers};

/// The options of a recipe that stand in for a list and all the options of reading it.
#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
pub struct MinimalList {
    names_text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    list_rows: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    name_column: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    level_column: Option<&'static str>,
}

/// How a list came by its levels. A handout may pass over those that were only found.
#[derive(Clone, Copy, PartialEq)]
pub enum Levels {
    Absent,
    Found,
    Chosen,
}

/// The plainest options that are read back as the same pupils.
pub fn of(list: &ClassList, levels: Levels) -> Option<MinimalList> {
    let level_column = (levels == Levels::Chosen).then_some("2");
    let mut lines = String::new();
    let mut table = String::new();
    for pupil in &list.pupils {
        lines += &format!("{}\n", pupil.name);
        table += &quoted(&pupil.name);
        if levels != Levels::Absent {
            table += &format!(",{}", quoted(&pupil.level));
        }
        table.push('\n');
    }
    // Each text comes with the number of its first pupil's row.
    let texts = match levels {
        Levels::Absent => [(lines, 1), (table, 1)],
        Levels::Found | Levels::Chosen => [(format!("Name,Level\n{table}"), 2), (table, 1)],
    };
    for (text, first_row) in texts {
        let all_rows = RowNumbers::new(first_row..first_row + list.pupils.len());
        let first_column = ["1".to_string()];
        let attempts: [(_, &[String]); 3] =
            [(None, &[]), (Some(&all_rows), &[]), (Some(&all_rows), &first_column)];
        for (rows, name_columns) in attempts {
            let choices = ListChoices { rows, name_columns, level_column, ..Default::default() };
            let again = super::read(text.as_bytes(), choices);
            if again.is_ok_and(|again| is_same(list, &again, levels)) {
                return Some(MinimalList {
                    names_text: text.trim_end().into(),
                    list_rows: rows.map(ToString::to_string),
                    name_column: name_columns.to_vec(),
                    level_column,
                });
            }
        }
    }
    None
}

fn is_same(list: &ClassList, again: &ClassList, levels: Levels) -> bool {
    list.pupils.len() == again.pupils.len()
        && again.level_heading.is_some() == (levels == Levels::Found)
        && list.pupils.iter().zip(&again.pupils).all(|(own, other)| {
            own.name == other.name && (levels == Levels::Absent || own.level == other.level)
        })
}

/// A cell as a field of CSV.
fn quoted(cell: &str) -> String {
    if !cell.contains([',', ';', '|', '"']) {
        return cell.into();
    }
    // The reader drops a plain space between a comma and a quotation mark, and keeps this one.
    format!("\"{}\"", cell.replace(", \"", ",\u{A0}\"").replace('"', "\"\""))
}
