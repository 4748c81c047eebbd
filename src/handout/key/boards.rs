//! The boards of the answers in a key, which are worked out again rather than all kept.

use std::sync::Arc;

use super::answer::{Answer, AnswerBoard, AnswerContent};
use crate::error::Result;
use crate::handout::lesson::Lesson;
use crate::handout::memo::Memo;
use crate::host::Job;
use crate::layout::SpanSize;

/// Works out the answers to a lesson on demand.
pub struct Answers {
    pub(super) lesson: Arc<Lesson>,
    /// The answers by the index of the set, and of the puzzle in it.
    worked_out: Memo<(usize, usize), Answer>,
}

impl Answers {
    pub fn of(lesson: &Arc<Lesson>) -> Arc<Self> {
        Arc::new(Self { lesson: lesson.clone(), worked_out: Memo::new() })
    }

    /// The answer to a pupil's puzzle in the set with index `part`.
    pub(super) fn get(&self, part: usize, pupil: usize, job: &Job) -> Result<Arc<Answer>> {
        let set = &self.lesson.sets[part];
        let work_out = || set.of_pupil(pupil).puzzle.answer(&set.paper, job);
        self.worked_out.get((part, set.assignments[pupil]), work_out)
    }
}

/// The boards of one answer. It holds only what is needed to plan the pages, and is cheap to clone.
#[derive(Clone)]
pub struct Boards {
    answers: Arc<Answers>,
    part: usize,
    pupil: usize,
    pub count: usize,
    /// The size that holds any of them.
    pub size: SpanSize,
    pub has_captions: bool,
}

impl Boards {
    /// Those of a pupil's answer in the set with index `part`.
    pub fn new(answers: &Arc<Answers>, part: usize, pupil: usize, job: &Job) -> Result<Self> {
        let answer = answers.get(part, pupil, job)?;
        let boards = boards_of(&answer);
        let sizes = boards.iter().map(|board| board.picture.size());
        Ok(Self {
            answers: answers.clone(),
            part,
            pupil,
            count: boards.len(),
            size: sizes.fold(SpanSize::default(), SpanSize::max),
            has_captions: boards.iter().any(|board| board.caption.is_some()),
        })
    }

    /// The board with an index below [`Self::count`].
    pub fn get(&self, index: usize) -> Result<AnswerBoard> {
        let answer = self.answers.get(self.part, self.pupil, &Job::for_repeat())?;
        Ok(boards_of(&answer)[index].clone())
    }
}

fn boards_of(answer: &Answer) -> &[AnswerBoard] {
    match &answer.content {
        AnswerContent::Boards(boards) => boards,
        AnswerContent::ForWholeClass(board) => std::slice::from_ref(board),
        AnswerContent::Explanation(_) => &[],
    }
}
