//! Brackets that grow.
//!
//! Text fonts have one size of each bracket, and a scaled one would be too heavy. So a tall bracket
//! is the outline of the font's own, stretched where its strokes run upright.

use kurbo::{BezPath, PathEl, Point, Shape as _};

use super::{AXIS_HEIGHT, Typesetter, empty_line};
use crate::error::Result;
use crate::scene::text::Line;
use crate::scene::text::math::NO_BRACKET;

/// A bracket of the usual size will do for what reaches no higher than this.
const USUAL_ASCENT: f64 = 0.8;
/// A bracket of the usual size will do for what reaches no lower than this.
const USUAL_DESCENT: f64 = 0.3;
/// A grown bracket reaches this far beyond what it encloses.
const OVERSHOOT: f64 = 0.03;
/// The width of a bracket that is left out, as in TeX.
const NO_BRACKET_WIDTH: f64 = 0.12;
/// A curved or slanting bracket widens by this power of the factor by which it grows.
const WIDENING: f64 = 0.15;
/// Curves are stretched as polygons that stray no further from them than this.
const TOLERANCE: f64 = 0.0005;

/// The height of brackets that are centred on the axis and enclose some parts. It is `None` if
/// those of the usual size will do.
pub fn height_around(parts: &[Line]) -> Option<f64> {
    let ascent = parts.iter().map(|part| part.ascent).fold(0.0, f64::max);
    let descent = parts.iter().map(|part| part.descent).fold(0.0, f64::max);
    let reach = (ascent - AXIS_HEIGHT).max(descent + AXIS_HEIGHT) + OVERSHOOT;
    (ascent > USUAL_ASCENT || descent > USUAL_DESCENT).then_some(2.0 * reach)
}

impl Typesetter<'_> {
    /// A bracket of some height, or of its usual size.
    pub(super) fn bracket(self, bracket: char, height: Option<f64>) -> Result<Line> {
        if bracket == NO_BRACKET {
            return Ok(Line { width: NO_BRACKET_WIDTH, ..empty_line() });
        }
        let usual = self.upright(bracket)?;
        let (Some(height), [glyph]) = (height, usual.glyphs.as_slice()) else { return Ok(usual) };
        let outline = glyph.face.outline(glyph.id);
        let ink = outline.bounding_box();
        if ink.height() <= 0.0 || height <= ink.height() {
            return Ok(usual);
        }

        let is_curved = "()⟨⟩/".contains(bracket);
        let widening = if is_curved { (height / ink.height()).powf(WIDENING) } else { 1.0 };
        let top = -AXIS_HEIGHT - height / 2.0;
        let stretched = |point: Point| {
            let down = point.y - ink.y0;
            let share = share_of_growth(bracket, down / ink.height());
            let y = top + down + share * (height - ink.height());
            Point::new((glyph.at.x + point.x) * widening, y)
        };
        let mut shapes = BezPath::new();
        kurbo::flatten(&outline, TOLERANCE, |element| match element {
            PathEl::MoveTo(point) => shapes.move_to(stretched(point)),
            PathEl::LineTo(end) | PathEl::QuadTo(_, end) | PathEl::CurveTo(_, _, end) => {
                shapes.line_to(stretched(end));
            }
            PathEl::ClosePath => shapes.close_path(),
        });
        Ok(Line {
            shapes,
            width: usual.width * widening,
            ascent: -top,
            descent: top + height,
            ..empty_line()
        })
    }
}

/// How much of a bracket's growth lies above a point, which is this far `along` it from the top.
/// Both are fractions.
fn share_of_growth(bracket: char, along: f64) -> f64 {
    /// Where the two upright stretches of a brace start.
    const STEMS: [f64; 2] = [0.2, 0.68];
    const STEM_LENGTH: f64 = 0.12;
    match bracket {
        '⟨' | '⟩' | '/' => along,
        // The ends grow least, and so keep their curl.
        '(' | ')' => along * along * (3.0 - 2.0 * along),
        // The ends and the middle keep their shape, as a brace needs.
        _ => STEMS.iter().map(|start| ((along - start) / STEM_LENGTH).clamp(0.0, 1.0) / 2.0).sum(),
    }
}
