//! Indexed PNG, streamed: bands are painted and compressed in parallel, and written in order.

mod deflate;
mod scanlines;

use std::io::{self, Write};

use deflate::Stream;
use png::{BitDepth, ColorType, Encoder, EncodingError, PixelDimensions, Unit, chunk};
use scanlines::Scanlines;

use super::raster::{self, Band, Painter, Palette};
use crate::error::{Error, Result};
use crate::job::Job;
use crate::scene::Page;

const INCHES_PER_METRE: f64 = 1.0 / 0.0254;

pub fn render(page: &Page, out: &mut dyn Write, job: &Job) -> Result<()> {
    let (palette, bands) = (Palette::of(page), &raster::bands(page));
    let depth = if palette.len() <= 16 { BitDepth::Four } else { BitDepth::Eight };
    let mut writer = header(page, &palette, depth, out)?.write_header()?;

    let new_maker = || {
        let (mut painter, mut band, mut scanlines) =
            (Painter::new(&palette), Band::default(), Scanlines::new(depth));
        move |index: usize| {
            painter.paint(page, bands[index].clone(), &mut band);
            scanlines.compress(&band)
        }
    };
    let mut stream = Stream::new();
    job.in_order(bands.len(), new_maker, |segment| {
        stream.append(&segment);
        stream.take_if_large().map_or(Ok(()), |data| Ok(writer.write_chunk(chunk::IDAT, &data)?))
    })?;
    writer.write_chunk(chunk::IDAT, &stream.finish())?;
    Ok(writer.finish()?)
}

fn header<'a>(
    page: &Page,
    palette: &Palette,
    depth: BitDepth,
    out: &'a mut dyn Write,
) -> Result<Encoder<'a, &'a mut dyn Write>> {
    let (width, height) = raster::size(page);
    let mut encoder = Encoder::new(out, width, height);
    encoder.set_color(ColorType::Indexed);
    encoder.set_depth(depth);

    let colours = palette.rgba();
    encoder.set_palette(Vec::from_iter(colours.iter().flat_map(|&[r, g, b, _]| [r, g, b])));
    if page.background.is_none() {
        encoder.set_trns(Vec::from_iter(colours.iter().map(|&[.., alpha]| alpha)));
    }
    let per_metre = (page.sheet.dpi * INCHES_PER_METRE).round() as u32;
    let density = PixelDimensions { xppu: per_metre, yppu: per_metre, unit: Unit::Meter };
    encoder.set_pixel_dims(Some(density));
    encoder.add_itxt_chunk("Description".into(), page.alt.clone())?;
    Ok(encoder)
}

impl From<EncodingError> for Error {
    fn from(error: EncodingError) -> Self {
        match error {
            EncodingError::IoError(error) => error.into(),
            other => io::Error::other(other).into(),
        }
    }
}
