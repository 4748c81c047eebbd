//! Shapes and text on a surface of `krilla`.

use std::sync::Arc;

use krilla::color::{Color, luma, rgb};
use krilla::geom::{self, PathBuilder};
use krilla::num::NormalizedF32;
use krilla::paint::{self, Fill, LineCap, LineJoin, Paint};
use krilla::surface::Surface;
use krilla::text::{GlyphId, KrillaGlyph};
use kurbo::{BezPath, PathEl, Point};

use crate::error::{Error, Result};
use crate::scene::text::{Face, Glyph, REGULAR};
use crate::scene::{Shape, TRANSLUCENT_OPACITY, Text};
use crate::style::Rgb;

pub fn copies(surface: &mut Surface, shape: &Shape, at: &[Point]) {
    let Some(path) = convert(&shape.path(), at) else { return };
    let veil = NormalizedF32::new(TRANSLUCENT_OPACITY as f32).filter(|_| shape.is_translucent);
    let opacity = veil.unwrap_or(NormalizedF32::ONE);
    surface.set_fill(shape.fill.map(|colour| Fill { opacity, ..fill(colour) }));
    surface.set_stroke(shape.stroke.map(|stroke| paint::Stroke {
        paint: solid(stroke.colour),
        width: stroke.width as f32,
        line_cap: if stroke.round { LineCap::Round } else { LineCap::Butt },
        line_join: if stroke.round { LineJoin::Round } else { LineJoin::Miter },
        ..Default::default()
    }));
    surface.draw_path(&path);
}

pub fn write(surface: &mut Surface, text: &Text, fonts: &mut Fonts) -> Result<()> {
    copies(surface, &text.bars(), &[Point::ORIGIN]);
    surface.set_fill(Some(fill(text.colour)));
    surface.set_stroke(None);
    for run in text.line.glyphs.chunk_by(|a, b| Arc::ptr_eq(&a.face, &b.face) && a.scale == b.scale)
    {
        let (mut pen, scale) = (run[0].at.x, run[0].scale);
        let start = text.origin() + (pen * text.size, 0.0);
        let glyph = |Glyph { id, at, advance, source, .. }: &Glyph| {
            let [advance_by, x, y] = [*advance, at.x - pen, -at.y].map(|ems| (ems / scale) as f32);
            pen += advance;
            KrillaGlyph::new(GlyphId::new(*id), advance_by, x, y, 0.0, source.clone(), None)
        };
        let (start, glyphs) = (
            geom::Point::from_xy(start.x as f32, start.y as f32),
            Vec::from_iter(run.iter().map(glyph)),
        );
        surface.draw_glyphs(
            start,
            &glyphs,
            fonts.get(&run[0].face)?,
            &text.line.letters,
            (text.size * scale) as f32,
            false,
        );
    }
    Ok(())
}

#[derive(Default)]
pub struct Fonts(Vec<(Arc<Face>, krilla::text::Font)>);

impl Fonts {
    fn get(&mut self, face: &Arc<Face>) -> Result<krilla::text::Font> {
        if let Some((_, font)) = self.0.iter().find(|(known, _)| Arc::ptr_eq(known, face)) {
            return Ok(font.clone());
        }
        let bytes: Arc<dyn AsRef<[u8]> + Send + Sync> = face.clone();
        let regular = face.is_variable().then(|| (krilla::text::Tag::new(REGULAR.0), REGULAR.1));
        let font = krilla::text::Font::new_variable(bytes.into(), face.index, regular.as_slice())
            .ok_or_else(unembeddable)?;
        self.0.push((face.clone(), font.clone()));
        Ok(font)
    }
}

pub fn unembeddable() -> Error {
    Error::input("the font cannot be embedded in a PDF")
        .hint("give another --font, or write an svg")
}

fn fill(colour: Rgb) -> Fill {
    Fill { paint: solid(colour), ..Default::default() }
}

/// Greys are written as greys, so that a printer uses black ink alone for them.
fn solid(colour: Rgb) -> Paint {
    match colour.channels() {
        [red, green, blue] if red == green && green == blue => {
            Color::from(luma::Color::new(red)).into()
        }
        [red, green, blue] => Color::from(rgb::Color::new(red, green, blue)).into(),
    }
}

pub fn convert(path: &BezPath, copies: &[Point]) -> Option<geom::Path> {
    let mut builder = PathBuilder::new();
    for at in copies {
        let (x, y) = (|p: Point| (at.x + p.x) as f32, |p: Point| (at.y + p.y) as f32);
        for element in path {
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
