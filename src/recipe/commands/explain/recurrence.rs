//! `explain recurrence`, which counts the tiles: the tree of calls, with what each
//! level holds beside it, and the sum of those below it.

use std::sync::Arc;

use kurbo::{Insets, Size};

use super::call_tree::{self, CallTree, LEVEL_GAP};
use crate::error::Result;
use crate::figure::{BoardView, Sketch};
use crate::language::{Language, say, sentences};
use crate::layout::tree::Growth;
use crate::layout::{Canvas, Design, Envelope, Needs, Paragraph, Px, Scale, Span};
use crate::recipe::spec::Spec;
use crate::scene::Align;
use crate::scene::text::Prose;

/// The gap between the tree and the words beside it.
const CLEARANCE: Span = Span::ems(1.0);
/// Levels are at least this fraction of the tree's width apart, so that their words keep apart too.
const LEAST_LEVEL_GAP: f64 = 0.09;

pub fn spec() -> Spec {
    call_tree::spec(
        "recurrence",
        "That tree, with the count of each level and their sum",
        |plan, design, cx| call_tree::drawing(sketch, plan, design, cx),
    )
}

/// The top `depth` levels of calls. If the figure is `in_frames`, it grows by a level in each.
fn sketch(view: BoardView, depth: u32, in_frames: bool, design: &Design) -> Result<Sketch> {
    let language = &design.language;
    let side = view.window.rows;
    let order = side.ilog2();
    let calls = CallTree::new(view, depth, "explain recurrence")?;
    let width = calls.lay_out(Growth::Down, LEVEL_GAP).size.width;
    let level_gap = LEVEL_GAP.max(LEAST_LEVEL_GAP * width / calls.side(0));
    let tree = calls.lay_out(Growth::Down, level_gap);

    let mut levels = Vec::new();
    for level in 0..calls.levels {
        let size = format!("{0}×{0}", side >> level);
        let mut lines =
            vec![say!(language, "recurrence-level", count = 4_u64.pow(level), size = size)];
        if level + 1 == calls.levels && calls.levels < order {
            lines.push(say!(language, "recurrence-more"));
        }
        levels.push(LevelLabel {
            text: Paragraph::new(&design.font, lines.join("\n"))?,
            // Calls are listed depth first, so node `level` is the first board of that level.
            middle: tree.nodes[level as usize].center().y,
        });
    }
    let labels = Arc::new(LevelLabels { levels, tree_size: tree.size });

    let for_drawing = labels.clone();
    let mut sketch =
        calls.sketch(tree, in_frames, move |deepest, canvas| for_drawing.draw(deepest, canvas));
    let legend = Prose::with_math(&sum(order, language))?;
    sketch.alt = sentences([sketch.alt, legend.plain_text()]);
    Ok(sketch
        .with_envelope(move |scale| labels.envelope(scale))
        .also_needing(|scale, _| Needs::text(scale.em))
        .with_legend(legend))
}

/// The words to the right of a tree.
struct LevelLabels {
    levels: Vec<LevelLabel>,
    /// The size of the tree, in squares.
    tree_size: Size,
}

/// The words that say how many boards one level has.
struct LevelLabel {
    text: Paragraph,
    /// The y of the middle of the level, in squares.
    middle: f64,
}

impl LevelLabels {
    /// The envelope of the tree with the words beside it.
    fn envelope(&self, scale: Scale) -> Envelope {
        let core = self.tree_size * scale.square;
        let mut around = Insets::ZERO;
        for level in &self.levels {
            let text = level.text.size(scale.em, Px::INFINITY);
            let bottom = level.middle * scale.square.0 + text.height / 2.0;
            around.x1 = around.x1.max(text.width + scale.px(CLEARANCE).0);
            around.y1 = around.y1.max(bottom - core.height);
        }
        Envelope { core, around }
    }

    /// Draws the words of the levels down to `deepest`.
    fn draw(&self, deepest: u32, canvas: &mut Canvas) -> Result<()> {
        let scale = canvas.scale;
        let left = self.tree_size.width * scale.square + scale.px(CLEARANCE);
        for level in &self.levels[..=deepest as usize] {
            let text = level.text.frame(scale.em, Px::INFINITY, Align::Left);
            let top = (level.middle * scale.square - text.height() / 2.0).max(Px::ZERO);
            text.paint(&mut canvas.shifted((left.0, top.0)))?;
        }
        Ok(())
    }
}

/// Two sentences with formulas: the number of tiles in general, and for a board of this order.
fn sum(order: u32, language: &Language) -> String {
    /// A sum of more terms is not written out.
    const MOST_TERMS: u32 = 4;
    let terms: Vec<u64> = (0..order).map(|level| 4_u64.pow(level)).collect();
    let tiles: u64 = terms.iter().sum();
    let total = if (2..=MOST_TERMS).contains(&order) {
        let terms: Vec<String> = terms.iter().map(u64::to_string).collect();
        format!("${} = {tiles}$", terms.join(" + "))
    } else {
        language.grouped(tiles)
    };
    let general =
        say!(language, "recurrence-sum", sum = r"$1 + 4 + \cdots + 4^{k-1} = (4^k - 1)/3$");
    let particular =
        say!(language, "recurrence-total", order = format!("$k = {order}$"), total = total);
    format!("{general}\n{particular}")
}
