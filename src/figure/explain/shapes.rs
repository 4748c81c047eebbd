//! The tile in its four orientations: alone, and as the four tilings of a 2×2 board.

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

const CORNERS: [&str; 4] = ["top-left", "top-right", "bottom-left", "bottom-right"];

pub fn pieces(design: &Design, job: &Job) -> Result<Sketch> {
    let alt = &say!(design.language, "pieces");
    four(design, job, alt, |cell| (Vec::new(), vec![cell])).map(|sketch| sketch.parts([""; 4]))
}

pub fn base_cases(design: &Design, job: &Job) -> Result<Sketch> {
    let (alt, captions) =
        (&say!(design.language, "base-cases"), CORNERS.map(|id| say!(design.language, id)));
    four(design, job, alt, |cell| (vec![cell], Vec::new())).map(|sketch| sketch.parts(captions))
}

/// `lacking` says whether the fourth square is a defect or outside the shape.
fn four(
    design: &Design,
    job: &Job,
    alt: &str,
    lacking: fn(Cell) -> (Vec<Cell>, Vec<Cell>),
) -> Result<Sketch> {
    let view = |(quarter, orientation): (u32, Orientation)| {
        let (defects, outside) = lacking(Cell::new(quarter / 2, quarter % 2));
        let tile = (u64::from(quarter) + 1, Triomino { corner: Cell::new(0, 0), orientation });
        let board = Board::new(2, 2)?.shaped(defects, outside).with_given(vec![tile]);
        let tiling = Tiling::as_given(&board)?;

        BoardView::new(
            &tiling,
            &Colours::new(&tiling, Colouring::Orientation, job)?,
            board.bounds(),
            design,
        )
    };
    let views = (0..).zip(Orientation::ALL).map(view).collect::<Result<Vec<_>>>()?;
    Ok(Sketch::on(views[0].clone(), alt, move |part, _, canvas| views[part].draw(0, canvas)))
}
