//! GIF's LZW compression, which takes a run of equal pixels in one step.
//!
//! LZW writes the code of the longest string that it knows, and then learns that string with one
//! more pixel. The usual encoder finds that string pixel by pixel, and a drawing's runs are hundreds
//! of pixels long. Here the strings that extend one prefix by 1, 2, 3 or more pixels of one colour
//! are listed together, as a *chain*, so the length of a run indexes its code.
//!
//! The time therefore follows the number of runs and codes, and not that of pixels.

/// The most bits in a code.
const WIDEST_CODE: u32 = 12;
/// The number of codes of that width.
const CODES: usize = 1 << WIDEST_CODE;
/// The fewest bits that GIF allows for a pixel.
const LEAST_PIXEL_BITS: u32 = 2;

type Code = u16;

/// Consecutive pixels with the same index into the palette.
#[derive(Clone, Copy)]
pub struct Run {
    pub colour: u8,
    pub length: u32,
}

/// Compresses one image after another, in the same memory.
pub struct Compressor {
    strings: Strings,
    out: Bits,
    /// The code that makes a decoder forget its strings. Every colour is below it. It also stands
    /// for the empty string here.
    clear: Code,
    /// The code that the next new string gets.
    next: Code,
    /// The string of the pixels that have been read, and not yet written.
    pending: Code,
}

impl Compressor {
    pub fn new() -> Self {
        Self { strings: Strings::new(), out: Bits::default(), clear: 0, next: 0, pending: 0 }
    }

    /// The data of an image, after a byte with the bits of a pixel. There must be some pixels, and
    /// no colour above `highest`.
    pub fn compress(&mut self, runs: impl Iterator<Item = Run>, highest: u8) -> Vec<u8> {
        let pixel_bits = (u8::BITS - highest.leading_zeros()).max(LEAST_PIXEL_BITS);
        self.out.push(pixel_bits as Code, u8::BITS);
        self.clear = 1 << pixel_bits;
        self.pending = self.clear;
        self.forget();
        self.write(self.clear);

        // A chain is entered only at its start, so neighbours of one colour must be joined.
        let last = runs.reduce(|run, following| {
            if run.colour == following.colour {
                return Run { length: run.length + following.length, ..run };
            }
            self.read(run);
            following
        });
        if let Some(run) = last {
            self.read(run);
        }

        self.write(self.pending);
        // A decoder learns a string from that code too, which may widen the code for the end.
        self.next += 1;
        self.write(self.clear + 1);
        std::mem::take(&mut self.out).into_bytes()
    }

    /// Writes the strings that end within a run, and leaves the last one pending.
    #[inline]
    fn read(&mut self, Run { colour, length }: Run) {
        let mut unread = length as usize;
        loop {
            let chain = self.strings.chain(self.pending, colour);
            if let Some(&code) = chain.get(unread - 1) {
                self.pending = code;
                return;
            }
            unread -= chain.len();
            self.write(chain.last().copied().unwrap_or(self.pending));
            self.learn(colour);
            self.pending = self.clear;
        }
    }

    /// Gives a code to the string that was just written and one more pixel, or starts afresh if
    /// there is none left.
    #[inline]
    fn learn(&mut self, colour: u8) {
        if usize::from(self.next) < CODES {
            self.strings.extend_chain(self.pending, colour, self.next);
            self.next += 1;
        } else {
            self.write(self.clear);
            self.forget();
        }
    }

    /// Keeps only the strings of one pixel, whose codes are their colours.
    fn forget(&mut self) {
        self.strings.clear();
        for colour in 0..self.clear {
            self.strings.extend_chain(self.clear, colour as u8, colour);
        }
        // The code after `clear` ends the image.
        self.next = self.clear + 2;
    }

    /// Writes a code in as many bits as the highest one so far needs.
    #[inline]
    fn write(&mut self, code: Code) {
        let width = Code::BITS - (self.next - 1).leading_zeros();
        self.out.push(code, width.min(WIDEST_CODE));
    }
}

/// The strings that have a code.
struct Strings {
    /// For each colour and prefix, an index into `chains`.
    index: Vec<u16>,
    /// The first chain stays empty, and stands for all that do not exist.
    chains: Vec<Chain>,
    /// How many chains are in use. The others are kept for their memory.
    used: usize,
}

#[derive(Clone, Default)]
struct Chain {
    /// Where [`Strings::index`] points to this chain.
    slot: usize,
    /// The codes of the prefix with one more pixel, with two more, and so on.
    codes: Vec<Code>,
}

