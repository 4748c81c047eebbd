//! Makes a pupil of every filled row, or names the row as left out, or asks.

use std::collections::BTreeSet;

use super::blocks::{self, Blocks};
use super::columns::{self, NameSource};
use super::doubts::{self, Candidate};
use super::headings::{heads_levels, is_summary, key, names_a_group};
use super::table::{ListRow, ListTable};
use super::{ClassList, ListChoices, ListedPupil, RowNumbers, header, names, run_on};
use crate::error::{Error, Result};
use crate::host::Remark;
use crate::limits::NAME_BYTES;
use crate::message::{Message, catalogued};
use crate::option::Key;
use crate::words::excerpt;

/// What the rows and the columns of a table are taken for.
#[derive(Default)]
pub struct Roles {
    /// The number of the row of headings.
    pub header_row: Option<usize>,
    /// The numbers of the rows that are pupils, or would be but for a doubt.
    pub pupil_rows: BTreeSet<usize>,
    /// The indices of the columns that hold names.
    pub name_columns: Vec<usize>,
    /// The index of the column of levels, if it was chosen or if a handout could use it unasked.
    pub level_column: Option<usize>,
}

/// Finds the pupils in a table, with remarks on how it was read. `roles` is filled in as far as the
/// reading gets, even if it ends in a question.
pub fn find(table: &ListTable, choices: ListChoices, roles: &mut Roles) -> Result<ClassList> {
    let header_at = header::find(table, choices);
    let header = header_at.map(|at| &table.rows[at]);
    let (titles, below) = match (header_at, choices.rows) {
        (Some(at), _) => (&table.rows[..at], &table.rows[at + 1..]),
        (None, Some(_)) => table.rows.split_at(0),
        (None, None) => table.rows.split_at(class_titles(&table.rows)),
    };
    let is_chosen = |row: &ListRow| choices.rows.is_none_or(|rows| rows.contains(row.number));
    let (mut body, unchosen): (Vec<_>, Vec<_>) = below.iter().cloned().partition(is_chosen);
    roles.header_row = header.map(|row| row.number);
    roles.pupil_rows = body.iter().map(|row| row.number).collect();
    if body.is_empty() {
        return Err(no_names(table, choices));
    }

    let mut header = header.cloned();
    let mut blocks = Blocks { starts: vec![0], name_columns: choices.name_columns };
    if let Some(header) = &mut header
        && let Some(stacked) = blocks::stack(header, &mut body, choices.name_columns)
            .map_err(|doubt| ask_for_columns(table, doubt))?
    {
        blocks = stacked;
    }
    let choices = ListChoices { name_columns: blocks.name_columns, ..choices };
    let reader = ListReader { table, header: header.as_ref(), choices };
    let named_level =
        choices.level_column.map(|word| reader.column("level-column", word)).transpose()?;
    let found_level = reader.header.and_then(|header| {
        let plainly = header.cells.iter().position(|cell| heads_levels(cell));
        plainly.or_else(|| header.cells.iter().position(|cell| cell.split(' ').any(heads_levels)))
    });
    roles.level_column = named_level;
    let source = reader.name_source(&body, named_level)?;

    let (candidates, left_out) = reader.candidates(&body, &source);
    roles.pupil_rows = candidates.iter().map(|candidate| candidate.row.number).collect();
    let widest = candidates.iter().map(|candidate| candidate.row).max_by_key(|row| row.cells.len());
    roles.name_columns = blocks.in_each(&widest.map(|row| source.columns(row)).unwrap_or_default());
    roles.level_column =
        named_level.or(found_level.filter(|&column| reader.holds_levels(column, &candidates)));
    if candidates.is_empty() {
        return Err(no_names(table, choices));
    }
    if let Some(Candidate { row, .. }) =
        candidates.iter().find(|pupil| pupil.name.len() > NAME_BYTES)
    {
        let message = catalogued!("name-too-long", row = row.cited(), most = NAME_BYTES);
        return Err(Error::limit(message).hint(catalogued!("name-a-line")));
    }
    let level = named_level.or(found_level);
    doubts::check(
        table,
        &candidates,
        &doubts::ListLayout { header: reader.header, source: &source },
        choices,
    )?;

    let mut remarks = table.remarks.clone();
    remarks.push(reader.summary(&candidates, &source));
    let title_remark = |text: Message| {
        if titles.iter().any(header::could_be_pupil) {
            Remark::warning(text)
        } else {
            Remark::note(text)
        }
    };
    remarks.extend(listing(catalogued!("rows-above"), titles.iter()).map(title_remark));
    remarks
        .extend(listing(catalogued!("rows-no-pupil"), left_out.into_iter()).map(Remark::warning));
    // A pupil who joins later lands below the rows that a saved recipe names.
    let (plausible, others): (Vec<_>, Vec<_>) = unchosen.iter().partition(|row| {
        let name = source.name(row);
        names::is_personal(&name) && names::flaw(&name).is_none() && !is_summary(&name, false)
    });
    remarks.extend(listing(catalogued!("rows-beyond"), others.into_iter()).map(Remark::note));
    remarks.extend(
        listing(catalogued!("rows-beyond-with-pupils"), plausible.into_iter()).map(Remark::warning),
    );
    remarks.extend(reader.warn_of_first_row(&candidates));
    remarks.extend(warn_of_namesakes(&candidates));

    let pupil = |Candidate { row, name }: Candidate| ListedPupil {
        name,
        level: level.map_or("", |column| row.cell(column)).into(),
    };
    let unnamed_level = if named_level.is_none() { found_level } else { None };
    Ok(ClassList {
        pupils: candidates.into_iter().map(pupil).collect(),
        level_heading: reader.header.zip(unnamed_level).map(|(header, at)| header.cell(at).into()),
        remarks,
    })
}

