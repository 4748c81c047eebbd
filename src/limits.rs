//! The limits on the size of a request, which keep any input from exhausting time or memory.
//!
//! Each constant is the most that is allowed, unless it says otherwise. `docs/command-line.md` lists
//! the same figures for users.

use std::io::Read;

use crate::error::{Error, Result};
use crate::message::{Message, catalogued};
use crate::words::grouped;

/// The largest board has `2^MAX_ORDER` squares a side, so that tile numbers fit 64 bits.
pub const MAX_ORDER: u32 = 31;
/// The squares along a side of the largest board.
pub const MAX_SIDE: u32 = 1 << MAX_ORDER;

/// The pixels along a side of a PNG. This is the default limit of libpng, and so of most viewers.
pub const PNG_SIDE: u64 = 1_000_000;
/// The pixels of a PNG, which is streamed and never held whole.
pub const PNG_PIXELS: u64 = 1 << 34;

/// The pixels of a picture that is held whole in memory.
pub const HELD_PIXELS: u64 = 1 << 26;

/// The squares of a figure in a format that spells out every tile.
pub const LISTED_SQUARES: u64 = 1 << 22;

/// The squares on one slide of a deck, where each tile is a shape that the reader's program holds.
pub const SLIDE_SQUARES: u64 = 128 * 128;
/// The squares on all the slides of a deck.
pub const DECK_SQUARES: u64 = 1 << 20;

/// The squares of one frame of an SVG that plays or turns dark, which is held in memory.
pub const STYLED_SVG_SQUARES: u64 = 1 << 20;
/// The squares of all the frames of an animated SVG together.
pub const ANIMATED_SQUARES: u64 = 1 << 24;
/// The shapes and lines of text that an animated SVG stores.
pub const ANIMATED_SHAPES: usize = 1 << 21;

/// The pixels along a side of a vector picture. Viewers keep coordinates in 32-bit floats.
pub const VECTOR_SIDE: u64 = 1 << 23;

/// The squares of a board whose tiling is stored in memory, rather than computed on demand.
pub const STORED_SQUARES: u64 = 1 << 24;

/// The squares along a side of a board that has the option `shape`.
pub const SHAPE_SIDE: u32 = 100;
/// The pixels of a picture that gives a shape. That is more than a phone's photograph has.
pub const SHAPE_PIXELS: u64 = 50_000_000;

/// The squares along the narrow side of a board whose tilings are counted.
pub const COUNT_WIDTH: u32 = 20;
/// The bytes of memory that counting tilings may take.
pub const COUNT_MEMORY: u64 = 1 << 31;

/// The pixels along a side of a GIF.
pub const GIF_SIDE: u64 = 65_535;
/// The pixels along a side of a JPEG.
pub const JPEG_SIDE: u64 = 65_500;
/// The pixels along a side of a WebP.
pub const WEBP_SIDE: u64 = 16_383;

/// A side on paper, in points. This is the most that Acrobat opens, and TeX can measure it too.
pub const PAPER_SIDE: f64 = 14_400.0;

/// The coordinates in a TikZ picture, with a few more counted for each path and node. This is what
/// pdflatex compiles within its default memory.
pub const TIKZ_POINTS: u64 = 100_000;

/// What is left of [`TIKZ_POINTS`] once Beamer is loaded. A larger picture only gets a warning.
pub const BEAMER_POINTS: u64 = 70_000;

/// The coordinates in all the frames of one TikZ file, counted as for [`TIKZ_POINTS`]. TeX holds
/// one frame at a time, so this bounds its time, which is then some minutes.
pub const TIKZ_FILE_POINTS: u64 = 1_000_000;

/// The positions that one run of a batch draws.
pub const BATCH_POSITIONS: u64 = 100_000;
/// The positions of a whole batch, over all its shards.
pub const SHARDED_POSITIONS: u64 = 1 << 22;

/// The files that one run of `check` judges.
pub const SUBMISSIONS: usize = 10_000;

/// The frames, pages or panels of one figure.
pub const PARTS: u64 = 10_000;

/// The values of a repeatable option, unless it has a limit of its own.
pub const REPEATS: usize = 10_000;

/// The values of an option each of which multiplies the work: fonts, style files, shapes,
/// formats, scales and columns.
pub const COSTLY_REPEATS: usize = 32;

/// The outputs that a recipe names.
pub const OUTPUTS: usize = 1_000;

/// The different colours of the tiles that are placed by hand on one board.
pub const TILE_COLOURS: usize = 100;
/// The tiles of a figure that are labelled with their names.
pub const NAMED_LABELS: usize = 100_000;

/// The marks on one board, and the tiles that are placed on it by hand.
pub const MARKS: usize = 1_000;

