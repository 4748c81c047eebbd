//! Text, which is shaped once, here, so that every format places it alike.
//!
//! [`Prose`] is a string that may hold formulas. [`Font::line`] cuts it into runs of one direction,
//! script and face, and shapes them into a [`Line`] of glyphs, measured in ems. A [`Text`] is a line
//! with a size, a position and a colour.
//!
//! A [`Face`] is one typeface at one weight, and a [`Family`] is the faces that one name stands for.
//! A [`Font`] is the whole fallback chain: the user's families, the bundled faces, and the system's.
//! A browser has no fonts to lend, so there the text that those faces lack is [`drawn`].

mod bundled;
mod drawn;
mod face;
mod family;
mod font;
mod han;
mod line;
mod math;
mod prose;
mod recent;
mod runs;
mod system;

pub use face::Face;
#[cfg(feature = "pdf")]
pub use face::REGULAR_WEIGHT;
pub use family::Family;
pub use font::Font;
use kurbo::{Affine, BezPath, Point, Rect};
pub use line::{FormulaPlace, Glyph, Line};
pub use math::{Lettering, Shift};
pub use prose::{Fragment, Prose};

use super::Shape;
use crate::style::Rgb;

/// The height of capitals and digits, in ems. Text is centred on it.
pub const CAP_HEIGHT: f64 = 0.714;
/// The distance from one baseline to the next, in ems.
pub const LEADING: f64 = 1.3;

/// Horizontal alignment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

impl Align {
    /// The fraction of any spare width that lies to the left of the aligned thing.
    pub fn share(self) -> f64 {
        match self {
            Self::Left => 0.0,
            Self::Centre => 0.5,
            Self::Right => 1.0,
        }
    }
}

/// One line of text on a page.
#[derive(Clone)]
pub struct Text {
    pub line: Line,
    /// The font size: one em, in pixels.
    pub size: f64,
    /// The left end, the middle or the right end of the baseline, according to `align`.
    pub anchor: Point,
    pub align: Align,
    pub colour: Rgb,
    /// The one colour that lies beneath the text, if that is known. See [`Shape::ground`].
    pub ground: Option<Rgb>,
}

impl Text {
    /// Text whose capitals are vertically centred on the point `middle`.
    pub fn new(line: Line, size: f64, middle: Point, align: Align, colour: Rgb) -> Self {
        let anchor = middle + (0.0, size * CAP_HEIGHT / 2.0);
        Self { line, size, anchor, align, colour, ground: None }
    }

    /// Records the [`ground`](Self::ground) that the text is drawn on.
    pub fn on(self, ground: impl Into<Option<Rgb>>) -> Self {
        Self { ground: ground.into(), ..self }
    }

    /// The left end of the baseline.
    pub fn origin(&self) -> Point {
        self.anchor - (self.line.width * self.size * self.align.share(), 0.0)
    }

    /// Where one of the line's glyphs has its origin on the page.
    pub fn position_of(&self, glyph: &Glyph) -> Point {
        self.origin() + glyph.at * self.size
    }

    /// A generous box around the ink, with room for any accent or flourish.
    pub fn bounds(&self) -> Rect {
        /// The room on every side, in ems.
        const MARGIN: f64 = 2.0;
        let formula_reach = self.line.ascent.max(self.line.descent);
        let baseline = Rect::from_origin_size(self.origin(), (self.line.width * self.size, 0.0));
        baseline.inflate(MARGIN * self.size, (MARGIN + formula_reach) * self.size)
    }

    /// The bars and the tall brackets of the text's formulas, which are not glyphs.
    pub fn shapes(&self) -> Shape {
        let to_page = Affine::scale(self.size).then_translate(self.origin().to_vec2());
        Shape::new(to_page * &self.line.shapes).fill(self.colour).on(self.ground)
    }

    /// All the glyphs and shapes, as one filled shape.
    pub fn outline(&self) -> Shape {
        let mut path = self.outline_of(&self.line.glyphs);
        path.extend(self.shapes().path());
        Shape::new(path).fill(self.colour).on(self.ground)
    }

    /// The outlines of some of the line's glyphs, where they stand on the page.
    pub fn outline_of(&self, glyphs: &[Glyph]) -> BezPath {
        let on_page = |glyph: &Glyph| {
            let scale = Affine::scale(self.size * glyph.scale);
            scale.then_translate(self.position_of(glyph).to_vec2()) * glyph.face.outline(glyph.id)
        };
        glyphs.iter().flat_map(on_page).collect()
    }
}
