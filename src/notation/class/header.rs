//! Finds the row of headings, and the titles above it.

use super::ListChoices;
use super::headings::{heads_levels, heads_other_things, key, name_part, names_a_group};
use super::names;
use super::table::{ListRow, ListTable};

/// A header is looked for among this many rows, since titles may stand above it.
const FIRST_ROWS: usize = 12;

/// The index of the header among the table's rows, if it has one.
pub fn find(table: &ListTable, choices: ListChoices) -> Option<usize> {
    let rows = &table.rows;
    let named: Vec<&str> = choices
        .name_columns
        .iter()
        .map(String::as_str)
        .chain(choices.level_column)
        .filter(|word| column_number(word).is_none())
        .collect();
    let numbered: Vec<_> =
        choices.name_columns.iter().filter_map(|word| column_number(word)).collect();
    let is_header = |row: &ListRow| match named[..] {
        [] if numbered.is_empty() => row.filled().any(|cell| name_part(cell).is_some()),
        [] => heads_numbered_columns(row, rows, &numbered),
        _ => named.iter().any(|heading| position(row, heading).is_some()),
    };

    // The rows that the teacher chose have their header above them, however far down they are.
    if let Some(chosen) = choices.rows {
        let first = rows.iter().position(|row| chosen.contains(row.number))?;
        let is_all_said = !choices.name_columns.is_empty() && named.is_empty();
        let searched = if is_all_said { &rows[..first] } else { &rows[..=first] };
        return searched.iter().rposition(|row| is_header(row) || row.filled().any(heads_levels));
    }

    let is_possible = |&at: &usize| {
        is_header(&rows[at])
            && (!named.is_empty() || (0..at).all(|above| is_title(rows, above, at)))
    };
    // A title can pass for a header too: `Name: ____`, or `Pupils` just above the real one.
    let is_only_a_title = |at: usize| {
        let has_colon = rows[at].filled().next().is_some_and(|first| first.ends_with(':'));
        let later = at + 1..rows.len().min(if has_colon { FIRST_ROWS } else { at + 2 });
        later.into_iter().any(|below| is_possible(&below))
    };
    let mut possible = (0..rows.len().min(FIRST_ROWS)).filter(is_possible);
    // Several names above a header are the end of another list, and no titles.
    let has_pupils_above =
        |&at: &usize| rows[..at].iter().filter(|row| could_be_pupil(row)).count() > 1;
    let known = possible
        .find(|&at| !is_only_a_title(at))
        .filter(|at| !named.is_empty() || !has_pupils_above(at));
    known.or_else(|| {
        (!choices.name_columns.is_empty() && starts_with_unknown_header(rows, &numbered))
            .then_some(0)
    })
}

/// Whether a row is the header of a list whose names are in the columns `numbered`.
fn heads_numbered_columns(row: &ListRow, rows: &[ListRow], numbered: &[usize]) -> bool {
    // A pupil may have the role `Student`, but then others have it too, beside other names.
    let is_value = |column: usize| {
        rows.iter().take(2 * FIRST_ROWS).any(|other| {
            other.cell(column) == row.cell(column)
                && numbered.iter().any(|&name| other.cell(name) != row.cell(name))
        })
    };
    row.cells.iter().enumerate().any(|(column, cell)| {
        (name_part(cell).is_some() || heads_levels(cell))
            && (numbered.contains(&column) || !is_value(column))
    })
}

/// Whether a row that was taken for a title starts with what could be a pupil's name.
pub fn could_be_pupil(row: &ListRow) -> bool {
    row.filled().next().is_some_and(|first| {
        names::is_personal(first)
            && names::flaw(first).is_none()
            && !names::is_teacher(first)
            && !heads_other_things(first)
    })
}

/// Whether a row above the header at `header` is plainly no pupil.
fn is_title(rows: &[ListRow], at: usize, header: usize) -> bool {
    let row = &rows[at];
    let first = row.filled().next().unwrap_or_default();
    let cells = row.filled().count();
    let has_digit = first.contains(|c: char| c.is_ascii_digit());
    // `Last, Tom` is no header, although it starts with a heading.
    let is_plain_header = rows[header].line.is_none_or(|line| !line.is_typed)
        || rows[header].filled().all(|cell| name_part(cell).is_some() || heads_other_things(cell));
    is_plain_header
        && (cells < rows[header].filled().count()
            || first.contains(':')
            || names_a_group(first)
            || cells == 1 && (has_digit || rows[at + 1].follows_gap && at + 1 == header))
}

/// Whether the first row has words above the columns of numbers or addresses, and is no pupil who
/// only lacks a mark. The names are in the columns `numbered`.
fn starts_with_unknown_header(rows: &[ListRow], numbered: &[usize]) -> bool {
    let [first, rest @ ..] = rows else { return false };
    let is_coded = |cell: &str| cell.contains(|c: char| c.is_ascii_digit() || c == '@');
    let holds_codes = |&column: &usize| rest.iter().all(|row| is_coded(row.cell(column)));
    let headings: Vec<_> =
        (0..first.cells.len()).filter(holds_codes).map(|column| first.cell(column)).collect();
    let is_full_name = |cell: &str| cell.contains(' ') && names::is_personal(cell);
    !rest.is_empty()
        && headings.iter().any(|cell| !cell.is_empty() && !is_coded(cell))
        && !headings.iter().any(|cell| is_mark(cell))
        && !numbered.iter().any(|&column| is_full_name(first.cell(column)))
}

/// Whether a cell above a column of codes is one of those, or stands in for one. `Test 1` is not.
fn is_mark(cell: &str) -> bool {
    // `No` also heads the running numbers.
    let is_excuse = names::is_note_word(cell) && key(cell) != "no";
    is_excuse || cell.contains('@') || cell.parse::<u8>().is_ok()
}

/// The index of a column that is given by its number from 1.
pub fn column_number(word: &str) -> Option<usize> {
    word.trim().parse::<usize>().ok()?.checked_sub(1)
}

/// The index of the first column with a heading, in any letter case.
pub fn position(header: &ListRow, heading: &str) -> Option<usize> {
    let wanted = Some(key(heading)).filter(|wanted| !wanted.is_empty())?;
    header.cells.iter().position(|cell| key(cell) == wanted)
}
