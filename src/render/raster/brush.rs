//! Paints shapes and text into a band.

use std::sync::Arc;

use kurbo::{Affine, BezPath, Point, Rect, Shape as _, Vec2};
use rustc_hash::FxHashMap;

use super::ColourTable;
use super::band::Band;
use super::coverage::Coverage;
use crate::error::Result;
use crate::scene::text::{Face, Glyph};
use crate::scene::{Mosaic, Primitive, Shape, Text, Visitor};
use crate::style::Rgb;

/// A glyph is rasterised once for each of this many positions within a pixel, each way.
const SUBPIXELS: f64 = 4.0;
/// Shapes and glyphs up to this many pixels a side are rasterised whole and reused.
const REUSED: f64 = 512.0;
/// The most copies of a stencil that are gathered before they are painted.
const MANY_COPIES: usize = 1 << 12;
/// So many pixels are compared in one step.
const STRETCH: usize = 16;
/// In ems from its origin. A broken font may claim any size for a glyph, and gets no more.
const GLYPH_BOUNDS: Rect = Rect::new(-3.0, -3.0, 4.0, 3.0);

/// The face's address, the glyph, and the bits of its size and of its place within a pixel.
type GlyphKey = (usize, u32, [u64; 3]);

pub struct Brush {
    palette: ColourTable,
    /// Answers of [`ColourTable::blend`], by ground, ink and coverage.
    blends: FxHashMap<[u8; 3], u8>,
    /// Each entry holds its face, so that the address in its key stays taken.
    glyphs: FxHashMap<GlyphKey, (Arc<Face>, Option<Arc<Coverage>>)>,
}

impl Brush {
    pub fn new(palette: ColourTable) -> Self {
        Self { palette, blends: FxHashMap::default(), glyphs: FxHashMap::default() }
    }

    /// Paints a mosaic's floor and pieces as they are defined: shape by shape.
    pub fn lowered(&mut self, band: &mut Band, mosaic: &Mosaic) {
        let area = band.block().rect();
        self.primitives(band, mosaic.clip(), |each| mosaic.lower(area, MANY_COPIES, each));
    }

    pub fn labels(&mut self, band: &mut Band, mosaic: &Mosaic) {
        let area = band.block().rect();
        self.primitives(band, area, |each| mosaic.lower_labels(area, each));
    }

    fn primitives(
        &mut self,
        band: &mut Band,
        clip: Rect,
        lower: impl FnOnce(&mut Visitor) -> Result<()>,
    ) {
        let painted = lower(&mut |primitive| {
            match primitive {
                Primitive::Copies { shapes, at, .. } => {
                    shapes.iter().for_each(|shape| self.copies(band, shape, at, clip))
                }
                Primitive::Text(text) => self.text(band, text),
                Primitive::Layer(_) => {}
            }
            Ok(())
        });
        debug_assert!(painted.is_ok(), "only the visitor can fail");
    }

    /// Copies that sit alike within their pixels share one coverage.
    fn copies(&mut self, band: &mut Band, shape: &Shape, at: &[Point], clip: Rect) {
        let phase = |point: &Point| point.to_vec2() - point.floor().to_vec2();
        if at.len() == 1
            || shape.bounds().size().max_side() > REUSED
            || at.iter().any(|point| phase(point) != phase(&at[0]))
        {
            return at.iter().for_each(|point| self.shape(band, shape, point.to_vec2(), clip));
        }
        for (coverage, colour) in
            Coverage::of_shape(shape, phase(&at[0]), shape.bounds().inflate(1.0, 1.0))
        {
            at.iter().for_each(|point| {
                self.fill(band, &coverage, point.floor().to_vec2(), colour, clip)
            });
        }
    }

