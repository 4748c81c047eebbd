//! `possible`: which of these boards can be covered? The others fail for reasons that a pupil can
//! find, and the level decides which reasons those are.
//!
//! Each place on the page is given an [`Outcome`], and random boards are drawn until one has it.

use std::sync::Arc;

use kurbo::Size;

use crate::board::{Board, Window};
use crate::error::{Error, Result};
use crate::figure::why::why;
use crate::handout::boards::{
    AnswerSpace, DEFAULT_BOARDS_PER_PAGE, page_of_boards, solution_picture,
};
use crate::handout::guide::{Case, Guidance, hints};
use crate::handout::key::{Answer, AnswerBoard, AnswerContent};
use crate::handout::kind::{BookForm, Kind, KindSpec, Puzzle, Request, Uses};
use crate::handout::paper::Paper;
use crate::handout::wording::Wording;
use crate::handout::worksheet::{PageBodies, Worksheet};
use crate::host::{Job, Remark};
use crate::language::{Language, say};
use crate::layout::{Frame, Px, Span};
use crate::message::catalogued;
use crate::random::Random;
use crate::scene::Align;
use crate::scene::text::Prose;
use crate::tile::unique::Difficulty;
use crate::tile::{Reason, TileGrid, Tiling, plain_reason};

pub static SPEC: KindSpec = KindSpec {
    name: "possible",
    help: "Which of these boards can be covered?",
    default_side: None,
    uses: Uses {
        levels: true,
        boards_per_page: true,
        spare_pieces: false,
        cutting_file: false,
        teachers_board: true,
        unsolved: false,
    },
    has_varied_puzzles: true,
    in_book: Ok(BookForm {
        is_one_board: false,
        hints: &[
            &["hint-count-squares", "hint-unreachable"],
            &["hint-cut-off"],
            &["dots-from-anywhere", "hint-dots-compare"],
        ],
    }),
    prepare,
};

/// The rows and columns of the default boards. Any six of them fit in one row of the key.
const DEFAULT_SIZES: [(u32, u32); 11] =
    [(3, 3), (3, 4), (3, 5), (4, 3), (4, 4), (4, 5), (5, 3), (5, 4), (5, 5), (6, 3), (6, 4)];
/// The number of squares in the largest of those.
const LARGEST_DEFAULT_AREA: u64 = 25;
/// The most defects that are added to a board.
const MOST_DEFECTS: u32 = 4;
/// The added defects leave at least this many free squares, which is enough for two tiles.
const LEAST_FREE_SQUARES: usize = 6;
/// A page with this many boards has some that can be covered, and some that cannot.
const LEAST_MIXED_PAGE: usize = 3;
/// The search for one board ends once the boards that it has drawn have this many squares in all.
const MOST_SEARCHED_SQUARES: u64 = 40_000;

/// The height of the space under each board, for the pupil's answer.
const ANSWER_HEIGHT: Span = Span::ems(6.4);
const WRITING_LINE_SPACING: Span = Span::ems(1.8);
/// The side of a box to tick, in ems.
const TICK_BOX_SIDE: f64 = 0.85;
/// The width of such a box, with the gap after it.
const TICK_BOX_COLUMN: Span = Span::ems(1.6 * TICK_BOX_SIDE);
/// About how long a pupil takes to decide one board.
const SECONDS_FOR_A_BOARD: u64 = 150;
/// On large boards, counting and drawing take longer than that.
const SECONDS_FOR_A_TILE: u64 = 10;

/// Whether a board can be covered, or else the sort of argument that shows that it cannot.
#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    /// No simple argument rules the board out. Such a board is used only once a tiling is found.
    Tileable,
    /// The number of free squares is not a multiple of 3.
    WrongArea,
    /// No tile can reach some square.
    Unreachable,
    /// A part of the board is cut off, and cannot be covered on its own.
    CutOff,
    /// With a dot on every other square of every other row, there are more dots than tiles.
    TooManyDots,
}

impl Outcome {
    /// The ways in which boards fail at a level. A page takes them in turn, from the first.
    fn failures_at(level: Difficulty) -> &'static [Self] {
        match level {
            Difficulty::Easy => &[Self::WrongArea, Self::Unreachable],
            Difficulty::Medium => &[Self::CutOff, Self::WrongArea, Self::Unreachable],
            Difficulty::Hard => {
                &[Self::TooManyDots, Self::CutOff, Self::TooManyDots, Self::WrongArea]
            }
        }
    }

    /// The outcome of a board that fails for this reason.
    fn of_failure(reason: &Reason) -> Self {
        match reason {
            Reason::Area => Self::WrongArea,
            Reason::Unreachable(_) => Self::Unreachable,
            Reason::Marked { .. } => Self::TooManyDots,
            Reason::Room(_) | Reason::Neck { .. } | Reason::Doors { .. } | Reason::Exhausted(_) => {
                Self::CutOff
            }
        }
    }
}

