//! Finds the pupils among the rows of a list.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use unicode_script::{Script, UnicodeScript};

use super::headings::{self, Headed, heads_no_names, is_not_a_pupil, key, names_a_class};
use super::rows::{ListRow, tidy};
use crate::error::{Error, Result};
use crate::limits::LIST_COLUMNS;

/// A header is looked for among so many rows, since a title may stand above it.
const TITLE_ROWS: usize = 6;
/// How many of the rows that are no pupils the note names.
const SHOWN_OTHERS: usize = 6;

/// The teacher's choice, each as a heading or a number from 1.
#[derive(Clone, Copy, Default)]
pub struct Columns<'a> {
    pub names: &'a [String],
    pub level: Option<&'a str>,
}

pub struct ClassList {
    pub headings: Vec<String>,
    /// Each name, and what stands beside it in the column of levels.
    pub pupils: Vec<(String, String)>,
    /// A summary, so that the teacher can tell that the list was read rightly.
    pub note: String,
}

/// The row by which a teacher would choose a column.
pub fn telling_row(rows: &[ListRow]) -> Option<&ListRow> {
    let widest = || rows.iter().take(TITLE_ROWS).min_by_key(|row| Reverse(row.filled().count()));
    known_header(rows).map(|(at, _)| &rows[at]).or_else(widest)
}

/// `may_be_garbled` says that the rows may have been read in the wrong encoding.
pub fn find(rows: &[ListRow], asked: Columns, may_be_garbled: bool) -> Result<ClassList> {
    let (at, headed) = known_header(rows).unzip();
    let words = || {
        asked
            .names
            .iter()
            .map(String::as_str)
            .chain(asked.level)
            .filter(|word| number(word).is_none())
    };
    let named = rows
        .iter()
        .take(TITLE_ROWS)
        .position(|row| words().any(|word| position(row, word).is_some()));
    // What our own headings say holds only for their row.
    let headed = match named {
        Some(row) if named != at => headings::read(&rows[row].cells),
        _ => headed,
    };
    let at = named.or(at).or_else(|| unknown_header(rows).filter(|_| !asked.names.is_empty()));
    let (header, is_titled) = (at.map(|at| &rows[at]), at.is_none() && is_titled(rows));
    let body = &rows[at.map_or(usize::from(is_titled), |at| at + 1)..];
    let Some(shown) = header.or(body.first()) else { return Err(no_names()) };

    let column = |key: &'static str, word: &str| {
        let found =
            number(word).filter(|&column| rows.iter().any(|row| !row.cell(column).is_empty()));
        found
            .or_else(|| position(header?, word))
            .ok_or_else(|| ask(format!("it has no column `{word}`"), key, shown).about(key))
    };
    let level = asked.level.map(|word| column("level-column", word)).transpose()?;
    let columns = match headed {
        _ if !asked.names.is_empty() => {
            asked.names.iter().map(|word| column("name-column", word)).collect::<Result<_>>()?
        }
        // The encoding is the likelier cause of any doubt, and gets a warning of its own.
        Some(headed) if may_be_garbled && !shown.cells.concat().is_ascii() => headed.columns,
        Some(headed) => unless_in_doubt(headed, shown, body)?,
        None => one_name_a_row(body, level).map(|()| Vec::new())?,
    };
    // A name with a comma in it spills over where there is only the one column.
    let is_whole_row = columns.is_empty() || header.is_some_and(|header| header.cells.len() == 1);
    let pupil = |row: &ListRow, offset: usize| {
        let name = if is_whole_row {
            let cells =
                (0..row.cells.len()).filter(|&nth| Some(nth) != level).map(|nth| row.cell(nth));
            Vec::from_iter(cells.filter(|cell| !cell.is_empty())).join(", ")
        } else {
            joined(columns.iter().map(|&column| row.cell(offset + column)))
        };
        (name, level.map_or("", |level| row.cell(offset + level)).to_owned())
    };
    // A list that was printed on several pages has its header on each.
    let body = body.iter().filter(|row| header.is_none_or(|header| header.cells != row.cells));
    let offsets = header.map_or(vec![0], blocks);
    let pupils = offsets.into_iter().flat_map(|offset| body.clone().map(move |row| (row, offset)));
    let pupils = pupils.map(|(row, offset)| pupil(row, offset));
    let (others, pupils): (Vec<_>, Vec<_>) =
        pupils.filter(|(name, _)| !name.is_empty()).partition(|(name, _)| is_not_a_pupil(name));

    let above = match header {
        Some(header) => {
            Vec::from_iter(columns.iter().map(|&column| header.cell(column))).join("` and `")
        }
        None => Vec::from_iter(rows[0].filled().filter(|_| is_titled)).join(", "),
    };
    let mut note = summary(&pupils, &above)?;
    note.extend(
        others.iter().take(SHOWN_OTHERS).map(|(name, _)| format!("; `{name}` is left out")),
    );
    if others.len() > SHOWN_OTHERS {
        note += &format!(", and so are {} more", others.len() - SHOWN_OTHERS);
    }
    if header.is_none() && !asked.names.is_empty() {
        note += "; if the first is a heading, give it to --name-column in place of the number";
    }
    let headings = header.map(|row| row.cells.clone()).unwrap_or_default();
    Ok(ClassList { pupils, headings, note })
}

