//! Joins segments that were compressed separately into one valid zlib stream.

use std::io;

use zlib_rs::adler32::{adler32, adler32_combine};
use zlib_rs::{Deflate, DeflateFlush, compress_bound};

use crate::error::Result;

const WINDOW_BITS: u8 = 15;
/// How many bytes back a match can reach.
pub const WINDOW: usize = 1 << WINDOW_BITS;

/// The highest level that skips over long matches, of which these pictures are mostly made.
const LEVEL: i32 = 4;

/// A stream hands over its bytes once it has this many.
const CHUNK_BYTES: usize = 1 << 16;
/// The header that declares deflate with a window of 32 KiB, at a fast level.
const ZLIB_HEADER: [u8; 2] = [0x78, 0x5E];
/// No segment is marked as the last, so this block ends the stream.
const EMPTY_FINAL_BLOCK: [u8; 2] = [0x03, 0x00];

/// Deflate blocks that end on a byte boundary and refer to nothing before them, so that they can
/// stand anywhere in a stream.
#[derive(Clone)]
pub struct Segment {
    bytes: Vec<u8>,
    /// The Adler-32 checksum of the uncompressed data.
    adler: u32,
    /// The length of the uncompressed data, which is needed to combine checksums.
    length: u64,
}

impl Default for Segment {
    fn default() -> Self {
        Self { bytes: Vec::new(), adler: 1, length: 0 }
    }
}

impl Segment {
    pub fn append(&mut self, next: &Self) {
        self.bytes.extend_from_slice(&next.bytes);
        self.adler = adler32_combine(self.adler, next.adler, next.length);
        self.length += next.length;
    }
}

/// Makes segments, and reuses its memory from one to the next.
pub struct Compressor {
    deflate: Deflate,
    /// The space that `deflate` writes into.
    buffer: Vec<u8>,
}

impl Compressor {
    pub fn new() -> Self {
        Self {
            deflate: Deflate::new(LEVEL, false, WINDOW_BITS),
            buffer: vec![0; compress_bound(WINDOW)],
        }
    }

    /// Compresses some data, with no reference to any earlier data.
    pub fn compress(&mut self, raw: &[u8]) -> Result<Segment> {
        let mut segment =
            Segment { bytes: Vec::new(), adler: adler32(1, raw), length: raw.len() as u64 };
        self.deflate.reset();
        // Room left in the buffer after a flush means that all has been written.
        let mut has_more = !raw.is_empty();
        while has_more {
            let rest = &raw[self.deflate.total_in() as usize..];
            self.deflate
                .compress(rest, &mut self.buffer, DeflateFlush::SyncFlush)
                .map_err(|error| io::Error::other(error.as_str()))?;
            let written = self.deflate.total_out() as usize - segment.bytes.len();
            segment.bytes.extend_from_slice(&self.buffer[..written]);
            has_more = written == self.buffer.len();
        }
        Ok(segment)
    }
}

/// The part of a zlib stream that has not been written yet.
pub struct ZlibStream(Segment);

impl ZlibStream {
    pub fn new() -> Self {
        Self(Segment { bytes: ZLIB_HEADER.into(), ..Segment::default() })
    }

    pub fn append(&mut self, segment: &Segment) {
        self.0.append(segment);
    }

    /// Takes out the bytes so far, once there are enough to be worth a write.
    pub fn take_if_large(&mut self) -> Option<Vec<u8>> {
        (self.0.bytes.len() >= CHUNK_BYTES).then(|| std::mem::take(&mut self.0.bytes))
    }

    /// The remaining bytes, with the end of the stream and its checksum.
    pub fn finish(self) -> Vec<u8> {
        [&self.0.bytes[..], &EMPTY_FINAL_BLOCK, &self.0.adler.to_be_bytes()].concat()
    }
}
