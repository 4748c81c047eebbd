//! A defect at random.

use rand::RngExt;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;

use super::{Field, Rectangle};
use crate::board::{Board, Cell};
use crate::error::{Error, Result};

/// A free square. The only defect of a rectangle is one that leaves a tiling, if any does.
pub fn random_defect(board: &Board, is_only: bool, random: &mut ChaCha8Rng) -> Result<Cell> {
    let no_room = || {
        Error::input("there is no free square for a random defect").hint("ask for fewer defects")
    };
    if !board.is_bare_rectangle() || board.free_squares() == 0 {
        return Field::new(board)?.open_cells().choose(random).ok_or_else(no_room);
    }
    let rectangle = Rectangle::of(board).filter(|_| is_only && board.defects().is_empty());
    // If the corner does not work, no square does.
    let rectangle =
        rectangle.filter(|rectangle| rectangle.with_defect(Cell::new(0, 0)).is_tileable());
    let draw =
        || Cell::new(random.random_range(0..board.rows()), random.random_range(0..board.cols()));
    let suits = |cell: &Cell| {
        board.defects().binary_search(cell).is_err()
            && rectangle.is_none_or(|rectangle| rectangle.with_defect(*cell).is_tileable())
    };
    std::iter::repeat_with(draw).find(suits).ok_or_else(no_room)
}
