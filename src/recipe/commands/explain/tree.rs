//! `explain tree`: the tree of calls, in the direction that suits its page.

use kurbo::Size;

use super::call_tree::{self, CallTree, LEVEL_GAP};
use crate::error::Result;
use crate::figure::Sketch;
use crate::layout::Design;
use crate::layout::tree::Growth;
use crate::option::Key;
use crate::recipe::spec::Spec;

/// The shape of page that is assumed if the height is not given.
const DEFAULT_ASPECT: f64 = 1.6;
/// The gap between the levels of a tree that grows sideways, as a fraction of the whole board's
/// side.
const SIDEWAYS_LEVEL_GAP: f64 = 0.36;

pub fn spec() -> Spec {
    call_tree::spec("tree", "The tree of boards that the recursion visits", |plan, design, cx| {
        call_tree::drawing(sketch, "explain tree", plan, design, cx)
    })
    .with(&[Key::STEP])
    // A step above the parts of a recipe cuts their tilings short, which is not what it means here.
    .redefining(&[Key::STEP])
    .help(Key::STEP, "In a tree, mark the call that lays this tile, and the path to it")
}

/// If the figure is `in_frames`, it grows by a level in each.
fn sketch(calls: CallTree, in_frames: bool, design: &Design) -> Result<Sketch> {
    // The textbooks' tree grows down. It gives way where a page must be filled, or numbers read.
    let aspect = design.aspect().or(calls.view.has_numbers.then_some(DEFAULT_ASPECT));
    let mut tree = calls.lay_out(Growth::Down, LEVEL_GAP);
    if let Some(aspect) = aspect {
        for growth in [Growth::BothWays, Growth::Right] {
            tree = tree.or_better(calls.lay_out(growth, SIDEWAYS_LEVEL_GAP), aspect);
        }
    }
    Ok(calls.sketch(tree, in_frames, |_| Size::ZERO, |_, _| Ok(())))
}
