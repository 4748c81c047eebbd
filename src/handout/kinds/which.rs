//! `which`: on which squares of a board can the defect be? The whole class gets the same board, and
//! the key gives the argument that answers the question.

use std::sync::Arc;

use kurbo::Size;

use crate::board::{Board, Cell};
use crate::error::{Error, Result};
use crate::figure::Series;
use crate::figure::map::{Measure, map};
use crate::handout::argument::{dots_id, refutation};
use crate::handout::boards::{solution_picture, task_picture};
use crate::handout::flow::Block;
use crate::handout::guide::{Case, Guidance, hints};
use crate::handout::key::{Answer, AnswerContent, Explanation, ExplanationRow};
use crate::handout::kind::{Kind, KindSpec, Puzzle, Request, Uses};
use crate::handout::paper::{Paper, to_px};
use crate::handout::square;
use crate::handout::wording::Wording;
use crate::handout::worksheet::{PageBodies, Worksheet};
use crate::host::Job;
use crate::language::{Language, say, sentences};
use crate::layout::{Design, Frame, Grid, Mm, Px, Span, fit, flow};
use crate::limits::PARTS;
use crate::message::catalogued;
use crate::random::Random;
use crate::scene::Align;
use crate::scene::text::Prose;
use crate::tile::unique::Difficulty;
use crate::tile::{Positions, Reason, Tiling};

pub static SPEC: KindSpec = KindSpec {
    name: "which",
    help: "On which squares can the defect be?",
    // This is the smallest square board on which some defects work and others do not.
    default_side: Some(5),
    uses: Uses {
        levels: false,
        boards_per_page: false,
        spare_pieces: false,
        cutting_file: false,
        teachers_board: true,
        unsolved: false,
    },
    has_varied_puzzles: false,
    in_book: Err(|| catalogued!("book-which")),
    prepare,
};

/// The fraction of the page's height that the large board for the answer may take.
const ANSWER_SHARE: f64 = 0.42;
/// The number of small boards to try things out on.
const PRACTICE_BOARDS: usize = 6;
/// The most that a small board has of the large one's size.
const PRACTICE_SCALE: f64 = 0.7;
/// The gap beside and under the large board.
const GAP: Span = Span::mm(8.0);
const WRITING_LINE_SPACING: Span = Span::mm(10.0);
/// Lines to write on are left out if they would be shorter than this.
const SHORTEST_WRITING_LINE: Span = Span::mm(47.0);
/// In large print, this many lines stand under the large board if there is no room beside it.
const LINES_UNDER_BOARD: usize = 3;

/// The most tilings that the key shows.
const MOST_EXAMPLES: usize = 6;
const KEY_ROWS_PER_PAGE: usize = 3;
const KEY_ROW_GAP: Span = Span::mm(5.0);
/// About how long a pupil takes over the page.
const SECONDS_FOR_PAGE: u64 = 20 * 60;

/// The question about one board. Nothing is left to chance, so this is both the kind's settings and
/// its only puzzle.
#[derive(Clone)]
struct Which {
    /// The board without the defect that is asked about.
    board: Board,
}

fn prepare(request: &Request, _job: &Job) -> Result<Box<dyn Kind>> {
    let board = request.board.clone();
    let defects_lacking = match board.free_squares() % 3 {
        1 => return Ok(Box::new(Which { board })),
        2 => catalogued!("one-square"),
        _ => catalogued!("two-squares"),
    };
    let hint = if board.is_bare_rectangle() {
        catalogued!("which-try-sizes")
    } else {
        catalogued!("which-cross-out", defects_lacking)
    };
    let message = catalogued!("which-wrong-area");
    Err(Error::input(message).hint(hint))
}

impl Kind for Which {
    fn draw(
        &self,
        _level: Difficulty,
        _random: Random,
        _job: &Job,
    ) -> Result<Option<Box<dyn Puzzle>>> {
        Ok(Some(Box::new(self.clone())))
    }

    fn guidance(&self) -> Guidance {
        let positions = self.positions();
        let has_symmetry = positions.is_ok_and(|positions| positions.has_symmetry());
        Guidance {
            activity: SPEC.name,
            general_hints: if has_symmetry { &["hint-symmetry"] } else { &[] },
            board_hints: |facts| {
                let mut ids = hints::for_refuting(facts);
                if facts.failures.is_empty() {
                    ids.extend(hints::method(facts));
                    ids.push("hint-turn");
                }
                ids
            },
            seconds: |_| SECONDS_FOR_PAGE,
            extension_id: "extension-other-boards",
        }
    }
}

