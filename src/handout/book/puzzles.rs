//! Lays out the puzzles of a book, each under its number and its grade.

use std::sync::Arc;

use kurbo::Size;

use super::grade;
use super::model::{Book, BookPuzzle, Section};
use super::volume::{Entry, Head, Volume, check_room};
use crate::error::{Error, Result};
use crate::figure::Series;
use crate::handout::boards::task_picture;
use crate::handout::lesson::level_name;
use crate::handout::paper::{Paper, SEPARATOR, to_px};
use crate::handout::square;
use crate::handout::wording::Wording;
use crate::handout::worksheet::Worksheet;
use crate::host::{Job, Remark};
use crate::language::{Language, say};
use crate::layout::{Frame, Grid, Mm, Px, Span, SpanSize};
use crate::message::catalogued;
use crate::scene::{Align, Role};

/// The numbers of puzzles on a page that are tried in turn, if the user has set none.
const DEFAULT_COUNTS: [usize; 4] = [6, 4, 2, 1];
/// By default, puzzles share a page only if their squares are then at least this large.
const ROOMY_SQUARE: [Span; 2] = [Span::mm(7.5), Span::ems(2.05)];
/// Even if the user asks for it, puzzles share a page only if their squares are this large.
const LEAST_SHARED_SQUARE: [Span; 2] = [Span::mm(3.0), Span::ems(1.0)];
/// The largest default side of a square. Larger ones only take longer to shade.
const LARGEST_DEFAULT_SQUARE: [Span; 2] = [Span::mm(18.0), Span::ems(3.0)];
/// In a puzzle that has its own pages, large print grows from squares of this side.
const USUAL_SQUARE: Mm = Mm(10.0);

/// The gap between two puzzles of a page, across and down.
const GAP_BETWEEN_PUZZLES: (Span, Span) = (Span::mm(9.0), Span::mm(5.0));
const GAP_BELOW_LABEL: Span = Span::mm(1.0);
/// The least gap between a puzzle's number and its grade.
const GAP_IN_LABEL: Span = Span::ems(1.0);

/// Adds the pages of every section, and returns what the user should be told about them.
pub fn add(book: &Book, volume: &mut Volume, job: &Job) -> Result<Vec<Remark>> {
    let mut remarks = Vec::new();
    let has_parts = book.puzzles().any(|dealt| dealt.part > 0);
    for section in &book.sections {
        let locate = |error: Error| {
            if has_parts { error.in_part(section.puzzles[0].part) } else { error }
        };
        remarks.extend(add_section(book, section, volume, job).map_err(locate)?);
    }
    Ok(remarks)
}

fn add_section(
    book: &Book,
    section: &Section,
    volume: &mut Volume,
    job: &Job,
) -> Result<Vec<Remark>> {
    let name = book.name_of(section)?;
    let heading = name.clone().map_or_else(|| book.short_title(), Ok)?;
    let head = Head::new(&section.paper, heading)?;
    let is_indented = name.is_some();
    if let Some(name) = name {
        volume.mark(Entry::named(name));
    }

    // The contents list each run of puzzles that have one grade.
    let mut runs = section.puzzles.chunk_by(|a, b| a.grade == b.grade).peekable();
    let mut mark_runs = |page: &[BookPuzzle], volume: &mut Volume| {
        let is_on_page = |run: &&[BookPuzzle]| page.iter().any(|one| one.number == run[0].number);
        while let Some(run) = runs.next_if(is_on_page) {
            volume.mark(Entry { text: describe(run, book.language()).into(), is_indented });
        }
    };

    let mut remarks = Vec::new();
    if section.form.is_one_board {
        let pages = SharedPages::new(section, head.body, job)?;
        remarks.extend(pages.remark());
        for (index, puzzles) in section.puzzles.chunks(pages.per_page).enumerate() {
            job.check()?;
            mark_runs(puzzles, volume);
            volume.push(&head, pages.body(index)?)?;
        }
    } else {
        for dealt in &section.puzzles {
            job.check()?;
            mark_runs(std::slice::from_ref(dealt), volume);
            for body in own_pages(section, dealt, head.body, &mut remarks, job)? {
                volume.push(&head, body)?;
            }
        }
    }
    Ok(remarks)
}

/// The numbers and the grade of a run of puzzles, as in `Puzzles 1–8 · easy`.
fn describe(run: &[BookPuzzle], language: &Language) -> String {
    let first = run[0].number;
    let mut items = vec![match run.len() {
        1 => say!(language, "book-puzzle", number = first.to_string()),
        count => {
            let last = first + count - 1;
            say!(language, "book-puzzles", first = first.to_string(), last = last.to_string())
        }
    }];
    items.extend(run[0].grade.map(|grade| level_name(grade, language)));
    items.join(SEPARATOR)
}

/// The words above a puzzle.
struct Label {
    number: Frame,
    /// The grade, which is empty in a kind that has none.
    grade: Frame,
}

impl Label {
    fn new(dealt: &BookPuzzle, paper: &Paper) -> Result<Self> {
        let number = say!(paper.design.language, "book-puzzle", number = dealt.number.to_string());
        let grade = dealt.grade.map(|grade| grade::badge(grade, paper)).transpose()?;
        Ok(Self {
            number: paper.label(number, 1.0)?.in_role(Role::Heading),
            grade: grade.unwrap_or_default(),
        })
    }

