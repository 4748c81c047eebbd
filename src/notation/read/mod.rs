//! Reads a board or a tiling as people have it. `docs/boards.md` states the rules.
//!
//! A text may be JSON, walls, a list of tiles, or a grid. A grid is read in five steps, once for each
//! way to cut a line into squares:
//!
//! 1. `lines` takes out brackets and rules;
//! 2. `cut` finds the lines that are rows, and cuts them into tokens;
//! 3. `blocks` groups the rows into boards;
//! 4. `table` makes each a rectangle, without its headings;
//! 5. `meaning` says which tokens are tiles and which are marks.
//!
//! A way that finds nothing like tiles gives an error. The others must agree, or `agreement` asks.
//!
//! These words are used throughout:
//!
//! - a *token* is what the text has for one square;
//! - a *label* is a token that names a tile, and a *mark* is one that stands for a missing square;
//! - a *piece* is a group of touching squares with one label, and is *sound* if it is an L;
//! - a *header* is a line of a few numbers before a board, such as its size and its defect, which
//!   programs print for the judges of programming contests;
//! - the *assigned* board is the one that the user says the file should hold.

mod agreement;
mod blocks;
mod census;
mod cut;
mod drawing;
mod edges;
mod grid;
mod json;
mod lines;
mod list;
mod marks;
mod meaning;
mod reading;
mod table;
mod token;
mod transcript;
mod walls;
mod zero;

use std::io::Read;

use agreement::{Candidates, Failure};
use cut::Cut;
pub use reading::Reading;
pub use transcript::decode;

use crate::board::assigned::AssignedBoard;
use crate::board::{Board, Numbering};
use crate::error::{Error, Result};
use crate::limits::{BOARD_EMPTY_CELLS, BOARD_FILE, STORED_SQUARES};
use crate::message::{Message, catalogued};
use crate::words::grouped;

/// The hint for a text that is no board at all.
fn example() -> Message {
    catalogued!("board-example")
}
/// The hint for a board whose tiles cannot be told apart.
fn own_numbers() -> Message {
    catalogued!("own-numbers")
}

/// What the user has said about a file.
#[derive(Clone, Copy, Default)]
pub struct ReadRequest<'a> {
    /// The symbol for a free square.
    pub free: Option<&'a str>,
    pub numbering: Numbering,
    /// What is known of the board, if the file is to be judged. A file that is only to be drawn or
    /// completed has none.
    pub assigned: Option<&'a AssignedBoard>,
}

/// Every board in a file, which is at least one.
pub fn all(bytes: Vec<u8>, request: ReadRequest) -> Result<Vec<Reading>> {
    check_length(&bytes)?;
    let text = decode(&bytes)?;
    drop(bytes);
    let mut readings = match json::objects(&text) {
        Some(objects) => json::read_all(objects, request)?,
        None => in_text(&text, request)?,
    };
    for reading in &mut readings {
        reading.attempt.board.numbering = request.numbering;
    }
    Ok(readings)
}

/// The one board of a file. Several are an error.
pub fn only(mut readings: Vec<Reading>) -> Result<Reading> {
    if let [first, .., last] = &readings[..] {
        let message = catalogued!(
            "text-has-several-boards",
            first = first.lines.start(),
            second = last.lines.start()
        );
        return Err(Error::input(message).hint(catalogued!("one-board-a-file")));
    }
    readings.pop().ok_or_else(empty)
}

/// Reads a text that is not JSON in every way, with the plainest way first.
fn in_text(text: &str, request: ReadRequest) -> Result<Vec<Reading>> {
    if ["-1", "no", "impossible"].iter().any(|no| no.eq_ignore_ascii_case(text.trim())) {
        return Err(Error::input(catalogued!("only-an-answer", answer = text.trim()))
            .hint(catalogued!("only-an-answer-hint")));
    }
    let bare = lines::undecorated(text)?;
    let mut candidates = Candidates::new(request);
    candidates.enter(grid::read(&bare, Cut::Fields, request));
    if candidates.is_settled(bare.len()) {
        return candidates.decide();
    }
    for cut in Cut::columns(&bare) {
        candidates.enter_if_wider(grid::read(&bare, cut, request));
    }
    // Brackets and commas are labels too, in a program that counts its way through ASCII.
    let verbatim = lines::verbatim(text)?;
    let mut characters = grid::read(&verbatim, Cut::Characters, request);
    if characters.is_err()
        && let Ok(without_brackets) = grid::read(&bare, Cut::Characters, request)
    {
        characters = Ok(without_brackets);
    }
    candidates.enter_if_wider(characters);
    candidates.enter_if_wider(grid::read(&bare, Cut::Words, request));
    for readings in [walls::read(text), list::read(text, request)].into_iter().flatten() {
        candidates.enter(Ok(readings));
    }
    if let Some(first) = bare.first() {
        candidates.enter(Err(Failure { error: first.not_a_row(), rows: 0 }));
    }
    candidates.decide()
}

impl Board {
    /// Reads a shape, a partial tiling or a whole one: `txt` or `json` as [`Format`] writes
    /// them, a grid of numbers or letters, a drawing in text, or CSV.
    ///
    /// ```
    /// use triomino::{Board, Cell, Tiling};
    ///
    /// let board = Board::read(".....\n.....\n..#..\n.....\n.....".as_bytes())?;
    /// assert_eq!(board.defects(), [Cell::new(2, 2)]);
    /// assert_eq!(Tiling::new(&board)?.tile_count(), 8);
    /// # Ok::<(), triomino::Error>(())
    /// ```
    ///
    /// [`Format`]: crate::Format
    pub fn read(reader: impl Read) -> Result<Self> {
        only(all(BOARD_FILE.read(reader)?, ReadRequest::default())?)?.into_board()
    }
}

fn empty() -> Error {
    Error::input(catalogued!("text-empty")).hint(example())
}

/// The hint for missing squares that may or may not be defects.
fn name_the_defects() -> Message {
    catalogued!("name-the-defects")
}

/// Refuses far too many squares, before any is looked at.
fn check_length(bytes: &[u8]) -> Result<()> {
    let starts = bytes.windows(2).filter(|pair| {
        matches!(pair[0], b' ' | b'\t' | b',' | b';' | b'\n') & pair[1].is_ascii_alphanumeric()
    });
    let is_delimiter = |byte: &u8| matches!(byte, b',' | b';' | b'\t' | b'|');
    let is_empty_cell =
        |pair: &&[u8]| is_delimiter(&pair[0]) && (is_delimiter(&pair[1]) || pair[1] == b'\n');
    if bytes.windows(2).filter(is_empty_cell).nth(BOARD_EMPTY_CELLS).is_some() {
        let most = grouped(BOARD_EMPTY_CELLS as u64);
        return Err(Error::limit(catalogued!("too-many-empty-cells", most))
            .hint(catalogued!("too-many-empty-cells-hint")));
    }
    let delimiters = bytes.iter().filter(|byte| is_delimiter(byte));
    // Twice the limit leaves room for headings.
    check_size(starts.count().max(delimiters.count()) / 2, 1)
}

fn check_size(rows: usize, cols: usize) -> Result<()> {
    if (rows as u64).saturating_mul(cols as u64) <= STORED_SQUARES {
        return Ok(());
    }
    let most = grouped(STORED_SQUARES);
    Err(Error::limit(catalogued!("read-board-too-large", most)).hint(catalogued!("at-most-4096")))
}
