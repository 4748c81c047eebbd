//! `explain recurrence`.

use crate::error::Result;
use crate::figure::explain;
use crate::layout::Design;
use crate::option::Key;
use crate::recipe::arrange::Drawing;
use crate::recipe::boards;
use crate::recipe::commands::groups::BOARD;
use crate::recipe::options::Layout;
use crate::recipe::spec::Spec;
use crate::recipe::{Context, Plan};

pub fn spec() -> Spec {
    super::spec("recurrence", "That tree, with the count of each level and their sum", draw)
        .with(BOARD)
        .with(&[Key::DEPTH])
        .without(&[Key::AXES])
}

fn draw<'a>(plan: &Plan, design: &Design, cx: &mut Context<'a>) -> Result<Drawing<'a>> {
    let tiling = boards::tiling(plan, cx)?;
    let view = super::view(&tiling, plan, design, cx)?;
    let depth = super::depth(plan);
    let design = design.clone();
    let make =
        move |layout| explain::recurrence(view.clone(), depth, layout == Layout::Frames, &design);
    Ok(Drawing::by_layout(make).of(tiling.board()))
}
