//! Chooses different puzzles from a seed.

use rustc_hash::FxHashSet;

use super::{Handout, Kind, arrange};
use crate::board::{Board, Cell, Triomino};
use crate::error::{Error, Result};
use crate::host::Job;
use crate::layout::Area;
use crate::random::Random;
use crate::tile::unique::{self, Difficulty};
use crate::tile::{TileGrid, Tiling};

/// What one pupil gets. Each tiling's own board is the task, and the tiling its solution. A board
/// that has none, or is to be shown unsolved, has only its given tiles.
pub type Puzzle = Vec<Tiling>;

/// The tiles on a board, in order, and its defects.
pub type Solution = (Vec<Triomino>, Vec<Cell>);

pub const BOARDS_ON_A_PAGE: usize = 6;
/// New solutions are taken to have run out after so many repeats for each puzzle that is wanted.
const MOST_REPEATS: usize = 20;

/// What is asked of [`Handout::choose`].
pub struct Order<'a> {
    pub wanted: usize,
    pub level: Option<Difficulty>,
    /// Which of a run's kinds and levels it is for, from 1. It is 0 if there is only one.
    pub batch: u64,
    /// Solutions to avoid for as long as there are others. Those that are chosen are added.
    pub taken: Option<&'a mut FxHashSet<Solution>>,
}

impl Handout {
    /// Up to as many different puzzles as are wanted, and at least one.
    pub(super) fn choose(
        &self,
        Order { wanted, level, batch, mut taken }: Order,
        job: &Job,
    ) -> Result<Vec<Puzzle>> {
        /// Odd, and with no pattern, so that no batch meets the seed of another class.
        const SPREAD: u64 = 0x9E37_79B9_7F4A_7C15;
        // A board that cannot fit is refused before any work goes into tiling it.
        let squares = Area::squares((f64::from(self.board.cols()), f64::from(self.board.rows())));
        arrange::settle(None, self.paper.largest_square(squares, self.paper.size), "the board")?;
        if self.kind == Kind::Which {
            return Ok(vec![Vec::new()]);
        }
        if self.is_unsolved {
            return Ok(vec![vec![Tiling::as_given(&self.board)?; self.per_page.unwrap_or(1)]]);
        }
        let (seed, level) =
            (self.seed ^ batch.wrapping_mul(SPREAD), level.unwrap_or(Difficulty::Medium));
        let mut deck =
            self.deck(wanted + taken.as_ref().map_or(0, |taken| taken.len()), seed, job)?;
        if let Some(taken) = &taken {
            deck.boards.sort_by_cached_key(|tiling| taken.contains(&solution(tiling)));
        }

        let (mut puzzles, mut repeats) = (Vec::new(), Vec::new());
        let (mut seen, mut drawn, mut dry) = (FxHashSet::default(), 0, 0);
        let patience =
            |has_none| if has_none { unique::TRIES_FOR_FIRST } else { unique::TRIES_FOR_NEXT };
        while puzzles.len() < wanted && dry < patience(seen.is_empty()) {
            let round = Vec::from_iter(
                (drawn..drawn + wanted - puzzles.len()).map(|nth| (nth, deck.deal(nth))),
            );
            drawn += round.len();
            let alone = &job.subtask();
            let finish =
                |index: usize| self.finish(&round[index].1, level, (seed, round[index].0), alone);
            job.in_order(
                round.len(),
                || &finish,
                |puzzle| {
                    let puzzle = puzzle.filter(|puzzle| seen.insert(self.identity(puzzle)));
                    dry = if puzzle.is_some() && repeats.len() < MOST_REPEATS * wanted {
                        0
                    } else {
                        dry + 1
                    };
                    if let Some(puzzle) = puzzle {
                        let is_fresh = taken.as_mut().is_none_or(|taken| self.take(&puzzle, taken));
                        if is_fresh { &mut puzzles } else { &mut repeats }.push(puzzle);
                    }
                    Ok(())
                },
            )?;
        }
        puzzles.extend(repeats);
        puzzles.truncate(wanted);
        if puzzles.is_empty() { Err(unique::none_found("difficulty")) } else { Ok(puzzles) }
    }

    /// Enough boards for so many puzzles, if there are so many.
    fn deck(&self, puzzles: usize, seed: u64, job: &Job) -> Result<Deck> {
        let mut random = Random::new(seed);
        let most =
            self.per_page.unwrap_or(if self.kind == Kind::Pencil { BOARDS_ON_A_PAGE } else { 1 });
        if self.kind == Kind::Possible {
            return Ok(Deck {
                boards: Vec::new(),
                small: None,
                per_page: 0,
                left: Vec::new(),
                random,
            });
        }
        let boards = tileable(&self.board, puzzles * most, &mut random, job)?;
        // Nobody gets the same board twice on a page, unless that was asked for.
        let per_page = self.per_page.unwrap_or(most.min(boards.len()));
        // Every kind draws these, since a seed's later shuffles depend on it.
        let small = tileable(&Board::new(4, 4)?, 16, &mut random, job)?;
        Ok(Deck {
            boards,
            small: (self.kind == Kind::Ladder).then_some(small),
            per_page,
            left: Vec::new(),
            random,
        })
    }

