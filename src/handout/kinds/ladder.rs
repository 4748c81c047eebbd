//! `ladder`: from 2×2 through 4×4 to 8×8, so that a pupil finds the trick of the centre tile.
//!
//! The page has four numbered steps. The first shows all four 2×2 boards, the second the 4×4 boards
//! a and b, and the third the 8×8 board c. The fourth is a question, which stands beside board c
//! if there is room.

use std::sync::Arc;

use kurbo::Size;

use crate::board::{Board, Cell};
use crate::error::Result;
use crate::figure::{BoardView, Series, Sketch, outlines};
use crate::handout::boards::{letter, solution_picture, unsolved_view};
use crate::handout::deck::{Deck, PageLength};
use crate::handout::fingerprint::Fingerprint;
use crate::handout::flow::{Block, height_of};
use crate::handout::guide::{Case, Guidance};
use crate::handout::key::{Answer, AnswerBoard, AnswerContent};
use crate::handout::kind::{Kind, KindSpec, Puzzle, Request, Uses};
use crate::handout::paper::Paper;
use crate::handout::square;
use crate::handout::wording::{Wording, teachers_instructions};
use crate::handout::worksheet::{PageBodies, Worksheet};
use crate::host::{Job, Remark};
use crate::language::say;
use crate::layout::{Frame, Px, Span, fit, flow};
use crate::message::catalogued;
use crate::random::Random;
use crate::scene::Align;
use crate::scene::text::Prose;
use crate::tile::Tiling;
use crate::tile::unique::Difficulty;

pub static SPEC: KindSpec = KindSpec {
    name: "ladder",
    help: "From 2×2 through 4×4 to 8×8, towards the trick of the centre tile",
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
    in_book: Err(|| catalogued!("book-ladder")),
    prepare,
};

/// The catalogue id of each step's text.
const STEP_IDS: [&str; 4] = ["ladder-1", "ladder-2", "ladder-3", "ladder-4"];
/// A step's text that would wrap more often than this is set smaller instead.
const MOST_STEP_WRAPS: usize = 7;
/// The space left of each board, which holds its letter. The gap after each board is as wide.
const INDENT: Span = Span::mm(8.0);
/// In large print, the space for a letter is at least this wide.
const LEAST_INDENT: Span = Span::ems(1.65);
/// A letter ends at this fraction of the indent.
const LETTER_END: f64 = 0.62;
const GAP_ABOVE_BOARDS: Span = Span::mm(3.0);
const GAP_BETWEEN_STEPS: Span = Span::mm(4.0);
const WRITING_LINE_SPACING: Span = Span::mm(9.0);
/// The most of the page's width that the 8×8 board takes. The rest is for the last question.
const LARGE_BOARD_SHARE: f64 = 0.55;
/// In large print, the last question stands beside the board only if it gets this much width.
const LEAST_QUESTION_WIDTH: Span = Span::ems(13.0);
/// The least number of lines for its answer.
const LEAST_WRITING_LINES: usize = 2;
/// About how long a pupil takes over the page.
const SECONDS_FOR_PAGE: u64 = 20 * 60;

/// The settings of this kind.
struct Ladder {
    /// The variants of the 4×4 board, two to a page.
    small: Deck,
    /// The variants of the 8×8 board. There is only one if the teacher has fixed its defect.
    large: Deck,
    /// How many lines of instructions the teacher has written.
    instruction_lines: usize,
}

fn prepare(request: &Request, job: &Job) -> Result<Box<dyn Kind>> {
    request.check_fixed_defects(job)?;
    request.check_one_defect()?;
    let instructions = teachers_instructions(&request.paper.design).unwrap_or_default();
    Ok(Box::new(Ladder {
        small: Deck::new(&Board::new(4, 4)?, PageLength::Exactly(2), job)?,
        large: Deck::new(&request.board, PageLength::Exactly(1), job)?,
        instruction_lines: instructions.lines().count(),
    }))
}

