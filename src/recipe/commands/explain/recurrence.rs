//! `explain recurrence`, which counts the tiles: the tree of calls, with what each
//! level holds beside it, and the sum of those below it.

use std::sync::Arc;

use kurbo::Size;

use super::call_tree::{self, CallTree, LEVEL_GAP};
use crate::error::Result;
use crate::figure::Sketch;
use crate::language::{Language, say, sentences};
use crate::layout::tree::Growth;
use crate::layout::{Canvas, Design, Needs, Paragraph, Px, Room, Scale, Span};
use crate::recipe::spec::Spec;
use crate::scene::Align;
use crate::scene::text::Prose;

/// The gap between the tree and the words beside it.
const CLEARANCE: Span = Span::ems(0.6);
/// Levels are at least this fraction of the tree's width apart, so that their words keep apart too.
const LEAST_LEVEL_GAP: f64 = 0.09;
/// To fill a page, the gap between levels may vary within this range, in sides of the whole board.
const FILLING_LEVEL_GAPS: (f64, f64) = (0.28, 1.0);
/// The words of each level take two lines, if on one they would take more of the width than this.
const WIDEST_WORDS: f64 = 0.2;
/// The gap over the sum, and the least between the words of two levels, in ems.
const TEXT_GAP: f64 = 0.5;
/// Text is measured at this size to find its size in ems.
const EM: Px = Px(100.0);

pub fn spec() -> Spec {
    call_tree::spec(
        "recurrence",
        "That tree, with the count of each level and their sum",
        |plan, design, cx| call_tree::drawing(sketch, "explain recurrence", plan, design, cx),
    )
}

/// If the figure is `in_frames`, it grows by a level in each.
fn sketch(calls: CallTree, in_frames: bool, design: &Design) -> Result<Sketch> {
    let language = &design.language;
    let side = calls.view.window.rows;
    let order = side.ilog2();
    let legend = Prose::with_math(&sum(order, language))?;

    let mut levels = Vec::new();
    for level in 0..calls.levels {
        let size = format!("{0}×{0}", side >> level);
        let mut lines =
            vec![say!(language, "recurrence-level", count = 4_u64.pow(level), size = size)];
        if level + 1 == calls.levels && calls.levels < order {
            lines.push(say!(language, "recurrence-more"));
        }
        let text = Paragraph::new(&design.font, lines.join("\n"))?;
        levels.push(LevelLabel { text, wrap_width: f64::INFINITY, middle: 0.0 });
    }
    let Room(mut room) = Room::new(design, false)?;
    let sum = Paragraph::new(&design.font, legend.clone())?;
    room.height -= sum.size(EM, EM * room.width).height / EM.0 + TEXT_GAP;
    if levels.iter().any(|level| level.size_in_ems().width > WIDEST_WORDS * room.width) {
        let wrapped: Vec<LevelLabel> = levels.iter().map(LevelLabel::wrapped).collect();
        if least_pitch(&wrapped) * wrapped.len() as f64 <= room.height {
            levels = wrapped;
        }
    }

    let tree = calls.lay_out(Growth::Down, level_gap(&calls, &levels, room));
    // Calls are listed depth first, so the first nodes are the first board of each level.
    for (level, node) in levels.iter_mut().zip(&tree.nodes) {
        level.middle = node.center().y;
    }
    let labels = Arc::new(LevelLabels { levels, tree_size: tree.size });

    let for_drawing = labels.clone();
    let mut sketch = calls.sketch(
        tree,
        in_frames,
        move |scale| labels.space(scale),
        move |deepest, canvas| for_drawing.draw(deepest, canvas),
    );
    sketch.alt = sentences([sketch.alt, legend.plain_text()]);
    Ok(sketch.also_needing(|scale, _| Needs::text(scale.em)).with_legend(legend))
}

