//! What a puzzle gives the key to show, before any of it has a size or a place.

use std::sync::Arc;

use crate::figure::{Series, Sketch};
use crate::layout::Span;

/// The answer to one puzzle.
pub struct Answer {
    /// The catalogue id of a text on how to read such answers. It stands above the answers, and
    /// not at each of them.
    pub introduction_id: Option<&'static str>,
    pub content: AnswerContent,
}

/// The forms that an answer can take.
pub enum AnswerContent {
    /// A small picture for each of the puzzle's boards, listed under the pupil's number and name.
    Boards(Vec<AnswerBoard>),
    /// One such picture that answers everyone's puzzle, and so has no number or name.
    ForWholeClass(AnswerBoard),
    /// An argument in words and pictures, which takes pages of its own.
    Explanation(Explanation),
}

/// A board's solution, or the picture of an argument that it has none.
#[derive(Clone)]
pub struct AnswerBoard {
    pub picture: Arc<dyn Series>,
    /// A few words to stand under the picture. An empty caption still makes the board as wide as
    /// one that has words, so that the boards of an entry line up.
    pub caption: Option<String>,
}

/// An argument that is made in rows of equal height.
pub struct Explanation {
    pub rows: Vec<ExplanationRow>,
    /// How many rows fill a page. It is at least 1.
    pub rows_per_page: usize,
    /// The part of each row's height that is left blank under it.
    pub row_gap: Span,
}

/// A few sentences above some pictures, which are drawn at one scale.
pub struct ExplanationRow {
    pub text: String,
    /// Each picture, as a figure and the index of one of its parts.
    pub pictures: Vec<(Arc<dyn Series>, usize)>,
}

impl ExplanationRow {
    /// A text above all the parts of one figure.
    pub fn of_figure(text: String, figure: Sketch) -> Self {
        let figure: Arc<dyn Series> = Arc::new(figure);
        let pictures = (0..figure.len()).map(|part| (figure.clone(), part)).collect();
        Self { text, pictures }
    }
}
