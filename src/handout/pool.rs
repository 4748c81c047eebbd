//! Remembers which puzzles of one kind and board are taken, and finds a pupil one that is not.

use rustc_hash::FxHashSet;

use super::fingerprint::Fingerprint;
use super::kind::Puzzle;
use super::stream::Stream;
use crate::error::Result;
use crate::host::Job;

/// How new a puzzle would be to a pupil, from the worst to the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Novelty {
    /// The pupil has this puzzle on an earlier page.
    OwnRepeat,
    /// Another pupil has this puzzle.
    Shared,
    /// Nobody has this puzzle, but somebody has one with the same solution.
    KnownSolution,
    Fresh,
}

/// The puzzles of one kind and board that have been dealt so far.
#[derive(Default)]
pub struct Pool {
    puzzles: FxHashSet<Fingerprint>,
    solutions: FxHashSet<Fingerprint>,
    /// Each pupil's index, with each puzzle that the pupil has.
    holdings: FxHashSet<(usize, Fingerprint)>,
}

impl Pool {
    /// How many different puzzles are taken.
    pub fn count(&self) -> usize {
        self.puzzles.len()
    }

    /// The first puzzle, of `first` and the rest of its stream, that is at least as new as `wanted`.
    /// If `patience` more draws bring none, it is the first of the newest that came.
    pub fn search(
        &self,
        pupil: usize,
        first: Box<dyn Puzzle>,
        mut rest: Stream,
        wanted: Novelty,
        patience: usize,
        job: &Job,
    ) -> Result<(Box<dyn Puzzle>, Novelty)> {
        let mut best_novelty = self.novelty(pupil, &*first);
        let mut best = first;
        for _ in 0..patience {
            if best_novelty >= wanted {
                break;
            }
            let Some(puzzle) = rest.draw(job)? else { break };
            let novelty = self.novelty(pupil, &*puzzle);
            if novelty > best_novelty {
                best = puzzle;
                best_novelty = novelty;
            }
        }
        Ok((best, best_novelty))
    }

    /// Records that a pupil has a puzzle.
    pub fn take(&mut self, pupil: usize, puzzle: &dyn Puzzle) {
        let identity = puzzle.identity();
        self.puzzles.insert(identity);
        self.holdings.insert((pupil, identity));
        self.solutions.extend(puzzle.solutions().iter().map(Fingerprint::of_solution));
    }

    fn novelty(&self, pupil: usize, puzzle: &dyn Puzzle) -> Novelty {
        let identity = puzzle.identity();
        let mut solutions = puzzle.solutions().iter().map(Fingerprint::of_solution);
        if self.holdings.contains(&(pupil, identity)) {
            Novelty::OwnRepeat
        } else if self.puzzles.contains(&identity) {
            Novelty::Shared
        } else if solutions.any(|solution| self.solutions.contains(&solution)) {
            Novelty::KnownSolution
        } else {
            Novelty::Fresh
        }
    }
}
