//! What a batch will come to, judged from a few of its positions.

use std::slice;

use serde::Serialize;

use super::{Batch, Destination, Plan, archive};
use crate::board::Cell;
use crate::error::Result;
use crate::figure::Figure;
use crate::host::{Job, Store};
use crate::limits::BATCH_POSITIONS;
use crate::tile::Rectangle;

/// If no theorem decides a board, each position is searched only if there are at most this many.
const SEARCHED_POSITIONS: usize = 150;
/// Of more positions than that, this many are tried for a first picture.
const TRIED_POSITIONS: usize = 32;
/// The number of positions that are drawn to estimate the size.
const SAMPLES: usize = 6;
/// A board with more squares is slow to draw, and its files are so alike that one is sample enough.
const SAMPLED_SQUARES: u64 = 32 * 32;

/// The size of a batch. The front ends read the fields by these names.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Forecast {
    /// The number of positions.
    pub positions: usize,
    /// How many of those get files, unless finding that out would be slow.
    pub drawn: Option<usize>,
    /// About the length of the archive. There is no estimate for more positions than a run draws.
    pub bytes: Option<u64>,
}

/// The forecast of a run, and the figure of its first position that has one, if that is soon found.
pub fn forecast(
    batch: &Batch,
    destination: &Destination,
    store: &dyn Store,
    job: &Job,
) -> Result<(Forecast, Option<Figure>)> {
    let job = &job.subtask();
    let plan = Plan::unchecked(batch, destination, store, job);
    let positions = plan.cells.len();
    let known = plan.drawn_cells()?;
    let drawn = known.as_ref().map(Vec::len);
    if positions as u64 > BATCH_POSITIONS {
        return Ok((Forecast { positions, drawn, bytes: None }, None));
    }

    let is_large = batch.positions.board().bounds().area() > SAMPLED_SQUARES;
    let wanted = if is_large { 1 } else { SAMPLES };
    let Sample { first, cells, expected } = match known {
        Some(cells) => Sample::of_known(&cells, wanted),
        None => Sample::by_probing(&plan, wanted)?,
    };
    let bytes = Some(plan.estimate_bytes(&cells, expected)?);
    let figure = match first {
        Some(cell) => batch.figure(cell, job)?.ok(),
        None => None,
    };
    Ok((Forecast { positions, drawn, bytes }, figure))
}

/// A few positions that get files, which stand for all such positions.
struct Sample {
    /// The first position that gets files.
    first: Option<Cell>,
    cells: Vec<Cell>,
    /// How many positions are likely to get files.
    expected: usize,
}

impl Sample {
    fn of_known(drawn: &[Cell], count: usize) -> Self {
        Self { first: drawn.first().copied(), cells: spread(drawn, count), expected: drawn.len() }
    }

    /// Tries `count` positions, for a board on which it is slow to try all.
    fn by_probing(plan: &Plan, count: usize) -> Result<Self> {
        let probes = spread(&plan.cells, count);
        let mut cells = plan.tileable(&probes)?;
        let first = plan.first_tileable()?.or(cells.first().copied());
        if cells.is_empty() {
            cells.extend(first);
        }
        let expected = plan.cells.len() * cells.len() / probes.len();
        Ok(Self { first, cells, expected })
    }
}

/// At most `count` of some positions, from all over the board.
fn spread(cells: &[Cell], count: usize) -> Vec<Cell> {
    let count = count.min(cells.len());
    (0..count).map(|nth| cells[(2 * nth + 1) * cells.len() / (2 * count)]).collect()
}

impl Plan<'_> {
    /// The positions that get files, if it is quick to tell.
    fn drawn_cells(&self) -> Result<Option<Vec<Cell>>> {
        let board = self.batch.positions.board();
        let rectangle = Rectangle::of(board).filter(|_| board.defects().is_empty());
        Ok(if self.batch.is_unsolved() {
            Some(self.cells.clone())
        } else if board.free_squares() % 3 != 1 {
            Some(Vec::new())
        } else if let Some(rectangle) = rectangle {
            let works = |&cell: &Cell| rectangle.with_defect(cell).is_tileable();
            Some(self.cells.iter().copied().filter(works).collect())
        } else if self.cells.len() <= SEARCHED_POSITIONS {
            Some(self.tileable(&self.cells)?)
        } else {
            None
        })
    }

    /// Those of some positions that have a tiling.
    fn tileable(&self, cells: &[Cell]) -> Result<Vec<Cell>> {
        let positions = &self.batch.positions;
        let works = positions.map(cells, self.job, |cell, job| positions.works(cell, job))?;
        Ok(cells.iter().zip(works).filter_map(|(&cell, works)| works.then_some(cell)).collect())
    }

    /// The first position that has a tiling, if that is among the first few.
    fn first_tileable(&self) -> Result<Option<Cell>> {
        for cell in self.cells.iter().take(TRIED_POSITIONS) {
            if !self.tileable(slice::from_ref(cell))?.is_empty() {
                return Ok(Some(*cell));
            }
        }
        Ok(None)
    }

    /// The length of an archive of `count` positions that are like the samples.
    fn estimate_bytes(&self, samples: &[Cell], count: usize) -> Result<u64> {
        let length = |cells: &[Cell]| archive::length(&Plan { cells: cells.to_vec(), ..*self });
        // The first rows of the manifest and the gallery compress far worse than the later ones.
        let start = usize::from(samples.len() > 1);
        let base = length(&samples[..start])?;
        if samples.is_empty() {
            return Ok(base);
        }
        let each = length(samples)?.saturating_sub(base) / (samples.len() - start) as u64;
        Ok(base + each * count.saturating_sub(start) as u64)
    }
}
