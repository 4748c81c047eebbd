//! The title, the instructions and the alt text of a puzzle: the teacher's own with their
//! placeholders filled in, or else the built-in ones.

use super::direction::isolated_name;
use super::kind::Puzzle;
use super::set::PuzzleSet;
use crate::board::{Board, Cell};
use crate::error::Result;
use crate::language::{say, sentences};
use crate::layout::Design;
use crate::notation::template;
use crate::option::Key;
use crate::scene::text::Prose;
use crate::style::Style;

/// What `{name}` becomes on a copy that has no pupil's name.
const BLANK_NAME: &str = "________";

/// Whether the teacher's title or instructions hold `{name}`, and so differ from pupil to pupil.
pub fn mentions_pupil(style: &Style) -> bool {
    let words = &style.words;
    words.title.iter().chain(&words.instructions).any(|text| template::has_name(text))
}

/// The instructions that the teacher has written, as one text, if there are any.
pub fn teachers_instructions(design: &Design) -> Option<String> {
    let lines = &design.style.words.instructions;
    if lines.is_empty() { None } else { Some(lines.join("\n")) }
}

/// Puts words to one puzzle.
pub struct Wording<'a> {
    pub design: &'a Design,
    puzzle: &'a dyn Puzzle,
    /// The pupil's name, which may be empty. This is `None` for words about the whole class.
    name: Option<&'a str>,
}

impl<'a> Wording<'a> {
    /// The wording of one pupil's pages.
    pub fn for_pupil(design: &'a Design, puzzle: &'a dyn Puzzle, name: &'a str) -> Self {
        Self { design, puzzle, name: Some(name) }
    }

    /// The wording of a set as a whole, as in the key or a document's title.
    pub fn for_set(set: &'a PuzzleSet) -> Self {
        Self { design: &set.paper.design, puzzle: set.first(), name: None }
    }

    /// The title. A teacher's title that names the pupil cannot head a whole set, which then gets
    /// the built-in one.
    pub fn title(&self) -> Result<Prose> {
        match &self.design.style.words.title {
            Some(title) if self.name.is_some() || !template::has_name(title) => {
                self.fill_in(title).map_err(|error| error.about(Key::TITLE))
            }
            Some(_) | None => Ok(say!(self.design.language, self.puzzle.title_id()).into()),
        }
    }

    /// The teacher's alt text, or else `default`. A text whose placeholders have no defect to stand
    /// for is kept as it was written.
    pub fn alt(&self, default: String) -> Result<String> {
        let Some(alt) = &self.design.style.words.alt else { return Ok(default) };
        let fill =
            |text: &str| template::for_square(text, self.subject()).or_else(|_| Ok(text.into()));
        let prose = self.design.prose(alt, fill).map_err(|error| error.about(Key::ALT))?;
        Ok(prose.plain_text())
    }

    /// The teacher's instructions, or else the built-in ones.
    ///
    /// The built-in ones start with the sentence `task_id` and end with `closing_id`. Between those,
    /// they explain given tiles and defects if the puzzle's boards have any.
    pub fn instructions(&self, task_id: &str, closing_id: Option<&str>) -> Result<Prose> {
        if let Some(text) = teachers_instructions(self.design) {
            return self.fill_in(&text);
        }
        let boards = self.puzzle.printed_boards();
        let mut ids = vec![task_id];
        if boards.iter().any(|board| !board.given().is_empty()) {
            ids.push("task-given");
        }
        if boards.iter().any(|board| !board.defects().is_empty()) {
            ids.push("task-crossed");
        }
        ids.extend(closing_id);
        Ok(sentences(ids.into_iter().map(|id| say!(self.design.language, id))).into())
    }

    /// A text of the teacher's, with the pupil's name and the place of the defect filled in.
    pub fn fill_in(&self, text: &str) -> Result<Prose> {
        let name = match self.name {
            None | Some("") => BLANK_NAME.into(),
            Some(name) => isolated_name(name, text),
        };
        self.design.prose(text, |text| {
            let text = template::for_square(text, self.subject())?;
            template::fill(&text, |key| (key == "name").then(|| Ok(name.clone())))
        })
    }

    /// The square that `{row}`, `{col}` and `{chess}` stand for: the first defect of the last board.
    fn subject(&self) -> Option<(&'a Board, Cell)> {
        let board = self.puzzle.boards().pop()?;
        let defect = *board.defects().first()?;
        Some((board, defect))
    }
}