impl Kind for Ladder {
    fn draw(
        &self,
        _level: Difficulty,
        mut random: Random,
        job: &Job,
    ) -> Result<Option<Box<dyn Puzzle>>> {
        let c = self.large.draw(&mut random, job)?.remove(0);
        let small = self.small.draw(&mut random, job)?;
        Ok(Some(Box::new(LadderPuzzle { a: small[0].clone(), b: small[1].clone(), c })))
    }

    fn patience(&self, taken: usize) -> usize {
        Deck::patience(taken)
    }

    fn guidance(&self) -> Guidance {
        Guidance {
            activity: SPEC.name,
            general_hints: &["hints-ladder"],
            board_hints: |_| Vec::new(),
            seconds: |_| SECONDS_FOR_PAGE,
            extension_id: "extension-large-l",
        }
    }

    fn remarks(&self, _first: &dyn Puzzle, _hardest: Option<Difficulty>) -> Vec<Remark> {
        let replaces_only_some = (1..=STEP_IDS.len()).contains(&self.instruction_lines);
        if !replaces_only_some {
            return Vec::new();
        }
        vec![Remark::warning(catalogued!("ladder-keeps-words"))]
    }
}

/// The boards that differ from pupil to pupil, by their letters. Each is held as its tiling.
struct LadderPuzzle {
    /// A 4×4 board that is printed with its quarters marked.
    a: Tiling,
    /// A 4×4 board on which the pupil must think of the quarters unaided.
    b: Tiling,
    /// The 8×8 board, which is printed with its quarters marked.
    c: Tiling,
}

impl Puzzle for LadderPuzzle {
    fn boards(&self) -> Vec<&Board> {
        vec![self.a.board(), self.b.board(), self.c.board()]
    }

    /// Only the large board counts. There are too few 4×4 boards to go round.
    fn identity(&self) -> Fingerprint {
        Fingerprint::of_board(self.c.board())
    }

    fn cases(&self, _job: &Job) -> Result<Vec<Case>> {
        Ok([&self.a, &self.b, &self.c].map(|tiling| Case::Tileable(tiling.clone())).into())
    }

    fn title_id(&self) -> &'static str {
        "title-ladder"
    }

    /// Of the teacher's own instructions, only the first line heads the page. The others are steps.
    fn instructions(&self, wording: &Wording, _hardest: Option<Difficulty>) -> Result<Prose> {
        match teachers_instructions(wording.design) {
            Some(text) => wording.fill_in(text.lines().next().unwrap_or_default()),
            None => wording.instructions("task-ladder", None),
        }
    }

    fn lay_out(&self, worksheet: &Worksheet, job: &Job) -> Result<PageBodies> {
        let steps = Steps::new(self, worksheet, job)?;
        let page_count = |square| Ok(steps.pages(worksheet, square)?.len());
        let square = worksheet.square_for_fewest_pages(steps.square(worksheet)?, page_count)?;
        Ok(PageBodies::new(steps.pages(worksheet, square)?, square))
    }

    /// The centre tile of each board is highlighted. The recursion lays that tile first.
    fn answer(&self, paper: &Paper, job: &Job) -> Result<Answer> {
        let mut boards = Vec::new();
        for tiling in [&self.a, &self.b, &self.c] {
            let picture = solution_picture(tiling, Some(1), &paper.design, job)?;
            boards.push(AnswerBoard { picture, caption: None });
        }
        Ok(Answer { introduction_id: Some("key-ladder"), content: AnswerContent::Boards(boards) })
    }
}

