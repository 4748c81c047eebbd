//! Chooses the columns that make up a name.

use std::collections::BTreeSet;

use super::headings::{NamePart, heads_other_things, name_part};
use super::names::{self, includes, is_full, is_personal, is_plain};
use super::table::ListRow;
use crate::message::{Message, catalogued};

/// Where each row has its name.
pub enum NameSource {
    /// These columns, in the order in which to write them.
    Columns(Vec<usize>),
    /// The columns of a given name and a family name. A Chinese name has them the other way round.
    GivenAndFamily([usize; 2]),
    /// The whole line but for a column of levels, as in `Lee, Ann`.
    Line { level: Option<usize> },
}

impl NameSource {
    /// Some columns, with what any header says of them.
    pub fn of_columns(columns: Vec<usize>, header: Option<&ListRow>) -> Self {
        let is_family = |column| {
            header.is_some_and(|header| name_part(header.cell(column)) == Some(NamePart::Family))
        };
        match columns[..] {
            [given, family] if is_family(family) => Self::GivenAndFamily([given, family]),
            _ => Self::Columns(columns),
        }
    }

    /// The filled cells of a row's name.
    pub fn parts<'a>(&self, row: &'a ListRow) -> Vec<&'a str> {
        let cells = self.columns(row).into_iter().map(|column| row.cell(column));
        cells.filter(|cell| !cell.is_empty() && !names::is_formula_error(cell)).collect()
    }

    /// The indices of the columns that make up a row's name.
    pub fn columns(&self, row: &ListRow) -> Vec<usize> {
        match self {
            Self::Columns(columns) => columns.clone(),
            Self::GivenAndFamily(columns) => columns.to_vec(),
            Self::Line { level } => (0..row.cells.len()).filter(|&at| Some(at) != *level).collect(),
        }
    }

    /// A row's name, as it will be printed.
    pub fn name(&self, row: &ListRow) -> String {
        match self {
            Self::Columns(_) => names::joined(&self.parts(row)),
            Self::GivenAndFamily(_) => {
                let mut parts = self.parts(row);
                if parts.iter().all(|part| names::is_chinese(part)) {
                    parts.reverse();
                }
                names::joined(&parts)
            }
            Self::Line { .. } => self.parts(row).join(", "),
        }
    }
}

/// Finds the names in a list that has no header, or only one heading. The error says why that would
/// be a guess.
pub fn of_lines(
    body: &[ListRow],
    is_headed: bool,
    level: Option<usize>,
) -> Result<NameSource, Message> {
    let source = NameSource::Line { level };
    let is_one_name = |row: &&ListRow| match source.parts(row).len() {
        0 | 1 => true,
        2 => {
            row.line.is_some_and(|line| line.is_typed || line.has_commas && is_headed)
                && !names::has_further_fields(&source.name(row))
        }
        _ => false,
    };
    if let Some(row) = body.iter().find(|row| !is_one_name(row)) {
        return Err(catalogued!("list-several-fields", number = row.number));
    }
    // `Ann Lee, Dyslexia` has the very form of `García López, José`.
    let starts_with_full_name = |row: &ListRow| {
        let name = source.name(row);
        name.split_once(',').is_some_and(|(start, _)| {
            let has_capitals = start.contains(char::is_uppercase);
            let is_particle = |word: &&str| has_capitals && word.starts_with(char::is_lowercase);
            start.split(' ').filter(|word| !is_particle(word)).count() > 1
        })
    };
    if most(body.iter(), starts_with_full_name) {
        return Err(catalogued!("list-after-commas"));
    }
    Ok(source)
}

/// Finds the names in a table by its headings. The error says why that would be a guess.
pub fn of_table(header: &ListRow, body: &[ListRow]) -> Result<NameSource, Message> {
    let table = Headed { header, body };
    /// A name has only so many parts and spellings, and comparing each with the rest takes time.
    const MOST_HEADINGS: usize = 12;
    if (0..header.cells.len()).filter_map(|column| table.part(column)).count() > MOST_HEADINGS {
        return Err(catalogued!("list-many-columns"));
    }
    let chosen = table.likeliest().ok_or_else(|| catalogued!("list-no-name-column"))?;
    let is_rival = |&column: &usize| !chosen.contains(&column) && table.is_rival(column, &chosen);
    match (0..header.cells.len()).find(is_rival) {
        None => Ok(NameSource::of_columns(chosen, Some(header))),
        Some(rival) => {
            let headings: Vec<_> = chosen.iter().map(|&column| header.cell(column)).collect();
            Err(catalogued!(
                "list-rival-column",
                headings = headings
                    .iter()
                    .map(|heading| Message::from(format!("`{heading}`")))
                    .reduce(|first, second| catalogued!("list-with", first, second))
                    .unwrap_or_default(),
                column = rival + 1
            ))
        }
    }
}

