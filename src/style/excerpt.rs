//! Which part of a tiling a figure shows.

use super::{Mark, Style};
use crate::board::place::{Crop, DASHES};
use crate::board::{Board, TileName};
use crate::error::{Error, Result};
use crate::limits::STRESSED_TILES;
use crate::message::catalogued;
use crate::option::{Key, Need, Setting, Value, options};
use crate::words::grouped;

options! {
    /// What is left out of a figure, or stressed in it.
    #[at(Style.excerpt), heading(Excerpt)]
    pub struct Excerpt {
        /// Your own mark: 'label 2,5: P', 'label tile 7: T', 'dot 0,0', 'cross 2,2',
        /// 'ghost 0,0 0,1 1,0', 'region 4,4,4x4', 'block 0,0,2x3', 'brace top 0-3: 4',
        /// 'arrow 0,0 3,3', 'line 0,3 3,3' or 'gap rows 4-5'. Before any colon, add dashed, shaded,
        /// thin, a colour, or a side for the text: above, below, left or right. Repeat it for more
        #[option(value("MARK"), under(Heading::Look), needs(Need::Picture), adding_up())]
        mark: Vec<Mark>,

        /// Tiles to stress, by number or by their letters in a board file, such as 2-6,9
        #[option(value("N,N,..."), needs(Need::Colours))]
        #[builder(tiles: impl IntoIterator<Item = u64> => Some(TileNumbers::new(tiles.into_iter().map(TileName::Number))))]
        highlight: Option<TileNumbers>,

        /// Only the first N tiles; 0 is the board with only its given tiles
        step: Option<u64>,

        /// Only the top D levels of the recursion
        #[option(value("D"))]
        depth: Option<u32>,

        /// Only this part of the board: its top-left square and its size, such as 100,200,16x16
        #[option(value("ROW,COL,ROWSxCOLS"))]
        #[builder(row: u32, col: u32, rows: u32, cols: u32 => Some(Crop::new(row, col, rows, cols)))]
        window: Option<Crop>,
    }
}

impl Excerpt {
    /// The numbers of the tiles to stress on a board, in order and each once.
    pub fn highlighted(&self, board: &Board) -> Result<Vec<u64>> {
        let tiles = self.highlight.iter().flat_map(|tiles| &tiles.0);
        let numbers: Result<Vec<_>> = tiles.map(|tile| tile.on(board)).collect();
        let mut numbers = numbers.map_err(|error| error.about(Key::HIGHLIGHT))?;
        numbers.sort_unstable();
        numbers.dedup();
        Ok(numbers)
    }
}

/// The numbers or names of some tiles, in order and each once.
#[derive(Clone, Debug)]
pub struct TileNumbers(Vec<TileName>);

impl TileNumbers {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn new(numbers: impl IntoIterator<Item = TileName>) -> Self {
        let mut numbers: Vec<_> = numbers.into_iter().collect();
        numbers.sort_unstable();
        numbers.dedup();
        Self(numbers)
    }
}

impl Setting for TileNumbers {
    fn read(value: &Value) -> Result<Self> {
        let text = value.to_string();
        let mut numbers = Vec::new();
        for word in text.split([',', ' ']).filter(|word| !word.is_empty()) {
            if let Ok(name @ TileName::Name(_)) = TileName::read(&Value::text(word)) {
                numbers.push(name);
                continue;
            }
            // A dash at the start is a minus sign, and not a range.
            let ends = word.split_once(DASHES).filter(|(first, _)| !first.is_empty());
            let (first, last) = ends.unwrap_or((word, word));
            let first = u64::read(&Value::text(first))?;
            let last = u64::read(&Value::text(last))?;
            let remaining = STRESSED_TILES.saturating_sub(numbers.len() as u64);
            if first != last && first.abs_diff(last) >= remaining {
                let most = grouped(STRESSED_TILES);
                return Err(Error::limit(catalogued!("range-too-long", most))
                    .hint(catalogued!("range-too-long-hint")));
            }
            numbers.extend((first.min(last)..=first.max(last)).map(TileName::Number));
        }
        Ok(Self::new(numbers))
    }

    fn write(&self) -> Value {
        Value::List(self.0.iter().map(TileName::write).collect())
    }
}
