//! `explain base-cases`: the four tilings of a 2×2 board.

use super::orientations::{self, FourthSquare};
use crate::error::Result;
use crate::language::say;
use crate::layout::Design;
use crate::option::Key;
use crate::recipe::arrange::Drawing;
use crate::recipe::spec::Spec;
use crate::recipe::{Context, Plan};

/// The ids of the names of the corners, in the order of `Orientation::ALL`.
const CORNERS: [&str; 4] = ["top-left", "top-right", "bottom-left", "bottom-right"];

pub fn spec() -> Spec {
    super::spec("base-cases", "The four 2×2 boards", draw)
        .with(&[Key::MARK])
        .without(&[Key::COLOURING])
}

fn draw<'a>(plan: &Plan, design: &Design, cx: &mut Context<'a>) -> Result<Drawing<'a>> {
    if plan.style.excerpt.mark.is_empty() {
        super::report_idle_without_board(plan, &mut cx.log);
    }
    let alt = say!(design.language, "base-cases");
    let sketch = orientations::sketch(
        FourthSquare::Defect,
        plan.recipe.board.numbering(),
        alt,
        design,
        cx.job,
    )?;
    Ok(super::marked(sketch.with_parts(CORNERS.map(|id| say!(design.language, id))), &mut cx.log))
}
