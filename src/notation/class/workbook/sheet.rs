//! The cells of one sheet, and what of them is on view.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use crate::error::Result;
use crate::host::Remark;
use crate::limits::{LIST_COLUMNS, LIST_ROWS};
use crate::message::catalogued;
use crate::notation::class::RowNumbers;
use crate::notation::class::table::{CellBudget, ListRow, ListTable};

/// A sheet that has been read.
pub struct Worksheet {
    pub name: String,
    pub table: ListTable,
}

/// A sheet while it is read. Rows count from 1, as on the screen, and columns from 0.
#[derive(Default)]
pub struct SheetBuilder {
    rows: BTreeMap<usize, ListRow>,
    hidden_rows: Vec<Range<usize>>,
    hidden_columns: BTreeSet<usize>,
    /// The rows and the columns of each merged cell.
    merges: Vec<(Range<usize>, Range<usize>)>,
}

impl SheetBuilder {
    pub fn set(
        &mut self,
        number: usize,
        column: usize,
        raw: &str,
        budget: &mut CellBudget,
    ) -> Result<()> {
        if raw.is_empty() || column >= LIST_COLUMNS {
            return Ok(());
        }
        let text =
            budget.cell(raw).map_err(|error| error.context(catalogued!("at-row", number)))?;
        let row =
            self.rows.entry(number).or_insert_with(|| ListRow { number, ..ListRow::default() });
        put(row, column, text, budget)
    }

    pub fn hide_rows(&mut self, rows: Range<usize>) {
        self.hidden_rows.push(rows);
    }

    pub fn hide_columns(&mut self, columns: Range<usize>, budget: &mut CellBudget) -> Result<()> {
        let read = columns.start..columns.end.min(LIST_COLUMNS);
        budget.spend(read.len(), 0)?;
        self.hidden_columns.extend(read);
        Ok(())
    }

    pub fn merge(&mut self, rows: Range<usize>, columns: Range<usize>) {
        if !rows.is_empty() && columns.start < LIST_COLUMNS {
            self.merges.push((rows, columns));
        }
    }

    /// Makes the table of what is on view, with a note that names any hidden rows.
    pub fn finish(mut self, name: String, budget: &mut CellBudget) -> Result<Worksheet> {
        self.hidden_rows.sort_by_key(|rows| rows.start);
        let hidden_rows = std::mem::take(&mut self.hidden_rows);
        let is_hidden = |number: usize| {
            let at = hidden_rows.partition_point(|rows| rows.end <= number);
            hidden_rows.get(at).is_some_and(|rows| rows.contains(&number))
        };
        self.fill_merges(is_hidden, budget)?;

        let mut table = ListTable::default();
        let mut skipped = Vec::new();
        let mut previous = None;
        for mut row in self.rows.into_values() {
            for &column in self.hidden_columns.range(..row.cells.len()) {
                row.cells[column].clear();
            }
            row.trim_end();
            if row.cells.is_empty() {
                continue;
            }
            row.follows_gap =
                previous.is_some_and(|above| above + 1 < row.number && !is_hidden(row.number - 1));
            previous = Some(row.number);
            if is_hidden(row.number) {
                skipped.push(row.number);
            } else {
                table.rows.push(row);
            }
        }
        if !skipped.is_empty() {
            table.remarks.push(Remark::note(catalogued!(
                "hidden-rows",
                count = skipped.len(),
                numbers = RowNumbers::new(skipped)
            )));
        }
        Ok(Worksheet { name, table })
    }

    /// A merged cell shows its top-left text in each of its rows, and hides whatever else it covers.
    fn fill_merges(
        &mut self,
        is_hidden: impl Fn(usize) -> bool,
        budget: &mut CellBudget,
    ) -> Result<()> {
        for (rows, columns) in &self.merges {
            let text =
                self.rows.get(&rows.start).map_or("", |top| top.cell(columns.start)).to_owned();
            // If its top row is hidden, it shows in the next, which may hold nothing else.
            if let Some(number) = rows.clone().take(LIST_ROWS).find(|&number| !is_hidden(number)) {
                budget.spend(number - rows.start, 0)?;
                self.rows.entry(number).or_insert_with(|| ListRow { number, ..ListRow::default() });
            } else {
                budget.spend(rows.len().min(LIST_ROWS), 0)?;
            }
            let mut is_continued = false;
            for (&number, row) in self.rows.range_mut(rows.clone()) {
                let covered = row.cells.iter_mut().take(columns.end).skip(columns.start);
                budget.spend(1 + covered.len(), text.len())?;
                for cell in covered {
                    cell.clear();
                }
                put(row, columns.start, text.clone(), budget)?;
                row.spans.push(columns.clone());
                if is_continued {
                    row.merged.push(columns.start);
                }
                is_continued |= !is_hidden(number);
            }
        }
        Ok(())
    }
}

/// Sets a cell, and makes the row long enough for it.
fn put(row: &mut ListRow, column: usize, text: String, budget: &mut CellBudget) -> Result<()> {
    if column >= row.cells.len() {
        budget.spend(column - row.cells.len(), 0)?;
        row.cells.resize(column + 1, String::new());
    }
    row.cells[column] = text;
    Ok(())
}
