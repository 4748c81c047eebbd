//! Why a board has no tiling, in words that a teacher can repeat.

use crate::board::{Board, Cell, Window};
use crate::language::{Language, say};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The squares to cover are not a multiple of 3.
    Area,
    /// No tile fits on this square.
    Unreachable(Cell),
    /// No tile leads out of these squares, and they are not a multiple of 3.
    Room(Vec<Cell>),
    /// Only a tile on the door leads out of the room, and that leaves 1 or 2 squares over.
    Neck { room: Vec<Cell>, door: Cell },
    /// However the passages are covered, they leave one of these rooms no multiple of 3.
    Doors { rooms: Vec<Vec<Cell>>, passages: Vec<Vec<Cell>> },
    /// More squares have the row and column parity of `first` than there are tiles.
    Marked { first: Cell, count: u64 },
    /// These squares cannot be covered, even by tiles that stick out.
    Exhausted(Window),
}

impl Reason {
    /// A square at the heart of the trouble, if it has one.
    pub fn focus(&self) -> Option<Cell> {
        match self {
            Self::Area | Self::Marked { .. } | Self::Doors { .. } => None,
            Self::Unreachable(cell) | Self::Neck { door: cell, .. } => Some(*cell),
            Self::Room(room) => room.first().copied(),
            Self::Exhausted(window) => Some(window.corner.offset(window.rows / 2, window.cols / 2)),
        }
    }

    /// A clause in lower case, with no full stop.
    pub fn describe(&self, board: &Board, language: &Language) -> String {
        let (name, free) = (|cell| board.numbering.name(cell), board.free_squares());
        let span = |id, first: u32, count: u32| {
            let [first, last] =
                [first, first + count - 1].map(|index| board.numbering.number(index).to_string());
            say!(language, id, count = count, first = first, last = last)
        };
        let first = |room: &[Cell]| room.first().copied().map(name).unwrap_or_default();
        match *self {
            Self::Area => say!(language, "reason-area", area = free),
            Self::Unreachable(cell) => say!(language, "reason-unreachable", square = name(cell)),
            Self::Room(ref room) => {
                say!(language, "reason-room", square = first(room), count = room.len())
            }
            Self::Neck { ref room, door } => {
                say!(
                    language,
                    "reason-neck",
                    square = first(room),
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
                    square = rooms.first().map(|room| first(room)).unwrap_or_default()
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
                let (rows, cols) =
                    (span("rows", corner.row, rows), span("columns", corner.col, cols));
                say!(language, "reason-local", rows = rows, cols = cols)
            }
        }
    }
}