impl Strings {
    fn new() -> Self {
        Self { index: vec![0; 256 * CODES], chains: vec![Chain::default(); CODES], used: 1 }
    }

    /// A frame has few colours, so this order keeps the slots that it uses close together.
    #[inline]
    fn slot(prefix: Code, colour: u8) -> usize {
        usize::from(colour) * CODES + usize::from(prefix)
    }

    #[inline]
    fn chain(&self, prefix: Code, colour: u8) -> &[Code] {
        &self.chains[usize::from(self.index[Self::slot(prefix, colour)])].codes
    }

    #[inline]
    fn extend_chain(&mut self, prefix: Code, colour: u8, code: Code) {
        let slot = Self::slot(prefix, colour);
        if self.index[slot] == 0 {
            self.index[slot] = self.used as u16;
            self.chains[self.used].slot = slot;
            self.used += 1;
        }
        self.chains[usize::from(self.index[slot])].codes.push(code);
    }

    fn clear(&mut self) {
        for chain in &mut self.chains[1..self.used] {
            self.index[chain.slot] = 0;
            chain.codes.clear();
        }
        self.used = 1;
    }
}

/// Codes packed into bytes, lowest bit first.
#[derive(Default)]
struct Bits {
    bytes: Vec<u8>,
    /// The bits that are not in `bytes` yet, and their number.
    waiting: u64,
    count: u32,
}

impl Bits {
    #[inline]
    fn push(&mut self, code: Code, width: u32) {
        self.waiting |= u64::from(code) << self.count;
        self.count += width;
        if self.count >= u32::BITS {
            self.bytes.extend((self.waiting as u32).to_le_bytes());
            self.waiting >>= u32::BITS;
            self.count -= u32::BITS;
        }
    }

    fn into_bytes(mut self) -> Vec<u8> {
        self.bytes.extend(&self.waiting.to_le_bytes()[..self.count.div_ceil(u8::BITS) as usize]);
        self.bytes
    }
}

#[cfg(test)]
mod tests {
    use std::iter::repeat_n;

    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;

    const WIDTH: u32 = 10;

    /// Random runs that fill some rows. Neighbours may have the same colour.
    fn random_runs(count: usize, highest: u8, random: &mut ChaCha8Rng) -> Vec<Run> {
        let longest = [1, 3, 30][random.random_range(0..3)];
        let mut runs = Vec::new();
        for _ in 0..count {
            let colour = random.random_range(0..=highest);
            runs.push(Run { colour, length: random.random_range(1..=longest) });
        }
        let length: u32 = runs.iter().map(|run| run.length).sum();
        runs.push(Run { colour: highest, length: WIDTH - length % WIDTH });
        runs
    }

    fn decoded(frame: &gif::Frame) -> Vec<u8> {
        let mut encoder =
            gif::Encoder::new(Vec::new(), frame.width, frame.height, &[0; 3 * 256]).unwrap();
        encoder.write_lzw_pre_encoded_frame(frame).unwrap();
        let file = encoder.into_inner().unwrap();
        gif::Decoder::new(&file[..]).unwrap().read_next_frame().unwrap().unwrap().buffer.to_vec()
    }

    #[test]
    fn runs_compress_as_their_pixels_would() {
        let mut random = ChaCha8Rng::seed_from_u64(1);
        let mut compressor = Compressor::new();
        // The short images end at every width of code, and the long ones run out of codes.
        for count in (0..600).chain(3_850..3_950).chain([30_000; 20]) {
            let highest = [0, 1, 3, 4, 15, 16, 255][random.random_range(0..7)];
            let runs = random_runs(count, highest, &mut random);
            let pixels = runs.iter().flat_map(|run| repeat_n(run.colour, run.length as usize));
            let pixels: Vec<u8> = pixels.collect();
            let mut frame = gif::Frame {
                width: WIDTH as u16,
                height: (pixels.len() as u32 / WIDTH) as u16,
                buffer: compressor.compress(runs.into_iter(), highest).into(),
                ..Default::default()
            };
            assert!(decoded(&frame) == pixels, "{count} runs of colours up to {highest}");

            // With more colours, the encoder of the `gif` crate leaves some strings unused.
            if highest < 16 {
                let ours = std::mem::replace(&mut frame.buffer, pixels.into());
                frame.make_lzw_pre_encoded();
                assert!(ours == frame.buffer, "{count} runs of colours up to {highest}");
            }
        }
    }
}
