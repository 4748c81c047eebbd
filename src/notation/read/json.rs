//! Our own JSON.

use serde::Deserialize;

use crate::board::attempt::{Attempt, Claim, Label};
use crate::board::{Board, Cell};
use crate::error::{Error, Result};
use crate::notation::json::VERSION;

#[derive(Deserialize)]
struct Versioned {
    version: Option<u32>,
}

#[derive(Deserialize)]
struct File {
    rows: u32,
    cols: u32,
    #[serde(default)]
    defects: Vec<[u32; 2]>,
    #[serde(default)]
    outside: Vec<[u32; 2]>,
    #[serde(default)]
    tiles: Vec<Tile>,
}

#[derive(Deserialize)]
struct Tile {
    id: Option<u64>,
    cells: Vec<[u32; 2]>,
}

/// A C array starts with a brace too, but has no key after it.
pub fn is_object(text: &str) -> bool {
    text.trim_start().strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"'))
}

pub fn read(text: &str) -> Result<Attempt> {
    let malformed = |cause: &dyn std::fmt::Display| {
        Error::input(format!("it is not a board in JSON: {cause}"))
            .hint("`triomino draw --size 2 --format json` shows the form")
    };
    let Versioned { version } = serde_json::from_str(text).map_err(|error| malformed(&error))?;
    if let Some(version) = version.filter(|&version| version > VERSION) {
        return Err(Error::input(format!(
            "it is version {version} of the JSON form, and this reads {VERSION}"
        ))
        .hint("install a newer triomino"));
    }
    let File { rows, cols, defects, outside, tiles } =
        serde_json::from_str(text).map_err(|error| malformed(&error))?;
    super::check_size(rows as usize, cols as usize)?;

    let board = Board::new(rows, cols)?;
    let cells = |pairs: Vec<[u32; 2]>| {
        Vec::from_iter(pairs.into_iter().map(|[row, col]| Cell::new(row, col)))
    };
    let (defects, outside) = (cells(defects), cells(outside));
    if let Some(cell) = defects.iter().chain(&outside).find(|&&cell| !board.bounds().contains(cell))
    {
        return Err(malformed(&format!("the square [{cell}] is off its {} board", board.size())));
    }
    let piece = |(nth, tile): (u64, Tile)| {
        let (label, mut cells) = (Label::Number(tile.id.unwrap_or(nth)), cells(tile.cells));
        cells.sort_unstable();
        match cells.is_empty() {
            true => Err(malformed(&format!("tile {label} has no cells"))),
            false => Ok(Claim { label, cells }),
        }
    };
    let pieces = (1..).zip(tiles).map(piece).collect::<Result<_>>()?;
    Ok(Attempt { board: board.shaped(defects, outside), pieces })
}
