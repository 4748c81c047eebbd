//! Sets a sign or a line over or under a formula.

use kurbo::{Rect, Vec2};

use super::{BAR, CLEARANCE, Typesetter, ink_box};
use crate::error::Result;
use crate::scene::text::Line;
use crate::scene::text::math::{Accent, Atom, Formula, symbols};

/// The length of the short bar of `\bar`.
const SHORT_BAR: f64 = 0.4;
/// The size of a vector's arrow, relative to the text.
const ARROW_SIZE: f64 = 0.55;
/// How far an italic letter leans to the right, for each em of its height.
const SLANT: f64 = 0.14;

impl Typesetter<'_> {
    pub(super) fn accented(self, accent: Accent, formula: &Formula) -> Result<Line> {
        let mut line = self.formula(formula)?;
        let leans = matches!(*formula.0, [Atom::Symbol(letter, _)] if symbols::is_italic(letter));
        let middle = line.width / 2.0 + if leans { SLANT * line.ascent } else { 0.0 };
        let bottom = -line.ascent - CLEARANCE;
        let over = |left, right| Rect::new(left, bottom - BAR, right, bottom);
        let (sign, scale) = match accent {
            Accent::Dot => ('˙', 1.0),
            Accent::Hat => ('ˆ', 1.0),
            Accent::Tilde => ('˜', 1.0),
            Accent::Vec => ('→', ARROW_SIZE),
            Accent::Bar => {
                line.add_bar(over(middle - SHORT_BAR / 2.0, middle + SHORT_BAR / 2.0));
                return Ok(line);
            }
            Accent::Overline => {
                line.add_bar(over(0.0, line.width));
                return Ok(line);
            }
            Accent::Underline => {
                let top = line.descent + CLEARANCE;
                line.add_bar(Rect::new(0.0, top, line.width, top + BAR));
                return Ok(line);
            }
        };
        let sign = self.upright(sign)?;
        let ink = ink_box(&sign).scale_from_origin(scale);
        line.place(sign, Vec2::new(middle - ink.center().x, bottom - ink.y1), scale);
        Ok(line)
    }
}
