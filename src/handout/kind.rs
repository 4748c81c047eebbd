//! What a kind of handout must provide: a specification, a way to draw puzzles at random, and puzzles that
//! can draw their own page and answer.

use std::sync::Arc;

use super::fingerprint::Fingerprint;
use super::guide::{Case, Guidance};
use super::key::Answer;
use super::paper::Paper;
use super::wording::Wording;
use super::worksheet::{PageBodies, Worksheet};
use crate::board::Board;
use crate::error::{Error, Result};
use crate::host::{Job, Remark};
use crate::language::Language;
use crate::layout::Mm;
use crate::message::{Message, catalogued};
use crate::option::Key;
use crate::random::Random;
use crate::scene::Document;
use crate::scene::text::Prose;
use crate::tile::Tiling;
use crate::tile::unique::{Difficulty, TRIES_FOR_NEXT};

/// The facts about a kind of handout that are known before any run, as plain data. The kind's
/// command is built from these.
pub struct KindSpec {
    /// The word that chooses this kind, such as `cutout`.
    pub name: &'static str,
    /// One line of help.
    pub help: &'static str,
    /// The side of the square board that is used if the teacher names none, or `None` if the kind
    /// then chooses boards of various sizes itself.
    pub default_side: Option<u32>,
    /// The settings and outputs that this kind can use.
    pub uses: Uses,
    /// Whether pupils are meant to get different puzzles. If so, the teacher is told when there are
    /// too few to go round.
    pub has_varied_puzzles: bool,
    /// The form that its puzzles take in a book, or else why a book cannot have them.
    pub in_book: std::result::Result<BookForm, fn() -> Message>,
    /// Checks a request, and takes from it the settings that this kind needs.
    pub prepare: fn(&Request, &Job) -> Result<Box<dyn Kind>>,
}

/// How the puzzles of a kind stand in a book.
pub struct BookForm {
    /// Whether a puzzle is one board, and shares its page with others. If not, it lays out its own.
    pub is_one_board: bool,
    /// For each level from the easiest, the catalogue ids of the sentences that hint at its method.
    pub hints: &'static [&'static [&'static str]],
}

/// The settings and outputs that only some kinds of handout can use.
#[derive(Clone, Copy, Debug)]
pub struct Uses {
    /// Its puzzles come in levels of difficulty.
    pub levels: bool,
    /// The number of boards on a page can be set.
    pub boards_per_page: bool,
    /// It has pieces to cut out, and can print spare ones.
    pub spare_pieces: bool,
    /// Its puzzles implement [`Puzzle::cutting_file`].
    pub cutting_file: bool,
    /// The teacher can choose the size or the shape of its board. Every kind takes a defect.
    pub teachers_board: bool,
    /// It can set a board as it is given, whether or not that has a tiling.
    pub unsolved: bool,
}

/// What the teacher has asked for in one kind of handout.
pub struct Request {
    /// The board. It may still lack the defects that its area needs, and each puzzle then gets
    /// defects of its own.
    pub board: Board,
    /// Whether the teacher has set the board's size, its shape or a defect.
    pub is_teachers_board: bool,
    /// Whether the board was read from a file or a text.
    pub is_board_from_text: bool,
    /// Whether the teacher has said where the defects are, or that there are none.
    pub has_fixed_defects: bool,
    /// Whether everyone gets the board just as it is, though it may have no tiling.
    pub is_unsolved: bool,
    /// The levels to deal out in turn. This is empty if the teacher has named none.
    pub levels: Vec<Difficulty>,
    /// The number of boards on a page, if the teacher has set it.
    pub boards_per_page: Option<usize>,
    /// The number of extra pieces to cut out.
    pub spare_pieces: u32,
    pub seed: u64,
    pub paper: Arc<Paper>,
    /// The side of a square, if the teacher has set it.
    pub cell: Option<Mm>,
}

impl Request {
    /// Refuses a board with several defects, for a kind that follows the recursion.
    pub fn check_one_defect(&self) -> Result<()> {
        if self.board.defects().len() <= 1 {
            return Ok(());
        }
        Err(Error::input(catalogued!("recursion-one-defect"))
            .hint(catalogued!("recursion-one-defect-hint"))
            .about(Key::DEFECT))
    }

