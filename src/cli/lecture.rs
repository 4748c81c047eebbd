//! `lecture`: the other classic recursions.

use clap::{Args, Subcommand, value_parser};

use super::console::Console;
use super::help::{Wording, reword};
use super::options::{OutputOptions, PartsOptions, StyleOptions, refuse_unused};
use super::target::Target;
use crate::error::{Error, Result};
use crate::export::Format;
use crate::export::output::Output;
use crate::figure::Design;
use crate::lecture::Topic;
use crate::lecture::hanoi::{self, Hanoi, Move};
use crate::lecture::merge_sort::MergeSort;
use crate::lecture::permutations::Permutations;
use crate::lecture::queens::{self, Queens};
use crate::style::settings::{AXES, CAPTIONED, Group, PAGE, SIZE};
use crate::words::counted;

/// Draw the other classic recursions in the same look
#[derive(Args)]
#[command(after_help = "\
With no -o, each prints txt.

Examples:
  triomino lecture merge-sort --values 5,-2,9,1,7 -o sort.pdf
  triomino lecture hanoi --discs 4 -o hanoi.gif
  triomino lecture permutations --of abc -o choices.svg
  triomino lecture queens --size 6 --all -o queens.png")]
pub struct Lecture {
    #[command(subcommand)]
    name: Name,
}

#[derive(Subcommand)]
enum Name {
    /// The splitting and the merging of a list
    #[command(
        next_help_heading = "Which figure",
        after_help = "Examples:\n  triomino lecture merge-sort --values -3,8,1,8 -o sort.png"
    )]
    MergeSort {
        /// The numbers to sort
        #[arg(
            long,
            value_name = "N,N,...",
            allow_hyphen_values = true,
            default_value = "1,2,-1,0,9,65,7,3,4,1,2"
        )]
        values: MergeSort,
        #[command(flatten)]
        common: Common,
    },
    /// A tower of discs going from peg A to peg C
    #[command(
        next_help_heading = "Which figure",
        after_help = "Examples:\n  triomino lecture hanoi --discs 5 --overview -o idea.png"
    )]
    Hanoi {
        /// The number of discs
        #[arg(long, value_name = "K", default_value_t = 3, value_parser = value_parser!(u32).range(1..))]
        discs: u32,
        /// The recursive idea, in four panels
        #[arg(long, conflicts_with = "moves")]
        overview: bool,
        /// Replay these moves, as far as the first illegal one
        #[arg(long, value_name = "AB,AC,...", value_delimiter = ',')]
        moves: Vec<Move>,
        #[command(flatten)]
        common: Common,
    },
    /// The tree of choices that arranges some letters
    #[command(
        next_help_heading = "Which figure",
        after_help = "Examples:\n  triomino lecture permutations --of abc --prefix d -o tree.png"
    )]
    Permutations {
        /// The letters to arrange
        #[arg(long, value_name = "LETTERS", default_value = "abc")]
        of: String,
        /// Letters that stand fixed in front of them
        #[arg(long, value_name = "LETTERS")]
        prefix: Option<String>,
        #[command(flatten)]
        common: Common,
    },
    /// Queens that do not attack each other
    #[command(
        next_help_heading = "Which figure",
        after_help = "Examples:\n  triomino lecture queens --size 4 --search -o search.png"
    )]
    Queens {
        /// Squares a side [default: 8, or the length of the placement]
        #[arg(short, long, value_name = "N")]
        size: Option<u32>,
        /// Every solution, rather than the first
        #[arg(long, group = "show")]
        all: bool,
        /// The backtracking, with the attacked squares shown
        #[arg(long, group = "show")]
        search: bool,
        /// Any queens, as the column of each row from 0, with their attacks
        #[arg(long, group = "show", value_name = "COL,COL,...", value_delimiter = ',')]
        placement: Vec<u32>,
        #[command(flatten)]
        common: Common<{ FIGURE | AXES }>,
    },
}

const FIGURE: Group = SIZE | PAGE | CAPTIONED;

/// What the shared options mean where there are no tiles.
const WORDING: Wording = &[
    (
        "output",
        "A file to write, in the format of its extension: png, svg, pdf, tex, gif, jpg, webp or txt. Repeat it for more; - is standard output [default: txt to standard output]",
    ),
    ("cell", "The side of one box or square, or the thickness of a disc, such as 40 or 5mm"),
    ("title", "A heading"),
];

#[derive(Args)]
#[command(mut_args = reword(WORDING))]
struct Common<const GROUPS: Group = FIGURE> {
    #[command(flatten)]
    output: OutputOptions,
    #[command(flatten)]
    parts: PartsOptions,
    #[command(flatten)]
    style: StyleOptions<GROUPS>,
}

impl Lecture {
    pub fn run(self, console: &Console) -> Result<()> {
        match self.name {
            Name::MergeSort { values, common } => common.deliver(console, |_| Ok(values)),
            Name::Permutations { of, prefix, common } => {
                common.deliver(console, |_| Permutations::new(&prefix.unwrap_or_default(), &of))
            }
            Name::Hanoi { discs, overview, moves, common } => {
                let has_picture = common
                    .output
                    .text_or_pictures()?
                    .iter()
                    .any(|target| target.format() != Some(Format::Txt));
                refuse_unused(
                    &[("overview", overview)],
                    has_picture,
                    "it is a figure: add -o idea.png",
                )?;
                let show = match (overview, moves.is_empty()) {
                    (true, _) => hanoi::Show::Overview,
                    (_, true) => hanoi::Show::Solution,
                    _ => hanoi::Show::Replay(moves),
                };
                let hanoi = Hanoi { discs: discs as usize, show };
                if let Some((before, why)) = hanoi.first_illegal() {
                    console.note(format!(
                        "move {} is illegal, since {why}; the replay ends there",
                        before + 1
                    ));
                }
                common.deliver(console, |_| Ok(hanoi))
            }
            Name::Queens { size, all, search, placement, common } => {
                let size =
                    size.unwrap_or(if placement.is_empty() { 8 } else { placement.len() as u32 });
                let attacks = queens::attacks(&placement[..placement.len().min(64)]).count();
                let show = match (all, search, placement.is_empty()) {
                    (true, ..) => queens::Show::All,
                    (_, true, _) => queens::Show::Search,
                    (.., true) => queens::Show::First,
                    _ => queens::Show::Placement(placement),
                };
                common.deliver(console, |design| Queens::new(size, show, design))?;
                if attacks > 0 {
                    console
                        .note(format!("this placement has {}", counted(attacks as u64, "attack")));
                }
                Ok(())
            }
        }
    }
}

impl<const GROUPS: Group> Common<GROUPS> {
    fn deliver<T: Topic>(
        &self,
        console: &Console,
        topic: impl FnOnce(&Design) -> Result<T>,
    ) -> Result<()> {
        let targets = self.output.text_or_pictures()?;
        self.parts.check(&targets)?;
        let design = Design::new(&self.style.style(&targets, console)?)?;
        let topic = topic(&design)?;
        Target::deliver(&targets, console, |target| match target.format() {
            Some(Format::Json) => {
                Err(Error::input("a lecture has no json").hint("write txt, or a picture"))
            }
            Some(Format::Txt) => {
                topic.admit_text()?;
                Ok(vec![(target.clone(), Output::new(|out, _| topic.write_text(out)))])
            }
            _ => self.parts.prepare(
                target,
                |in_frames| topic.figure(in_frames),
                &design,
                &self.output,
            ),
        })
    }
}
