//! Rasterises a path with `tiny_skia`, to find how much of each pixel it covers.

use kurbo::{Affine, BezPath, PathEl, Point, Rect, Vec2};
use tiny_skia::{FillRule, LineCap, LineJoin, Mask, PathBuilder, Transform};

use crate::scene::{Shape, Stroke, TRANSLUCENT_OPACITY};
use crate::style::Rgb;

/// A mask over some pixels, from 0 for one that is not covered to 255 for one that is wholly.
pub struct Coverage {
    /// The pixels that the mask lies on. Its sides are whole numbers.
    pub rect: Rect,
    mask: Mask,
}

impl Coverage {
    /// The coverage of a path's inside, over the pixels that `area` touches. It is `None` if the
    /// path or the area is empty.
    pub fn of_fill(path: &BezPath, area: Rect) -> Option<Self> {
        Self::new(path, None, area)
    }

    /// The coverage and the colour of a shape's fill, and then of its stroke. The shape is moved by
    /// `offset`. Each mask is made only when it is asked for, since it may be as large as a band.
    pub fn of_shape(shape: &Shape, offset: Vec2, area: Rect) -> impl Iterator<Item = (Self, Rgb)> {
        let path = Affine::translate(offset) * shape.path();
        let fill = shape.fill.map(|colour| (colour, None));
        let stroke = shape.stroke.map(|stroke| (stroke.colour, Some(stroke)));
        fill.into_iter().chain(stroke).filter_map(move |(colour, stroke)| {
            let mut coverage = Self::new(&path, stroke, area)?;
            if shape.is_translucent && stroke.is_none() {
                for value in coverage.mask.data_mut() {
                    *value = translucent(*value);
                }
            }
            Some((coverage, colour))
        })
    }

    /// The coverage of a path's stroke if one is given, and otherwise of its inside.
    fn new(path: &BezPath, stroke: Option<Stroke>, area: Rect) -> Option<Self> {
        let rect = area.expand();
        let mut mask = Mask::new(rect.width() as u32, rect.height() as u32)?;
        // `tiny_skia` has only `f32`, so the path moves to the mask's corner while it is `f64`.
        let mut path = skia_path(&(Affine::translate(-rect.origin().to_vec2()) * path))?;
        if let Some(stroke) = stroke {
            path = path.stroke(&skia_stroke(stroke), 1.0)?;
        }
        mask.fill_path(&path, FillRule::Winding, true, Transform::identity());
        Some(Self { rect, mask })
    }

    /// The rows of the mask, from top to bottom.
    pub fn lines(&self) -> impl Iterator<Item = &[u8]> {
        self.mask.data().chunks_exact(self.mask.width() as usize)
    }
}

/// A coverage multiplied by the opacity of a translucent fill.
pub fn translucent(coverage: u8) -> u8 {
    // The arithmetic is in integers, so that a loop over a mask vectorises.
    const OPACITY_IN_256THS: u16 = (TRANSLUCENT_OPACITY * 256.0) as u16;
    ((u16::from(coverage) * OPACITY_IN_256THS + 128) >> 8) as u8
}

fn skia_stroke(stroke: Stroke) -> tiny_skia::Stroke {
    let line_cap = if stroke.round { LineCap::Round } else { LineCap::Butt };
    let line_join = if stroke.round { LineJoin::Round } else { LineJoin::Miter };
    tiny_skia::Stroke { width: stroke.width as f32, line_cap, line_join, ..Default::default() }
}

fn skia_path(path: &BezPath) -> Option<tiny_skia::Path> {
    let mut builder = PathBuilder::new();
    let x = |point: Point| point.x as f32;
    let y = |point: Point| point.y as f32;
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
