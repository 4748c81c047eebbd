//! What one board in a text may mean.

use std::ops::RangeInclusive;

use crate::board::assigned::AssignedBoard;
use crate::board::attempt::Attempt;
use crate::board::{Board, Cell, Plane, Triomino, Window, holds_a_tile};
use crate::error::{Error, Result};

pub struct Reading {
    pub attempt: Attempt,
    /// Each choice that was made where the text could mean something else.
    pub notes: Vec<String>,
    /// Its lines in the file, from 1.
    pub lines: RangeInclusive<usize>,
    /// What it takes the text for, as in "a list of tiles".
    pub(super) form: &'static str,
    /// A second meaning of its symbols, which would change the verdict.
    pub(super) doubt: Option<Error>,
    /// How many of its pieces are Ls that lie on the board and overlap no earlier one.
    pub(super) sound: usize,
}

impl Reading {
    pub(super) fn new(attempt: Attempt, lines: RangeInclusive<usize>, form: &'static str) -> Self {
        let bounds = attempt.board.bounds();
        let mut is_covered = Plane::new(bounds, false);
        let mut is_sound = |cells: &[Cell]| {
            cells.len() == 3
                && cells.iter().all(|&cell| bounds.contains(cell))
                && Triomino::covering(cells).is_some()
                && cells.iter().all(|&cell| !std::mem::replace(&mut is_covered[cell], true))
        };
        let sound = attempt.pieces.iter().filter(|piece| is_sound(&piece.cells)).count();
        Self { attempt, notes: Vec::new(), lines, form, doubt: None, sound }
    }

    pub(super) fn bounds(&self) -> Window {
        self.attempt.board.bounds()
    }

    /// Whether no piece is wrong. Squares may be left uncovered.
    pub(super) fn is_flawless(&self) -> bool {
        self.sound == self.attempt.pieces.len()
    }

    /// Whether it is a whole tiling of its board.
    pub(super) fn is_whole(&self) -> bool {
        self.is_flawless() && self.attempt.board.free_squares() == 3 * self.sound as u64
    }

    /// What is to be judged. It is an error if the verdict could be false.
    pub fn into_attempt(mut self, set: &AssignedBoard) -> Result<Attempt> {
        // A board that was set says which squares are missing, and the rest must be covered.
        let unlaid = (self.is_whole() && set.is_unknown()).then(|| self.doubt_of_missing_squares());
        match self.doubt.take().or(unlaid.flatten()) {
            Some(doubt) => Err(doubt),
            None => Ok(self.attempt),
        }
    }

    /// Missing squares that could hold a tile may be a tile that was never laid.
    fn doubt_of_missing_squares(&self) -> Option<Error> {
        let board = &self.attempt.board;
        // A larger outside is plainly a shape, and so is a square notch at a corner.
        let is_notch = Window::around(board.outside().iter().copied())
            .is_some_and(|around| around.area() == 4 && board.outside().len() == 4)
            && board.outside().iter().any(|&cell| board.is_corner(cell));
        let small_outside = Some(board.outside()).filter(|cells| cells.len() <= 4 && !is_notch);
        let at = holds_a_tile(board.defects()).or_else(|| holds_a_tile(small_outside?))?;
        let message = format!(
            "the missing squares around {} could hold a tile: they may be defects, or a tile that was never laid",
            board.numbering.name(at)
        );
        Some(Error::input(message).hint("name each square that was set as missing with --defect"))
    }

    /// Squares may be left to tile, but no piece may be wrong.
    pub fn into_board(mut self) -> Result<Board> {
        match self.doubt.take().filter(|_| !self.is_flawless()) {
            Some(doubt) => Err(doubt),
            None => self.attempt.into_board(),
        }
    }
}
