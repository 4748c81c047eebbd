//! A page as a whole image in memory.

use image::RgbaImage;

use super::raster::{self, Band, ColourTable, Painter};
use crate::error::Result;
use crate::host::Job;
use crate::scene::Page;

pub fn render(page: &Page, job: &Job) -> Result<RgbaImage> {
    let (palette, bands, (width, height)) =
        (ColourTable::of(page), &raster::bands(page), raster::size(page));
    let colours = palette.rgba();
    let mut image = RgbaImage::new(width, height);
    let mut unpainted = image.as_chunks_mut().0.iter_mut();
    let new_maker = || {
        let (mut painter, mut band) = (Painter::new(&palette), Band::default());
        move |index: usize| {
            painter.paint(page, bands[index].clone(), &mut band);
            Ok(Vec::from_iter(band.lines()).concat())
        }
    };
    job.in_order(bands.len(), new_maker, |indices| {
        for (&index, pixel) in indices.iter().zip(&mut unpainted) {
            *pixel = colours[usize::from(index)];
        }
        Ok(())
    })?;
    Ok(image)
}
