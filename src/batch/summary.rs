//! What a run of a batch has done, for the note at its end.

use std::path::Path;

use super::Outcome;
use crate::board::{Board, Cell};
use crate::message::{Message, catalogued};
use crate::words::grouped;

/// How many of the impossible positions the note names.
const MAX_NAMED: usize = 20;

/// The totals of one run.
#[derive(Default)]
pub struct Summary {
    positions: u64,
    /// The number of files that this run drew.
    written: u64,
    /// The number of files that an earlier run had drawn.
    kept: u64,
    /// The positions that have no tiling, and so no files, in reading order.
    impossible: Vec<Cell>,
    /// A warning about files that earlier runs have left in the folder.
    pub leftovers: Option<Message>,
}

impl Summary {
    /// Counts the next position.
    pub(super) fn add(&mut self, outcome: &Outcome) {
        self.positions += 1;
        if outcome.files.is_empty() {
            self.impossible.push(outcome.cell);
        }
        for file in &outcome.files {
            if file.is_new {
                self.written += 1;
            } else {
                self.kept += 1;
            }
        }
    }

    /// Whether no position of this run has files.
    pub fn is_empty(&self) -> bool {
        self.written + self.kept == 0
    }

    /// Whether a position of this run has files.
    pub(super) fn has_files(&self, cell: Cell) -> bool {
        self.impossible.binary_search(&cell).is_err()
    }

    /// The totals as one sentence. `container` is the path of the folder or the archive.
    pub fn describe(&self, board: &Board, container: &Path) -> Message {
        let mut totals = catalogued!(
            "batch-wrote",
            positions = grouped(self.positions),
            files = grouped(self.written),
            container = container.display()
        );
        if self.kept > 0 {
            totals = catalogued!("batch-kept", totals, files = grouped(self.kept));
        }
        if !self.impossible.is_empty() {
            let named = self.impossible.iter().take(MAX_NAMED);
            let names: Vec<_> = named.map(|&cell| board.numbering.name(cell)).collect();
            let more = if self.impossible.len() > MAX_NAMED { " ..." } else { "" };
            let squares = names.join(" ") + more;
            totals = catalogued!("batch-skipped", totals, count = self.impossible.len(), squares);
        }
        totals
    }
}
