//! `steps`: the tiles of one board being laid.

use super::groups::{BOARD, FORMAT, SERIES, SQUARES, TILES, figure_spec};
use crate::error::{Error, Result};
use crate::figure::Figure;
use crate::figure::attempt::Attempt;
use crate::figure::steps::{Steps, Stride};
use crate::figure::trace;
use crate::layout::Design;
use crate::message::catalogued;
use crate::option::Key;
use crate::recipe::arrange::Drawing;
use crate::recipe::spec::{Spec, Work};
use crate::recipe::{Context, Plan, boards, idle, target};
use crate::tile::Tiling;

const EXAMPLES: &str = "\
Examples:
  triomino steps --defect 2,5 --by level -o levels.png
  triomino steps --defect 2,5 -o steps.gif
  triomino steps --defect 2,5 --layout frames -o slides.pdf
  triomino steps --size 4 --trace -o trace.pdf
  triomino steps --size 4 --unsolved --tile '0,1 1,1 1,0' --tile '0,2 1,2 1,3' -o stuck.png
  triomino steps --size 4 --labels number -o 'frames/step-{n:02}.svg'";

pub fn spec() -> Spec {
    let about = "Show the tiles being laid: as panels, frames or an animation";
    figure_spec("steps", about, target::pictures, Work::Figure(draw))
        .examples(EXAMPLES)
        .with(BOARD)
        .with(&[Key::TILE])
        .with(SQUARES)
        .with(TILES)
        .with(FORMAT)
        .with(SERIES)
        .with(&[Key::BY, Key::TRACE, Key::SHUFFLE, Key::UNSOLVED, Key::MARK, Key::CAPTION])
        .help(
            Key::UNSOLVED,
            "Lay only the given tiles, and then show any square that can no longer be covered",
        )
}

fn draw<'a>(plan: &Plan, design: &Design, cx: &mut Context<'a>) -> Result<Drawing<'a>> {
    if plan.recipe.board.unsolved() {
        return draw_attempt(plan, design, cx);
    }
    let tiling = boards::tiling(plan, cx)?;
    idle::in_tiling(plan, &tiling, &mut cx.log);
    let view = Figure::new(&tiling).style(plan.style.clone()).view(design, cx.job)?;
    idle::in_marks(&view, &mut cx.log);
    let options = &plan.recipe.figure;
    let drawing = match (options.trace(), options.by()) {
        (false, stride) => Drawing::new(Steps::new(view, stride)?),
        (true, Stride::Tile) => {
            let design = if plan.is_part() { design.for_part() } else { design.clone() };
            Drawing::new(trace::tiling::figure(view, &design)?)
        }
        (true, Stride::Level) => {
            return Err(Error::input(catalogued!("trace-by-level"))
                .hint(catalogued!("trace-by-level-hint"))
                .about(Key::BY));
        }
    };
    Ok(drawing)
}

fn draw_attempt<'a>(plan: &Plan, design: &Design, cx: &mut Context<'a>) -> Result<Drawing<'a>> {
    let board = boards::board(plan, cx)?;
    if board.given().is_empty() {
        return Err(Error::input(catalogued!("no-given-tiles"))
            .hint(catalogued!("no-given-tiles-hint"))
            .about(Key::UNSOLVED));
    }
    let tiling = Tiling::of_attempt(&board)?;
    idle::in_tiling(plan, &tiling, &mut cx.log);
    let view = Figure::new(&tiling).style(plan.style.clone()).view(design, cx.job)?;
    idle::in_marks(&view, &mut cx.log);
    let attempt = Attempt::new(view, plan.recipe.figure.by(), cx.job)?;
    if attempt.hides_dead_end() {
        cx.log.warn(catalogued!("dead-end-hidden"));
    }
    if !attempt.is_stuck() && board.free_squares() > 0 {
        cx.log.note(catalogued!("no-dead-end"));
    }
    Ok(Drawing::new(attempt))
}
