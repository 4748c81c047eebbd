//! A lesson that has been dealt, and the numbers, signs and title that its documents share.

use std::sync::Arc;

use super::dealer::Pupil;
use super::direction::{isolated_name, unmirrored};
use super::paper::Paper;
use super::set::PuzzleSet;
use super::wording::Wording;
use crate::error::{Error, Result};
use crate::language::{Language, say};
use crate::message::catalogued;
use crate::option::Choice;
use crate::scene::Document;
use crate::tile::unique::Difficulty;

/// A class, and the puzzles that it has been dealt.
pub struct Lesson {
    /// The paper of the guide and of blank pages. Each set has its own, of the same size.
    pub paper: Arc<Paper>,
    /// The pupils. There is at least one.
    pub pupils: Vec<Pupil>,
    /// A set for each kind, in the order of the booklet. There is at least one.
    pub sets: Vec<PuzzleSet>,
    /// Whether the pupils' pages will be printed on both sides of the paper.
    pub duplex: bool,
    /// The seed to print at the foot of each page.
    pub seed: u64,
}

impl Lesson {
    pub fn language(&self) -> &Language {
        &self.paper.design.language
    }

    /// The lesson's title: that of its only kind, or the teacher's, or else a general one.
    pub fn title(&self) -> Result<String> {
        let has_teachers_title = self.paper.design.style.words.title.is_some();
        if self.sets.len() == 1 || has_teachers_title {
            Ok(Wording::for_set(&self.sets[0]).title()?.plain_text())
        } else {
            Ok(say!(self.language(), "lesson"))
        }
    }

    /// The number that is printed on the pages of the pupil with this index, as in `#3`.
    pub fn number(&self, pupil: usize) -> String {
        say!(self.language(), "number", number = (pupil + 1).to_string())
    }

    /// A pupil's number and name, as in `#3  Ana`.
    pub fn label(&self, pupil: usize) -> String {
        let number = self.number(pupil);
        match self.pupils[pupil].name.as_str() {
            "" => number,
            name => format!("{number}  {}", isolated_name(name, &number)),
        }
    }

    /// A pupil's first puzzle, as a file for a laser cutter.
    pub fn cutting_file(&self, pupil: usize) -> Result<Arc<dyn Document>> {
        let set = &self.sets[0];
        let file = set.of_pupil(pupil).puzzle.cutting_file(set.cell, &set.paper.design.language)?;
        file.ok_or_else(|| {
            Error::input(catalogued!("nothing-to-cut")).hint(catalogued!("write-pdf"))
        })
    }
}

/// The sign that marks a level on a page. No sign looks higher than another, and only the key says
/// what they mean.
pub fn level_sign(level: Difficulty, language: &Language) -> String {
    let sign = match level {
        Difficulty::Easy => "⊙",
        Difficulty::Medium => "⊘",
        Difficulty::Hard => "⊕",
    };
    unmirrored(sign, language)
}

/// The sign of a pupil's level in a set, unless the whole class has the same level.
pub fn pupils_sign(set: &PuzzleSet, pupil: usize) -> Option<String> {
    let level = set.of_pupil(pupil).level.filter(|_| set.has_several_levels())?;
    Some(level_sign(level, &set.paper.design.language))
}

/// The code of a pupil's puzzle in a set, as in `code 48291`.
pub fn pupils_code(set: &PuzzleSet, pupil: usize) -> String {
    say!(set.paper.design.language, "code", code = set.of_pupil(pupil).code.to_string())
}

/// The word for a level, in some language.
pub fn level_name(level: Difficulty, language: &Language) -> String {
    say!(language, &format!("level-{}", level.word()))
}
