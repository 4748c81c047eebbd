//! GIF, still or animated, with one palette for all frames.
//!
//! After the first frame, each holds only the rectangle that changed, in which the unchanged pixels
//! are transparent. A frame costs about what changes in it:
//!
//! 1. `screen.rs` paints only the bands in which a page's items differ from those of the page before.
//! 2. `patch.rs` compares the old and the new pixels of those bands, and cuts the changes into runs.
//! 3. `lzw.rs` compresses a run at a time.

mod lzw;
mod patch;
mod screen;
#[cfg(test)]
mod tests;

use std::io::{self, Write};
use std::ops::Range;

use gif::{DisposalMethod, Encoder, EncodingError, Extension, Frame, Repeat};
use lzw::Compressor;
use patch::Patch;
use screen::Screen;

use super::raster::{self, Palette, PaletteBuilder};
use crate::error::{Error, Result};
use crate::host::Job;
use crate::scene::Document;

/// A thread takes some consecutive frames at a time, since it must also paint the frame before its
/// first one. An animation is cut into about this many such tasks.
const TASKS: usize = 64;
/// The fewest and the most frames in a task, which wait in memory until it is their turn.
const FEWEST_FRAMES_PER_TASK: usize = 8;
const MOST_FRAMES_PER_TASK: usize = 64;
/// The most colours in the palette. One more entry, after them, is the transparent one.
const MOST_COLOURS: usize = 255;

/// Writes some pages of a document as the frames of a GIF, which loops if there are several.
pub fn render(
    document: &dyn Document,
    pages: Range<usize>,
    out: &mut dyn Write,
    job: &Job,
) -> Result<()> {
    let palette = palette(document, &pages, job)?;
    let mut encoder = write_header(document, &pages, &palette, out)?;

    let frames_per_task = (pages.len() / TASKS).clamp(FEWEST_FRAMES_PER_TASK, MOST_FRAMES_PER_TASK);
    let new_worker = || {
        let mut worker = FrameWorker::new(document, pages.start, &palette);
        let pages = &pages;
        move |task: usize| {
            let start = pages.start + task * frames_per_task;
            worker.frames(start..pages.end.min(start + frames_per_task))
        }
    };
    job.in_order(pages.len().div_ceil(frames_per_task), new_worker, |frames| {
        for frame in &frames {
            encoder.write_lzw_pre_encoded_frame(frame).map_err(encoding_error)?;
        }
        Ok(())
    })?;
    encoder.into_inner().map_err(encoding_error)?;
    Ok(())
}

/// The palette for all the pages, which must be settled before any is painted.
fn palette(document: &dyn Document, pages: &Range<usize>, job: &Job) -> Result<Palette> {
    let mut builder = PaletteBuilder::default();
    for index in pages.clone() {
        job.check()?;
        builder.add_page(&document.page(index)?);
    }
    Ok(builder.finish(MOST_COLOURS))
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
    screen: Screen,
    compressor: Compressor,
}

impl<'a> FrameWorker<'a> {
    fn new(document: &'a dyn Document, first_page: usize, palette: &Palette) -> Self {
        Self {
            document,
            first_page,
            colours: palette.rgba(),
            screen: Screen::new(palette),
            compressor: Compressor::new(),
        }
    }

    /// The frames of some consecutive pages, already compressed.
    fn frames(&mut self, pages: Range<usize>) -> Result<Vec<Frame<'static>>> {
        if pages.start > self.first_page {
            self.screen.show(self.document.page(pages.start - 1)?);
        }
        pages.map(|index| self.frame(index)).collect()
    }

    /// The frame of a page. The screen must show the page before it, if there is one.
    fn frame(&mut self, index: usize) -> Result<Frame<'static>> {
        let page = self.document.page(index)?;
        let centiseconds = (page.duration.as_millis() + 5) / 10;
        let is_clear = page.background.is_none();
        self.screen.show(page);
        let frame = if is_clear {
            self.frame_with_clear_background()
        } else if index == self.first_page {
            Patch::whole(&self.screen, |colour| colour).compress(&mut self.compressor)
        } else {
            self.frame_of_changes()
        };
        Ok(Frame { delay: centiseconds.try_into().unwrap_or(u16::MAX), ..frame })
    }

    fn transparent_index(&self) -> u8 {
        self.colours.len() as u8
    }

    fn frame_of_changes(&mut self) -> Frame<'static> {
        let transparent = self.transparent_index();
        let patch = Patch::of_changes(&self.screen.changes(), transparent);
        Frame { transparent: Some(transparent), ..patch.compress(&mut self.compressor) }
    }

    /// With a clear background, transparency cannot also mean "unchanged", so each frame is whole
    /// and replaces the last. Only a pixel with no ink at all stays clear.
    fn frame_with_clear_background(&mut self) -> Frame<'static> {
        let transparent = self.transparent_index();
        let shown = |index: u8| {
            let [.., alpha] = self.colours[usize::from(index)];
            if alpha == 0 { transparent } else { index }
        };
        Frame {
            dispose: DisposalMethod::Background,
            transparent: Some(transparent),
            ..Patch::whole(&self.screen, shown).compress(&mut self.compressor)
        }
    }
}

/// Keeps an error of the writer as it is, so that its kind can still be told.
fn encoding_error(error: EncodingError) -> Error {
    match error {
        EncodingError::Io(error) => error.into(),
        other => io::Error::other(other).into(),
    }
}
