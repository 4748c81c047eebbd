//! `handout`: turns a plan into a request for each kind of handout, and makes the lesson's documents.

mod book;
mod class;
mod file_names;
mod only;
mod spec;

use std::path::Path;
use std::sync::Arc;

pub use spec::{booklet_spec, spec};

use super::groups::{DEFECT_LOOK, GRID};
use crate::board::Board;
use crate::error::{Error, Result};
use crate::export::{Format, Picture};
use crate::handout::paper::{Paper, PaperSize};
use crate::handout::{self, Answers, Dealer, KindSpec, Lesson, Request, Worksheets};
use crate::layout::{Design, Mm};
use crate::message::{Message, catalogued};
use crate::option::Key;
use crate::recipe::target::Target;
use crate::recipe::{Context, Plan, Product, boards, idle};
use crate::style::{Length, MM_PER_INCH};

/// Deals a lesson, and makes each of its documents that the plan asks for.
pub fn make(plan: &Plan, cx: &mut Context) -> Result<Product> {
    if plan.recipe.pages.book() {
        return book::make(plan, cx);
    }
    let why = catalogued!("idle-laser");
    let unusable = unusable_for_laser(plan);
    cx.log.idle(plan, &unusable, why);
    let plan = &mut plan.clone();
    plan.drop_options(&unusable);

    let (lesson, chosen) = lesson(plan, cx)?;
    let stems = file_names::stems(&lesson.pupils, &plan.targets);
    let materials = Materials::of(lesson);
    let mut product = Product::default();
    for target in &plan.targets {
        if !is_for_each_pupil(target) {
            product.add_picture(target, picture(target, &materials, &chosen, cx)?);
            continue;
        }
        for &pupil in &chosen {
            let path = |pattern: &Path| file_names::filled(pattern, &stems[pupil]);
            let own = match target {
                Target::Key(pattern) => Target::Key(path(pattern)),
                Target::File(pattern, format) => Target::File(path(pattern), *format),
                other => other.clone(),
            };
            product.add_picture(&own, picture(target, &materials, &[pupil], cx)?);
        }
    }
    Ok(product)
}

/// A lesson, and what all its documents share.
struct Materials {
    lesson: Arc<Lesson>,
    worksheets: Arc<Worksheets>,
    answers: Arc<Answers>,
}

impl Materials {
    fn of(lesson: Lesson) -> Self {
        let lesson = Arc::new(lesson);
        Self { worksheets: Worksheets::of(&lesson), answers: Answers::of(&lesson), lesson }
    }
}

/// Whether a target stands for a file for each pupil.
fn is_for_each_pupil(target: &Target) -> bool {
    target.file().is_some_and(|(_, path)| file_names::is_pattern(path))
}

/// The document that a target asks for, for the pupils with these indices. There is at least one.
fn picture(
    target: &Target,
    materials: &Materials,
    pupils: &[usize],
    cx: &mut Context,
) -> Result<Picture> {
    let Materials { lesson, worksheets, answers } = materials;
    let document = match target {
        Target::Key(_) => handout::key(answers, pupils, cx.job)?,
        Target::Guide(_) => handout::guide(lesson, cx.job)?,
        Target::File(_, Format::Svg) => lesson.cutting_file(pupils[0])?,
        _ => {
            let booklets = handout::booklets(worksheets, pupils, cx.job)?;
            cx.log.add_all(booklets.remarks);
            booklets.document
        }
    };
    Picture::new(document, target.format().unwrap_or(Format::Pdf), false)
}

/// The options that are idle because the only output for the pupils is a laser cutter's file.
fn unusable_for_laser(plan: &Plan) -> Vec<&'static str> {
    let has_pages =
        plan.targets.iter().any(|target| matches!(target, Target::File(_, Format::Pdf)));
    if has_pages || plan.recipe.is_in_any_format {
        return Vec::new();
    }
    let mut keys = spec::PUPILS_PAGES.to_vec();
    let has_only_first_pupil =
        plan.recipe.pages.only.is_empty() && !plan.targets.iter().any(is_for_each_pupil);
    if has_only_first_pupil {
        keys.extend(spec::CLASS);
    }
    if !plan.formats().any(|format| format == Format::Pdf) {
        keys.extend([spec::PRINT, GRID, DEFECT_LOOK].concat());
        keys.extend([Key::THEME, Key::PALETTE, Key::ACCENT_COLOUR, Key::INK_COLOUR]);
        keys.extend([Key::TITLE, Key::ALT]);
    }
    keys
}

