//! Puzzles for a class, as pages to print, and their key.

mod arrange;
mod boards;
mod booklet;
mod cutout;
mod ladder;
mod laser;
pub mod paper;
mod puzzles;
mod which;
mod wording;

use std::sync::Arc;

use booklet::Booklet;
use paper::{Leaf, Paper};
pub use puzzles::Puzzle;
pub use wording::PROMPTS;
use wording::{IMPOSSIBLE, KEY_ALT, SHEETS_ALT};

use crate::board::{Board, Cell};
use crate::colour::{Colouring, Colours};
use crate::error::{Error, Result};
use crate::figure::BoardView;
use crate::host::Job;
use crate::layout::{Area, Design};
use crate::limits::PARTS;
use crate::notation::template;
use crate::scene::Document;
use crate::scene::text::Prose;
use crate::tile::Tiling;
use crate::tile::unique::Difficulty;
use crate::words::grouped;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Cutout,
    Pencil,
    Unique(Difficulty),
    Which,
    Ladder,
}

pub struct Handout {
    pub kind: Kind,
    /// It may still lack the defects that its area needs; each puzzle then gets its own.
    pub board: Board,
    /// Whether all get just that board, which may have no tiling.
    pub is_unsolved: bool,
    pub paper: Paper,
    /// The side of a square, in millimetres.
    pub cell: Option<f64>,
    pub instructions: Option<String>,
    /// Boards on a page, if the teacher says.
    pub per_page: Option<usize>,
    pub spares: u32,
    pub duplex: bool,
    pub seed: u64,
}

impl Handout {
    pub fn puzzles(&self, wanted: usize, job: &Job) -> Result<Vec<Puzzle>> {
        // A board that cannot fit is refused before any work goes into tiling it.
        let squares = Area::squares((f64::from(self.board.cols()), f64::from(self.board.rows())));
        arrange::settle(None, self.paper.largest_square(squares, self.paper.size), "the board")?;
        self.choose(wanted, job)
    }

    /// The pages of each pupil in turn. A name may be empty.
    pub fn pages(
        &self,
        puzzles: &[Puzzle],
        names: &[String],
        job: &Job,
    ) -> Result<Arc<dyn Document>> {
        let sets =
            puzzles.iter().map(|puzzle| self.leaves(puzzle, job)).collect::<Result<Vec<_>>>()?;
        let mut leaves = Vec::new();
        for (name, (number, set)) in names.iter().zip((1..).zip(&sets).cycle()) {
            for leaf in set {
                leaves.push(Some(Leaf {
                    number: Some(number),
                    name: name.clone(),
                    ..leaf.clone()
                }));
                // No pupil shares a sheet with the next, and nothing lies behind what is cut.
                leaves.extend(self.duplex.then_some(None));
            }
            check_length(leaves.len())?;
        }
        Ok(self.booklet(leaves, &self.title(&puzzles[0])?, self.alt(SHEETS_ALT, &puzzles[0])?))
    }

    pub fn key(&self, puzzles: &[Puzzle], job: &Job) -> Result<Arc<dyn Document>> {
        let title = self.title(&puzzles[0])?.after("Answers: ");
        let found =
            self.is_unsolved.then(|| Tiling::attempt(&self.board, None, job)).transpose()?;
        let answer = if matches!(found, Some(Err(_))) { IMPOSSIBLE } else { self.kind.answer() };
        let header = self.paper.header(title.clone(), answer.into(), false)?;
        let alt = self.alt(KEY_ALT, &puzzles[0])?;
        let bodies = match found {
            Some(Ok(tiling)) => self.solutions(&[vec![tiling]], header.body, job)?,
            Some(Err(reason)) => vec![self.reason(&reason, header.body, job)?],
            None if self.kind == Kind::Which => self.which_key(header.body, job)?,
            None => self.solutions(puzzles, header.body, job)?,
        };
        check_length(bodies.len())?;
        let number = (self.kind == Kind::Which).then_some(1);
        let leaf = |body| {
            Some(Leaf {
                header: header.clone(),
                number,
                name: String::new(),
                alt: alt.clone(),
                body,
            })
        };
        Ok(self.booklet(bodies.into_iter().map(leaf).collect(), &title, alt))
    }

