//! Draws shaped text on a surface of `krilla`, in embedded fonts, so that it can be searched.

use std::sync::Arc;

use krilla::geom;
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph, Tag};
use kurbo::Point;

use super::shapes::{draw_copies, opaque_fill};
use crate::error::{Error, Result};
use crate::message::catalogued;
use crate::scene::Text;
use crate::scene::text::{Face, Glyph, REGULAR_WEIGHT};

/// Draws a line of text, with the bars and tall brackets of its formulas.
pub fn draw(surface: &mut Surface, text: &Text, fonts: &mut FontCache) -> Result<()> {
    draw_copies(surface, &text.shapes(), &[Point::ORIGIN]);
    surface.set_fill(Some(opaque_fill(text.colour)));
    surface.set_stroke(None);
    let same_font = |a: &Glyph, b: &Glyph| Arc::ptr_eq(&a.face, &b.face) && a.scale == b.scale;
    for run in text.line.glyphs.chunk_by(same_font) {
        let first = &run[0];
        let start = text.origin() + (first.at.x * text.size, 0.0);
        let start = geom::Point::from_xy(start.x as f32, start.y as f32);
        let font = fonts.get(&first.face)?;
        let size = (text.size * first.scale) as f32;
        let as_outlines = false;
        surface.draw_glyphs(
            start,
            &positioned(run),
            font,
            &text.line.characters,
            size,
            as_outlines,
        );
    }
    Ok(())
}

/// Draws a space at the end of a line, if one of its faces has a space. It leaves no ink, but keeps a
/// reader of the tags from joining the last word to the first of the next line.
pub fn draw_space_after(surface: &mut Surface, text: &Text, fonts: &mut FontCache) -> Result<()> {
    let mut faces = text.line.glyphs.iter().map(|glyph| &glyph.face);
    let Some((face, (id, advance))) = faces.find_map(|face| Some((face, face.glyph(' ')?))) else {
        return Ok(());
    };
    let offset = if text.line.prose.runs_leftwards() { -advance } else { text.line.width };
    let start = text.origin() + (offset * text.size, 0.0);
    let start = geom::Point::from_xy(start.x as f32, start.y as f32);
    let space = KrillaGlyph::new(GlyphId::new(id), advance as f32, 0.0, 0.0, 0.0, 0..1, None);
    let as_outlines = false;
    surface.set_fill(Some(opaque_fill(text.colour)));
    surface.set_stroke(None);
    surface.draw_glyphs(start, &[space], fonts.get(face)?, " ", text.size as f32, as_outlines);
    Ok(())
}

/// A run of glyphs as `krilla` takes them: each as an advance and an offset from the pen, in ems of
/// the glyph's own size, with y up. The pen starts at the first glyph.
fn positioned(run: &[Glyph]) -> Vec<KrillaGlyph> {
    let mut pen = run[0].at.x;
    let mut glyphs = Vec::with_capacity(run.len());
    for glyph in run {
        let own_ems = |length: f64| (length / glyph.scale) as f32;
        let id = GlyphId::new(glyph.id);
        let advance = own_ems(glyph.advance);
        let (x, y) = (own_ems(glyph.at.x - pen), own_ems(-glyph.at.y));
        glyphs.push(KrillaGlyph::new(id, advance, x, y, 0.0, glyph.source.clone(), None));
        pen += glyph.advance;
    }
    glyphs
}

/// The faces that a PDF has used, each with the font that `krilla` embeds for it.
#[derive(Default)]
pub struct FontCache(Vec<(Arc<Face>, Font)>);

impl FontCache {
    fn get(&mut self, face: &Arc<Face>) -> Result<Font> {
        if let Some((_, font)) = self.0.iter().find(|(known, _)| Arc::ptr_eq(known, face)) {
            return Ok(font.clone());
        }
        if !Face::may_embed(&face.parsed()?) {
            return Err(Error::input(catalogued!("font-forbids-embedding", name = face.family()))
                .hint(catalogued!("cannot-embed-font-hint")));
        }
        let bytes: Arc<dyn AsRef<[u8]> + Send + Sync> = face.clone();
        let (axis, weight) = REGULAR_WEIGHT;
        let variation = face.is_variable().then(|| (Tag::new(axis), weight));
        let font = Font::new_variable(bytes.into(), face.index, variation.as_slice())
            .ok_or_else(cannot_embed)?;
        self.0.push((face.clone(), font.clone()));
        Ok(font)
    }
}

/// The error for a font that `krilla` cannot read or subset.
pub fn cannot_embed() -> Error {
    Error::input(catalogued!("cannot-embed-font")).hint(catalogued!("cannot-embed-font-hint"))
}
