//! JPEG and WebP, through `image`.

use std::io::{self, Write};

use image::codecs::jpeg::{JpegEncoder, PixelDensity};
use image::codecs::webp::WebPEncoder;
use image::{DynamicImage, ImageError};

use super::rgba;
use crate::error::{Error, Result};
use crate::job::Job;
use crate::scene::Page;

/// Below this, walls and text grow visible fringes.
const JPEG_QUALITY: u8 = 95;

pub fn jpeg(page: &Page, out: &mut dyn Write, job: &Job) -> Result<()> {
    let mut encoder = JpegEncoder::new_with_quality(out, JPEG_QUALITY);
    encoder.set_pixel_density(PixelDensity::dpi(page.sheet.dpi.round() as u16));
    Ok(DynamicImage::from(rgba::render(page, job)?).into_rgb8().write_with_encoder(encoder)?)
}

/// Lossless.
pub fn webp(page: &Page, out: &mut dyn Write, job: &Job) -> Result<()> {
    Ok(rgba::render(page, job)?.write_with_encoder(WebPEncoder::new_lossless(out))?)
}

impl From<ImageError> for Error {
    fn from(error: ImageError) -> Self {
        match error {
            ImageError::IoError(error) => error.into(),
            other => io::Error::other(other).into(),
        }
    }
}
