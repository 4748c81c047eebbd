//! `compose`: the figures of a recipe's parts, as one.

use super::groups::{FORMAT, SERIES, figure_spec};
use crate::error::Result;
use crate::figure::{Panel, Panels};
use crate::layout::Design;
use crate::recipe::arrange::Drawing;
use crate::recipe::options::Layout;
use crate::recipe::spec::{Spec, Work};
use crate::recipe::{Context, Plan, target};

pub fn spec() -> Spec {
    let about = "Put the figures of other recipes together";
    figure_spec("compose", about, target::pictures, Work::Compose).with(FORMAT).with(SERIES)
}

pub fn draw<'a>(whole: &Plan, design: &Design, cx: &mut Context<'a>) -> Result<Drawing<'a>> {
    let mut panels = Vec::new();
    for (nth, part) in whole.parts.iter().enumerate() {
        panels.push(cx.in_part(nth, |cx| panel(part, design, cx))?);
    }
    Ok(Drawing::new(Panels::new(panels, design.style.words.letters())))
}

fn panel(part: &Plan, whole_design: &Design, cx: &mut Context) -> Result<Panel> {
    cx.job.check()?;
    let design = cx.load_part_design(part, whole_design)?;
    let series = super::draw(part, &design, cx)?.series(Layout::Panels, part, &mut cx.log)?;
    let options = &part.recipe.arranging;
    Panel::new(series, design, options.caption.as_deref(), options.columns)
}