    /// Fails, with the reason, if the teacher has fixed the defects and they leave the board no
    /// tiling. Without this check, dealing would add further defects to make the area right.
    pub fn check_fixed_defects(&self, job: &Job) -> Result<()> {
        if self.has_fixed_defects && !self.is_unsolved {
            Tiling::find(&self.board, None, job)?;
        }
        Ok(())
    }
}

/// A kind of handout, with the settings that it has taken from a [`Request`].
pub trait Kind: Sync {
    /// Makes one try at a random puzzle, which may fail. The result must depend only on the level
    /// and the random numbers. A kind that has no levels ignores the level.
    fn draw(&self, level: Difficulty, random: Random, job: &Job)
    -> Result<Option<Box<dyn Puzzle>>>;

    /// How many puzzles a pupil draws in search of a new one, when this many are taken.
    fn patience(&self, _taken: usize) -> usize {
        TRIES_FOR_NEXT
    }

    /// What the teacher's guide says about this kind.
    fn guidance(&self) -> Guidance;

    /// Notes and warnings for the teacher, once the whole class has been dealt to. `first` is the
    /// first pupil's puzzle, and `hardest` the hardest level that anyone has.
    fn remarks(&self, _first: &dyn Puzzle, _hardest: Option<Difficulty>) -> Vec<Remark> {
        Vec::new()
    }
}

/// What a puzzle does with the set of pieces that several puzzles of a booklet share.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum SharedPieces {
    /// It prints this many pieces, which are enough for each of the puzzles.
    Prints(u32),
    /// It uses those of an earlier page.
    Borrows,
}

/// What one pupil gets in one kind of handout, together with its answer.
pub trait Puzzle: Send + Sync {
    /// The boards that were dealt to the pupil, in the order of the page. The built-in instructions
    /// mention defects and given tiles only if these boards have some.
    fn boards(&self) -> Vec<&Board>;

    /// The boards that the page's code follows from.
    fn printed_boards(&self) -> Vec<&Board> {
        self.boards()
    }

    /// The tilings that no other puzzle of this kind should share while there are unused ones. Only
    /// a kind in which different puzzles can have the same solution needs to name them.
    fn solutions(&self) -> &[Tiling] {
        &[]
    }

    /// What must differ for two puzzles of this kind to count as different.
    fn identity(&self) -> Fingerprint {
        Fingerprint::of_boards(&self.printed_boards())
    }

    /// Whether the puzzle is as hard as the level that it was drawn for. A teacher's board may not
    /// allow that.
    fn reaches(&self, _level: Difficulty) -> bool {
        true
    }

    /// Whether the task involves a missing square.
    fn involves_defect(&self) -> bool {
        self.boards().iter().any(|board| !board.defects().is_empty())
    }

    /// The catalogue id of the built-in title.
    fn title_id(&self) -> &'static str;

    /// The instructions at the top of the first page. `hardest` is the hardest level that anyone in
    /// the class has in this kind: all pupils read the same words, so that none gives a level away.
    fn instructions(&self, wording: &Wording, hardest: Option<Difficulty>) -> Result<Prose>;

    /// Whether a worked example for children stands under the instructions, if there is room.
    fn has_example(&self) -> bool {
        true
    }

    /// Lays out what stands under the header, on one page or on several.
    fn lay_out(&self, worksheet: &Worksheet, job: &Job) -> Result<PageBodies>;

    /// How many pieces the pupil needs for this puzzle, if it is solved with pieces to cut out.
    fn pieces_needed(&self) -> Option<u32> {
        None
    }

    /// This puzzle as one of several that share a set of pieces, if it is solved with pieces.
    fn sharing_pieces(&self, _role: SharedPieces) -> Option<Box<dyn Puzzle>> {
        None
    }

    /// The boards that the guide's hints and proofs must be true of.
    fn cases(&self, job: &Job) -> Result<Vec<Case>>;

    /// What the key shows for this puzzle.
    fn answer(&self, paper: &Paper, job: &Job) -> Result<Answer>;

    /// The puzzle as a file for a laser cutter, if it has parts to cut. `cell` is the side of a
    /// square, if the teacher has set it.
    fn cutting_file(
        &self,
        _cell: Option<Mm>,
        _language: &Language,
    ) -> Result<Option<Arc<dyn Document>>> {
        Ok(None)
    }
}
