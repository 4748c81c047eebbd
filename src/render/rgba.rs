//! A page as a whole image in memory.

use image::RgbaImage;

use super::raster::Raster;
use crate::error::Result;
use crate::job::Job;
use crate::scene::Page;

pub fn render(page: &Page, job: &Job) -> Result<RgbaImage> {
    let raster = Raster::new(page);
    let colours = raster.palette.rgba();
    let mut image = RgbaImage::new(raster.width, raster.height);
    let mut unpainted = image.as_chunks_mut().0.iter_mut();
    let new_maker = || {
        let mut painter = raster.painter();
        move |band| Ok(painter.paint(band).lines().collect::<Vec<_>>().concat())
    };
    job.in_order(raster.band_count(), new_maker, |indices| {
        for (&index, pixel) in indices.iter().zip(&mut unpainted) {
            *pixel = colours[usize::from(index)];
        }
        Ok(())
    })?;
    Ok(image)
}
