//! Makes puzzles that have exactly one solution: boards on which some tiles are given.
//!
//! A puzzle starts as a random tiling with every tile given. The tiles are then taken away in random
//! order, each only if the rest can still be worked out by the [`rules`] of the wanted difficulty.
//! The number of given tiles says little about how hard a puzzle is, so it is graded by the hardest
//! rule that it needs.

mod rules;

use rules::{MOST_SQUARES, Position, Squares};
use strum::{IntoStaticStr, VariantArray};

use super::{TileGrid, Tiling, shuffle, solve};
use crate::board::{Board, Triomino};
use crate::error::{Error, Result};
use crate::host::{Deadline, Job};
use crate::message::{Message, catalogued};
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

impl Difficulty {
    /// The level just below this one.
    fn easier(self) -> Option<Self> {
        match self {
            Self::Easy => None,
            Self::Medium => Some(Self::Easy),
            Self::Hard => Some(Self::Medium),
        }
    }
}

/// How many random tilings of a board are thinned out before one try at a puzzle fails.
const TILINGS_PER_TRY: usize = 40;

/// After this many tries in a row that give no new puzzle, a board is taken to have no more.
pub const TRIES_FOR_NEXT: usize = 48;
/// The first puzzle gets more tries, since the run fails without it and some boards rarely give one.
pub const TRIES_FOR_FIRST: usize = 8 * TRIES_FOR_NEXT;

/// Makes one try at a puzzle on each of some boards, and returns `None` if any of them fails.
///
/// Each puzzle comes as its solution, whose board holds the given tiles.
pub fn generate<'a>(
    boards: impl IntoIterator<Item = &'a Board>,
    difficulty: Difficulty,
    mut random: Random,
    job: &Job,
) -> Result<Option<Vec<Tiling>>> {
    let mut solutions = Vec::new();
    for board in boards {
        let deadline = job.deadline("the search for a puzzle");
        let Some(puzzle) = try_puzzle(board, difficulty, random.next_seed(), &deadline)? else {
            return Ok(None);
        };
        solutions.push(Tiling::find(&puzzle, None, job)?);
    }
    Ok(Some(solutions))
}

/// The solution of the first puzzle that a seed gives on a board.
pub fn first(board: &Board, difficulty: Difficulty, seed: u64, job: &Job) -> Result<Tiling> {
    for nth in 0..TRIES_FOR_FIRST {
        let solutions = generate([board], difficulty, Random::for_try(seed, nth), job)?;
        if let Some(solution) = solutions.and_then(|mut solutions| solutions.pop()) {
            return Ok(solution);
        }
    }
    Err(none_found("puzzle"))
}

/// The tiles of a puzzle's solution that are not given, in an order in which each can be worked out
/// from those before it. The puzzle must be one that was made here.
pub fn order_of_deduction(solution: &Tiling) -> Result<Vec<Triomino>> {
    let board = solution.board();
    let tiles: Vec<_> = solution.placements().map(|tile| tile.triomino).collect();
    let tile_on = |squares: Squares| {
        tiles.iter().copied().find(|tile| Squares::of(tile.cells(), board.cols()) == squares)
    };
    let deductions = Position::new(&TileGrid::new(board)?).deductions();
    Ok(deductions.into_iter().filter_map(tile_on).collect())
}

/// The error for a board that gave no puzzle. `key` is that of the option that set the difficulty.
pub fn none_found(key: &str) -> Error {
    Error::gave_up(catalogued!("no-puzzle-found"))
        .hint(catalogued!("no-puzzle-found-hint", option = Message::option(key)))
}

/// Returns the board with just enough tiles given, or `None` if it finds no puzzle of exactly that
/// difficulty.
fn try_puzzle(
    board: &Board,
    difficulty: Difficulty,
    seed: u64,
    deadline: &Deadline,
) -> Result<Option<Board>> {
    if board.bounds().area() > MOST_SQUARES {
        return Err(Error::limit(catalogued!("unique-too-large", most = MOST_SQUARES))
            .hint(catalogued!("unique-too-large-hint")));
    }
    let Ok(mut grid) = solve::solve(board, deadline)? else { return Ok(None) };
    let mut random = Random::new(seed);
    let empty_board = Position::new(&grid);
    for _ in 0..TILINGS_PER_TRY {
        shuffle::shuffle(&mut grid, random.next_seed(), deadline)?;
        let mut tiles: Vec<_> = grid.tiles(board.bounds()).collect();
        random.shuffle(&mut tiles);

        let mut given = Vec::new();
        let mut hidden = Squares::default();
        for tile in tiles {
            let with_tile = hidden | Squares::of(tile.cells(), board.cols());
            if empty_board.within(with_tile).can_be_solved_by(difficulty) {
                hidden = with_tile;
            } else {
                given.push(tile);
            }
        }

        let puzzle = empty_board.within(hidden);
        let is_too_easy =
            difficulty.easier().is_some_and(|easier| puzzle.clone().can_be_solved_by(easier));
        if !is_too_easy && puzzle.count_solutions(2) == 1 {
            given.sort_unstable();
            return Ok(Some(board.with_more_given(&given)));
        }
    }
    Ok(None)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::board::Cell;
    use crate::host::Host;
    use crate::tile::deduce::{candidates, dead_end};

    /// Applies the rules as they are stated, on a grid and with no bit sets.
    fn is_solved_by(board: &Board, difficulty: Difficulty) -> bool {
        let mut grid = TileGrid::new(board).unwrap();
        let mut discarded = BTreeSet::new();
        loop {
            let free: Vec<_> = grid.open_cells().filter(|&cell| grid.is_free(cell)).collect();
            let possible = |grid: &TileGrid, cell| -> Vec<Triomino> {
                candidates(grid, cell).filter(|tile| !discarded.contains(tile)).collect()
            };
            let mut choices = free.iter().map(|&cell| possible(&grid, cell));
            if let Some(only) = choices.find(|tiles| tiles.len() == 1) {
                grid.lay(only[0]);
                continue;
            }
            let is_wrong = |&tile: &Triomino| {
                let mut after = grid.clone();
                after.lay(tile);
                let strands_a_square = free
                    .iter()
                    .any(|&cell| after.is_free(cell) && possible(&after, cell).is_empty());
                match difficulty {
                    Difficulty::Easy => false,
                    Difficulty::Medium => strands_a_square,
                    Difficulty::Hard => {
                        strands_a_square
                            || dead_end(&mut grid.clone(), tile, board.bounds()).is_some()
                    }
                }
            };
            let tiles: BTreeSet<_> = free.iter().flat_map(|&cell| possible(&grid, cell)).collect();
            let wrong: Vec<_> = tiles.into_iter().filter(is_wrong).collect();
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
            for level in [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard] {
                let deadline = Job::new(&Host::memory()).deadline("test");
                let puzzle = try_puzzle(&board, level, seed.into(), &deadline).unwrap().unwrap();
                assert!(is_solved_by(&puzzle, level));
                assert!(level.easier().is_none_or(|easier| !is_solved_by(&puzzle, easier)));
            }
        }
    }
}
