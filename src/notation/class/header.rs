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
    let is_header = |row: &ListRow| match named[..] {
        [] => row.filled().any(|cell| name_part(cell).is_some()),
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
        (!choices.name_columns.is_empty() && starts_with_unknown_header(rows)).then_some(0)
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

/// Whether the first row has a word above a column of numbers or addresses.
fn starts_with_unknown_header(rows: &[ListRow]) -> bool {
    let [first, rest @ ..] = rows else { return false };
    let is_coded = |cell: &str| cell.contains(|c: char| c.is_ascii_digit() || c == '@');
    let heads_codes = |column: usize| {
        let heading = first.cell(column);
        !heading.is_empty()
            && !is_coded(heading)
            && rest.iter().all(|row| is_coded(row.cell(column)))
    };
    !rest.is_empty() && (0..first.cells.len()).any(heads_codes)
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

/// The width of each block of columns, if a header repeats itself from side to side.
pub fn block_width(header: &ListRow) -> Option<usize> {
    let keys: Vec<_> = header.cells.iter().map(|cell| key(cell)).collect();
    let name = header.cells.iter().position(|cell| name_part(cell).is_some())?;
    let width = 1 + keys[name + 1..].iter().position(|key| *key == keys[name])?;
    keys[width..].iter().zip(&keys).all(|(later, earlier)| later == earlier).then_some(width)
}

/// The rows of a register whose blocks stand side by side, as if those stood one below another.
pub fn stacked(rows: &[ListRow], width: usize) -> Vec<ListRow> {
    let widest = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let block = |start: usize| {
        rows.iter().filter_map(move |row| {
            let cells = row.cells.iter().skip(start).take(width).cloned().collect();
            let mut part = ListRow { number: row.number, cells, ..ListRow::default() };
            part.trim_end();
            (!part.cells.is_empty()).then_some(part)
        })
    };
    (0..widest).step_by(width).flat_map(block).collect()
}
