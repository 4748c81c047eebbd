//! A class list as a teacher saves it: a name a line, a spreadsheet's CSV, or the workbook itself.

mod headings;
mod pupils;
mod rows;
mod workbook;

use std::io::Read;

use encoding_rs::{Encoding, WINDOWS_1252};
pub use pupils::{ClassList, Columns};
use serde::Serialize;

use super::text;
use crate::error::{Error, Result};
use crate::limits::{LIST_BYTES, check_bytes};

/// How many of the names that may be garbled a warning shows.
const SHOWN: usize = 5;
const CAUSE: &str = "the list is not Unicode, so it is read as Western European (Windows-1252)";
const CURE: &str = "give its --encoding, such as windows-1250, windows-1251 or gbk; or save it as \"CSV UTF-8\"; or give the .xlsx or .ods itself";

/// With a warning, if the bytes could stand for other names.
pub fn read(
    reader: impl Read,
    encoding: Option<&'static Encoding>,
    columns: Columns,
) -> Result<(ClassList, Option<String>)> {
    let bytes = &text::bytes(reader)?;
    if text::is_archive(bytes) {
        return Ok((pupils::find(&workbook::rows(bytes)?, columns, false)?, None));
    }
    check_bytes(bytes.len(), LIST_BYTES, "a class list")?;
    let used = encoding.unwrap_or_else(|| text::guess_encoding(bytes));
    let has_mark = Encoding::for_bom(bytes).is_some();
    let is_doubtful = encoding.is_none() && used == WINDOWS_1252 && !has_mark;
    let list = text::decode(bytes, used).and_then(|text| {
        match text.lines().find(|line| line.contains('\u{FFFD}')) {
            Some(line) if encoding.is_some() => Err(Error::input(format!(
                "it is not {}, in which a line reads `{line}`",
                used.name()
            ))
            .hint(CURE)),
            _ => pupils::find(&rows::from_text(&text)?, columns, is_doubtful),
        }
    });
    let list = list.map_err(|error| {
        // An `.xls` is no text in any encoding, and its error says so.
        let is_xls = bytes.starts_with(b"\xD0\xCF");
        if is_doubtful && !is_xls { error.context(CAUSE).hint(CURE) } else { error }
    })?;
    let texts = list.headings.iter().chain(list.pupils.iter().map(|(name, _)| name));
    let affected =
        Vec::from_iter(texts.map(String::as_str).filter(|text| !text.is_ascii()).take(SHOWN));
    let warning =
        || format!("{CAUSE}, which gives {}. If that is wrong, {CURE}", affected.join(", "));
    let warning = (is_doubtful && !affected.is_empty()).then(warning);
    Ok((list, warning))
}

/// What a front end shows of a list, whether or not it can be read.
#[derive(Serialize)]
pub struct ListSurvey {
    /// The headings, or else the first row.
    columns: Vec<String>,
    is_unicode: bool,
    /// `None` if a column or an encoding has yet to be chosen.
    pupils: Option<Vec<String>>,
}

/// `encoding` is a label, and the names' columns are as `--name-column` takes them.
pub fn survey(bytes: &[u8], encoding: Option<&str>, names: &[String]) -> ListSurvey {
    let encoding = encoding.and_then(|label| Encoding::for_label_no_replacement(label.as_bytes()));
    let (is_workbook, guess) = (text::is_archive(bytes), text::guess_encoding(bytes));
    let as_text = || rows::from_text(&text::decode(bytes, encoding.unwrap_or(guess))?);
    let rows = if is_workbook { workbook::rows(bytes) } else { as_text() }.unwrap_or_default();
    let list = read(bytes, encoding, Columns { names, level: None }).ok();
    ListSurvey {
        columns: pupils::telling_row(&rows).map(|row| row.cells.clone()).unwrap_or_default(),
        is_unicode: is_workbook || guess != WINDOWS_1252 || Encoding::for_bom(bytes).is_some(),
        pupils: list.map(|(list, _)| list.pupils.into_iter().map(|(name, _)| name).collect()),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn no_pupil_is_taken_for_a_heading() {
        for (list, expected) in [
            ("Student 1/Student 2", "Student 1/Student 2"),
            ("Ann/Student 3/Cy", "Ann/Student 3/Cy"),
            ("Ann 2/Bo", "Ann 2/Bo"),
            ("1 Ann/2 Bo", "1 Ann/2 Bo"),
            ("Brown, Al/Last, Tom/Wu, Li", "Brown, Al/Last, Tom/Wu, Li"),
            ("Name:,Class 6B/First name,Last name/Ann,Lee", "Ann Lee"),
            ("Class:,6B/Name,Seat/Ann,4", "Ann"),
            ("Class, Name/6B, \"Lee, Ann\"", "Lee, Ann"),
            ("6B/Ann/Bo", "Ann/Bo"),
        ] {
            let (list, _) =
                super::read(list.replace('/', "\n").as_bytes(), None, Default::default()).unwrap();
            assert_eq!(
                Vec::from_iter(list.pupils.into_iter().map(|(name, _)| name)).join("/"),
                expected
            );
        }
    }
}
