//! Draws the scene's shapes on a surface of `krilla`.

use krilla::color::{Color, luma, rgb};
use krilla::geom::{Path, PathBuilder};
use krilla::num::NormalizedF32;
use krilla::paint::{Fill, LineCap, LineJoin, Paint, Stroke};
use krilla::surface::Surface;
use kurbo::{BezPath, PathEl, Point};

use crate::scene::{Shape, TRANSLUCENT_OPACITY};
use crate::style::Rgb;

/// Draws a shape at each of some points, as one path.
pub fn draw_copies(surface: &mut Surface, shape: &Shape, at: &[Point]) {
    let Some(path) = path(&shape.path(), at) else { return };
    let opacity = if shape.is_translucent { TRANSLUCENT_OPACITY } else { 1.0 };
    let opacity = NormalizedF32::new(opacity as f32).unwrap_or(NormalizedF32::ONE);
    surface.set_fill(shape.fill.map(|colour| Fill { opacity, ..opaque_fill(colour) }));
    surface.set_stroke(shape.stroke.map(|stroke| Stroke {
        paint: paint(stroke.colour),
        width: stroke.width as f32,
        line_cap: if stroke.round { LineCap::Round } else { LineCap::Butt },
        line_join: if stroke.round { LineJoin::Round } else { LineJoin::Miter },
        ..Default::default()
    }));
    surface.draw_path(&path);
}

pub fn opaque_fill(colour: Rgb) -> Fill {
    Fill { paint: paint(colour), ..Default::default() }
}

/// Greys are written as greys, so that a printer uses black ink alone for them.
fn paint(colour: Rgb) -> Paint {
    let [red, green, blue] = colour.channels();
    if red == green && green == blue {
        Color::from(luma::Color::new(red)).into()
    } else {
        Color::from(rgb::Color::new(red, green, blue)).into()
    }
}

/// One path that holds a copy of an outline at each of some points. It is `None` if it is empty.
pub fn path(outline: &BezPath, at: &[Point]) -> Option<Path> {
    let mut builder = PathBuilder::new();
    for origin in at {
        let x = |point: Point| (origin.x + point.x) as f32;
        let y = |point: Point| (origin.y + point.y) as f32;
        for element in outline {
            match element {
                PathEl::MoveTo(p) => builder.move_to(x(p), y(p)),
                PathEl::LineTo(p) => builder.line_to(x(p), y(p)),
                PathEl::QuadTo(a, p) => builder.quad_to(x(a), y(a), x(p), y(p)),
                PathEl::CurveTo(a, b, p) => builder.cubic_to(x(a), y(a), x(b), y(b), x(p), y(p)),
                PathEl::ClosePath => builder.close(),
            }
        }
    }
    builder.finish()
}
