//! `explain`: ready-made figures for the proof.

use clap::{Args, ValueEnum};

use super::console::Console;
use super::help::{HIDDEN, reword};
use super::options::{BoardOptions, OutputOptions, PartsOptions, StyleOptions, refuse_unused};
use crate::board::{Board, Cell};
use crate::error::{Error, Result};
use crate::figure::{Design, Figure, explain};
use crate::style::Style;
use crate::style::settings::{BOARD, CAPTIONED, PAGE, SIZE};
use crate::tile::Tiling;

/// Draw a ready-made figure for the proof
#[derive(Args)]
#[command(mut_args = reword(&[("quadrants", HIDDEN)]), after_help = "\
Examples:
  triomino explain induction --defect 1,5 -o induction.pdf
  triomino explain rep-tile --depth 2 -o rep-tile.svg
  triomino explain why --size 5 --defect 1,2 -o why.png")]
pub struct Explain {
    #[arg(ignore_case = true)]
    name: Name,

    /// How often a rep-tile is divided, or how many levels a tree shows [default: 3]
    #[arg(long, value_name = "D", help_heading = "Which part")]
    depth: Option<u32>,

    #[command(flatten)]
    board: BoardOptions,
    #[command(flatten)]
    output: OutputOptions,
    #[command(flatten)]
    parts: PartsOptions,
    #[command(flatten)]
    style: StyleOptions<{ SIZE | PAGE | BOARD | CAPTIONED }>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Name {
    /// The tile in its four orientations
    Pieces,
    /// The four 2×2 boards
    BaseCases,
    /// The board, its centre tile, and its quarters pulled apart
    Induction,
    /// An L made of four smaller ones, again and again
    RepTile,
    /// The tree of boards that the recursion visits
    Tree,
    /// The argument that a board has no tiling [default board: 5×5 with the defect at 1,2]
    Why,
}

impl Explain {
    pub fn run(&self, console: &Console) -> Result<()> {
        let style = self.style(console)?;
        let (design, job) = (&Design::new(&style)?, &console.job());
        let board = match self.name {
            Name::Why if self.board.given().is_none() => {
                self.board.counted_as_asked(Board::new(5, 5)?).with_defect(Cell::new(1, 2))?
            }
            _ => self.board.board(console)?,
        };
        let view = || {
            let whole = Style { depth: None, ..style.clone() };
            Figure::new(&Tiling::find(&board, None, job)?).style(whole).view(design, job)
        };
        let figure = |in_frames| match self.name {
            Name::Pieces => explain::pieces(design),
            Name::BaseCases => explain::base_cases(design),
            Name::Induction => explain::induction(view()?),
            Name::RepTile => explain::rep_tile(design, job),
            Name::Tree => explain::tree(view()?, design, in_frames),
            Name::Why => match Tiling::attempt(&board, None, job)? {
                Err(reason) => explain::why(&board, &reason, design, job),
                Ok(_) => {
                    Err(Error::input("this board has a tiling, so there is nothing to refute")
                        .hint("`triomino draw` shows it; --size 5 --defect 1,2 has none"))
                }
            },
        };
        self.parts.deliver(figure, design, &self.output, console)
    }

    /// The style, less what this figure has no use for.
    fn style(&self, console: &Console) -> Result<Style> {
        let mut style = self.style.style(&self.output.pictures()?, console)?;
        let is = |names: &[Name]| names.contains(&self.name);
        let flags = Vec::from_iter(self.board.given().map(|flag| (flag, true)));
        refuse_unused(
            &flags,
            is(&[Name::Induction, Name::Tree, Name::Why]),
            "this figure has boards of its own",
        )?;
        let deep = is(&[Name::RepTile, Name::Tree]);
        refuse_unused(
            &[("depth", self.depth.is_some())],
            deep,
            "only rep-tile and tree have a depth",
        )?;
        self.style.refuse(&["quadrants"], "these figures draw their own cuts")?;
        if is(&[Name::Pieces, Name::RepTile]) {
            self.style.refuse(&["defect-colour", "defect-mark"], "this figure has no defect")?;
        }
        if is(&[Name::Pieces, Name::BaseCases, Name::Why]) {
            self.style
                .refuse(&["colouring"], "this figure chooses its own colours from the palette")?;
        }
        if deep {
            self.style.refuse(&["axes"], "the boards of this figure differ in size")?;
            style.axes = Default::default();
        }
        Ok(Style { depth: self.depth, quadrants: false, ..style })
    }
}
