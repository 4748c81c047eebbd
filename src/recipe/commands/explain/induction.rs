//! `explain induction`: the step of the proof. The teacher's guide shows the same figure, so it is
//! drawn in `figure::induction`.

use crate::error::Result;
use crate::figure::induction::induction;
use crate::layout::Design;
use crate::option::Key;
use crate::recipe::arrange::Drawing;
use crate::recipe::boards;
use crate::recipe::commands::groups::BOARD;
use crate::recipe::spec::Spec;
use crate::recipe::{Context, Plan};

pub fn spec() -> Spec {
    super::spec("induction", "The board, its centre tile, and its quarters pulled apart", draw)
        .with(BOARD)
        .with(&[Key::MARK])
}

fn draw<'a>(plan: &Plan, design: &Design, cx: &mut Context<'a>) -> Result<Drawing<'a>> {
    let tiling = boards::tiling(plan, cx)?;
    let view = super::view(&tiling, plan, design, cx)?;
    let keeps_squares = plan.is_part() || plan.style.size.cell.is_some();
    Ok(super::marked(induction(view, keeps_squares, design)?, &mut cx.log))
}
