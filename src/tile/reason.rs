//! Why a board has no tiling, in words that a teacher can repeat.

use crate::board::{Board, Cell, Window};
use crate::words::{counted, grouped};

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
    /// More squares have the row and column parity of `first` than there are tiles.
    Marked { first: Cell, count: u64 },
    /// These squares cannot be covered, even by tiles that stick out.
    Exhausted(Window),
}

impl Reason {
    /// A square at the heart of the trouble, if it has one.
    pub fn focus(&self) -> Option<Cell> {
        match self {
            Self::Area | Self::Marked { .. } => None,
            Self::Unreachable(cell) | Self::Neck { door: cell, .. } => Some(*cell),
            Self::Room(room) => room.first().copied(),
            Self::Exhausted(window) => Some(window.corner.offset(window.rows / 2, window.cols / 2)),
        }
    }

    /// A clause in lower case, with no full stop.
    pub fn describe(&self, board: &Board) -> String {
        let name = |cell| board.numbering.name(cell);
        let number = |index| board.numbering.number(index);
        let span = |noun, first, count| match count {
            1 => format!("{noun} {}", number(first)),
            _ => format!("{noun}s {} to {}", number(first), number(first + count - 1)),
        };
        let size = |room: &[Cell]| counted(room.len() as u64, "square");
        let first = |room: &[Cell]| room.first().copied().map(name).unwrap_or_default();
        match self {
            Self::Area => format!(
                "each tile covers 3 squares, and the area to cover, {}, is not a multiple of 3",
                grouped(board.free_squares())
            ),
            Self::Unreachable(cell) => format!("no tile can reach the square at {}", name(*cell)),
            Self::Room(room) => format!(
                "the room around {} is shut off from the rest, and its {} are not a multiple of 3",
                first(room),
                size(room)
            ),
            Self::Neck { room, door } => format!(
                "the room around {} has {}, and its only door is the square at {}; \
                 with the door or without it, that is not a multiple of 3",
                first(room),
                size(room),
                name(*door)
            ),
            Self::Marked { first, count } => format!(
                "mark every second square of every second row, from {}; a tile covers at most \
                 one mark, and there are {} but only {}",
                name(*first),
                counted(*count, "mark"),
                counted(board.free_squares() / 3, "tile")
            ),
            Self::Exhausted(window) if *window == board.bounds() => {
                "a complete search of the whole board finds no way to cover it".into()
            }
            Self::Exhausted(Window { corner, rows, cols }) => format!(
                "a complete search finds no way to cover {} of {}, even with tiles that stick out",
                span("row", corner.row, *rows),
                span("column", corner.col, *cols)
            ),
        }
    }
}
