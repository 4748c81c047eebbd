//! The tree of the recursion's calls, which `explain tree` and `explain recurrence` both draw. Each
//! node is a board that lays its centre tile and hands its quarters to four children. The user's
//! marks go on the root, which is the whole board.

use std::sync::Arc;

use kurbo::{Insets, Line, Rect, Size};

use crate::board::Window;
use crate::error::{Error, Result};
use crate::figure::marked::MarkedBoards;
use crate::figure::regions::{check_region, cut_out, quarters};
use crate::figure::strokes::{draw_branches, draw_path, path_stroke};
use crate::figure::{BoardView, PaintedBoard, Sketch};
use crate::language::{say, sentences};
use crate::layout::tree::{Gaps, Growth, Tree, TreeShape};
use crate::layout::{Canvas, Design, Envelope, Px, Scale, SpanSize};
use crate::message::catalogued;
use crate::option::Key;
use crate::recipe::arrange::Drawing;
use crate::recipe::commands::groups::BOARD;
use crate::recipe::options::Layout;
use crate::recipe::spec::{Draw, Spec};
use crate::recipe::{Context, Plan, boards, idle};
use crate::scene::Shape;

/// A fifth level would have 256 boards in a row.
const MOST_LEVELS: u32 = 4;
/// The gap between the levels of a tree that grows down, as a fraction of the whole board's side.
pub const LEVEL_GAP: f64 = 0.45;
/// By default, the smallest boards are at least this wide.
const LEAST_LEAF: Px = Px(20.0);
/// The outline of the chosen call is this many times as wide as the path to it.
const CHOSEN_WEIGHT: f64 = 1.6;
/// The room that is left around a tree for that outline, as a fraction of its longer side.
const CHOSEN_REACH: f64 = 0.007;

/// The calls of the top levels of the recursion.
#[derive(Clone)]
pub struct CallTree {
    /// The whole tiling, without marks.
    pub view: BoardView,
    /// The whole board with its centre tile and the marks.
    root: MarkedBoards,
    pub levels: u32,
    /// The region of each call, in the order of the calls.
    regions: Vec<Window>,
    /// The index of each call's caller.
    parents: Vec<Option<usize>>,
    /// The number of the tile whose call is chosen, and the region of that call.
    chosen: Option<(u64, Window)>,
}

impl CallTree {
    /// The top `depth` levels. An error names `command` as what needs a recursion.
    fn new(view: BoardView, depth: u32, command: &str, design: &Design) -> Result<Self> {
        let figure = catalogued!("this-figure", english_command = command);
        let levels = depth.min(view.tiling.levels_for(figure)?.into());
        if !(1..=MOST_LEVELS).contains(&levels) {
            return Err(Error::input(catalogued!("tree-levels", most = MOST_LEVELS))
                .hint(catalogued!("tree-levels-hint"))
                .about(Key::DEPTH));
        }
        let root = view.window;
        check_region(root.rows, root.rows)?;
        let mut first = view.clone();
        first.tiling = first.tiling.until(Some(1), None)?;
        let marked = MarkedBoards::new([first], design)?;
        let mut calls = Self {
            view,
            root: marked,
            levels,
            regions: Vec::new(),
            parents: Vec::new(),
            chosen: None,
        };
        calls.add_call(root, None, levels);
        Ok(calls)
    }

    /// Chooses the call that lays the tile of a step, which must be in one of the levels shown.
    fn choose(&mut self, step: u64) -> Result<()> {
        let tiling = &self.view.tiling;
        let Some(region) = tiling.laid_at(step).and_then(|tile| tiling.region_of(&tile)) else {
            return Err(Error::input(catalogued!("no-such-call", step))
                .hint(catalogued!("tile-range", last = tiling.steps())));
        };
        let level = (self.view.window.rows / region.rows).ilog2() + 1;
        if level > self.levels {
            let hint = if level <= MOST_LEVELS {
                catalogued!("give-depth", level)
            } else {
                catalogued!("smaller-board-as-in")
            };
            let levels = self.levels;
            let text = catalogued!("call-too-deep", step, level, levels);
            return Err(Error::input(text).hint(hint));
        }
        self.chosen = Some((step, region));
        Ok(())
    }