/// How many rows at the top of a list with no header only name the class.
fn class_titles(rows: &[ListRow]) -> usize {
    let is_title = |row: &ListRow| row.filled().next().is_some_and(names_a_group);
    usize::from(matches!(rows, [first, second, ..] if is_title(first) && !is_title(second)))
}

/// Reads the rows of a table whose header is settled.
struct ListReader<'a> {
    table: &'a ListTable,
    header: Option<&'a ListRow>,
    choices: ListChoices<'a>,
}

impl ListReader<'_> {
    /// The index of the column that the teacher named in an option, by a heading or a number.
    fn column(&self, option: &'static str, word: &str) -> Result<usize> {
        let is_filled =
            |&column: &usize| self.table.rows.iter().any(|row| !row.cell(column).is_empty());
        let by_number = header::column_number(word).filter(is_filled);
        by_number.or_else(|| header::position(self.header?, word)).ok_or_else(|| {
            let error = Error::input(catalogued!("list-no-column", column = word)).about(option);
            self.table
                .show(error, None)
                .hint(catalogued!("list-no-column-hint", option = Message::option(option)))
        })
    }

    /// Decides where each row has its name. `level` is the column of levels, if one was named.
    fn name_source(&self, body: &[ListRow], level: Option<usize>) -> Result<NameSource> {
        let named = self.choices.name_columns.iter().map(|word| self.column("name-column", word));
        let named: Vec<_> = named.collect::<Result<_>>()?;
        if named.is_empty() && level.is_none() {
            run_on::check_pair(self.table)?;
        }
        let source = match self.header {
            // Both fields of `García López, José` are that name as it was typed, with its comma.
            _ if named == [0, 1] && self.has_typed_names(body, level) => {
                Ok(NameSource::Line { level })
            }
            // Choosing the only column of a plain list changes no name.
            None if named == [0] && body.iter().all(|row| row.cells.len() == 1) => {
                Ok(NameSource::Line { level })
            }
            _ if !named.is_empty() => Ok(NameSource::of_columns(named, self.header)),
            Some(header) if header.cells.len() > 1 => columns::of_table(header, body),
            header => columns::of_lines(body, header.is_some(), level),
        };
        source.map_err(|doubt| ask_for_columns(self.table, doubt))
    }

    /// Whether the lines are names such as `Lee, Ann`, with at most a level after each.
    fn has_typed_names(&self, body: &[ListRow], level: Option<usize>) -> bool {
        let most_cells = if level == Some(2) { 3 } else { 2 };
        let is_typed_name = |row: &ListRow| {
            row.cells.len() == 1
                || row.cells.len() <= most_cells && row.line.is_some_and(|line| line.is_typed)
        };
        self.header.is_none_or(|header| header.cells.len() == 1) && body.iter().all(is_typed_name)
    }

    /// Whether a column is headed just `Level`, and holds only a few different words. Anything else
    /// may be marks.
    fn holds_levels(&self, column: usize, candidates: &[Candidate]) -> bool {
        /// There are three levels, each in English and in the language of the pages.
        const MOST_WORDS: usize = 6;
        let cells = candidates.iter().map(|candidate| candidate.row.cell(column));
        let words: BTreeSet<_> =
            cells.filter(|cell| !cell.is_empty()).map(str::to_lowercase).collect();
        self.header.is_some_and(|header| !header.cell(column).contains(' '))
            && words.len() <= MOST_WORDS
            && words.iter().all(|word| word.len() > 1 && names::is_plain(word))
    }

    /// Sorts the rows into those that should be pupils, and those that plainly are none.
    fn candidates<'r>(
        &self,
        body: &'r [ListRow],
        source: &NameSource,
    ) -> (Vec<Candidate<'r>>, Vec<&'r ListRow>) {
        let has_bullets =
            columns::most(body.iter(), |row| names::without_bullet(&source.name(row)).is_some());
        let mut candidates = Vec::new();
        let mut left_out = Vec::new();
        for row in body {
            let columns = source.columns(row);
            // A pupil whose name is merged over several rows is still one pupil.
            if !columns.is_empty() && columns.iter().all(|column| row.merged.contains(column)) {
                continue;
            }
            let name = source.name(row);
            if self.is_no_pupil(row, &name, source) {
                left_out.push(row);
                continue;
            }
            let bare = if has_bullets { names::without_bullet(&name) } else { None };
            candidates.push(Candidate { row, name: bare.unwrap_or(&name).into() });
        }
        (candidates, left_out)
    }

    /// Whether a row is spare, a repeated header, a ruled line or a summary.
    fn is_no_pupil(&self, row: &ListRow, name: &str, source: &NameSource) -> bool {
        // A register has numbered rows to spare, and formulas that fail in them.
        let mut contents = row.filled().filter(|&cell| !names::is_formula_error(cell));
        let is_running_number = |cell: &str| cell.trim_end_matches('.').parse::<u8>().is_ok();
        let is_spare = contents.next().is_none_or(is_running_number) && contents.next().is_none();
        if self.choices.rows.is_some() {
            return is_spare && name.is_empty();
        }
        // A list that was printed on several pages has its header on each.
        let is_header = self.header.is_some_and(|header| header.cells == row.cells);
        let is_rule =
            row.filled().all(|cell| cell.len() > 2 && cell.chars().all(|c| "-=_".contains(c)));
        let is_incomplete = source.parts(row).len() < source.columns(row).len();
        is_spare && (name.is_empty() || name == "0")
            || is_header
            || is_rule
            || is_summary(name, is_incomplete)
    }

    /// A note with the number of names and the first and last, by which the teacher can check them.
    fn summary(&self, candidates: &[Candidate], source: &NameSource) -> Remark {
        let mut names = catalogued!("count-names", count = candidates.len());
        if let Some(header) = self.header {
            let quote = |at| Message::from(format!("`{}`", header.cell(at)));
            let headings = Message::all_of(source.columns(header).into_iter().map(quote));
            names = catalogued!("under-headings", names, headings);
        }
        Remark::note(match candidates {
            [first, .., last] => {
                catalogued!("read-names", names, first = &first.name, last = &last.name)
            }
            only => catalogued!(
                "read-one-name",
                names,
                name = only.first().map_or("", |only| &only.name)
            ),
        })
    }

    /// Columns that were chosen by number may still have headings, in a language that we do not know.
    fn warn_of_first_row(&self, candidates: &[Candidate]) -> Option<Remark> {
        let [first, rest @ ..] = candidates else { return None };
        let is_chosen_by_number = self.header.is_none()
            && self.choices.rows.is_none()
            && !self.choices.name_columns.is_empty();
        let is_like_a_pupil = |(column, cell): (usize, &String)| {
            cell.contains(|c: char| c.is_ascii_digit() || c == '@')
                || !cell.is_empty() && rest.iter().any(|other| other.row.cell(column) == cell)
        };
        let could_be_header =
            !is_typed_pair(first.row) && !first.row.cells.iter().enumerate().any(is_like_a_pupil);
        (is_chosen_by_number && could_be_header)
            .then(|| Remark::warning(catalogued!("first-row-is-pupil", name = &first.name)))
    }
}