/// The last question above lines for its answer, in a frame of some size. It is `None` if large print
/// needs more room.
fn question_within(worksheet: &Worksheet, size: Size, spacing: Span) -> Result<Option<Frame>> {
    let paper = worksheet.paper;
    let question = step_text(worksheet, 3, Px(size.width));
    let leaves_lines = |question: &Block| {
        question.height() + LEAST_WRITING_LINES as f64 * paper.px(spacing) <= Px(size.height)
    };
    let has_room = Px(size.width) >= paper.px(LEAST_QUESTION_WIDTH)
        && question.as_ref().is_ok_and(leaves_lines);
    if paper.design.has_text_size() && !has_room {
        return Ok(None);
    }
    let question = question?.into_frame();
    let lines = paper.writing_lines(size - Size::new(0.0, question.size.height), spacing);
    Ok(Some(Frame::stack([question, lines], Px::ZERO, Align::Left)))
}

/// The numbered text of the step with this index, wrapped to a width. It is the teacher's line for
/// that step if there is one, and otherwise the built-in text.
fn step_text(worksheet: &Worksheet, index: usize, width: Px) -> Result<Block> {
    let design = &worksheet.paper.design;
    let instructions = teachers_instructions(design).unwrap_or_default();
    let number = index + 1;
    let text = match instructions.lines().nth(number) {
        Some(line) => worksheet.wording.fill_in(line)?,
        None => {
            let [a, b, c] = [0, 1, 2].map(|board| letter(board, &design.language));
            say!(design.language, STEP_IDS[index], a = a, b = b, c = c).into()
        }
    };
    Block::text(worksheet.paper, text.after(&format!("{number}.  ")), 1.0, width, MOST_STEP_WRAPS)
}

/// The texts and boards of the first three steps, ready to be laid out at any size of square.
struct Steps {
    /// The text of each step, with the gap under it.
    texts: [Vec<Block>; 3],
    /// The four 2×2 boards.
    tiny: Vec<LetteredBoard>,
    /// Boards a and b.
    small: [LetteredBoard; 2],
    /// Board c.
    large: LetteredBoard,
}

impl Steps {
    fn new(puzzle: &LadderPuzzle, worksheet: &Worksheet, job: &Job) -> Result<Self> {
        let paper = worksheet.paper;
        let lettered = |board: &Board, letter: &str, shows_quarters| -> Result<LetteredBoard> {
            let picture = board_picture(unsolved_view(board, &paper.design, job)?, shows_quarters);
            Ok(LetteredBoard { picture, letter: paper.label(letter, 1.0)? })
        };
        let mut tiny = Vec::new();
        for row in 0..2 {
            for col in 0..2 {
                let board = Board::new(2, 2)?.with_defect(Cell::new(row, col))?;
                tiny.push(lettered(&board, "", false)?);
            }
        }
        let [a, b, c] = [0, 1, 2].map(|board| letter(board, &paper.design.language));
        let text = |index| -> Result<_> {
            let text = step_text(worksheet, index, Px(worksheet.body.width))?;
            Ok(vec![text, Block::Gap(paper.px(GAP_ABOVE_BOARDS))])
        };
        Ok(Self {
            texts: [text(0)?, text(1)?, text(2)?],
            tiny,
            small: [lettered(puzzle.a.board(), &a, true)?, lettered(puzzle.b.board(), &b, false)?],
            large: lettered(puzzle.c.board(), &c, true)?,
        })
    }

