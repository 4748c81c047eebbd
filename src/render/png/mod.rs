//! Indexed PNG, streamed, so that a picture of gigapixels needs little memory.
//!
//! Threads paint and compress bands independently, with only a few in flight. The compressed
//! segments are joined in order into one zlib stream. The edges of the bands depend on the picture
//! alone, so the bytes do not depend on the number of threads.

mod cache;
mod deflate;
mod scanlines;

use std::io::{self, Write};
use std::ops::Range;

pub use cache::BandCache;
use deflate::{Segment, ZlibStream};
use png::{BitDepth, ColorType, Encoder, EncodingError, PixelDimensions, Unit, chunk};
use scanlines::BandCompressor;

use super::raster::{self, Band, Painter, Palette};
use crate::error::{Error, Result};
use crate::host::Job;
use crate::scene::Page;

const INCHES_PER_METRE: f64 = 1.0 / 0.0254;

/// Writes a page as a PNG that carries its DPI and its alt text.
pub fn render(page: &Page, out: &mut dyn Write, job: &Job) -> Result<()> {
    let palette = Palette::of(page);
    let bands = &raster::bands(page);
    let new_worker = || {
        let mut encoder = BandEncoder::new(&palette);
        move |index: usize| encoder.encode(page, bands[index].clone())
    };
    let mut file = PngFile::start(page, &palette, out)?;
    job.in_order(bands.len(), new_worker, |segment| file.append(&segment))?;
    file.finish()
}

/// What one thread needs to paint and compress bands.
struct BandEncoder {
    painter: Painter,
    band: Band,
    compressor: BandCompressor,
}

impl BandEncoder {
    fn new(palette: &Palette) -> Self {
        Self {
            painter: Painter::new(palette),
            band: Band::default(),
            compressor: BandCompressor::new(bit_depth(palette)),
        }
    }

    /// The compressed scanlines of some rows of a page.
    fn encode(&mut self, page: &Page, rows: Range<u32>) -> Result<Segment> {
        self.painter.paint(page, rows, &mut self.band);
        self.compressor.compress(&self.band)
    }
}

fn bit_depth(palette: &Palette) -> BitDepth {
    if palette.is_small() { BitDepth::Four } else { BitDepth::Eight }
}

/// A file whose header has been written, and which takes its bands from top to bottom.
struct PngFile<'a> {
    writer: png::Writer<&'a mut dyn Write>,
    stream: ZlibStream,
}

impl<'a> PngFile<'a> {
    /// Writes all that comes before the pixels.
    fn start(page: &Page, palette: &Palette, out: &'a mut dyn Write) -> Result<Self> {
        let (width, height) = raster::size(page);
        let mut encoder = Encoder::new(out, width, height);
        encoder.set_color(ColorType::Indexed);
        encoder.set_depth(bit_depth(palette));
        encoder.set_palette(palette.rgb_bytes());
        if page.background.is_none() {
            let alphas: Vec<_> = palette.rgba().into_iter().map(|[.., alpha]| alpha).collect();
            encoder.set_trns(alphas);
        }
        let per_metre = (page.extent.dpi * INCHES_PER_METRE).round() as u32;
        let density = PixelDimensions { xppu: per_metre, yppu: per_metre, unit: Unit::Meter };
        encoder.set_pixel_dims(Some(density));
        encoder.add_itxt_chunk("Description".into(), page.alt.clone()).map_err(encoding_error)?;
        let writer = encoder.write_header().map_err(encoding_error)?;
        Ok(Self { writer, stream: ZlibStream::new() })
    }

    /// Adds the next band, and writes a chunk if enough data has gathered.
    fn append(&mut self, band: &Segment) -> Result<()> {
        self.stream.append(band);
        if let Some(data) = self.stream.take_if_large() {
            self.writer.write_chunk(chunk::IDAT, &data).map_err(encoding_error)?;
        }
        Ok(())
    }

    fn finish(mut self) -> Result<()> {
        self.writer.write_chunk(chunk::IDAT, &self.stream.finish()).map_err(encoding_error)?;
        self.writer.finish().map_err(encoding_error)
    }
}

/// Keeps an error of the writer as it is, so that its kind can still be told.
fn encoding_error(error: EncodingError) -> Error {
    match error {
        EncodingError::IoError(error) => error.into(),
        other => io::Error::other(other).into(),
    }
}
