//! Shapes: outlines with a fill and a stroke.

use kurbo::{BezPath, PathEl, Point, Rect, Shape as _};

use crate::style::Rgb;

/// How far a curve may stray from the true one, in pixels.
const TOLERANCE: f64 = 0.05;
/// The opacity of every translucent fill. Having only one keeps raster palettes small.
pub const TRANSLUCENT_OPACITY: f64 = 0.25;

/// An outline that is filled, stroked, or both.
#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    pub geometry: Geometry,
    /// The colour of the inside, which is decided by the non-zero winding rule.
    pub fill: Option<Rgb>,
    /// Whether the fill has [`TRANSLUCENT_OPACITY`]. The stroke is always opaque.
    pub is_translucent: bool,
    /// A line that is centred on the outline, and drawn over the fill.
    pub stroke: Option<Stroke>,
    /// The one colour that lies beneath the shape, if that is known. A raster palette then needs
    /// anti-aliasing shades only towards this colour, and not towards all others.
    pub ground: Option<Rgb>,
}

/// The outline of a shape. Rectangles are kept apart, since a raster can fill them directly.
#[derive(Clone, Debug, PartialEq)]
pub enum Geometry {
    Rect(Rect),
    Path(BezPath),
}

/// How a line is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    pub colour: Rgb,
    pub width: f64,
    /// Whether caps and joins are round, rather than butt and mitred.
    pub round: bool,
}

impl Stroke {
    /// A stroke with butt caps and mitred joins.
    pub fn new(colour: Rgb, width: f64) -> Self {
        Self { colour, width, round: false }
    }

    /// A stroke with round caps and joins.
    pub fn round(colour: Rgb, width: f64) -> Self {
        Self { colour, width, round: true }
    }
}

impl Shape {
    /// A shape that is neither filled nor stroked yet.
    pub fn new(outline: impl kurbo::Shape) -> Self {
        let geometry = match outline.as_rect() {
            Some(rect) => Geometry::Rect(rect),
            None => Geometry::Path(outline.into_path(TOLERANCE)),
        };
        Self { geometry, fill: None, is_translucent: false, stroke: None, ground: None }
    }

    pub fn fill(self, colour: impl Into<Option<Rgb>>) -> Self {
        Self { fill: colour.into(), ..self }
    }

    /// Fills the shape so that what lies beneath shows through.
    pub fn translucent_fill(self, colour: Rgb) -> Self {
        Self { is_translucent: true, ..self.fill(colour) }
    }

    pub fn stroke(self, stroke: impl Into<Option<Stroke>>) -> Self {
        Self { stroke: stroke.into(), ..self }
    }

    /// Records the [`ground`](Self::ground) that the shape is drawn on.
    pub fn on(self, ground: impl Into<Option<Rgb>>) -> Self {
        Self { ground: ground.into(), ..self }
    }

    /// The colours of the fill and of the stroke, in drawing order.
    pub fn colours(&self) -> impl Iterator<Item = Rgb> {
        self.fill.into_iter().chain(self.stroke.map(|stroke| stroke.colour))
    }

    /// Whether the shape has both an outline and some paint.
    pub fn is_visible(&self) -> bool {
        let is_empty = matches!(&self.geometry, Geometry::Path(path) if path.is_empty());
        !is_empty && (self.fill.is_some() || self.stroke.is_some())
    }

    /// Whether the outline is an upright rectangle.
    pub fn is_rectangle(&self) -> bool {
        matches!(self.geometry, Geometry::Rect(_))
    }

    /// The outline as a path, even if it is a rectangle.
    pub fn path(&self) -> BezPath {
        match &self.geometry {
            Geometry::Rect(rect) => rect.to_path(TOLERANCE),
            Geometry::Path(path) => path.clone(),
        }
    }

    /// Fills `key` with all that tells one shape from another, but for its colours.
    pub fn write_form(&self, key: &mut Vec<u64>) {
        let (width, is_round) = self.stroke.map_or((-1.0, false), |line| (line.width, line.round));
        key.clear();
        key.extend([self.is_translucent.into(), is_round.into(), f64::to_bits(width)]);
        let mut push = |letter: char, points: &[Point]| {
            key.push(letter.into());
            key.extend(points.iter().flat_map(|point| [point.x.to_bits(), point.y.to_bits()]));
        };
        let push_element = |element| match element {
            PathEl::MoveTo(to) => push('m', &[to]),
            PathEl::LineTo(to) => push('l', &[to]),
            PathEl::QuadTo(a, to) => push('q', &[a, to]),
            PathEl::CurveTo(a, b, to) => push('c', &[a, b, to]),
            PathEl::ClosePath => push('z', &[]),
        };
        match &self.geometry {
            Geometry::Rect(rect) => rect.path_elements(TOLERANCE).for_each(push_element),
            Geometry::Path(path) => path.iter().for_each(push_element),
        }
    }

    /// A box that holds all the shape's ink, unless a mitre is sharper than 60°.
    pub fn bounds(&self) -> Rect {
        let outline = match &self.geometry {
            Geometry::Rect(rect) => *rect,
            Geometry::Path(path) => path.control_box(),
        };
        let reach = self.stroke.map_or(0.0, |stroke| stroke.width);
        outline.inflate(reach, reach)
    }

    /// The fill, if the shape is an opaque rectangle of whole pixels with no stroke. Such a shape
    /// needs no anti-aliasing.
    pub fn pixel_aligned_fill(&self) -> Option<Rgb> {
        let is_aligned = matches!(self.geometry, Geometry::Rect(rect) if rect == rect.round());
        if is_aligned && self.stroke.is_none() && !self.is_translucent { self.fill } else { None }
    }
}
