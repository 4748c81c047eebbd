//! Paints shapes and text into a band, with anti-aliasing, in the colours of a palette.

use std::sync::Arc;

use kurbo::{Affine, BezPath, Point, Rect, Shape as _, Vec2};
use rustc_hash::FxHashMap;

use super::Palette;
use super::band::Band;
use super::coverage::Coverage;
use super::masks::MaskCache;
use crate::error::Result;
use crate::scene::text::{Face, Glyph};
use crate::scene::{Mosaic, Primitive, Shape, Text};
use crate::style::Rgb;

/// A glyph's position is rounded to one of this many steps within a pixel, along each axis.
const SUBPIXELS: f64 = 4.0;
/// A shape or a font size of up to this many pixels is rasterised once, and then reused.
const LARGEST_REUSED: f64 = 512.0;
/// The most copies of a stencil that are gathered before they are painted.
const MOST_COPIES: usize = 1 << 12;
/// This many pixels are compared in one step, to skip over those that are all alike.
const CHUNK: usize = 16;
/// A glyph is cut off at this box, in ems from its origin, since a broken font may claim any size.
const GLYPH_BOUNDS: Rect = Rect::new(-3.0, -3.0, 4.0, 3.0);

/// The state that painting needs: the palette, and caches of blends and glyphs.
pub struct Brush {
    palette: Palette,
    /// The results of [`Palette::blend`], by its three arguments packed into one word.
    blends: FxHashMap<u32, u8>,
    /// The results of [`Palette::index_of`].
    inks: FxHashMap<Rgb, u8>,
    glyphs: FxHashMap<GlyphKey, CachedGlyph>,
    /// It is `None` if shapes are not expected to come again.
    masks: Option<MaskCache>,
}

/// All that decides the pixels of a glyph. The numbers are the bits of `f64`s.
#[derive(PartialEq, Eq, Hash)]
struct GlyphKey {
    face_address: usize,
    id: u32,
    size: u64,
    /// The glyph's position within a pixel.
    phase: [u64; 2],
}

struct CachedGlyph {
    /// This keeps the face alive, so that no other face can get the address in the key.
    _face: Arc<Face>,
    /// It is `None` for a glyph with no ink, such as a space.
    coverage: Option<Arc<Coverage>>,
}

impl Brush {
    pub fn new(palette: Palette) -> Self {
        Self {
            palette,
            blends: FxHashMap::default(),
            inks: FxHashMap::default(),
            glyphs: FxHashMap::default(),
            masks: None,
        }
    }

    /// The same brush, which rasterises a shape only the first time that it comes.
    pub fn keeping_masks(self) -> Self {
        Self { masks: Some(MaskCache::default()), ..self }
    }

    /// Paints a mosaic's floor and pieces the slow way: from the shapes that it lowers to.
    pub fn mosaic(&mut self, band: &mut Band, mosaic: &Mosaic) {
        let area = band.bounds().rect();
        let clip = mosaic.clip();
        let painted =
            mosaic.lower(area, MOST_COPIES, &mut |primitive| self.primitive(band, primitive, clip));
        debug_assert!(painted.is_ok(), "lowering fails only if its visitor does");
    }

    /// Paints the labels of a mosaic's pieces.
    pub fn labels(&mut self, band: &mut Band, mosaic: &Mosaic) {
        let area = band.bounds().rect();
        let painted =
            mosaic.lower_labels(area, &mut |primitive| self.primitive(band, primitive, area));
        debug_assert!(painted.is_ok(), "lowering fails only if its visitor does");
    }

    /// Paints one primitive of a mosaic. It never fails, but has the signature of a visitor.
    fn primitive(&mut self, band: &mut Band, primitive: Primitive, clip: Rect) -> Result<()> {
        match primitive {
            Primitive::Copies { shapes, at, .. } => {
                for shape in shapes {
                    self.copies(band, shape, at, clip);
                }
            }
            Primitive::Text(text) => self.text(band, text),
            // Only a page lowers to layers.
            Primitive::Layer(_) => {}
        }
        Ok(())
    }

    /// Paints a shape at several points. If all have the same position within their pixels, the
    /// shape is rasterised only once.
    fn copies(&mut self, band: &mut Band, shape: &Shape, at: &[Point], clip: Rect) {
        let phase = |point: &Point| point.to_vec2() - point.floor().to_vec2();
        let can_reuse = at.len() > 1
            && shape.bounds().size().max_side() <= LARGEST_REUSED
            && at.iter().all(|point| phase(point) == phase(&at[0]));
        if !can_reuse {
            for point in at {
                self.shape(band, shape, point.to_vec2(), clip);
            }
            return;
        }
        let area = shape.bounds().inflate(1.0, 1.0);
        self.for_each_mask(shape, phase(&at[0]), area, |brush, coverage, colour| {
            for point in at {
                brush.fill(band, coverage, point.floor().to_vec2(), colour, clip);
            }
        });
    }

    /// Paints a shape, moved by `offset`, where it falls within `clip`.
    pub fn shape(&mut self, band: &mut Band, shape: &Shape, offset: Vec2, clip: Rect) {
        let visible = (shape.bounds() + offset).intersect(clip);
        let Some(target) = band.bounds().touched_by(visible) else { return };
        if let Some(colour) = shape.pixel_aligned_fill()
            && offset == offset.round()
        {
            let ink = self.ink(colour);
            for line in band.lines_mut(target.rows.clone()) {
                line[target.span()].fill(ink);
            }
            return;
        }
        self.for_each_mask(shape, offset, target.rect(), |brush, coverage, colour| {
            brush.fill(band, coverage, Vec2::ZERO, colour, clip);
        });
    }

