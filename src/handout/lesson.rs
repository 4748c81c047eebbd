//! All that a class gets: a booklet for each pupil, with pages of one kind or of several.

use std::sync::Arc;

use super::Kind;
use super::booklet::Booklet;
use super::deal::{Pupil, Set};
use super::paper::{Leaf, PIXELS_PER_MM, Paper};
use super::sheet::{Reader, Sheets};
use crate::error::{Error, Result};
use crate::host::Job;
use crate::language::say;
use crate::limits::PARTS;
use crate::scene::{Document, Metadata};
use crate::tile::unique::Difficulty;
use crate::words::grouped;

pub struct Lesson {
    /// That of the whole. A set may have its own look.
    pub paper: Arc<Paper>,
    /// At least one of each.
    pub pupils: Vec<Pupil>,
    pub sets: Vec<Set>,
    pub duplex: bool,
    pub seed: u64,
}

/// For a level. None of them looks higher than another.
pub fn sign(level: Difficulty) -> &'static str {
    match level {
        Difficulty::Easy => "⊙",
        Difficulty::Medium => "⊘",
        Difficulty::Hard => "⊕",
    }
}

impl Lesson {
    /// The pages of each pupil in turn.
    pub fn pages(&self, job: &Job) -> Result<Arc<dyn Document>> {
        let mut made = Vec::from_iter(self.sets.iter().map(|set| vec![None; set.puzzles.len()]));
        let (mut leaves, mut bookmarks) = (Vec::new(), Vec::new());
        for (nth, pupil) in self.pupils.iter().enumerate() {
            job.check()?;
            bookmarks.push((self.label(&self.sets[0], nth), leaves.len()));
            for (part, (set, made)) in self.sets.iter().zip(&mut made).enumerate() {
                let (puzzle, is_cut) = (set.dealt[nth], set.handout.kind == Kind::Cutout);
                let sheets = match made[puzzle].take().filter(|_| !set.handout.names_its_reader()) {
                    Some(sheets) => sheets,
                    None => self.sheets(part, nth, job)?,
                };
                let sign =
                    set.puzzles[puzzle].1.filter(|_| set.has_several_levels()).map_or("", sign);
                for leaf in &sheets.leaves {
                    // Nothing lies on the other side of what is cut.
                    self.end_sheet(&mut leaves, is_cut);
                    leaves.push(Some(Leaf {
                        number: Some(self.number(set, nth)),
                        name: pupil.name.clone(),
                        sign,
                        ..leaf.clone()
                    }));
                    self.end_sheet(&mut leaves, is_cut);
                }
                made[puzzle] = Some(sheets);
            }
            self.end_sheet(&mut leaves, true);
            check_length(leaves.len())?;
        }
        let (first, title) = (&self.sets[0], self.title()?);
        let alt = first.handout.alt(say!(self.paper.design.language, "handout"), first.first())?;
        Ok(self.bound(leaves, Metadata { title, bookmarks }, alt))
    }

    /// The first puzzle, for a laser cutter.
    pub fn cutting_file(&self) -> Result<Arc<dyn Document>> {
        Ok(Arc::new(self.sets[0].handout.laser(self.sets[0].first()[0].board())?))
    }

    /// Of the first pupil's pages of a set: how many there are, and the side in millimetres of a
    /// square of the pieces, if it has any.
    pub fn sample(&self, part: usize, job: &Job) -> Result<(usize, Option<f64>)> {
        let Sheets { leaves, piece } = self.sheets(part, 0, job)?;
        Ok((leaves.len(), piece.map(|side| side / PIXELS_PER_MM)))
    }

    fn sheets(&self, part: usize, pupil: usize, job: &Job) -> Result<Sheets> {
        let set = &self.sets[part];
        let reader = Reader {
            name: &self.pupils[pupil].name,
            may_need_trials: set.has_level(Difficulty::Hard),
        };
        let sheets = set.handout.sheets(&set.puzzles[set.dealt[pupil]].0, reader, job);
        sheets.map_err(|error| if self.sets.len() > 1 { error.in_part(part) } else { error })
    }

    fn end_sheet(&self, leaves: &mut Vec<Option<Leaf>>, is_due: bool) {
        leaves.extend((self.duplex && is_due && leaves.len() % 2 == 1).then_some(None));
    }

    /// Whether numbers are those of pupils. With one kind at one level, they are those of puzzles.
    pub(super) fn numbers_pupils(&self) -> bool {
        self.sets.len() > 1 || self.sets[0].has_several_levels()
    }

    fn number(&self, set: &Set, pupil: usize) -> usize {
        1 + if self.numbers_pupils() { pupil } else { set.dealt[pupil] }
    }

    /// The number on a pupil's sheets, and the name.
    pub(super) fn label(&self, set: &Set, pupil: usize) -> String {
        let number = say!(
            self.paper.design.language,
            "number",
            number = self.number(set, pupil).to_string()
        );
        format!("{number}  {}", self.pupils[pupil].name).trim_end().into()
    }

    pub(super) fn title(&self) -> Result<String> {
        match (self.sets.as_slice(), &self.paper.design.style.words.title) {
            ([first], _) | ([first, ..], Some(_)) => {
                Ok(first.handout.title(first.first(), None)?.plain_text())
            }
            _ => Ok(say!(self.paper.design.language, "lesson")),
        }
    }

    pub(super) fn bound(
        &self,
        leaves: Vec<Option<Leaf>>,
        about: Metadata,
        alt: String,
    ) -> Arc<dyn Document> {
        Arc::new(Booklet { paper: self.paper.clone(), about, alt, seed: self.seed, leaves })
    }
}

pub fn check_length(pages: usize) -> Result<()> {
    if pages as u64 <= PARTS {
        return Ok(());
    }
    Err(Error::limit(format!("a handout has at most {} pages", grouped(PARTS)))
        .hint("ask for fewer --copies"))
}
