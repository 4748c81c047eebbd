//! Why a board has no tiling, in words that a teacher can repeat.
//!
//! The reasons speak of a board as of a building. A *room* is a connected part of the board, a
//! *passage* is a narrow way between rooms, and a *door* is a passage of one square.

use crate::board::{Board, Cell, Window};
use crate::language::{Language, say};

/// A proof that a board has no tiling.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The squares to cover are not a multiple of 3.
    Area,
    /// No tile fits on this square.
    Unreachable(Cell),
    /// These squares are a room that no tile leads out of, and their number is not a multiple of 3.
    Room(Vec<Cell>),
    /// Only the tile on the door can lead out of the room. Whichever side that tile lies on, the
    /// rest of the room is not a multiple of 3.
    Neck { room: Vec<Cell>, door: Cell },
    /// However the passages are covered, the rest of one of these rooms is not a multiple of 3.
    Doors { rooms: Vec<Vec<Cell>>, passages: Vec<Vec<Cell>> },
    /// Every second square of every second row is marked, starting at `first`. A tile covers at most
    /// one mark, and the `count` marks outnumber the tiles.
    Marked { first: Cell, count: u64 },
    /// A complete search shows that this window cannot be covered, even by tiles that stick out.
    Exhausted(Window),
}

impl Reason {
    /// A square at the heart of the trouble, if the trouble has one place.
    pub fn focus(&self) -> Option<Cell> {
        match self {
            Self::Area | Self::Marked { .. } | Self::Doors { .. } => None,
            Self::Unreachable(cell) | Self::Neck { door: cell, .. } => Some(*cell),
            Self::Room(room) => room.first().copied(),
            Self::Exhausted(window) => Some(window.corner.offset(window.rows / 2, window.cols / 2)),
        }
    }

    /// Puts the reason into words, as a clause in lower case with no full stop.
    pub fn describe(&self, board: &Board, language: &Language) -> String {
        let free = board.free_squares();
        let name = |cell| board.numbering.name(cell);
        let range = |id, start: u32, count: u32| {
            let first = board.numbering.number(start).to_string();
            let last = board.numbering.number(start + count - 1).to_string();
            say!(language, id, count = count, first = first, last = last)
        };
        let first_square = |room: &[Cell]| room.first().copied().map(name).unwrap_or_default();
        match *self {
            Self::Area => say!(language, "reason-area", area = free),
            Self::Unreachable(cell) => say!(language, "reason-unreachable", square = name(cell)),
            Self::Room(ref room) => {
                say!(language, "reason-room", square = first_square(room), count = room.len())
            }
            Self::Neck { ref room, door } => {
                say!(
                    language,
                    "reason-neck",
                    square = first_square(room),
                    count = room.len(),
                    door = name(door)
                )
            }
            Self::Doors { ref rooms, ref passages } => {
                let id = if passages.iter().all(|passage| passage.len() == 1) {
                    "reason-doors"
                } else {
                    "reason-passages"
                };
                say!(
                    language,
                    id,
                    count = rooms.len(),
                    square = rooms.first().map(|room| first_square(room)).unwrap_or_default()
                )
            }
            Self::Marked { first, count } => {
                say!(
                    language,
                    "reason-marked",
                    square = name(first),
                    marks = count,
                    tiles = free / 3
                )
            }
            Self::Exhausted(window) if window == board.bounds() => say!(language, "reason-search"),
            Self::Exhausted(Window { corner, rows, cols }) => {
                let rows = range("rows", corner.row, rows);
                let cols = range("columns", corner.col, cols);
                say!(language, "reason-local", rows = rows, cols = cols)
            }
        }
    }
}
