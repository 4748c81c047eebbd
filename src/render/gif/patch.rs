//! The rectangle of pixels that one frame holds, as runs.

use std::iter::repeat_n;
use std::ops::Range;

use gif::Frame;

use super::lzw::{Compressor, Run};
use super::screen::{Change, Screen};

/// The pixels of a frame. A scanline that repeats is cut into runs only once.
#[derive(Default)]
pub struct Patch {
    cols: Range<usize>,
    rows: Range<u32>,
    runs: Vec<Run>,
    /// From top to bottom, the indices of some runs and how many times they come.
    repeats: Vec<(Range<usize>, usize)>,
}

impl Patch {
    /// All of a screen's page, with each index into the palette passed through `recolour`.
    pub fn whole(screen: &Screen, recolour: impl Fn(u8) -> u8) -> Self {
        let mut patch = Self::default();
        for stripe in screen.bands().flat_map(|band| band.stripes()) {
            patch.cols.end = stripe.pixels.len();
            let recoloured = |run: Run| Run { colour: recolour(run.colour), ..run };
            patch.add_rows(runs(&stripe.pixels).map(recoloured), stripe.rows.len());
        }
        patch
    }

    /// The smallest rectangle that holds some changes. Its other pixels are transparent.
    pub fn of_changes(changes: &[Change], transparent: u8) -> Self {
        let Some(first) = changes.first() else {
            // A frame cannot be empty.
            let mut patch = Self { cols: 0..1, ..Self::default() };
            patch.add_rows([Run { colour: transparent, length: 1 }], 1);
            return patch;
        };
        let cols = changed_columns(changes);
        let unchanged = Run { colour: transparent, length: cols.len() as u32 };
        let top = first.rows.start;
        let mut patch = Self { cols: cols.clone(), rows: top..top, ..Self::default() };
        let mut line = Vec::new();
        for Change { rows, old, new } in changes {
            if patch.rows.end < rows.start {
                patch.add_rows([unchanged], (patch.rows.end..rows.start).len());
            }
            let pairs = old[cols.clone()].iter().zip(&new[cols.clone()]);
            line.clear();
            line.extend(pairs.map(|(&old, &new)| if old == new { transparent } else { new }));
            patch.add_rows(runs(&line), rows.len());
        }
        patch
    }

    /// Adds this many equal rows at the bottom.
    fn add_rows(&mut self, runs: impl IntoIterator<Item = Run>, count: usize) {
        let first = self.runs.len();
        self.runs.extend(runs);
        self.repeats.push((first..self.runs.len(), count));
        self.rows.end += count as u32;
    }

    /// A frame of these pixels, already compressed.
    pub fn compress(&self, compressor: &mut Compressor) -> Frame<'static> {
        let highest = self.runs.iter().map(|run| run.colour).max().unwrap_or(0);
        let lines = self
            .repeats
            .iter()
            .flat_map(|(runs, count)| repeat_n(&self.runs[runs.clone()], *count));
        Frame {
            left: self.cols.start as u16,
            top: self.rows.start as u16,
            width: self.cols.len() as u16,
            height: self.rows.len() as u16,
            buffer: compressor.compress(lines.flatten().copied(), highest).into(),
            ..Frame::default()
        }
    }
}

/// The columns from the first that has a changed pixel to the last. There must be some changes.
fn changed_columns(changes: &[Change]) -> Range<usize> {
    let mut left = changes[0].new.len();
    let mut right = 0;
    for Change { old, new, .. } in changes {
        // Most changes lie within the columns so far, and comparing slices shows that quickly.
        let differs = |&x: &usize| old[x] != new[x];
        if old[..left] != new[..left] {
            left = (0..left).find(differs).unwrap_or(left);
        }
        if old[right..] != new[right..] {
            right = (right..new.len()).rfind(differs).map_or(right, |last| last + 1);
        }
    }
    left..right
}

/// Cuts some pixels into runs.
fn runs(mut pixels: &[u8]) -> impl Iterator<Item = Run> {
    /// This many pixels are compared in one step.
    const CHUNK: usize = 8;
    std::iter::from_fn(move || {
        let &colour = pixels.first()?;
        let (chunks, _) = pixels.as_chunks();
        let mut length = CHUNK * chunks.iter().take_while(|&&it| it == [colour; CHUNK]).count();
        length += pixels[length..].iter().take_while(|&&pixel| pixel == colour).count();
        pixels = &pixels[length..];
        Some(Run { colour, length: length as u32 })
    })
}
