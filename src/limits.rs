//! How large a request may be. `docs/command-line.md` lists the same figures.

use crate::error::{Error, Result};
use crate::words::grouped;

/// The largest board has `2^MAX_ORDER` squares a side, so that tile numbers fit 64 bits.
pub const MAX_ORDER: u32 = 31;
pub const MAX_SIDE: u32 = 1 << MAX_ORDER;

/// The default limit of libpng, and so of most viewers.
pub const PNG_SIDE: u64 = 1_000_000;
pub const PNG_PIXELS: u64 = 1 << 34;

/// Pixels in a picture that is held whole in memory.
pub const HELD_PIXELS: u64 = 1 << 26;

/// Squares in a format that spells out every tile.
pub const LISTED_SQUARES: u64 = 1 << 22;

/// A side of a vector picture, in pixels. Viewers keep coordinates in 32-bit floats.
pub const VECTOR_SIDE: u64 = 1 << 23;

/// Squares of a board that is held in memory.
pub const STORED_SQUARES: u64 = 1 << 24;

/// The narrow side of a board whose tilings are counted, and the bytes that may take.
pub const COUNT_WIDTH: u32 = 20;
pub const COUNT_MEMORY: u64 = 1 << 31;

/// A side of a GIF, a JPEG and a WebP, in pixels.
pub const GIF_SIDE: u64 = 65_535;
pub const JPEG_SIDE: u64 = 65_500;
pub const WEBP_SIDE: u64 = 16_383;

/// A side on paper, in points: the most that Acrobat opens, and within what TeX can measure.
pub const PAPER_SIDE: f64 = 14_400.0;

/// What pdflatex compiles within its default memory, in coordinates, with a few more counted for
/// each path and node.
pub const TIKZ_POINTS: u64 = 100_000;

/// What is left of that once Beamer is loaded.
pub const BEAMER_POINTS: u64 = 70_000;

/// Positions that one run of a batch draws, and that its shards may share.
pub const BATCH_POSITIONS: u64 = 100_000;
pub const SHARDED_POSITIONS: u64 = 1 << 22;

/// Frames, pages or panels.
pub const PARTS: u64 = 10_000;

/// Marks on a board, the parts of a recipe, and the tiles that ranges name for `--highlight`.
pub const MARKS: usize = 1_000;
pub const RECIPE_PARTS: usize = 100;
pub const STRESSED_TILES: u64 = 100_000;

/// A board, a font or a workbook, also once that is unpacked.
pub const FILE_BYTES: u64 = 128 << 20;
/// A recipe, which may hold a board.
pub const RECIPE_BYTES: u64 = 8 << 20;
/// A class list as text.
pub const LIST_BYTES: u64 = 16 << 20;
/// A style file, and a user's translation.
pub const STYLE_BYTES: u64 = 1 << 20;
pub const CATALOGUE_BYTES: u64 = 1 << 20;

/// A title, a caption, a name or any other one text.
const TEXT_CHARACTERS: usize = 20_000;

/// A run that will write more says so first.
pub const UNANNOUNCED_BYTES: u64 = 1_000_000_000;

/// What Pillow and Debian's ImageMagick open unless they are told otherwise.
pub const PILLOW_PIXELS: u64 = 178_956_970;
pub const IMAGE_MAGICK_SIDE: u64 = 16_000;

/// The rows of a class list, and the columns of a workbook that are looked at.
pub const LIST_ROWS: usize = 20_000;
pub const LIST_COLUMNS: usize = 256;

/// The way round a limit on what one picture can show.
pub const SHOW_A_PART: &str =
    "choose a smaller board; `draw` can also show a part, as in --window 0,0,64x64";

pub fn check_bytes(length: usize, most: u64, kind: &str) -> Result<()> {
    if length as u64 <= most {
        return Ok(());
    }
    Err(Error::limit(format!("it is larger than the limit of {} MiB for {kind}", most >> 20))
        .hint("give a smaller file; perhaps this is not the one that was meant"))
}

pub fn check_text(text: &str) -> Result<()> {
    match text.chars().count() {
        ..=TEXT_CHARACTERS => Ok(()),
        count => Err(Error::limit(format!(
            "a text has at most {} characters, and this has {}",
            grouped(TEXT_CHARACTERS as u64),
            grouped(count as u64)
        ))
        .hint("shorten it")),
    }
}
