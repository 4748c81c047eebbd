//! Indexed PNG, streamed: bands are painted and compressed in parallel, and written in order.

mod cache;
mod deflate;
mod scanlines;

use std::io::{self, Write};
use std::ops::Range;

pub use cache::BandCache;
use deflate::{Segment, Stream};
use png::{BitDepth, ColorType, Encoder, EncodingError, PixelDimensions, Unit, chunk};
use scanlines::Scanlines;

use super::raster::{self, Band, ColourTable, Painter};
use crate::error::{Error, Result};
use crate::host::Job;
use crate::scene::Page;

const INCHES_PER_METRE: f64 = 1.0 / 0.0254;

pub fn render(page: &Page, out: &mut dyn Write, job: &Job) -> Result<()> {
    let (palette, bands) = (ColourTable::of(page), &raster::bands(page));
    let new_maker = || {
        let mut worker = Worker::new(&palette);
        move |index: usize| worker.segment(page, bands[index].clone())
    };
    frame(page, &palette, out, |append| {
        job.in_order(bands.len(), new_maker, |segment| append(&segment))
    })
}

struct Worker {
    painter: Painter,
    band: Band,
    scanlines: Scanlines,
}

impl Worker {
    fn new(palette: &ColourTable) -> Self {
        Self {
            painter: Painter::new(palette),
            band: Band::default(),
            scanlines: Scanlines::new(depth(palette)),
        }
    }

    fn segment(&mut self, page: &Page, rows: Range<u32>) -> Result<Segment> {
        self.painter.paint(page, rows, &mut self.band);
        self.scanlines.compress(&self.band)
    }
}

fn depth(palette: &ColourTable) -> BitDepth {
    if palette.len() <= 16 { BitDepth::Four } else { BitDepth::Eight }
}

/// Writes the file around the segments that `body` appends.
fn frame(
    page: &Page,
    palette: &ColourTable,
    out: &mut dyn Write,
    body: impl FnOnce(&mut dyn FnMut(&Segment) -> Result<()>) -> Result<()>,
) -> Result<()> {
    let mut writer = header(page, palette, out)?.write_header().map_err(failed)?;
    let mut stream = Stream::new();
    body(&mut |segment| {
        stream.append(segment);
        let due = stream.take_if_large();
        due.map_or(Ok(()), |data| writer.write_chunk(chunk::IDAT, &data).map_err(failed))
    })?;
    writer.write_chunk(chunk::IDAT, &stream.finish()).and_then(|()| writer.finish()).map_err(failed)
}

fn header<'a>(
    page: &Page,
    palette: &ColourTable,
    out: &'a mut dyn Write,
) -> Result<Encoder<'a, &'a mut dyn Write>> {
    let (width, height) = raster::size(page);
    let mut encoder = Encoder::new(out, width, height);
    encoder.set_color(ColorType::Indexed);
    encoder.set_depth(depth(palette));

    let colours = palette.rgba();
    encoder.set_palette(Vec::from_iter(colours.iter().flat_map(|&[r, g, b, _]| [r, g, b])));
    if page.background.is_none() {
        encoder.set_trns(Vec::from_iter(colours.iter().map(|&[.., alpha]| alpha)));
    }
    let per_metre = (page.extent.dpi * INCHES_PER_METRE).round() as u32;
    let density = PixelDimensions { xppu: per_metre, yppu: per_metre, unit: Unit::Meter };
    encoder.set_pixel_dims(Some(density));
    encoder.add_itxt_chunk("Description".into(), page.alt.clone()).map_err(failed)?;
    Ok(encoder)
}

fn failed(error: EncodingError) -> Error {
    match error {
        EncodingError::IoError(error) => error.into(),
        other => io::Error::other(other).into(),
    }
}
