//! Lays a figure out for each target: as panels, or as frames.

use std::sync::Arc;

use super::options::Layout;
use super::target::Target;
use super::{Context, Log, Plan, Product, idle};
use crate::error::{Error, ErrorKind, Result};
use crate::export::{Format, Picture};
use crate::figure::{Arrangement, Series, compose};
use crate::layout::{Design, Medium};
use crate::message::catalogued;
use crate::option::Key;
use crate::scene::Document;

/// A figure before it is laid out. Some figures differ as panels and as frames.
pub struct Drawing<'a> {
    series: Box<dyn Fn(Layout) -> Result<Arc<dyn Series>> + 'a>,
}

impl<'a> Drawing<'a> {
    /// A figure that is the same in either layout.
    pub fn new(series: impl Series + 'static) -> Self {
        let series = Arc::new(series);
        Self { series: Box::new(move |_| Ok(series.clone())) }
    }

    /// A figure that is made for each layout.
    pub fn by_layout<S: Series + 'static>(make: impl Fn(Layout) -> Result<S> + 'a) -> Self {
        Self { series: Box::new(move |layout| Ok(Arc::new(make(layout)?))) }
    }

    /// The figure for a layout. Options of arrangement that it has no use for are reported.
    pub fn series(&self, layout: Layout, plan: &Plan, log: &mut Log) -> Result<Arc<dyn Series>> {
        let one_part = catalogued!("idle-one-part");
        let series = (self.series)(layout)?;
        match (layout, series.len(), plan.recipe.arranging.columns) {
            // In a part, this is what makes the recipe a talk.
            (Layout::Frames, 1, _) if plan.is_part() => {}
            (Layout::Frames, 1, _) => log.idle(plan, &[Key::LAYOUT, Key::DELAY], one_part),
            (Layout::Panels, 1, _) => log.idle(plan, &[Key::COLUMNS, Key::LETTERS], one_part),
            (Layout::Panels, count, Some(columns)) if columns > count => {
                log.warn(catalogued!("columns-reduced", columns, count))
            }
            (Layout::Panels | Layout::Frames, ..) => {}
        }
        Ok(series)
    }
}

/// The product of a command whose every target is a picture of one drawing. Decks get a drawing of
/// their own, since a figure may choose its proportions to suit a slide.
pub fn for_every_target<'a>(
    draw: impl Fn(&Design, &mut Context<'a>) -> Result<Drawing<'a>>,
    plan: &Plan,
    design: &Design,
    cx: &mut Context<'a>,
) -> Result<Product> {
    let mut product = Product::default();
    let mut for_decks = None;
    let mut for_others = None;
    for target in &plan.targets {
        let design = design_for(target, design);
        let made = if design.is_slide { &mut for_decks } else { &mut for_others };
        let drawing = match made {
            Some(drawing) => drawing,
            None => made.insert(draw(&design, cx)?),
        };
        product.add_picture(target, for_target(drawing, target, plan, &design, &mut cx.log)?);
    }
    idle::in_pictures(plan, &product.pictures, &mut cx.log);
    Ok(product)
}

/// The design that a target's figure is made in.
pub fn design_for(target: &Target, design: &Design) -> Design {
    let is_deck = target.format().is_some_and(|format| format.medium() == Medium::Slide);
    if is_deck { design.on_slide() } else { design.clone() }
}

/// A drawing as panels or as frames, whichever a target is to get.
pub fn for_target(
    drawing: &Drawing,
    target: &Target,
    plan: &Plan,
    design: &Design,
    log: &mut Log,
) -> Result<Picture> {
    let options = &plan.recipe.arranging;
    let format = target.format().unwrap_or(Format::Png);
    let is_numbered = matches!(target, Target::Numbered(..));
    let layout = plan.recipe.layout_for(target);
    let arrangement = match layout {
        Layout::Panels if is_numbered => {
            return Err(Error::input(catalogued!("numbered-panels"))
                .hint(catalogued!("numbered-panels-hint"))
                .about(Key::LAYOUT));
        }
        Layout::Panels => Arrangement::Panels { columns: options.columns },
        Layout::Frames => Arrangement::Frames { delay: options.delay.map(|delay| delay.0) },
    };
    let series = drawing.series(layout, plan, log)?;
    let has_panels = layout == Layout::Panels && series.len() > 1;
    let document = compose(series, design, arrangement, format.medium())?;
    let picture = picture(document, format, plan, log).map_err(|error| {
        if has_panels && error.kind() == ErrorKind::Limit {
            error.hint(catalogued!("or-frames"))
        } else {
            error
        }
    })?;
    check_holds_frames(&picture, format, target)?;
    Ok(picture)
}

/// Refuses a picture of several frames for one file that holds only one.
pub fn check_holds_frames(picture: &Picture, format: Format, target: &Target) -> Result<()> {
    if picture.len() > 1 && !matches!(target, Target::Numbered(..)) && !format.holds_frames() {
        let message =
            catalogued!("one-frame-only", subject = format.a_file(), count = picture.len());
        let hint = catalogued!(
            "one-frame-only-hint",
            format,
            alternatives = Format::alternatives(Format::holds_frames)
        );
        return Err(Error::input(message).hint(hint).about(Key::OUTPUT));
    }
    Ok(())
}

/// Checks a document against the limits of a format, and passes on what there is to say of it.
pub fn picture(
    document: Arc<dyn Document>,
    format: Format,
    plan: &Plan,
    log: &mut Log,
) -> Result<Picture> {
    let picture = Picture::new(document, format, plan.recipe.output.standalone())?;
    log.add_all(picture.remarks());
    Ok(picture)
}