/// Reads the class, and deals it a set of puzzles for the plan or for each of its parts. The lesson
/// comes with the indices of the pupils whose pages are to be printed.
fn lesson(whole: &Plan, cx: &mut Context) -> Result<(Lesson, Vec<usize>)> {
    let pages = &whole.recipe.pages;
    let design = cx.load_design(whole)?;
    let pupils = class::pupils(whole, &design.language, cx)?;
    let chosen = only::chosen_pupils(&pages.only, &pupils)?;
    let seed = whole.recipe.board.seed();
    let paper = paper(whole, pages.paper(), seed, design.clone())?;
    if let Some(puzzles) = pages.puzzles
        && puzzles > pupils.len()
    {
        cx.log.warn(catalogued!("puzzles-reduced", puzzles, count = pupils.len()));
    }
    // Every part gives every pupil at least a page. This is checked first, since dealing takes long.
    handout::check_page_count(pupils.len() * whole.parts.len())
        .map_err(|error| error.about(Key::COPIES))?;

    let mut dealer = Dealer::new(&pupils, pages.puzzles);
    let mut has_given_defect = Vec::new();
    for_each_kind(whole, cx, |_, plan, cx| {
        let kind = kind_of(plan)?;
        if plan.is_part() && plan.recipe.pages.puzzles.is_some() {
            return Err(Error::input(catalogued!("only-for-whole"))
                .hint(catalogued!("move-puzzles"))
                .about(Key::PUZZLES));
        }
        let design =
            if plan.is_part() { cx.load_part_design(plan, &design)? } else { design.clone() };
        let requests = requests(plan, self::paper(plan, pages.paper(), seed, design)?, cx)?;
        has_given_defect.push(requests.iter().any(|request| !request.board.defects().is_empty()));
        dealer.add(kind, requests, cx.job)
    })?;
    let sets = dealer.deal(cx.job)?;
    cx.log.add_all(dealer.notes_on_turns());

    for_each_kind(whole, cx, |nth, plan, cx| {
        cx.log.add_all(sets[nth].remarks.clone());
        if !has_given_defect[nth] && !sets[nth].shows_defect() {
            idle::without_defect(plan, &mut cx.log);
        }
        Ok(())
    })?;
    Ok((Lesson { paper, pupils, sets, duplex: pages.duplex(), seed }, chosen))
}

/// The kind of handout that a plan without parts asks for.
fn kind_of(plan: &Plan) -> Result<&'static KindSpec> {
    plan.spec().handout_kind().ok_or_else(|| {
        Error::input(catalogued!("not-a-sheet", command = plan.recipe.command)).about("command")
    })
}

/// Does some work for each part of a plan, or for the plan itself if it has none. The work gets the
/// index of the kind in the booklet, and its plan.
fn for_each_kind(
    whole: &Plan,
    cx: &mut Context,
    mut work: impl FnMut(usize, &Plan, &mut Context) -> Result<()>,
) -> Result<()> {
    if whole.parts.is_empty() {
        return work(0, whole, cx);
    }
    for (nth, part) in whole.parts.iter().enumerate() {
        cx.in_part(nth, |cx| work(nth, part, cx))?;
    }
    Ok(())
}

/// What a plan's options ask of its kind, for each of the boards that are dealt in turn.
fn requests(plan: &Plan, paper: Arc<Paper>, cx: &mut Context) -> Result<Vec<Request>> {
    let boards = boards::boards_to_deal(plan, cx)?;
    boards.into_iter().map(|board| request(plan, board, paper.clone())).collect()
}

fn request(plan: &Plan, board: Board, paper: Arc<Paper>) -> Result<Request> {
    let pages = &plan.recipe.pages;
    let options = &plan.recipe.board;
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

/// Paper of a size, in the style of a plan. `seed` is the one that the footers show.
fn paper(plan: &Plan, size: PaperSize, seed: u64, mut design: Design) -> Result<Arc<Paper>> {
    let style = &mut design.style;
    let margin = millimetres(plan, Key::MARGIN, style.size.margin)?;
    let length = |Mm(length)| Length::mm(length);
    style.size.text_size = millimetres(plan, Key::TEXT_SIZE, style.size.text_size)?.map(length);
    style.look.outline = millimetres(plan, Key::OUTLINE, style.look.outline)?.map(length);
    // Pupils draw on the grid of the free squares, so it cannot be turned off.
    style.look.grid = style.look.grid.filter(|&is_on| is_on);
    Ok(Arc::new(Paper::new(size, margin, seed, design)?))
}

/// The length that a plan's style has for an option, in millimetres.
///
/// Pixels mean nothing on paper. They are refused in the recipe itself, but ignored in a style file,
/// which serves other figures too.
fn millimetres(plan: &Plan, key: &'static str, length: Option<Length>) -> Result<Option<Mm>> {
    match length.and_then(Length::inches) {
        // This rounds to a micrometre, so that 20mm is still 20 after its trip through inches.
        Some(inches) => Ok(Some(Mm((inches * (MM_PER_INCH * 1e3)).round() / 1e3))),
        None if !plan.asks(key) => Ok(None),
        None => {
            let option = Message::option(key);
            let usual_length = match key {
                Key::TEXT_SIZE => "18pt",
                Key::OUTLINE => "1mm",
                _ => "20mm",
            };
            let example = Message::setting(key, usual_length);
            Err(Error::input(catalogued!("needs-unit", option))
                .hint(catalogued!("needs-unit-hint", example))
                .about(key))
        }
    }
}
