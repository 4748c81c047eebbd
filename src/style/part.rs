//! Which part of a tiling a figure shows.

use super::Style;
use crate::board::place::Crop;
use crate::error::Result;
use crate::option::Command::*;
use crate::option::Need::View;
use crate::option::command::proofs;
use crate::option::{Setting, Value, options};

options! {
    /// What is left out of a figure, or stressed in it.
    #[at(Style.part), heading(Part)]
    pub struct Part {
        /// Tiles to stress, by number
        #[option(value("N,N,..."), of([Draw, Batch]), needs([View]))]
        #[builder(tiles: impl IntoIterator<Item = u64> => Some(TileNumbers::new(tiles)))]
        highlight: Option<TileNumbers>,

        /// Only the first N tiles; 0 is the board with only its given tiles
        #[option(of([Draw, Batch]))]
        step: Option<u64>,

        /// Only the top D levels of the recursion
        #[option(value("D"), of([Draw, Batch]), of(proofs()))]
        #[option(except([ExplainPieces, ExplainBaseCases, ExplainInduction, ExplainWhy],
            "only rep-tile and tree have a depth"))]
        #[option(help_in(proofs(), "How often a rep-tile is divided, or how many levels a tree \
            shows [default: 3]"))]
        depth: Option<u32>,

        /// Only this part of the board: its top-left square and its size, such as 100,200,16x16
        #[option(value("ROW,COL,ROWSxCOLS"), of([Draw, Batch]))]
        #[builder(row: u32, col: u32, rows: u32, cols: u32 => Some(Crop::new(row, col, rows, cols)))]
        window: Option<Crop>,
    }
}

impl Part {
    /// In order.
    pub fn highlighted(&self) -> &[u64] {
        self.highlight.as_ref().map_or(&[], |tiles| &tiles.0)
    }
}

/// In order, and each once.
#[derive(Clone, Debug)]
pub struct TileNumbers(Vec<u64>);

impl TileNumbers {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn new(numbers: impl IntoIterator<Item = u64>) -> Self {
        let mut numbers = Vec::from_iter(numbers);
        numbers.sort_unstable();
        numbers.dedup();
        Self(numbers)
    }
}

impl Setting for TileNumbers {
    fn read(value: &Value) -> Result<Self> {
        let text = value.to_string();
        let words = text.split([',', ' ']).filter(|word| !word.is_empty());
        words.map(|word| u64::read(&Value::text(word))).collect::<Result<Vec<_>>>().map(Self::new)
    }

    fn write(&self) -> Value {
        Value::List(self.0.iter().map(u64::write).collect())
    }
}
