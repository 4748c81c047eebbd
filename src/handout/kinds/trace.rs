//! `trace`: a university student follows the recursion by hand, on an 8×8 board.
//!
//! The page has three numbered steps: to number the tiles of board a, to fill in the call tree b, and
//! to solve the recurrence for the number of tiles.

use kurbo::Size;

use crate::board::Board;
use crate::error::{Error, Result};
use crate::handout::boards::{LABEL_HEIGHT, letter, numbered_picture, task_picture, under_letter};
use crate::handout::call_tree::call_tree;
use crate::handout::deck::{Deck, PageLength};
use crate::handout::formulas::say_with_formulas;
use crate::handout::guide::{Case, Guidance};
use crate::handout::key::{Answer, AnswerBoard, AnswerContent};
use crate::handout::kind::{Kind, KindSpec, Puzzle, Request, Uses};
use crate::handout::paper::{Paper, to_px};
use crate::handout::square;
use crate::handout::wording::Wording;
use crate::handout::worksheet::{PageBodies, Worksheet};
use crate::host::Job;
use crate::language::{say, sentences};
use crate::layout::{Design, Frame, Mm, Px, Span, fit};
use crate::message::message;
use crate::random::Random;
use crate::scene::Align;
use crate::scene::text::Prose;
use crate::style::Axes;
use crate::tile::Tiling;
use crate::tile::unique::Difficulty;

pub static SPEC: KindSpec = KindSpec {
    name: "trace",
    help: "Follow the recursion by hand: its order, its call tree and its recurrence",
    default_side: Some(8),
    uses: Uses {
        levels: false,
        boards_per_page: false,
        spare_pieces: false,
        cutting_file: false,
        teachers_board: false,
        unsolved: false,
    },
    has_varied_puzzles: true,
    prepare,
};

/// About how long a student takes over the page.
const SECONDS_FOR_PAGE: u64 = 25 * 60;

/// The most of the page's width that the board takes. The rest is for the procedure.
const BOARD_SHARE: f64 = 0.5;
/// Rather than have smaller squares than this, the last step goes on a page of its own.
const LEAST_DEFAULT_SQUARE: Mm = Mm(6.0);
const LARGEST_DEFAULT_SQUARE: Mm = Mm(12.0);
const GAP: Span = Span::mm(4.0);
const GAP_BESIDE_BOARD: Span = Span::mm(8.0);
const WRITING_LINE_SPACING: Span = Span::ems(2.1);
/// The least number of lines on which to solve the recurrence.
const LEAST_WRITING_LINES: f64 = 4.1;
/// A text that would wrap more often than this is set smaller instead.
const MOST_WRAPS: usize = 8;

/// The settings of this kind: the variants of the board.
struct Trace(Deck);

fn prepare(request: &Request, job: &Job) -> Result<Box<dyn Kind>> {
    request.check_fixed_defects(job)?;
    if request.board.defects().len() > 1 {
        return Err(Error::input("the recursion needs a board with just one defect")
            .hint(message!("give [defect] once, or leave it out"))
            .about("defect"));
    }
    Ok(Box::new(Trace(Deck::new(&request.board, PageLength::Exactly(1), job)?)))
}

impl Kind for Trace {
    fn draw(
        &self,
        _level: Difficulty,
        mut random: Random,
        job: &Job,
    ) -> Result<Option<Box<dyn Puzzle>>> {
        Ok(Some(Box::new(TracePuzzle { tiling: self.0.draw(&mut random, job)?.remove(0) })))
    }

    fn patience(&self, taken: usize) -> usize {
        Deck::patience(taken)
    }

    fn guidance(&self) -> Guidance {
        Guidance {
            activity: SPEC.name,
            general_hints: &["hints-trace"],
            board_hints: |_| Vec::new(),
            seconds: |_| SECONDS_FOR_PAGE,
            extension_id: "extension-depth",
        }
    }
}

/// One student's board.
struct TracePuzzle {
    /// The tiling that the recursion gives.
    tiling: Tiling,
}

impl Puzzle for TracePuzzle {
    fn boards(&self) -> Vec<&Board> {
        vec![self.tiling.board()]
    }

    fn cases(&self, _job: &Job) -> Result<Vec<Case>> {
        Ok(vec![Case::Tileable(self.tiling.clone())])
    }