    /// Passes on what [`Coverage::of_shape`] gives, from the cache if there is one.
    fn for_each_mask(
        &mut self,
        shape: &Shape,
        offset: Vec2,
        area: Rect,
        mut paint: impl FnMut(&mut Self, &Coverage, Rgb),
    ) {
        if let Some(cache) = &mut self.masks {
            for (coverage, colour) in cache.of_shape(shape, offset, area).iter() {
                paint(self, coverage, *colour);
            }
        } else {
            for (coverage, colour) in Coverage::of_shape(shape, offset, area) {
                paint(self, &coverage, colour);
            }
        }
    }

    /// Paints a line of text, from cached glyphs unless it is very large.
    pub fn text(&mut self, band: &mut Band, text: &Text) {
        let area = band.bounds().rect();
        if !text.bounds().overlaps(area) {
            return;
        }
        if text.size > LARGEST_REUSED {
            self.shape(band, &text.outline(), Vec2::ZERO, area);
            return;
        }
        if !text.line.shapes.is_empty() {
            self.shape(band, &text.shapes(), Vec2::ZERO, area);
        }
        for glyph in &text.line.glyphs {
            let position = (text.position_of(glyph).to_vec2() * SUBPIXELS).round() / SUBPIXELS;
            let pixel = position.floor();
            if let Some(coverage) = self.glyph(glyph, text.size * glyph.scale, position - pixel) {
                self.fill(band, &coverage, pixel, text.colour, area);
            }
        }
    }

    /// The coverage of a glyph at a size, with its origin at `phase` within the pixel at (0, 0).
    fn glyph(&mut self, glyph: &Glyph, size: f64, phase: Vec2) -> Option<Arc<Coverage>> {
        let key = GlyphKey {
            face_address: Arc::as_ptr(&glyph.face).addr(),
            id: glyph.id,
            size: size.to_bits(),
            phase: [phase.x.to_bits(), phase.y.to_bits()],
        };
        let rasterise = || {
            let transform = Affine::scale(size).then_translate(phase);
            let path: BezPath = transform * glyph.face.outline(glyph.id);
            let area = path.bounding_box().intersect(GLYPH_BOUNDS.scale_from_origin(size));
            let coverage = Coverage::of_fill(&path, area).map(Arc::new);
            CachedGlyph { _face: glyph.face.clone(), coverage }
        };
        self.glyphs.entry(key).or_insert_with(rasterise).coverage.clone()
    }

    /// Paints a colour through a coverage mask, which is moved by a whole number of pixels.
    fn fill(
        &mut self,
        band: &mut Band,
        coverage: &Coverage,
        offset: Vec2,
        colour: Rgb,
        clip: Rect,
    ) {
        let placed = coverage.rect + offset;
        let Some(target) = band.bounds().touched_by(placed.intersect(clip)) else { return };
        let cut_off = target.rect().origin() - placed.origin();
        let mask_lines: Vec<_> = coverage
            .lines()
            .skip(cut_off.y as usize)
            .take(target.rows.len())
            .map(|line| &line[cut_off.x as usize..][..target.cols.len()])
            .collect();

        // Rows with equal coverage are painted together, so that their stripes are not split.
        let ink = self.ink(colour);
        let mut top = target.rows.start;
        for equal_lines in mask_lines.chunk_by(|above, below| above == below) {
            let bottom = top + equal_lines.len() as u32;
            for line in band.lines_mut(top..bottom) {
                self.blend_line(&mut line[target.span()], equal_lines[0], ink);
            }
            top = bottom;
        }
    }

    /// Blends an ink into each pixel, by the coverage at the same index.
    fn blend_line(&mut self, pixels: &mut [u8], coverages: &[u8], ink: u8) {
        // Most of an outline's box is not covered at all, and most of a translucent fill is
        // covered evenly, so whole chunks can often be done in one step.
        for (pixels, coverages) in pixels.chunks_mut(CHUNK).zip(coverages.chunks(CHUNK)) {
            let is_uniform = |values: &[u8]| *values == [values[0]; CHUNK];
            if is_uniform(coverages) && coverages[0] == 0 {
                continue;
            }
            if is_uniform(coverages) && is_uniform(pixels) {
                pixels.fill(self.blend(pixels[0], ink, coverages[0]));
                continue;
            }
            for (pixel, &coverage) in pixels.iter_mut().zip(coverages) {
                *pixel = self.blend(*pixel, ink, coverage);
            }
        }
    }

    /// The same as [`Palette::index_of`], but cached.
    fn ink(&mut self, colour: Rgb) -> u8 {
        *self.inks.entry(colour).or_insert_with(|| self.palette.index_of(colour))
    }

    /// The same as [`Palette::blend`], but cached.
    #[inline]
    fn blend(&mut self, ground: u8, ink: u8, coverage: u8) -> u8 {
        match coverage {
            0 => ground,
            u8::MAX => ink,
            _ => {
                let entry = self.blends.entry(u32::from_le_bytes([ground, ink, coverage, 0]));
                *entry.or_insert_with(|| self.palette.blend(ground, ink, coverage))
            }
        }
    }
}
