//! Ready-made figures for the proof.

mod blocks;
mod induction;
mod recurrence;
mod rep_tile;
mod shapes;
mod tree;
mod why;

pub use blocks::blocks;
pub use induction::induction;
pub use recurrence::recurrence;
pub use rep_tile::rep_tile;
pub use shapes::{base_cases, pieces};
pub use tree::tree;
pub use why::{shows_tiles, why};

use super::board::BoardView;
use crate::board::{Board, Cell, Window};
use crate::colour::Colours;
use crate::error::{Error, Result};
use crate::limits::STORED_SQUARES;
use crate::tile::{Cover, Placement, Tiling, check_storable};

/// A region of the recursion as a board of its own. Its defect is the square that was taken
/// already, in the colour of whatever took it, and `tiles` lie on it as they do on the whole.
fn cut_out(whole: &BoardView, region: Window, tiles: &[Placement]) -> Result<BoardView> {
    let (up, back) = (-(region.corner.row as i32), -(region.corner.col as i32));
    let (hole, taken) = whole.tiling.hole_of(region).unwrap_or((Cell::new(0, 0), Cover::Defect));
    let given = tiles.iter().map(|tile| (tile.number, tile.triomino.moved(up, back)));
    let board = Board::new(region.rows, region.cols)?
        .with_defect(hole.step(up, back))?
        .with_given(given.collect());
    let tiling = Tiling::as_given(&board)?;
    let colours = tiles.iter().map(|tile| (tile.cells()[0].step(up, back), whole.colours.of(tile)));
    let colours = Colours::listed(&whole.colours, board.bounds(), colours);
    let mut view = whole.showing(tiling, colours);
    view.hole = taken.tile().map(|tile| whole.colours.of(&tile));
    Ok(view)
}

/// Regions are held in memory, so one that is too large is refused before anything is tried out.
/// `whole` is the side of the board that the user asked for.
fn check_region(side: u32, whole: u32) -> Result<()> {
    check_storable(&Board::new(side, side)?).map_err(|_| {
        let most = STORED_SQUARES.isqrt() * u64::from(whole / side);
        Error::limit(format!("this figure takes a board of up to {most}×{most} (--order {}), and this is {whole}×{whole}", most.ilog2()))
            .hint("the idea is clearest on a small one, as in --size 8")
    })
}

fn quarters(region: Window) -> [Window; 4] {
    let half = region.rows / 2;
    [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(down, right)| {
        Window::new(region.corner.offset(down * half, right * half), half, half)
    })
}
