//! Puzzles with exactly one solution, made by taking given tiles away from a random tiling.
//!
//! The number of given tiles says little about difficulty. The hardest rule needed does.

use std::ops::{BitAnd, BitOr, Not};

use strum::{IntoStaticStr, VariantArray};

use super::{TileGrid, Tiling, shuffle, solve};
use crate::board::{Board, Cell, Triomino};
use crate::error::{Error, Result};
use crate::host::{Deadline, Job};
use crate::message::{Message, message};
use crate::option::Choice;
use crate::random::Random;

/// The hardest rule that a puzzle needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Difficulty {
    /// Some square has only one possible tile.
    Easy,
    /// First discard the tiles that would leave a square with none.
    Medium,
    /// Try a tile, and follow forced moves to a contradiction.
    Hard,
}

impl Choice for Difficulty {}

pub const LARGEST: u64 = 256;
/// Tilings to try before giving a board up.
const ATTEMPTS: usize = 40;

/// So many draws in a row with no new puzzle mean that there are no more.
pub const TRIES_FOR_NEXT: usize = 48;
/// Draws allowed for the first puzzle: more, since the run fails without one, and some are rare.
pub const TRIES_FOR_FIRST: usize = 8 * TRIES_FOR_NEXT;

/// A puzzle on each of some boards, or `None` if one of them gave none. Each comes as its solution,
/// whose board holds the given tiles.
pub fn generate<'a>(
    boards: impl IntoIterator<Item = &'a Board>,
    difficulty: Difficulty,
    mut random: Random,
    job: &Job,
) -> Result<Option<Vec<Tiling>>> {
    let with_givens = |board| {
        let task = puzzle(
            board,
            difficulty,
            random.next_seed(),
            &job.deadline("the search for a puzzle"),
        )?;
        task.map(|task| Tiling::find(&task, None, job)).transpose()
    };
    boards.into_iter().map(with_givens).collect()
}

/// The first puzzle that a seed gives on a board.
pub fn first(board: &Board, difficulty: Difficulty, seed: u64, job: &Job) -> Result<Tiling> {
    let mut draws = (0..TRIES_FOR_FIRST).map(|nth| {
        Ok(generate([board], difficulty, Random::for_try(seed, nth), job)?
            .and_then(|mut one| one.pop()))
    });
    draws.find_map(Result::transpose).unwrap_or_else(|| Err(none_found("puzzle")))
}

/// `option` is the one that sets the difficulty.
pub fn none_found(option: &str) -> Error {
    Error::gave_up("found no puzzle of that difficulty on this board").hint(message!(
        "choose a larger [size], or a lower {option}",
        option = Message::option(option)
    ))
}

/// The board with enough tiles given, or `None` if no puzzle of just that difficulty was found.
fn puzzle(
    board: &Board,
    difficulty: Difficulty,
    seed: u64,
    deadline: &Deadline,
) -> Result<Option<Board>> {
    if board.bounds().area() > LARGEST {
        return Err(Error::limit(format!("a unique puzzle has at most {LARGEST} squares"))
            .hint("use --size 16 or less"));
    }
    let Ok(mut grid) = solve::solve(board, deadline)? else { return Ok(None) };
    let mut random = Random::new(seed);
    let squares = |tile: &Triomino| Squares::of(tile.cells(), board);
    let blank = Solving::new(&grid, board);
    for _ in 0..ATTEMPTS {
        shuffle::shuffle(&mut grid, random.next_seed(), deadline)?;
        let mut tiles = Vec::from_iter(grid.tiles(board.bounds()));
        random.shuffle(&mut tiles);
        let mut hidden = Squares::default();
        tiles.retain(|tile| {
            let can_go = blank.within(hidden | squares(tile)).yields_to(difficulty);
            if can_go {
                hidden = hidden | squares(tile);
            }
            !can_go
        });
        let state = blank.within(hidden);
        let easier = match difficulty {
            Difficulty::Easy => None,
            Difficulty::Medium => Some(Difficulty::Easy),
            Difficulty::Hard => Some(Difficulty::Medium),
        };
        if !easier.is_some_and(|easier| state.clone().yields_to(easier)) && state.solutions(2) == 1
        {
            tiles.sort_unstable();
            return Ok(Some(board.with_more_given(&tiles)));
        }
    }
    Ok(None)
}

/// A set of squares, a bit for each.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Squares([u64; LARGEST as usize / 64]);

impl Squares {
    fn of(cells: impl IntoIterator<Item = Cell>, board: &Board) -> Self {
        let mut set = Self::default();
        for index in cells.into_iter().map(|cell| cell.row * board.cols() + cell.col) {
            set.0[index as usize / 64] |= 1 << (index % 64);
        }
        set
    }

