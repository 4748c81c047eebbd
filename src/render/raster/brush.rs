//! Paints ordinary shapes into a band.

use kurbo::{Affine, BezPath, PathEl, Point, Rect, Vec2};
use rustc_hash::FxHashMap;
use tiny_skia::{FillRule, LineCap, LineJoin, Mask, PathBuilder, Transform};

use super::Palette;
use super::band::{Band, Block};
use crate::scene::{Mosaic, Shape, Stroke};
use crate::style::Rgb;

pub struct Brush {
    palette: Palette,
    /// Answers of [`Palette::blend`], by ground, ink and coverage.
    blends: FxHashMap<[u8; 3], u8>,
}

impl Brush {
    pub fn new(palette: Palette) -> Self {
        Self { palette, blends: FxHashMap::default() }
    }

    /// Paints a shape, moved by `offset`, where it falls within `clip`.
    pub fn shape(&mut self, band: &mut Band, shape: &Shape, offset: Vec2, clip: Rect) {
        let visible = (shape.bounds() + offset).intersect(clip);
        let Some(block) = band.block().touched_by(visible).filter(|_| visible.area() > 0.0) else {
            return;
        };
        if let Some((_, colour)) = shape.as_block().filter(|_| offset == offset.round()) {
            let ink = self.palette.index_of(colour);
            return band
                .lines_mut(block.rows.clone())
                .for_each(|line| line[block.span()].fill(ink));
        }
        // Moving to the block's own corner first spares precision: `tiny_skia` has only `f32`.
        let to_block = Affine::translate(offset - block.rect().origin().to_vec2());
        let Some(path) = convert(&(to_block * shape.path())) else { return };
        if let Some(colour) = shape.fill {
            self.fill(band, &block, &path, colour);
        }
        if let Some(stroke) = shape.stroke
            && let Some(outline) = path.stroke(&pen(stroke), 1.0)
        {
            self.fill(band, &block, &outline, stroke.colour);
        }
    }

    /// Paints a mosaic as it is defined: shape by shape.
    pub fn lowered(&mut self, band: &mut Band, mosaic: &Mosaic) {
        let clip = mosaic.clip();
        for shape in mosaic.floor() {
            self.shape(band, &shape, Vec2::ZERO, clip);
        }
        let painted = mosaic.pieces(band.block().rect(), |piece, corner| {
            self.shape(band, &mosaic.shape_of(piece.into()), corner.to_vec2(), clip);
            Ok(())
        });
        debug_assert!(painted.is_ok(), "only the visitor can fail");
    }

    fn fill(&mut self, band: &mut Band, block: &Block, path: &tiny_skia::Path, colour: Rgb) {
        let (width, height) = (block.cols.len(), block.rows.len());
        let Some(mut mask) = Mask::new(width as u32, height as u32) else { return };
        mask.fill_path(path, FillRule::Winding, true, Transform::identity());

        let ink = self.palette.index_of(colour);
        let coverages = mask.data().chunks_exact(width).collect::<Vec<_>>();
        let mut top = block.rows.start;
        for alike in coverages.chunk_by(|above, below| above == below) {
            let bottom = top + alike.len() as u32;
            for line in band.lines_mut(top..bottom) {
                self.cover(&mut line[block.span()], alike[0], ink);
            }
            top = bottom;
        }
    }

    fn cover(&mut self, pixels: &mut [u8], coverages: &[u8], ink: u8) {
        for (pixel, &coverage) in pixels.iter_mut().zip(coverages) {
            match coverage {
                0 => {}
                255 => *pixel = ink,
                _ => {
                    let blend = self.blends.entry([*pixel, ink, coverage]);
                    *pixel = *blend.or_insert_with(|| self.palette.blend(*pixel, ink, coverage));
                }
            }
        }
    }
}

fn pen(stroke: Stroke) -> tiny_skia::Stroke {
    let (line_cap, line_join) = match stroke.round {
        true => (LineCap::Round, LineJoin::Round),
        false => (LineCap::Butt, LineJoin::Miter),
    };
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
