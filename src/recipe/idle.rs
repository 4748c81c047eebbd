//! Finds options that a command takes, but that have no effect on this run.
//!
//! There is one rule: an idle option gets a warning, and is never refused. This file has the cases
//! that several commands share. A command reports its own with [`Log::idle`].

use super::options::Layout;
use super::target::Target;
use super::{Log, Plan};
use crate::board::place::Defect;
use crate::error::Result;
use crate::export::{Format, Picture};
use crate::figure::{BoardView, Figure};
use crate::layout::LEAST_WALLED_SQUARE;
use crate::message::{Message, catalogued};
use crate::option::{Key, Need};
use crate::style::{Rgb, Style, Theme};
use crate::tile::Tiling;

/// Reports the options that need a kind of output which the plan does not have, and drops them.
pub fn drop_unusable(plan: &mut Plan, log: &mut Log) {
    if plan.recipe.is_in_any_format {
        return;
    }
    let mut unusable = Vec::new();
    for option in &plan.asked {
        if let Some(need) = option.need
            && !plan.targets.iter().any(|target| meets(target, need))
            && !plan.spec().always_uses(&option.key)
        {
            unusable.push(option.key.as_str());
        }
    }
    if !unusable.is_empty() {
        let why = catalogued!("idle-no-picture");
        log.idle(plan, &unusable, why);
        plan.drop_options(&unusable);
    }
}

/// Reports the options that the plan alone shows to be idle.
pub fn in_plan(plan: &Plan, log: &mut Log) {
    if !plan.recipe.is_in_any_format {
        in_formats(plan, log);
    }
    let look = &plan.style.look;
    if look.theme() == Theme::Print {
        let why = catalogued!("idle-print-theme");
        log.idle(plan, &options_with_colour(&plan.style), why);
    }
    if look.hatch() {
        log.idle(plan, &[Key::PALETTE], catalogued!("idle-hatch"));
    }
    let board = &plan.recipe.board;
    if !board.shuffle() && board.puzzle.is_none() && !board.defect.contains(&Defect::Random) {
        let why = catalogued!("idle-not-random");
        log.idle(plan, &[Key::SEED], why);
    }
    if !board.is_read() {
        log.idle(plan, &[Key::FREE], catalogued!("idle-no-board-file"));
    }
}

/// Reports the options that none of the outputs' formats can hold.
fn in_formats(plan: &Plan, log: &mut Log) {
    // A batch's manifest holds the alt text of any picture.
    let has_manifest = plan.spec().uses(Key::TEMPLATE);
    if plan.asks(Key::ALT) && !has_manifest && !plan.formats().any(Format::holds_alt_text) {
        let formats = Message::all_of(Format::names(|format| {
            format.is_picture() && !format.holds_alt_text()
        }));
        log.idle(plan, &[Key::ALT], catalogued!("idle-no-alt", formats));
    }
    if !plan.formats().any(Format::holds_density) && !has_paper_units(&plan.style) {
        let why = catalogued!(
            "idle-dpi",
            formats = Message::any_of(Format::names(Format::holds_density))
        );
        log.idle(plan, &[Key::DPI], why);
    }
    if !plan.formats().any(Format::can_be_standalone) {
        log.idle(plan, &[Key::STANDALONE], catalogued!("idle-not-tex"));
    }
    if !plan.targets.iter().any(|target| is_animation(plan, target)) {
        log.idle(plan, &[Key::DELAY], catalogued!("idle-delay"));
    }
    let has_panels = |target: &Target| {
        target.picture_format().is_some() && plan.recipe.layout_for(target) == Layout::Panels
    };
    if !plan.targets.iter().any(has_panels) {
        log.idle(plan, &[Key::COLUMNS], catalogued!("idle-columns"));
        log.idle(plan, &[Key::LETTERS], catalogued!("idle-letters"));
    }
}

fn meets(target: &Target, need: Need) -> bool {
    let is_picture = target.picture_format().is_some();
    let has_colours = is_picture || matches!(target, Target::Screen(_));
    match need {
        Need::Picture => is_picture,
        Need::Colours => has_colours,
        Need::TileColours => has_colours || target.format() == Some(Format::Json),
    }
}

fn is_animation(plan: &Plan, target: &Target) -> bool {
    !matches!(target, Target::Numbered(..))
        && target.format().is_some_and(Format::is_animated)
        && plan.recipe.layout_for(target) == Layout::Frames
}

fn has_paper_units(style: &Style) -> bool {
    let Style { size, look, .. } = style;
    let lengths = [
        size.cell,
        size.width,
        size.height,
        size.margin,
        size.text_size,
        look.outline,
        look.gap,
        look.round,
    ];
    lengths.into_iter().flatten().any(|length| length.inches().is_some())
}

/// The colours that show only where a figure has a grid, a free square or something to point at.
fn occasional_colours(style: &Style) -> [(&'static str, Option<Rgb>); 3] {
    [
        (Key::ACCENT_COLOUR, style.look.accent_colour),
        (Key::GRID_COLOUR, style.look.grid_colour),
        (Key::SQUARE_COLOUR, style.look.square_colour),
    ]
}

/// The keys of the options whose values are not all grey.
fn options_with_colour(style: &Style) -> Vec<&'static str> {
    let look = &style.look;
    let mut colours = occasional_colours(style).to_vec();
    colours.push((Key::INK_COLOUR, look.ink_colour));
    colours.push((Key::DEFECT_COLOUR, look.defect_colour));
    colours.push((Key::BACKGROUND, look.background.and_then(|background| background.0)));
    for &fill in look.palette.iter().flat_map(|palette| &palette.0) {
        colours.push((Key::PALETTE, Some(fill)));
    }
    colours.retain(|(_, colour)| colour.is_some_and(|colour| !colour.is_grey()));
    colours.into_iter().map(|(key, _)| key).collect()
}

