//! The tree of calls: each board lays its centre tile and hands its quarters to four children.

use kurbo::Size;

use super::{check_region, cut_out, quarters};
use crate::board::Window;
use crate::error::{Error, Result};
use crate::figure::board::BoardView;
use crate::figure::sketch::Sketch;
use crate::figure::strokes::branches;
use crate::language::say;
use crate::layout::tree::{Branching, Growth, Tree};
use crate::layout::{Area, Canvas, Design};

/// A fifth level would have 256 boards in a row.
const MOST_LEVELS: u32 = 4;
/// The shape of a page whose height is not given.
const USUAL_ASPECT: f64 = 1.6;
/// The space between levels, against the whole board's side.
pub const DROP: f64 = 0.45;
const SIDEWAYS_DROP: f64 = 0.36;
/// The fewest pixels to a side of the smallest boards.
const LEAST_LEAF: f64 = 20.0;

/// The boards of the top levels of the recursion.
pub struct Calls {
    view: BoardView,
    pub levels: u32,
    /// In the order of the calls.
    regions: Vec<Window>,
    parents: Vec<Option<usize>>,
}

impl Calls {
    /// `command` is the one that needs them.
    pub fn new(view: BoardView, depth: u32, command: &str) -> Result<Self> {
        let levels = depth.min(view.tiling.levels_for(command)?.into());
        if !(1..=MOST_LEVELS).contains(&levels) {
            return Err(Error::input(format!(
                "a tree can show from 1 to {MOST_LEVELS} levels, of a board of 2×2 or more"
            ))
            .hint("try --size 8 --depth 3")
            .about("depth"));
        }
        check_region(view.window.rows, view.window.rows)?;
        let (mut regions, mut parents) = (Vec::new(), Vec::new());
        descend(view.window, None, levels, &mut regions, &mut parents);
        Ok(Self { view, levels, regions, parents })
    }

    /// Of the boards at a level.
    pub fn side(&self, level: u32) -> f64 {
        f64::from(self.view.window.rows >> level)
    }

    /// `drop` is the space between levels, as a part of the whole board's side.
    pub fn grow(&self, growth: Growth, drop: f64) -> Tree {
        let leaf = self.side(self.levels - 1);
        let branching = Branching {
            parents: &self.parents,
            sizes: (0..self.levels)
                .map(|level| Size::new(self.side(level), self.side(level)))
                .collect(),
            siblings: 0.16 * leaf,
            cousins: 0.5 * leaf,
            drop: drop * self.side(0),
            // The left quarters go to the left.
            goes_left: &|nth| nth % 2 == 0,
        };
        branching.grow(growth)
    }

    /// `in_frames`, it grows a level at a time. `beside` draws more, given the deepest level shown.
    pub fn sketch(
        self,
        tree: Tree,
        in_frames: bool,
        beside: impl Fn(u32, &mut Canvas) -> Result<()> + Send + Sync + 'static,
    ) -> Sketch {
        let (leaf, Self { view, levels, regions, .. }) = (self.side(self.levels - 1), self);
        let (board, root) = (view.tiling.board().clone(), view.window);
        let alt = say!(view.language, "tree", size = board.size());
        let mut sketch = Sketch::new(Area::squares(tree.size), alt, move |part, canvas| {
            let deepest = if in_frames { part as u32 } else { levels - 1 };
            let shown = (0..regions.len()).filter(|&nth| regions[nth].rows >= root.rows >> deepest);
            for nth in shown.clone() {
                let centre = Vec::from_iter(view.tiling.centre_of(regions[nth]));
                cut_out(&view, regions[nth], &centre)?
                    .paint(&mut canvas.moved(tree.nodes[nth].origin()))?;
            }
            let lines = shown.filter_map(|nth| tree.branches[nth]);
            branches(
                canvas,
                lines.map(|line| [line.p0.lerp(line.p1, 0.05), line.p0.lerp(line.p1, 0.95)]),
            );
            beside(deepest, canvas)
        });
        sketch.least_square = (LEAST_LEAF / leaf).ceil();
        let parts = vec![""; if in_frames { levels as usize } else { 1 }];
        sketch.squares = root.area().saturating_mul(levels.into());
        sketch.parts(parts).of(&board)
    }
}

pub fn tree(view: BoardView, depth: u32, in_frames: bool, design: &Design) -> Result<Sketch> {
    // The textbooks' tree grows down. It gives way where a page must be filled, or numbers read.
    let aspect = design.aspect().or(view.labels.then_some(USUAL_ASPECT));
    let calls = Calls::new(view, depth, "explain tree")?;
    let down = calls.grow(Growth::Down, DROP);
    let tree = match aspect {
        Some(aspect) => down.or_better(
            [Growth::BothWays, Growth::Right].map(|way| calls.grow(way, SIDEWAYS_DROP)),
            aspect,
        ),
        None => down,
    };
    Ok(calls.sketch(tree, in_frames, |_, _| Ok(())))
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