/// The settings of this kind.
struct Possible {
    /// The board to add defects to. Without one, boards have the default sizes.
    teachers_board: Option<Board>,
    boards_per_page: usize,
}

fn prepare(request: &Request, _job: &Job) -> Result<Box<dyn Kind>> {
    Ok(Box::new(Possible {
        teachers_board: request.is_teachers_board.then(|| request.board.clone()),
        boards_per_page: request.boards_per_page.unwrap_or(DEFAULT_BOARDS_PER_PAGE),
    }))
}

impl Kind for Possible {
    fn draw(
        &self,
        level: Difficulty,
        mut random: Random,
        job: &Job,
    ) -> Result<Option<Box<dyn Puzzle>>> {
        Ok(Some(Box::new(self.random_page(level, &mut random, job)?)))
    }

    fn guidance(&self) -> Guidance {
        Guidance {
            activity: SPEC.name,
            general_hints: &["hint-count-squares"],
            board_hints: hints::for_refuting,
            seconds: |work| {
                (SECONDS_FOR_A_BOARD * work.boards).max(SECONDS_FOR_A_TILE * work.tiles)
            },
            extension_id: "extension-impossible",
        }
    }

    fn remarks(&self, _first: &dyn Puzzle, hardest: Option<Difficulty>) -> Vec<Remark> {
        if self.teachers_board.is_none() || hardest != Some(Difficulty::Hard) {
            return Vec::new();
        }
        vec![Remark::note(catalogued!("easier-reasons"))]
    }
}

impl Possible {
    /// A page on which a third to two thirds of the boards have no tiling. That number varies, so
    /// that a pupil cannot work out the last answer from the others.
    fn random_page(
        &self,
        level: Difficulty,
        random: &mut Random,
        job: &Job,
    ) -> Result<PossiblePuzzle> {
        let count = self.boards_per_page as u32;
        let failing = random.between(count / 3, (2 * count).div_ceil(3)) as usize;
        let failures = Outcome::failures_at(level);
        let mut cases = Vec::with_capacity(self.boards_per_page);
        for index in 0..self.boards_per_page {
            let wanted =
                if index < failing { failures[index % failures.len()] } else { Outcome::Tileable };
            cases.push(self.find_case(wanted, &cases, random, job)?);
        }
        random.shuffle(&mut cases);
        Ok(PossiblePuzzle { cases })
    }

    /// Searches for a board that has the wanted outcome, and is not among the earlier ones. The
    /// teacher's board may never fail in the wanted way, and then any other simple reason will do.
    fn find_case(
        &self,
        wanted: Outcome,
        earlier: &[Case],
        random: &mut Random,
        job: &Job,
    ) -> Result<Case> {
        let area = match &self.teachers_board {
            Some(board) => board.bounds().area(),
            None => LARGEST_DEFAULT_AREA,
        };
        let mut fallback = None;
        for _ in 0..(MOST_SEARCHED_SQUARES / area).max(1) {
            let board = self.random_board(random)?;
            let reason = plain_reason(&board, job)?;
            let is_repeat = earlier.iter().map(Case::board).any(|other| {
                other.bounds() == board.bounds() && other.defects() == board.defects()
            });
            if is_repeat {
                continue;
            }
            match reason {
                None if wanted == Outcome::Tileable => {
                    // The few default rectangles that work whole would come up again and again.
                    if self.teachers_board.is_none() && board.defects().is_empty() {
                        continue;
                    }
                    if let Ok(tiling) = Tiling::attempt(&board, None, job)? {
                        return Ok(Case::Tileable(tiling));
                    }
                }
                Some(reason) if wanted != Outcome::Tileable => {
                    if Outcome::of_failure(&reason) == wanted {
                        return Ok(Case::Impossible { board, reason });
                    }
                    fallback = Some(Case::Impossible { board, reason });
                }
                None | Some(_) => {}
            }
        }
        fallback.ok_or_else(|| {
            Error::gave_up(catalogued!("too-few-boards")).hint(catalogued!("too-few-boards-hint"))
        })
    }

    /// The teacher's board or one of a default size, with up to a few more defects.
    fn random_board(&self, random: &mut Random) -> Result<Board> {
        let board = match &self.teachers_board {
            Some(board) => board.clone(),
            None => {
                let &(rows, cols) = random.choose(&DEFAULT_SIZES).unwrap_or(&DEFAULT_SIZES[0]);
                Board::new(rows, cols)?
            }
        };
        let free: Vec<_> = TileGrid::new(&board)?.open_cells().collect();
        let most_defects = free.len().saturating_sub(LEAST_FREE_SQUARES);
        let count = most_defects.min(random.between(0, MOST_DEFECTS) as usize);
        let mut with_defects = board.clone();
        for cell in random.sample(&free, count) {
            with_defects = with_defects.with_defect(cell)?;
        }
        // Defects that cross out a whole edge would only make a smaller board, so they are dropped.
        let keeps_extent =
            Window::around(TileGrid::new(&with_defects)?.open_cells()) == Window::around(free);
        Ok(if keeps_extent { with_defects } else { board })
    }
}

