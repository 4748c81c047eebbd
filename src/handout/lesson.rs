//! A lesson that has been dealt, and the numbers, signs and title that its documents share.

use std::sync::Arc;

use super::dealer::{Pupil, PuzzleSet};
use super::paper::Paper;
use super::wording::Wording;
use crate::error::{Error, Result};
use crate::language::{Language, say};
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

    /// Whether the number on a page counts pupils. With one kind at one level it counts puzzles
    /// instead, so pupils who share a puzzle share a number too.
    pub fn numbers_pupils(&self) -> bool {
        self.sets.len() > 1 || self.sets[0].has_several_levels()
    }

    /// The number, from 1, that is printed on the pages of the pupil with this index.
    pub fn number(&self, pupil: usize) -> usize {
        let index = if self.numbers_pupils() { pupil } else { self.sets[0].assignments[pupil] };
        index + 1
    }

    /// A pupil's number and name, as in `#3  Ana`.
    pub fn label(&self, pupil: usize) -> String {
        let number = say!(self.language(), "number", number = self.number(pupil).to_string());
        let name = &self.pupils[pupil].name;
        format!("{number}  {name}").trim_end().into()
    }

    /// The first pupil's first puzzle, as a file for a laser cutter.
    pub fn cutting_file(&self) -> Result<Arc<dyn Document>> {
        let set = &self.sets[0];
        set.first().cutting_file(set.cell, &set.paper.design.language)?.ok_or_else(|| {
            Error::input("this kind of handout has nothing to cut out").hint("write a pdf file")
        })
    }
}

/// The sign that marks a level on a page. No sign looks higher than another, and only the key says
/// what they mean.
pub fn level_sign(level: Difficulty) -> &'static str {
    match level {
        Difficulty::Easy => "⊙",
        Difficulty::Medium => "⊘",
        Difficulty::Hard => "⊕",
    }
}

/// The sign of a pupil's level in a set, unless the whole class has the same level.
pub fn pupils_sign(set: &PuzzleSet, pupil: usize) -> Option<&'static str> {
    if set.has_several_levels() { set.of_pupil(pupil).level.map(level_sign) } else { None }
}
