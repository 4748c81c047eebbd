//! Text, set once so that every format places it alike.

mod borrowed;
mod face;
mod font;
mod han;
mod line;
mod math;
mod prose;
mod runs;

pub use face::Face;
#[cfg(feature = "pdf")]
pub use face::REGULAR;
pub use font::{Family, Font};
use kurbo::{Affine, BezPath, Point, Rect, Shape as _};
pub use line::{Glyph, Line};
pub use prose::{Fragment, Prose};

use super::Shape;
use crate::style::Rgb;

/// The height of capitals and digits, in ems. Text is centred on it.
pub const CAP_HEIGHT: f64 = 0.714;
/// From one baseline to the next, in ems.
pub const LEADING: f64 = 1.3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

impl Align {
    /// How much of any slack lies to the left.
    pub fn share(self) -> f64 {
        match self {
            Self::Left => 0.0,
            Self::Centre => 0.5,
            Self::Right => 1.0,
        }
    }
}

#[derive(Clone)]
pub struct Text {
    pub line: Line,
    /// The em, in pixels.
    pub size: f64,
    /// The point of the baseline that `align` speaks of.
    pub anchor: Point,
    pub align: Align,
    pub colour: Rgb,
    /// As for a [`Shape`].
    pub ground: Option<Rgb>,
}

impl Text {
    /// Text whose capitals are centred on the height of `middle`.
    pub fn new(line: Line, size: f64, middle: Point, align: Align, colour: Rgb) -> Self {
        let anchor = middle + (0.0, size * CAP_HEIGHT / 2.0);
        Self { line, size, anchor, align, colour, ground: None }
    }

    pub fn on(self, ground: impl Into<Option<Rgb>>) -> Self {
        Self { ground: ground.into(), ..self }
    }

    /// The left end of the baseline.
    pub fn origin(&self) -> Point {
        self.anchor - (self.line.width * self.size * self.align.share(), 0.0)
    }

    pub fn place_of(&self, glyph: &Glyph) -> Point {
        self.origin() + glyph.at * self.size
    }

    /// A box with room for any accent or flourish.
    pub fn bounds(&self) -> Rect {
        /// In ems.
        const SPARE: f64 = 2.0;
        let reach = self.line.ascent.max(self.line.descent);
        let baseline = Rect::from_origin_size(self.origin(), (self.line.width * self.size, 0.0));
        baseline.inflate(SPARE * self.size, (SPARE + reach) * self.size)
    }

    /// The bars of its fractions and roots, which are not glyphs.
    pub fn bars(&self) -> Shape {
        let on_page = |bar: &Rect| bar.scale_from_origin(self.size) + self.origin().to_vec2();
        let bars = self.line.bars.iter().flat_map(|bar| on_page(bar).path_elements(0.0));
        Shape::new(BezPath::from_iter(bars)).fill(self.colour).on(self.ground)
    }

    pub fn outline(&self) -> Shape {
        let mut path = self.outline_of(&self.line.glyphs);
        path.extend(self.bars().path());
        Shape::new(path).fill(self.colour).on(self.ground)
    }

    /// Of some of its glyphs, where they stand.
    pub fn outline_of(&self, glyphs: &[Glyph]) -> BezPath {
        BezPath::from_iter(glyphs.iter().flat_map(|glyph| {
            Affine::scale(self.size * glyph.scale).then_translate(self.place_of(glyph).to_vec2())
                * glyph.face.outline(glyph.id)
        }))
    }
}
