//! Somebody's attempt at a tiling, which may be wrong, and the faults that are found in it.

use rustc_hash::FxHashSet;

use super::{Board, Cell, Plane, Triomino, flood};
use crate::error::{Error, Result};
use crate::message::message;
use crate::words::counted;

/// A board and the pieces on it, as they were read from a file. Nothing is checked yet.
#[derive(Clone, Debug)]
pub struct Attempt {
    /// The shape and its defects, with no tiles.
    pub board: Board,
    pub pieces: Vec<Piece>,
}

/// Some squares that are meant to be one tile. They may be of any number and in any place.
#[derive(Clone, Debug)]
pub struct Piece {
    pub label: Label,
    /// The squares, in reading order. There is at least one.
    pub cells: Vec<Cell>,
}

/// What the file calls a piece.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Label {
    Number(u64),
    Name(Box<str>),
}

/// Something that keeps an attempt from being a tiling.
#[derive(Clone, Debug)]
pub struct Fault {
    /// The squares at fault that lie on the board.
    pub cells: Vec<Cell>,
    /// What is wrong, as it is written into reports and tables. It never names an option.
    pub message: String,
    /// The label of the piece that is wrong, or `None` if no piece is to blame, as for a gap.
    pub label: Option<Label>,
}

/// An attempt, taken apart into what is right and what is not.
pub struct Verdict {
    /// The board, with every valid piece as a given tile.
    pub board: Board,
    /// The faults, in reading order of their first squares.
    pub faults: Vec<Fault>,
}

/// What is on a square while an attempt is judged.
#[derive(Clone, Copy, PartialEq)]
enum Occupant {
    Free,
    Defect,
    Outside,
    /// The first piece that covers the square, by its index in the attempt.
    Piece(u32),
}

impl Attempt {
    /// Checks each piece in turn, and then looks for uncovered squares. Where two pieces overlap,
    /// the later one is at fault.
    pub fn judge(self) -> Verdict {
        let mut occupants = Plane::new(self.board.bounds(), Occupant::Free);
        for &cell in self.board.defects() {
            occupants[cell] = Occupant::Defect;
        }
        for &cell in self.board.outside() {
            occupants[cell] = Occupant::Outside;
        }

        let mut valid = Vec::new();
        let mut faults = Vec::new();
        for (index, piece) in (0..).zip(&self.pieces) {
            match self.tile_of(piece, &occupants) {
                Ok(tile) => valid.push((&piece.label, tile)),
                Err(problem) => faults.push(self.fault_of(piece, &problem)),
            }
            for &cell in &piece.cells {
                if occupants.get(cell) == Some(Occupant::Free) {
                    occupants[cell] = Occupant::Piece(index);
                }
            }
        }
        faults.extend(self.gaps(occupants));
        faults.sort_by_key(|fault| fault.cells.first().copied());
        Verdict { board: self.board.with_given(numbered(valid)), faults }
    }

    /// Makes the pieces the board's given tiles. Squares may be left free, but a wrong piece is an
    /// error.
    pub fn into_board(self) -> Result<Board> {
        let Verdict { board, faults } = self.judge();
        match faults.into_iter().find(|fault| fault.label.is_some()) {
            None => Ok(numbered_from_one(board)),
            Some(fault) => Err(Error::input(fault.message).hint(message!(
                "[command:check] lists every fault, and draws them with [output=faults.png]"
            ))),
        }
    }

    /// The tile that a piece is, or else what is wrong with it, as the end of a sentence.
    fn tile_of(&self, piece: &Piece, occupants: &Plane<Occupant>) -> Result<Triomino, String> {
        for &cell in &piece.cells {
            let clash = match occupants.get(cell) {
                Some(Occupant::Free) => continue,
                Some(Occupant::Defect) => "covers the defect".into(),
                Some(Occupant::Piece(other)) => {
                    format!("overlaps tile {}", self.pieces[other as usize].label)
                }
                Some(Occupant::Outside) | None => "leaves the board".into(),
            };
            return Err(format!("{clash} at {}", self.board.numbering.name(cell)));
        }
        Triomino::covering(&piece.cells).ok_or_else(|| self.describe_shape(&piece.cells))
    }

    /// Says how some squares fail to be an L, as the end of a sentence.
    fn describe_shape(&self, cells: &[Cell]) -> String {
        let name = |cell| self.board.numbering.name(cell);
        match *cells {
            [a, b, c] if a.distance(b) == 1 && b.distance(c) == 1 && a != c => {
                format!("is straight, from {} to {}, not an L", name(a), name(c))
            }
            [a, b, c] => format!("is not an L: it covers {}, {} and {}", name(a), name(b), name(c)),
            _ => format!("has {}, not 3", counted(cells.len() as u64, "square")),
        }
    }

    fn fault_of(&self, piece: &Piece, problem: &str) -> Fault {
        let at = self.board.numbering.name(piece.cells[0]);
        let on_board = piece.cells.iter().filter(|&&cell| self.board.bounds().contains(cell));
        Fault {
            cells: on_board.copied().collect(),
            message: format!("tile {} at {at} {problem}", piece.label),
            label: Some(piece.label.clone()),
        }
    }

    /// Makes one fault for each connected group of uncovered squares.
    fn gaps(&self, mut occupants: Plane<Occupant>) -> Vec<Fault> {
        let mut faults = Vec::new();
        let mut claim = |cell| {
            let is_free = occupants.get(cell) == Some(Occupant::Free);
            if is_free {
                // Any value but `Free` would do, to keep the square out of a second gap.
                occupants[cell] = Occupant::Outside;
            }
            is_free
        };
        for start in self.board.bounds().cells() {
            if claim(start) {
                let cells = flood(start, |_, to| claim(to));
                let at = self.board.numbering.name(start);
                let message = match cells.len() {
                    1 => format!("the square at {at} is not covered"),
                    count => format!("{count} squares, starting at {at}, are not covered"),
                };
                faults.push(Fault { cells, message, label: None });
            }
        }
        faults
    }
}

/// Gives each tile a number. If the labels are all different numbers, those are kept. Otherwise the
/// tiles are numbered from 1, in the order in which they come.
fn numbered(tiles: Vec<(&Label, Triomino)>) -> Vec<(u64, Triomino)> {
    let mut seen = FxHashSet::default();
    let own_number = |&(label, tile): &(&Label, Triomino)| match *label {
        // Half the range stays free for the tiles that complete the board.
        Label::Number(number) if number < 1 << 63 && seen.insert(number) => Some((number, tile)),
        Label::Number(_) | Label::Name(_) => None,
    };
    let kept: Option<Vec<_>> = tiles.iter().map(own_number).collect();
    kept.unwrap_or_else(|| (1..).zip(tiles.into_iter().map(|(_, tile)| tile)).collect())
}

/// Adds 1 to every tile's number if they start from 0, since 0 is the defect in our own files.
fn numbered_from_one(board: Board) -> Board {
    if board.given().first().is_none_or(|&(number, _)| number > 0) {
        return board;
    }
    let tiles = board.given().iter().map(|&(number, tile)| (number + 1, tile)).collect();
    board.with_given(tiles)
}

impl std::fmt::Display for Label {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Name(name) => name.fmt(f),
        }
    }
}
