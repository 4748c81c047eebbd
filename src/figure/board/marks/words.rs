//! The words of a mark, and the sizes at which they may be set.

use kurbo::Size;

use crate::error::Result;
use crate::layout::{Design, Medium, Paragraph, Px, Scale};
use crate::scene::text::Prose;
use crate::style::POINTS_PER_INCH;

/// Text shrinks to this fraction of its size to stay in its place. Past that, it moves.
const LEAST_SHRINK: f64 = 0.7;
/// Text never shrinks to less than this many points on paper.
const LEAST_POINTS: f64 = 5.0;
/// If no size was asked for, text no wider than this many ems shrinks for as long as it can be read.
const SHORT_TEXT: f64 = 2.2;
/// The space at each end of the text on a plate, in ems.
const PADDING: f64 = 0.12;
/// Text that has left its place is wrapped to the board's width, kept between these bounds, in ems.
const NARROWEST_WRAP: f64 = 5.0;
const WIDEST_WRAP: f64 = 10.0;
/// Letters without accents leave this many ems free at the top and at the bottom of their line.
const SPARE_LEADING: f64 = 0.1;
/// A formula leaves that space too if it keeps within this many ems above and below its baseline.
const LOW_ASCENT: f64 = 0.84;
const LOW_DESCENT: f64 = 0.26;

#[derive(Clone)]
pub struct Words {
    pub paragraph: Paragraph,
    /// The height that the lines take but their ink does not, in ems.
    spare_height: f64,
    /// The size of the plate if no line is wrapped, in ems.
    unwrapped: Size,
    /// Whether the words may be set far smaller than other text.
    may_be_tiny: bool,
}

/// A way to set some words.
#[derive(Clone, Copy)]
pub struct Setting {
    pub size: Px,
    pub wrap_width: Px,
    /// The size of the text with its padding.
    pub plate: Size,
}

impl Words {
    pub fn new(prose: Prose, design: &Design) -> Result<Self> {
        let mut is_low = prose.as_str().is_ascii();
        if prose.fragments().len() > 1 {
            is_low = prose.plain_text().is_ascii();
            for line in prose.lines() {
                let shaped = design.font.line(line)?;
                is_low &= shaped.ascent <= LOW_ASCENT && shaped.descent <= LOW_DESCENT;
            }
        }
        let paragraph = Paragraph::new(&design.font, prose)?;
        let spare_height = if is_low { 2.0 * SPARE_LEADING } else { 0.0 };
        let unwrapped =
            paragraph.size(Px(1.0), Px::INFINITY) + Size::new(2.0 * PADDING, -spare_height);
        let may_be_tiny = !design.has_text_size() && unwrapped.width <= SHORT_TEXT;
        Ok(Self { paragraph, spare_height, unwrapped, may_be_tiny })
    }

    /// The words at their full size, in lines that suit a board of some size.
    pub fn loose(&self, board: Size, em: Px) -> Setting {
        self.set(em, Px(board.width).max(NARROWEST_WRAP * em).min(WIDEST_WRAP * em))
    }

    /// The words as large as a box allows, unless they would have to shrink too far.
    pub fn within(&self, bounds: Size, scale: Scale) -> Option<Setting> {
        let em = scale.em;
        let legible = least_size(scale);
        let least = if self.may_be_tiny { legible } else { legible.max(LEAST_SHRINK * em) };

        let Size { width, height } = self.unwrapped;
        let unwrapped = Px((bounds.width / width).min(bounds.height / height)).min(em);
        if unwrapped < em && bounds.height > height * unwrapped.0.max(least.0) {
            let sizes = [em, em.midpoint(least), least];
            for size in sizes.into_iter().filter(|&size| size > unwrapped) {
                let wrapped = self.set(size, Px(bounds.width) - 2.0 * PADDING * size);
                if wrapped.plate.width <= bounds.width && wrapped.plate.height <= bounds.height {
                    return Some(wrapped);
                }
            }
        }
        (unwrapped >= least).then(|| self.set(unwrapped, Px::INFINITY))
    }

    fn set(&self, size: Px, wrap_width: Px) -> Setting {
        let plate = if self.unwrapped.width * size <= wrap_width {
            self.unwrapped * size
        } else {
            let margins = Size::new(2.0 * PADDING, -self.spare_height) * size;
            self.paragraph.size(size, wrap_width) + margins
        };
        Setting { size, wrap_width, plate }
    }
}

/// The size below which no text shrinks. Words are placed alike in every medium, so they have to be
/// legible in all.
pub fn least_size(scale: Scale) -> Px {
    let on_paper =
        if scale.is_physical { LEAST_POINTS / POINTS_PER_INCH * scale.inch } else { Px::ZERO };
    Medium::Raster.least_legible_text(scale.inch).max(on_paper).min(scale.em)
}
