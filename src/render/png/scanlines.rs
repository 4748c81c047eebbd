//! A band as PNG's filtered scanlines, compressed.

use png::BitDepth;
use rustc_hash::FxHashMap;

use super::deflate::{Compressor, Segment, WINDOW};
use crate::error::Result;
use crate::render::raster::Band;

/// The byte before each scanline: stored as it is, or as its difference from the one above.
const FILTER_NONE: u8 = 0;
const FILTER_UP: u8 = 2;

/// Compresses the bands of one picture.
pub struct Scanlines {
    depth: BitDepth,
    compressor: Compressor,
    /// Filtered scanlines that wait to be compressed.
    pending: Vec<u8>,
    /// "The same again", compressed once for each number of repeats.
    repeats: FxHashMap<usize, Segment>,
}

impl Scanlines {
    pub fn new(depth: BitDepth) -> Self {
        let (pending, repeats) = Default::default();
        Self { depth, compressor: Compressor::new(), pending, repeats }
    }

    pub fn compress(&mut self, band: &Band) -> Result<Segment> {
        let mut out = Segment::default();
        for alike in band.runs().chunk_by(|above, below| above.pixels == below.pixels) {
            let length = self.push_line(&alike[0].pixels);
            let repeats = alike.iter().map(|run| run.rows.len()).sum::<usize>() - 1;
            // So many zeros would push all else out of the compressor's window. Nothing is
            // lost by starting afresh after them, and they need not be read at all.
            if repeats * length >= WINDOW {
                out.append(&self.flush()?);
                out.append(self.repeated(repeats, length)?);
            } else {
                self.push_repeats(repeats, length);
            }
        }
        out.append(&self.flush()?);
        Ok(out)
    }

    /// Returns the length of the filtered scanline.
    fn push_line(&mut self, pixels: &[u8]) -> usize {
        let start = self.pending.len();
        self.pending.push(FILTER_NONE);
        if self.depth == BitDepth::Four {
            let (pairs, odd) = pixels.as_chunks();
            // As 16-bit words the loop vectorises; as pairs of bytes it does not.
            let words = pairs.iter().map(|&pair| u16::from_le_bytes(pair));
            self.pending.extend(words.map(|word| (word << 4 | word >> 8) as u8));
            self.pending.extend(odd.iter().map(|last| last << 4));
        } else {
            self.pending.extend_from_slice(pixels);
        }
        self.pending.len() - start
    }

    fn push_repeats(&mut self, repeats: usize, length: usize) {
        for _ in 0..repeats {
            self.pending.push(FILTER_UP);
            self.pending.resize(self.pending.len() + length - 1, 0);
        }
    }

    fn repeated(&mut self, repeats: usize, length: usize) -> Result<&Segment> {
        if !self.repeats.contains_key(&repeats) {
            self.push_repeats(repeats, length);
            let segment = self.flush()?;
            self.repeats.insert(repeats, segment);
        }
        Ok(&self.repeats[&repeats])
    }

    fn flush(&mut self) -> Result<Segment> {
        let segment = self.compressor.compress(&self.pending);
        self.pending.clear();
        segment
    }
}