/// Reports the options that a tiling has no use for.
pub fn in_tiling(plan: &Plan, tiling: &Tiling, log: &mut Log) {
    match (tiling.levels(), plan.recipe.style.excerpt.depth) {
        (None, _) => {
            let why = catalogued!("idle-no-levels");
            log.idle(plan, &[Key::QUADRANTS], why);
        }
        (Some(levels), Some(depth)) if depth > levels.into() => {
            log.warn(catalogued!("depth-reduced", depth, levels))
        }
        (Some(_), _) => {}
    }
    if tiling.board().defects().is_empty() {
        without_defect(plan, log);
    }
    if tiling.board().free_squares() == 0 {
        log.idle(plan, &[Key::SHUFFLE], catalogued!("idle-all-tiled"));
    }
}

/// Reports the options that a tiling, or the part of it that is shown, has no use for.
pub fn in_figure(plan: &Plan, figure: &Figure, log: &mut Log) -> Result<()> {
    in_tiling(plan, &figure.tiling, log);
    if figure.laid()?.is_blank() {
        without_tiles(plan, log);
    }
    Ok(())
}

pub fn without_defect(plan: &Plan, log: &mut Log) {
    log.idle(plan, &[Key::DEFECT_COLOUR, Key::DEFECT_MARK], catalogued!("idle-no-defect"));
}

pub fn without_tiles(plan: &Plan, log: &mut Log) {
    log.idle(
        plan,
        &[Key::COLOURING, Key::GRID, Key::LABELS, Key::PALETTE],
        catalogued!("idle-no-tiles"),
    );
}

/// Warns that the tile with this number is highlighted and not shown.
pub fn hidden_highlight(number: u64, log: &mut Log) {
    log.warn(catalogued!("hidden-highlight", n = number));
}

/// Warns of each mark that lies outside what a view shows, and of what its gaps hide.
pub fn in_marks(view: &BoardView, log: &mut Log) {
    hidden_marks(view.hidden_marks(), log);
    for ghost in view.misplaced_ghosts() {
        let mark = Message::setting(Key::MARK, ghost);
        log.warn(catalogued!("ghost-on-taken", mark));
    }
    if let Some(tile) = view.highlights_in_gaps().next().or(view.highlight_under_block()) {
        hidden_highlight(tile.number(), log);
    }
    if let Some(defect) = view.defect_under_block() {
        let square = view.tiling.board().numbering.name(defect);
        log.warn(catalogued!("defect-under-block", square));
    }
    if view.has_cut_tile() {
        log.note(if view.tiling.levels().is_some() {
            catalogued!("recursion-under-block")
        } else {
            catalogued!("tiles-under-block")
        });
    }
    let mut hidden = view.defects_in_gaps();
    if let Some(first) = hidden.next() {
        let numbering = view.tiling.board().numbering;
        let square = format!("{},{}", numbering.number(first.row), numbering.number(first.col));
        log.warn(match hidden.count() {
            0 => catalogued!("defect-in-gap", square),
            more => catalogued!("defects-in-gaps", square, more),
        });
    }
}

/// Warns of marks of which nothing shows, which are given as they were typed.
pub fn hidden_marks(marks: &[String], log: &mut Log) {
    for mark in marks {
        // The label that shows a tile's own text was never typed as a mark.
        if mark.is_empty() {
            log.warn(catalogued!("tile-text-hidden"));
            continue;
        }
        let mark = Message::setting(Key::MARK, mark);
        log.warn(catalogued!("mark-hidden", mark));
    }
}

/// Reports the options that left no trace in the pictures. Of each picture it looks at the last
/// page, which is the fullest.
pub fn in_pictures(plan: &Plan, pictures: &[Picture], log: &mut Log) {
    if pictures.is_empty() {
        return;
    }
    let pages = || pictures.iter().map(Picture::last_page);
    let pitches = pages().flat_map(|page| page.mosaics()).map(|mosaic| mosaic.pitch);
    if let Some(pitch) = pitches.reduce(f64::max)
        && pitch < LEAST_WALLED_SQUARE.0
    {
        let why = catalogued!(
            "idle-small-squares",
            least = LEAST_WALLED_SQUARE.0,
            pitch = (pitch * 10.0).floor() / 10.0
        );
        log.idle(plan, &[Key::GRID, Key::DEFECT_MARK], why);
    }
    if !pages().any(|page| page.has_text()) {
        log.idle(plan, &[Key::TEXT_SIZE, Key::FONT], catalogued!("idle-no-text"));
    }
    if plan.asks(Key::FONT)
        && !plan.recipe.is_in_any_format
        && !pictures.iter().any(Picture::uses_figure_fonts)
    {
        log.idle(plan, &[Key::FONT], catalogued!("idle-tex-font"));
    }
    // An earlier frame may have a colour that the last has not.
    if pictures.iter().any(|picture| picture.len() > 1) {
        return;
    }
    for (key, colour) in occasional_colours(&plan.style) {
        if let Some(colour) = colour
            && plan.asks(key)
            && !pages().any(|page| page.has_colour(colour))
        {
            log.idle(plan, &[key], catalogued!("idle-colour"));
        }
    }
}
