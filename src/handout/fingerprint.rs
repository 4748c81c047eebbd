//! Fingerprints of boards and puzzles. They seed a pupil's draws, tell puzzles apart, and give the
//! code on each page.
//!
//! Keys get reprinted, so a fingerprint must be the same in every release and on every machine. The
//! hash is therefore written out here. It is FNV-1a, followed by the finaliser of SplitMix64.

use std::fmt;

use crate::board::{Board, Cell, Triomino};
use crate::tile::Tiling;

/// The hash of a sequence of numbers, texts and boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fingerprint(u64);

impl Fingerprint {
    /// The fingerprint of the empty sequence.
    pub const EMPTY: Self = Self(0xCBF2_9CE4_8422_2325);

    /// The fingerprint of a board's shape, its defects and its given tiles.
    pub fn of_board(board: &Board) -> Self {
        Self::of_outline(board).and_tiles(board.given().iter().map(|&(_, tile)| tile))
    }

    /// The fingerprint of some boards, in whatever order they stand on a page.
    pub fn of_boards(boards: &[&Board]) -> Self {
        let mut each: Vec<_> = boards.iter().map(|board| Self::of_board(board)).collect();
        each.sort_unstable();
        each.into_iter().fold(Self::EMPTY, Self::and)
    }

    /// The fingerprint of a tiling, with no regard to the tiles' numbers or to which were given.
    pub fn of_solution(tiling: &Tiling) -> Self {
        Self::of_outline(tiling.board()).and_tiles(tiling.placements().map(|tile| tile.triomino))
    }

    fn of_outline(board: &Board) -> Self {
        let size = Self::EMPTY.and_number(board.rows().into()).and_number(board.cols().into());
        size.and_cells(board.outside()).and_cells(board.defects())
    }

    /// This sequence, followed by another.
    pub fn and(self, other: Self) -> Self {
        self.and_number(other.value())
    }

    pub fn and_number(self, number: u64) -> Self {
        self.and_bytes(&number.to_le_bytes())
    }

    pub fn and_text(self, text: &str) -> Self {
        self.and_number(text.len() as u64).and_bytes(text.as_bytes())
    }

    fn and_cells(self, cells: &[Cell]) -> Self {
        let add =
            |sum: Self, cell: &Cell| sum.and_number(cell.row.into()).and_number(cell.col.into());
        cells.iter().fold(self.and_number(cells.len() as u64), add)
    }

    fn and_tiles(self, tiles: impl Iterator<Item = Triomino>) -> Self {
        let mut tiles: Vec<_> = tiles.map(Triomino::cells).collect();
        tiles.sort_unstable();
        self.and_cells(tiles.as_flattened())
    }

    fn and_bytes(self, bytes: &[u8]) -> Self {
        const PRIME: u64 = 0x0100_0000_01B3;
        Self(bytes.iter().fold(self.0, |sum, &byte| (sum ^ u64::from(byte)).wrapping_mul(PRIME)))
    }

    /// The fingerprint as a number, in which every bit depends on the whole sequence.
    pub fn value(self) -> u64 {
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ (mixed >> 31)
    }
}

/// The five digits by which a page is matched with its answer. Digits read alike in every language.
#[derive(Clone, Copy)]
pub struct Code(u64);

impl Code {
    /// The code of a puzzle of some kind, which has these boards in this order.
    pub fn new(kind: &str, boards: &[&Board]) -> Self {
        let each = boards.iter().map(|board| Fingerprint::of_board(board));
        let whole = each.fold(Fingerprint::EMPTY.and_text(kind), Fingerprint::and);
        Self(10_000 + whole.value() % 90_000)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
