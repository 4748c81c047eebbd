//! The words and the answer for a board that is set as it is, whether or not it has a tiling. The
//! kinds that can set such a board share these.

use super::argument::refutation;
use super::boards::solution_picture;
use super::guide::{Guidance, hints};
use super::key::{Answer, AnswerBoard, AnswerContent, Explanation, ExplanationRow};
use super::paper::Paper;
use crate::board::Board;
use crate::error::Result;
use crate::host::Job;
use crate::layout::Span;
use crate::tile::Tiling;

/// The catalogue id of the title, which asks whether the board can be covered.
pub const TITLE_ID: &str = "title-unsolved";
/// The catalogue id of the instructions' last sentence, which allows that it cannot.
pub const CLOSING_ID: &str = "task-unsolved";

/// About how long a pupil takes to decide a board.
const SECONDS_TO_DECIDE: u64 = 15 * 60;

/// The first hint is the same whatever the answer is, and the others lead to that answer.
pub const GUIDANCE: Guidance = Guidance {
    activity: "unsolved",
    general_hints: &["hint-count-squares"],
    board_hints: |facts| {
        if facts.failures.is_empty() {
            hints::for_covering(facts)
        } else {
            hints::for_refuting(facts)
        }
    },
    seconds: |_| SECONDS_TO_DECIDE,
    extension_id: "extension-impossible",
};

/// A tiling of the board, or the argument that it has none.
pub fn answer(board: &Board, paper: &Paper, job: &Job) -> Result<Answer> {
    let design = &paper.design;
    match Tiling::attempt(board, None, job)? {
        Ok(tiling) => {
            let picture = solution_picture(&tiling, None, design, job)?;
            let content = AnswerContent::ForWholeClass(AnswerBoard { picture, caption: None });
            Ok(Answer { introduction_id: Some("key-any"), content })
        }
        Err(reason) => {
            let (text, argument) = refutation(board, &reason, design, job)?;
            let content = AnswerContent::Explanation(Explanation {
                rows: vec![ExplanationRow::of_figure(text, argument)],
                rows_per_page: 2,
                row_gap: Span::ZERO,
            });
            Ok(Answer { introduction_id: Some("key-impossible"), content })
        }
    }
}
