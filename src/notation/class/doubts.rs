//! Looks for a row that is unlike the rest, and so may be no pupil or only a part of one.

use std::collections::BTreeSet;
use std::ops::Range;

use super::columns::{NameSource, most};
use super::headings::{heads_levels, name_part};
use super::names::{self, ODDITIES, is_full};
use super::table::{ListRow, ListTable};
use super::{ListChoices, RowNumbers};
use crate::error::{Error, Result};
use crate::limits::LIST_COLUMNS;
use crate::message::{Message, catalogued};
use crate::option::Key;

/// A row that should be a pupil.
pub struct Candidate<'a> {
    pub row: &'a ListRow,
    pub name: String,
}

/// What is known of a list's columns.
pub struct ListLayout<'a> {
    pub header: Option<&'a ListRow>,
    pub source: &'a NameSource,
}

/// Accepts the candidates as pupils, or asks. Rows that the teacher has chosen are pupils, as long as
/// each has a name and nothing private beside it.
pub fn check(
    table: &ListTable,
    candidates: &[Candidate],
    layout: &ListLayout,
    choices: ListChoices,
) -> Result<()> {
    let doubts = match choices.rows {
        Some(_) => {
            candidates.iter().map(|candidate| missing_name(candidate, layout.source)).collect()
        }
        None => TypicalRow::of(candidates, layout, choices).doubts(),
    };
    let doubted = candidates
        .iter()
        .zip(&doubts)
        .find_map(|(candidate, doubt)| Some((candidate, doubt.as_ref()?)));
    let crowded = candidates.iter().find(|candidate| names::has_further_fields(&candidate.name));
    // A footer may hold a date too, but leaving a row out is no cure for a pupil's note.
    let is_footer = |candidate: &Candidate| {
        let is_doubted = candidates.len() > 2 && doubts.last().is_some_and(Option::is_some);
        is_doubted && candidates.last().is_some_and(|last| std::ptr::eq(last, candidate))
    };
    if let Some(Candidate { row, .. }) = crowded.filter(|first| !is_footer(first)) {
        let error = Error::input(catalogued!("list-private", row = row.cited()));
        return Err(table.show(error, Some(row.number)).hint(catalogued!("list-private-hint")));
    }
    let Some((candidate, why)) = doubted else { return Ok(()) };

    let message = catalogued!("list-doubt", row = candidate.row.cited(), why);
    let error = Error::input(message).about(Key::LIST_ROWS);
    let mut error = table.show(error, Some(candidate.row.number));
    let undoubted = candidates.iter().zip(&doubts).filter(|(_, doubt)| doubt.is_none());
    let undoubted = RowNumbers::new(undoubted.map(|(candidate, _)| candidate.row.number));
    let all = RowNumbers::new(candidates.iter().map(|candidate| candidate.row.number));
    if !undoubted.is_empty() {
        let others = doubts.iter().flatten().count() - 1;

        error = error.hint(catalogued!("list-leave-out", others, rows = undoubted));
    }
    if crowded.is_none()
        && candidates.iter().all(|candidate| missing_name(candidate, layout.source).is_none())
    {
        error = error.hint(catalogued!("list-print-all", rows = all));
    }
    if candidate.row.cells.len() > 1 {
        error = error.hint(catalogued!("list-other-columns"));
    }
    Err(error)
}

/// Why a row cannot be printed even if the teacher chooses it.
fn missing_name(Candidate { row, name }: &Candidate, source: &NameSource) -> Option<Message> {
    if name.is_empty() {
        return Some(catalogued!("doubt-no-name"));
    }
    let has_error =
        source.columns(row).into_iter().any(|column| names::is_formula_error(row.cell(column)));
    has_error.then(|| catalogued!("doubt-formula"))
}

/// What most rows of a list are like.
struct TypicalRow<'a> {
    candidates: &'a [Candidate<'a>],
    layout: &'a ListLayout<'a>,
    /// Whether the teacher chose a column of codes, such as candidates' numbers.
    has_codes: bool,
    /// For each of the [`ODDITIES`], whether most names have it.
    common_oddities: Vec<bool>,
    /// Whether at least half of the names come in several cells.
    has_split_names: bool,
    /// Whether a person typed the lines, and no spreadsheet wrote them.
    is_typed: bool,
    /// The number of fields that most lines have.
    fields: Option<usize>,
    /// The number of rows that have an empty row above them.
    gaps: usize,
}

impl<'a> TypicalRow<'a> {
    fn of(candidates: &'a [Candidate], layout: &'a ListLayout, choices: ListChoices) -> Self {
        let names = || candidates.iter().map(|candidate| candidate.name.as_str());
        let mut widths: Vec<_> =
            candidates.iter().filter_map(|candidate| Some(candidate.row.line?.fields)).collect();
        widths.sort_unstable();
        let commonest = widths.chunk_by(usize::eq).max_by_key(|alike| alike.len());
        let is_split = |candidate: &&Candidate| layout.source.parts(candidate.row).len() > 1;
        let split_names = candidates.iter().filter(is_split).count();
        Self {
            candidates,
            layout,
            has_codes: !choices.name_columns.is_empty()
                && most(names(), |name| !name.contains(char::is_alphabetic)),
            common_oddities: ODDITIES.iter().map(|(has_it, _)| most(names(), has_it)).collect(),
            has_split_names: 2 * split_names >= candidates.len(),
            is_typed: candidates
                .iter()
                .any(|candidate| candidate.row.line.is_some_and(|line| line.is_typed)),
            fields: commonest.map(|alike| alike[0]),
            gaps: candidates.iter().skip(1).filter(|candidate| candidate.row.follows_gap).count(),
        }
    }

