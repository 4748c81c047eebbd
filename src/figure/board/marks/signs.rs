//! The *signs* that a figure puts on squares, such as the dots of a proof or the ticks of a map.
//!
//! The text of marks keeps clear of them. A symbol stands aside for a mark on its own square.

use std::sync::Arc;

use kurbo::{Point, Size, Vec2};

use super::Marks;
use crate::board::Cell;
use crate::figure::board::{BoardView, PaintedBoard};

/// The fraction of its size that a symbol keeps when it stands aside.
const SMALL: f64 = 0.42;
/// How far it then moves, in squares.
const TO_CORNER: Vec2 = Vec2::new(-0.3, -0.3);
/// The arms of a cross reach into the corners, and leave room between them.
const TO_TOP: Vec2 = Vec2::new(0.0, -0.34);
/// The width that a symbol in the corner takes of its square.
pub const CORNER_WIDTH: f64 = 0.3;

/// The room that a figure's sign takes in the middle of a square.
#[derive(Clone, Copy)]
pub struct Sign {
    /// Its size, in squares.
    pub(super) size: Size,
    pub(super) can_stand_aside: bool,
}

impl Sign {
    /// A dot, a tick, a cross or a `!`, which is drawn where [`BoardView::place_for_symbol`] says.
    pub const SYMBOL: Self = Self { size: Size::new(0.56, 0.56), can_stand_aside: true };

    /// A sign that stays in the middle, such as a number. Its size is in squares.
    pub const fn fixed(width: f64, height: f64) -> Self {
        Self { size: Size::new(width, height), can_stand_aside: false }
    }
}

/// The signs on one board.
#[derive(Clone, Default)]
pub struct Signs {
    /// The squares that have one, in reading order.
    pub cells: Vec<Cell>,
    /// The sign on each of those squares.
    signs: Vec<Sign>,
}

impl Signs {
    /// These signs and some more.
    pub fn and(&self, more: impl IntoIterator<Item = (Cell, Sign)>) -> Self {
        let own = self.cells.iter().copied().zip(self.signs.iter().copied());
        let mut all: Vec<_> = own.chain(more).collect();
        all.sort_by_key(|&(cell, _)| cell);
        all.dedup_by_key(|&mut (cell, _)| cell);
        let (cells, signs) = all.into_iter().unzip();
        Self { cells, signs }
    }

    pub fn on(&self, cell: Cell) -> Option<Sign> {
        Some(self.signs[self.cells.binary_search(&cell).ok()?])
    }
}

impl BoardView {
    /// This view, which has its marks already, with their text clear of some signs.
    pub fn with_signs(self, signs: impl IntoIterator<Item = (Cell, Sign)>) -> Self {
        if self.marks.text_count == 0 {
            return self;
        }
        let signs = Arc::new(self.marks.signs.and(signs));
        Self { marks: Arc::new(Marks { signs, ..Marks::clone(&self.marks) }), ..self }
    }

    /// The centre of a figure's symbol on a square and the fraction of its full size that it has,
    /// unless a block hides it.
    pub fn place_for_symbol(&self, cell: Cell, board: &PaintedBoard) -> Option<(Point, f64)> {
        if self.hidden.has(cell) {
            return None;
        }
        let centre = board.centre_of(cell);
        if !self.marks.occupy(cell, self, board.scale) {
            return Some((centre, 1.0));
        }
        let shift = if self.marks.crosses.contains(&cell) { TO_TOP } else { TO_CORNER };
        Some((centre + shift * board.pitch, SMALL))
    }

    /// Whether a figure can write on a square: no block hides it, and no dot or cross is on it.
    pub fn has_room_for_number(&self, cell: Cell) -> bool {
        !self.hidden.has(cell) && !self.marks.has_symbol_on(cell)
    }
}
