//! `explain pieces`.

use crate::error::Result;
use crate::figure::explain;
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
    Ok(Drawing::new(explain::pieces(design, cx.job)?))
}
