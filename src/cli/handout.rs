//! `handout`: puzzles to print for a class.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::{Args, ValueHint, value_parser};
use kurbo::Size;

use super::console::Console;
use super::help::{Wording, reword};
use super::options::{BoardOptions, StyleOptions, choice, refuse_unused};
use super::target::Target;
use crate::board::Board;
use crate::error::{Error, Result};
use crate::export::{Format, Picture};
use crate::figure::Design;
use crate::handout::paper::{self, Paper};
use crate::handout::{self, Kind, PROMPTS};
use crate::notation::{names, text};
use crate::style::settings::PRINTED;
use crate::style::{Length, Style, Theme};
use crate::tile::Tiling;
use crate::tile::unique::Difficulty;
use crate::words::counted;

/// Within the reach of every common printer.
const USUAL_MARGIN: f64 = 13.0;

const KINDS: &[(&str, Kind)] = &[
    ("cutout", Kind::Cutout),
    ("pencil", Kind::Pencil),
    ("unique", Kind::Unique(Difficulty::Medium)),
    ("which", Kind::Which),
    ("ladder", Kind::Ladder),
];

const WORDING: Wording = &[
    (
        "size",
        "Squares a side, such as 4, or rows by columns, such as 5x8 [default: 8; 5 for which]",
    ),
    ("order", "A side of 2^K squares"),
    (
        "defect",
        "The missing square, the same for all: ROW,COL from 0 at the top left, or a chess name such as b8 [default: each puzzle gets its own]",
    ),
    ("seed", "Another number gives another set of puzzles [default: 0]"),
    (
        "cell",
        "The side of one square, with its unit, such as 20mm [default: the largest that fits a page]",
    ),
    ("margin", "The blank edge of the paper, with its unit [default: 13mm]"),
    ("outline", "The width of the walls, with its unit"),
    ("theme", "print is black and greys only [default: print]"),
    ("defect-mark", "The sign on the missing square [default: cross]"),
];

/// Print puzzles for a class, with a key
#[derive(Args)]
#[command(mut_args = reword(WORDING), after_help = "\
The kinds:
  cutout  a blank board, and pieces to cut out at the same scale (the default)
  pencil  several blank boards to draw on
  unique  puzzles with exactly one solution
  which   on which squares can the defect be?
  ladder  from 2×2 through 4×4 to 8×8, towards the trick of the centre tile

Examples:
  triomino handout --copies 28 -o class.pdf --key key.pdf
  triomino handout cutout --size 4 --cell 25mm --copies 28 --duplex -o young.pdf
  triomino handout unique --difficulty hard --paper letter -o puzzle.pdf
  triomino handout cutout --defect 0,1 --cell 25mm -o laser.svg")]
pub struct Handout {
    /// The kind of puzzle, as listed below
    #[arg(value_parser = choice(KINDS), ignore_case = true)]
    kind: Option<Kind>,

    #[command(flatten)]
    pages: Pages,
    #[command(flatten)]
    board: BoardOptions,
    #[command(flatten)]
    style: StyleOptions<PRINTED>,
}

#[derive(Args)]
#[command(next_help_heading = "The pages")]
struct Pages {
    /// The pdf to write; for cutout, an svg is a file for a laser cutter
    #[arg(short, long, value_name = "FILE", required = true, value_hint = ValueHint::FilePath)]
    output: Vec<PathBuf>,

    /// A pdf for the answers
    #[arg(long, value_name = "FILE.pdf", value_hint = ValueHint::FilePath)]
    key: Option<PathBuf>,

    /// The size of the paper [default: a4]
    #[arg(long, value_name = "WHICH", ignore_case = true, value_parser = choice(&[("a4", paper::A4), ("letter", paper::LETTER)]))]
    paper: Option<Size>,

    /// The number of pupils, who each get a numbered puzzle [default: 1, or the length of --names]
    #[arg(long, value_name = "N")]
    copies: Option<NonZeroUsize>,

    /// A class list: a name a line, or CSV with a header
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    names: Option<PathBuf>,

    /// The number of different puzzles [default: one a pupil; --defect pins one]
    #[arg(long, value_name = "M")]
    puzzles: Option<NonZeroUsize>,

    /// Your own instructions, in any language. Repeat it for more lines; a ladder takes five: its
    /// introduction and its four steps
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    instructions: Vec<String>,