    /// Makes a draw of a seed into a puzzle of its kind. `None` if that gives none.
    fn finish(
        &self,
        boards: &Puzzle,
        level: Difficulty,
        draw: (u64, usize),
        job: &Job,
    ) -> Result<Option<Puzzle>> {
        match self.kind {
            Kind::Unique => unique::generate(
                boards.iter().map(Tiling::board),
                level,
                Random::for_try(draw.0, draw.1),
                job,
            ),
            Kind::Possible => self.mixed_boards(level, draw, job).map(Some),
            _ => Ok(Some(boards.clone())),
        }
    }

    /// Those by which a puzzle is known. A ladder is known by its last.
    fn main_boards<'a>(&self, puzzle: &'a Puzzle) -> impl Iterator<Item = &'a Tiling> {
        puzzle.iter().skip(if self.kind == Kind::Ladder { 2 } else { 0 })
    }

    /// What must differ for two puzzles to be different.
    fn identity(&self, puzzle: &Puzzle) -> Vec<(String, Vec<Cell>)> {
        let squares = |board: &Board| {
            let given = board.given().iter().flat_map(|(_, tile)| tile.cells());
            (board.size(), Vec::from_iter(board.defects().iter().copied().chain(given)))
        };
        sorted(self.main_boards(puzzle).map(Tiling::board).map(squares))
    }

    /// Takes a puzzle's solutions if none of them is taken. The small boards of `possible` are
    /// too few for that, and only its pages differ.
    fn take(&self, puzzle: &Puzzle, taken: &mut FxHashSet<Solution>) -> bool {
        let own = Vec::from_iter(
            self.main_boards(puzzle).filter(|_| self.kind != Kind::Possible).map(solution),
        );
        let is_fresh = !own.iter().any(|solution| taken.contains(solution));
        taken.extend(own.into_iter().filter(|_| is_fresh));
        is_fresh
    }
}

fn solution(tiling: &Tiling) -> Solution {
    (sorted(tiling.placements().map(|tile| tile.triomino)), tiling.board().defects().into())
}

fn sorted<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    items.sort_unstable();
    items
}

/// Tiled boards, dealt out a page at a time.
struct Deck {
    boards: Vec<Tiling>,
    /// The 4×4 boards, for a ladder.
    small: Option<Vec<Tiling>>,
    per_page: usize,
    /// The boards that have not been dealt since the last shuffle.
    left: Vec<usize>,
    random: Random,
}

impl Deck {
    fn deal(&mut self, nth: usize) -> Puzzle {
        let pick = |from: &[Tiling], nth: usize| from[nth % from.len()].clone();
        if let Some(small) = &self.small {
            return vec![pick(small, 2 * nth), pick(small, 2 * nth + 1), pick(&self.boards, nth)];
        }
        // A fresh shuffle whenever the boards run out makes new sets of the old boards.
        if self.left.len() < self.per_page {
            self.left = Vec::from_iter(0..self.boards.len().max(self.per_page));
            if nth > 0 {
                self.random.shuffle(&mut self.left);
            }
        }
        self.left.drain(..self.per_page).map(|at| pick(&self.boards, at)).collect()
    }
}

/// Up to `wanted` ways of adding as many defects as the area needs, each with a tiling.
fn tileable(board: &Board, wanted: usize, random: &mut Random, job: &Job) -> Result<Vec<Tiling>> {
    let needed = (board.free_squares() % 3) as usize;
    if needed == 0 {
        return Ok(vec![Tiling::find(board, None, job)?]);
    }
    let mut cells = Vec::from_iter(TileGrid::new(board)?.open_cells());
    random.shuffle(&mut cells);
    let (count, mut found) = (cells.len(), Vec::new());
    let apart = 1..=if needed == 1 { 1 } else { ((count - 1) / 2).clamp(1, 8) };
    for (apart, first) in apart.flat_map(|apart| (0..count).map(move |first| (apart, first))) {
        let defects = [cells[first], cells[(first + apart) % count]];
        let board =
            defects[..needed].iter().copied().try_fold(board.clone(), Board::with_defect)?;
        found.extend(Tiling::attempt(&board, None, job)?.ok());
        if found.len() == wanted {
            break;
        }
    }
    if found.is_empty() {
        return Err(Error::impossible("no choice of defects gives this board a tiling")
            .hint("choose another board"));
    }
    Ok(found)
}
