//! Warnings about a style whose colours or text would be hard to see.

use super::{Log, Plan};
use crate::colour::Colouring;
use crate::layout::{Medium, Px};
use crate::message::catalogued;
use crate::option::Key;
use crate::style::{Length, MM_PER_INCH, POINTS_PER_INCH, Style, Theme, vision};

/// Reviews the style of the whole, or what one of its parts changes in it.
pub fn review(plan: &Plan, whole: &Plan, log: &mut Log) {
    if plan.is_part() {
        review_part(plan, whole, log);
        return;
    }
    warn_of_like_fills(&plan.style, log);
    warn_of_missing_units(plan, log);
    warn_of_unseen_inks(&plan.style, log);
}

fn review_part(part: &Plan, whole: &Plan, log: &mut Log) {
    let is_own = |key| part.asks(key) && !part.inherits(key);
    let is_dark = |plan: &Plan| plan.style.look.theme() == Theme::Dark;
    let is_auto = |plan: &Plan| plan.style.look.theme() == Theme::Auto;
    if is_own(Key::THEME) && (is_dark(part) != is_dark(whole) || is_auto(part) != is_auto(whole)) {
        log.warn(catalogued!("part-has-own-theme"));
    }
    if is_own(Key::PALETTE) || is_own(Key::DEFECT_COLOUR) {
        warn_of_like_fills(&part.style, log);
    }
}

/// Warns if colour-blind readers could confuse two of the fills that the user has chosen.
fn warn_of_like_fills(style: &Style, log: &mut Log) {
    let look = &style.look;
    let has_own_fills = look.palette.is_some() || look.defect_colour.is_some();
    if look.hatch() || !has_own_fills {
        return;
    }
    let inks = style.inks();
    // The shades of the levels need not be told apart, and a colouring may use fewer than four fills.
    let used = match look.colouring() {
        Colouring::Level => inks.palette.fills(Colouring::Level, 2),
        Colouring::None => inks.palette.fills(Colouring::None, 1),
        Colouring::Three => inks.palette.fills(Colouring::Three, 3),
        Colouring::Four | Colouring::Corners | Colouring::Orientation => Ok(inks.palette.0.clone()),
    };
    let mut fills = used.unwrap_or_default();
    if look.colouring() == Colouring::Level {
        fills.dedup();
    }
    fills.push(inks.defect);
    if let Some(confusion) = vision::confusable(&fills) {
        log.warn(catalogued!("colours-alike-hint", confusion));
    }
}

fn warn_of_unseen_inks(style: &Style, log: &mut Log) {
    /// Below this contrast, two colours pass for one.
    const LEAST_CONTRAST: f64 = 1.2;
    let inks = style.inks();
    if let (Some(ink), Some(background)) = (inks.chosen_ink, inks.background)
        && ink.contrast(background) < LEAST_CONTRAST
    {
        log.warn(catalogued!("ink-like-background"));
    }
    if inks.accent.contrast(inks.free_square) < LEAST_CONTRAST {
        log.warn(catalogued!("accent-like-squares"));
    }
}

/// On paper, a width of 8 or a text size of 9 is far more often meant with a unit than in pixels.
fn warn_of_missing_units(plan: &Plan, log: &mut Log) {
    /// Nobody means a whole figure to be smaller than this many inches.
    const SMALLEST_SIDE: f64 = 0.25;
    let size = &plan.style.size;
    let dpi = size.dpi();
    let is_in_pixels = |length: Length| length.inches().is_none();
    let is_on_paper = plan.formats().any(|format| format.medium() == Medium::Paper);
    let sides = [size.cell, size.width, size.height];
    let has_paper_unit = !sides.into_iter().flatten().all(is_in_pixels);

    if let Some(text) = size.text_size
        && (is_on_paper || has_paper_unit)
        && is_in_pixels(text)
        && text.pixels(dpi) < Medium::Paper.least_legible_text(Px(dpi)).0
    {
        let points = text.pixels(dpi) / dpi * POINTS_PER_INCH;
        log.warn(catalogued!("text-tiny-on-paper", text, points = format!("{points:.1}")));
    }
    let is_tiny = |side: &Length| is_in_pixels(*side) && side.pixels(dpi) < dpi * SMALLEST_SIDE;
    if is_on_paper && let Some(side) = size.width.into_iter().chain(size.height).find(is_tiny) {
        let millimetres = side.pixels(dpi) / dpi * MM_PER_INCH;
        log.warn(catalogued!(
            "side-tiny-on-paper",
            side,
            millimetres = format!("{millimetres:.1}")
        ));
    }
}
