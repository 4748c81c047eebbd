//! The squares that blocks hide. What lies wholly on them is left out of a picture.

use std::ops::Range;

use crate::board::{Cell, Triomino, Window};

/// The union of some rectangles, in a form that is quick to ask.
#[derive(Default)]
pub struct Hidden {
    /// Bands of rows from the top down, each with its first row and its hidden columns. Those ranges
    /// are in order, and no two touch.
    bands: Vec<(u32, Vec<Range<u32>>)>,
}

impl Hidden {
    pub fn new(mut blocks: Vec<Window>) -> Self {
        blocks.sort_unstable_by_key(|block| block.corner.col);
        let ends = |block: &Window| [block.row_range().start, block.row_range().end];
        let mut first_rows: Vec<u32> = blocks.iter().flat_map(ends).collect();
        first_rows.sort_unstable();
        first_rows.dedup();
        let mut bands = Vec::new();
        for row in first_rows {
            let mut spans: Vec<Range<u32>> = Vec::new();
            for block in blocks.iter().filter(|block| block.row_range().contains(&row)) {
                let cols = block.col_range();
                match spans.last_mut() {
                    Some(last) if cols.start <= last.end => last.end = last.end.max(cols.end),
                    _ => spans.push(cols),
                }
            }
            bands.push((row, spans));
        }
        Self { bands }
    }

    /// The hidden columns of a row.
    pub fn in_row(&self, row: u32) -> &[Range<u32>] {
        let bands_above = self.bands.partition_point(|&(first, _)| first <= row);
        self.bands[..bands_above].last().map_or(&[], |(_, spans)| spans)
    }

    pub fn has(&self, cell: Cell) -> bool {
        let spans = self.in_row(cell.row);
        let next = spans.partition_point(|span| span.end <= cell.col);
        spans.get(next).is_some_and(|span| span.contains(&cell.col))
    }

    pub fn has_all_of(&self, tile: Triomino) -> bool {
        tile.cells().into_iter().all(|cell| self.has(cell))
    }
}
