//! Finds the dark, opaque part of a picture, which the crate `image` decodes.

use std::io::Cursor;

use image::{
    DynamicImage, GrayImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Luma, LumaA,
    imageops,
};

use crate::board::{Cell, Window};
use crate::error::{Error, Result};
use crate::limits::SHAPE_PIXELS;
use crate::message::catalogued;
use crate::words::grouped;

const FORMATS: [ImageFormat; 3] = [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP];

/// A pixel is dark below this brightness, out of 255. Orange is dark, and yellow is not.
const DARK_BELOW: u8 = 180;
/// A pixel is opaque from this opacity, out of 255.
const OPAQUE_FROM: u8 = 128;

/// A mask in which the dark, opaque pixels are 1 and the others 0. It is cropped to the former.
pub fn dark_part(bytes: &[u8]) -> Result<GrayImage> {
    let grey = decode(bytes)?.into_luma_alpha8();
    let mask = GrayImage::from_fn(grey.width(), grey.height(), |x, y| {
        let LumaA([brightness, opacity]) = grey[(x, y)];
        Luma([u8::from(brightness < DARK_BELOW && opacity >= OPAQUE_FROM)])
    });
    let dark = mask.enumerate_pixels().filter(|(_, _, pixel)| pixel.0 != [0]);
    let Some(crop) = Window::around(dark.map(|(x, y, _)| Cell::new(y, x))) else {
        return Err(
            Error::input(catalogued!("picture-blank")).hint(catalogued!("picture-blank-hint"))
        );
    };
    let Window { corner, rows, cols } = crop;
    Ok(imageops::crop_imm(&mask, corner.col, corner.row, cols, rows).to_image())
}

/// The picture, turned upright if a camera has recorded how it was held.
fn decode(bytes: &[u8]) -> Result<DynamicImage> {
    let format = image::guess_format(bytes).ok().filter(|format| FORMATS.contains(format));
    let format = format.ok_or_else(|| {
        Error::input(catalogued!("not-a-picture")).hint(catalogued!("not-a-picture-hint"))
    })?;
    let reader = ImageReader::with_format(Cursor::new(bytes), format);
    let mut decoder = reader.into_decoder().map_err(unreadable)?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > SHAPE_PIXELS {
        let most = grouped(SHAPE_PIXELS);
        let message = catalogued!("picture-too-large", most, width, height);
        return Err(Error::limit(message).hint(catalogued!("picture-too-large-hint")));
    }
    let orientation = decoder.orientation().map_err(unreadable)?;
    let mut picture = DynamicImage::from_decoder(decoder).map_err(unreadable)?;
    picture.apply_orientation(orientation);
    Ok(picture)
}

fn unreadable(error: ImageError) -> Error {
    Error::input(catalogued!("picture-unreadable", english_cause = error))
        .hint(catalogued!("picture-unreadable-hint"))
}
