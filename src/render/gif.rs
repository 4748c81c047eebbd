//! GIF, still or animated, with one palette for all frames.
//!
//! After the first frame, each holds only the rectangle that changed, in which the unchanged pixels
//! are transparent. The changes are found by comparing whole painted frames. A band stores equal
//! scanlines once, so that costs less than working out from the items what might differ, and it
//! cannot miss anything.

use std::borrow::Cow;
use std::io::{self, Write};
use std::ops::Range;

use gif::{DisposalMethod, Encoder, EncodingError, Extension, Frame, Repeat};

use super::raster::{self, Band, Painter, Palette, PaletteBuilder, Stripe};
use crate::error::{Error, Result};
use crate::host::Job;
use crate::scene::{Document, Page};

/// A thread takes this many consecutive frames at a time, since it must also paint the frame before
/// its first one.
const FRAMES_PER_TASK: usize = 8;
/// The most colours in the palette. One more entry, after them, is the transparent one.
const MOST_COLOURS: usize = 255;

/// Writes some pages of a document as the frames of a GIF, which loops if there are several.
pub fn render(
    document: &dyn Document,
    pages: Range<usize>,
    out: &mut dyn Write,
    job: &Job,
) -> Result<()> {
    let mut builder = PaletteBuilder::default();
    for index in pages.clone() {
        builder.add_page(&document.page(index)?);
    }
    let palette = builder.finish(MOST_COLOURS);
    let mut encoder = write_header(document, &pages, &palette, out)?;

    let new_worker = || {
        let mut worker = FrameWorker::new(document, pages.start, &palette);
        let pages = &pages;
        move |task: usize| {
            let start = pages.start + task * FRAMES_PER_TASK;
            worker.frames(start..pages.end.min(start + FRAMES_PER_TASK))
        }
    };
    job.in_order(pages.len().div_ceil(FRAMES_PER_TASK), new_worker, |frames| {
        for frame in &frames {
            encoder.write_lzw_pre_encoded_frame(frame).map_err(encoding_error)?;
        }
        Ok(())
    })?;
    encoder.into_inner().map_err(encoding_error)?;
    Ok(())
}

/// Writes all that comes before the frames: the size, the palette, the looping and the alt text.
fn write_header<'a>(
    document: &dyn Document,
    pages: &Range<usize>,
    palette: &Palette,
    out: &'a mut dyn Write,
) -> Result<Encoder<&'a mut dyn Write>> {
    let first = document.page(pages.start)?;
    let (width, height) = raster::size(&first);
    // GIF has no partial transparency, so soft edges are blended with what should lie behind them.
    let mut table = palette.on(first.backdrop).rgb_bytes();
    // This is the transparent entry, whose colour never shows.
    table.extend([0; 3]);
    let mut encoder =
        Encoder::new(out, width as u16, height as u16, &table).map_err(encoding_error)?;
    if pages.len() > 1 {
        encoder.set_repeat(Repeat::Infinite).map_err(encoding_error)?;
    }
    let alt = if pages.len() > 1 { document.alt() } else { &first.alt };
    encoder
        .write_raw_extension(Extension::Comment.into(), &[alt.as_bytes()])
        .map_err(encoding_error)?;
    Ok(encoder)
}

/// What one thread needs to make frames.
struct FrameWorker<'a> {
    document: &'a dyn Document,
    /// The index of the page that is the file's first frame.
    first_page: usize,
    /// The palette's entries, as RGBA.
    colours: Vec<[u8; 4]>,
    painter: Painter,
    /// The last two pages that were painted, each as one band.
    previous: Band,
    current: Band,
}

impl<'a> FrameWorker<'a> {
    fn new(document: &'a dyn Document, first_page: usize, palette: &Palette) -> Self {
        Self {
            document,
            first_page,
            colours: palette.rgba(),
            painter: Painter::new(palette),
            previous: Band::default(),
            current: Band::default(),
        }
    }