    fn is_empty(self) -> bool {
        self.0.into_iter().fold(0, u64::bitor) == 0
    }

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

/// The squares left to cover, and the tiles that might still cover them.
#[derive(Clone)]
struct Solving {
    free: Squares,
    tiles: Vec<Squares>,
}

impl Solving {
    fn new(grid: &TileGrid, board: &Board) -> Self {
        let fitting =
            grid.open_cells().flat_map(Triomino::starting_at).filter(|&tile| grid.is_open_to(tile));
        Self {
            free: Squares::of(grid.open_cells(), board),
            tiles: fitting.map(|tile| Squares::of(tile.cells(), board)).collect(),
        }
    }

    fn within(&self, free: Squares) -> Self {
        Self {
            free,
            tiles: self.tiles.iter().copied().filter(|&tile| (tile & !free).is_empty()).collect(),
        }
    }

    /// The squares that no tile reaches, and those that exactly one does.
    fn scarce(&self) -> (Squares, Squares) {
        let count =
            |(once, twice): (Squares, Squares), &tile: &Squares| (once | tile, twice | once & tile);
        let (once, twice) = self.tiles.iter().fold(Default::default(), count);
        (self.free & !once, once & !twice)
    }

    /// Lays every tile that is the only one for some square. `None` at a contradiction.
    fn forced(mut self) -> Option<Self> {
        loop {
            let (stranded, single) = self.scarce();
            let only = self.tiles.iter().find(|&&tile| !(tile & single).is_empty());
            let Some(&tile) = only.filter(|_| stranded.is_empty()) else {
                return stranded.is_empty().then_some(self);
            };
            self.free = self.free & !tile;
            self.tiles.retain(|&other| (other & tile).is_empty());
        }
    }

    /// Whether rules up to this difficulty cover every square.
    fn yields_to(mut self, difficulty: Difficulty) -> bool {
        loop {
            let Some(state) = self.forced() else { return false };
            let is_wrong = |&tile: &Squares| {
                let after = state.within(state.free & !tile);
                match difficulty {
                    Difficulty::Easy => false,
                    Difficulty::Medium => !after.scarce().0.is_empty(),
                    Difficulty::Hard => after.forced().is_none(),
                }
            };
            if state.free.is_empty() || difficulty == Difficulty::Easy {
                return state.free.is_empty();
            }
            self = Self {
                free: state.free,
                tiles: state.tiles.iter().copied().filter(|tile| !is_wrong(tile)).collect(),
            };
            if self.tiles.len() == state.tiles.len() {
                return false;
            }
        }
    }

    /// Counts by plain search, as far as `enough`.
    fn solutions(&self, enough: usize) -> usize {
        let Some(state) = self.clone().forced() else { return 0 };
        if state.free.is_empty() {
            return 1;
        }
        let choices = state.tiles.iter().filter(|&&tile| !(tile & state.free.first()).is_empty());
        let mut found = 0;
        for &tile in choices {
            if found >= enough {
                break;
            }
            found += state.within(state.free & !tile).solutions(enough - found);
        }
        found
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::host::{Host, Job};
    use crate::tile::deduce::{dead_end, options};

    /// The rules as they are stated, on the grid and with no bit sets.
    fn is_solved_by(board: &Board, difficulty: Difficulty) -> bool {
        let (mut grid, mut discarded) = (TileGrid::new(board).unwrap(), BTreeSet::new());
        loop {
            let free = Vec::from_iter(grid.open_cells().filter(|&cell| grid.is_free(cell)));
            let left = |grid: &TileGrid, cell| {
                Vec::from_iter(options(grid, cell).filter(|tile| !discarded.contains(tile)))
            };
            if let Some(only) =
                free.iter().map(|&cell| left(&grid, cell)).find(|tiles| tiles.len() == 1)
            {
                grid.lay(only[0]);
                continue;
            }
            let tiles = BTreeSet::from_iter(free.iter().flat_map(|&cell| left(&grid, cell)));
            let wrong = Vec::from_iter(tiles.into_iter().filter(|&tile| {
                let mut after = grid.clone();
                after.lay(tile);
                let strands =
                    free.iter().any(|&cell| after.is_free(cell) && left(&after, cell).is_empty());
                let contradicts = || dead_end(&mut grid.clone(), tile, board.bounds()).is_some();
                difficulty > Difficulty::Easy && strands
                    || difficulty == Difficulty::Hard && contradicts()
            }));
            if wrong.is_empty() {
                return free.is_empty();
            }
            discarded.extend(wrong);
        }
    }

    #[test]
    fn a_puzzle_needs_the_rule_that_it_is_graded_by() {
        for seed in 0..6 {
            let board = Board::new(8, 8).unwrap().with_defect(Cell::new(seed, 2)).unwrap();
            let [easy, medium, hard] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard]
                .map(|level| {
                    puzzle(&board, level, seed.into(), &Job::new(&Host::memory()).deadline("test"))
                        .unwrap()
                        .unwrap()
                });
            assert!(is_solved_by(&easy, Difficulty::Easy));
            assert!(
                is_solved_by(&medium, Difficulty::Medium)
                    && !is_solved_by(&medium, Difficulty::Easy)
            );
            assert!(
                is_solved_by(&hard, Difficulty::Hard) && !is_solved_by(&hard, Difficulty::Medium)
            );
        }
    }
}
