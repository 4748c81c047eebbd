//! Who gets which puzzle.

use rustc_hash::FxHashSet;

use super::puzzles::{Order, Puzzle, Solution};
use super::{Handout, Kind};
use crate::error::Result;
use crate::host::Job;
use crate::option::Choice;
use crate::tile::unique::Difficulty;

/// The name may be empty.
#[derive(Clone, Default)]
pub struct Pupil {
    pub name: String,
    pub level: Option<Difficulty>,
}

/// The puzzles of one kind, for a whole class.
pub struct Set {
    pub handout: Handout,
    /// Each with its level, if its kind has levels.
    pub puzzles: Vec<(Puzzle, Option<Difficulty>)>,
    /// For each pupil, one of those.
    pub dealt: Vec<usize>,
    /// Whether there are fewer than were wanted.
    pub is_short: bool,
}

pub struct Dealer<'a> {
    pupils: &'a [Pupil],
    /// Different puzzles, in each kind and level.
    most: usize,
    is_booklet: bool,
    /// How many batches of puzzles have been chosen, and all their solutions.
    batches: u64,
    taken: FxHashSet<Solution>,
}

impl<'a> Dealer<'a> {
    pub fn new(pupils: &'a [Pupil], most: Option<usize>, is_booklet: bool) -> Self {
        Self {
            pupils,
            most: most.unwrap_or(usize::MAX),
            is_booklet,
            batches: 0,
            taken: FxHashSet::default(),
        }
    }

    pub fn deal(&mut self, handout: Handout, job: &Job) -> Result<Set> {
        let mut in_turn = handout.levels.iter().copied().cycle();
        let level = |pupil: &Pupil| {
            pupil.level.filter(|_| !handout.levels.is_empty()).or_else(|| in_turn.next())
        };
        let levels = Vec::from_iter(self.pupils.iter().map(level));
        // One kind at one level draws from the seed itself, since a seed must keep its puzzles.
        let is_varied = self.is_booklet || levels.iter().any(|&level| level != levels[0]);

        let (mut puzzles, mut dealt, mut is_short) = (Vec::new(), vec![0; levels.len()], false);
        for level in Difficulty::all().map(Some).chain([None]) {
            let group = Vec::from_iter((0..levels.len()).filter(|&pupil| levels[pupil] == level));
            if group.is_empty() {
                continue;
            }
            self.batches += u64::from(is_varied);
            let wanted = group.len().min(self.most);
            let order = Order {
                wanted,
                level,
                batch: self.batches,
                taken: is_varied.then_some(&mut self.taken),
            };
            let chosen = handout.choose(order, job)?;
            is_short |= chosen.len() < wanted && handout.kind != Kind::Which;
            for (nth, pupil) in group.into_iter().enumerate() {
                dealt[pupil] = puzzles.len() + nth % chosen.len();
            }
            puzzles.extend(chosen.into_iter().map(|puzzle| (puzzle, level)));
        }
        Ok(Set { handout, puzzles, dealt, is_short })
    }
}

impl Set {
    pub fn first(&self) -> &Puzzle {
        &self.puzzles[self.dealt[0]].0
    }

    pub fn has_level(&self, level: Difficulty) -> bool {
        self.puzzles.iter().any(|&(_, own)| own == Some(level))
    }

    pub fn has_several_levels(&self) -> bool {
        self.puzzles.iter().any(|&(_, level)| level != self.puzzles[0].1)
    }
}