    /// The frames of some consecutive pages. They are compressed here, on the worker's thread,
    /// since that is most of the work.
    fn frames(&mut self, pages: Range<usize>) -> Result<Vec<Frame<'static>>> {
        if pages.start > self.first_page {
            self.paint(pages.start - 1)?;
        }
        let mut frames = Vec::new();
        for index in pages {
            let page = self.paint(index)?;
            let mut frame = if page.background.is_none() {
                self.frame_with_clear_background(&page)
            } else if index == self.first_page {
                whole_frame(&page, self.current.to_pixels())
            } else {
                changed_part(&self.previous, &self.current, self.transparent_index())
            };
            let centiseconds = (page.duration.as_millis() + 5) / 10;
            frame.delay = centiseconds.try_into().unwrap_or(u16::MAX);
            frame.make_lzw_pre_encoded();
            frames.push(frame);
        }
        Ok(frames)
    }

    /// Paints a page into `current`, and keeps what was there as `previous`.
    fn paint(&mut self, index: usize) -> Result<Page> {
        let page = self.document.page(index)?;
        std::mem::swap(&mut self.previous, &mut self.current);
        self.painter.paint_whole(&page, &mut self.current);
        Ok(page)
    }

    fn transparent_index(&self) -> u8 {
        self.colours.len() as u8
    }

    /// With a clear background, transparency cannot also mean "unchanged", so each frame is whole
    /// and replaces the last. Only a pixel with no ink at all stays clear.
    fn frame_with_clear_background(&self, page: &Page) -> Frame<'static> {
        let transparent = self.transparent_index();
        let shown = |&index: &u8| {
            let [.., alpha] = self.colours[usize::from(index)];
            if alpha == 0 { transparent } else { index }
        };
        Frame {
            dispose: DisposalMethod::Background,
            transparent: Some(transparent),
            ..whole_frame(page, self.current.lines().flatten().map(shown).collect())
        }
    }
}

fn whole_frame(page: &Page, pixels: Vec<u8>) -> Frame<'static> {
    let (width, height) = raster::size(page);
    Frame {
        width: width as u16,
        height: height as u16,
        buffer: Cow::Owned(pixels),
        ..Frame::default()
    }
}

/// A frame of the smallest rectangle that holds every change between two pictures.
fn changed_part(old: &Band, new: &Band, transparent: u8) -> Frame<'static> {
    let pairs = pair_stripes(old.stripes(), new.stripes());
    // A frame cannot be empty, so with no change it is one transparent pixel.
    let (rows, cols) = bounds_of_changes(&pairs).unwrap_or((0..1, 0..1));

    let mut pixels = Vec::with_capacity(rows.len() * cols.len());
    for pair in pairs.iter().filter(|pair| rows.contains(&pair.rows.start)) {
        let start = pixels.len();
        let line = pair.old[cols.clone()].iter().zip(&pair.new[cols.clone()]);
        pixels.extend(line.map(|(&old, &new)| if old == new { transparent } else { new }));
        for _ in pair.rows.start + 1..pair.rows.end.min(rows.end) {
            pixels.extend_from_within(start..start + cols.len());
        }
    }
    Frame {
        left: cols.start as u16,
        top: rows.start as u16,
        width: cols.len() as u16,
        height: rows.len() as u16,
        transparent: Some(transparent),
        buffer: Cow::Owned(pixels),
        ..Frame::default()
    }
}

/// Some rows that have one scanline in the old picture, and one in the new.
struct StripePair<'a> {
    rows: Range<u32>,
    old: &'a [u8],
    new: &'a [u8],
}

/// Cuts two pictures at every row where a stripe of either ends.
fn pair_stripes<'a>(mut olds: &'a [Stripe], mut news: &'a [Stripe]) -> Vec<StripePair<'a>> {
    let mut pairs = Vec::new();
    while let ([old, later_olds @ ..], [new, later_news @ ..]) = (olds, news) {
        let start = old.rows.start.max(new.rows.start);
        let end = old.rows.end.min(new.rows.end);
        pairs.push(StripePair { rows: start..end, old: &old.pixels, new: &new.pixels });
        if old.rows.end == end {
            olds = later_olds;
        }
        if new.rows.end == end {
            news = later_news;
        }
    }
    pairs
}

/// The rows and the columns that enclose every changed pixel, if there is any.
fn bounds_of_changes(pairs: &[StripePair]) -> Option<(Range<u32>, Range<usize>)> {
    let mut bounds = None;
    for pair in pairs.iter().filter(|pair| pair.old != pair.new) {
        let differs = |&x: &usize| pair.old[x] != pair.new[x];
        let left = (0..pair.new.len()).find(differs).unwrap_or(0);
        let right = (0..pair.new.len()).rfind(differs).unwrap_or(0) + 1;
        let (rows, cols) = bounds.get_or_insert((pair.rows.clone(), left..right));
        rows.end = pair.rows.end;
        *cols = cols.start.min(left)..cols.end.max(right);
    }
    bounds
}

/// Keeps an error of the writer as it is, so that its kind can still be told.
fn encoding_error(error: EncodingError) -> Error {
    match error {
        EncodingError::Io(error) => error.into(),
        other => io::Error::other(other).into(),
    }
}
