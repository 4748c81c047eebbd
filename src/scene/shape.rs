//! An outline with a fill and a stroke.

use kurbo::{BezPath, Rect, Shape as _};

use crate::style::Rgb;

/// How far a curve may stray from the true one, in pixels.
const TOLERANCE: f64 = 0.05;
/// How opaque a veil is.
pub const TRANSLUCENT_OPACITY: f64 = 0.25;

#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    pub geometry: Geometry,
    /// By the non-zero rule.
    pub fill: Option<Rgb>,
    /// Whether what lies beneath shows through the fill.
    pub is_translucent: bool,
    /// Centred on the outline, over the fill.
    pub stroke: Option<Stroke>,
    /// The one colour beneath the shape, where that is known. It keeps raster palettes small.
    pub ground: Option<Rgb>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Geometry {
    Rect(Rect),
    Path(BezPath),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    pub colour: Rgb,
    pub width: f64,
    /// Round ends and corners, rather than flat ends and mitres.
    pub round: bool,
}

impl Stroke {
    pub fn new(colour: Rgb, width: f64) -> Self {
        Self { colour, width, round: false }
    }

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

    pub fn translucent_fill(self, colour: Rgb) -> Self {
        Self { is_translucent: true, ..self.fill(colour) }
    }

    pub fn stroke(self, stroke: impl Into<Option<Stroke>>) -> Self {
        Self { stroke: stroke.into(), ..self }
    }

    pub fn on(self, ground: impl Into<Option<Rgb>>) -> Self {
        Self { ground: ground.into(), ..self }
    }

    pub fn is_visible(&self) -> bool {
        let is_empty = matches!(&self.geometry, Geometry::Path(path) if path.is_empty());
        !is_empty && (self.fill.is_some() || self.stroke.is_some())
    }

    pub fn path(&self) -> BezPath {
        match &self.geometry {
            Geometry::Rect(rect) => rect.to_path(TOLERANCE),
            Geometry::Path(path) => path.clone(),
        }
    }

    /// A box that holds all its ink, unless a mitre is sharper than 60°.
    pub fn bounds(&self) -> Rect {
        let outline = match &self.geometry {
            Geometry::Rect(rect) => *rect,
            Geometry::Path(path) => path.control_box(),
        };
        let reach = self.stroke.map_or(0.0, |stroke| stroke.width);
        outline.inflate(reach, reach)
    }

    /// The box and its colour, if the shape is a plain block of whole pixels.
    pub fn as_block(&self) -> Option<(Rect, Rgb)> {
        match (&self.geometry, self.fill, self.stroke) {
            (&Geometry::Rect(rect), Some(fill), None)
                if rect == rect.round() && !self.is_translucent =>
            {
                Some((rect, fill))
            }
            _ => None,
        }
    }
}
