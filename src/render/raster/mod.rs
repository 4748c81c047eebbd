//! Paints a page into indexed pixels, a band of rows at a time. Every raster format starts here.
//!
//! Three things make it fast:
//!
//! 1. The [`Palette`] is settled before any pixel is painted, so a pixel is one byte, and there is
//!    no second painter for RGBA.
//! 2. A [`Band`] stores equal scanlines once, so a row of squares with thin walls is only a few
//!    scanlines, however tall it is.
//! 3. A mosaic is stamped from sprites (`sprites.rs`, `stamp.rs`), and not drawn piece by piece.
//!
//! Bands do not depend on each other, so threads can paint them in any order.

mod band;
mod brush;
mod coverage;
mod inputs;
mod junction;
mod masks;
mod palette;
mod sprites;
mod stamp;
#[cfg(test)]
mod tests;

use std::ops::Range;

pub use band::Band;
use brush::Brush;
pub use inputs::BandInputs;
use kurbo::Vec2;
use sprites::SpriteAtlas;

pub use self::palette::{Palette, PaletteBuilder};
use crate::scene::{Item, Mosaic, Page};

/// The most pixels in a band, which bounds the memory that a very wide page needs.
const MOST_BAND_PIXELS: u32 = 1 << 24;
/// The most rows in a band.
const MOST_BAND_ROWS: u32 = 256;
/// A page of up to this many rows has bands of half the height, so that a batch has less to paint
/// again when the defect moves.
const SMALL_PAGE_ROWS: u32 = 2048;
/// A painter that has this many sprite atlases drops them all before it makes another.
const MOST_ATLASES: usize = 64;

/// The width and the height of a page, in pixels.
pub fn size(page: &Page) -> (u32, u32) {
    (page.extent.size.width as u32, page.extent.size.height as u32)
}

/// The rows of each band. They depend on the page alone, never on the number of threads, so
/// that the same page always gives the same bytes.
pub fn bands(page: &Page) -> Vec<Range<u32>> {
    let (width, height) = size(page);
    let most_rows = if height <= SMALL_PAGE_ROWS { MOST_BAND_ROWS / 2 } else { MOST_BAND_ROWS };
    let rows = (MOST_BAND_PIXELS / width.max(1)).clamp(1, most_rows);
    (0..height).step_by(rows as usize).map(|top| top..height.min(top + rows)).collect()
}

/// Paints any pages that share one palette, and gets faster as its caches fill.
pub struct Painter {
    brush: Brush,
    /// One atlas for each skin and pitch that has been met.
    atlases: Vec<SpriteAtlas>,
}

impl Painter {
    pub fn new(palette: &Palette) -> Self {
        Self { brush: Brush::new(palette.clone()), atlases: Vec::new() }
    }

    /// A painter that also keeps the shapes that it has rasterised, for the frames to come.
    pub fn for_animation(palette: &Palette) -> Self {
        Self { brush: Brush::new(palette.clone()).keeping_masks(), atlases: Vec::new() }
    }

    /// Paints some rows of a page into a band, in place of whatever the band held.
    pub fn paint(&mut self, page: &Page, rows: Range<u32>, band: &mut Band) {
        let (width, _) = size(page);
        band.reset(width, rows);
        let area = band.bounds().rect();
        for item in &page.items {
            match item {
                Item::Shape(shape) => self.brush.shape(band, shape, Vec2::ZERO, area),
                Item::Text(text) => self.brush.text(band, text),
                Item::Mosaic(mosaic) if mosaic.clip().overlaps(area) => self.mosaic(mosaic, band),
                Item::Mosaic(_) => {}
            }
        }
    }

    /// Stamps a mosaic if sprites suit it, and otherwise paints its shapes.
    fn mosaic(&mut self, mosaic: &Mosaic, band: &mut Band) {
        if !self.atlases.iter().any(|atlas| atlas.suits(mosaic)) {
            if self.atlases.len() == MOST_ATLASES {
                self.atlases.clear();
            }
            self.atlases.extend(SpriteAtlas::new(mosaic));
        }
        match self.atlases.iter_mut().find(|atlas| atlas.suits(mosaic)) {
            Some(atlas) => stamp::paint(mosaic, atlas, band, &mut self.brush),
            None => self.brush.mosaic(band, mosaic),
        }
        self.brush.labels(band, mosaic);
    }
}
