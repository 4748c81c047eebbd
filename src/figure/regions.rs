//! The square regions that the recursion divides a board into, as small boards of their own.

use crate::board::{Board, Cell, Window};
use crate::colour::Colours;
use crate::error::{Error, Result};
use crate::figure::BoardView;
use crate::limits::STORED_SQUARES;
use crate::message::catalogued;
use crate::tile::{Cover, Placement, Tiling, check_storable};

/// A region of the recursion as a board of its own. Its defect is the square that was taken
/// already, in the colour of whatever took it, and `tiles` lie on it as they do on the whole.
pub fn cut_out(whole: &BoardView, region: Window, tiles: &[Placement]) -> Result<BoardView> {
    // These steps move the region's corner to that of the new board.
    let down = -(region.corner.row as i32);
    let right = -(region.corner.col as i32);
    let (hole, taker) = whole.tiling.hole_of(region).unwrap_or((Cell::new(0, 0), Cover::Defect));
    let given = tiles.iter().map(|tile| (tile.number, tile.triomino.moved(down, right)));
    let board = Board::new(region.rows, region.cols)?
        .with_defect(hole.step(down, right))?
        .with_given(given.collect());
    let tiling = Tiling::as_given(&board)?;

    let colour_of_each =
        tiles.iter().map(|tile| (tile.cells()[0].step(down, right), whole.colours.of(tile)));
    let colours = Colours::listed(&whole.colours, board.bounds(), colour_of_each);
    let mut view = whole.showing(tiling, colours);
    view.defect_colour = taker.tile().map(|tile| whole.colours.of(&tile));
    Ok(view)
}

/// Refuses a figure whose largest region has a `side` that is too long to hold in memory. `whole`
/// is the side of the board that the user asked for.
pub fn check_region(side: u32, whole: u32) -> Result<()> {
    check_storable(&Board::new(side, side)?).map_err(|_| {
        let most = STORED_SQUARES.isqrt() * u64::from(whole / side);
        Error::limit(catalogued!("figure-board-too-large", most, order = most.ilog2(), whole))
            .hint(catalogued!("clearest-when-small"))
    })
}

/// The four quarters of a square region, in reading order.
pub fn quarters(region: Window) -> [Window; 4] {
    let half = region.rows / 2;
    [(0, 0), (0, half), (half, 0), (half, half)]
        .map(|(down, right)| Window::new(region.corner.offset(down, right), half, half))
}
