//! Deals puzzles to a class: decides each pupil's level, and who gets which puzzle.
//!
//! The pupils who share a kind and a level form a *group*, and the kind is asked for one group's
//! puzzles at a time. A run with only one group draws from the teacher's seed itself. In any other
//! run, each group mixes its place in the run into the seed, and avoids the solutions that earlier
//! groups have used. Keys get reprinted, so a seed must go on giving the same puzzles.

use std::sync::Arc;

use super::guide::Guidance;
use super::kind::{KindSpec, Puzzle, Request};
use super::paper::Paper;
use super::selection::{Selection, UsedSolutions};
use super::square;
use crate::error::Result;
use crate::host::{Job, Remark};
use crate::layout::{Mm, SpanSize, fit};
use crate::option::Choice;
use crate::tile::unique::Difficulty;
use crate::words::counted;

/// The level of a kind that has levels, if the teacher names none.
const DEFAULT_LEVEL: Difficulty = Difficulty::Medium;

/// A group's number is multiplied by this before it is mixed into the seed. The factor is odd and
/// its bits have no pattern, so the result is unlike any seed that a teacher would type.
const GROUP_SEED_FACTOR: u64 = 0x9E37_79B9_7F4A_7C15;

/// Someone who gets a copy of the handout.
#[derive(Clone, Default)]
pub struct Pupil {
    /// The name, which is empty if the class list has none for this copy.
    pub name: String,
    /// The level that the class list gives this pupil, if it gives one.
    pub level: Option<Difficulty>,
}

/// A puzzle and the level that it was made for.
pub struct GradedPuzzle {
    pub puzzle: Box<dyn Puzzle>,
    /// This is `None` in a kind that has no levels.
    pub level: Option<Difficulty>,
}

/// The puzzles of one kind for a whole class, and who gets which.
pub struct PuzzleSet {
    /// The different puzzles, from the easiest level to the hardest. There is at least one.
    pub puzzles: Vec<GradedPuzzle>,
    /// For each pupil, the index of that pupil's puzzle.
    pub assignments: Vec<usize>,
    /// The paper of this kind's pages, whose look may differ from that of other kinds.
    pub paper: Arc<Paper>,
    /// The side of a square, if the teacher has set it.
    pub cell: Option<Mm>,
    /// What the teacher's guide says about this kind.
    pub guidance: Guidance,
    /// What the teacher should be told about how the dealing went.
    pub remarks: Vec<Remark>,
}

impl PuzzleSet {
    /// The puzzle of the pupil with this index.
    pub fn of_pupil(&self, pupil: usize) -> &GradedPuzzle {
        &self.puzzles[self.assignments[pupil]]
    }

    /// The first pupil's puzzle, which stands for the whole set in titles.
    pub fn first(&self) -> &dyn Puzzle {
        &*self.of_pupil(0).puzzle
    }

    /// The levels that were dealt, from the easiest to the hardest.
    pub fn levels(&self) -> Vec<Difficulty> {
        let mut levels: Vec<_> = self.puzzles.iter().filter_map(|graded| graded.level).collect();
        levels.dedup();
        levels
    }

    /// The hardest level that was dealt, if the kind has levels.
    pub fn hardest_level(&self) -> Option<Difficulty> {
        self.puzzles.last().and_then(|graded| graded.level)
    }

    /// Whether pupils have different levels. Only then are levels marked on pages.
    pub fn has_several_levels(&self) -> bool {
        self.puzzles[0].level != self.hardest_level()
    }

    /// Whether a defect is drawn on the first pupil's page, if only in its example.
    pub fn shows_defect(&self) -> bool {
        self.first().involves_defect()
    }
}

/// Deals one kind after another to a class, and remembers which solutions it has used.
pub struct Dealer<'a> {
    pupils: &'a [Pupil],
    /// The most different puzzles in a group, if the teacher has set a limit.
    puzzle_limit: Option<usize>,
    /// Whether the lesson has more than one kind.
    has_several_kinds: bool,
    /// How many groups have been given a seed of their own.
    seeded_groups: u64,
    used_solutions: UsedSolutions,
}

