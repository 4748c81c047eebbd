//! Reads boards in our own `json` format.

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::{ReadRequest, Reading};
use crate::board::attempt::{Attempt, Label, Piece};
use crate::board::{Board, Cell};
use crate::error::{Error, Result};
use crate::message::{Message, catalogued};
use crate::notation::json::VERSION;

/// The one key that is read first, since a newer file may hold anything else.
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

/// The objects that start a line, each with its line number. `None` if none of them could be ours.
/// What stands between them, such as a Markdown fence, is skipped.
pub fn objects(text: &str) -> Option<Vec<(usize, &str)>> {
    let mut objects = Vec::new();
    // These are the offsets of the current line, and of the end of the latest object.
    let mut start = 0;
    let mut taken = 0;
    for (number, line) in (1..).zip(text.split_inclusive('\n')) {
        // A C array starts with a brace too, but has no key after it.
        let is_keyed = |rest: &str| rest.trim_start()[1..].trim_start().starts_with('"');
        if start >= taken && line.trim_start().starts_with('{') && is_keyed(&text[start..]) {
            let mut values =
                serde_json::Deserializer::from_str(&text[start..]).into_iter::<IgnoredAny>();
            taken = if matches!(values.next(), Some(Ok(_))) {
                start + values.byte_offset()
            } else {
                text.len()
            };
            objects.push((number, &text[start..taken]));
        }
        start += line.len();
    }
    // Somebody else's object may hold a grid, which is read like any other nested list.
    let is_ours = |&(_, object): &(usize, &str)| {
        object.contains("\"rows\"") || !object.contains("[[") && !object.contains("[\n")
    };
    objects.iter().any(is_ours).then_some(objects)
}

pub fn read_all(objects: Vec<(usize, &str)>, request: ReadRequest) -> Result<Vec<Reading>> {
    if request.free.is_some() {
        return Err(Error::input(catalogued!("json-no-symbols"))
            .hint(catalogued!("leave-out", option = Message::option("free"))));
    }
    // A few bytes can describe a huge board, so the limit holds for all of them together.
    let mut squares = 0;
    let mut readings = Vec::new();
    for (line, object) in objects {
        let attempt = read(object)?;
        squares += attempt.board.bounds().area() as usize;
        super::check_size(squares, 1)?;
        readings.push(Reading::new(attempt, line..=line, "JSON".into()));
    }
    Ok(readings)
}

fn read(text: &str) -> Result<Attempt> {
    let malformed = |cause: &dyn std::fmt::Display| {
        Error::input(catalogued!("not-json-board", english_cause = cause))
            .hint(catalogued!("json-form"))
    };
    let Versioned { version } = serde_json::from_str(text).map_err(|error| malformed(&error))?;
    if let Some(version) = version.filter(|&version| version > VERSION) {
        return Err(Error::input(catalogued!("json-too-new", version, most = VERSION))
            .hint(catalogued!("install-newer")));
    }
    let File { rows, cols, defects, outside, tiles } =
        serde_json::from_str(text).map_err(|error| malformed(&error))?;
    super::check_size(rows as usize, cols as usize)?;

    let board = Board::new(rows, cols)?;
    let cells = |pairs: Vec<[u32; 2]>| -> Vec<Cell> {
        pairs.into_iter().map(|[row, col]| Cell::new(row, col)).collect()
    };
    let defects = cells(defects);
    let outside = cells(outside);
    if let Some(cell) = defects.iter().chain(&outside).find(|&&cell| !board.bounds().contains(cell))
    {
        return Err(malformed(&format!("the square [{cell}] is off its {} board", board.size())));
    }
    let piece = |(nth, tile): (u64, Tile)| {
        let label = Label::Number(tile.id.unwrap_or(nth));
        let mut cells = cells(tile.cells);
        cells.sort_unstable();
        if cells.is_empty() {
            return Err(malformed(&format!("tile {label} has no cells")));
        }
        Ok(Piece { label, cells })
    };
    let pieces = (1..).zip(tiles).map(piece).collect::<Result<_>>()?;
    Ok(Attempt { board: board.shaped(defects, outside), pieces })
}
