//! `explain`: ready-made figures for the proof.

use crate::error::{Error, Result};
use crate::figure::{BoardView, Figure, explain};
use crate::recipe::Run;
use crate::recipe::arrange::{Maker, maker, ready};
use crate::tile::{Rectangle, Tiling};

/// Enough to show that it goes on.
const USUAL_DEPTH: u32 = 3;

pub fn pieces(run: &Run) -> Result<Maker<'static>> {
    explain::pieces(&run.design()?, run.job).map(ready)
}

pub fn base_cases(run: &Run) -> Result<Maker<'static>> {
    explain::base_cases(&run.design()?, run.job).map(ready)
}

pub fn induction(run: &Run) -> Result<Maker<'static>> {
    let keeps_squares = run.is_part() || run.style.size.cell.is_some();
    explain::induction(view(run, &run.tiling()?)?, keeps_squares, &run.design()?).map(ready)
}

pub fn rep_tile(run: &Run) -> Result<Maker<'static>> {
    explain::rep_tile(depth(run), &run.design()?, run.job).map(ready)
}

pub fn tree(run: &Run) -> Result<Maker<'static>> {
    let (view, depth, design) = (view(run, &run.tiling()?)?, depth(run), run.design()?);
    Ok(maker(move |in_frames| explain::tree(view.clone(), depth, in_frames, &design)))
}

pub fn recurrence(run: &Run) -> Result<Maker<'static>> {
    let (view, depth, design) = (view(run, &run.tiling()?)?, depth(run), run.design()?);
    Ok(maker(move |in_frames| explain::recurrence(view.clone(), depth, in_frames, &design)))
}

pub fn blocks(run: &Run) -> Result<Maker<'static>> {
    let board = &run.board()?;
    let rectangle = Rectangle::of(board).ok_or_else(|| {
        Error::input("only a rectangle with at most one defect and no tiles is cut into blocks")
            .hint("try --size 11 --defect 2,3; `draw` tiles any other board")
    })?;
    let view = view(run, &Tiling::without_recursion(board, run.job)?)?;
    explain::blocks(view, rectangle, &run.design()?, run.job).map(ready)
}

pub fn why(run: &Run) -> Result<Maker<'static>> {
    let (design, board) = (&run.design()?, &run.board()?);
    let Err(reason) = Tiling::attempt(board, None, run.job)? else {
        return Err(Error::input("this board has a tiling, so there is nothing to refute")
            .hint("`triomino draw` shows it; --size 5 --defect 1,2 has none"));
    };
    if board.defects().is_empty() {
        run.lacks_defect()?;
    }
    if !explain::shows_tiles(board, &reason)? {
        run.lacks_tiles()?;
    }
    explain::why(board, &reason, design, run.job).map(ready)
}

/// A style file's `depth` cuts a tiling short, which is not what it means here.
fn depth(run: &Run) -> u32 {
    run.recipe.style.part.depth.unwrap_or(USUAL_DEPTH)
}

fn view(run: &Run, tiling: &Tiling) -> Result<BoardView> {
    let mut style = run.style.clone();
    style.part.depth = None;
    run.examine_tiling(tiling)?;
    Figure::new(tiling).style(style).view(&run.design()?, run.job)
}
