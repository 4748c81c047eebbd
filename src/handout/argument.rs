//! Puts the reason why a board has no tiling into words that point at its picture.
//!
//! A pupil's board has no numbers on its rows and columns. So the words speak of what is outlined or
//! dotted, and name no square where they can help it.

use crate::board::{Board, Cell};
use crate::error::Result;
use crate::figure::why::why;
use crate::figure::{Series, Sketch};
use crate::host::Job;
use crate::language::{say, sentences};
use crate::layout::Design;
use crate::tile::Reason;

/// A sort of argument that a board has no tiling, from the simplest to the hardest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Argument {
    /// The number of free squares is not a multiple of 3.
    Area,
    /// No tile can reach some square.
    Unreachable,
    /// A part of the board is cut off, and cannot be covered on its own.
    CutOff,
    /// A part has only narrow ways out, and no way to cover those leaves it a multiple of 3.
    Door,
    /// With a dot on every second square of every second row, there are more dots than tiles.
    Dots,
    /// Every way to cover some squares leads to a dead end.
    Cases,
}

impl Argument {
    pub fn of(reason: &Reason) -> Self {
        match reason {
            Reason::Area => Self::Area,
            Reason::Unreachable(_) => Self::Unreachable,
            Reason::Room(_) => Self::CutOff,
            Reason::Neck { .. } | Reason::Doors { .. } => Self::Door,
            Reason::Marked { .. } => Self::Dots,
            Reason::Exhausted(_) => Self::Cases,
        }
    }
}

/// The catalogue id of a sentence that says how to put the dots that rule out all of some boards.
pub fn dots_id<'a>(mut failures: impl Iterator<Item = (&'a Board, &'a Reason)>) -> &'static str {
    let corner = Cell::new(0, 0);
    let starts_in_corner = |(board, reason): (&Board, &Reason)| {
        matches!(reason, Reason::Marked { first, .. } if *first == corner)
            && !board.outside().contains(&corner)
    };
    if failures.all(starts_in_corner) { "dots-from-corner" } else { "dots-from-anywhere" }
}

/// The words and the picture of the argument that a board has no tiling.
pub fn refutation(
    board: &Board,
    reason: &Reason,
    design: &Design,
    job: &Job,
) -> Result<(String, Sketch)> {
    let language = &design.language;
    let picture = why(board, reason, design, job)?;
    let free = board.free_squares();
    let text = match reason {
        Reason::Area => say!(language, "argument-area", count = free),
        Reason::Unreachable(_) => say!(language, "argument-unreachable"),
        Reason::Room(room) => say!(language, "argument-cut-off", count = room.len()),
        Reason::Neck { room, .. } if room.len() > 2 => {
            say!(language, "argument-door", count = room.len(), fewer = room.len() - 2)
        }
        Reason::Marked { count, .. } => sentences([
            say!(language, dots_id([(board, reason)].into_iter())),
            say!(language, "argument-dots", dots = *count, tiles = free / 3),
        ]),
        Reason::Exhausted(_) if picture.len() > 1 => say!(language, "argument-cases"),
        Reason::Neck { .. } | Reason::Doors { .. } | Reason::Exhausted(_) => sentences([
            picture.legend.plain_text(),
            say!(language, "key-counting", first = board.numbering.first()),
        ]),
    };
    Ok((text, picture))
}
