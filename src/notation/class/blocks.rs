//! Registers whose header repeats from side to side, with a block of pupils under each.

use std::collections::BTreeSet;

use super::header::column_number;
use super::headings::{key, name_part};
use super::table::ListRow;
use crate::message::{Message, catalogued};

/// The blocks of a table. Most tables are one block.
pub struct Blocks<'a> {
    /// The index of each block's first column.
    pub starts: Vec<usize>,
    /// The columns of names that were chosen, within the first block.
    pub name_columns: &'a [String],
}

impl Blocks<'_> {
    /// Some columns of the first block, and then their like in each other block.
    pub fn in_each(&self, columns: &[usize]) -> Vec<usize> {
        let shifted = |&start: &usize| columns.iter().map(move |column| start + column);
        self.starts.iter().flat_map(shifted).collect()
    }
}

/// Puts the blocks of a register one below another, if it has several and `name_columns` does not
/// pick among them. The error says why that would be a guess.
pub fn stack<'a>(
    header: &mut ListRow,
    body: &mut Vec<ListRow>,
    name_columns: &'a [String],
) -> Result<Option<Blocks<'a>>, Message> {
    let Some(width) = block_width(header) else { return Ok(None) };
    let starts = (0..header.cells.len()).step_by(width).collect();
    let mut blocks = Blocks { starts, name_columns };
    let numbered: Vec<_> = name_columns.iter().filter_map(|word| column_number(word)).collect();
    if !numbered.is_empty() {
        // The same columns of every block stand for all the pupils, as their heading does.
        let in_first = numbered.iter().take_while(|&&column| column < width).count();
        if width == 1 || blocks.in_each(&numbered[..in_first]) != numbered {
            return Ok(None);
        }
        blocks.name_columns = &name_columns[..in_first];
    }
    let stacked = stacked(body, width);
    // Only a running number shows that the second block is more pupils, and not their parents.
    let counts_rows = |column: usize| {
        let mut seen = BTreeSet::new();
        stacked.iter().all(|row| {
            row.cell(column)
                .trim_end_matches('.')
                .parse::<u16>()
                .is_ok_and(|number| seen.insert(number))
        })
    };
    if name_columns.is_empty() && !(0..width).any(counts_rows) {
        return Err(catalogued!("list-same-headings"));
    }
    header.cells.truncate(width);
    header.line = None;
    *body = stacked;
    Ok(Some(blocks))
}

/// The width of each block of columns, if a header repeats itself from side to side.
fn block_width(header: &ListRow) -> Option<usize> {
    let keys: Vec<_> = header.cells.iter().map(|cell| key(cell)).collect();
    let name = header.cells.iter().position(|cell| name_part(cell).is_some())?;
    let width = 1 + keys[name + 1..].iter().position(|key| *key == keys[name])?;
    keys[width..].iter().zip(&keys).all(|(later, earlier)| later == earlier).then_some(width)
}

/// The rows of a register whose blocks stand side by side, as if those stood one below another.
fn stacked(rows: &[ListRow], width: usize) -> Vec<ListRow> {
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
