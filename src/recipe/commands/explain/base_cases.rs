//! `explain base-cases`.

use crate::error::Result;
use crate::figure::explain;
use crate::layout::Design;
use crate::option::Key;
use crate::recipe::arrange::Drawing;
use crate::recipe::spec::Spec;
use crate::recipe::{Context, Plan};

pub fn spec() -> Spec {
    super::spec("base-cases", "The four 2×2 boards", draw).without(&[Key::COLOURING])
}

fn draw<'a>(plan: &Plan, design: &Design, cx: &mut Context<'a>) -> Result<Drawing<'a>> {
    super::report_idle_without_board(plan, &mut cx.log);
    Ok(Drawing::new(explain::base_cases(design, cx.job)?))
}