    /// Up to three blanks to fill in, or none; a pupil's name goes in the first [default: Name,Date]
    #[arg(long, value_name = "LABEL,...", value_delimiter = ',')]
    fields: Vec<String>,

    /// Add a blank back to each page, for a printer that always prints on both sides
    #[arg(long)]
    duplex: bool,

    /// Extra pieces to cut out
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(..=1000))]
    spares: Option<u32>,

    /// Boards on a page [default: 6 for pencil, 1 for unique]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=24))]
    per_page: Option<u8>,

    /// The hardest rule that a unique puzzle needs [default: medium]
    #[arg(long, value_name = "WHICH", ignore_case = true)]
    #[arg(value_parser = choice(&[("easy", Difficulty::Easy), ("medium", Difficulty::Medium), ("hard", Difficulty::Hard)]))]
    difficulty: Option<Difficulty>,
}

impl Handout {
    pub fn run(&self, console: &Console) -> Result<()> {
        let kind = match self.kind.unwrap_or(Kind::Cutout) {
            Kind::Unique(_) => Kind::Unique(self.pages.difficulty.unwrap_or_default()),
            kind => kind,
        };
        let (pages, job) = (&self.pages, &console.job());
        let targets = self.targets(kind)?;
        let names = pages.pupils(console)?;
        let handout = self.handout(kind, &targets, console)?;

        let wanted = pages.puzzles.map_or(names.len(), NonZeroUsize::get).min(names.len());
        let puzzles = handout.puzzles(wanted, job)?;
        if puzzles.len() < wanted && (self.board.given_defects() == 0 || pages.puzzles.is_some()) {
            console.note(format!(
                "this board has only {}, so pupils share",
                counted(puzzles.len() as u64, "puzzle")
            ));
        }
        Target::deliver(&targets, console, |target| {
            let (document, format) = match target {
                Target::File(path, _) if Some(path) == pages.key.as_ref() => {
                    (handout.key(&puzzles, job)?, Format::Pdf)
                }
                Target::File(_, Format::Svg) => (handout.cutting_file(&puzzles)?, Format::Svg),
                _ => {
                    handout
                        .remark_on_paper(&puzzles, job)?
                        .into_iter()
                        .for_each(|remark| console.note(remark));
                    (handout.pages(&puzzles, &names, job)?, Format::Pdf)
                }
            };
            let picture = Picture::admit(document, format, false)?;
            Ok(vec![(target.clone(), picture.output(None))])
        })
    }

    /// The outputs and then the key. Flags that neither they nor the kind would use are refused.
    fn targets(&self, kind: Kind) -> Result<Vec<Target>> {
        let pages = &self.pages;
        let file = |path: &PathBuf, can_be_cut: bool| match Format::of(path) {
            Ok(format) if format == Format::Pdf || format == Format::Svg && can_be_cut => {
                Ok(Target::File(path.clone(), format))
            }
            _ => Err(Error::input(format!(
                "a handout and its key are pdf files, and {} is not",
                path.display()
            ))
            .hint("name them as in -o class.pdf --key key.pdf; only cutout can be an svg too")),
        };
        let targets = pages.output.iter().map(|path| file(path, kind == Kind::Cutout));
        let mut targets = targets.collect::<Result<Vec<_>>>()?;
        let key = pages.key.as_ref().map(|path| file(path, false)).transpose()?;
        if pages.key.as_ref().is_some_and(|key| pages.output.contains(key)) {
            return Err(Error::input("the key would replace the handout")
                .hint("give --key a name of its own"));
        }
        let printed = [
            ("copies", pages.copies.is_some()),
            ("names", pages.names.is_some()),
            ("puzzles", pages.puzzles.is_some()),
            ("duplex", pages.duplex),
            ("instructions", !pages.instructions.is_empty()),
            ("fields", !pages.fields.is_empty()),
            ("paper", pages.paper.is_some() && key.is_none()),
            ("title", self.style.has("title") && key.is_none()),
        ];
        refuse_unused(
            &printed,
            targets.iter().any(|target| target.format() == Some(Format::Pdf)),
            "a laser cutter's file holds one board and its pieces, and no pages",
        )?;
        let is_unique = matches!(kind, Kind::Unique(_));
        refuse_unused(
            &[("spares", pages.spares.is_some())],
            kind == Kind::Cutout,
            "only cutout has pieces",
        )?;
        refuse_unused(
            &[("difficulty", pages.difficulty.is_some())],
            is_unique,
            "only unique has a difficulty",
        )?;
        refuse_unused(
            &[("per-page", pages.per_page.is_some())],
            is_unique || kind == Kind::Pencil,
            "only pencil and unique take it",
        )?;
        let sized = Vec::from_iter(
            self.board.given().filter(|&flag| flag != "defect").map(|flag| (flag, true)),
        );
        refuse_unused(&sized, kind != Kind::Ladder, "a ladder's boards are 2×2, 4×4 and 8×8")?;
        targets.extend(key);
        Ok(targets)
    }

