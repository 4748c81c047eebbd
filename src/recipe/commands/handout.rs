//! `handout`: turns a recipe into a request for each kind of handout, and delivers the lesson.

use std::sync::Arc;

use super::class;
use crate::error::{Error, Result};
use crate::export::{Format, Picture};
use crate::handout::paper::Paper;
use crate::handout::{self, Dealer, KindSpec, Lesson, PuzzleSet, Request, kinds};
use crate::message::{Message, message};
use crate::option::Command;
use crate::recipe::Run;
use crate::recipe::target::Target;
use crate::style::{Length, MM_PER_INCH};

/// The kind of handout that a command makes, if it makes one.
pub fn kind_of(command: Command) -> Option<&'static KindSpec> {
    match command {
        Command::HandoutCutout => Some(&kinds::cutout::SPEC),
        Command::HandoutPencil => Some(&kinds::pencil::SPEC),
        Command::HandoutUnique => Some(&kinds::unique::SPEC),
        Command::HandoutWhich => Some(&kinds::which::SPEC),
        Command::HandoutLadder => Some(&kinds::ladder::SPEC),
        Command::HandoutPossible => Some(&kinds::possible::SPEC),
        _ => None,
    }
}

/// Deals a lesson, and writes each of its documents that the recipe asks for.
pub fn make(run: &Run) -> Result<()> {
    let lesson = lesson(run)?;
    run.deliver(|target| {
        let document = match target {
            Target::Key(_) => handout::key(&lesson, run.job)?,
            Target::Guide(_) => handout::guide(&lesson, run.job)?,
            Target::File(_, Format::Svg) => lesson.cutting_file()?,
            _ => {
                let booklets = handout::booklets(&lesson, run.job)?;
                for remark in booklets.remarks {
                    run.remark(remark);
                }
                booklets.document
            }
        };
        let format = target.format().unwrap_or(Format::Pdf);
        Ok(vec![run.kept(Picture::new(document, format, false)?).output()])
    })
}

/// Reads the class, and deals it a set of puzzles for the recipe or for each of its parts.
fn lesson(run: &Run) -> Result<Lesson> {
    let recipe = run.recipe;
    let pupils = class::pupils(run)?;
    let paper = paper(run, run)?;
    if let Some(puzzles) = recipe.pages.puzzles
        && puzzles > pupils.len()
    {
        run.warn(message!(
            "[puzzles={puzzles}] is taken as {count}: give as many [copies]",
            puzzles,
            count = pupils.len(),
        ));
    }
    // Every part gives every pupil at least a page. This is checked first, since dealing takes long.
    handout::check_page_count(pupils.len() * recipe.parts.len())
        .map_err(|error| error.about("copies"))?;

    let mut dealer = Dealer::new(&pupils, recipe.pages.puzzles, recipe.parts.len() > 1);
    let mut sets = Vec::new();
    if recipe.parts.is_empty() {
        sets.push(deal(&mut dealer, run, run)?);
    }
    for index in 0..recipe.parts.len() {
        sets.push(run.in_part(index, |part| deal(&mut dealer, part, run))?);
    }
    if recipe.command == Command::Handout {
        run.examine_inheritance();
    }
    Ok(Lesson { paper, pupils, sets, duplex: recipe.pages.duplex(), seed: recipe.board.seed() })
}

/// Deals the kind that `run` names. `whole` is the run of the booklet that it is a part of, or else
/// `run` itself.
fn deal(dealer: &mut Dealer, run: &Run, whole: &Run) -> Result<PuzzleSet> {
    let command = run.recipe.command;
    let spec = kind_of(command)
        .ok_or_else(|| Error::input(format!("`{command}` is no kind of sheet")).about("command"))?;
    let request = request(run, whole)?;
    let set = dealer.deal(spec, &request, run.job)?;
    for remark in &set.remarks {
        run.remark(remark.clone());
    }
    let has_key = whole.recipe.output.key.is_some();
    if request.board.defects().is_empty() && !set.shows_defect(has_key) {
        run.lacks_defect()?;
    }
    Ok(set)
}

/// What a run's options ask of its kind.
fn request(run: &Run, whole: &Run) -> Result<Request> {
    let pages = &run.recipe.pages;
    let options = &run.recipe.board;
    Ok(Request {
        cell: millimetres("cell", run.style.size.cell, run.recipe.style.size.cell)?,
        paper: paper(run, whole)?,
        // Only a board that is set unsolved gets the default defect. Otherwise dealing adds defects.
        board: if options.unsolved() { run.board()? } else { run.board_as_named()? },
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

/// The size of paper that `whole` asks for, in the style of `run`.
fn paper(run: &Run, whole: &Run) -> Result<Arc<Paper>> {
    let own = &run.recipe.style;
    let mut design = run.design()?;
    let style = &mut design.style;
    let margin = millimetres("margin", style.size.margin, own.size.margin)?;
    style.size.text_size =
        millimetres("text-size", style.size.text_size, own.size.text_size)?.map(Length::mm);
    style.look.outline =
        millimetres("outline", style.look.outline, own.look.outline)?.map(Length::mm);
    Ok(Arc::new(Paper::new(whole.recipe.pages.paper(), margin, design)?))
}

/// The value in millimetres of the option `key`, whose value in the merged style is `length` and in
/// the recipe itself is `own`.
///
/// Pixels mean nothing on paper. They are refused in the recipe itself, but ignored in a style file,
/// which serves other figures too.
fn millimetres(
    key: &'static str,
    length: Option<Length>,
    own: Option<Length>,
) -> Result<Option<f64>> {
    match length.and_then(Length::inches) {
        // This rounds to a micrometre, so that 20mm is still 20 after its trip through inches.
        Some(inches) => Ok(Some((inches * (MM_PER_INCH * 1e3)).round() / 1e3)),
        None if own.is_none() => Ok(None),
        None => {
            let option = Message::option(key);
            let example = Message::setting(key, "20mm");
            Err(Error::input(message!("{option} needs a unit on paper", option))
                .hint(message!("give mm, cm, in or pt, as in {example}", example))
                .about(key))
        }
    }
}
