//! The tree of calls: each board lays its centre tile and hands its quarters to four children.

use kurbo::Size;

use super::{cut_out, quarters};
use crate::board::Window;
use crate::error::{Error, Result};
use crate::figure::board::BoardView;
use crate::figure::branches;
use crate::figure::sketch::Sketch;
use crate::layout::tree::{Branching, Growth};
use crate::layout::{Area, Design};

/// A fifth level would have 256 boards in a row.
const MOST_LEVELS: u32 = 4;
/// The shape of a page whose height is not given.
const USUAL_ASPECT: f64 = 1.6;

/// `in_frames`, it grows a level at a time.
pub fn tree(view: BoardView, depth: u32, in_frames: bool, design: &Design) -> Result<Sketch> {
    let levels = depth.min(view.tiling.levels_for("explain tree")?.into());
    if !(1..=MOST_LEVELS).contains(&levels) {
        return Err(Error::input(format!(
            "a tree can show from 1 to {MOST_LEVELS} levels, of a board of 2×2 or more"
        ))
        .hint("try --size 8 --depth 3")
        .about("depth"));
    }
    let (board, root) = (view.tiling.board().clone(), view.window);
    let (mut regions, mut parents) = (Vec::new(), Vec::new());
    descend(root, None, levels, &mut regions, &mut parents);
    let side = |level: u32| f64::from(root.rows >> level);
    let leaf = side(levels - 1);
    let branching = |drop| Branching {
        parents: &parents,
        sizes: (0..levels).map(|level| Size::new(side(level), side(level))).collect(),
        siblings: 0.16 * leaf,
        cousins: 0.5 * leaf,
        drop,
        // The left quarters go to the left.
        goes_left: &|nth| nth % 2 == 0,
    };
    // The textbooks' tree grows down. It gives way where a page must be filled, or numbers read.
    let (down, drop) = (branching(side(0) * 0.45).grow(Growth::Down), side(0) * 0.36);
    let tree = match design.aspect().or(view.labels.then_some(USUAL_ASPECT)) {
        Some(aspect) => down.or_else(
            [Growth::BothWays, Growth::Right].map(|way| branching(drop).grow(way)),
            aspect,
        ),
        None => down,
    };

    let alt = format!(
        "The tree of calls that tiles a board of {} squares. Each board lays one tile and has four children, its quarters.",
        board.size()
    );
    let mut sketch = Sketch::new(Area::squares(tree.size), alt, move |part, canvas| {
        let is_shown = |&nth: &usize| !in_frames || regions[nth].rows >= root.rows >> part;
        for nth in (0..regions.len()).filter(is_shown) {
            let centre = Vec::from_iter(view.tiling.centre_of(regions[nth]));
            cut_out(&view, regions[nth], &centre)?
                .paint(&mut canvas.moved(tree.nodes[nth].origin()))?;
        }
        let shown = (0..regions.len()).filter(is_shown).filter_map(|nth| tree.branches[nth]);
        branches(
            canvas,
            shown.map(|branch| [branch.p0.lerp(branch.p1, 0.05), branch.p0.lerp(branch.p1, 0.95)]),
        );
        Ok(())
    });
    sketch.least_square = (20.0 / leaf).ceil();
    let parts = vec![""; if in_frames { levels as usize } else { 1 }];
    Ok(sketch.parts(parts).of(&board, root.area().saturating_mul(levels.into())))
}

/// Lists a region and those below it, each with its parent, in the order of the calls.
fn descend(
    region: Window,
    parent: Option<usize>,
    levels: u32,
    regions: &mut Vec<Window>,
    parents: &mut Vec<Option<usize>>,
) {
    let own = regions.len();
    regions.push(region);
    parents.push(parent);
    for quarter in quarters(region).into_iter().filter(|_| levels > 1) {
        descend(quarter, Some(own), levels - 1, regions, parents);
    }
}
