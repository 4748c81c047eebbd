//! Batches: a file for every position of the defect, in a folder or a zip archive.
//!
//! A [`Batch`] says what is drawn and a [`Destination`] where it goes. A [`Plan`] checks the two
//! together before anything is written, and then writes the batch. The positions are drawn in
//! parallel, and each gives an [`Outcome`]. The manifest, the gallery and the answer key take the
//! outcomes in order, so no file depends on the number of threads.
//!
//! A folder also holds a [`record`] of its options, so that a later run can resume it, and so that
//! several runs can each draw one [`Shard`] of it.

mod archive;
mod destination;
mod draw;
mod folder;
mod forecast;
mod gallery;
mod key;
mod leftovers;
mod manifest;
mod name_checks;
mod plan;
mod portable;
mod record;
mod shard;
mod summary;
mod template;

pub use destination::{Container, Destination, FolderOptions};
use draw::{Outcome, OutputFile};
pub use forecast::{Forecast, forecast};
pub use key::KEY_HEADINGS;
pub use plan::Plan;
pub use portable::{check_portable, stays_inside};
pub use record::recorded_recipe;
pub use shard::Shard;
pub use summary::Summary;
pub use template::Template;

use crate::board::Cell;
use crate::export::{Encoding, Format};
use crate::layout::Design;
use crate::tile::Positions;

/// What a batch draws, and what its files are called.
pub struct Batch {
    /// The board, and the squares that its defect can move to.
    pub positions: Positions,
    /// Whether only one of each set of mirror images and rotations is drawn.
    pub up_to_symmetry: bool,
    pub subject: Subject,
    pub design: Design,
    /// Each position gets one file for each of these. See [`encodings`].
    pub encodings: Vec<Encoding>,
    pub template: Template,
}

/// What the figure of each position shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    /// A tiling, which is shuffled if there is a seed. A position with no tiling gets no files.
    Tiling { shuffle: Option<u64> },
    /// The board without tiles. Such a batch is a quiz, so nothing in it may tell which positions
    /// can be tiled.
    Unsolved,
}

impl Batch {
    pub fn is_unsolved(&self) -> bool {
        self.subject == Subject::Unsolved
    }

    /// Every position of the batch, over all its shards, in reading order.
    fn cells(&self) -> impl Iterator<Item = Cell> {
        let all = self.positions.all();
        all.filter(|&cell| !self.up_to_symmetry || self.positions.is_representative(cell))
    }
}

/// Every format at every scale. A data format has no size, so it gets only the first scale.
pub fn encodings(formats: &[Format], scales: &[f64], standalone: bool) -> Vec<Encoding> {
    let mut encodings = Vec::new();
    for &format in formats {
        let count = if format.is_picture() { scales.len() } else { 1 };
        for &scale in scales.iter().take(count) {
            encodings.push(Encoding { format, scale, standalone });
        }
    }
    encodings
}