/// The gaps in the rows of one board, and those in its columns.
pub const GAPS: usize = 16;
/// The parts of one recipe.
pub const RECIPE_PARTS: usize = 100;
/// The puzzles of one book.
pub const BOOK_PUZZLES: usize = 2_000;
/// The tiles that ranges name in the option `highlight`.
pub const STRESSED_TILES: u64 = 100_000;

/// How many bytes of one kind of file a run reads.
#[derive(Clone, Copy, Debug)]
pub struct FileLimit {
    /// The kind of file, as a message names it.
    pub kind: &'static str,
    /// The most bytes that are allowed.
    pub bytes: u64,
    /// Whether all the files of this kind in a run count together, so that naming one file again
    /// and again cannot multiply the work.
    pub is_shared: bool,
}

pub const BOARD_FILE: FileLimit = FileLimit::each("a board", 128 << 20);
/// The most empty cells in a board file. Each takes one byte there, and many once it is read.
pub const BOARD_EMPTY_CELLS: usize = 1 << 21;
pub const RECIPE_FILE: FileLimit = FileLimit::each("a recipe", 8 << 20);
pub const CLASS_LIST_FILE: FileLimit = FileLimit::each("a class list", 16 << 20);
pub const LANGUAGE_FILE: FileLimit = FileLimit::each("a language file", 1 << 20);
pub const BATCH_RECORD_FILE: FileLimit = FileLimit::each("a batch's record", 128 << 20);
pub const STYLE_FILES: FileLimit = FileLimit::shared("the style files of a run", 1 << 20);
pub const SHAPE_FILES: FileLimit = FileLimit::shared("the pictures of a run", 64 << 20);
pub const FONT_FILES: FileLimit = FileLimit::shared("the fonts of a run", 256 << 20);

impl FileLimit {
    /// A limit that holds for each file on its own.
    const fn each(kind: &'static str, bytes: u64) -> Self {
        Self { kind, bytes, is_shared: false }
    }

    /// A limit on all the files of a kind together.
    const fn shared(kind: &'static str, bytes: u64) -> Self {
        Self { kind, bytes, is_shared: true }
    }

    /// Reads to the end, and refuses as soon as the limit is passed.
    pub fn read(self, reader: impl Read) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        reader.take(self.bytes + 1).read_to_end(&mut bytes)?;
        self.check(bytes.len() as u64)?;
        Ok(bytes)
    }

    /// Refuses a length, in bytes, that passes the limit.
    pub fn check(self, length: u64) -> Result<()> {
        if length <= self.bytes {
            return Ok(());
        }
        let hint =
            if self.is_shared { catalogued!("fewer-files") } else { catalogued!("smaller-file") };
        let mebibytes = self.bytes >> 20;
        Err(Error::limit(catalogued!("file-too-large", mebibytes, english_kind = self.kind))
            .hint(hint))
    }
}

/// The keys, values and punctuation of a recipe or a style file.
pub const TOML_TOKENS: usize = 400_000;

/// The characters of a title, a caption or any other one text.
const TEXT_CHARACTERS: usize = 20_000;

/// The characters of all the titles, captions, marks and instructions of a run.
pub const RUN_CHARACTERS: usize = 200_000;

/// A run that will write more bytes than this says so first, but is not refused.
pub const UNANNOUNCED_BYTES: u64 = 1_000_000_000;

/// The pixels of the largest picture that Pillow opens by default. A larger one is still written.
pub const PILLOW_PIXELS: u64 = 178_956_970;
/// The longest side, in pixels, that Debian's ImageMagick opens by default.
pub const IMAGE_MAGICK_SIDE: u64 = 16_000;

/// The filled rows of a class list.
pub const LIST_ROWS: usize = 20_000;
/// The cells of a class list, counted up to the last filled one of each row.
pub const LIST_CELLS: usize = 1_000_000;

/// The bytes of a pupil's name.
pub const NAME_BYTES: usize = 500;

/// The columns of a class list that are read.
pub const LIST_COLUMNS: usize = 256;

/// The rows of the largest sheet that a spreadsheet program makes.
pub const SHEET_ROWS: usize = 1 << 24;
/// The columns of such a sheet.
pub const SHEET_COLUMNS: usize = 16_384;

/// The bytes of XML that are unpacked from a workbook.
pub const WORKBOOK_XML_BYTES: u64 = 32 << 20;

/// The hint for a picture that cannot hold its board.
pub fn show_a_part() -> Message {
    catalogued!("show-a-part")
}

/// Refuses a text of the user's that has more than [`TEXT_CHARACTERS`].
pub fn check_text(text: &str) -> Result<()> {
    let count = text.chars().count();
    if count <= TEXT_CHARACTERS {
        return Ok(());
    }
    let message = catalogued!(
        "text-too-long",
        most = grouped(TEXT_CHARACTERS as u64),
        count = grouped(count as u64)
    );
    Err(Error::limit(message).hint(catalogued!("shorten")))
}
