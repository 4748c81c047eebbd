//! The tile in its four orientations, which `explain pieces` and `explain base-cases` both show.

use crate::board::Numbering;
use crate::board::{Board, Cell, Orientation, Triomino};
use crate::colour::{Colouring, Colours};
use crate::error::Result;
use crate::figure::marked::MarkedBoards;
use crate::figure::{BoardView, Sketch};
use crate::host::Job;
use crate::layout::Design;
use crate::tile::Tiling;

/// What becomes of the square of a 2×2 board that the tile leaves.
#[derive(Clone, Copy)]
pub enum FourthSquare {
    Defect,
    Absent,
}

/// A figure that draws a 2×2 board for each orientation. The caller gives it its four captions.
pub fn sketch(
    fourth: FourthSquare,
    numbering: Numbering,
    alt: String,
    design: &Design,
    job: &Job,
) -> Result<Sketch> {
    let mut views = Vec::new();
    for (index, orientation) in (0_u32..).zip(Orientation::ALL) {
        let lacking = vec![Cell::new(index / 2, index % 2)];
        let (defects, outside) = match fourth {
            FourthSquare::Defect => (lacking, Vec::new()),
            FourthSquare::Absent => (Vec::new(), lacking),
        };
        let tile = Triomino { corner: Cell::new(0, 0), orientation };
        let number = u64::from(index) + 1;
        let mut board = Board::new(2, 2)?.shaped(defects, outside).with_given(vec![(number, tile)]);
        board.numbering = numbering;
        let tiling = Tiling::as_given(&board)?;
        let colours = Colours::new(&tiling, Colouring::Orientation, job)?;
        views.push(BoardView::new(&tiling, &colours, board.bounds(), design)?);
    }
    Ok(Sketch::on_marked(MarkedBoards::new(views, design)?, alt, |_, _, _, _| Ok(())))
}
