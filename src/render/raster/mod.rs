//! Paints a page into indexed pixels, a band at a time. Every raster format goes through here.

mod band;
mod brush;
mod junction;
mod palette;
mod stamp;
#[cfg(test)]
mod tests;

pub use band::Band;
use brush::Brush;
use kurbo::Vec2;
pub use palette::Palette;
use stamp::Stamper;

use crate::scene::{Item, Page};

/// The most pixels and rows in a band. Its edges depend on the page alone, never on the number
/// of threads, so that the same page always gives the same bytes.
const BAND_PIXELS: u32 = 1 << 24;
const BAND_ROWS: u32 = 256;

/// A page that is ready to paint. Threads share it, and each has its own [`Painter`].
pub struct Raster<'a> {
    page: &'a Page,
    pub width: u32,
    pub height: u32,
    pub palette: Palette,
}

impl<'a> Raster<'a> {
    pub fn new(page: &'a Page) -> Self {
        let (width, height) = (page.size.width as u32, page.size.height as u32);
        Self { page, width, height, palette: Palette::of(page) }
    }

    pub fn band_count(&self) -> usize {
        self.height.div_ceil(self.band_rows()) as usize
    }

    fn band_rows(&self) -> u32 {
        (BAND_PIXELS / self.width.max(1)).clamp(1, BAND_ROWS)
    }

    pub fn painter(&self) -> Painter<'_> {
        let stamper = |item: &Item| match item {
            Item::Mosaic(mosaic) => Stamper::new(mosaic),
            Item::Shape(_) => None,
        };
        Painter {
            raster: self,
            band: Band::default(),
            brush: Brush::new(self.palette.clone()),
            stampers: self.page.items.iter().map(stamper).collect(),
        }
    }
}

pub struct Painter<'a> {
    raster: &'a Raster<'a>,
    band: Band,
    brush: Brush,
    /// By item.
    stampers: Vec<Option<Stamper>>,
}

impl Painter<'_> {
    pub fn paint(&mut self, index: usize) -> &Band {
        let Self { raster, band, brush, stampers } = self;
        let top = index as u32 * raster.band_rows();
        band.clear(raster.width, top..raster.height.min(top + raster.band_rows()));
        let everywhere = band.block().rect();
        for (item, stamper) in raster.page.items.iter().zip(stampers) {
            match (item, stamper) {
                (_, Some(stamper)) => stamper.paint(band, brush),
                (Item::Mosaic(mosaic), None) => brush.lowered(band, mosaic),
                (Item::Shape(shape), None) => brush.shape(band, shape, Vec2::ZERO, everywhere),
            }
        }
        band
    }
}
