//! Lays out a worksheet, which is one pupil's pages of one kind. This file makes the headers, and
//! the puzzle fills the space under them.

use kurbo::Size;

use super::example;
use super::kind::Puzzle;
use super::page::{Header, Page};
use super::paper::Paper;
use super::set::PuzzleSet;
use super::wording::Wording;
use crate::error::Result;
use crate::host::{Job, Remark};
use crate::language::say;
use crate::layout::{Frame, Mm};

/// The pages that a puzzle is to lay itself out on.
pub struct Worksheet<'a> {
    pub paper: &'a Paper,
    /// The side of a square, if the teacher or another page of the booklet has set it.
    pub cell: Option<Mm>,
    /// The space under the header of the first page, in pixels.
    pub body: Size,
    /// The space on each later page, whose header has only the title.
    pub later_body: Size,
    /// The words for this pupil and this puzzle.
    pub wording: &'a Wording<'a>,
}

/// What a puzzle has laid out.
pub struct PageBodies {
    /// The body of each page.
    pub frames: Vec<Frame>,
    /// Whether the pages will be cut up, so that nothing may be printed on their backs.
    pub is_cut_up: bool,
    /// The side of a square, if the pages must be true to the scale of some pieces.
    pub piece_square: Option<Mm>,
    /// What the teacher should know before printing them.
    pub remarks: Vec<Remark>,
}

impl PageBodies {
    /// One page to write on.
    pub fn single(frame: Frame) -> Self {
        Self { frames: vec![frame], is_cut_up: false, piece_square: None, remarks: Vec::new() }
    }
}

/// A worksheet with its headers. Its pages do not have the pupil's name and number filled in yet.
#[derive(Clone)]
pub struct WorksheetPages {
    pub pages: Vec<Page>,
    /// Whether the pages will be cut up, so that nothing may be printed on their backs.
    pub is_cut_up: bool,
    /// The side of a square, if the pages must be true to the scale of some pieces.
    pub piece_square: Option<Mm>,
    /// What the teacher should know before printing them.
    pub remarks: Vec<Remark>,
}

/// Lays out a puzzle of a set for the pupil with this name. `cell` is the side of a square, if that
/// is settled.
///
/// The worked example is left out if the puzzle does not fit with it, or if that saves a page at
/// that size of square.
pub fn lay_out(
    set: &PuzzleSet,
    puzzle: &dyn Puzzle,
    name: &str,
    cell: Option<Mm>,
    job: &Job,
) -> Result<WorksheetPages> {
    let without_example = || lay_out_with(Frame::default(), set, puzzle, name, cell, job);
    if !puzzle.has_example() {
        return without_example();
    }
    let example = example::tile_and_tiny_board(&set.paper, puzzle.involves_defect(), job)?;
    let Ok(with_example) = lay_out_with(example, set, puzzle, name, cell, job) else {
        return without_example();
    };
    if with_example.pages.len() > 1 && cell.is_some() {
        let shorter = without_example()?;
        if shorter.pages.len() < with_example.pages.len() {
            return Ok(shorter);
        }
    }
    Ok(with_example)
}

fn lay_out_with(
    example: Frame,
    set: &PuzzleSet,
    puzzle: &dyn Puzzle,
    name: &str,
    cell: Option<Mm>,
    job: &Job,
) -> Result<WorksheetPages> {
    let paper = &set.paper;
    let wording = Wording::for_pupil(&paper.design, puzzle, name);
    let title = wording.title()?;
    let alt = wording.alt(say!(paper.design.language, "handout"))?;
    let instructions = puzzle
        .instructions(&wording, set.hardest_level())
        .map_err(|error| error.about("instructions"))?;
    let first_header = Header::of_worksheet(paper, title.clone(), instructions, example)?;
    let later_header = Header::text_only(paper, title, "".into())?;

    let worksheet = Worksheet {
        paper,
        cell,
        body: first_header.body,
        later_body: later_header.body,
        wording: &wording,
    };
    let PageBodies { frames, is_cut_up, piece_square, remarks } =
        puzzle.lay_out(&worksheet, job)?;
    let mut pages = Vec::new();
    for body in frames {
        let header = if pages.is_empty() { &first_header } else { &later_header };
        pages.push(Page::new(paper, header, &alt, body));
    }
    Ok(WorksheetPages { pages, is_cut_up, piece_square, remarks })
}
