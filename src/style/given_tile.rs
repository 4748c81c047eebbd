//! Parses a tile that an author places by hand, such as `0,0 0,1 1,0 gold: A`.

use palette::Srgb;

use super::Rgb;
use crate::board::place::Defect;
use crate::board::{Board, PlacedTile, TileLook};
use crate::error::{Error, Result};
use crate::message::{Message, catalogued};
use crate::option::{Key, Setting, Value};

/// A given tile, parsed from `SQUARE SQUARE SQUARE [COLOUR][: TEXT]`.
///
/// ```
/// use triomino::{Command, GivenTile, Recipe};
///
/// let tile: GivenTile = "0,1 1,0 1,1 gold: A".parse()?;
/// let recipe = Recipe::new(Command::Draw).tile(tile);
/// assert!("0,1 1,0".parse::<GivenTile>().is_err());
/// # Ok::<(), triomino::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct GivenTile {
    /// The tile as it was typed, which is also how it is written back.
    source: String,
    /// The squares as they were typed, since what their numbers mean depends on the board.
    squares: Vec<Defect>,
    pub(crate) colour: Option<Rgb>,
    /// What follows the colon.
    pub(crate) text: String,
}

impl GivenTile {
    /// The tile with its squares found on a board. They may still be no L, or be taken.
    pub(crate) fn on(&self, board: &Board) -> Result<PlacedTile> {
        let cells: Result<_> = self.squares.iter().map(|square| square.square_on(board)).collect();
        let (place, _) = self.source.split_once(':').unwrap_or((&self.source, ""));
        let name = format!("`{}`", place.trim());
        let colour = self.colour.map(|colour| Srgb::from(colour.channels()));
        Ok(PlacedTile {
            cells: cells.map_err(|error| error.context(&name))?,
            name,
            look: TileLook { colour, text: self.text.clone() },
        })
    }

    fn parse(source: &str) -> Result<Self> {
        let (head, text) = source.split_once(':').unwrap_or((source, ""));
        let mut words = head.split_whitespace();
        let mut squares = Vec::new();
        for _ in 0..3 {
            let word = words.next().ok_or_else(|| Error::input(catalogued!("tile-has-three")))?;
            let Ok(square @ (Defect::At(..) | Defect::Chess(..))) =
                Defect::read(&Value::text(word))
            else {
                return Err(Error::input(catalogued!(
                    "should-be",
                    word,
                    wanted = catalogued!("wanted-square")
                )));
            };
            if squares.contains(&square) {
                return Err(Error::input(catalogued!("square-twice", word)));
            }
            squares.push(square);
        }
        let colour = words.next().map(colour).transpose()?;
        if let Some(word) = words.next() {
            return Err(Error::input(catalogued!("word-too-many", word)));
        }
        Ok(Self { source: source.into(), squares, colour, text: text.trim().into() })
    }
}

/// Reads the word after the third square.
fn colour(word: &str) -> Result<Rgb> {
    if Defect::read(&Value::text(word)).is_ok() {
        return Err(Error::input(catalogued!("tile-has-three")));
    }
    Rgb::of_word(word).ok_or_else(|| Error::input(catalogued!("not-a-css-colour", word)))
}

impl std::str::FromStr for GivenTile {
    type Err = Error;

    fn from_str(source: &str) -> Result<Self> {
        let source = source.trim();
        Self::parse(source).map_err(|error| {
            let example = Message::setting(Key::TILE, "1,2 2,1 2,2 gold: A");
            error.context(format!("`{source}`")).hint(catalogued!("write-as-in", example))
        })
    }
}

impl Setting for GivenTile {
    fn read(value: &Value) -> Result<Self> {
        value.to_string().parse()
    }

    fn write(&self) -> Value {
        Value::text(&self.source)
    }
}
