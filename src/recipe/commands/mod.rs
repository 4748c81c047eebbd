//! The commands: a file for each, and the one table that leads from a [`Command`] to its
//! specification.
//!
//! To add a command, write its file with a function `spec`, and give it a variant and an arm here.

mod batch;
mod check;
mod compose;
mod count;
mod draw;
mod explain;
mod groups;
mod handout;
pub mod lecture;
mod play;
mod sheet;
mod steps;
mod talk;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use strum::VariantArray;

use super::arrange::{self, Drawing};
use super::spec::{Spec, Work};
use super::{Context, Plan, Product, darkening};
use crate::error::{Error, Result};
use crate::handout::kinds;
use crate::layout::Design;

/// What a [`Recipe`](crate::Recipe) makes. It prints as it is typed, such as `explain induction`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, VariantArray)]
#[non_exhaustive]
pub enum Command {
    /// One tiled board, as a figure or as data.
    #[default]
    Draw,
    /// The tiles being laid, as panels or frames.
    Steps,
    /// The tile in its four orientations.
    ExplainPieces,
    /// The four 2×2 boards.
    ExplainBaseCases,
    /// The board, its centre tile, and its quarters pulled apart.
    ExplainInduction,
    /// An L made of four smaller ones, again and again.
    ExplainRepTile,
    /// The tree of boards that the recursion visits.
    ExplainTree,
    /// The tree of boards, with the count of each level and their sum.
    ExplainRecurrence,
    /// A rectangle cut into a core and blocks of bricks, and its tiling.
    ExplainBlocks,
    /// The argument that a board has no tiling.
    ExplainWhy,
    /// A file for every position of the defect.
    Batch,
    /// Every position of the defect in one figure.
    Sheet,
    /// A blank board, and pieces to cut out.
    HandoutCutout,
    /// Blank boards to draw on.
    HandoutPencil,
    /// Puzzles with exactly one solution.
    HandoutUnique,
    /// On which squares can the defect be?
    HandoutWhich,
    /// From 2×2 to 8×8, towards the trick of the centre tile.
    HandoutLadder,
    /// Boards of which some cannot be covered.
    HandoutPossible,
    /// The recursion, followed by hand: the order of its tiles, its call tree and its recurrence.
    HandoutTrace,
    /// A booklet for each pupil, with the sheets of other recipes, its [parts](crate::Recipe::part).
    /// With none, it is [`Self::HandoutCutout`], or [`Self::HandoutUnique`] for a book.
    Handout,
    /// An interactive web page.
    Play,
    /// The verdict on somebody's tiling.
    Check,
    /// The number of tilings.
    Count,
    /// The splitting and the merging of a list.
    LectureMergeSort,
    /// The towers of Hanoi.
    LectureHanoi,
    /// The tree of choices that arranges some letters.
    LecturePermutations,
    /// Queens that do not attack each other.
    LectureQueens,
    /// The figures of other recipes, its [parts](crate::Recipe::part), as panels or frames.
    Compose,
}

fn specify(command: Command) -> Spec {
    match command {
        Command::Draw => draw::spec(),
        Command::Steps => steps::spec(),
        Command::ExplainPieces => explain::pieces::spec(),
        Command::ExplainBaseCases => explain::base_cases::spec(),
        Command::ExplainInduction => explain::induction::spec(),
        Command::ExplainRepTile => explain::rep_tile::spec(),
        Command::ExplainTree => explain::tree::spec(),
        Command::ExplainRecurrence => explain::recurrence::spec(),
        Command::ExplainBlocks => explain::blocks::spec(),
        Command::ExplainWhy => explain::why::spec(),
        Command::Batch => batch::spec(),
        Command::Sheet => sheet::spec(),
        Command::HandoutCutout => handout::spec(&kinds::cutout::SPEC),
        Command::HandoutPencil => handout::spec(&kinds::pencil::SPEC),
        Command::HandoutUnique => handout::spec(&kinds::unique::SPEC),
        Command::HandoutWhich => handout::spec(&kinds::which::SPEC),
        Command::HandoutLadder => handout::spec(&kinds::ladder::SPEC),
        Command::HandoutPossible => handout::spec(&kinds::possible::SPEC),
        Command::HandoutTrace => handout::spec(&kinds::trace::SPEC),
        Command::Handout => handout::booklet_spec(),
        Command::Play => play::spec(),
        Command::Check => check::spec(),
        Command::Count => count::spec(),
        Command::LectureMergeSort => lecture::merge_sort::spec(),
        Command::LectureHanoi => lecture::hanoi::spec(),
        Command::LecturePermutations => lecture::permutations::spec(),
        Command::LectureQueens => lecture::queens::spec(),
        Command::Compose => compose::spec(),
    }
}

impl Command {
    /// Every command, in the order of the help.
    pub(crate) fn every() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }

    pub(crate) fn spec(self) -> &'static Spec {
        static SPECS: LazyLock<Vec<Spec>> =
            LazyLock::new(|| Command::every().map(specify).collect());
        &SPECS[self as usize]
    }
}

/// Makes all that a plan asks for.
pub fn make(plan: &Plan, cx: &mut Context) -> Result<Product> {
    match plan.spec().work {
        Work::Compose | Work::Figure(_) | Work::Lecture(_) => {
            darkening::with_twins(plan, cx, make_in_one_theme)
        }
        Work::Handout(_) | Work::Booklet | Work::Custom { .. } => make_in_one_theme(plan, cx),
    }
}

fn make_in_one_theme(plan: &Plan, cx: &mut Context) -> Result<Product> {
    match plan.spec().work {
        Work::Compose => compose::make(plan, cx),
        Work::Figure(_) => {
            let design = cx.load_design(plan)?;
            arrange::for_every_target(|design, cx| draw(plan, design, cx), plan, &design, cx)
        }
        Work::Lecture(topic) => lecture::make(topic(plan, &mut cx.log)?, plan, cx),
        Work::Handout(_) | Work::Booklet => handout::make(plan, cx),
        Work::Custom { make, .. } => make(plan, cx),
    }
}

/// Makes the figure that a plan asks for, before it is laid out.
fn draw<'a>(plan: &Plan, design: &Design, cx: &mut Context<'a>) -> Result<Drawing<'a>> {
    match plan.spec().work {
        Work::Figure(draw) | Work::Custom { panel: Some(draw), .. } => draw(plan, design, cx),
        Work::Lecture(topic) => {
            Ok(lecture::drawing(topic(plan, &mut cx.log)?, plan, design, cx.job))
        }
        Work::Compose => compose::draw(plan, design, cx),
        Work::Handout(_) | Work::Booklet | Work::Custom { panel: None, .. } => {
            Err(Error::input(format!("`{}` draws no single figure", plan.recipe.command))
                .hint("give a command that draws one, such as draw"))
        }
    }
}
