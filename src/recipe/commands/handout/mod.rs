//! `handout`: turns a plan into a request for each kind of handout, and makes the lesson's documents.

mod class;
mod spec;

use std::sync::Arc;

pub use spec::{booklet_spec, spec};

use super::groups::{DEFECT_LOOK, GRID};
use crate::error::{Error, Result};
use crate::export::{Format, Picture};
use crate::handout::paper::{Paper, PaperSize};
use crate::handout::{self, Dealer, Lesson, PuzzleSet, Request};
use crate::layout::Design;
use crate::message::{Message, message};
use crate::option::Key;
use crate::recipe::target::Target;
use crate::recipe::{Context, Plan, Product, boards, idle};
use crate::style::{Length, MM_PER_INCH};

/// Deals a lesson, and makes each of its documents that the plan asks for.
pub fn make(plan: &Plan, cx: &mut Context) -> Result<Product> {
    const WHY: &str = "a laser cutter's file holds one board and its pieces, and no pages";
    let unusable = unusable_for_laser(plan);
    cx.log.idle(plan, &unusable, WHY);
    let plan = &mut plan.clone();
    plan.drop_options(&unusable);

    let lesson = lesson(plan, cx)?;
    let mut product = Product::default();
    for target in &plan.targets {
        let document = match target {
            Target::Key(_) => handout::key(&lesson, cx.job)?,
            Target::Guide(_) => handout::guide(&lesson, cx.job)?,
            Target::File(_, Format::Svg) => lesson.cutting_file()?,
            _ => {
                let booklets = handout::booklets(&lesson, cx.job)?;
                cx.log.add_all(booklets.remarks);
                booklets.document
            }
        };
        let format = target.format().unwrap_or(Format::Pdf);
        product.add_picture(target, Picture::new(document, format, false)?);
    }
    Ok(product)
}

/// The options that are idle because the only output for the pupils is a laser cutter's file.
fn unusable_for_laser(plan: &Plan) -> Vec<&'static str> {
    let has_pages =
        plan.targets.iter().any(|target| matches!(target, Target::File(_, Format::Pdf)));
    if has_pages || plan.recipe.is_in_any_format {
        return Vec::new();
    }
    let mut keys = spec::PUPILS_PAGES.to_vec();
    if !plan.formats().any(|format| format == Format::Pdf) {
        keys.extend([spec::PRINT, GRID, DEFECT_LOOK].concat());
        keys.extend([Key::THEME, Key::PALETTE, Key::ACCENT_COLOUR, Key::INK_COLOUR]);
        keys.extend([Key::TITLE, Key::ALT]);
    }
    keys
}

/// Reads the class, and deals it a set of puzzles for the plan or for each of its parts.
fn lesson(whole: &Plan, cx: &mut Context) -> Result<Lesson> {
    let pages = &whole.recipe.pages;
    let design = cx.load_design(whole)?;
    let pupils = class::pupils(whole, &design.language, cx)?;
    let paper = paper(whole, pages.paper(), design.clone())?;
    if let Some(puzzles) = pages.puzzles
        && puzzles > pupils.len()
    {
        cx.log.warn(message!(
            "[puzzles={puzzles}] is taken as {count}: give as many [copies]",
            puzzles,
            count = pupils.len(),
        ));
    }
    // Every part gives every pupil at least a page. This is checked first, since dealing takes long.
    handout::check_page_count(pupils.len() * whole.parts.len())
        .map_err(|error| error.about(Key::COPIES))?;

    let mut dealer = Dealer::new(&pupils, pages.puzzles, whole.parts.len() > 1);
    let mut sets = Vec::new();
    if whole.parts.is_empty() {
        sets.push(deal(&mut dealer, whole, whole, design, cx)?);
    } else {
        for (nth, part) in whole.parts.iter().enumerate() {
            sets.push(cx.in_part(nth, |cx| {
                let design = cx.load_part_design(part, &design)?;
                deal(&mut dealer, part, whole, design, cx)
            })?);
        }
    }
    Ok(Lesson { paper, pupils, sets, duplex: pages.duplex(), seed: whole.recipe.board.seed() })
}

/// Deals the kind that a plan names. `whole` is the plan of the booklet that it is a part of, or
/// else the plan itself.
fn deal(
    dealer: &mut Dealer,
    plan: &Plan,
    whole: &Plan,
    design: Design,
    cx: &mut Context,
) -> Result<PuzzleSet> {
    let Some(kind) = plan.spec().handout_kind() else {
        let command = plan.recipe.command;
        return Err(Error::input(format!("`{command}` is no kind of sheet")).about("command"));
    };
    let paper = paper(plan, whole.recipe.pages.paper(), design)?;
    let request = request(plan, paper, cx)?;
    let set = dealer.deal(kind, &request, cx.job)?;
    cx.log.add_all(set.remarks.clone());
    if request.board.defects().is_empty() && !set.shows_defect() {
        idle::without_defect(plan, &mut cx.log);
    }
    Ok(set)
}

/// What a plan's options ask of its kind.
fn request(plan: &Plan, paper: Arc<Paper>, cx: &mut Context) -> Result<Request> {
    let pages = &plan.recipe.pages;
    let options = &plan.recipe.board;
    // Only a board that is set unsolved gets the default defect. Otherwise dealing adds defects.
    let board = if options.unsolved() {
        boards::board(plan, cx)?
    } else {
        boards::board_as_named(plan, cx)?
    };
    Ok(Request {
        cell: millimetres(plan, Key::CELL, plan.style.size.cell)?,
        paper,
        board,
        is_teachers_board: options.is_chosen(),
        is_board_from_text: options.is_read(),
        has_fixed_defects: !options.defect.is_empty(),
        is_unsolved: options.unsolved(),
        levels: pages.difficulty.clone(),
        boards_per_page: pages.per_page,
        spare_pieces: pages.spares(),
        seed: options.seed(),
    })
}

/// Paper of a size, in the style of a plan.
fn paper(plan: &Plan, size: PaperSize, mut design: Design) -> Result<Arc<Paper>> {
    let style = &mut design.style;
    let margin = millimetres(plan, Key::MARGIN, style.size.margin)?;
    style.size.text_size = millimetres(plan, Key::TEXT_SIZE, style.size.text_size)?.map(Length::mm);
    style.look.outline = millimetres(plan, Key::OUTLINE, style.look.outline)?.map(Length::mm);
    Ok(Arc::new(Paper::new(size, margin, design)?))
}

/// The length that a plan's style has for an option, in millimetres.
///
/// Pixels mean nothing on paper. They are refused in the recipe itself, but ignored in a style file,
/// which serves other figures too.
fn millimetres(plan: &Plan, key: &'static str, length: Option<Length>) -> Result<Option<f64>> {
    match length.and_then(Length::inches) {
        // This rounds to a micrometre, so that 20mm is still 20 after its trip through inches.
        Some(inches) => Ok(Some((inches * (MM_PER_INCH * 1e3)).round() / 1e3)),
        None if !plan.asks(key) => Ok(None),
        None => {
            let option = Message::option(key);
            let example = Message::setting(key, "20mm");
            Err(Error::input(message!("{option} needs a unit on paper", option))
                .hint(message!("give mm, cm, in or pt, as in {example}", example))
                .about(key))
        }
    }
}
