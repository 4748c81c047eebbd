//! Chooses different puzzles from a seed. Every one that is chosen comes with a solution.

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use rustc_hash::FxHashSet;

use super::{Handout, Kind};
use crate::board::{Board, Cell};
use crate::error::{Error, Result};
use crate::host::Job;
use crate::tile::{Field, Tiling, unique};

/// What one pupil gets. Each tiling's own board is the task, and the tiling its solution.
pub type Puzzle = Vec<Tiling>;

const PENCIL_BOARDS: usize = 6;

impl Handout {
    /// Up to `wanted` different puzzles, and at least one.
    pub(super) fn choose(&self, wanted: usize, job: &Job) -> Result<Vec<Puzzle>> {
        if self.kind == Kind::Which {
            return Ok(vec![Vec::new()]);
        }
        if self.is_unsolved {
            return Ok(vec![vec![Tiling::as_given(&self.board)?; self.per_page.unwrap_or(1)]]);
        }
        let mut random = ChaCha8Rng::seed_from_u64(self.seed);
        let most =
            self.per_page.unwrap_or(if self.kind == Kind::Pencil { PENCIL_BOARDS } else { 1 });
        let boards = tileable(&self.board, wanted * most, &mut random, job)?;
        // Nobody gets the same board twice on a page, unless that was asked for.
        let per_page = self.per_page.unwrap_or(most.min(boards.len()));
        let small = tileable(&Board::new(4, 4)?, 16, &mut random, job)?;
        let pick = |from: &[Tiling], nth: usize| from[nth % from.len()].clone();
        let mut dealt = Vec::new();
        let mut deal = |nth: usize| -> Puzzle {
            match self.kind {
                Kind::Ladder => {
                    vec![pick(&small, 2 * nth), pick(&small, 2 * nth + 1), pick(&boards, nth)]
                }
                // A fresh shuffle whenever the boards run out makes new sets of the old boards.
                _ => {
                    if dealt.len() < per_page {
                        dealt = Vec::from_iter(0..boards.len().max(per_page));
                        if nth > 0 {
                            dealt.shuffle(&mut random)
                        }
                    }
                    dealt.drain(..per_page).map(|at| pick(&boards, at)).collect()
                }
            }
        };

        let (mut puzzles, mut seen, mut drawn, mut dry) = (Vec::new(), FxHashSet::default(), 0, 0);
        while puzzles.len() < wanted && dry < unique::DRY_SPELL {
            let round =
                Vec::from_iter((drawn..drawn + wanted - puzzles.len()).map(|nth| (nth, deal(nth))));
            drawn += round.len();
            let alone = &job.alone();
            let finish = |index: usize| self.finish(&round[index].1, round[index].0, alone);
            job.in_order(
                round.len(),
                || &finish,
                |puzzle| {
                    let puzzle = puzzle.filter(|puzzle| seen.insert(self.identity(puzzle)));
                    dry = if puzzle.is_some() { 0 } else { dry + 1 };
                    puzzles.extend(puzzle);
                    Ok(())
                },
            )?;
        }
        if puzzles.is_empty() {
            return Err(unique::none_found("--difficulty"));
        }
        Ok(puzzles)
    }

    /// Gives each board of a `unique` puzzle its tiles. `None` if one of them does not allow that.
    fn finish(&self, puzzle: &Puzzle, nth: usize, job: &Job) -> Result<Option<Puzzle>> {
        let Kind::Unique(difficulty) = self.kind else { return Ok(Some(puzzle.clone())) };
        unique::draw(puzzle.iter().map(Tiling::board), difficulty, (self.seed, nth), job)
    }

    /// What must differ for two puzzles to be different. A ladder is known by its last board.
    fn identity(&self, puzzle: &Puzzle) -> Vec<Vec<Cell>> {
        let squares = |tiling: &Tiling| {
            let given = tiling.board().given().iter().flat_map(|(_, tile)| tile.cells());
            Vec::from_iter(tiling.board().defects().iter().copied().chain(given))
        };
        let mut boards = Vec::from_iter(
            puzzle.iter().skip(if self.kind == Kind::Ladder { 2 } else { 0 }).map(squares),
        );
        boards.sort_unstable();
        boards
    }
}

/// Up to `wanted` ways of adding as many defects as the area needs, each with a tiling.
fn tileable(
    board: &Board,
    wanted: usize,
    random: &mut ChaCha8Rng,
    job: &Job,
) -> Result<Vec<Tiling>> {
    let needed = (board.free_squares() % 3) as usize;
    if needed == 0 {
        return Ok(vec![Tiling::find(board, None, job)?]);
    }
    let mut cells = Vec::from_iter(Field::new(board)?.open_cells());
    cells.shuffle(random);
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
