//! `pencil`: a page of blank boards to draw tiles on.

use crate::board::Board;
use crate::error::Result;
use crate::handout::boards::{DEFAULT_BOARDS_PER_PAGE, page_of_boards, solution_picture};
use crate::handout::deck::{Deck, PageLength};
use crate::handout::guide::{Case, Guidance, hints};
use crate::handout::key::{Answer, AnswerBoard, AnswerContent};
use crate::handout::kind::{BookForm, Kind, KindSpec, Puzzle, Request, Uses};
use crate::handout::paper::Paper;
use crate::handout::unsolved;
use crate::handout::wording::Wording;
use crate::handout::worksheet::{PageBodies, Worksheet};
use crate::host::Job;
use crate::random::Random;
use crate::scene::text::Prose;
use crate::tile::Tiling;
use crate::tile::unique::Difficulty;

pub static SPEC: KindSpec = KindSpec {
    name: "pencil",
    help: "Several blank boards to draw on",
    default_side: Some(8),
    uses: Uses {
        levels: false,
        boards_per_page: true,
        spare_pieces: false,
        cutting_file: false,
        teachers_board: true,
        unsolved: true,
    },
    has_varied_puzzles: true,
    in_book: Ok(BookForm { is_one_board: true, hints: &[] }),
    prepare,
};

/// About how long a pupil takes for each tile, with the false starts.
const SECONDS_TO_DRAW_A_TILE: u64 = 10;

/// The settings of this kind.
enum Pencil {
    /// Each page has variants of the board.
    Varied(Deck),
    /// Everyone gets copies of the board just as it is, though it may have no tiling.
    Unsolved { board: Board, copies: usize },
}

fn prepare(request: &Request, job: &Job) -> Result<Box<dyn Kind>> {
    request.check_fixed_defects(job)?;
    if request.is_unsolved {
        let copies = request.boards_per_page.unwrap_or(1);
        return Ok(Box::new(Pencil::Unsolved { board: request.board.clone(), copies }));
    }
    let length = match request.boards_per_page {
        Some(count) => PageLength::Exactly(count),
        None => PageLength::AtMost(DEFAULT_BOARDS_PER_PAGE),
    };
    Ok(Box::new(Pencil::Varied(Deck::new(&request.board, length, job)?)))
}

impl Kind for Pencil {
    fn draw(
        &self,
        _level: Difficulty,
        mut random: Random,
        job: &Job,
    ) -> Result<Option<Box<dyn Puzzle>>> {
        Ok(Some(Box::new(match self {
            Self::Varied(deck) => PencilPuzzle::Tileable(deck.draw(&mut random, job)?),
            Self::Unsolved { board, copies } => {
                PencilPuzzle::Unsolved { board: board.clone(), copies: *copies }
            }
        })))
    }

    fn patience(&self, taken: usize) -> usize {
        Deck::patience(taken)
    }

    fn guidance(&self) -> Guidance {
        if let Self::Unsolved { .. } = self {
            return unsolved::GUIDANCE;
        }
        Guidance {
            activity: SPEC.name,
            general_hints: &[],
            board_hints: hints::for_covering,
            seconds: |work| SECONDS_TO_DRAW_A_TILE * work.tiles,
            extension_id: "extension-rectangles",
        }
    }
}

/// The boards on one pupil's page.
enum PencilPuzzle {
    /// Boards that can be covered, each held as one of its tilings.
    Tileable(Vec<Tiling>),
    /// Several copies of the teacher's board, which may have no tiling.
    Unsolved { board: Board, copies: usize },
}

impl Puzzle for PencilPuzzle {
    fn boards(&self) -> Vec<&Board> {
        match self {
            Self::Tileable(tilings) => tilings.iter().map(Tiling::board).collect(),
            Self::Unsolved { board, copies } => vec![board; *copies],
        }
    }

    fn cases(&self, job: &Job) -> Result<Vec<Case>> {
        match self {
            Self::Tileable(tilings) => Ok(tilings.iter().cloned().map(Case::Tileable).collect()),
            Self::Unsolved { board, .. } => Ok(vec![Case::decide(board, job)?]),
        }
    }

    fn title_id(&self) -> &'static str {
        match self {
            Self::Tileable(tilings) if tilings.len() > 1 => "title-boards",
            Self::Tileable(_) => "title-board",
            Self::Unsolved { .. } => unsolved::TITLE_ID,
        }
    }

    fn instructions(&self, wording: &Wording, _hardest: Option<Difficulty>) -> Result<Prose> {
        let closing_id = match self {
            Self::Tileable(_) => None,
            Self::Unsolved { .. } => Some(unsolved::CLOSING_ID),
        };
        wording.instructions("task-pencil", closing_id)
    }

    fn lay_out(&self, worksheet: &Worksheet, job: &Job) -> Result<PageBodies> {
        page_of_boards(worksheet, &self.boards(), None, job)
    }

    fn answer(&self, paper: &Paper, job: &Job) -> Result<Answer> {
        let tilings = match self {
            Self::Tileable(tilings) => tilings,
            Self::Unsolved { board, .. } => return unsolved::answer(board, paper, job),
        };
        let mut boards = Vec::new();
        for tiling in tilings {
            let picture = solution_picture(tiling, None, &paper.design, job)?;
            boards.push(AnswerBoard { picture, caption: None });
        }
        Ok(Answer { introduction_id: Some("key-any"), content: AnswerContent::Boards(boards) })
    }
}
