//! Decides the scale at which the text of marks is placed, and remembers the last few layouts.
//!
//! Fitting a page measures a figure at hundreds of scales. That costs little with a few marks. A
//! *crowded* board is placed only at the rungs of a ladder of squares, and its layout is then
//! stretched to the true square, which only moves things apart.

use std::sync::{Arc, Mutex, PoisonError};

use kurbo::Insets;

use super::place::TextLayout;
use super::words::least_size;
use crate::board::{Cell, Window};
use crate::figure::board::BoardView;
use crate::layout::{Px, Scale};

/// A board on which more marks than this have text is crowded.
pub const MOST_UNCROWDED: usize = 100;
/// Unless a size was asked for, the text of a crowded board is at most this many squares in size.
const CROWDED_TEXT: f64 = 0.45;
/// The ladder has this many rungs from one power of two to the next.
const RUNGS_PER_DOUBLING: f64 = 8.0;
/// The lowest rung, which serves for every board that is smaller than its text.
const LOWEST_RUNG: Px = Px(1e-20);
/// The highest rung is about this many ems. Larger squares give text no more room that it could use.
const HIGHEST_RUNG: f64 = 256.0;
/// The number of layouts that are remembered.
const REMEMBERED: usize = 32;

/// What tells one layout of the same marks from another.
#[derive(PartialEq)]
struct Key {
    /// The square, the em, the inch and the width of a wall.
    lengths: [Px; 4],
    axes: Insets,
    window: Window,
    subject: Option<Cell>,
}

/// The last layouts of one board's marks, with the newest last.
#[derive(Default)]
pub struct Layouts(Mutex<Vec<(Key, Arc<TextLayout>)>>);

/// Marks are copied in order to change them, so a copy remembers no layout.
impl Clone for Layouts {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Layouts {
    /// The layout of a view at a scale and with axes of some size, which `make` makes if it is new.
    pub fn get(
        &self,
        view: &BoardView,
        scale: Scale,
        axes: Insets,
        make: impl FnOnce() -> TextLayout,
    ) -> Arc<TextLayout> {
        let lengths = [scale.square, scale.em, scale.inch, scale.wall_width()];
        let key = Key { lengths, axes, window: view.window, subject: view.subject };
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, layout)) = known.iter().find(|(other, _)| *other == key) {
            return layout.clone();
        }
        if known.len() == REMEMBERED {
            known.remove(0);
        }
        let layout = Arc::new(make());
        known.push((key, layout.clone()));
        layout
    }
}

/// The scale at which the text of a crowded board is placed.
pub fn crowded_scale(view: &BoardView, scale: Scale, has_text_size: bool) -> Scale {
    let least = if has_text_size { scale.em } else { least_size(scale) };
    let square = scale.square.min(HIGHEST_RUNG * scale.em);
    let rung = if view.geometry.size().max_side() * square < 4.0 * least {
        LOWEST_RUNG.min(square)
    } else {
        let step = square.0.log2().floor().exp2() / RUNGS_PER_DOUBLING;
        (square / step).floor() * step
    };
    scale.with_square(rung).with_em((CROWDED_TEXT * rung).max(least).min(scale.em))
}
