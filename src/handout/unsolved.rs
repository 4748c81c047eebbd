//! The words and the answer for a board that is set as it is, whether or not it has a tiling. The
//! kinds that can set such a board share these.

use super::boards::solution_picture;
use super::guide::Guidance;
use super::key::{Answer, AnswerBoard, AnswerContent, Explanation, ExplanationRow};
use super::paper::Paper;
use crate::board::Board;
use crate::error::Result;
use crate::figure::why::why;
use crate::host::Job;
use crate::language::{say, sentences};
use crate::layout::Span;
use crate::tile::Tiling;

/// The catalogue id of the title, which asks whether the board can be covered.
pub const TITLE_ID: &str = "title-unsolved";
/// The catalogue id of the instructions' last sentence, which allows that it cannot.
pub const CLOSING_ID: &str = "task-unsolved";

/// The hints are on how to decide whether a board can be covered. Hints on how to cover it would
/// either give the answer away or mislead.
pub const GUIDANCE: Guidance = Guidance {
    hints_id: "hints-possible",
    minutes: 15,
    materials_id: None,
    has_impossible_boards: true,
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
            let argument = why(board, &reason, design, job)?;
            let counting = say!(design.language, "key-counting", first = board.numbering.first());
            let text = sentences([argument.legend.plain_text(), counting]);
            let content = AnswerContent::Explanation(Explanation {
                rows: vec![ExplanationRow::of_figure(text, argument)],
                rows_per_page: 2,
                row_gap: Span::ZERO,
            });
            Ok(Answer { introduction_id: Some("key-impossible"), content })
        }
    }
}
