//! `explain`: ready-made figures for the proof, one to a file. They share `call_tree.rs` and
//! `orientations.rs`.

pub mod base_cases;
pub mod blocks;
mod call_tree;
pub mod induction;
mod orientations;
pub mod pieces;
pub mod recurrence;
pub mod rep_tile;
pub mod tree;
pub mod why;

use super::groups::{FORMAT, SERIES, SQUARES, TILES, figure_spec};
use crate::error::Result;
use crate::figure::{BoardView, Figure, Sketch};
use crate::layout::Design;
use crate::message::catalogued;
use crate::option::Key;
use crate::recipe::arrange::Drawing;
use crate::recipe::spec::{Draw, Family, Members, Spec, Work};
use crate::recipe::{Context, Log, Plan, idle, target};
use crate::style::Axes;
use crate::tile::Tiling;

static FAMILY: Family = Family {
    name: "explain",
    about: "Draw a ready-made figure for the proof",
    members: Members::Argument,
    examples: "\
Examples:
  triomino explain induction --defect 1,5 -o induction.pdf
  triomino explain rep-tile --depth 2 -o rep-tile.svg
  triomino explain blocks --size 13x16 --defect 2,3 -o blocks.pdf
  triomino explain why --size 5 --defect 1,2 -o why.png",
};

/// Three levels are enough to show that the recursion goes on.
const DEFAULT_DEPTH: u32 = 3;

/// The start of the specification of one figure. These figures draw their own cuts.
fn spec(word: &'static str, about: &'static str, draw: Draw) -> Spec {
    figure_spec(word, about, target::pictures, Work::Figure(draw))
        .in_family(&FAMILY)
        .with(SQUARES)
        .with(TILES)
        .with(FORMAT)
        .with(SERIES)
        .with(&[Key::CAPTION])
        .without(&[Key::QUADRANTS])
        .help(
            Key::DEPTH,
            "How often a rep-tile is divided, or how many levels a tree shows [default: 3]",
        )
}

/// The depth that the recipe gives. A style file's `depth` cuts a tiling short, which is not what it
/// means here.
fn depth(plan: &Plan) -> u32 {
    plan.recipe.style.excerpt.depth.unwrap_or(DEFAULT_DEPTH)
}

/// A view of a whole tiling. It has no marks, since each figure knows where those belong.
fn view(tiling: &Tiling, plan: &Plan, design: &Design, cx: &mut Context) -> Result<BoardView> {
    let mut style = plan.style.clone();
    style.excerpt.depth = None;
    idle::in_tiling(plan, tiling, &mut cx.log);
    Figure::new(tiling).style(style).view(&design.without_marks(), cx.job)
}

/// The drawing of a figure that takes marks. Those that show nowhere are reported.
fn marked<'a>(sketch: Sketch, log: &mut Log) -> Drawing<'a> {
    idle::hidden_marks(&sketch.hidden_marks, log);
    Drawing::new(sketch)
}

/// Reports what is idle in a figure that has boards of its own, and not the user's.
fn report_idle_without_board(plan: &Plan, log: &mut Log) {
    if plan.style.look.axes() != Axes::Index {
        log.idle(plan, &[Key::ONE_BASED], catalogued!("idle-no-square-named"));
    }
}
