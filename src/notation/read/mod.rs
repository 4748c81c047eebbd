//! Reads a board or a tiling as people have it. `docs/boards.md` states the rules.
//!
//! Text is cut into `lines`, those that hold the board become a `table` of tokens, and each
//! token is then given its `meaning`.

mod json;
mod lines;
mod meaning;
mod table;
mod token;

use std::io::Read;

use super::text;
use crate::board::attempt::Attempt;
use crate::board::{Board, Numbering};
use crate::error::{Error, Result};
use crate::limits::STORED_SQUARES;
use crate::words::grouped;

/// An attempt, and each choice that was made where the text could mean something else.
pub struct Reading {
    pub attempt: Attempt,
    pub notes: Vec<String>,
}

/// `free` is the symbol for a free square, if the user has named one.
pub fn read(reader: impl Read, free: Option<&str>, numbering: Numbering) -> Result<Reading> {
    let text = text::read(reader)?;
    let mut notes = Vec::new();
    let mut attempt = if json::is_object(&text) {
        if free.is_some() {
            return Err(
                Error::input("JSON has no symbols for --free to name").hint("leave out --free")
            );
        }
        json::read(&text)?
    } else {
        if ["-1", "no", "impossible"].iter().any(|no| no.eq_ignore_ascii_case(text.trim())) {
            return Err(Error::input(format!(
                "it holds no board, only the answer `{}`",
                text.trim()
            ))
            .hint("`triomino draw --size N --defect ROW,COL` says whether a board has a tiling"));
        }
        let table = table::read(&lines::board_lines(&text, &mut notes)?, &mut notes)?;
        meaning::read(&table, free, &mut notes)?
    };
    attempt.board.numbering = numbering;
    Ok(Reading { attempt, notes })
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
        read(reader, None, Numbering::default())?.attempt.into_board()
    }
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