impl Puzzle for Which {
    /// No board is dealt: pupils make their own, by choosing where the defect goes.
    fn boards(&self) -> Vec<&Board> {
        Vec::new()
    }

    fn printed_boards(&self) -> Vec<&Board> {
        vec![&self.board]
    }

    fn involves_defect(&self) -> bool {
        true
    }

    fn cases(&self, job: &Job) -> Result<Vec<Case>> {
        let positions = self.positions()?;
        positions.representatives().map(|cell| Case::decide(&positions.with(cell)?, job)).collect()
    }

    fn title_id(&self) -> &'static str {
        "title-which"
    }

    fn instructions(&self, wording: &Wording, _hardest: Option<Difficulty>) -> Result<Prose> {
        wording.instructions("task-which", None)
    }

    /// One large board for the answer stands above small ones for practice.
    fn lay_out(&self, worksheet: &Worksheet, job: &Job) -> Result<PageBodies> {
        let Worksheet { paper, body, .. } = *worksheet;
        let picture = task_picture(&self.board, &paper.design, job)?;
        // The body has no text, so it keeps to one page unless the print is large or crowds it out.
        let is_crowded = body.height < worksheet.later_body.height / 2.0;
        if let Some(usual) = worksheet.usual_square
            && (paper.growth > 1.0 || is_crowded)
        {
            return in_large_print(worksheet, &picture, usual);
        }
        let gap = paper.px(GAP);

        let upper = Size::new(body.width, ANSWER_SHARE * body.height);
        let measure = |square| paper.size_at(picture.size(), square);
        let largest = fit(upper, measure);
        let square = square::choose(worksheet.cell, largest, catalogued!("the-board"))?;
        let large_board = paper.figure(picture.clone(), 0, square);
        let answer = with_lines_beside(paper, large_board, Px(body.width));
        let answer = answer.within(upper, Align::Centre);

        let lower = body - Size::new(0.0, upper.height + gap.0);
        let (grid, largest_in_grid) = Grid::fit(PRACTICE_BOARDS, lower, paper.grid_gap(), measure);
        let small_board = paper.figure(picture, 0, largest_in_grid.min(PRACTICE_SCALE * square));
        let practice = grid.fill(vec![small_board; PRACTICE_BOARDS]);
        Ok(PageBodies::new(vec![Frame::stack([answer, practice], gap, Align::Left)], square))
    }

    /// The key shows a map of the squares that work, tilings for them, and why the others fail.
    fn answer(&self, paper: &Paper, job: &Job) -> Result<Answer> {
        let design = &paper.design;
        let positions = self.positions()?;

        // Squares that are rotations or reflections of each other behave alike, so one of each is tried.
        let mut working_squares = 0;
        let mut tilings = Vec::new();
        let mut refutations: Vec<ExplanationRow> = Vec::new();
        for cell in positions.representatives() {
            let board = positions.with(cell)?;
            let alike = positions.all().filter(|&other| positions.representative(other) == cell);
            let alike = alike.count();
            match Tiling::attempt(&board, None, job)? {
                Ok(tiling) => {
                    working_squares += alike;
                    tilings.push(tiling);
                }
                Err(reason) => {
                    let (text, picture) = refutation(&board, &reason, design, job)?;
                    // One picture of the dots is enough for all the squares that have none.
                    let text = match self.rules_out_undotted(cell, &reason, &design.language) {
                        Some(text) if refutations.iter().any(|row| row.text == text) => continue,
                        Some(text) => text,
                        None => self.rules_out(cell, alike, text, &design.language),
                    };
                    refutations.push(ExplanationRow::of_figure(text, picture));
                }
            }
        }

        let mut rows = vec![ExplanationRow {
            text: say!(design.language, "key-ticked", count = working_squares),
            pictures: vec![(Arc::new(map(&positions, Measure::Works, design, job)?), 0)],
        }];
        if !tilings.is_empty() {
            rows.push(examples_row(&tilings, design, job)?);
        }
        rows.extend(refutations);
        let explanation =
            Explanation { rows, rows_per_page: KEY_ROWS_PER_PAGE, row_gap: KEY_ROW_GAP };
        Ok(Answer { introduction_id: None, content: AnswerContent::Explanation(explanation) })
    }
}

