//! Estimates how long each step of a lesson takes.

use super::Activity;
use super::column::Column;
use crate::error::Result;
use crate::handout::lesson::Lesson;
use crate::handout::set::PuzzleSet;
use crate::language::say;
use crate::layout::Mm;
use crate::tile::unique::Difficulty;

/// The time for showing the tile and the example at the start of a lesson.
const OPENING_MINUTES: u64 = 5;
/// The time for comparing answers at its end.
const CLOSING_MINUTES: u64 = 10;
/// Every time is a multiple of this, since no estimate is closer.
const STEP_MINUTES: u64 = 5;
const SECONDS_TO_CUT_A_PIECE: u64 = 30;

/// How much there is to do on the fullest page of a set.
#[derive(Clone, Copy)]
pub struct Workload {
    pub boards: u64,
    /// The number of tiles that the free squares of those boards would take.
    pub tiles: u64,
    pub hardest: Option<Difficulty>,
}

impl Workload {
    fn of(set: &PuzzleSet) -> Self {
        let mut most = Self { boards: 0, tiles: 0, hardest: set.hardest_level() };
        for dealt in &set.puzzles {
            let boards = dealt.puzzle.printed_boards();
            most.boards = most.boards.max(boards.len() as u64);
            most.tiles = most.tiles.max(boards.iter().map(|board| board.free_squares() / 3).sum());
        }
        most
    }
}

/// Adds the minutes that each step takes, under their sum.
pub fn add(column: &mut Column, lesson: &Lesson, activities: &[Activity]) -> Result<()> {
    let language = lesson.language();
    let has_example = lesson.sets.iter().any(|set| set.first().has_example());
    let opening_id = if has_example { "guide-opening" } else { "guide-opening-plain" };
    let mut steps = vec![(OPENING_MINUTES, say!(language, opening_id))];
    let mut pieces_to_cut = pieces_to_cut(&lesson.sets);
    for Activity { name, sets, .. } in activities {
        if pieces_to_cut > 0 && sets.iter().any(|set| set.first().pieces_needed().is_some()) {
            let seconds = std::mem::take(&mut pieces_to_cut) * SECONDS_TO_CUT_A_PIECE;
            steps.push((rounded_minutes(seconds), say!(language, "guide-cutting")));
        }
        let seconds = sets.iter().map(|set| (set.guidance.seconds)(Workload::of(set))).sum();
        steps.push((rounded_minutes(seconds), name.clone()));
    }
    steps.push((CLOSING_MINUTES, say!(language, "guide-closing")));

    let mut total = 0;
    let mut lines = Vec::new();
    for (minutes, activity) in steps {
        total += minutes;
        let line = say!(language, "guide-minutes", minutes = minutes, activity = activity);
        lines.push(column.text(line)?);
    }
    column.add_section(say!(language, "guide-timing", minutes = total), lines)
}

/// The most pieces that a pupil cuts out. Pages with the same size of square share one set of them.
fn pieces_to_cut(sets: &[PuzzleSet]) -> u64 {
    let mut by_size: Vec<(Option<Mm>, u32)> = Vec::new();
    for set in sets {
        let needs = set.puzzles.iter().filter_map(|dealt| dealt.puzzle.pieces_needed());
        let Some(needed) = needs.max() else { continue };
        match by_size.iter_mut().find(|(cell, _)| *cell == set.cell) {
            Some((_, count)) => *count = needed.max(*count),
            None => by_size.push((set.cell, needed)),
        }
    }
    by_size.into_iter().map(|(_, count)| u64::from(count)).sum()
}

/// Some seconds as the nearest whole number of steps, and at least one, in minutes.
fn rounded_minutes(seconds: u64) -> u64 {
    let step = 60 * STEP_MINUTES;
    ((seconds + step / 2) / step).max(1) * STEP_MINUTES
}