    fn handout(
        &self,
        kind: Kind,
        targets: &[Target],
        console: &Console,
    ) -> Result<handout::Handout> {
        let base = Style { theme: Some(Theme::Print), dpi: Some(paper::DPI), ..Style::new() };
        let mut style = self.style.style_over(base, targets, console)?;
        let millimetres = |name: &str, length: Option<Length>| match length.map(Length::inches) {
            Some(None) if self.style.has(name) => {
                Err(Error::input(format!("--{name} needs a unit on paper"))
                    .hint(format!("give mm, cm, in or pt, as in --{name} 20mm")))
            }
            inches => Ok(inches.flatten().map(|inches| (inches * 25.4e3).round() / 1e3)),
        };
        let (cell, margin) =
            (millimetres("cell", style.cell)?, millimetres("margin", style.margin)?);
        style.outline = millimetres("outline", style.outline)?.map(Length::mm);

        let board = match kind {
            Kind::Which if self.board.given().is_none() => {
                self.board.counted_as_asked(Board::new(5, 5)?)
            }
            _ => self.board.with_named_defects(console)?,
        };
        // Defects that were asked for are the puzzle; they are not topped up at random.
        if kind != Kind::Which && self.board.given_defects() > 0 {
            Tiling::find(&board, None, &console.job())?;
        }
        let paper = Paper {
            size: self.pages.paper.unwrap_or(paper::A4),
            margin: margin.unwrap_or(USUAL_MARGIN),
            design: Design::new(&style)?,
            fields: self.pages.fields()?,
        };
        Ok(handout::Handout {
            kind,
            board,
            paper,
            cell,
            instructions: self.pages.instructions(kind, console),
            per_page: self.pages.per_page.map(usize::from),
            spares: self.pages.spares.unwrap_or(0),
            duplex: self.pages.duplex,
            seed: self.board.seed(),
        })
    }
}

impl Pages {
    fn fields(&self) -> Result<Vec<String>> {
        match self.fields.len() {
            0 => Ok(vec!["Name".into(), "Date".into()]),
            1 if self.fields[0].eq_ignore_ascii_case("none") => {
                let names = [("names", self.names.is_some())];
                refuse_unused(&names, false, "a name needs a field").map(|()| Vec::new())
            }
            1..=3 => Ok(self.fields.iter().map(|label| label.trim().into()).collect()),
            count => {
                Err(Error::input(format!("the line has room for 3 fields, and this has {count}"))
                    .hint("give up to three, as in --fields Name,Class,Date"))
            }
        }
    }

    fn instructions(&self, kind: Kind, console: &Console) -> Option<String> {
        let text = (!self.instructions.is_empty()).then(|| self.instructions.join("\n"))?;
        if kind == Kind::Ladder && text.lines().count() <= PROMPTS.len() {
            console.warn("some steps of the ladder keep their English words; give --instructions five times: \
                the introduction, and then each step");
        }
        Some(text)
    }

    /// A name for each copy. Copies beyond the class list get none.
    fn pupils(&self, console: &Console) -> Result<Vec<String>> {
        let mut names = Vec::new();
        if let Some(path) = &self.names {
            let (read, note) = text::from_file(path, names::read)?;
            console.note(note);
            names = read;
        }
        let copies = self.copies.map_or(names.len().max(1), NonZeroUsize::get);
        if copies < names.len() {
            return Err(Error::input(format!(
                "the list has {} names, but --copies is {copies}",
                names.len()
            ))
            .hint("leave out --copies"));
        }
        handout::check_length(copies)?;
        names.resize(copies, String::new());
        Ok(names)
    }
}
