//! Counting the tiles: the tree of calls, with what each level holds, and the sum of those.

use kurbo::{Insets, Size};

use super::tree::{Calls, DROP};
use crate::error::Result;
use crate::figure::board::BoardView;
use crate::figure::sketch::Sketch;
use crate::language::{Language, say, sentences};
use crate::layout::tree::Growth;
use crate::layout::{Design, Paragraph, Room, Scale};
use crate::scene::Align;
use crate::scene::text::Prose;

/// From the tree to the words beside it, in ems.
const CLEARANCE: f64 = 1.0;
/// Levels are at least this part of the tree's width apart, so that their words keep apart too.
const LEAST_DROP: f64 = 0.09;

pub fn recurrence(view: BoardView, depth: u32, in_frames: bool, design: &Design) -> Result<Sketch> {
    let (order, side) = (view.window.rows.ilog2(), view.window.rows);
    let calls = Calls::new(view, depth, "explain recurrence")?;
    let width = calls.grow(Growth::Down, DROP).size.width;
    let tree = calls.grow(Growth::Down, DROP.max(LEAST_DROP * width / calls.side(0)));

    let words = |level: u32| {
        let (count, size) = (4_u64.pow(level), format!("{0}×{0}", side >> level));
        let mut lines = vec![say!(design.language, "recurrence-level", count = count, size = size)];
        if level + 1 == calls.levels && calls.levels < order {
            lines.push(say!(design.language, "recurrence-more"));
        }
        Paragraph::new(&design.font, lines.join("\n"))
    };
    // Calls are listed depth first, so node `level` is the first board of that level.
    let row = |level: u32| Ok((words(level)?, tree.nodes[level as usize].center().y));
    let rows = (0..calls.levels).map(row).collect::<Result<Vec<_>>>()?;
    let (size, measured) = (tree.size, rows.clone());
    let room = move |scale: Scale| {
        let core = size * scale.square;
        let reach = measured.iter().map(|(words, middle)| {
            let Size { width, height } = words.size(scale.em, f64::MAX);
            Size::new(
                width + CLEARANCE * scale.em,
                middle * scale.square + height / 2.0 - core.height,
            )
        });
        let beyond = reach.fold(Size::ZERO, Size::max);
        Room { core, around: Insets::new(0.0, 0.0, beyond.width, beyond.height) }
    };
    let mut sketch = calls.sketch(tree, in_frames, move |deepest, canvas| {
        let Scale { square, em, .. } = canvas.scale;
        rows[..=deepest as usize].iter().try_for_each(|(words, middle)| {
            let words = words.frame(em, f64::MAX, Align::Left);
            let top = (middle * square - words.size.height / 2.0).max(0.0);
            words.paint(&mut canvas.shifted((size.width * square + CLEARANCE * em, top)))
        })
    });
    let legend = Prose::with_math(&sum(order, &design.language))?;
    sketch.alt = sentences([sketch.alt, legend.plain_text()]);
    Ok(sketch.in_room(room).legend(legend))
}

fn sum(order: u32, language: &Language) -> String {
    /// A sum of more terms is not written out.
    const MOST_TERMS: u32 = 4;
    let terms = (0..order).map(|level| 4_u64.pow(level));
    let total = match (order, terms.clone().sum()) {
        (2..=MOST_TERMS, total) => format!(
            "${} = {total}$",
            Vec::from_iter(terms.map(|term| term.to_string())).join(" + ")
        ),
        (_, total) => language.grouped(total),
    };
    let general =
        say!(language, "recurrence-sum", sum = r"$1 + 4 + \cdots + 4^{k-1} = (4^k - 1)/3$");
    let particular =
        say!(language, "recurrence-total", order = format!("$k = {order}$"), total = total);
    format!("{general}\n{particular}")
}