    /// Whether the call for a region is the chosen one, or one that leads to it.
    fn is_on_path(&self, region: Window) -> bool {
        self.chosen.is_some_and(|(_, chosen)| region.intersect(chosen) == chosen)
    }

    /// Adds the call for a region, and then those below it, to a given number of levels in all.
    fn add_call(&mut self, region: Window, parent: Option<usize>, levels: u32) {
        let index = self.regions.len();
        self.regions.push(region);
        self.parents.push(parent);
        if levels > 1 {
            for quarter in quarters(region) {
                self.add_call(quarter, Some(index), levels - 1);
            }
        }
    }

    /// The side of the boards at a level, in squares.
    pub fn side(&self, level: u32) -> f64 {
        f64::from(self.view.window.rows >> level)
    }

    /// Places the boards. `level_gap` is a fraction of the whole board's side.
    pub fn lay_out(&self, growth: Growth, level_gap: f64) -> Tree {
        let size = |level| Size::new(self.side(level), self.side(level));
        let shape = TreeShape {
            parents: &self.parents,
            sizes: (0..self.levels).map(size).collect(),
            // The left quarters go to the left.
            goes_left: &|quarter| quarter % 2 == 0,
        };
        let leaf = self.side(self.levels - 1);
        let gaps =
            Gaps { siblings: 0.16 * leaf, cousins: 0.5 * leaf, levels: level_gap * self.side(0) };
        shape.lay_out(growth, gaps)
    }

    /// The envelope of the tree, which grows where the marks of the root reach beyond it.
    fn envelope(&self, tree: &Tree, scale: Scale) -> Envelope {
        let core = tree.size * scale.square;
        let root = self.root.envelope(scale);
        let corner = tree.nodes[0].origin().to_vec2() * scale.square;
        let marked = Rect::from_origin_size(corner.to_point(), root.core) + root.around;
        let reach = if self.chosen.is_some() { CHOSEN_REACH * core.max_side() } else { 0.0 };
        Envelope { core, around: core.to_rect().inset(reach).union(marked) - core.to_rect() }
    }

    /// The figure of the tree. If it is `in_frames`, it grows by a level in each.
    ///
    /// `draw_beside` adds to each picture, and is given the deepest level that is shown.
    /// `space_beside` is the width that it takes to the right of the tree, and the height below.
    pub fn sketch(
        self,
        tree: Tree,
        in_frames: bool,
        space_beside: impl Fn(Scale) -> Size + Send + Sync + 'static,
        draw_beside: impl Fn(u32, &mut Canvas) -> Result<()> + Send + Sync + 'static,
    ) -> Sketch {
        let view = self.view.clone();
        let board = view.tiling.board().clone();
        let mut alt = say!(view.language, "tree", size = board.size());
        if let Some((step, _)) = self.chosen {
            alt = sentences([alt, say!(view.language, "tree-step", number = step.to_string())]);
        }
        let parts = if in_frames { self.levels as usize } else { 1 };
        let squares = view.window.area().saturating_mul(self.levels.into());
        let least_square = (LEAST_LEAF / self.side(self.levels - 1)).ceil();
        let size = SpanSize::squares(tree.size);

        let centres = self.regions.iter().filter_map(|&region| view.tiling.centre_of(region));
        let largest_number = centres.map(|tile| tile.number()).max().unwrap_or(0);
        let root = self.root.clone();
        let needs = move |scale, design: &Design| {
            view.tile_needs(largest_number, scale, design).and(root.needs(scale, design))
        };
        let figure = Arc::new((self, tree));
        let for_drawing = figure.clone();
        Sketch::new(size, alt, needs, move |part, canvas| {
            let (calls, tree) = &*for_drawing;
            let deepest = if in_frames { part as u32 } else { calls.levels - 1 };
            let envelope = calls.envelope(tree, canvas.scale);
            let canvas = &mut canvas.shifted(envelope.core_corner().to_vec2());
            calls.draw(tree, deepest, canvas)?;
            draw_beside(deepest, &mut canvas.shifted((envelope.around.x1, 0.0)))
        })
        .with_marks_of(&figure.0.root)
        .with_envelope(move |scale| {
            let (calls, tree) = &*figure;
            let Envelope { core, around } = calls.envelope(tree, scale);
            let beside = space_beside(scale);
            let (x1, y1) = (around.x1 + beside.width, around.y1.max(beside.height));
            Envelope { core, around: Insets { x1, y1, ..around } }
        })
        .with_least_default_square(least_square)
        .with_squares(squares)
        .with_parts(vec![""; parts])
        .about(&board)
    }