    /// The label with the gap under it. The number and the grade stand at the two ends of a width,
    /// or one above the other if it does not hold both.
    fn frame(&self, paper: &Paper, width: Px) -> Frame {
        let both = [self.number.clone(), self.grade.clone()];
        let gap = width - self.number.width() - self.grade.width();
        let frame = if gap >= paper.px(GAP_IN_LABEL) {
            Frame::level_row(both, gap)
        } else {
            Frame::stack(both, Px::ZERO, Align::Left)
        };
        frame.padded((0.0, 0.0, 0.0, paper.px(GAP_BELOW_LABEL).0))
    }
}

/// The bodies of the pages that one puzzle has to itself. Its kind lays them out.
fn own_pages(
    section: &Section,
    dealt: &BookPuzzle,
    body: Size,
    remarks: &mut Vec<Remark>,
    job: &Job,
) -> Result<Vec<Frame>> {
    let paper = &*section.paper;
    let label = Label::new(dealt, paper)?.frame(paper, Px(body.width));
    let body = body - Size::new(0.0, label.size.height);
    check_room(body, paper)?;
    let wording = &Wording::for_pupil(&paper.design, &*dealt.puzzle, "");
    let usual_square = paper.design.has_text_size().then_some(USUAL_SQUARE);
    let cell = section.cell;
    let worksheet = Worksheet { paper, cell, usual_square, body, later_body: body, wording };
    let laid_out = dealt.puzzle.lay_out(&worksheet, job)?;
    remarks.extend(laid_out.remarks);
    let labelled = |frame| Frame::stack([label.clone(), frame], Px::ZERO, Align::Left);
    Ok(laid_out.frames.into_iter().map(labelled).collect())
}

/// The puzzles of a section that are one board each, and share their pages.
struct SharedPages<'a> {
    section: &'a Section,
    body: Size,
    boards: Vec<LabelledBoard>,
    per_page: usize,
}

struct LabelledBoard {
    label: Label,
    picture: Arc<dyn Series>,
}

impl<'a> SharedPages<'a> {
    /// Puts as many puzzles on a page as the user asks for, or as leave room to draw in.
    fn new(section: &'a Section, body: Size, job: &Job) -> Result<Self> {
        let paper = &section.paper;
        let mut boards = Vec::new();
        for dealt in &section.puzzles {
            for board in dealt.puzzle.boards() {
                let picture = task_picture(board, &paper.design, job)?;
                boards.push(LabelledBoard { label: Label::new(dealt, paper)?, picture });
            }
        }
        let mut pages = Self { section, body, boards, per_page: 1 };
        let (counts, least): (Vec<_>, _) = match section.per_page {
            Some(most) => ((1..=most).rev().collect(), LEAST_SHARED_SQUARE),
            None => (DEFAULT_COUNTS.into(), ROOMY_SQUARE),
        };
        let least = section.cell.map_or(larger_of(least, paper), to_px);
        let has_room = |&count: &usize| pages.grid(&pages.boards, count).1 >= least;
        pages.per_page = counts.into_iter().find(has_room).unwrap_or(1);
        Ok(pages)
    }

    /// The warning that a page holds fewer puzzles than the user has asked for.
    fn remark(&self) -> Option<Remark> {
        let asked = self.section.per_page.filter(|&asked| asked > self.per_page)?;
        Some(Remark::warning(catalogued!("per-page-reduced", asked, count = self.per_page)))
    }

    /// A grid of `count` cells that could each hold any of some boards, and the largest square that
    /// it allows.
    fn grid(&self, boards: &[LabelledBoard], count: usize) -> (Grid, Px) {
        let paper = &self.section.paper;
        let sizes = boards.iter().map(|board| board.picture.size());
        let board_size = sizes.fold(SpanSize::default(), SpanSize::max);
        let largest = |part: fn(&Label) -> &Frame| {
            let sizes = boards.iter().map(|board| part(&board.label).size);
            Frame::empty(sizes.fold(Size::ZERO, Size::max))
        };
        let label =
            Label { number: largest(|label| &label.number), grade: largest(|label| &label.grade) };
        let measure = |square| {
            let board = paper.size_at(board_size, square);
            let label = label.frame(paper, Px(board.width)).size;
            Size::new(board.width.max(label.width), board.height + label.height)
        };
        let (across, down) = GAP_BETWEEN_PUZZLES;
        Grid::fit(count, self.body, Size::new(paper.px(across).0, paper.px(down).0), measure)
    }

    /// The body of the page with this index.
    fn body(&self, page: usize) -> Result<Frame> {
        let paper = &self.section.paper;
        let boards = self.boards.chunks(self.per_page).nth(page).unwrap_or_default();
        let (grid, largest) = self.grid(boards, self.per_page);
        let square = match self.section.cell {
            Some(cell) => square::choose(Some(cell), largest, catalogued!("the-board"))?,
            None => square::choose(None, largest, catalogued!("the-board"))?
                .min(larger_of(LARGEST_DEFAULT_SQUARE, paper)),
        };
        Ok(grid.fill(boards.iter().map(|LabelledBoard { label, picture }| {
            let board = paper.figure(picture.clone(), 0, square);
            let puzzle =
                Frame::stack([label.frame(paper, board.width()), board], Px::ZERO, Align::Left);
            // A puzzle that has the page to itself stands in the middle of it.
            let spare =
                if self.per_page == 1 { self.body.height - puzzle.size.height } else { 0.0 };
            puzzle.padded((0.0, spare.max(0.0) / 2.0, 0.0, 0.0))
        })))
    }
}

/// The larger of a length on paper and one that grows with the text.
fn larger_of(lengths: [Span; 2], paper: &Paper) -> Px {
    paper.px(lengths[0]).max(paper.px(lengths[1]))
}
