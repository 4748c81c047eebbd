//! What a sheet says: the teacher's words, or else ours.

use super::puzzles::Puzzle;
use super::sheet::Reader;
use super::{Handout, Kind};
use crate::board::{Board, Cell};
use crate::error::Result;
use crate::language::{say, sentences};
use crate::notation::template;
use crate::scene::text::Prose;
use crate::tile::Tiling;

/// For `{name}` on a copy that is nobody's.
const BLANK: &str = "________";

impl Handout {
    /// Whether each pupil's sheets have words of their own.
    pub(super) fn names_its_reader(&self) -> bool {
        let words = &self.paper.design.style.words;
        words.title.iter().chain(&words.instructions).any(|text| template::has_name(text))
    }

    /// With no `name`, it is that of the whole class's sheets.
    pub(super) fn title(&self, puzzle: &Puzzle, name: Option<&str>) -> Result<Prose> {
        let own = self.paper.design.style.words.title.as_deref();
        match own.filter(|own| name.is_some() || !template::has_name(own)) {
            Some(own) => self
                .own_text(own, puzzle, name.unwrap_or_default())
                .map_err(|error| error.about("title")),
            None => Ok(say!(self.language(), self.usual_title(puzzle.len())).into()),
        }
    }

    pub(super) fn usual_title(&self, boards: usize) -> &'static str {
        match self.kind {
            _ if self.is_unsolved => "title-unsolved",
            Kind::Pencil if boards > 1 => "title-boards",
            Kind::Cutout | Kind::Pencil => "title-board",
            Kind::Unique => "title-unique",
            Kind::Which => "title-which",
            Kind::Ladder => "title-ladder",
            Kind::Possible => "title-possible",
        }
    }

    /// A placeholder with nothing to stand for stays as it is.
    pub(super) fn alt(&self, usual: String, puzzle: &Puzzle) -> Result<String> {
        let Some(own) = &self.paper.design.style.words.alt else { return Ok(usual) };
        let fill =
            |text: &str| template::for_square(text, subject(puzzle)).or_else(|_| Ok(text.into()));
        Ok(self.paper.design.prose(own, fill).map_err(|error| error.about("alt"))?.plain_text())
    }

    /// The teacher's words, with their placeholders filled in.
    pub(super) fn own_text(&self, text: &str, puzzle: &Puzzle, name: &str) -> Result<Prose> {
        let name = if name.is_empty() { BLANK } else { name };
        self.paper.design.prose(text, |text| {
            let text = template::for_square(text, subject(puzzle))?;
            template::fill(&text, |key| (key == "name").then(|| Ok(name.into())))
        })
    }

    pub(super) fn own_instructions(&self) -> Option<String> {
        let lines = &self.paper.design.style.words.instructions;
        (!lines.is_empty()).then(|| lines.join("\n"))
    }

    /// Ours speak only of what is on the boards.
    pub(super) fn instructions(&self, puzzle: &Puzzle, reader: Reader) -> Result<Prose> {
        if let Some(own) = self.own_instructions() {
            let head = if self.kind == Kind::Ladder {
                own.lines().next().unwrap_or_default()
            } else {
                &own
            };
            return self.own_text(head, puzzle, reader.name);
        }
        let task = match self.kind {
            Kind::Cutout => "task-cutout",
            Kind::Pencil | Kind::Unique => "task-pencil",
            Kind::Which => "task-which",
            Kind::Ladder => "task-ladder",
            Kind::Possible => "task-possible",
        };
        let any = |has: fn(&Board) -> bool| puzzle.iter().map(Tiling::board).any(has);
        let all = [
            (task, true),
            ("task-given", any(|board| !board.given().is_empty())),
            ("task-crossed", any(|board| !board.defects().is_empty())),
            (
                if reader.may_need_trials { "task-trial" } else { "task-forced" },
                self.kind == Kind::Unique,
            ),
            ("task-unsolved", self.is_unsolved),
        ];
        let due = all.into_iter().filter(|&(_, is_due)| is_due);
        Ok(sentences(due.map(|(id, _)| say!(self.language(), id))).into())
    }
}

/// The defect of a puzzle's last board.
fn subject(puzzle: &Puzzle) -> Option<(&Board, Cell)> {
    let board = puzzle.last()?.board();
    Some((board, *board.defects().first()?))
}
