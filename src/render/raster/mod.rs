//! Paints a page into indexed pixels, a band at a time. Every raster format goes through here.

mod band;
mod brush;
mod content;
mod coverage;
mod junction;
mod sprites;
mod stamp;
mod table;
#[cfg(test)]
mod tests;

use std::ops::Range;

pub use band::{Band, Stripe};
use brush::Brush;
pub use content::{Ingredient, ingredients};
use kurbo::Vec2;
use sprites::Sprites;
pub use table::{ColourTable, Survey};

use crate::scene::{Item, Mosaic, Page};

/// The most pixels and rows in a band.
const BAND_PIXELS: u32 = 1 << 24;
const BAND_ROWS: u32 = 256;
/// A picture of up to so many rows has bands of half that, so that a batch repaints less of each.
const SMALL_ROWS: u32 = 2048;
/// A painter that has met more skins than this starts afresh.
const MOST_SKINS: usize = 64;

/// The width and height of a page.
pub fn size(page: &Page) -> (u32, u32) {
    (page.extent.size.width as u32, page.extent.size.height as u32)
}

/// The rows of each band. They depend on the page alone, never on the number of threads, so
/// that the same page always gives the same bytes.
pub fn bands(page: &Page) -> Vec<Range<u32>> {
    let (width, height) = size(page);
    let most = if height <= SMALL_ROWS { BAND_ROWS / 2 } else { BAND_ROWS };
    let rows = (BAND_PIXELS / width.max(1)).clamp(1, most);
    (0..height).step_by(rows as usize).map(|top| top..height.min(top + rows)).collect()
}

/// Paints any pages that one palette suits, and gets faster as its caches fill.
pub struct Painter {
    brush: Brush,
    sprites: Vec<Sprites>,
    scratch: Band,
}

impl Painter {
    pub fn new(palette: &ColourTable) -> Self {
        Self { brush: Brush::new(palette.clone()), sprites: Vec::new(), scratch: Band::default() }
    }

    pub fn paint(&mut self, page: &Page, rows: Range<u32>, band: &mut Band) {
        band.clear(size(page).0, rows);
        let everywhere = band.block().rect();
        for item in &page.items {
            match item {
                Item::Shape(shape) => self.brush.shape(band, shape, Vec2::ZERO, everywhere),
                Item::Text(text) => self.brush.text(band, text),
                Item::Mosaic(mosaic) if mosaic.clip().overlaps(everywhere) => {
                    self.mosaic(mosaic, band)
                }
                Item::Mosaic(_) => {}
            }
        }
    }

    /// Still band by band, since a curve that a band cuts comes out a shade different.
    pub fn paint_whole(&mut self, page: &Page, whole: &mut Band) {
        let mut band = std::mem::take(&mut self.scratch);
        for rows in bands(page) {
            self.paint(page, rows, &mut band);
            whole.take_in(&mut band);
        }
        self.scratch = band;
    }

    fn mosaic(&mut self, mosaic: &Mosaic, band: &mut Band) {
        if !self.sprites.iter().any(|sprites| sprites.suit(mosaic)) {
            if self.sprites.len() == MOST_SKINS {
                self.sprites.clear();
            }
            self.sprites.extend(Sprites::new(mosaic));
        }
        match self.sprites.iter_mut().find(|sprites| sprites.suit(mosaic)) {
            Some(sprites) => stamp::paint(mosaic, sprites, band, &mut self.brush),
            None => self.brush.lowered(band, mosaic),
        }
        self.brush.labels(band, mosaic);
    }
}
