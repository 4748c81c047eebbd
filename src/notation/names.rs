//! A class list as a teacher saves it: a name a line, or a spreadsheet with a header.

use std::io::Read;

use super::text;
use crate::error::{Error, Result};

/// Headings, in lower case with only their letters, in several languages.
const GIVEN: &[&str] = &[
    "first",
    "firstname",
    "givenname",
    "forename",
    "prénom",
    "prenom",
    "vorname",
    "voornaam",
    "nombre",
    "nome",
    "imię",
    "имя",
];
const FAMILY: &[&str] = &[
    "last",
    "lastname",
    "surname",
    "familyname",
    "nachname",
    "familienname",
    "achternaam",
    "apellido",
    "apellidos",
    "cognome",
    "sobrenome",
    "nazwisko",
    "фамилия",
];
const WHOLE: &[&str] = &[
    "fullname",
    "studentname",
    "pupilname",
    "name",
    "names",
    "student",
    "students",
    "pupil",
    "pupils",
    "nom",
    "élève",
    "schüler",
    "naam",
    "alumno",
    "фио",
];

/// A header is looked for among so many lines, since a title may stand above it.
const TITLE_LINES: usize = 6;

/// The names in order, and what was taken for them if that was a choice.
pub fn read(reader: impl Read) -> Result<(Vec<String>, Option<String>)> {
    let text = text::read(reader)?;
    let lines = Vec::from_iter(
        text.lines()
            .filter(|line| line.contains(char::is_alphanumeric) && !line.starts_with("sep=")),
    );
    let count = |delimiter: &u8| {
        lines.iter().filter(|line| line.trim().contains(char::from(*delimiter))).count()
    };
    let delimiter = [b',', b';', b'\t'].into_iter().max_by_key(count).unwrap_or(b',');

    let body = lines.join("\n");
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(body.as_bytes());
    let tidy = |field: &str| Vec::from_iter(field.split_whitespace()).join(" ");
    let rows = Vec::from_iter(
        reader.records().flatten().map(|record| Vec::from_iter(record.iter().map(tidy))),
    );

    let header = rows
        .iter()
        .take(TITLE_LINES)
        .enumerate()
        .find_map(|(at, row)| Some((at, name_columns(row)?)));
    let (names, note): (Vec<String>, _) = match header {
        Some((at, columns)) => {
            let pick = |row: &Vec<String>, glue| {
                Vec::from_iter(columns.iter().filter_map(|&col| row.get(col).cloned())).join(glue)
            };
            // A name with a comma in it spills over where there is only the one column.
            let name = |row: &Vec<String>| {
                tidy(&if rows[at].len() == 1 { row.join(", ") } else { pick(row, " ") })
            };
            (
                rows[at + 1..].iter().map(name).collect(),
                Some(format!("took the names from under `{}`", pick(&rows[at], "` and `"))),
            )
        }
        None => {
            let fields = |row: &Vec<String>| {
                Vec::from_iter(row.iter().filter(|field| !field.is_empty()).cloned())
            };
            // `Smith, Jo` is one name; a spreadsheet puts no space after its commas.
            let is_table = |(row, line): &(&Vec<String>, &&str)| {
                fields(row).len() > 1 && (delimiter != b',' || !line.contains(", "))
            };
            if let Some((_, line)) = rows.iter().zip(&lines).find(is_table) {
                return Err(Error::input(format!(
                    "`{}` has several columns, and no header says which holds the name",
                    line.trim()
                ))
                .hint("put `Name`, or `First name` and `Last name`, above the columns"));
            }
            (rows.iter().map(|row| fields(row).join(", ")).collect(), None)
        }
    };
    let names = Vec::from_iter(names.into_iter().filter(|name| !name.is_empty()));
    if names.is_empty() {
        return Err(Error::input("it holds no names").hint("write a name a line"));
    }
    Ok((names, note))
}

/// The columns that make up a name, in the order to write them, if this row is a header.
fn name_columns(row: &[String]) -> Option<Vec<usize>> {
    let keys = Vec::from_iter(
        row.iter().map(|heading| heading.to_lowercase().replace(|c: char| !c.is_alphabetic(), "")),
    );
    let find =
        |words: &[&str]| words.iter().find_map(|word| keys.iter().position(|key| key == word));
    let columns = match (find(GIVEN), find(FAMILY), find(WHOLE)) {
        // Beside a given name, `Name` and `Nom` are the family name.
        (Some(given), None, Some(whole))
            if ["name", "nom", "naam"].contains(&keys[whole].as_str()) =>
        {
            [Some(given), Some(whole)]
        }
        (Some(given), Some(family), _) => [Some(given), Some(family)],
        (given, family, whole) => [whole.or(given).or(family), None],
    };
    Some(Vec::from_iter(columns.into_iter().flatten())).filter(|columns| !columns.is_empty())
}
