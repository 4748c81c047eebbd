//! Turns a band into PNG's filtered scanlines, and compresses them.
//!
//! A scanline that repeats the one above is all zeros under the Up filter. A long run of those is
//! compressed only once, and the result is spliced in wherever a run of that length recurs.

use png::BitDepth;
use rustc_hash::FxHashMap;

use super::deflate::{Compressor, Segment, WINDOW};
use crate::error::Result;
use crate::render::raster::Band;

/// The byte before a scanline that is stored as it is.
const FILTER_NONE: u8 = 0;
/// The byte before a scanline that is stored as its difference from the one above.
const FILTER_UP: u8 = 2;

/// Compresses bands, which must all have the same width.
pub struct BandCompressor {
    depth: BitDepth,
    compressor: Compressor,
    /// Filtered scanlines that wait to be compressed.
    pending: Vec<u8>,
    /// Compressed runs of repeated scanlines, by the number of scanlines in them.
    compressed_repeats: FxHashMap<usize, Segment>,
}

impl BandCompressor {
    pub fn new(depth: BitDepth) -> Self {
        Self {
            depth,
            compressor: Compressor::new(),
            pending: Vec::new(),
            compressed_repeats: FxHashMap::default(),
        }
    }

    /// The band's first scanline is stored unfiltered, so the result needs no other band.
    pub fn compress(&mut self, band: &Band) -> Result<Segment> {
        let mut out = Segment::default();
        for equal in band.stripes().chunk_by(|above, below| above.pixels == below.pixels) {
            let line_bytes = self.push_line(&equal[0].pixels);
            let repeats = equal.iter().map(|stripe| stripe.rows.len()).sum::<usize>() - 1;
            // So many zeros would push all else out of the compressor's window. Nothing is
            // lost by starting afresh after them, and they need not be read at all.
            if repeats * line_bytes >= WINDOW {
                out.append(&self.compress_pending()?);
                out.append(self.cached_repeats(repeats, line_bytes)?);
            } else {
                self.push_repeats(repeats, line_bytes);
            }
        }
        out.append(&self.compress_pending()?);
        Ok(out)
    }

    /// Adds an unfiltered scanline, and returns its length in bytes, with the filter's byte.
    fn push_line(&mut self, pixels: &[u8]) -> usize {
        let start = self.pending.len();
        self.pending.push(FILTER_NONE);
        if self.depth == BitDepth::Four {
            // Two pixels share a byte, with the left one in the high half. The loop vectorises if
            // it reads each pair as a 16-bit word, and does not if it reads two bytes.
            let (pairs, odd) = pixels.as_chunks();
            let words = pairs.iter().map(|&pair| u16::from_le_bytes(pair));
            self.pending.extend(words.map(|word| (word << 4 | word >> 8) as u8));
            self.pending.extend(odd.iter().map(|last| last << 4));
        } else {
            self.pending.extend_from_slice(pixels);
        }
        self.pending.len() - start
    }

    /// Adds some scanlines that are the same as the one above.
    fn push_repeats(&mut self, repeats: usize, line_bytes: usize) {
        for _ in 0..repeats {
            self.pending.push(FILTER_UP);
            self.pending.resize(self.pending.len() + line_bytes - 1, 0);
        }
    }

    /// A compressed run of repeated scanlines. Nothing may be pending.
    fn cached_repeats(&mut self, repeats: usize, line_bytes: usize) -> Result<&Segment> {
        if !self.compressed_repeats.contains_key(&repeats) {
            self.push_repeats(repeats, line_bytes);
            let segment = self.compress_pending()?;
            self.compressed_repeats.insert(repeats, segment);
        }
        Ok(&self.compressed_repeats[&repeats])
    }

    fn compress_pending(&mut self) -> Result<Segment> {
        let segment = self.compressor.compress(&self.pending);
        self.pending.clear();
        segment
    }
}
