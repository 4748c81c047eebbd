//! `steps`: the tiles of one board being laid.

use super::groups::{BOARD, FORMAT, SERIES, SQUARES, TILES, figure_spec};
use crate::error::Result;
use crate::figure::Figure;
use crate::figure::steps::Steps;
use crate::layout::Design;
use crate::option::Key;
use crate::recipe::arrange::Drawing;
use crate::recipe::spec::{Spec, Work};
use crate::recipe::{Context, Plan, boards, idle, target};

const EXAMPLES: &str = "\
Examples:
  triomino steps --defect 2,5 --by level -o levels.png
  triomino steps --defect 2,5 -o steps.gif
  triomino steps --defect 2,5 --layout frames -o slides.pdf
  triomino steps --size 4 --labels number -o 'frames/step-{n:02}.svg'";

pub fn spec() -> Spec {
    let about = "Show the tiles being laid: as panels, frames or an animation";
    figure_spec("steps", about, target::pictures, Work::Figure(draw))
        .examples(EXAMPLES)
        .with(BOARD)
        .with(SQUARES)
        .with(TILES)
        .with(FORMAT)
        .with(SERIES)
        .with(&[Key::BY, Key::SHUFFLE, Key::MARK, Key::CAPTION])
}

fn draw<'a>(plan: &Plan, design: &Design, cx: &mut Context<'a>) -> Result<Drawing<'a>> {
    let tiling = boards::tiling(plan, cx)?;
    idle::in_tiling(plan, &tiling, &mut cx.log);
    let view = Figure::new(&tiling).style(plan.style.clone()).view(design, cx.job)?;
    Ok(Drawing::new(Steps::new(view, plan.recipe.figure.by())?).of(tiling.board()))
}
