//! Lays out a worksheet, which is one pupil's pages of one kind. This file makes the headers, and
//! the puzzle fills the space under them.

use std::sync::Arc;

use kurbo::Size;

use super::flow::{Flow, Space};
use super::headers::Headers;
use super::kind::Puzzle;
use super::page::Page;
use super::paper::{Paper, to_mm, to_px};
use super::set::PuzzleSet;
use super::wording::Wording;
use super::{example, square};
use crate::error::Result;
use crate::host::{Job, Remark};
use crate::language::say;
use crate::layout::{Frame, Mm, Px, fit};
use crate::message::catalogued;
use crate::option::Key;

/// The difference between the sides of a square that are tried, to see whether they save a page.
const SQUARE_STEP: Mm = Mm(0.5);

/// The pages that a puzzle is to lay itself out on.
pub struct Worksheet<'a> {
    pub paper: &'a Paper,
    /// The side of a square, if the teacher or another page of the booklet has set it.
    pub cell: Option<Mm>,
    /// The side that a square has at the default size of text, if the teacher has set another size.
    /// Squares then grow from this side, and the puzzle takes as many pages as it needs.
    pub usual_square: Option<Mm>,
    /// The space under the header of the first page, in pixels.
    pub body: Size,
    /// The space on each later page, whose header has only the title.
    pub later_body: Size,
    /// The words for this pupil and this puzzle.
    pub wording: &'a Wording<'a>,
}

impl Worksheet<'_> {
    /// The pages, with nothing on them yet.
    pub fn flow(&self) -> Flow<'_> {
        Flow::new(self.paper, Space { first: self.body, later: self.later_body })
    }

    /// The side of a square in large print, as [`square::grown`] chooses it unless it is set. `measure`
    /// gives the size of the largest thing that must fit on a page.
    pub fn large_square(
        &self,
        usual: Mm,
        measure: impl Fn(Px) -> Size,
        handy: &[Px],
    ) -> Result<Px> {
        let mut largest = fit(self.later_body, measure);
        if self.cell.is_none() {
            largest = square::grown(self.paper, to_px(usual), largest, handy);
        }
        square::choose(self.cell, largest, catalogued!("the-board"))
            .map_err(|error| error.hint(catalogued!("or-smaller-text")))
    }

    /// The side of a square, up to `wanted`, at which large print takes the fewest pages and is still
    /// large. `page_count` lays the puzzle out. At the default size of text, or if the side is set, the
    /// result is `wanted`.
    pub fn square_for_fewest_pages(
        &self,
        wanted: Px,
        page_count: impl Fn(Px) -> Result<usize>,
    ) -> Result<Px> {
        let (Some(usual), None) = (self.usual_square, self.cell) else { return Ok(wanted) };
        let least = square::least_to_save_paper(self.paper, to_px(usual));
        if least >= wanted {
            return Ok(wanted);
        }
        let Ok(fewest) = page_count(least) else { return Ok(wanted) };
        let mut side = wanted;
        while side > least && page_count(side)? > fewest {
            side = (side - to_px(SQUARE_STEP)).max(least);
        }
        Ok(side)
    }
}

/// What a puzzle has laid out.
pub struct PageBodies {
    /// The body of each page.
    pub frames: Vec<Frame>,
    /// Whether the pages will be cut up, so that nothing may be printed on their backs.
    pub is_cut_up: bool,
    /// The side of a square of the main board, and of any pieces.
    pub square: Mm,
    /// What the teacher should know before printing them.
    pub remarks: Vec<Remark>,
}

impl PageBodies {
    /// Pages to write on, whose main board has squares of this side.
    pub fn new(frames: Vec<Frame>, square: Px) -> Self {
        Self { frames, is_cut_up: false, square: to_mm(square), remarks: Vec::new() }
    }
}

/// A worksheet with its headers. Its pages do not have the pupil's name and number filled in yet.
#[derive(Clone)]
pub struct WorksheetPages {
    pub pages: Vec<Page>,
    /// Whether the pages will be cut up, so that nothing may be printed on their backs.
    pub is_cut_up: bool,
    /// The side of a square of the main board, and of any pieces.
    pub square: Mm,
    /// What the teacher should know before printing them.
    pub remarks: Vec<Remark>,
}

/// Lays out a puzzle of a set for the pupil with this name. `cell` is the side of a square, if that
/// is settled.
pub fn lay_out(
    set: &PuzzleSet,
    puzzle: &dyn Puzzle,
    name: &str,
    cell: Option<Mm>,
    job: &Job,
) -> Result<WorksheetPages> {
    let mut task = Task { set, paper: &set.paper, puzzle, name, cell, usual_square: None };
    if let Some(paper) = &set.paper.at_default_size {
        // A puzzle that is too much for one page at the default size may still fit on several.
        let usual =
            || Task { paper, ..task }.lay_out(job).map_or(square::SMALLEST, |all| all.square);
        task.usual_square = Some(cell.unwrap_or_else(usual));
    }
    task.lay_out(job)
}

/// One pupil's puzzle, and the paper to lay it out on.
#[derive(Clone, Copy)]
struct Task<'a> {
    set: &'a PuzzleSet,
    paper: &'a Arc<Paper>,
    puzzle: &'a dyn Puzzle,
    name: &'a str,
    cell: Option<Mm>,
    usual_square: Option<Mm>,
}

impl Task<'_> {
    /// The worked example is left out if the puzzle does not fit with it. If the size of the squares or
    /// of the text is set, it is also left out if that saves a page.
    fn lay_out(self, job: &Job) -> Result<WorksheetPages> {
        let without_example = || self.lay_out_with(Frame::default(), job);
        if !self.puzzle.has_example() {
            return without_example();
        }
        let example = example::tile_and_tiny_board(self.paper, self.puzzle.involves_defect(), job)?;
        let Ok(with_example) = self.lay_out_with(example, job) else {
            return without_example();
        };
        if with_example.pages.len() > 1 && self.cell.or(self.usual_square).is_some() {
            let shorter = without_example()?;
            if shorter.pages.len() < with_example.pages.len() {
                return Ok(shorter);
            }
        }
        Ok(with_example)
    }

    fn lay_out_with(self, example: Frame, job: &Job) -> Result<WorksheetPages> {
        let Self { set, paper, puzzle, name, cell, usual_square } = self;
        let wording = Wording::for_pupil(&paper.design, puzzle, name);
        let title = wording.title()?;
        let alt = wording.alt(say!(paper.design.language, "handout"))?;
        let instructions = puzzle
            .instructions(&wording, set.hardest_level())
            .map_err(|error| error.about(Key::INSTRUCTIONS))?;
        let headers = Headers::of_worksheet(paper, title, instructions, example, name)?;

        let Space { first: body, later: later_body } = headers.space();
        let worksheet =
            Worksheet { paper, cell, usual_square, body, later_body, wording: &wording };
        let PageBodies { frames, is_cut_up, square, remarks } = puzzle.lay_out(&worksheet, job)?;
        Ok(WorksheetPages { pages: headers.pages(paper, &alt, frames), is_cut_up, square, remarks })
    }
}
