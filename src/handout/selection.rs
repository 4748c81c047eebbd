//! Chooses different puzzles for one group of pupils, from a seed.
//!
//! A kind makes numbered *tries*, each of which may give a puzzle. Every try has random numbers of
//! its own, and the results are judged in order, so the threads have no effect on what is chosen.

use rustc_hash::FxHashSet;

use super::kind::Puzzle;
use crate::board::{Board, Cell, Triomino};
use crate::error::Result;
use crate::host::Job;
use crate::random::Random;
use crate::tile::Tiling;
use crate::tile::unique::{self, Difficulty};

/// Unused solutions are taken to have run out once there are this many puzzles with used ones for
/// each puzzle that is wanted.
const MOST_REPEATS_PER_PUZZLE: usize = 20;

/// The dealer's request to a kind, for the puzzles of one group of pupils.
pub struct Selection<'a> {
    /// How many different puzzles are wanted. It is at least 1.
    pub wanted: usize,
    /// The group's level. A kind that has no levels ignores it.
    pub level: Difficulty,
    /// The seed of this group.
    pub seed: u64,
    /// The solutions to avoid for as long as there are others. Those of the chosen puzzles are
    /// added. This is `None` if the lesson has no other group.
    pub used_solutions: Option<&'a mut UsedSolutions>,
}

impl Selection<'_> {
    /// Makes tries until there are enough different puzzles, or new ones have stopped coming. It
    /// fails if no try gives a puzzle.
    ///
    /// `deal` gives the starting material for the try with some number, such as its boards. It is
    /// called in order, on this thread. `make` turns that material into a puzzle, if it can, and
    /// runs on any thread.
    pub fn choose<Material: Sync>(
        self,
        job: &Job,
        mut deal: impl FnMut(usize) -> Material,
        make: impl Fn(&Material, Random, &Job) -> Result<Option<Box<dyn Puzzle>>> + Sync,
    ) -> Result<Vec<Box<dyn Puzzle>>> {
        let seed = self.seed;
        let subtask = job.subtask();
        let mut candidates = Candidates::new(self);
        let mut first_try = 0;
        while candidates.missing() > 0 && !candidates.have_run_out() {
            let tries = first_try..first_try + candidates.missing();
            let materials: Vec<Material> = tries.map(&mut deal).collect();
            let make_nth = |nth: usize| {
                make(&materials[nth], Random::for_try(seed, first_try + nth), &subtask)
            };
            let judge = |result| {
                candidates.judge(result);
                Ok(())
            };
            job.in_order(materials.len(), || &make_nth, judge)?;
            first_try += materials.len();
        }
        candidates.into_chosen()
    }
}

/// The different puzzles that the tries have given so far.
struct Candidates<'a> {
    selection: Selection<'a>,
    /// The puzzles whose solutions nobody else has.
    fresh: Vec<Box<dyn Puzzle>>,
    /// The puzzles that repeat a used solution. These only make up the number at the end.
    repeats: Vec<Box<dyn Puzzle>>,
    seen: FxHashSet<Identity>,
    /// How many tries in a row have brought nothing of use.
    fruitless_tries: usize,
}

impl<'a> Candidates<'a> {
    fn new(selection: Selection<'a>) -> Self {
        Self {
            selection,
            fresh: Vec::new(),
            repeats: Vec::new(),
            seen: FxHashSet::default(),
            fruitless_tries: 0,
        }
    }

    /// How many more fresh puzzles are wanted.
    fn missing(&self) -> usize {
        self.selection.wanted - self.fresh.len()
    }

    /// Whether so many tries have been fruitless that more are not worth making.
    fn have_run_out(&self) -> bool {
        let limit =
            if self.seen.is_empty() { unique::TRIES_FOR_FIRST } else { unique::TRIES_FOR_NEXT };
        self.fruitless_tries >= limit
    }

    /// Takes in the result of the next try.
    fn judge(&mut self, result: Option<Box<dyn Puzzle>>) {
        self.fruitless_tries += 1;
        let Some(puzzle) = result else { return };
        let is_new = self.seen.insert(puzzle.identity());
        if !is_new {
            return;
        }
        if self.repeats.len() < MOST_REPEATS_PER_PUZZLE * self.selection.wanted {
            self.fruitless_tries = 0;
        }
        let is_fresh = match &mut self.selection.used_solutions {
            Some(used) => used.claim(puzzle.solutions()),
            None => true,
        };
        if is_fresh {
            self.fresh.push(puzzle);
        } else {
            self.repeats.push(puzzle);
        }
    }

    fn into_chosen(self) -> Result<Vec<Box<dyn Puzzle>>> {
        if self.seen.is_empty() {
            return Err(unique::none_found("difficulty"));
        }
        Ok(self.fresh.into_iter().chain(self.repeats).take(self.selection.wanted).collect())
    }
}

/// What tells one puzzle from another: its boards, in whatever order they stand on the page.
#[derive(PartialEq, Eq, Hash)]
pub struct Identity(Vec<BoardIdentity>);

#[derive(PartialEq, Eq, PartialOrd, Ord, Hash)]
struct BoardIdentity {
    rows: u32,
    cols: u32,
    /// The defects, and then the squares of each given tile.
    occupied: Vec<Cell>,
}

impl Identity {
    /// The identity of a puzzle that is known by these boards.
    pub fn of(boards: &[&Board]) -> Self {
        let mut identities = Vec::new();
        for board in boards {
            let mut occupied = board.defects().to_vec();
            occupied.extend(board.given().iter().flat_map(|(_, tile)| tile.cells()));
            identities.push(BoardIdentity { rows: board.rows(), cols: board.cols(), occupied });
        }
        identities.sort_unstable();
        Self(identities)
    }
}

/// The tilings that already solve some puzzle of a lesson.
#[derive(Default)]
pub struct UsedSolutions(FxHashSet<Solution>);

impl UsedSolutions {
    /// How many tilings are used.
    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn contains(&self, tiling: &Tiling) -> bool {
        self.0.contains(&Solution::of(tiling))
    }

    /// Marks all these tilings as used if none of them is used yet, and says whether it did.
    fn claim(&mut self, tilings: &[Tiling]) -> bool {
        let solutions: Vec<_> = tilings.iter().map(Solution::of).collect();
        if solutions.iter().any(|solution| self.0.contains(solution)) {
            return false;
        }
        self.0.extend(solutions);
        true
    }
}

/// A tiling as a pupil sees it, with no regard to the tiles' numbers or to which were given.
#[derive(PartialEq, Eq, Hash)]
struct Solution {
    /// The tiles, sorted.
    tiles: Vec<Triomino>,
    defects: Vec<Cell>,
}

impl Solution {
    fn of(tiling: &Tiling) -> Self {
        let mut tiles: Vec<_> = tiling.placements().map(|tile| tile.triomino).collect();
        tiles.sort_unstable();
        Self { tiles, defects: tiling.board().defects().to_vec() }
    }
}
