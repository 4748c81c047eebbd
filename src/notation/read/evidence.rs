//! The one rule that chooses among readings, and that says when the best is not good enough.
//!
//! Ls do not form by chance, so the reading with the most is the one that was meant. No reading
//! moves a square, so none can repair a tile that is wrong.

use std::cmp::Reverse;

use crate::board::attempt::{Attempt, Claim};
use crate::board::{Board, Plane, Triomino};
use crate::error::{Error, Result};

pub const OWN_NUMBERS: &str =
    "print each tile's own number on its three squares, with spaces between, and 0 on the defect";

/// With so many sound tiles and no other, it is not worth reading a file in any other way.
const BEYOND_DOUBT: usize = 1000;

/// What one board in a text may mean.
pub struct Reading {
    pub attempt: Attempt,
    /// Each choice that was made where the text could mean something else.
    pub notes: Vec<String>,
    /// Where it starts in the file, from 1.
    pub line: usize,
    /// Why faults in it may be ours and not the author's.
    doubt: Option<Error>,
    sound: usize,
    flawed: usize,
}

impl Reading {
    /// `is_like_a_tile` says of a flawed piece whether a faulty program would print such a one.
    pub(super) fn new(
        attempt: Attempt,
        line: usize,
        is_like_a_tile: impl Fn(&Claim) -> bool,
    ) -> Self {
        /// The squares that one slip may leave stranded.
        const SLIP: usize = 2;
        let bounds = attempt.board.bounds();
        let mut covered = Plane::new(bounds, false);
        let mut is_sound = |piece: &Claim| {
            let mut claim = |&cell| !std::mem::replace(&mut covered[cell], true);
            piece.cells.len() == 3
                && piece.cells.iter().all(|&cell| bounds.contains(cell))
                && Triomino::covering(&piece.cells).is_some()
                && piece.cells.iter().all(&mut claim)
        };
        let flawed = Vec::from_iter(attempt.pieces.iter().filter(|piece| !is_sound(piece)));
        let squares = |piece: &Claim| piece.cells.len();
        let strange: usize =
            flawed.iter().copied().filter(|piece| !is_like_a_tile(piece)).map(squares).sum();
        let is_understood =
            2 * strange <= attempt.pieces.iter().map(squares).sum::<usize>() || strange <= SLIP;
        let (sound, flawed) = (attempt.pieces.len() - flawed.len(), flawed.len());
        let doubt = (!is_understood).then(|| {
            Error::input("its squares do not form tiles in any way that it can be read")
                .hint(OWN_NUMBERS)
        });
        Self { attempt, notes: Vec::new(), line, doubt, sound, flawed }
    }

    /// For a form that can mean only one thing.
    pub(super) fn certain(attempt: Attempt, line: usize) -> Self {
        Self::new(attempt, line, |_| true)
    }

    pub(super) fn doubted(self, doubt: Option<Error>) -> Self {
        Self { doubt: doubt.or(self.doubt), ..self }
    }

    pub(super) fn noting(self, notes: Vec<String>) -> Self {
        Self { notes, ..self }
    }

    /// What is to be judged. It is an error if the verdict could be false.
    pub fn understood(self) -> Result<Attempt> {
        self.doubt.map_or(Ok(self.attempt), Err)
    }

    /// Squares may be left to tile, but no piece may be wrong.
    pub fn into_board(self) -> Result<Board> {
        if self.is_flawless() { self.attempt } else { self.understood()? }.into_board()
    }

    pub(super) fn is_flawless(&self) -> bool {
        self.flawed == 0
    }

    /// A doubt matters only where there is a fault that it could explain.
    fn is_credible(&self) -> bool {
        self.doubt.is_none() || self.is_flawless()
    }

    /// How many sound tiles it has.
    pub(super) fn tiles(&self) -> usize {
        self.sound
    }
}

/// Where the Ls are as many, square boards are the likelier.
fn weight(boards: &[Reading]) -> impl Ord + use<> {
    let is_square =
        |reading: &Reading| reading.attempt.board.rows() == reading.attempt.board.cols();
    let (sound, flawed) =
        boards.iter().fold((0, 0), |sum, board| (sum.0 + board.sound, sum.1 + board.flawed));
    (sound, Reverse(flawed), boards.iter().all(is_square))
}

/// The best of some ways to read the same lines. A tie goes to the earlier, so give the plainest first.
/// A reading that is in doubt does not hide an earlier error, which names a line.
pub fn best(candidates: impl IntoIterator<Item = Result<Vec<Reading>>>) -> Result<Vec<Reading>> {
    let rank = |candidate: &Result<Vec<Reading>>| match candidate {
        Ok(boards) if boards.iter().all(Reading::is_credible) => Some(weight(boards)),
        _ => None,
    };
    let best = candidates.into_iter().min_by_key(|candidate| Reverse(rank(candidate)));
    best.unwrap_or_else(|| Err(Error::input("it is empty").hint(super::EXAMPLE)))
}

/// Like [`best`], but it stops at the first candidate whose boards all pass `is_settled`.
pub fn best_until(
    candidates: impl IntoIterator<Item = Result<Vec<Reading>>>,
    is_settled: impl Fn(&Reading) -> bool,
) -> Result<Vec<Reading>> {
    let mut seen = Vec::new();
    for candidate in candidates {
        match candidate {
            Ok(boards) if boards.iter().all(&is_settled) => return Ok(boards),
            other => seen = vec![best(seen.into_iter().chain([other]))],
        }
    }
    best(seen)
}

/// A form other than the usual one has to show tiles, since almost any text can be forced into it.
pub fn best_form(
    usual: Result<Vec<Reading>>,
    others: impl Iterator<Item = Vec<Reading>>,
) -> Result<Vec<Reading>> {
    let has_tiles = |board: &Reading| board.sound > 0 && board.is_credible();
    let others = others.filter(|boards| !boards.is_empty() && boards.iter().all(has_tiles));
    best_until([usual].into_iter().chain(others.map(Ok)), |board| {
        board.is_flawless() && board.sound > BEYOND_DOUBT
    })
}
