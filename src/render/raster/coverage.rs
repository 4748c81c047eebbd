//! How much of each pixel a path covers, by `tiny_skia`.

use kurbo::{Affine, BezPath, PathEl, Point, Rect, Vec2};
use tiny_skia::{FillRule, LineCap, LineJoin, Mask, PathBuilder, Transform};

use crate::scene::{Shape, Stroke, TRANSLUCENT_OPACITY};
use crate::style::Rgb;

pub struct Coverage {
    /// Whole pixels.
    pub rect: Rect,
    mask: Mask,
}

impl Coverage {
    /// The inside of a path, or else its stroke, over the pixels that `area` touches.
    pub fn new(path: &BezPath, stroke: Option<Stroke>, area: Rect) -> Option<Self> {
        let rect = area.expand();
        let mut mask = Mask::new(rect.width() as u32, rect.height() as u32)?;
        // Moving to the mask's own corner first spares precision: `tiny_skia` has only `f32`.
        let mut path = convert(&(Affine::translate(-rect.origin().to_vec2()) * path))?;
        if let Some(stroke) = stroke {
            path = path.stroke(&pen(stroke), 1.0)?;
        }
        mask.fill_path(&path, FillRule::Winding, true, Transform::identity());
        Some(Self { rect, mask })
    }

    /// The fill and then the stroke of a shape that is moved by `offset`.
    pub fn of_shape(shape: &Shape, offset: Vec2, area: Rect) -> impl Iterator<Item = (Self, Rgb)> {
        let path = Affine::translate(offset) * shape.path();
        let layers = [
            shape.fill.map(|fill| (None, fill)),
            shape.stroke.map(|stroke| (Some(stroke), stroke.colour)),
        ];
        layers.into_iter().flatten().filter_map(move |(stroke, colour)| {
            let mut coverage = Self::new(&path, stroke, area)?;
            if shape.is_translucent && stroke.is_none() {
                coverage.mask.data_mut().iter_mut().for_each(|part| *part = veiled(*part));
            }
            Some((coverage, colour))
        })
    }

    pub fn lines(&self) -> impl Iterator<Item = &[u8]> {
        self.mask.data().chunks_exact(self.mask.width() as usize)
    }
}

/// How much of a pixel a veil hides, where it covers so much of it.
pub fn veiled(coverage: u8) -> u8 {
    // In whole numbers, so that a loop of it vectorises.
    const OF_256: u16 = (TRANSLUCENT_OPACITY * 256.0) as u16;
    ((u16::from(coverage) * OF_256 + 128) >> 8) as u8
}

fn pen(stroke: Stroke) -> tiny_skia::Stroke {
    let line_cap = if stroke.round { LineCap::Round } else { LineCap::Butt };
    let line_join = if stroke.round { LineJoin::Round } else { LineJoin::Miter };
    tiny_skia::Stroke { width: stroke.width as f32, line_cap, line_join, ..Default::default() }
}

fn convert(path: &BezPath) -> Option<tiny_skia::Path> {
    let mut builder = PathBuilder::new();
    let (x, y) = (|point: Point| point.x as f32, |point: Point| point.y as f32);
    for element in path {
        match element {
            PathEl::MoveTo(p) => builder.move_to(x(p), y(p)),
            PathEl::LineTo(p) => builder.line_to(x(p), y(p)),
            PathEl::QuadTo(a, p) => builder.quad_to(x(a), y(a), x(p), y(p)),
            PathEl::CurveTo(a, b, p) => builder.cubic_to(x(a), y(a), x(b), y(b), x(p), y(p)),
            PathEl::ClosePath => builder.close(),
        }
    }
    builder.finish()
}