    /// A remark for the teacher, if a pupil gets more than one page.
    pub fn remark_on_paper(&self, puzzles: &[Puzzle], job: &Job) -> Result<Option<String>> {
        let pages = self.leaves(&puzzles[0], job)?.len();
        let advice = if self.cell.is_some() {
            "; without --cell, the squares are as large as fits one"
        } else {
            ""
        };
        Ok((pages > 1).then(|| format!("each pupil gets {pages} sheets{advice}")))
    }

    /// The first puzzle, for a laser cutter.
    pub fn cutting_file(&self, puzzles: &[Puzzle]) -> Result<Arc<dyn Document>> {
        Ok(Arc::new(self.laser(puzzles[0][0].board())?))
    }

    fn booklet(&self, leaves: Vec<Option<Leaf>>, title: &Prose, alt: String) -> Arc<dyn Document> {
        Arc::new(Booklet {
            paper: self.paper.clone(),
            title: title.reading(),
            alt,
            seed: self.seed,
            leaves,
        })
    }

    fn title(&self, puzzle: &Puzzle) -> Result<Prose> {
        let own =
            self.paper.design.style.words.title.as_deref().map(|own| self.own_text(own, puzzle));
        own.unwrap_or_else(|| Ok(self.usual_title(puzzle.len()).into()))
            .map_err(|error| error.about("title"))
    }

    /// A placeholder with nothing to stand for stays as it is.
    fn alt(&self, usual: &str, puzzle: &Puzzle) -> Result<String> {
        let Some(own) = &self.paper.design.style.words.alt else { return Ok(usual.into()) };
        let fill =
            |text: &str| template::for_square(text, subject(puzzle)).or_else(|_| Ok(text.into()));
        Ok(self.paper.design.prose(own, fill).map_err(|error| error.about("alt"))?.reading())
    }

    /// The teacher's words, with the placeholders filled in for a puzzle.
    fn own_text(&self, text: &str, puzzle: &Puzzle) -> Result<Prose> {
        self.paper.design.prose(text, |text| template::for_square(text, subject(puzzle)))
    }

    /// A puzzle's pages, before they are given to anyone.
    fn leaves(&self, puzzle: &Puzzle, job: &Job) -> Result<Vec<Leaf>> {
        let usual = self.usual_instructions(&Vec::from_iter(puzzle.iter().map(Tiling::board)));
        let instructions = match self.instructions.as_deref() {
            Some(own) if self.kind == Kind::Ladder => {
                self.own_text(own.lines().next().unwrap_or_default(), puzzle)
            }
            Some(own) => self.own_text(own, puzzle),
            None => Ok(usual.as_str().into()),
        };
        let (title, alt) = (self.title(puzzle)?, self.alt(SHEETS_ALT, puzzle)?);
        let instructions = instructions.map_err(|error| error.about("instructions"))?;
        let header =
            self.paper.header(title.clone(), instructions, !self.paper.fields.is_empty())?;
        let plain = self.paper.header(title, "".into(), false)?;
        let bodies = match self.kind {
            Kind::Cutout => self.cutout(puzzle[0].board(), &header, &plain, job)?,
            Kind::Pencil | Kind::Unique(_) => vec![self.boards(puzzle, header.body, job)?],
            Kind::Which => vec![self.which(header.body, job)?],
            Kind::Ladder => vec![self.ladder(puzzle, header.body, job)?],
        };
        let headers = [header].into_iter().chain(std::iter::repeat(plain));
        Ok(headers
            .zip(bodies)
            .map(|(header, body)| Leaf {
                header,
                number: None,
                name: String::new(),
                alt: alt.clone(),
                body,
            })
            .collect())
    }
}

/// The defect of a puzzle's last board.
fn subject(puzzle: &Puzzle) -> Option<(&Board, Cell)> {
    let board = puzzle.last()?.board();
    Some((board, *board.defects().first()?))
}

/// A board as a pupil gets it: its given tiles are all of one shade, and it tells nothing more.
fn task(board: &Board, design: &Design, job: &Job) -> Result<BoardView> {
    let tiling = Tiling::as_given(board)?;
    let colours = Colours::new(&tiling, Colouring::Orientation, job)?;
    let colours = Colours::listed(
        &colours,
        board.bounds(),
        tiling.placements().map(|tile| (tile.cells()[0], 1)),
    );
    BoardView::new(&tiling, &colours, board.bounds(), design)
}

pub fn check_length(pages: usize) -> Result<()> {
    match pages as u64 <= PARTS {
        true => Ok(()),
        false => Err(Error::limit(format!("a handout has at most {} pages", grouped(PARTS)))
            .hint("ask for fewer --copies")),
    }
}
