//! What one board in a text may mean.

use std::ops::RangeInclusive;

use super::{example, name_the_defects};
use crate::board::assigned::AssignedBoard;
use crate::board::attempt::{Attempt, Label};
use crate::board::{Board, Cell, Plane, Triomino, Window, holds_a_tile};
use crate::error::{Error, Result};
use crate::message::{Message, catalogued};

/// One board as it was read, before it is judged.
pub struct Reading {
    pub attempt: Attempt,
    /// Each choice that was made where the text could mean something else.
    pub notes: Vec<Message>,
    /// The board's lines in the file, from 1.
    pub lines: RangeInclusive<usize>,
    /// What the text is taken for, as in "a list of tiles".
    pub(super) form: Message,
    /// A second meaning of the symbols, which would change the verdict.
    pub(super) doubt: Option<Error>,
    /// How many pieces are Ls that lie on the board and overlap no earlier one.
    pub(super) sound: usize,
}

impl Reading {
    pub(super) fn new(attempt: Attempt, lines: RangeInclusive<usize>, form: Message) -> Self {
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

    /// Whether the pieces are a whole tiling of the board.
    pub(super) fn is_whole(&self) -> bool {
        self.is_flawless() && self.attempt.board.free_squares() == 3 * self.sound as u64
    }

    /// The attempt that is to be judged. It is an error if the verdict could be false.
    pub fn into_attempt(mut self, assigned: &AssignedBoard) -> Result<Attempt> {
        if let Some(doubt) = self.doubt.take() {
            return Err(doubt);
        }
        let has_assigned_size = assigned.size.is_some() && assigned.has_size(self.bounds());
        if !has_assigned_size && self.is_only_punctuation() {
            return Err(Error::input(catalogued!("only-signs")).hint(example()));
        }
        if self.is_whole()
            && let Some(at) = self.possibly_unlaid_tile(assigned)
        {
            let message =
                catalogued!("defects-or-tile", square = self.attempt.board.numbering.name(at));
            return Err(Error::input(message).hint(name_the_defects()));
        }
        Ok(self.attempt)
    }

    /// Whether this is a line of dots or a heap of dashes, as any program's messages may hold.
    fn is_only_punctuation(&self) -> bool {
        let board = &self.attempt.board;
        let is_one_line = board.rows().min(board.cols()) == 1 && board.bounds().area() > 1;
        let is_all_outside = board.outside().len() as u64 == board.bounds().area();
        self.attempt.pieces.is_empty() && (is_one_line || is_all_outside)
    }

    /// A missing square that may belong to a tile which was never laid.
    ///
    /// An assigned size or defect decides which squares may be defects, and an assigned size also
    /// decides the shape. The verdict then names any other missing square as a fault.
    fn possibly_unlaid_tile(&self, assigned: &AssignedBoard) -> Option<Cell> {
        let board = &self.attempt.board;
        if assigned.size.is_some() {
            return None;
        }
        if assigned.defects.is_empty()
            && let Some(at) = holds_a_tile(board.defects())
        {
            return Some(at);
        }
        let named = assigned.defects_within(board.bounds(), board.numbering);
        let mut outside = board.outside().to_vec();
        outside.retain(|cell| named.binary_search(cell).is_err());
        // More than four squares outside are a shape, and so is a square notch at a corner, unless
        // the tiles' numbers show that one of them is missing.
        let is_notch = outside.len() == 4
            && Window::around(outside.iter().copied()).is_some_and(|around| around.area() == 4)
            && outside.iter().any(|&cell| board.is_corner(cell));
        let is_shape = outside.len() > 4 || is_notch;
        if is_shape && !self.skips_a_number() {
            return None;
        }
        holds_a_tile(&outside)
    }

    /// Whether the pieces are numbered one by one from 0 or 1, but for some numbers that are left out.
    fn skips_a_number(&self) -> bool {
        let number = |label: &Label| match *label {
            Label::Number(number) => Some(number),
            Label::Name(_) => None,
        };
        let pieces = &self.attempt.pieces;
        let highest = pieces.iter().filter_map(|piece| number(&piece.label)).max().unwrap_or(0);
        highest > pieces.len() as u64 && highest <= self.bounds().area() / 3
    }

    /// The board with its pieces as given tiles. Squares may be left to tile, but no piece may be wrong.
    pub fn into_board(mut self) -> Result<Board> {
        match self.doubt.take() {
            Some(doubt) if !self.is_flawless() => Err(doubt),
            _ => self.attempt.into_board(),
        }
    }
}
