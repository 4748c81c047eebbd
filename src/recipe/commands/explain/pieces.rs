//! `explain pieces`: the tile alone, in its four orientations.

use super::orientations::{self, FourthSquare};
use crate::error::Result;
use crate::language::say;
use crate::layout::Design;
use crate::option::Key;
use crate::recipe::arrange::Drawing;
use crate::recipe::commands::groups::DEFECT_LOOK;
use crate::recipe::spec::Spec;
use crate::recipe::{Context, Plan};

pub fn spec() -> Spec {
    super::spec("pieces", "The tile in its four orientations", draw)
        .without(DEFECT_LOOK)
        .without(&[Key::COLOURING])
}

fn draw<'a>(plan: &Plan, design: &Design, cx: &mut Context<'a>) -> Result<Drawing<'a>> {
    super::report_idle_without_board(plan, &mut cx.log);
    let alt = say!(design.language, "pieces");
    let sketch = orientations::sketch(
        FourthSquare::Absent,
        plan.recipe.board.numbering(),
        alt,
        design,
        cx.job,
    )?;
    Ok(Drawing::new(sketch.with_parts([""; 4])))
}
