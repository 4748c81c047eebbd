//! Paints a page as a whole RGBA image in memory.

use image::RgbaImage;

use super::raster::{self, Band, Painter, Palette};
use crate::error::Result;
use crate::host::Job;
use crate::scene::Page;

/// The same pixels that the page's PNG has. Its bands are painted in parallel.
pub fn render(page: &Page, job: &Job) -> Result<RgbaImage> {
    let palette = Palette::of(page);
    let bands = &raster::bands(page);
    let new_worker = || {
        let mut painter = Painter::new(&palette);
        let mut band = Band::default();
        move |index: usize| {
            painter.paint(page, bands[index].clone(), &mut band);
            Ok(band.to_pixels())
        }
    };

    let colours = palette.rgba();
    let (width, height) = raster::size(page);
    let mut image = RgbaImage::new(width, height);
    let (pixels, _) = image.as_chunks_mut();
    let mut unfilled = pixels.iter_mut();
    job.in_order(bands.len(), new_worker, |indices| {
        for (&index, pixel) in indices.iter().zip(&mut unfilled) {
            *pixel = colours[usize::from(index)];
        }
        Ok(())
    })?;
    Ok(image)
}
