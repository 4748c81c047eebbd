//! GIF: after the first frame, only the rectangle that changed, with the rest of it transparent.
//!
//! A band stores equal scanlines once, so comparing two whole frames costs less than working out
//! from their items what might differ.

use std::borrow::Cow;
use std::io::{self, Write};
use std::ops::Range;

use gif::{DisposalMethod, Encoder, EncodingError, Extension, Frame, Repeat};

use super::raster::{self, Band, Painter, Stripe, Survey};
use crate::error::{Error, Result};
use crate::host::Job;
use crate::scene::{Document, Page};

/// A thread takes this many frames in a row, since each needs the one before it painted too.
const RUN: usize = 8;

pub fn render(
    document: &dyn Document,
    pages: Range<usize>,
    out: &mut dyn Write,
    job: &Job,
) -> Result<()> {
    let mut survey = Survey::default();
    pages.clone().try_for_each(|index| document.page(index).map(|page| survey.add_page(&page)))?;
    // One more entry stands for "as before".
    let palette = survey.finish(255);
    let colours = palette.rgba();
    let table = Vec::from_iter(colours.iter().flat_map(|&[r, g, b, _]| [r, g, b]).chain([0; 3]));

    let first = document.page(pages.start)?;
    let (width, height) = raster::size(&first);
    let mut encoder = Encoder::new(out, width as u16, height as u16, &table).map_err(failed)?;
    if pages.len() > 1 {
        encoder.set_repeat(Repeat::Infinite).map_err(failed)?;
    }
    let alt = if pages.len() > 1 { document.alt() } else { &first.alt };
    encoder.write_raw_extension(Extension::Comment.into(), &[alt.as_bytes()]).map_err(failed)?;
    let (palette, colours) = (&palette, &colours);
    let runs =
        Vec::from_iter(pages.clone().step_by(RUN).map(|start| start..pages.end.min(start + RUN)));
    let new_maker = || {
        let (mut painter, runs, first) = (Painter::new(palette), &runs, pages.start);
        let (mut before, mut now) = (Band::default(), Band::default());
        move |run: usize| {
            let mut frames = Vec::new();
            for index in runs[run].start.saturating_sub(1).max(first)..runs[run].end {
                let page = document.page(index)?;
                std::mem::swap(&mut before, &mut now);
                painter.paint_whole(&page, &mut now);
                if runs[run].contains(&index) {
                    frames.push(frame(&page, (index > first).then_some(&before), &now, colours));
                }
            }
            Ok(frames)
        }
    };
    job.in_order(runs.len(), new_maker, |frames| {
        frames
            .iter()
            .try_for_each(|frame| encoder.write_lzw_pre_encoded_frame(frame))
            .map_err(failed)
    })?;
    encoder.into_inner().map(drop).map_err(failed)
}

/// Compressed already, since that is most of the work.
fn frame(page: &Page, before: Option<&Band>, now: &Band, colours: &[[u8; 4]]) -> Frame<'static> {
    let ((width, height), unchanged) = (raster::size(page), colours.len() as u8);
    let whole = |pixels| Frame {
        width: width as u16,
        height: height as u16,
        buffer: Cow::Owned(pixels),
        ..Frame::default()
    };
    let mut frame = match (page.background, before) {
        // Transparency is taken by the background, so each frame must replace the last.
        (None, _) => {
            let hard =
                |&index: &u8| if colours[usize::from(index)][3] < 128 { unchanged } else { index };
            let frame = whole(now.lines().flatten().map(hard).collect());
            Frame { dispose: DisposalMethod::Background, transparent: Some(unchanged), ..frame }
        }
        (Some(_), None) => whole(Vec::from_iter(now.lines()).concat()),
        (Some(_), Some(before)) => difference(before, now, unchanged),
    };
    frame.delay = ((page.duration.as_millis() + 5) / 10).try_into().unwrap_or(u16::MAX);
    frame.make_lzw_pre_encoded();
    frame
}

fn difference(before: &Band, now: &Band, unchanged: u8) -> Frame<'static> {
    let pairs = overlaps(before.runs(), now.runs());
    let differing = pairs.iter().filter(|(_, old, new)| old != new).map(|(rows, old, new)| {
        let differs = |x: &usize| old[*x] != new[*x];
        let (left, right) = ((0..new.len()).find(differs), (0..new.len()).rfind(differs));
        (rows.clone(), left.unwrap_or(0)..right.unwrap_or(0) + 1)
    });
    let (rows, cols) = differing
        .reduce(|a, b| (a.0.start..b.0.end, a.1.start.min(b.1.start)..a.1.end.max(b.1.end)))
        .unwrap_or((0..1, 0..1));

    let mut pixels = Vec::with_capacity(rows.len() * cols.len());
    for (run, old, new) in pairs.iter().filter(|(run, ..)| rows.contains(&run.start)) {
        let line = old[cols.clone()].iter().zip(&new[cols.clone()]);
        let start = pixels.len();
        pixels.extend(line.map(|(old, &new)| if *old == new { unchanged } else { new }));
        for _ in run.start + 1..run.end.min(rows.end) {
            pixels.extend_from_within(start..start + cols.len());
        }
    }
    Frame {
        left: cols.start as u16,
        top: rows.start as u16,
        width: cols.len() as u16,
        height: rows.len() as u16,
        transparent: Some(unchanged),
        buffer: Cow::Owned(pixels),
        ..Frame::default()
    }
}

type Overlap<'a> = (Range<u32>, &'a [u8], &'a [u8]);

/// The ranges of rows in which neither picture changes, each with its scanline in both.
fn overlaps<'a>(mut old: &'a [Stripe], mut new: &'a [Stripe]) -> Vec<Overlap<'a>> {
    let mut found = Vec::new();
    while let ([a, ..], [b, ..]) = (old, new) {
        let end = a.rows.end.min(b.rows.end);
        found.push((a.rows.start.max(b.rows.start)..end, &a.pixels[..], &b.pixels[..]));
        old = &old[usize::from(a.rows.end == end)..];
        new = &new[usize::from(b.rows.end == end)..];
    }
    found
}

fn failed(error: EncodingError) -> Error {
    match error {
        EncodingError::Io(error) => error.into(),
        other => io::Error::other(other).into(),
    }
}
