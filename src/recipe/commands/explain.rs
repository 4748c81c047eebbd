//! `explain`: ready-made figures for the proof.

use crate::error::{Error, Result};
use crate::figure::{BoardView, Figure, explain};
use crate::layout::Design;
use crate::option::Need;
use crate::recipe::Run;
use crate::tile::Tiling;

/// Enough to show that it goes on.
const USUAL_DEPTH: u32 = 3;

pub fn pieces(run: &Run) -> Result<()> {
    let design = &design(run)?;
    run.deliver_parts(|_| explain::pieces(design, run.job), design)
}

pub fn base_cases(run: &Run) -> Result<()> {
    let design = &design(run)?;
    run.deliver_parts(|_| explain::base_cases(design, run.job), design)
}

pub fn induction(run: &Run) -> Result<()> {
    let design = &design(run)?;
    let view = view(run, design)?;
    run.deliver_parts(|_| explain::induction(view.clone(), design), design)
}

pub fn rep_tile(run: &Run) -> Result<()> {
    let design = &design(run)?;
    run.deliver_parts(|_| explain::rep_tile(depth(run), design, run.job), design)
}

pub fn tree(run: &Run) -> Result<()> {
    let design = &design(run)?;
    let view = view(run, design)?;
    run.deliver_parts(
        |in_frames| explain::tree(view.clone(), depth(run), in_frames, design),
        design,
    )
}

pub fn why(run: &Run) -> Result<()> {
    let (design, board) = (&design(run)?, &run.board()?);
    let Err(reason) = Tiling::attempt(board, None, run.job)? else {
        return Err(Error::input("this board has a tiling, so there is nothing to refute")
            .hint("`triomino draw` shows it; --size 5 --defect 1,2 has none"));
    };
    if board.defects().is_empty() {
        run.lacks(Need::Defect, "this board has no defect")?;
    }
    if !explain::shows_tiles(board, &reason)? {
        run.lacks_tiles()?;
    }
    run.deliver_parts(|_| explain::why(board, &reason, design, run.job), design)
}

/// A style file's `depth` cuts a tiling short, which is not what it means here.
fn depth(run: &Run) -> u32 {
    run.recipe.style.part.depth.unwrap_or(USUAL_DEPTH)
}

fn design(run: &Run) -> Result<Design> {
    let mut design = run.design()?;
    design.style.part.depth = None;
    Ok(design)
}

fn view(run: &Run, design: &Design) -> Result<BoardView> {
    let tiling = run.tiling()?;
    run.examine_tiling(&tiling)?;
    Figure::new(&tiling).style(design.style.clone()).view(design, run.job)
}
