//! The rules by which a person solves a puzzle, on bit sets for speed.
//!
//! Making one puzzle applies them hundreds of times. Each [`Difficulty`] adds one rule to the last.

use std::ops::{BitAnd, BitOr, Not};

use super::Difficulty;
use crate::board::{Cell, Triomino};
use crate::tile::TileGrid;

/// The most squares that a puzzle's rectangle may have, which is the capacity of [`Squares`].
pub const MOST_SQUARES: u64 = 256;

/// A set of squares, with a bit for each in reading order.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Squares([u64; MOST_SQUARES as usize / 64]);

impl Squares {
    /// The set of some squares of a board that has `cols` columns.
    pub fn of(cells: impl IntoIterator<Item = Cell>, cols: u32) -> Self {
        let mut set = Self::default();
        for cell in cells {
            let index = cell.row * cols + cell.col;
            set.0[index as usize / 64] |= 1 << (index % 64);
        }
        set
    }

    fn is_empty(self) -> bool {
        self.0.into_iter().fold(0, u64::bitor) == 0
    }

    fn overlaps(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// The set that holds only the first square of this one.
    fn first(self) -> Self {
        let mut first = Self::default();
        if let Some(at) = self.0.iter().position(|&word| word != 0) {
            first.0[at] = 1 << self.0[at].trailing_zeros();
        }
        first
    }
}

impl BitOr for Squares {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] | other.0[at]))
    }
}

impl BitAnd for Squares {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] & other.0[at]))
    }
}

impl Not for Squares {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0.map(u64::not))
    }
}

/// A puzzle that is being solved.
#[derive(Clone)]
pub struct Position {
    /// The squares that are left to cover.
    free: Squares,
    /// The tiles that fit on those squares, and have not been ruled out.
    candidates: Vec<Squares>,
}

/// The free squares that have too few candidates for a choice.
struct Scarce {
    /// No candidate covers these, so the position has no solution if there are any.
    stranded: Squares,
    /// Exactly one candidate covers each of these.
    forced: Squares,
}

impl Position {
    /// The position in which every open square of a grid is left to cover.
    pub fn new(grid: &TileGrid) -> Self {
        let cols = grid.bounds().cols;
        let tiles = grid.open_cells().flat_map(Triomino::starting_at);
        let fitting = tiles.filter(|&tile| grid.is_open_to(tile));
        Self {
            free: Squares::of(grid.open_cells(), cols),
            candidates: fitting.map(|tile| Squares::of(tile.cells(), cols)).collect(),
        }
    }

    /// The position in which only some of this one's squares are left to cover.
    pub fn within(&self, free: Squares) -> Self {
        let fitting = self.candidates.iter().copied().filter(|tile| !tile.overlaps(!free));
        Self { free, candidates: fitting.collect() }
    }

    /// The position after laying a tile.
    fn after(&self, tile: Squares) -> Self {
        self.within(self.free & !tile)
    }

    fn scarce(&self) -> Scarce {
        let mut covered_once = Squares::default();
        let mut covered_twice = Squares::default();
        for &tile in &self.candidates {
            covered_twice = covered_twice | (covered_once & tile);
            covered_once = covered_once | tile;
        }
        Scarce { stranded: self.free & !covered_once, forced: covered_once & !covered_twice }
    }

    /// Lays each tile that is the only candidate for some square, for as long as there is one.
    /// Returns `None` if that strands a square.
    fn with_forced_moves(mut self) -> Option<Self> {
        loop {
            let Scarce { stranded, forced } = self.scarce();
            if !stranded.is_empty() {
                return None;
            }
            let Some(&tile) = self.candidates.iter().find(|tile| tile.overlaps(forced)) else {
                return Some(self);
            };
            self.free = self.free & !tile;
            self.candidates.retain(|other| !other.overlaps(tile));
        }
    }

    /// Whether the rules of a difficulty show that a candidate is in no solution.
    fn rules_out(&self, tile: Squares, difficulty: Difficulty) -> bool {
        match difficulty {
            Difficulty::Easy => false,
            Difficulty::Medium => !self.after(tile).scarce().stranded.is_empty(),
            Difficulty::Hard => self.after(tile).with_forced_moves().is_none(),
        }
    }

    /// Whether the rules of a difficulty are enough to cover every square.
    pub fn can_be_solved_by(mut self, difficulty: Difficulty) -> bool {
        loop {
            let Some(position) = self.with_forced_moves() else { return false };
            if position.free.is_empty() {
                return true;
            }
            let all = position.candidates.iter().copied();
            let kept: Vec<_> = all.filter(|&tile| !position.rules_out(tile, difficulty)).collect();
            if kept.len() == position.candidates.len() {
                return false;
            }
            self = Self { free: position.free, candidates: kept };
        }
    }

    /// The tiles that the rules lay, in order. A harder rule is used only when the easier ones are
    /// stuck.
    pub fn deductions(mut self) -> Vec<Squares> {
        let mut laid = Vec::new();
        loop {
            let forced = self.scarce().forced;
            if let Some(&tile) = self.candidates.iter().find(|tile| tile.overlaps(forced)) {
                laid.push(tile);
                self = self.after(tile);
                continue;
            }
            let narrowed = [Difficulty::Medium, Difficulty::Hard].into_iter().find_map(|rule| {
                let all = self.candidates.iter().copied();
                let kept: Vec<_> = all.filter(|&tile| !self.rules_out(tile, rule)).collect();
                (kept.len() < self.candidates.len()).then_some(kept)
            });
            match narrowed {
                Some(kept) => self.candidates = kept,
                None => return laid,
            }
        }
    }

    /// Counts the solutions by backtracking, and stops once it has found `enough`.
    pub fn count_solutions(self, enough: usize) -> usize {
        let Some(position) = self.with_forced_moves() else { return 0 };
        if position.free.is_empty() {
            return 1;
        }
        let first_square = position.free.first();
        let mut found = 0;
        for &tile in position.candidates.iter().filter(|tile| tile.overlaps(first_square)) {
            if found >= enough {
                break;
            }
            found += position.after(tile).count_solutions(enough - found);
        }
        found
    }
}
