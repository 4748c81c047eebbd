//! `compose`: the figures of a recipe's parts, as one.

use super::groups::{FORMAT, SERIES, figure_spec};
use super::talk;
use crate::error::Result;
use crate::figure::{Panel, Panels};
use crate::layout::Design;
use crate::option::Key;
use crate::recipe::arrange::{self, Drawing};
use crate::recipe::options::Layout;
use crate::recipe::spec::{Spec, Work};
use crate::recipe::{Context, Plan, Product, idle, target};

pub fn spec() -> Spec {
    let about = "Put the figures of other recipes together";
    figure_spec("compose", about, target::pictures, Work::Compose)
        .with(FORMAT)
        .with(SERIES)
        .with(&[Key::TALK])
}

/// Each target gets a talk, or else the panels.
pub fn make(whole: &Plan, cx: &mut Context) -> Result<Product> {
    let design = cx.load_design(whole)?;
    let mut panels = None;
    let mut product = Product::default();
    for target in &whole.targets {
        let picture = if talk::is_talk(whole, target) {
            talk::picture(whole, target, &design, cx)?
        } else {
            let drawing = match panels.take() {
                Some(drawing) => drawing,
                None => draw(whole, &design, cx)?,
            };
            arrange::for_target(panels.insert(drawing), target, whole, &design, &mut cx.log)?
        };
        product.add_picture(target, picture);
    }
    if panels.is_some() {
        idle::in_pictures(whole, &product.pictures, &mut cx.log);
    }
    Ok(product)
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
