//! Somebody's attempt at a tiling, which may be wrong, and the faults that are found in it.

use rustc_hash::FxHashSet;

use super::{Board, Cell, Plane, Triomino, flood};
use crate::error::{Error, Result};
use crate::message::{Message, catalogued};
use crate::words::grouped;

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
    pub problem: Problem,
    /// The label of the piece that is wrong, or `None` if no piece is to blame, as for a gap.
    pub label: Option<Label>,
}

/// What a fault is. It is put into words only when it is shown, since a board may have millions.
#[derive(Clone, Debug)]
pub enum Problem {
    /// The piece whose first square is `at` is no tile.
    Piece { at: Cell, flaw: PieceFlaw },
    /// The fault's squares are not covered.
    Gap,
    /// The board is not the one that was asked for, as this sentence says.
    Other(Box<Message>),
}

/// Why a piece is no tile.
#[derive(Clone, Debug)]
pub enum PieceFlaw {
    /// This square of the piece is a defect.
    CoversDefect(Cell),
    /// This square of the piece belongs to an earlier piece, which has this label.
    Overlaps(Cell, Label),
    /// This square of the piece is no part of the board.
    LeavesBoard(Cell),
    /// The piece is a line of three squares that ends here.
    Straight(Cell),
    /// The piece's three squares, of which these are the last two, are neither a line nor an L.
    NotAnL(Cell, Cell),
    /// The piece has this many squares, and not three.
    Size(usize),
}

impl Fault {
    /// The fault as a sentence, with squares numbered as its board has them.
    pub fn message(&self, board: &Board) -> Message {
        let name = |cell: &Cell| board.numbering.name(*cell);
        let (at, flaw) = match &self.problem {
            Problem::Piece { at, flaw } => (name(at), flaw),
            Problem::Gap => {
                let at = self.cells.first().map(name).unwrap_or_default();
                return catalogued!("fault-gap", at, count = self.cells.len());
            }
            Problem::Other(sentence) => return Message::clone(sentence),
        };
        let tile = self.label.as_ref().map(Label::to_string).unwrap_or_default();
        match flaw {
            PieceFlaw::CoversDefect(cell) => {
                catalogued!("fault-covers-defect", tile, at, square = name(cell))
            }
            PieceFlaw::Overlaps(cell, other) => {
                catalogued!("fault-overlaps", tile, at, other, square = name(cell))
            }
            PieceFlaw::LeavesBoard(cell) => {
                catalogued!("fault-leaves-board", tile, at, square = name(cell))
            }
            PieceFlaw::Straight(end) => catalogued!("fault-straight", tile, at, end = name(end)),
            PieceFlaw::NotAnL(second, third) => {
                catalogued!("fault-not-an-l", tile, at, second = name(second), third = name(third))
            }
            PieceFlaw::Size(count) => {
                catalogued!("fault-size", tile, at, count = grouped(*count as u64))
            }
        }
    }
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
        let (valid, mut faults, occupants) = self.lay_pieces();
        faults.extend(self.gaps(occupants));
        faults.sort_by_key(|fault| fault.cells.first().copied());
        let has_names = valid.iter().any(|(label, _)| matches!(label, Label::Name(_)));
        let named = if has_names { &valid[..] } else { &[] };
        let names = named.iter().map(|(label, _)| label.to_string().into()).collect();
        let tiles = numbered(valid);
        Verdict { board: self.board.with_given(tiles).with_names(names), faults }
    }

    /// The tile that each piece is, or else the fault of the first that is none.
    pub fn tiles(&self) -> Result<Vec<Triomino>, Fault> {
        let (valid, faults, _) = self.lay_pieces();
        match faults.into_iter().next() {
            Some(fault) => Err(fault),
            None => Ok(valid.into_iter().map(|(_, tile)| tile).collect()),
        }
    }

    /// The pieces that are tiles, the faults of the others, and what then lies on each square.
    fn lay_pieces(&self) -> (Vec<(&Label, Triomino)>, Vec<Fault>, Plane<Occupant>) {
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
                Err(flaw) => faults.push(self.fault_of(piece, flaw)),
            }
            for &cell in &piece.cells {
                if occupants.get(cell) == Some(Occupant::Free) {
                    occupants[cell] = Occupant::Piece(index);
                }
            }
        }
        (valid, faults, occupants)
    }

    /// Makes the pieces the board's given tiles. Squares may be left free, but a wrong piece is an
    /// error.
    pub fn into_board(self) -> Result<Board> {
        let Verdict { board, faults } = self.judge();
        match faults.into_iter().find(|fault| fault.label.is_some()) {
            None => Ok(numbered_from_one(board)),
            Some(fault) => {
                Err(Error::input(fault.message(&board)).hint(catalogued!("check-lists-faults")))
            }
        }
    }

    /// The tile that a piece is, or what is wrong with it.
    fn tile_of(&self, piece: &Piece, occupants: &Plane<Occupant>) -> Result<Triomino, PieceFlaw> {
        for &cell in &piece.cells {
            match occupants.get(cell) {
                Some(Occupant::Free) => {}
                Some(Occupant::Defect) => return Err(PieceFlaw::CoversDefect(cell)),
                Some(Occupant::Piece(other)) => {
                    let other = self.pieces[other as usize].label.clone();
                    return Err(PieceFlaw::Overlaps(cell, other));
                }
                Some(Occupant::Outside) | None => return Err(PieceFlaw::LeavesBoard(cell)),
            }
        }
        Triomino::covering(&piece.cells).ok_or_else(|| match *piece.cells {
            [a, b, c] if a.distance(b) == 1 && b.distance(c) == 1 && a != c => {
                PieceFlaw::Straight(c)
            }
            [_, second, third] => PieceFlaw::NotAnL(second, third),
            _ => PieceFlaw::Size(piece.cells.len()),
        })
    }

    fn fault_of(&self, piece: &Piece, flaw: PieceFlaw) -> Fault {
        let on_board = piece.cells.iter().filter(|&&cell| self.board.bounds().contains(cell));
        Fault {
            cells: on_board.copied().collect(),
            problem: Problem::Piece { at: piece.cells[0], flaw },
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
                faults.push(Fault { cells, problem: Problem::Gap, label: None });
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