/// `above` is what stands over the names.
fn summary(pupils: &[(String, String)], above: &str) -> Result<String> {
    let source = if above.is_empty() { String::new() } else { format!(" under `{above}`") };
    match pupils {
        [] => Err(no_names()),
        [(only, _)] => Ok(format!("read one name{source}: {only}")),
        [(first, _), .., (last, _)] => {
            Ok(format!("read {} names{source}, from {first} to {last}", pupils.len()))
        }
    }
}

/// Chinese names have no space between their parts.
fn joined<'a>(parts: impl Iterator<Item = &'a str>) -> String {
    let name = tidy(&Vec::from_iter(parts).join(" "));
    let is_chinese = name.chars().all(|c| c == ' ' || c.script() == Script::Han);
    if is_chinese { name.replace(' ', "") } else { name }
}

/// Where each block of columns starts, in a register that has several side by side.
fn blocks(header: &ListRow) -> Vec<usize> {
    let cells = &header.cells;
    let repeats =
        |width: &usize| cells[*width..].iter().zip(cells).all(|(later, earlier)| later == earlier);
    let width = (2..=cells.len().div_ceil(2).min(LIST_COLUMNS)).find(repeats);
    (0..cells.len().max(1)).step_by(width.unwrap_or(usize::MAX)).collect()
}

fn no_names() -> Error {
    Error::input("it holds no names").hint("write a name a line")
}

/// The index of a column that is given by its number from 1.
fn number(word: &str) -> Option<usize> {
    word.trim().parse::<usize>().ok()?.checked_sub(1)
}

fn position(header: &ListRow, heading: &str) -> Option<usize> {
    let wanted = Some(key(heading)).filter(|wanted| !wanted.is_empty())?;
    header.cells.iter().position(|cell| key(cell) == wanted)
}

/// An error that shows the columns, and how to choose among them.
fn ask(message: String, option: &str, row: &ListRow) -> Error {
    const SHOWN: usize = 20;
    let filled = (1..).zip(&row.cells).filter(|(_, cell)| !cell.is_empty()).take(SHOWN);
    let columns =
        Vec::from_iter(filled.map(|(number, cell)| format!("{number} `{cell}`"))).join(", ");
    let repeat = if option == "name-column" { "; repeat it for first and last names" } else { "" };
    Error::input(message)
        .hint(format!("its columns are {columns}"))
        .hint(format!("give --{option} a heading or a number{repeat}"))
}

/// The row that has headings of ours, and what they say.
fn known_header(rows: &[ListRow]) -> Option<(usize, Headed)> {
    let filled = |at: usize| rows[at].filled().count();
    let is_under_title =
        |at: usize| rows[at - 1].cells.concat().contains(|c: char| c == ':' || c.is_ascii_digit());
    // Below `Brown, Al`, the row `Last, Tom` is one more pupil, and so is `Child` below `Ann`.
    let is_in_a_list = |at: usize, headed: &Headed| {
        (filled(at) > 1 || !headed.is_sure) && filled(at - 1) == filled(at) && !is_under_title(at)
    };
    let candidates = (0..rows.len().min(TITLE_ROWS))
        .filter_map(|at| Some((at, headings::read(&rows[at].cells)?)));
    let headers = candidates
        .filter(|(at, headed)| *at == 0 || headed.columns.len() > 1 || !is_in_a_list(*at, headed));
    headers.min_by_key(|(_, headed)| Reverse((headed.is_sure, headed.columns.len())))
}

/// A first row that has words where every other has a number.
fn unknown_header(rows: &[ListRow]) -> Option<usize> {
    let has_digit = |row: &ListRow, column| row.cell(column).contains(|c: char| c.is_ascii_digit());
    let (first, rest) = rows.split_first().filter(|(_, rest)| !rest.is_empty())?;
    let heads_numbers =
        |column| !has_digit(first, column) && rest.iter().all(|row| has_digit(row, column));
    (0..first.cells.len()).any(heads_numbers).then_some(0)
}

fn is_titled(rows: &[ListRow]) -> bool {
    let is_class = |row: &ListRow| row.filled().next().is_some_and(names_a_class);
    matches!(rows, [first, second, ..] if is_class(first) && !is_class(second))
}

fn unless_in_doubt(
    Headed { columns, is_only_family, has_rival, .. }: Headed,
    header: &ListRow,
    body: &[ListRow],
) -> Result<Vec<usize>> {
    let holds_names = |column: usize| {
        let is_name = |cell: &&str| {
            cell.chars().count() > 1 && !cell.contains(|c: char| c.is_ascii_digit() || c == '@')
        };
        let different =
            BTreeSet::from_iter(body.iter().map(|row| row.cell(column)).filter(is_name));
        !columns.contains(&column)
            && !heads_no_names(header.cell(column))
            && 2 * different.len() > body.len()
    };
    let doubt = if has_rival {
        "several of its columns could hold the names"
    } else if is_only_family && (0..header.cells.len()).any(holds_names) {
        "it has a column of surnames, and no heading says which holds the first names"
    } else {
        return Ok(columns);
    };
    Err(ask(doubt.into(), "name-column", header))
}

fn one_name_a_row(body: &[ListRow], level: Option<usize>) -> Result<()> {
    let is_table =
        |row: &&ListRow| !row.is_typed && row.filled().count() > 1 + usize::from(level.is_some());
    body.iter().find(is_table).map_or(Ok(()), |row| {
        Err(ask(
            "it has several columns, and no header says which holds the name".into(),
            "name-column",
            row,
        ))
    })
}
