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
    "noms",
    "élève",
    "élèves",
    "eleve",
    "eleves",
    "namen",
    "schülerinnen",
    "alumnos",
    "children",
    "learner",
    "learners",
    "schüler",
    "naam",
    "alumno",
    "фио",
];

/// A header is looked for among so many lines, since a title may stand above it.
const TITLE_LINES: usize = 6;

/// The names in order, and a note by which the teacher can tell that they were read rightly.
pub fn read(reader: impl Read) -> Result<(Vec<String>, String)> {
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
    let (names, source): (Vec<String>, _) = match header {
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
                format!(" under `{}`", pick(&rows[at], "` and `")),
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
            // Above names that have no digits, a line such as `Class 6B` is a title.
            let has_digit = |line: &&str| line.contains(|c: char| c.is_ascii_digit());
            let is_titled = matches!(&lines[..], [first, rest @ ..] if has_digit(first) && !rest.is_empty() && !rest.iter().any(has_digit));
            let source =
                if is_titled { format!(" under `{}`", lines[0].trim()) } else { String::new() };
            (rows.iter().skip(is_titled.into()).map(|row| fields(row).join(", ")).collect(), source)
        }
    };
    let names = Vec::from_iter(names.into_iter().filter(|name| !name.is_empty()));
    let note = match &names[..] {
        [] => return Err(Error::input("it holds no names").hint("write a name a line")),
        [only] => format!("read one name{source}: {only}"),
        [first, .., last] => format!("read {} names{source}, from {first} to {last}", names.len()),
    };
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
        // Beside a family name, `Name` is the given one.
        (None, Some(family), Some(whole)) if keys[whole] == "name" => [Some(whole), Some(family)],
        (Some(given), Some(family), _) => [Some(given), Some(family)],
        (given, family, whole) => [whole.or(given).or(family), None],
    };
    Some(Vec::from_iter(columns.into_iter().flatten())).filter(|columns| !columns.is_empty())
}
