//! `handout`: puzzles to print for a class.

use std::sync::Arc;

use super::class;
use crate::error::{Error, Result};
use crate::export::{Format, Picture};
use crate::handout::paper::Paper;
use crate::handout::{Dealer, Handout, Kind, Lesson, STEPS, Set, check_length};
use crate::language::say;
use crate::layout::{Design, Span};
use crate::option::Command;
use crate::recipe::Run;
use crate::recipe::target::Target;
use crate::scene::text::Prose;
use crate::style::{Length, MM_PER_INCH};
use crate::tile::Tiling;
use crate::tile::unique::Difficulty;
use crate::words::counted;

/// In millimetres: within the reach of every common printer.
const USUAL_MARGIN: f64 = 13.0;
/// In millimetres: the smallest square that children can cut out.
const SMALLEST_PIECE: f64 = 10.0;
const USUAL_FIELDS: [&str; 2] = ["field-name", "field-date"];
const MOST_FIELDS: usize = 3;

pub fn make(run: &Run) -> Result<()> {
    let lesson = lesson(run)?;
    run.deliver(|target| {
        let document = match target {
            Target::Key(_) => lesson.key(run.job)?,
            Target::Guide(_) => lesson.guide(run.job)?,
            Target::File(_, Format::Svg) => lesson.cutting_file()?,
            _ => remark_on_paper(run, &lesson).and_then(|()| lesson.pages(run.job))?,
        };
        let format = target.format().unwrap_or(Format::Pdf);
        Ok(vec![run.kept(Picture::new(document, format, false)?).output()])
    })
}

fn lesson(run: &Run) -> Result<Lesson> {
    let (recipe, pupils, paper) = (run.recipe, class::pupils(run)?, paper_of(run, run)?);
    let (asked, count) = (recipe.pages.puzzles, pupils.len());
    if let Some(asked) = asked.filter(|&asked| asked > count) {
        run.warn(format!("--puzzles {asked} is taken as {count}: give as many --copies"));
    }
    // Each kind gives each pupil a page at least, and dealing them all takes long.
    check_length(count * recipe.parts.len()).map_err(|error| error.about("copies"))?;
    let mut dealer = Dealer::new(&pupils, asked, recipe.parts.len() > 1);
    let mut deal = |own: &Run| {
        let set = dealer.deal(handout(own, run)?, run.job)?;
        examine(own, run, &set).map(|()| set)
    };
    let sets = match recipe.parts.len() {
        0 => vec![deal(run)?],
        parts => (0..parts).map(|nth| run.in_part(nth, &mut deal)).collect::<Result<_>>()?,
    };
    if recipe.command == Command::Handout {
        run.examine_inheritance();
    }
    Ok(Lesson { paper, sets, duplex: recipe.pages.duplex(), seed: recipe.board.seed(), pupils })
}

/// `whole` is the run of the booklet, or else `run` itself.
fn handout(run: &Run, whole: &Run) -> Result<Handout> {
    let (pages, options) = (&run.recipe.pages, &run.recipe.board);
    let kind = match run.recipe.command {
        Command::HandoutPencil => Kind::Pencil,
        Command::HandoutUnique => Kind::Unique,
        Command::HandoutWhich => Kind::Which,
        Command::HandoutLadder => Kind::Ladder,
        Command::HandoutPossible => Kind::Possible,
        _ => Kind::Cutout,
    };
    let cell = millimetres("cell", run.style.size.cell, run.recipe.style.size.cell)?;
    let paper = paper_of(run, whole)?;
    let board = if options.unsolved() { run.board()? } else { run.board_as_named()? };
    // No defect is added to those that were asked for, so the board must have a tiling as it is.
    if !matches!(kind, Kind::Which | Kind::Possible)
        && !options.unsolved()
        && !options.defect.is_empty()
    {
        Tiling::find(&board, None, run.job)?;
    }
    let lines = run.style.words.instructions.join("\n").lines().count();
    if kind == Kind::Ladder && (1..=STEPS.len()).contains(&lines) {
        run.warn(
            "some steps of the ladder keep their built-in words; give --instructions five times: \
             the introduction, and then each step",
        );
    }
    let levels = match kind {
        Kind::Unique | Kind::Possible if pages.difficulty.is_empty() => vec![Difficulty::Medium],
        _ => pages.difficulty.clone(),
    };
    Ok(Handout {
        kind,
        board,
        has_teachers_board: options.is_chosen(),
        is_unsolved: options.unsolved(),
        paper,
        cell,
        levels,
        per_page: pages.per_page,
        spares: pages.spares(),
        seed: options.seed(),
    })
}

