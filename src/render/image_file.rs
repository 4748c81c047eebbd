//! JPEG and WebP, which the crate `image` encodes from a whole picture in memory.

use std::io::{self, Write};

use image::codecs::jpeg::{JpegEncoder, PixelDensity};
use image::codecs::webp::WebPEncoder;
use image::{DynamicImage, ImageError};

use super::rgba;
use crate::error::{Error, Result};
use crate::host::Job;
use crate::scene::Page;

/// At a lower quality, walls and text grow visible fringes.
const JPEG_QUALITY: u8 = 95;

/// Writes a JPEG that carries its DPI. The page must have an opaque background.
pub fn jpeg(page: &Page, out: &mut dyn Write, job: &Job) -> Result<()> {
    let mut encoder = JpegEncoder::new_with_quality(out, JPEG_QUALITY);
    encoder.set_pixel_density(PixelDensity::dpi(page.extent.dpi.round() as u16));
    let opaque = DynamicImage::from(rgba::render(page, job)?).into_rgb8();
    opaque.write_with_encoder(encoder).map_err(encoding_error)
}

/// Writes a lossless WebP.
pub fn webp(page: &Page, out: &mut dyn Write, job: &Job) -> Result<()> {
    rgba::render(page, job)?
        .write_with_encoder(WebPEncoder::new_lossless(out))
        .map_err(encoding_error)
}

/// Keeps an error of the writer as it is, so that its kind can still be told.
fn encoding_error(error: ImageError) -> Error {
    match error {
        ImageError::IoError(error) => error.into(),
        other => io::Error::other(other).into(),
    }
}
