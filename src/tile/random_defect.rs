//! Chooses a square for a defect at random.

use super::{Rectangle, TileGrid};
use crate::board::{Board, Cell};
use crate::error::{Error, Result};
use crate::message::catalogued;
use crate::random::Random;

/// Chooses a free square. `is_only` says that no other random defect will be added. If that makes it
/// the one defect of a rectangle, the choice is among the squares that leave a tiling, if any do.
pub fn random_defect(board: &Board, is_only: bool, random: &mut Random) -> Result<Cell> {
    if !board.is_bare_rectangle() || board.free_squares() == 0 {
        return random.choose_streaming(TileGrid::new(board)?.open_cells()).ok_or_else(|| {
            Error::input(catalogued!("no-square-for-defect")).hint(catalogued!("fewer-defects"))
        });
    }
    let rectangle = if is_only && board.defects().is_empty() { Rectangle::of(board) } else { None };
    // If a defect in the corner leaves no tiling then none does, and any square is as good.
    let to_keep_tileable =
        rectangle.filter(|rectangle| rectangle.with_defect(Cell::new(0, 0)).is_tileable());

    // A rectangle may be too large to list its squares, so they are drawn until one suits.
    loop {
        let row = random.below(board.rows());
        let col = random.below(board.cols());
        let cell = Cell::new(row, col);
        let is_free = board.defects().binary_search(&cell).is_err();
        if is_free && to_keep_tileable.is_none_or(|whole| whole.with_defect(cell).is_tileable()) {
            return Ok(cell);
        }
    }
}