    fn title_id(&self) -> &'static str {
        "title-trace"
    }

    fn instructions(&self, wording: &Wording, _hardest: Option<Difficulty>) -> Result<Prose> {
        wording.instructions("task-trace", None)
    }

    fn has_example(&self) -> bool {
        false
    }

    fn lay_out(&self, worksheet: &Worksheet, job: &Job) -> Result<PageBodies> {
        let Worksheet { paper, body, later_body, .. } = *worksheet;
        let language = &paper.design.language;
        let width = Px(body.width);
        let gap = paper.px(GAP);
        let [a, b] = [0, 1].map(|index| letter(index, language));
        let step = |number: u32, text: Prose| {
            paper.paragraph(text.after(&format!("{number}.  ")), 1.0, width, MOST_WRAPS)
        };
        let first_text = step(1, say!(language, "trace-1", a = a.as_str()).into())?;
        let mut second_text = vec![say!(language, "trace-2", b = b.as_str())];
        if paper.design.style.look.axes() != Axes::Chess {
            second_text.push(say!(language, "trace-naming"));
        }
        let second_text = step(2, sentences(second_text).into())?;
        let last_text = step(3, say_with_formulas(language, &["trace-3"])?)?;

        let tree = call_tree(&self.tiling, false, &paper.design)?;
        let tree_square = fit(body, |square| paper.size_at(tree.size(), square));
        let tree = under_letter(paper, &b, paper.figure(tree, 0, tree_square))?;
        let second_step = Frame::stack([second_text, tree], Px::ZERO, Align::Left);

        // The board gets the height that the other steps leave.
        let picture = task_picture(self.tiling.board(), &with_axes(&paper.design), job)?;
        let last_height = last_text.height() + LEAST_WRITING_LINES * paper.px(WRITING_LINE_SPACING);
        let taken = first_text.height() + paper.px(LABEL_HEIGHT) + gap + second_step.height();
        let largest_above = |below: Px| {
            let space = Size::new(BOARD_SHARE * body.width, body.height - (taken + below).0);
            fit(space, |square| paper.size_at(picture.size(), square))
        };
        let mut largest = largest_above(Px::ZERO);
        if worksheet.cell.is_none() {
            let on_one_page = largest_above(gap + last_height);
            if on_one_page >= to_px(LEAST_DEFAULT_SQUARE) {
                largest = on_one_page;
            }
            largest = largest.min(to_px(LARGEST_DEFAULT_SQUARE));
        }
        let square = square::choose(worksheet.cell, largest, "the board above the call tree")?;

        let board = under_letter(paper, &a, paper.figure(picture, 0, square))?;
        let beside = width - board.width() - paper.px(GAP_BESIDE_BOARD);
        let procedure = under_letter(paper, "", procedure(paper, beside)?)?;
        let row = Frame::row([board, procedure], paper.px(GAP_BESIDE_BOARD));
        let first_step = Frame::stack([first_text, row], Px::ZERO, Align::Left);
        let upper = Frame::stack([first_step, second_step], gap, Align::Left);
        if upper.size.height > body.height {
            return Err(Error::input("the steps of the trace do not fit the paper")
                .hint(message!("give a smaller [text-size], or a larger [paper]")));
        }

        let last_step = |height: Px| {
            let space = Size::new(body.width, (height - last_text.height()).0);
            let lines = paper.writing_lines(space, WRITING_LINE_SPACING);
            Frame::stack([last_text.clone(), lines], Px::ZERO, Align::Left)
        };
        let left = Px(body.height) - upper.height() - gap;
        let frames = if left >= last_height {
            vec![Frame::stack([upper, last_step(left)], gap, Align::Left)]
        } else {
            vec![upper, last_step(Px(later_body.height))]
        };
        Ok(PageBodies { frames, is_cut_up: false, piece_square: None, remarks: Vec::new() })
    }

    fn answer(&self, paper: &Paper, job: &Job) -> Result<Answer> {
        let design = &with_axes(&paper.design);
        let order = self.tiling.placements().map(|tile| tile.triomino).collect();
        let pictures = [
            numbered_picture(&self.tiling, order, design, job)?,
            call_tree(&self.tiling, true, design)?,
        ];
        let boards = pictures.map(|picture| AnswerBoard { picture, caption: None }).into();
        Ok(Answer { introduction_id: Some("key-trace"), content: AnswerContent::Boards(boards) })
    }
}

/// The design with names on the rows and columns, since the tree asks for squares by name.
fn with_axes(design: &Design) -> Design {
    let mut design = design.clone();
    if design.style.look.axes() == Axes::None {
        design.style = design.style.axes(Axes::Index);
    }
    design
}

/// The procedure that is to be traced, with a paragraph for each of its lines.
fn procedure(paper: &Paper, width: Px) -> Result<Frame> {
    let text = say!(paper.design.language, "trace-procedure");
    let lines: Vec<_> = text
        .lines()
        .map(|line| paper.paragraph(line, 1.0, width, MOST_WRAPS))
        .collect::<Result<_>>()?;
    Ok(Frame::stack(lines, paper.px(GAP) / 2.0, Align::Left))
}