fn examine(run: &Run, whole: &Run, set: &Set) -> Result<()> {
    let (handout, has_key) = (&set.handout, whole.recipe.output.key.is_some());
    let is_pinned = !run.recipe.board.defect.is_empty() || handout.is_unsolved;
    if set.is_short && (!is_pinned || whole.recipe.pages.puzzles.is_some()) {
        let all = counted(set.puzzles.len() as u64, "puzzle");
        run.note(format!("this board has only {all}, so pupils share"));
    }
    if handout.kind == Kind::Possible
        && handout.has_teachers_board
        && set.has_level(Difficulty::Hard)
    {
        run.note("on a board of your own, the harder reasons may not arise, and easier ones then stand in");
    }
    let boards = || set.first().iter().map(Tiling::board).chain([&handout.board]);
    let given = handout.board.given().len();
    if let Some(more) =
        boards().map(|board| board.given().len() - given).max().filter(|&more| more > 0)
        && run.recipe.board.is_read()
    {
        let more = counted(more as u64, "tile");
        run.note(format!("tiles are added to your board to leave one solution: {more} in the first puzzle; `handout pencil` prints it as it is"));
    }
    if boards().all(|board| board.defects().is_empty()) && !(handout.kind == Kind::Which && has_key)
    {
        run.lacks_defect()?;
    }
    Ok(())
}

fn remark_on_paper(run: &Run, lesson: &Lesson) -> Result<()> {
    for (nth, set) in lesson.sets.iter().enumerate() {
        let (sheets, piece) = lesson.sample(nth, run.job)?;
        if sheets > 1 {
            let advice = set
                .handout
                .cell
                .map_or("", |_| "; without --cell, the squares are as large as fits one");
            run.note(format!("each pupil gets {sheets} sheets for the cutout{advice}"));
        }
        if let Some(side) = piece.filter(|&side| side < SMALLEST_PIECE) {
            run.warn(format!(
                "the pieces have squares of {side} mm, and under {SMALLEST_PIECE} mm they are hard to cut out; \
                 give a larger --cell, --paper a3 or a smaller board"
            ));
        }
    }
    Ok(())
}

fn paper_of(run: &Run, whole: &Run) -> Result<Arc<Paper>> {
    let (own, mut design) = (&run.recipe.style, run.design()?);
    let margin = millimetres("margin", design.style.size.margin, own.size.margin)?;
    let text = &mut design.style.size.text_size;
    *text = millimetres("text-size", *text, own.size.text_size)?.map(Length::mm);
    let outline = &mut design.style.look.outline;
    *outline = millimetres("outline", *outline, own.look.outline)?.map(Length::mm);
    let (margin, fields) = (Span::mm(margin.unwrap_or(USUAL_MARGIN)), fields(&design)?);
    Ok(Arc::new(Paper::new(whole.recipe.pages.paper(), margin, design, fields)))
}

/// Pixels are refused if they are the recipe's `own`, and passed over in a style file, which serves
/// other figures too.
fn millimetres(
    key: &'static str,
    length: Option<Length>,
    own: Option<Length>,
) -> Result<Option<f64>> {
    match length.and_then(Length::inches) {
        None if own.is_some() => Err(Error::input(format!("--{key} needs a unit on paper"))
            .hint(format!("give mm, cm, in or pt, as in --{key} 20mm"))
            .about(key)),
        // To a micrometre, so that 20mm is still 20 after its trip through inches.
        inches => Ok(inches.map(|inches| (inches * (MM_PER_INCH * 1e3)).round() / 1e3)),
    }
}

fn fields(design: &Design) -> Result<Vec<Prose>> {
    let words = &design.style.words;
    match words.fields.len() {
        _ if words.has_no_fields() => Ok(Vec::new()),
        0 => Ok(USUAL_FIELDS.map(|id| say!(design.language, id).into()).into()),
        1..=MOST_FIELDS => words
            .fields
            .iter()
            .map(|label| design.prose(label.trim(), |text| Ok(text.into())))
            .collect(),
        count => Err(Error::input(format!(
            "the line has room for {MOST_FIELDS} fields, and this has {count}"
        ))
        .hint("give up to three, as in --fields Name,Class,Date")
        .about("fields")),
    }
}