/// Whether a row is a typed line with one comma, such as `Lee, Ann`.
fn is_typed_pair(row: &ListRow) -> bool {
    row.cells.len() == 2 && row.line.is_some_and(|line| line.is_typed)
}

fn warn_of_namesakes(candidates: &[Candidate]) -> Option<Remark> {
    let mut seen = BTreeSet::new();
    let again = candidates.iter().find(|candidate| !seen.insert(key(&candidate.name)))?;
    Some(Remark::warning(catalogued!("name-again", name = &again.name, number = again.row.number)))
}

/// A sentence that names some rows as left out, if there are any.
fn listing<'a>(
    why: impl Into<Message>,
    rows: impl Iterator<Item = &'a ListRow>,
) -> Option<Message> {
    const QUOTED: usize = 6;
    let rows: Vec<_> = rows.collect();
    if rows.is_empty() {
        return None;
    }
    let quote = |row: &&ListRow| {
        let first =
            row.filled().find(|cell| cell.contains(char::is_alphabetic)).or(row.filled().next());
        format!("`{}`", excerpt(first.unwrap_or_default(), 40))
    };
    let quoted: Vec<_> = rows.iter().take(QUOTED).map(quote).collect();
    let mut quoted = Message::from(quoted.join(", "));
    if rows.len() > QUOTED {
        quoted = catalogued!("and-more", first = quoted, count = rows.len() - QUOTED);
    }
    let numbers = RowNumbers::new(rows.iter().map(|row| row.number));
    Some(catalogued!("rows-left-out", count = rows.len(), numbers, why = why.into(), quoted))
}

/// The error that shows the table, and asks which columns hold the names.
fn ask_for_columns(table: &ListTable, doubt: impl Into<Message>) -> Error {
    let error = table.show(Error::input(doubt).about(Key::NAME_COLUMN), None);
    error.hint(catalogued!("list-choose-columns"))
}

/// The error for a table in which no pupil was found.
fn no_names(table: &ListTable, choices: ListChoices) -> Error {
    match choices.rows {
        Some(rows) => table
            .show(Error::input(catalogued!("no-names-in-rows", rows)).about(Key::LIST_ROWS), None)
            .hint(catalogued!("give-pupil-rows")),
        None => {
            table.show(Error::input(catalogued!("no-names")), None).hint(catalogued!("name-a-line"))
        }
    }
}