/// The boards on one pupil's page.
struct PossiblePuzzle {
    cases: Vec<Case>,
}

impl Puzzle for PossiblePuzzle {
    fn boards(&self) -> Vec<&Board> {
        self.cases.iter().map(Case::board).collect()
    }

    /// The boards that can be covered are small and of many sizes, so no method is taught for them.
    fn cases(&self, _job: &Job) -> Result<Vec<Case>> {
        let fails = |case: &&Case| matches!(case, Case::Impossible { .. });
        Ok(self.cases.iter().filter(fails).cloned().collect())
    }

    fn reaches(&self, level: Difficulty) -> bool {
        let mut failures = Vec::new();
        for case in &self.cases {
            if let Case::Impossible { reason, .. } = case {
                failures.push(Outcome::of_failure(reason));
            }
        }
        level == Difficulty::Easy
            || failures.is_empty()
            || failures.contains(&Outcome::failures_at(level)[0])
    }

    fn title_id(&self) -> &'static str {
        "title-possible"
    }

    fn instructions(&self, wording: &Wording, _hardest: Option<Difficulty>) -> Result<Prose> {
        // A page of fewer boards may have only one sort.
        if self.cases.len() < LEAST_MIXED_PAGE {
            return wording.instructions("task-pencil", Some("task-unsolved"));
        }
        wording.instructions("task-possible", None)
    }

    fn lay_out(&self, worksheet: &Worksheet, job: &Job) -> Result<PageBodies> {
        let paper = worksheet.paper;
        let no = paper.label(say!(paper.design.language, "no"), 1.0)?;
        let answer_space = AnswerSpace {
            height: ANSWER_HEIGHT,
            least_width: (no.width() + paper.px(TICK_BOX_COLUMN)).ceil(),
            lay_out: &|width| yes_or_no_and_lines(paper, width),
        };
        page_of_boards(worksheet, &self.boards(), Some(answer_space), job)
    }

    fn answer(&self, paper: &Paper, job: &Job) -> Result<Answer> {
        let design = &paper.design;
        let mut boards = Vec::new();
        for case in &self.cases {
            boards.push(match case {
                Case::Tileable(tiling) | Case::OnlySolution(tiling) => AnswerBoard {
                    picture: solution_picture(tiling, None, design, job)?,
                    caption: Some(String::new()),
                },
                Case::Impossible { board, reason } => AnswerBoard {
                    picture: Arc::new(why(board, reason, design, job)?),
                    caption: Some(short_reason(board, reason, &design.language)),
                },
            });
        }
        Ok(Answer { introduction_id: Some("key-possible"), content: AnswerContent::Boards(boards) })
    }
}

/// The space under a board of some width: a box to tick for yes, one for no, and lines for why not.
fn yes_or_no_and_lines(paper: &Paper, width: Px) -> Result<Frame> {
    let side = TICK_BOX_SIDE * paper.scale.em;
    let tick_box = Frame::outline((side.0, side.0), side / 14.0);
    let gap = paper.px(TICK_BOX_COLUMN) - side;
    let label_width = (width - paper.px(TICK_BOX_COLUMN)).max(side);
    let mut choices = Vec::new();
    for id in ["yes", "no"] {
        let label = paper.paragraph(say!(paper.design.language, id), 1.0, label_width, 0)?;
        choices.push(Frame::level_row([tick_box.clone(), label], gap));
    }
    let choices = Frame::stack(choices, Px::ZERO, Align::Left);
    let line_height = paper.px(WRITING_LINE_SPACING);
    let under_choices = (paper.px(ANSWER_HEIGHT) - choices.height()).max(line_height);
    let under_choices = Size::new(width.0, under_choices.0);
    let lines = paper.writing_lines(under_choices, WRITING_LINE_SPACING);
    Ok(Frame::stack([choices, lines], Px::ZERO, Align::Left))
}

/// Why a board has no tiling, in few enough words to stand under the picture of the argument.
fn short_reason(board: &Board, reason: &Reason, language: &Language) -> String {
    let free = board.free_squares();
    match reason {
        Reason::Area => say!(language, "key-area", count = free),
        Reason::Unreachable(_) => say!(language, "key-unreachable"),
        Reason::Room(room) => say!(language, "key-room", count = room.len()),
        Reason::Marked { count, .. } => {
            say!(language, "key-marked", dots = *count, tiles = free / 3)
        }
        Reason::Neck { .. } | Reason::Doors { .. } | Reason::Exhausted(_) => {
            say!(language, "no-tiling", reason = reason.describe(board, language))
        }
    }
}
