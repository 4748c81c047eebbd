//! The worksheets of a lesson, each fitted to the others in its pupil's booklet.

use std::sync::Arc;

use super::kind::SharedPieces;
use super::lesson::Lesson;
use super::memo::Memo;
use super::wording;
use super::worksheet::{self, WorksheetPages};
use crate::error::Result;
use crate::host::Job;
use crate::layout::Mm;

/// How a worksheet is fitted to the others of its booklet.
#[derive(Clone, Copy)]
pub(super) struct Setting {
    /// The side of a square, if that is settled.
    cell: Option<Mm>,
    /// This is `None` unless the worksheet shares pieces with another.
    pieces: Option<SharedPieces>,
}

/// All that decides how a worksheet is laid out.
#[derive(PartialEq, Eq, Hash)]
struct Key {
    part: usize,
    puzzle: usize,
    /// The pupil, if the name matters.
    pupil: Option<usize>,
    /// The bits of [`Setting::cell`].
    cell: Option<u64>,
    pieces: Option<SharedPieces>,
}

/// Lays worksheets out on demand. Pupils who share a puzzle share the work too.
pub struct Worksheets {
    pub(super) lesson: Arc<Lesson>,
    laid_out: Memo<Key, WorksheetPages>,
}

impl Worksheets {
    pub fn of(lesson: &Arc<Lesson>) -> Arc<Self> {
        Arc::new(Self { lesson: lesson.clone(), laid_out: Memo::new() })
    }

    /// The setting of each worksheet in a pupil's booklet. Those that are solved with pieces share one
    /// set of them, unless the teacher has given them different sizes of square.
    pub(super) fn settings(&self, pupil: usize, job: &Job) -> Result<Vec<Setting>> {
        let sets = &self.lesson.sets;
        let pieces_needed = |part: usize| sets[part].of_pupil(pupil).puzzle.pieces_needed();
        let mut settings: Vec<_> =
            sets.iter().map(|set| Setting { cell: set.cell, pieces: None }).collect();
        for first in 0..sets.len() {
            if settings[first].pieces.is_some() || pieces_needed(first).is_none() {
                continue;
            }
            let can_share = |&part: &usize| {
                pieces_needed(part).is_some() && sets[part].cell == sets[first].cell
            };
            let sharers: Vec<_> = (first..sets.len()).filter(can_share).collect();
            if sharers.len() == 1 {
                continue;
            }

            // The common square is the smallest that any of the worksheets would choose for itself.
            let count = sharers.iter().filter_map(|&part| pieces_needed(part)).max().unwrap_or(0);
            let mut squares = Vec::new();
            for &part in &sharers {
                let role =
                    if part == first { SharedPieces::Prints(count) } else { SharedPieces::Borrows };
                settings[part].pieces = Some(role);
                squares.push(self.get(part, pupil, settings[part], job)?.square);
            }
            let smallest = squares.iter().copied().min_by(|a, b| a.0.total_cmp(&b.0));
            for (&part, square) in sharers.iter().zip(squares) {
                if Some(square) != smallest {
                    settings[part].cell = smallest;
                }
            }
        }
        Ok(settings)
    }

    /// A pupil's worksheet in the set with index `part`.
    pub(super) fn get(
        &self,
        part: usize,
        pupil: usize,
        setting: Setting,
        job: &Job,
    ) -> Result<Arc<WorksheetPages>> {
        let lesson = &self.lesson;
        let set = &lesson.sets[part];
        let Setting { cell, pieces } = setting;
        // A name that may not shrink decides how tall the fields are.
        let design = &set.paper.design;
        let depends_on_name = wording::mentions_pupil(&design.style) || design.has_text_size();
        let key = Key {
            part,
            puzzle: set.assignments[pupil],
            pupil: depends_on_name.then_some(pupil),
            cell: cell.map(|Mm(side)| side.to_bits()),
            pieces,
        };
        self.laid_out.get(key, || {
            let alone = &*set.of_pupil(pupil).puzzle;
            let sharing = pieces.and_then(|role| alone.sharing_pieces(role));
            let puzzle = sharing.as_deref().unwrap_or(alone);
            let made = worksheet::lay_out(set, puzzle, &lesson.pupils[pupil].name, cell, job);
            if lesson.sets.len() > 1 { made.map_err(|error| error.in_part(part)) } else { made }
        })
    }
}