impl Which {
    /// The squares that the question is asked of.
    fn positions(&self) -> Result<Positions> {
        Positions::new(&self.board, PARTS, catalogued!("smaller-board"))
    }

    /// Says that the defect cannot be on a square, and then why. `alike` counts the square and its
    /// images under the board's symmetries.
    fn rules_out(&self, cell: Cell, alike: usize, reason: String, language: &Language) -> String {
        if alike > 1 && self.board.is_bare_rectangle() && self.board.defects().is_empty() {
            return sentences([say!(language, "key-not-here"), reason]);
        }
        let numbering = self.board.numbering;
        let row = numbering.number(cell.row).to_string();
        let col = numbering.number(cell.col).to_string();
        let square = say!(language, "square", row = row, col = col);
        let mut all = vec![say!(language, "key-not-at", square = square)];
        if alike > 1 {
            all.push(say!(language, "key-nor-alike"));
        }
        let counting = say!(language, "key-counting", first = numbering.first().to_string());
        let says_how_to_count = reason.contains(&counting);
        all.push(reason);
        if !says_how_to_count {
            all.push(counting);
        }
        sentences(all)
    }

    /// The words of an argument that rules out all squares without a dot at once, if that is the
    /// reason why the defect cannot be on `cell`.
    fn rules_out_undotted(
        &self,
        cell: Cell,
        reason: &Reason,
        language: &Language,
    ) -> Option<String> {
        let Reason::Marked { count, first } = *reason else { return None };
        if Cell::new(cell.row % 2, cell.col % 2) == first {
            return None;
        }
        Some(sentences([
            say!(language, dots_id([(&self.board, reason)].into_iter())),
            say!(language, "key-dots", dots = count, tiles = self.board.free_squares() / 3),
        ]))
    }
}

/// A board, with lines to write on in the rest of a width if that is enough.
fn with_lines_beside(paper: &Paper, board: Frame, width: Px) -> Frame {
    let gap = paper.px(GAP);
    let beside = Size::new((width - board.width() - gap).0, board.size.height);
    if Px(beside.width) < paper.growth * paper.px(SHORTEST_WRITING_LINE) {
        return board;
    }
    Frame::row([board, paper.writing_lines(beside, WRITING_LINE_SPACING * paper.growth)], gap)
}

/// The large board and the small ones, over as many pages as they need.
fn in_large_print(
    worksheet: &Worksheet,
    picture: &Arc<dyn Series>,
    usual: Mm,
) -> Result<PageBodies> {
    let Worksheet { paper, body, later_body, .. } = *worksheet;
    let width = Px(body.width);
    let gap = paper.px(GAP);
    let measure = |square| paper.size_at(picture.size(), square);
    let square = worksheet.large_square(usual, measure, &[fit(body, measure)])?;

    let mut pages = worksheet.flow();
    let answer = with_lines_beside(paper, paper.figure(picture.clone(), 0, square), width);
    let has_lines = answer.size.width > measure(square).width + gap.0;
    pages.add(gap, [Block::centred(answer, width)])?;
    if !has_lines {
        let spacing = WRITING_LINE_SPACING * paper.growth;
        for line in Block::writing_lines(paper, LINES_UNDER_BOARD, width, spacing) {
            pages.add(Px::ZERO, [line])?;
        }
    }

    let two_to_a_row = fit(Size::new((width - gap).0 / 2.0, later_body.height), measure).floor();
    let largest = PRACTICE_SCALE * square;
    let small = square::grown(paper, PRACTICE_SCALE * to_px(usual), largest, &[two_to_a_row]);
    let boards = vec![paper.figure(picture.clone(), 0, small); PRACTICE_BOARDS];
    for row in flow::rows(boards, width, gap) {
        pages.add(gap, [Block::centred(row, width)])?;
    }
    Ok(PageBodies::new(pages.finish(), square))
}

/// The row of the key that shows the first few tilings, and says whether there are more.
fn examples_row(tilings: &[Tiling], design: &Design, job: &Job) -> Result<ExplanationRow> {
    let id = if tilings.len() > MOST_EXAMPLES { "key-examples" } else { "key-all-examples" };
    let mut pictures = Vec::new();
    for tiling in tilings.iter().take(MOST_EXAMPLES) {
        pictures.push((solution_picture(tiling, None, design, job)?, 0));
    }
    Ok(ExplanationRow { text: say!(design.language, id), pictures })
}
