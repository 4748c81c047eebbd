//! Reads a board or a tiling as people have it. `docs/boards.md` states the rules.
//!
//! Nothing here decides what a file is. Each way to find its rows (`runs`), to split them into
//! boards (`partitions`), to `cut` those into tokens and to give these a `meaning` offers a reading,
//! as do `walls` and `list`. `evidence` alone chooses among them.

mod census;
mod cut;
mod evidence;
mod grids;
mod headings;
mod json;
mod keys;
mod lines;
mod list;
mod meaning;
mod partitions;
mod runs;
mod token;
mod transcript;
mod walls;

use std::io::Read;

pub use evidence::Reading;
pub use transcript::decode;

use crate::board::{Board, Numbering};
use crate::error::{Error, Result};
use crate::limits::{BOARD_FILE, STORED_SQUARES};
use crate::words::grouped;

const EXAMPLE: &str = "write a row a line, such as `1 1 0 2`, `AAB.` or `..#.`";

/// Every board in a text, which is at least one. `free` is the symbol for a free square, if the user
/// has named one.
pub fn all(bytes: Vec<u8>, free: Option<&str>, numbering: Numbering) -> Result<Vec<Reading>> {
    check_length(&bytes)?;
    let text = transcript::decode(&bytes)?;
    drop(bytes);
    let mut readings = in_text(&text, free)?;
    readings.iter_mut().for_each(|reading| reading.attempt.board.numbering = numbering);
    Ok(readings)
}

pub fn only(mut readings: Vec<Reading>) -> Result<Reading> {
    match (readings.pop(), readings.first()) {
        (Some(only), None) => Ok(only),
        (last, first) => {
            let [first, last] =
                [first, last.as_ref()].map(|board| board.map_or(1, |board| board.line));
            Err(Error::input(format!(
                "it holds several boards, from line {first} and again from line {last}"
            ))
            .hint("keep one board in a file; `triomino check FILE` judges each of several"))
        }
    }
}

/// A program that prints its board as it fills it has made no mistake by that.
pub fn refuse_stages(readings: &[Reading]) -> Result<()> {
    let grows = |pair: &[Reading]| {
        pair[0].attempt.board.bounds() == pair[1].attempt.board.bounds()
            && pair[0].tiles() < pair[1].tiles()
            && pair[0].is_flawless()
    };
    match readings {
        [first, .., last]
            if (readings.len() > 2 || first.tiles() == 0) && readings.windows(2).all(grows) =>
        {
            Err(Error::input("it holds several boards, which look like the stages of one tiling")
                .hint(format!("keep only the last, from line {}", last.line)))
        }
        _ => Ok(()),
    }
}

fn in_text(text: &str, free: Option<&str>) -> Result<Vec<Reading>> {
    if let Some(objects) = json::objects(text) {
        if free.is_some() {
            return Err(
                Error::input("JSON has no symbols for --free to name").hint("leave out --free")
            );
        }
        // A few bytes can describe a huge board, so the limit holds for all of them together.
        let mut squares = 0;
        let read = |(line, object)| {
            let attempt = json::read(object)?;
            squares += attempt.board.bounds().area() as usize;
            check_size(squares, 1).map(|()| Reading::certain(attempt, line))
        };
        return objects.into_iter().map(read).collect();
    }
    if ["-1", "no", "impossible"].iter().any(|no| no.eq_ignore_ascii_case(text.trim())) {
        return Err(Error::input(format!("it holds no board, only the answer `{}`", text.trim()))
            .hint("`triomino draw --size N --defect ROW,COL` says whether a board has a tiling"));
    }
    let lines = &lines::split(text)?;
    let others: [&dyn Fn() -> Option<Vec<Reading>>; 5] = [
        &|| grids::of_words(lines, free).ok(),
        &|| grids::plain(lines, true, free).ok(),
        &|| grids::of_any_characters(&lines::verbatim(text), free).ok(),
        &|| walls::read(text),
        &|| list::read(text),
    ];
    evidence::best_form(
        grids::plain(lines, false, free),
        others.into_iter().filter_map(|read| read()),
    )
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
        only(all(BOARD_FILE.read(reader)?, None, Numbering::default())?)?.into_board()
    }
}

/// Refuses far too many squares, before any is looked at.
fn check_length(bytes: &[u8]) -> Result<()> {
    let starts = bytes.windows(2).filter(|pair| {
        matches!(pair[0], b' ' | b'\t' | b',' | b';' | b'\n') & pair[1].is_ascii_alphanumeric()
    });
    // Twice the limit leaves room for headings.
    check_size(starts.count() / 2, 1)
}

fn check_size(rows: usize, cols: usize) -> Result<()> {
    if (rows as u64).saturating_mul(cols as u64) <= STORED_SQUARES {
        return Ok(());
    }
    Err(Error::limit(format!(
        "the board has more than the limit of {} squares",
        grouped(STORED_SQUARES)
    ))
    .hint("give a board of at most 4096×4096"))
}
