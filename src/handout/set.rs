//! The puzzles of one kind that a class has been dealt, and who has which.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::fingerprint::Code;
use super::guide::Guidance;
use super::kind::Puzzle;
use super::paper::Paper;
use crate::host::Remark;
use crate::language::say;
use crate::layout::Mm;
use crate::tile::unique::Difficulty;

/// A puzzle that one or more pupils have.
pub struct DealtPuzzle {
    pub puzzle: Box<dyn Puzzle>,
    /// The level that it was made for, which is `None` in a kind that has no levels.
    pub level: Option<Difficulty>,
    pub code: Code,
}

/// The puzzles of one kind for a whole class, and who gets which.
pub struct PuzzleSet {
    /// The different puzzles. There is at least one.
    pub puzzles: Vec<DealtPuzzle>,
    /// The index into `puzzles` of each pupil's puzzle.
    pub assignments: Vec<usize>,
    /// The levels that were dealt, from the easiest to the hardest.
    pub levels: Vec<Difficulty>,
    /// The paper of this kind's pages, whose look may differ from that of other kinds.
    pub paper: Arc<Paper>,
    /// The side of a square, if the teacher has set it.
    pub cell: Option<Mm>,
    /// What the teacher's guide says about this kind.
    pub guidance: Guidance,
    /// What the teacher should be told about how the dealing went.
    pub remarks: Vec<Remark>,
}

/// The different levels among those of some puzzles, from the easiest to the hardest.
pub fn levels_of(levels: impl Iterator<Item = Option<Difficulty>>) -> Vec<Difficulty> {
    levels.flatten().collect::<BTreeSet<_>>().into_iter().collect()
}

impl PuzzleSet {
    /// The puzzle of the pupil with this index.
    pub fn of_pupil(&self, pupil: usize) -> &DealtPuzzle {
        &self.puzzles[self.assignments[pupil]]
    }

    /// The first pupil's puzzle, which stands for the whole set in titles.
    pub fn first(&self) -> &dyn Puzzle {
        &*self.of_pupil(0).puzzle
    }

    /// What the key and the guide call the set. This is its built-in title, since the teacher's own
    /// title may be the same for every kind.
    pub fn name(&self) -> String {
        say!(self.paper.design.language, self.first().title_id())
    }

    /// The hardest level that was dealt, if the kind has levels.
    pub fn hardest_level(&self) -> Option<Difficulty> {
        self.levels.last().copied()
    }

    /// Whether pupils have different levels. Only then are levels marked on pages.
    pub fn has_several_levels(&self) -> bool {
        self.levels.len() > 1
    }

    /// Whether a defect is drawn on the first pupil's page, if only in its example.
    pub fn shows_defect(&self) -> bool {
        self.first().involves_defect()
    }
}
