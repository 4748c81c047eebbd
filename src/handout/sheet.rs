//! One pupil's pages of one kind.

use super::paper::Leaf;
use super::puzzles::Puzzle;
use super::{Handout, Kind, boards};
use crate::error::Result;
use crate::host::Job;
use crate::language::say;
use crate::layout::Frame;
use crate::tile::Tiling;

#[derive(Clone)]
pub struct Sheets {
    /// They are nobody's yet.
    pub leaves: Vec<Leaf>,
    /// The side of a square in pixels, if there are pieces to cut out.
    pub piece: Option<f64>,
}

/// Whom a sheet is for.
#[derive(Clone, Copy)]
pub struct Reader<'a> {
    pub name: &'a str,
    /// Whether anyone in the class has a hard puzzle. All read the same words, whatever their level.
    pub may_need_trials: bool,
}

impl Handout {
    /// The example gives way where the rest would not fit without its room, or take another sheet.
    pub(super) fn sheets(&self, puzzle: &Puzzle, reader: Reader, job: &Job) -> Result<Sheets> {
        let is_crossed = |tiling: &Tiling| !tiling.board().defects().is_empty();
        let example =
            self.example(self.kind == Kind::Which || puzzle.iter().any(is_crossed), job)?;
        let without = || self.laid_out(puzzle, reader, Frame::default(), job);
        match self.laid_out(puzzle, reader, example, job) {
            Ok(with) if with.leaves.len() == 1 || self.cell.is_none() => Ok(with),
            Ok(with) => {
                without().map(
                    |without| if without.leaves.len() < with.leaves.len() { without } else { with },
                )
            }
            Err(_) => without(),
        }
    }

    fn laid_out(
        &self,
        puzzle: &Puzzle,
        reader: Reader,
        example: Frame,
        job: &Job,
    ) -> Result<Sheets> {
        let (paper, title) = (&self.paper, self.title(puzzle, Some(reader.name))?);
        let alt = self.alt(say!(self.language(), "handout"), puzzle)?;
        let instructions =
            self.instructions(puzzle, reader).map_err(|error| error.about("instructions"))?;
        let header =
            paper.header(title.clone(), instructions, example, !paper.fields.is_empty())?;
        let (later, room) = (paper.heading(title, "".into())?, header.body);
        let (bodies, piece) = match self.kind {
            Kind::Cutout => {
                let (bodies, square) = self.cutout(puzzle[0].board(), &header, &later, job)?;
                (bodies, Some(square))
            }
            Kind::Pencil | Kind::Unique => {
                (vec![boards::page(self, puzzle, room, 0.0, job, |_| Ok(Frame::default()))?], None)
            }
            Kind::Which => (vec![self.which(room, job)?], None),
            Kind::Ladder => (vec![self.ladder(puzzle, reader.name, room, job)?], None),
            Kind::Possible => (vec![self.possible(puzzle, room, job)?], None),
        };
        let headers = [header].into_iter().chain(std::iter::repeat(later));
        let leaves = headers.zip(bodies).map(|(header, body)| Leaf::new(paper, header, &alt, body));
        Ok(Sheets { leaves: leaves.collect(), piece })
    }
}
