//! A recipe of `compose` as a talk: each part gives a slide, or a slide for each of its frames.

use std::sync::Arc;

use crate::error::{Error, Result};
use crate::export::{Format, Picture};
use crate::figure::{Arrangement, Talk, compose_with_legend};
use crate::host::Remark;
use crate::layout::{Design, Medium};
use crate::message::{Message, catalogued};
use crate::notation::template::{self, SQUARE_PLACEHOLDERS};
use crate::option::Key;
use crate::recipe::options::Layout;
use crate::recipe::target::Target;
use crate::recipe::{Context, Plan, arrange};
use crate::scene::Document;
use crate::style::{Dimensions, Length};

/// The default width and height, in millimetres, of a talk that another document includes. They fit
/// a Beamer frame.
const INCLUDED_SIZE: (u32, u32) = (100, 60);

/// Whether a target of a recipe gets a talk. It does if the recipe says so, if the target is a deck
/// of frames, or if any part is shown frame by frame.
pub fn is_talk(whole: &Plan, target: &Target) -> bool {
    let is_deck = target.format().is_some_and(|format| format.medium() == Medium::Slide)
        && whole.recipe.layout_for(target) == Layout::Frames;
    whole.recipe.arranging.talk() || is_deck || whole.parts.iter().any(has_frames)
}

fn has_frames(plan: &Plan) -> bool {
    plan.recipe.arranging.layout == Some(Layout::Frames)
}

/// The talk, as one target is to get it.
pub fn picture(
    whole: &Plan,
    target: &Target,
    design: &Design,
    cx: &mut Context,
) -> Result<Picture> {
    if whole.recipe.arranging.layout == Some(Layout::Panels) {
        return Err(not_panels(whole));
    }
    let why = catalogued!("idle-talk");
    cx.log.idle(whole, &[Key::COLUMNS, Key::CAPTIONS], why);

    let format = target.format().unwrap_or(Format::Png);
    let delay = whole.recipe.arranging.delay.map(|delay| delay.0);
    let mut figures = Vec::new();
    for (nth, part) in whole.parts.iter().enumerate() {
        figures.push(cx.in_part(nth, |cx| {
            cx.job.check()?;
            let design = slide_design(part, design, format, cx)?;
            let options = &part.recipe.arranging;
            let (layout, arrangement) = if has_frames(part) {
                (Layout::Frames, Arrangement::Frames { delay: None })
            } else {
                (Layout::Panels, Arrangement::Panels { columns: options.columns })
            };
            let series = super::draw(part, &design, cx)?.series(layout, part, &mut cx.log)?;
            let caption = options.caption.as_deref();
            let figure =
                compose_with_legend(series, &design, arrangement, format.medium(), caption)?;
            // Painting the fullest page finds what would fail, while the part can still be named.
            figure.page(figure.len() - 1)?;
            cx.log.add_all(figure.note().cloned().map(Remark::note));
            Ok(figure)
        })?);
    }

    let words = &design.style.words;
    // Placeholders are filled in for each slide, so a text that has any cannot speak for the whole.
    let plain = |text: &Option<String>| -> Result<Option<String>> {
        let text = text.as_ref().filter(|text| {
            !template::placeholders(text)
                .any(|name| name == "n" || SQUARE_PLACEHOLDERS.contains(&name))
        });
        let prose = text.map(|text| design.prose(text, |text| Ok(text.into())));
        Ok(prose.transpose()?.map(|prose| prose.plain_text()))
    };
    let talk = Talk::new(figures, plain(&words.title)?, plain(&words.alt)?)?.paced(delay);
    let picture = arrange::picture(Arc::new(talk), format, whole, &mut cx.log)?;
    arrange::check_holds_frames(&picture, format, target)?;
    Ok(picture)
}

/// The error for a talk whose layout is panels.
fn not_panels(whole: &Plan) -> Error {
    let error = if whole.recipe.arranging.talk() {
        let option = Message::option(Key::LAYOUT);
        let other = Message::option(Key::TALK);
        Error::input(catalogued!("options-clash", option, other)).hint(catalogued!("give-only-one"))
    } else {
        Error::input(catalogued!("talk-in-panels")).hint(catalogued!("talk-in-panels-hint"))
    };
    error.about(Key::LAYOUT)
}

/// The design of a part, on a slide of the whole's size. With no title, it has that of the whole.
fn slide_design(part: &Plan, whole: &Design, format: Format, cx: &mut Context) -> Result<Design> {
    let mut design = cx.load_part_design(part, whole)?;
    design.style.size = slide_size(&whole.style.size, format);
    let title = &mut design.style.words.title;
    *title = title.take().or(whole.style.words.title.clone());
    // Pages are shown on their own, so nothing behind them can supply the background.
    if format.is_paged() {
        design.inks.background = Some(design.inks.backdrop);
    }
    Ok(design.on_slide())
}

/// The lengths that were asked for, with the default sides of a format that is included.
fn slide_size(asked: &Dimensions, format: Format) -> Dimensions {
    let mut size = asked.clone();
    if format.can_be_standalone() && size.width.is_none() && size.height.is_none() {
        let (width, height) = INCLUDED_SIZE;
        size.width = Some(Length::mm(width));
        size.height = Some(Length::mm(height));
    }
    size
}