impl<'a> Dealer<'a> {
    /// A dealer for at least one pupil.
    pub fn new(pupils: &'a [Pupil], puzzle_limit: Option<usize>, has_several_kinds: bool) -> Self {
        Self {
            pupils,
            puzzle_limit,
            has_several_kinds,
            seeded_groups: 0,
            used_solutions: UsedSolutions::default(),
        }
    }

    /// Gives every pupil a puzzle of one kind. Pupils share if there are too few.
    pub fn deal(&mut self, spec: &KindSpec, request: &Request, job: &Job) -> Result<PuzzleSet> {
        let kind = (spec.prepare)(request, job)?;
        check_board_fits(request)?;
        let levels = self.level_of_each_pupil(spec, request);
        let is_only_group =
            !self.has_several_kinds && levels.iter().all(|&level| level == levels[0]);

        let mut puzzles = Vec::new();
        let mut assignments = vec![0; self.pupils.len()];
        let mut has_too_few = false;
        for level in Difficulty::all().map(Some).chain([None]) {
            let group: Vec<_> = (0..levels.len()).filter(|&pupil| levels[pupil] == level).collect();
            if group.is_empty() {
                continue;
            }
            let wanted = group.len().min(self.puzzle_limit.unwrap_or(usize::MAX));
            let mut selection = Selection {
                wanted,
                level: level.unwrap_or(DEFAULT_LEVEL),
                seed: request.seed,
                used_solutions: None,
            };
            if !is_only_group {
                self.seeded_groups += 1;
                selection.seed ^= self.seeded_groups.wrapping_mul(GROUP_SEED_FACTOR);
                selection.used_solutions = Some(&mut self.used_solutions);
            }
            let chosen = kind.deal(selection, job)?;
            has_too_few |= chosen.len() < wanted;
            for (nth, pupil) in group.into_iter().enumerate() {
                assignments[pupil] = puzzles.len() + nth % chosen.len();
            }
            puzzles.extend(chosen.into_iter().map(|puzzle| GradedPuzzle { puzzle, level }));
        }

        let mut remarks = Vec::new();
        if has_too_few && self.expects_variety(spec, request) {
            let count = counted(puzzles.len() as u64, "puzzle");
            remarks.push(Remark::note(format!("this board has only {count}, so pupils share")));
        }
        let mut set = PuzzleSet {
            puzzles,
            assignments,
            paper: request.paper.clone(),
            cell: request.cell.map(Mm),
            guidance: kind.guidance(),
            remarks,
        };
        set.remarks.extend(kind.remarks(set.first(), set.hardest_level()));
        Ok(set)
    }

    /// Pupils keep their level from the class list, and the rest get the requested levels in turn.
    fn level_of_each_pupil(&self, spec: &KindSpec, request: &Request) -> Vec<Option<Difficulty>> {
        if !spec.uses.levels {
            return vec![None; self.pupils.len()];
        }
        let mut in_turn = request.levels.iter().copied().cycle();
        self.pupils
            .iter()
            .map(|pupil| pupil.level.or_else(|| in_turn.next()).or(Some(DEFAULT_LEVEL)))
            .collect()
    }

    /// Whether the teacher would be surprised to find that pupils share puzzles. One who has fixed
    /// the board would not be, unless they have also asked for a number of puzzles.
    fn expects_variety(&self, spec: &KindSpec, request: &Request) -> bool {
        let is_board_fixed = request.has_fixed_defects || request.is_unsolved;
        spec.has_varied_puzzles && (!is_board_fixed || self.puzzle_limit.is_some())
    }
}

/// Refuses a board that could not fit even on an empty page, before any work goes into dealing.
fn check_board_fits(request: &Request) -> Result<()> {
    let Request { board, paper, .. } = request;
    let size = SpanSize::squares((f64::from(board.cols()), f64::from(board.rows())));
    let largest = fit(paper.size, |square| paper.size_at(size, square));
    square::choose(None, largest, "the board")?;
    Ok(())
}