    /// Paints a shape, moved by `offset`, where it falls within `clip`.
    pub fn shape(&mut self, band: &mut Band, shape: &Shape, offset: Vec2, clip: Rect) {
        let Some(block) = band.block().touched_by((shape.bounds() + offset).intersect(clip)) else {
            return;
        };
        if let Some((_, colour)) = shape.as_block().filter(|_| offset == offset.round()) {
            let ink = self.palette.index_of(colour);
            return band
                .lines_mut(block.rows.clone())
                .for_each(|line| line[block.span()].fill(ink));
        }
        for (coverage, colour) in Coverage::of_shape(shape, offset, block.rect()) {
            self.fill(band, &coverage, Vec2::ZERO, colour, clip);
        }
    }

    pub fn text(&mut self, band: &mut Band, text: &Text) {
        let everywhere = band.block().rect();
        if !text.bounds().overlaps(everywhere) {
            return;
        }
        if text.size > REUSED {
            return self.shape(band, &text.outline(), Vec2::ZERO, everywhere);
        }
        if !text.line.bars.is_empty() {
            self.shape(band, &text.bars(), Vec2::ZERO, everywhere);
        }
        for glyph in &text.line.glyphs {
            let place = (text.place_of(glyph).to_vec2() * SUBPIXELS).round() / SUBPIXELS;
            if let Some(coverage) =
                self.glyph(glyph, text.size * glyph.scale, place - place.floor())
            {
                self.fill(band, &coverage, place.floor(), text.colour, everywhere);
            }
        }
    }

    fn glyph(
        &mut self,
        Glyph { face, id, .. }: &Glyph,
        size: f64,
        phase: Vec2,
    ) -> Option<Arc<Coverage>> {
        let key = (Arc::as_ptr(face).addr(), *id, [size, phase.x, phase.y].map(f64::to_bits));
        let rasterise = || {
            let path: BezPath = Affine::scale(size).then_translate(phase) * face.outline(*id);
            let area = path.bounding_box().intersect(GLYPH_BOUNDS.scale_from_origin(size));
            (face.clone(), Coverage::new(&path, None, area).map(Arc::new))
        };
        self.glyphs.entry(key).or_insert_with(rasterise).1.clone()
    }

    /// `offset` is whole pixels.
    fn fill(
        &mut self,
        band: &mut Band,
        coverage: &Coverage,
        offset: Vec2,
        colour: Rgb,
        clip: Rect,
    ) {
        let placed = coverage.rect + offset;
        let Some(block) = band.block().touched_by(placed.intersect(clip)) else { return };
        let skipped = block.rect().origin() - placed.origin();
        let lines = coverage.lines().skip(skipped.y as usize).take(block.rows.len());
        let lines =
            Vec::from_iter(lines.map(|line| &line[skipped.x as usize..][..block.cols.len()]));

        let ink = self.palette.index_of(colour);
        let mut top = block.rows.start;
        for alike in lines.chunk_by(|above, below| above == below) {
            let bottom = top + alike.len() as u32;
            for line in band.lines_mut(top..bottom) {
                self.cover(&mut line[block.span()], alike[0], ink);
            }
            top = bottom;
        }
    }

    fn cover(&mut self, pixels: &mut [u8], coverages: &[u8], ink: u8) {
        // Most of an outline's box is not covered at all, and most of a veil evenly.
        for (pixels, coverages) in pixels.chunks_mut(STRETCH).zip(coverages.chunks(STRETCH)) {
            let is_even = |values: &[u8]| *values == [values[0]; STRETCH];
            if is_even(coverages) && coverages[0] == 0 {
                continue;
            }
            if is_even(coverages) && is_even(pixels) {
                pixels.fill(self.blend(pixels[0], ink, coverages[0]));
                continue;
            }
            for (pixel, &coverage) in pixels.iter_mut().zip(coverages) {
                *pixel = self.blend(*pixel, ink, coverage);
            }
        }
    }

    #[inline]
    fn blend(&mut self, ground: u8, ink: u8, coverage: u8) -> u8 {
        match coverage {
            0 => ground,
            u8::MAX => ink,
            _ => {
                let known = self.blends.entry([ground, ink, coverage]);
                *known.or_insert_with(|| self.palette.blend(ground, ink, coverage))
            }
        }
    }
}
