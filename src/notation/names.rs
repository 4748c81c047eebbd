//! A class list as a teacher saves it: a name a line, or a spreadsheet with a header.

use std::cmp::Reverse;
use std::io::Read;

use super::text;
use crate::error::{Error, Result};

/// Headings, in lower case with only their letters and digits, in several languages.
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

const CLASS: &[&str] =
    &["classe", "class", "clase", "klasse", "klas", "year", "grade", "form", "group"];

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

    // A space before a quotation mark would make it part of the field.
    let body = lines.join("\n").replace(", \"", ",\"");
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(body.as_bytes());
    let tidy = |field: &str| Vec::from_iter(field.split_whitespace()).join(" ");
    let rows = Vec::from_iter(
        reader.records().flatten().map(|record| Vec::from_iter(record.iter().map(tidy))),
    );

    let (names, source): (Vec<String>, _) = match header(&rows) {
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
            let is_titled = matches!(lines[..], [first, second, ..] if names_a_class(first) && !names_a_class(second));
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

/// The row that heads the columns, and those that make up a name.
fn header(rows: &[Vec<String>]) -> Option<(usize, Vec<usize>)> {
    let filled = |row: &[String]| row.iter().filter(|field| !field.is_empty()).count();
    // Below `Brown, Al`, the row `Last, Tom` is one more pupil.
    let is_in_a_list = |at: usize| {
        let is_title = rows[at - 1].concat().contains(|c: char| c == ':' || c.is_ascii_digit());
        filled(&rows[at]) > 1 && filled(&rows[at - 1]) == filled(&rows[at]) && !is_title
    };
    let candidates =
        (0..rows.len().min(TITLE_LINES)).filter_map(|at| Some((at, name_columns(&rows[at])?)));
    candidates
        .filter(|(at, columns)| *at == 0 || columns.len() > 1 || !is_in_a_list(*at))
        .min_by_key(|(_, columns)| Reverse(columns.len()))
}

/// Whether it is a title such as `Class 6B`, or just `6B`.
fn names_a_class(line: &str) -> bool {
    let line = line.trim().to_lowercase();
    let rest = CLASS.iter().find_map(|word| line.strip_prefix(word)).unwrap_or(&line);
    rest.trim_start_matches([' ', ':']).starts_with(|c: char| c.is_ascii_digit())
}

/// The columns that make up a name, in the order to write them, if this row is a header.
fn name_columns(row: &[String]) -> Option<Vec<usize>> {
    let keys = Vec::from_iter(
        row.iter()
            .map(|heading| heading.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "")),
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
            let (names, _) = super::read(list.replace('/', "\n").as_bytes()).unwrap();
            assert_eq!(names.join("/"), expected);
        }
    }
}
