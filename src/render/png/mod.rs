//! Indexed PNG, streamed: bands are painted and compressed in parallel, and written in order.

mod deflate;
mod scanlines;

use std::io::{self, Write};

use deflate::{Segment, Stream};
use kurbo::Size;
use png::{BitDepth, ColorType, Encoder, EncodingError, PixelDimensions, Unit, chunk};
use scanlines::Scanlines;

use super::raster::{self, Band, ColourTable, Ingredient, Painter};
use crate::error::{Error, Result};
use crate::host::Job;
use crate::scene::Page;

const INCHES_PER_METRE: f64 = 1.0 / 0.0254;

/// A picture of up to this many pixels is worth remembering for the next one.
const REMEMBERED_PIXELS: f64 = (1 << 24) as f64;

pub fn render(page: &Page, out: &mut dyn Write, job: &Job) -> Result<()> {
    let (palette, bands) = (ColourTable::of(page), &raster::bands(page));
    let new_maker = || {
        let mut worker = Worker::new(&palette);
        move |index: usize| {
            worker.painter.paint(page, bands[index].clone(), &mut worker.band);
            worker.scanlines.compress(&worker.band)
        }
    };
    frame(page, &palette, out, |append| {
        job.in_order(bands.len(), new_maker, |segment| append(&segment))
    })
}

/// What one thread keeps from one picture to the next, when it writes many that are alike.
#[derive(Default)]
pub struct Recall {
    worker: Option<(ColourTable, Size, Worker)>,
    /// What each band of the last picture was made from, where that is known, and what it came to.
    bands: Vec<(Option<Vec<Ingredient>>, Segment)>,
}

impl Recall {
    /// The same bytes as [`render`]. A band that has not changed is not even painted.
    pub fn render(&mut self, page: &Page, out: &mut dyn Write, job: &Job) -> Result<()> {
        let (palette, size) = (ColourTable::of(page), page.extent.size);
        if size.area() > REMEMBERED_PIXELS {
            return render(page, out, job);
        }
        if self
            .worker
            .as_ref()
            .is_some_and(|(old, old_size, _)| (old, *old_size) != (&palette, size))
        {
            *self = Self::default();
        }
        let (.., worker) =
            self.worker.get_or_insert_with(|| (palette.clone(), size, Worker::new(&palette)));
        let all = raster::bands(page);
        self.bands.resize_with(all.len(), Default::default);
        frame(page, &palette, out, |append| {
            all.into_iter().zip(&mut self.bands).try_for_each(|(rows, (old, segment))| {
                let new = raster::ingredients(page, &rows);
                if new.is_none() || new != *old {
                    worker.painter.paint(page, rows, &mut worker.band);
                    (*segment, *old) = (worker.scanlines.compress(&worker.band)?, new);
                }
                append(segment)
            })
        })
    }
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