    /// The body of each page, with all four steps.
    fn pages(&self, worksheet: &Worksheet, square: Px) -> Result<Vec<Frame>> {
        let paper = worksheet.paper;
        let width = Px(worksheet.body.width);
        let gap = paper.px(INDENT);
        let step_gap = paper.growth * paper.px(GAP_BETWEEN_STEPS);
        let rows = |boards: &[LetteredBoard]| {
            let frames: Vec<_> = boards.iter().map(|board| board.frame(paper, square)).collect();
            // The boards are spread evenly over as few rows as they need.
            let row_count = flow::rows(frames.clone(), width, gap).len();
            let rows = frames.chunks(frames.len().div_ceil(row_count));
            rows.map(|row| Block::Whole(Frame::row(row.to_vec(), gap))).collect::<Vec<_>>()
        };
        let [first, second, third] = self.texts.clone();
        let mut pages = worksheet.flow();
        pages.add_rows(step_gap, first, rows(&self.tiny), step_gap)?;
        pages.add_rows(step_gap, second, rows(&self.small), step_gap)?;

        let board = self.large.frame(paper, square);
        let beside = Size::new((width - board.width() - gap).0, board.size.height);
        let spacing = WRITING_LINE_SPACING * paper.growth;
        if let Some(question) = question_within(worksheet, beside, spacing)? {
            let row = Block::Whole(Frame::row([board, question], gap));
            pages.add_rows(step_gap, third, [row], step_gap)?;
        } else {
            pages.add_rows(step_gap, third, [Block::Whole(board)], step_gap)?;
            let lines = Block::writing_lines(paper, LEAST_WRITING_LINES, width, spacing);
            pages.add(step_gap, [step_text(worksheet, 3, width)?].into_iter().chain(lines))?;
            pages.rule_rest_of_page(spacing);
        }
        Ok(pages.finish())
    }

    /// The side of a square. At the default size of text, it is one at which all the steps fit a page.
    fn square(&self, worksheet: &Worksheet) -> Result<Px> {
        let Worksheet { paper, body, later_body, .. } = *worksheet;
        let boards = [&self.tiny[0], &self.small[0], &self.large];
        let step_size = |index: usize, square| {
            boards[index].frame(paper, square).size
                + Size::new(0.0, height_of(&self.texts[index]).0)
        };
        if let Some(usual) = worksheet.usual_square {
            let with_text = |index| fit(later_body, |square| step_size(index, square));
            let half = Size::new((body.width - paper.px(INDENT).0) / 2.0, later_body.height);
            let two_to_a_row = fit(half, |square| self.small[0].frame(paper, square).size);
            let handy = [with_text(0), with_text(1), with_text(2), two_to_a_row];
            let board_size = |square| self.large.frame(paper, square).size;
            return worksheet.large_square(usual, board_size, &handy);
        }
        // Only the large board limits the width, while all the steps together limit the height.
        let bounds = Size::new(LARGE_BOARD_SHARE * body.width, body.height);
        let largest = fit(bounds, |square| {
            let steps: f64 = (0..boards.len()).map(|index| step_size(index, square).height).sum();
            let width = paper.size_at(self.large.picture.size(), square).width;
            Size::new(width, steps + 2.0 * paper.px(GAP_BETWEEN_STEPS).0)
        });
        square::choose(worksheet.cell, largest, catalogued!("the-ladder"))
    }
}

/// A blank board. With `shows_quarters`, heavy lines cut it into its quarters.
fn board_picture(view: BoardView, shows_quarters: bool) -> Arc<dyn Series> {
    let cut_depth = u32::from(shows_quarters);
    Arc::new(Sketch::on(view, "", move |_, view, canvas| {
        let painted = view.paint(canvas)?;
        let order = view.window.rows.ilog2();
        for cut in outlines::cuts(&painted, order, cut_depth, canvas.design.inks.text) {
            canvas.add(cut);
        }
        if shows_quarters {
            canvas.describe(|| say!(view.language, "stated-quarters"));
        }
        Ok(())
    }))
}

/// A board, and the letter that stands left of it.
struct LetteredBoard {
    picture: Arc<dyn Series>,
    /// The letter, which is empty for a 2×2 board.
    letter: Frame,
}

impl LetteredBoard {
    fn frame(&self, paper: &Paper, square: Px) -> Frame {
        let board = paper.figure(self.picture.clone(), 0, square);
        let Px(indent) = paper.px(INDENT).max(paper.px(LEAST_INDENT));
        let letter = self.letter.clone().within((LETTER_END * indent, 0.0), Align::Right);
        // The letter is put in first, so that a screen reader says it before the board.
        Frame::empty(board.size + Size::new(indent, 0.0))
            .with((0.0, 0.0), letter)
            .with((indent, 0.0), board)
    }
}
