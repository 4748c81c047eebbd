//! Pieces as somebody laid them, which may be wrong, and what is wrong with them.

use rustc_hash::FxHashSet;

use super::{Board, Cell, Plane, Triomino, flood};
use crate::error::{Error, Result};
use crate::words::counted;

#[derive(Clone, Debug)]
pub struct Attempt {
    /// The shape and its defects, with no tiles.
    pub board: Board,
    pub pieces: Vec<Piece>,
}

#[derive(Clone, Debug)]
pub struct Piece {
    pub label: Label,
    /// In reading order, and never empty.
    pub cells: Vec<Cell>,
}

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
    pub message: String,
    /// The label of the piece that is wrong. It is `None` if the fault is no piece's, such as a gap.
    pub label: Option<Label>,
}

/// An attempt, taken apart into what is right and what is not.
pub struct Verdict {
    /// The board, with every sound piece as a given tile.
    pub board: Board,
    /// In reading order.
    pub faults: Vec<Fault>,
}

#[derive(Clone, Copy, PartialEq)]
enum Use {
    Free,
    Defect,
    Outside,
    Piece(u32),
}

impl Attempt {
    pub fn judge(self) -> Verdict {
        let mut uses = Plane::new(self.board.bounds(), Use::Free);
        self.board.defects().iter().for_each(|&cell| uses[cell] = Use::Defect);
        self.board.outside().iter().for_each(|&cell| uses[cell] = Use::Outside);

        let (mut sound, mut faults) = (Vec::new(), Vec::new());
        for (index, piece) in (0..).zip(&self.pieces) {
            let clash = piece.cells.iter().find_map(|&cell| self.clash(cell, &uses));
            let cells = piece.cells.iter().copied().filter(|&cell| uses.get(cell).is_some());
            let tile = if clash.is_none() { Triomino::covering(&piece.cells) } else { None };
            match tile {
                Some(tile) => sound.push((&piece.label, tile)),
                None => {
                    let at = self.board.numbering.name(piece.cells[0]);
                    let wrong = clash.unwrap_or_else(|| self.misshapen(&piece.cells));
                    let message = format!("tile {} at {at} {wrong}", piece.label);
                    let label = Some(piece.label.clone());
                    faults.push(Fault { cells: cells.collect(), message, label });
                }
            }
            for &cell in &piece.cells {
                if uses.get(cell) == Some(Use::Free) {
                    uses[cell] = Use::Piece(index);
                }
            }
        }
        faults.extend(self.gaps(uses));
        faults.sort_by_key(|fault| fault.cells.first().copied());
        Verdict { board: self.board.with_given(numbered(sound)), faults }
    }

    /// The board with these pieces given. Squares may be left to tile, but no piece may be wrong.
    pub fn into_board(self) -> Result<Board> {
        let Verdict { board, faults } = self.judge();
        match faults.into_iter().find(|fault| fault.label.is_some()) {
            None => Ok(numbered_from_one(board)),
            Some(fault) => Err(Error::input(fault.message)
                .hint("`triomino check FILE -o faults.png` lists every fault, and draws them")),
        }
    }

    fn clash(&self, cell: Cell, uses: &Plane<Use>) -> Option<String> {
        let what = match uses.get(cell) {
            Some(Use::Free) => return None,
            Some(Use::Defect) => "covers the defect".into(),
            Some(Use::Piece(other)) => {
                format!("overlaps tile {}", self.pieces[other as usize].label)
            }
            Some(Use::Outside) | None => "leaves the board".into(),
        };
        Some(format!("{what} at {}", self.board.numbering.name(cell)))
    }

    fn misshapen(&self, cells: &[Cell]) -> String {
        let name = |cell| self.board.numbering.name(cell);
        match *cells {
            [a, b, c] if a.distance(b) == 1 && b.distance(c) == 1 && a != c => {
                format!("is straight, from {} to {}, not an L", name(a), name(c))
            }
            [a, b, c] => format!("is not an L: it covers {}, {} and {}", name(a), name(b), name(c)),
            _ => format!("has {}, not 3", counted(cells.len() as u64, "square")),
        }
    }

    /// One fault for each connected group of uncovered squares.
    fn gaps(&self, mut uses: Plane<Use>) -> Vec<Fault> {
        let mut faults = Vec::new();
        let mut claim = |cell| {
            let is_free = uses.get(cell) == Some(Use::Free);
            if is_free {
                // Any use but `Free` would do, to keep the square out of a second gap.
                uses[cell] = Use::Outside;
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

/// Tiles keep their numbers if each has its own, and are otherwise numbered as they come.
fn numbered(tiles: Vec<(&Label, Triomino)>) -> Vec<(u64, Triomino)> {
    let mut seen = FxHashSet::default();
    let own_number = |&(label, tile): &(&Label, Triomino)| match *label {
        // Half the range stays free for the tiles that complete the board.
        Label::Number(number) if number < 1 << 63 && seen.insert(number) => Some((number, tile)),
        _ => None,
    };
    let kept: Option<Vec<_>> = tiles.iter().map(own_number).collect();
    kept.unwrap_or_else(|| (1..).zip(tiles.into_iter().map(|(_, tile)| tile)).collect())
}

/// Numbers that start from 0 all move up by one, since 0 is the defect in our own files.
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
