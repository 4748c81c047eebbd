//! The figures of `explain pieces` and `explain base-cases`: the tile in its four orientations,
//! alone or as the four tilings of a 2×2 board.

use crate::board::{Board, Cell, Orientation, Triomino};
use crate::colour::{Colouring, Colours};
use crate::error::Result;
use crate::figure::board::BoardView;
use crate::figure::series::Series;
use crate::figure::sketch::Sketch;
use crate::host::Job;
use crate::language::say;
use crate::layout::Design;
use crate::tile::Tiling;

/// The ids of the names of the corners, in the order of `Orientation::ALL`.
const CORNERS: [&str; 4] = ["top-left", "top-right", "bottom-left", "bottom-right"];

/// What becomes of the square of a 2×2 board that the tile leaves.
#[derive(Clone, Copy)]
enum FourthSquare {
    Defect,
    Absent,
}

pub fn pieces(design: &Design, job: &Job) -> Result<Sketch> {
    let alt = say!(design.language, "pieces");
    Ok(orientations(FourthSquare::Absent, alt, design, job)?.with_parts([""; 4]))
}

pub fn base_cases(design: &Design, job: &Job) -> Result<Sketch> {
    let alt = say!(design.language, "base-cases");
    let captions = CORNERS.map(|id| say!(design.language, id));
    Ok(orientations(FourthSquare::Defect, alt, design, job)?.with_parts(captions))
}

/// A figure that draws a 2×2 board for each orientation. The caller gives it its four captions.
fn orientations(fourth: FourthSquare, alt: String, design: &Design, job: &Job) -> Result<Sketch> {
    let mut views = Vec::new();
    for (index, orientation) in (0_u32..).zip(Orientation::ALL) {
        let lacking = vec![Cell::new(index / 2, index % 2)];
        let (defects, outside) = match fourth {
            FourthSquare::Defect => (lacking, Vec::new()),
            FourthSquare::Absent => (Vec::new(), lacking),
        };
        let tile = Triomino { corner: Cell::new(0, 0), orientation };
        let number = u64::from(index) + 1;
        let board = Board::new(2, 2)?.shaped(defects, outside).with_given(vec![(number, tile)]);
        let tiling = Tiling::as_given(&board)?;
        let colours = Colours::new(&tiling, Colouring::Orientation, job)?;
        views.push(BoardView::new(&tiling, &colours, board.bounds(), design)?);
    }
    Ok(Sketch::on(views[0].clone(), alt, move |part, _, canvas| views[part].draw(0, canvas)))
}