    /// Draws the boards down to the level `deepest`, and the branches between them.
    fn draw(&self, tree: &Tree, deepest: u32, canvas: &mut Canvas) -> Result<()> {
        let least_side = self.view.window.rows >> deepest;
        let mut branches = Vec::new();
        let mut path = Vec::new();
        for (index, &region) in self.regions.iter().enumerate().skip(1) {
            if region.rows < least_side {
                continue;
            }
            let centre = self.view.tiling.centre_of(region);
            let node = cut_out(&self.view, region, centre.as_slice())?;
            let at_node = &mut canvas.shifted_by_squares(tree.nodes[index].origin());
            let board = node.paint(at_node)?;
            self.outline_if_on_path(region, &board, at_node);
            // A branch stops a little short of both its boards.
            if let Some(Line { p0, p1 }) = tree.branches[index] {
                let lines = if self.is_on_path(region) { &mut path } else { &mut branches };
                lines.push(Line::new(p0.lerp(p1, 0.05), p0.lerp(p1, 0.95)));
            }
        }
        draw_branches(branches, canvas);
        if !path.is_empty() {
            draw_path(path, canvas);
        }
        // The root comes last, so that no branch crosses its marks.
        let at_root = &mut canvas.shifted_by_squares(tree.nodes[0].origin());
        self.root.paint(0, at_root, |board, canvas| {
            self.outline_if_on_path(self.view.window, board, canvas);
            Ok(())
        })
    }

    /// Outlines the board of a call on the path. The chosen call's own outline is the heaviest.
    fn outline_if_on_path(&self, region: Window, board: &PaintedBoard, canvas: &mut Canvas) {
        if !self.is_on_path(region) {
            return;
        }
        let mut stroke = path_stroke(canvas);
        if self.chosen.is_some_and(|(_, chosen)| chosen == region) {
            stroke.width *= CHOSEN_WEIGHT;
        }
        // The line lies outside the board, so that it hides nothing of a small one.
        let outline = board.rect_of(board.window).inset(stroke.width / 2.0);
        canvas.add(Shape::new(outline).stroke(stroke));
    }
}

/// The specification of a figure of the tree. Its boards differ in size, so it has no axes.
pub fn spec(word: &'static str, about: &'static str, draw: Draw) -> Spec {
    super::spec(word, about, draw).with(BOARD).with(&[Key::DEPTH, Key::MARK]).without(&[Key::AXES])
}

/// A figure of the tree of a plan's tiling. `sketch` gets the calls, and whether the figure is in
/// frames. An error names `command` as what needs a recursion.
pub fn drawing<'a>(
    sketch: fn(CallTree, bool, &Design) -> Result<Sketch>,
    command: &str,
    plan: &Plan,
    design: &Design,
    cx: &mut Context<'a>,
) -> Result<Drawing<'a>> {
    let tiling = boards::tiling(plan, cx)?;
    // Here a step marks a call, and does not cut the tiling short.
    let mut uncut = plan.clone();
    uncut.style.excerpt.step = None;
    let view = super::view(&tiling, &uncut, design, cx)?;
    let mut calls = CallTree::new(view, super::depth(plan), command, design)?;
    if let Some(step) = plan.recipe.style.excerpt.step {
        calls.choose(step).map_err(|error| error.about(Key::STEP))?;
    }
    idle::hidden_marks(&calls.root.hidden_marks(), &mut cx.log);
    let design = if plan.is_part() { design.for_part() } else { design.clone() };
    let make = move |layout| sketch(calls.clone(), layout == Layout::Frames, &design);
    Ok(Drawing::by_layout(make))
}