/// The rows of a table, with their header.
struct Headed<'a> {
    header: &'a ListRow,
    body: &'a [ListRow],
}

impl Headed<'_> {
    /// The columns that the headings point to. One that holds only codes does not count, unless
    /// no other is left: pupils may be called `Pupil 1` and `Pupil 2`.
    fn likeliest(&self) -> Option<Vec<usize>> {
        let has_letters = |cell: &str| cell.contains(char::is_alphabetic) && !cell.contains('@');
        self.likeliest_among(is_plain).or_else(|| self.likeliest_among(has_letters))
    }

    /// The columns that the headings point to, among those whose cells mostly pass `is_name`.
    fn likeliest_among(&self, is_name: fn(&str) -> bool) -> Option<Vec<usize>> {
        let find = |part| {
            (0..self.header.cells.len()).find(|&column| {
                self.part(column) == Some(part) && most(self.cells(column), is_name)
            })
        };
        let plain = find(NamePart::Plain);
        let whole = find(NamePart::Whole);
        // Beside one half of a name, `Name` is the other half, unless it has that half in it already.
        let other_half = |half: usize| plain.filter(|&plain| !self.agree(&[plain], half));
        let mut columns = match (find(NamePart::Given), find(NamePart::Family)) {
            (Some(given), Some(family)) if self.header.cell(family) == "姓" => vec![family, given],
            (Some(given), Some(family)) => vec![given, family],
            (Some(given), None) if other_half(given).is_some() => vec![given, plain?],
            (None, Some(family)) if other_half(family).is_some() => vec![plain?, family],
            (given, family) => return Some(vec![whole.or(plain).or(given).or(family)?]),
        };
        columns.splice(1..1, find(NamePart::Infix));
        columns.extend(find(NamePart::SecondFamily));
        Some(columns)
    }

    /// Whether a column that was not chosen could be the name, or a missing part of it.
    fn is_rival(&self, column: usize, chosen: &[usize]) -> bool {
        let has = |part| chosen.iter().any(|&own| self.part(own) == Some(part));
        let has_both_halves = has(NamePart::Given) && has(NamePart::Family);
        let is_possible = match self.part(column) {
            Some(NamePart::Plain) if has_both_halves => false,
            Some(_) => most(self.cells(column), is_plain),
            None if has_both_halves || heads_other_things(self.header.cell(column)) => false,
            None => {
                let own = || self.body.iter().map(|row| self.name(row, chosen));
                let are_own_full = most(own(), |name| is_plain(&name) && is_full(&name));
                let is_named = self.header.cell(column).to_lowercase().contains("name");
                // A full name yields only to another full name, and only if its heading is vague.
                let is_as_good = !are_own_full
                    || has(NamePart::Plain)
                        && (is_named && chosen.len() > 1 || most(self.cells(column), is_full));
                is_as_good && self.holds_people(column)
            }
        };
        is_possible && !self.agree(chosen, column)
    }

    /// Whether nearly every row has a name of its own in a column.
    fn holds_people(&self, column: usize) -> bool {
        let different: BTreeSet<_> = self.cells(column).filter(|cell| is_personal(cell)).collect();
        2 * different.len() > self.body.len()
    }

    /// Whether a column only repeats words of the name, or is the same name with more words.
    fn agree(&self, chosen: &[usize], column: usize) -> bool {
        self.body.iter().all(|row| {
            let name = self.name(row, chosen);
            let other = row.cell(column);
            includes(&name, other) || chosen.len() > 1 && includes(other, &name)
        })
    }

    fn name(&self, row: &ListRow, columns: &[usize]) -> String {
        let parts: Vec<_> = columns.iter().map(|&column| row.cell(column)).collect();
        parts.join(" ")
    }

    /// The part of a name that a column's heading stands for.
    fn part(&self, column: usize) -> Option<NamePart> {
        name_part(self.header.cell(column))
    }

    /// The filled cells of a column.
    fn cells(&self, column: usize) -> impl Iterator<Item = &str> {
        let cells = self.body.iter().map(move |row| row.cell(column));
        cells.filter(|cell| !cell.is_empty() && !names::is_formula_error(cell))
    }
}

/// Whether more than half of some items pass a test.
pub fn most<T>(items: impl Iterator<Item = T>, passes: impl Fn(T) -> bool) -> bool {
    let balance: isize = items.map(|item| if passes(item) { 1 } else { -1 }).sum();
    balance > 0
}
