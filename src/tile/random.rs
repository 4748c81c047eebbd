//! A defect at random.

use super::{Rectangle, TileGrid};
use crate::board::{Board, Cell};
use crate::error::{Error, Result};
use crate::random::Random;

/// A free square. The only defect of a rectangle is one that leaves a tiling, if any does.
pub fn random_defect(board: &Board, is_only: bool, random: &mut Random) -> Result<Cell> {
    let no_room = || {
        Error::input("there is no free square for a random defect").hint("ask for fewer defects")
    };
    if !board.is_bare_rectangle() || board.free_squares() == 0 {
        return random.choose_streaming(TileGrid::new(board)?.open_cells()).ok_or_else(no_room);
    }
    let rectangle = Rectangle::of(board).filter(|_| is_only && board.defects().is_empty());
    // If the corner does not work, no square does.
    let rectangle =
        rectangle.filter(|rectangle| rectangle.with_defect(Cell::new(0, 0)).is_tileable());
    let draw = || Cell::new(random.below(board.rows()), random.below(board.cols()));
    let suits = |cell: &Cell| {
        board.defects().binary_search(cell).is_err()
            && rectangle.is_none_or(|rectangle| rectangle.with_defect(*cell).is_tileable())
    };
    std::iter::repeat_with(draw).find(suits).ok_or_else(no_room)
}