    /// For each candidate, why it may be no pupil.
    fn doubts(&self) -> Vec<Option<Message>> {
        let mut seen = BTreeSet::new();
        let repeats: Vec<_> =
            self.candidates.iter().map(|candidate| !seen.insert(&candidate.name)).collect();
        // A few namesakes are normal. Many show a table with a row for each pupil's every mark.
        let count = repeats.iter().filter(|&&is_repeat| is_repeat).count();
        let has_many_repeats = count > 1 && 3 * count > self.candidates.len();
        let doubt = |(nth, candidate): (usize, &Candidate)| {
            self.doubt_of_name(candidate)
                .or_else(|| self.doubt_of_width(candidate.row))
                .or_else(|| self.doubt_at_edge(nth))
                .or_else(|| {
                    (has_many_repeats && repeats[nth]).then(|| catalogued!("doubt-repeats"))
                })
        };
        self.candidates.iter().enumerate().map(doubt).collect()
    }

    /// Says why a row's name may be no pupil's, if there is a reason.
    fn doubt_of_name(&self, candidate: &Candidate) -> Option<Message> {
        let Candidate { row, name } = candidate;
        if let Some(why) = missing_name(candidate, self.layout.source) {
            return Some(why);
        }
        let columns = self.layout.source.columns(row);
        let is_other_column = |column: usize| {
            !columns.contains(&column)
                && self.layout.header.is_some_and(|header| !header.cell(column).is_empty())
        };
        let is_banner = |span: &Range<usize>| {
            columns.contains(&span.start) && span.clone().take(LIST_COLUMNS).any(is_other_column)
        };
        if row.spans.iter().any(is_banner) {
            return Some(catalogued!("doubt-merged"));
        }
        if !self.has_codes
            && let Some(flaw) = names::flaw(name)
        {
            return Some(flaw);
        }
        let parts = self.layout.source.parts(row);
        if parts.len() > 1 && parts.iter().all(|part| name_part(part).is_some()) {
            return Some(catalogued!("doubt-heading"));
        }
        if self.has_split_names && parts.len() == 1 {
            let is_line = matches!(self.layout.source, NameSource::Line { .. });
            let how = if is_line {
                catalogued!("doubt-no-comma")
            } else {
                catalogued!("doubt-part-of-name")
            };
            return Some(catalogued!("doubt-unlike", how));
        }
        let mut oddities = ODDITIES.iter().zip(&self.common_oddities);
        let ((_, how), _) =
            oddities.find(|&((has_it, _), &is_common)| !is_common && has_it(name))?;
        Some(catalogued!("doubt-unlike", how = how()))
    }

    /// Doubts a row with an unusual number of fields. A stray delimiter adds one and shifts the
    /// columns, and a footer has fewer.
    fn doubt_of_width(&self, row: &ListRow) -> Option<Message> {
        if matches!(self.layout.source, NameSource::Line { .. }) {
            return None;
        }
        let most_common = self.fields?;
        let fields = row.line?.fields;
        let headings = self.layout.header.and_then(|header| header.line).map(|line| line.fields);
        // Nobody types a comma for a level or a note that they leave out.
        // A footer has fewer too, so the last row gets that benefit only if it lacks a level.
        let is_last = self.candidates.last().is_some_and(|last| last.row.number == row.number);
        let lacks_level =
            self.layout.header.is_some_and(|header| heads_levels(header.cell(fields)));
        let lacks_only_the_last =
            fields + 1 == most_common && (!is_last || lacks_level || self.is_typed);
        let is_wider = row.cells.len() > headings.unwrap_or(most_common);
        let is_narrower = fields < most_common && !lacks_only_the_last;
        let expected = if is_wider { headings.unwrap_or(most_common) } else { most_common };
        (is_wider || is_narrower).then(|| catalogued!("doubt-width", fields, expected))
    }

    /// Doubts the first or the last row. A title or a footer can look just like a name, and show only
    /// by where and how it stands.
    fn doubt_at_edge(&self, nth: usize) -> Option<Message> {
        let count = self.candidates.len();
        let is_first = nth == 0;
        if count < 3 || !is_first && nth + 1 < count {
            return None;
        }
        let Candidate { row, name } = &self.candidates[nth];
        let others = || self.candidates.iter().filter(|other| !std::ptr::eq(other.row, *row));
        let gap_side = if is_first { self.candidates[1].row } else { row };
        let is_unheaded = self.layout.header.is_none();
        let always_filled = (0..others().map(|other| other.row.cells.len()).min()?)
            .filter(|&column| others().all(|other| !other.row.cell(column).is_empty()));
        let missing = always_filled.filter(|&column| row.cell(column).is_empty()).count();
        let why = if gap_side.follows_gap
            && self.gaps == 1
            && row.filled().count() == 1
            && (is_unheaded || !is_first)
        {
            catalogued!("doubt-apart")
        } else if is_first
            && is_unheaded
            && !is_full(name)
            && others().all(|other| is_full(&other.name))
        {
            catalogued!("doubt-one-word")
        } else if missing > 1 && row.filled().count() == self.layout.source.parts(row).len() {
            catalogued!("doubt-empty-columns")
        } else {
            return None;
        };
        Some(why)
    }
}
