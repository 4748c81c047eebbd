//! `trace`: a university student follows the recursion by hand, on an 8×8 board.
//!
//! The page has three numbered steps: to number the tiles of board a, to fill in the call tree b, and
//! to solve the recurrence for the number of tiles.

use std::sync::Arc;

use kurbo::Size;

use crate::board::Board;
use crate::error::Result;
use crate::figure::Series;
use crate::handout::boards::{LABEL_HEIGHT, letter, numbered_picture, task_picture, under_letter};
use crate::handout::call_tree::call_tree;
use crate::handout::deck::{Deck, PageLength};
use crate::handout::flow::{Block, height_of};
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
use crate::message::catalogued;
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
    in_book: Err(|| catalogued!("book-trace")),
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
const LEAST_WRITING_LINES: usize = 4;
/// In large print, the procedure stands beside the board only if it gets this much width.
const LEAST_PROCEDURE_WIDTH: Span = Span::ems(16.0);
/// The number of calls on each quarter of the board, with the quarter's own.
const CALLS_PER_QUARTER: usize = 5;
/// A text that would wrap more often than this is set smaller instead.
const MOST_WRAPS: usize = 8;

/// The settings of this kind: the variants of the board.
struct Trace(Deck);

fn prepare(request: &Request, job: &Job) -> Result<Box<dyn Kind>> {
    request.check_fixed_defects(job)?;
    request.check_one_defect()?;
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
        let gap = paper.growth * paper.px(GAP);
        let [a, b] = [0, 1].map(|index| letter(index, language));
        let step = |number: u32, text: Prose| {
            Block::text(paper, text.after(&format!("{number}.  ")), 1.0, width, MOST_WRAPS)
        };
        let first_text = step(1, say!(language, "trace-1", a = a.as_str()).into())?;
        let mut second_text = vec![say!(language, "trace-2", b = b.as_str())];
        if paper.design.style.look.axes() != Axes::Chess {
            second_text.push(say!(language, "trace-naming"));
        }
        let second_text = step(2, sentences(second_text).into())?;
        let mut tree = tree_in_groups(&call_tree(&self.tiling, false, paper)?, &b, worksheet)?;
        tree[0].insert(0, second_text);
        let mut last_step = vec![step(3, say_with_formulas(language, &["trace-3"])?)?];
        last_step.extend(Block::writing_lines(
            paper,
            LEAST_WRITING_LINES,
            width,
            WRITING_LINE_SPACING,
        ));

        let picture = task_picture(self.tiling.board(), &with_axes(&paper.design), job)?;
        let letter_line = Size::new(0.0, paper.px(LABEL_HEIGHT).0);
        let board_size = |square| paper.size_at(picture.size(), square) + letter_line;
        let under_text = |page: Size| page - Size::new(0.0, first_text.height().0);
        let square = if let Some(usual) = worksheet.usual_square {
            worksheet.large_square(usual, board_size, &[fit(under_text(later_body), board_size)])?
        } else {
            // The board gets the height that the other steps leave.
            let largest_above = |below: Px| {
                let height = under_text(body).height - (gap + height_of(&tree[0]) + below).0;
                fit(Size::new(BOARD_SHARE * body.width, height), board_size)
            };
            let mut largest = largest_above(Px::ZERO);
            if worksheet.cell.is_none() {
                let on_one_page = largest_above(gap + height_of(&last_step));
                if on_one_page >= to_px(LEAST_DEFAULT_SQUARE) {
                    largest = on_one_page;
                }
                largest = largest.min(to_px(LARGEST_DEFAULT_SQUARE));
            }
            square::choose(worksheet.cell, largest, catalogued!("the-board-above-tree"))?
        };

        let mut pages = worksheet.flow();
        let mut board = under_letter(paper, &a, paper.figure(picture, 0, square))?;
        let beside = width - board.width() - paper.px(GAP_BESIDE_BOARD);
        if paper.design.has_text_size() && beside < paper.px(LEAST_PROCEDURE_WIDTH) {
            for line in procedure(paper, width)? {
                pages.add(gap / 2.0, [line])?;
            }
        } else {
            let lines = procedure(paper, beside)?.into_iter().map(Block::into_frame);
            let procedure = under_letter(paper, "", Frame::stack(lines, gap / 2.0, Align::Left))?;
            board = Frame::row([board, procedure], paper.px(GAP_BESIDE_BOARD));
        }
        pages.add(gap, [first_text, Block::Whole(board)])?;
        for (index, group) in tree.into_iter().enumerate() {
            pages.add(if index == 0 { gap } else { Px::ZERO }, group)?;
        }
        pages.add(gap, last_step)?;
        pages.rule_rest_of_page(WRITING_LINE_SPACING);
        Ok(PageBodies::new(pages.finish(), square))
    }

    fn answer(&self, paper: &Paper, job: &Job) -> Result<Answer> {
        let design = &with_axes(&paper.design);
        let order = self.tiling.placements().map(|tile| tile.triomino).collect();
        let pictures = [
            numbered_picture(&self.tiling, order, design, job)?,
            call_tree(&self.tiling, true, paper)?,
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

/// The call tree under its letter, in groups that each stay on a page. There is at least one. In an
/// outline, each quarter's calls are a group.
fn tree_in_groups(
    tree: &Arc<dyn Series>,
    letter: &str,
    worksheet: &Worksheet,
) -> Result<Vec<Vec<Block>>> {
    let paper = worksheet.paper;
    // The tree has no squares if it is measured in text whose size is set.
    let square = if paper.design.has_text_size() {
        to_px(LARGEST_DEFAULT_SQUARE)
    } else {
        fit(worksheet.body, |square| paper.size_at(tree.size(), square))
    };
    let part = |index| paper.figure(tree.clone(), index, square);
    let rows: Vec<_> = (1..tree.len()).map(|index| Block::Whole(part(index))).collect();
    let mut quarters = rows.chunks(CALLS_PER_QUARTER).map(<[Block]>::to_vec);
    let mut first = vec![Block::Whole(under_letter(paper, letter, part(0))?)];
    first.extend(quarters.next().unwrap_or_default());
    Ok([first].into_iter().chain(quarters).collect())
}

/// The procedure that is to be traced, with a paragraph for each of its lines.
fn procedure(paper: &Paper, width: Px) -> Result<Vec<Block>> {
    let text = say!(paper.design.language, "trace-procedure");
    text.lines().map(|line| Block::text(paper, line, 1.0, width, MOST_WRAPS)).collect()
}
