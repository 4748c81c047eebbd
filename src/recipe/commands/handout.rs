//! `handout`: puzzles to print for a class.

use crate::error::{Error, Result};
use crate::export::{Format, Picture};
use crate::figure::handout::paper::Paper;
use crate::figure::handout::{self, Handout, Kind, PROMPTS, Puzzle};
use crate::layout::Span;
use crate::notation::names;
use crate::option::Need;
use crate::recipe::Run;
use crate::recipe::target::Target;
use crate::style::Length;
use crate::tile::Tiling;
use crate::words::counted;

/// In millimetres, and within the reach of every common printer.
const USUAL_MARGIN: f64 = 13.0;
const USUAL_FIELDS: [&str; 2] = ["Name", "Date"];
const MOST_FIELDS: usize = 3;

pub fn make(run: &Run, kind: Kind) -> Result<()> {
    let (names, handout) = (pupils(run)?, handout(run, kind)?);
    let puzzles = puzzles(run, &handout, names.len())?;
    run.deliver(|target| {
        let document = match target {
            Target::Key(_) => handout.key(&puzzles, run.job)?,
            Target::File(_, Format::Svg) => handout.cutting_file(&puzzles)?,
            _ => {
                handout
                    .remark_on_paper(&puzzles, run.job)?
                    .into_iter()
                    .for_each(|text| run.note(text));
                handout.pages(&puzzles, &names, run.job)?
            }
        };
        let format = target.format().unwrap_or(Format::Pdf);
        Ok(vec![Picture::admit(document, format, false)?.output(None)])
    })
}

fn puzzles(run: &Run, handout: &Handout, pupils: usize) -> Result<Vec<Puzzle>> {
    let asked = run.recipe.pages.puzzles;
    if let Some(asked) = asked.filter(|&asked| asked > pupils) {
        run.warn(format!("--puzzles {asked} is taken as {pupils}: give as many --copies"));
    }
    let wanted = asked.unwrap_or(pupils).min(pupils);
    let puzzles = handout.puzzles(wanted, run.job)?;
    let is_pinned = !run.recipe.board.defect.is_empty() || handout.is_unsolved;
    if puzzles.len() < wanted && (!is_pinned || asked.is_some()) {
        let all = counted(puzzles.len() as u64, "puzzle");
        run.note(format!("this board has only {all}, so pupils share"));
    }
    let has_key = run.recipe.output.key.is_some();
    let boards = || puzzles[0].iter().map(Tiling::board).chain([&handout.board]);
    if boards().all(|board| board.defects().is_empty()) && !(handout.kind == Kind::Which && has_key)
    {
        run.lacks(Need::Defect, "this board has no defect")?;
    }
    if boards().all(|board| board.given().is_empty()) && handout.kind != Kind::Cutout && !has_key {
        run.lacks_tiles()?;
    }
    Ok(puzzles)
}

fn handout(run: &Run, kind: Kind) -> Result<Handout> {
    let (pages, own, mut design) = (&run.recipe.pages, &run.recipe.style, run.design()?);
    let cell = millimetres("cell", design.style.size.cell, own.size.cell)?;
    let margin = millimetres("margin", design.style.size.margin, own.size.margin)?;
    let text = &mut design.style.size.text_size;
    *text = millimetres("text-size", *text, own.size.text_size)?.map(Length::mm);
    let outline = &mut design.style.look.outline;
    *outline = millimetres("outline", *outline, own.look.outline)?.map(Length::mm);

    let is_unsolved = run.recipe.board.unsolved();
    let board = if is_unsolved { run.board()? } else { run.board_as_named()? };
    // Defects that were asked for are the puzzle; they are not topped up at random.
    if kind != Kind::Which && !is_unsolved && !run.recipe.board.defect.is_empty() {
        Tiling::find(&board, None, run.job)?;
    }
    let fields = fields(run)?
        .iter()
        .map(|label| design.prose(label, |text| Ok(text.into())))
        .collect::<Result<_>>()?;
    Ok(Handout {
        kind,
        board,
        is_unsolved,
        paper: Paper::new(pages.paper(), Span::mm(margin.unwrap_or(USUAL_MARGIN)), design, fields),
        cell,
        instructions: instructions(run, kind),
        per_page: pages.per_page,
        spares: pages.spares(),
        duplex: pages.duplex(),
        seed: run.recipe.board.seed(),
    })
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
        inches => Ok(inches.map(|inches| (inches * 25.4e3).round() / 1e3)),
    }
}

fn fields(run: &Run) -> Result<Vec<String>> {
    let pages = &run.recipe.pages;
    match pages.fields.len() {
        _ if pages.has_no_fields() => Ok(Vec::new()),
        0 => Ok(USUAL_FIELDS.map(String::from).into()),
        1..=MOST_FIELDS => Ok(pages.fields.iter().map(|label| label.trim().into()).collect()),
        count => Err(Error::input(format!(
            "the line has room for {MOST_FIELDS} fields, and this has {count}"
        ))
        .hint("give up to three, as in --fields Name,Class,Date")
        .about("fields")),
    }
}

fn instructions(run: &Run, kind: Kind) -> Option<String> {
    let lines = &run.recipe.pages.instructions;
    let text = (!lines.is_empty()).then(|| lines.join("\n"))?;
    if kind == Kind::Ladder && text.lines().count() <= PROMPTS.len() {
        run.warn(
            "some steps of the ladder keep their English words; give --instructions five times: \
             the introduction, and then each step",
        );
    }
    Some(text)
}

/// A name for each copy. Copies beyond the class list get none.
fn pupils(run: &Run) -> Result<Vec<String>> {
    let pages = &run.recipe.pages;
    let list = match (&pages.names, &pages.names_text) {
        (Some(path), _) => Some(run.read("names", path, names::read)?),
        (_, Some(text)) => {
            Some(names::read(text.as_bytes()).map_err(|error| error.about("names-text"))?)
        }
        (None, None) => None,
    };
    let (mut names, note) = list.map_or((Vec::new(), None), |(names, note)| (names, Some(note)));
    note.into_iter().for_each(|note| run.note(note));

    let copies = pages.copies.unwrap_or(names.len().max(1));
    if copies < names.len() {
        let count = names.len();
        return Err(Error::input(format!("the list has {count} names, but --copies is {copies}"))
            .hint("leave out --copies")
            .about("copies"));
    }
    handout::check_length(copies).map_err(|error| error.about("copies"))?;
    names.resize(copies, String::new());
    Ok(names)
}