/// The least distance from one level's words to the next level's at which they keep apart, in ems.
fn least_pitch(labels: &[LevelLabel]) -> f64 {
    let height = |label: &LevelLabel| label.size_in_ems().height;
    let pitches = labels.windows(2).map(|pair| height(&pair[0]).midpoint(height(&pair[1])));
    pitches.fold(0.0, f64::max) + TEXT_GAP
}

/// The gap between levels, as a fraction of the whole board's side. With it the tree and its words
/// fill a `room`, which is in ems, and the words of two levels keep apart.
fn level_gap(calls: &CallTree, labels: &[LevelLabel], room: Size) -> f64 {
    let side = calls.side(0);
    let packed = calls.lay_out(Growth::Down, 0.0).size;
    let usual = LEVEL_GAP.max(LEAST_LEVEL_GAP * packed.width / side);
    let words = labels.iter().map(LevelLabel::size_in_ems).fold(Size::ZERO, Size::max);
    let square = (room.width - words.width - Scale::UNIT.px(CLEARANCE).0) / packed.width;
    if labels.len() < 2 || !square.is_finite() || square <= 0.0 {
        return usual;
    }
    // The last two levels are the closest, and the words of the last hang below the tree.
    let leaf = calls.side(calls.levels - 1);
    let apart = (least_pitch(labels) / square - 1.5 * leaf) / side;
    if room.height.is_infinite() {
        return usual.max(apart);
    }
    let hanging = (words.height / square - leaf).max(0.0) / 2.0;
    let filling = (room.height / square - hanging - packed.height) / (labels.len() - 1) as f64;
    let (least, most) = FILLING_LEVEL_GAPS;
    (filling / side).clamp(least * usual / LEVEL_GAP, most * usual / LEVEL_GAP).max(apart)
}

/// The words to the right of a tree.
struct LevelLabels {
    levels: Vec<LevelLabel>,
    /// The size of the tree, in squares.
    tree_size: Size,
}

/// The words that say how many boards one level has.
#[derive(Clone)]
struct LevelLabel {
    text: Paragraph,
    /// The width that the text is wrapped to, in ems.
    wrap_width: f64,
    /// The y of the middle of the level, in squares.
    middle: f64,
}

impl LevelLabel {
    fn wrap_width(&self, em: Px) -> Px {
        if self.wrap_width.is_finite() { em * self.wrap_width } else { Px::INFINITY }
    }

    fn size(&self, em: Px) -> Size {
        self.text.size(em, self.wrap_width(em))
    }

    fn size_in_ems(&self) -> Size {
        self.size(EM) / EM.0
    }

    /// This label, as narrow as one more line allows.
    fn wrapped(&self) -> Self {
        const STEPS: u32 = 40;
        /// This much spare width, in ems, keeps rounding from moving the break.
        const SPARE: f64 = 0.05;
        let whole = self.size_in_ems().width;
        let mut widths = (STEPS / 2..STEPS).map(|step| whole * f64::from(step) / f64::from(STEPS));
        let narrowest = widths.find(|&width| self.text.wraps(EM, EM * width) <= 1);
        Self { wrap_width: narrowest.unwrap_or(whole) + SPARE, ..self.clone() }
    }
}

impl LevelLabels {
    /// The width that the words take to the right of the tree, and the height that they take below.
    fn space(&self, scale: Scale) -> Size {
        let mut space = Size::ZERO;
        for level in &self.levels {
            let text = level.size(scale.em);
            let top = (level.middle * scale.square.0 - text.height / 2.0).max(0.0);
            let below = top + text.height - self.tree_size.height * scale.square.0;
            space = space.max(Size::new(text.width + scale.px(CLEARANCE).0, below));
        }
        space
    }

    /// Draws the words of the levels down to `deepest`.
    fn draw(&self, deepest: u32, canvas: &mut Canvas) -> Result<()> {
        let scale = canvas.scale;
        let left = self.tree_size.width * scale.square + scale.px(CLEARANCE);
        for level in &self.levels[..=deepest as usize] {
            let text = level.text.frame(scale.em, level.wrap_width(scale.em), Align::Left);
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
