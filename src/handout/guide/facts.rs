//! What the solver says of the boards that were dealt.

use rustc_hash::FxHashSet;

use super::bricks;
use crate::board::Board;
use crate::error::Result;
use crate::handout::fingerprint::Fingerprint;
use crate::handout::set::PuzzleSet;
use crate::host::Job;
use crate::tile::unique::Difficulty;
use crate::tile::{Reason, Tiling};

/// A board, with the evidence for whether it can be covered.
#[derive(Clone)]
pub enum Case {
    Tileable(Tiling),
    /// The board has this tiling and no other.
    OnlySolution(Tiling),
    Impossible {
        board: Board,
        reason: Reason,
    },
}

impl Case {
    /// Asks the solver about a board.
    pub fn decide(board: &Board, job: &Job) -> Result<Self> {
        Ok(match Tiling::attempt(board, None, job)? {
            Ok(tiling) => Self::Tileable(tiling),
            Err(reason) => Self::Impossible { board: board.clone(), reason },
        })
    }

    pub fn board(&self) -> &Board {
        match self {
            Self::Tileable(tiling) | Self::OnlySolution(tiling) => tiling.board(),
            Self::Impossible { board, .. } => board,
        }
    }
}

/// The different boards of some sets, sorted by what is true of them.
#[derive(Default)]
pub struct Facts {
    /// A tiling of each board that has one, except where the point is that it has only one.
    pub tilings: Vec<Tiling>,
    /// The solution of the first board that is set for having only one.
    pub only_solution: Option<Tiling>,
    /// Each board that has no tiling, with the reason.
    pub failures: Vec<(Board, Reason)>,
    /// Whether each board of `tilings` has some tiling with a brick in it. That is not looked into
    /// if the recursion tiles them all.
    pub has_bricks: bool,
    pub hardest: Option<Difficulty>,
}

impl Facts {
    pub fn of(sets: &[&PuzzleSet], job: &Job) -> Result<Self> {
        let hardest = sets.iter().filter_map(|set| set.hardest_level()).max();
        let mut facts = Self { hardest, ..Self::default() };
        let mut seen = FxHashSet::default();
        for dealt in sets.iter().flat_map(|set| &set.puzzles) {
            job.check()?;
            for case in dealt.puzzle.cases(job)? {
                if !seen.insert(Fingerprint::of_board(case.board())) {
                    continue;
                }
                match case {
                    Case::Tileable(tiling) => facts.tilings.push(tiling),
                    Case::OnlySolution(tiling) => {
                        facts.only_solution.get_or_insert(tiling);
                    }
                    Case::Impossible { board, reason } => facts.failures.push((board, reason)),
                }
            }
        }
        if facts.tilings.iter().any(|tiling| tiling.levels().is_none()) {
            facts.has_bricks = bricks::all_allow_one(&facts.tilings, job)?;
        }
        Ok(facts)
    }

    /// Whether the recursion tiles any of the boards.
    pub fn has_quartered_board(&self) -> bool {
        self.tilings.iter().any(|tiling| tiling.levels().is_some())
    }

    /// Whether the recursion tiles every board that has a tiling, and has quarters to cut it into.
    pub fn are_all_quartered(&self) -> bool {
        let has_quarters = |tiling: &Tiling| tiling.levels().is_some_and(|levels| levels > 1);
        !self.tilings.is_empty() && self.tilings.iter().all(has_quarters)
    }
}
