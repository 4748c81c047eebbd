//! `unique`: boards on which just enough tiles are given to leave exactly one solution.

use crate::board::Board;
use crate::error::Result;
use crate::handout::boards::{deduction_picture, page_of_boards};
use crate::handout::deck::{Deck, PageLength};
use crate::handout::guide::{Case, Guidance};
use crate::handout::key::{Answer, AnswerBoard, AnswerContent};
use crate::handout::kind::{BookForm, Kind, KindSpec, Puzzle, Request, Uses};
use crate::handout::paper::Paper;
use crate::handout::wording::Wording;
use crate::handout::worksheet::{PageBodies, Worksheet};
use crate::host::{Job, Remark};
use crate::message::catalogued;
use crate::random::Random;
use crate::scene::text::Prose;
use crate::tile::Tiling;
use crate::tile::unique::{self, Difficulty};

pub static SPEC: KindSpec = KindSpec {
    name: "unique",
    help: "Puzzles with exactly one solution",
    default_side: Some(8),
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
        is_one_board: true,
        hints: &[&["hint-only-one"], &["hint-discard"], &["hint-trial"]],
    }),
    prepare,
};

/// The settings of this kind.
struct Unique {
    board: Board,
    /// Whether the board was read from a file or a text. A teacher who has drawn a board may not
    /// expect tiles to be added to it.
    is_board_from_text: bool,
    deck: Deck,
}

fn prepare(request: &Request, job: &Job) -> Result<Box<dyn Kind>> {
    request.check_fixed_defects(job)?;
    let length = PageLength::Exactly(request.boards_per_page.unwrap_or(1));
    Ok(Box::new(Unique {
        board: request.board.clone(),
        is_board_from_text: request.is_board_from_text,
        deck: Deck::new(&request.board, length, job)?,
    }))
}

impl Kind for Unique {
    fn draw(
        &self,
        level: Difficulty,
        mut random: Random,
        job: &Job,
    ) -> Result<Option<Box<dyn Puzzle>>> {
        let variants = self.deck.draw(&mut random, job)?;
        match unique::generate(variants.iter().map(Tiling::board), level, random, job)? {
            Some(solutions) => Ok(Some(Box::new(UniquePuzzle { solutions }))),
            None => Ok(None),
        }
    }

    fn guidance(&self) -> Guidance {
        Guidance {
            activity: SPEC.name,
            general_hints: &["hint-only-one"],
            board_hints: |facts| match facts.hardest {
                Some(Difficulty::Hard) => vec!["hint-discard", "hint-trial"],
                Some(Difficulty::Medium) => vec!["hint-discard"],
                Some(Difficulty::Easy) | None => Vec::new(),
            },
            seconds: |work| work.tiles * seconds_for_a_tile(work.hardest),
            extension_id: "extension-own-puzzle",
        }
    }

    fn remarks(&self, first: &dyn Puzzle, _hardest: Option<Difficulty>) -> Vec<Remark> {
        let most_given = first.boards().iter().map(|board| board.given().len()).max();
        let added = most_given.unwrap_or(0).saturating_sub(self.board.given().len());
        if added == 0 || !self.is_board_from_text {
            return Vec::new();
        }
        vec![Remark::note(catalogued!("tiles-added", added))]
    }
}

/// About how long a pupil takes to work out one tile.
fn seconds_for_a_tile(level: Option<Difficulty>) -> u64 {
    match level {
        Some(Difficulty::Easy) | None => 25,
        Some(Difficulty::Medium) => 40,
        Some(Difficulty::Hard) => 60,
    }
}

/// The boards on one pupil's page.
struct UniquePuzzle {
    /// The only solution to each board. Its own board holds the tiles that are given.
    solutions: Vec<Tiling>,
}

impl Puzzle for UniquePuzzle {
    fn boards(&self) -> Vec<&Board> {
        self.solutions.iter().map(Tiling::board).collect()
    }

    fn solutions(&self) -> &[Tiling] {
        &self.solutions
    }

    fn cases(&self, _job: &Job) -> Result<Vec<Case>> {
        Ok(self.solutions.iter().cloned().map(Case::OnlySolution).collect())
    }

    fn title_id(&self) -> &'static str {
        "title-unique"
    }

    fn instructions(&self, wording: &Wording, hardest: Option<Difficulty>) -> Result<Prose> {
        // A hard puzzle needs trial and error, so the promise of no guessing would be false.
        let closing_id =
            if hardest == Some(Difficulty::Hard) { "task-trial" } else { "task-forced" };
        wording.instructions("task-pencil", Some(closing_id))
    }

    fn lay_out(&self, worksheet: &Worksheet, job: &Job) -> Result<PageBodies> {
        page_of_boards(worksheet, &self.boards(), None, job)
    }

    fn answer(&self, paper: &Paper, job: &Job) -> Result<Answer> {
        let mut boards = Vec::new();
        for solution in &self.solutions {
            let picture = deduction_picture(solution, &paper.design, job)?;
            boards.push(AnswerBoard { picture, caption: None });
        }
        Ok(Answer { introduction_id: Some("key-unique"), content: AnswerContent::Boards(boards) })
    }
}
