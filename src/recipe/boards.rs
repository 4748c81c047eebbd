//! The board that a recipe asks for, and its tiling.

use super::Run;
use crate::board::assigned::AssignedBoard;
use crate::board::place::{Defect, Sides};
use crate::board::{Board, Cell, Numbering};
use crate::error::{Error, ErrorKind, Result};
use crate::limits::BOARD_FILE;
use crate::notation::read::{self, ReadRequest, Reading};
use crate::option::Command;
use crate::random::Random;
use crate::tile::{Tiling, random_defect, unique};

/// The chessboard.
const USUAL_ORDER: u32 = 3;
/// The smallest square board on which some defects work and others do not.
const PUZZLING_SIDE: u32 = 5;
/// For `explain blocks`: a square board with a block to cut off each way.
const BLOCKS_SIDE: u32 = 11;
/// For `explain why`: the board of `PUZZLING_SIDE` has no tiling without this square.
const IMPOSSIBLE_DEFECT: Cell = Cell::new(1, 2);

impl Run<'_> {
    pub fn tiling(&self) -> Result<Tiling> {
        Tiling::find(&self.board()?, self.shuffle(), self.job)
    }

    /// The tiling, unless the recipe asks for a task in its place.
    pub fn tiling_or_task(&self) -> Result<Tiling> {
        let options = &self.recipe.board;
        match options.puzzle {
            Some(difficulty) => {
                let puzzle =
                    unique::first(self.tiling()?.board(), difficulty, options.seed(), self.job);
                Ok(puzzle.map_err(|error| error.about("puzzle"))?.unlaid())
            }
            None if options.unsolved() => Tiling::unsolved(&self.board()?),
            None => self.tiling().map_err(|error| match error.kind() {
                ErrorKind::Impossible => error.hint("--unsolved draws it as it is"),
                _ => error,
            }),
        }
    }

    /// The seed, if the tiling is to be shuffled.
    pub fn shuffle(&self) -> Option<u64> {
        self.recipe.board.shuffle().then(|| self.recipe.board.seed())
    }

    /// A rectangle whose area needs one defect gets it in the corner, unless the recipe names any.
    pub fn board(&self) -> Result<Board> {
        let (options, board) = (&self.recipe.board, self.board_as_named()?);
        let is_left_open = !options.is_read() && options.defect.is_empty();
        let needs_one = is_left_open && board.free_squares() % 3 == 1;
        let board = if needs_one { board.with_defect(Cell::new(0, 0))? } else { board };
        if let Some(mut rehearsal) = self.rehearsal() {
            rehearsal.board = Some(board.clone());
        }
        Ok(board)
    }

    /// The board with only the defects that were asked for.
    pub fn board_as_named(&self) -> Result<Board> {
        let options = &self.recipe.board;
        let mut board = match (self.example_board(), options.size) {
            (Some(example), _) => example?,
            _ if options.is_read() => self.read_board(None, Reading::into_board)?,
            (_, Some(Sides { rows, cols })) => {
                Board::new(rows, cols).map_err(|error| error.about("size"))?
            }
            _ if options.order.is_none() && self.recipe.command == Command::ExplainBlocks => {
                Board::new(BLOCKS_SIDE, BLOCKS_SIDE)?
            }
            _ => Board::of_order(options.order.unwrap_or(USUAL_ORDER))
                .map_err(|error| error.about("order"))?,
        };
        board.numbering = self.numbering();
        self.add_defects(board).map_err(|error| error.about("defect"))
    }

    /// The 5×5 board of `explain why` and `handout which`, if the recipe says nothing of boards.
    pub fn example_board(&self) -> Option<Result<Board>> {
        let small = || Board::new(PUZZLING_SIDE, PUZZLING_SIDE);
        match self.recipe.command {
            _ if self.recipe.board.is_chosen() => None,
            Command::ExplainWhy => {
                Some(small().and_then(|board| board.with_defect(IMPOSSIBLE_DEFECT)))
            }
            Command::HandoutWhich => Some(small()),
            _ => None,
        }
    }

    fn add_defects(&self, mut board: Board) -> Result<Board> {
        let (defects, seed) = (&self.recipe.board.defect, self.recipe.board.seed());
        for defect in defects {
            if let Some(cell) = defect.on(&board).map_err(|error| error.in_option("defect"))? {
                board = board.with_defect(cell)?;
            }
        }
        let count = defects.iter().filter(|&&defect| defect == Defect::Random).count();
        let mut random = Random::new(seed);
        for _ in 0..count {
            self.job.check()?;
            let cell = random_defect(&board, count == 1, &mut random)?;
            self.note(format!("the random defect is {} (seed {seed})", board.numbering.name(cell)));
            board = board.with_defect(cell)?;
        }
        Ok(board)
    }

    /// The square of the last defect that names one.
    pub fn last_named_defect(&self, board: &Board) -> Option<Cell> {
        self.recipe.board.defect.iter().rev().find_map(|defect| defect.on(board).ok()?)
    }

    /// Reads the one board of the recipe's file or text, and tells the user what was chosen in doing
    /// so. `set` is what is known of a board that is to be judged. An error in `then` names the file too.
    pub fn read_board<T>(
        &self,
        set: Option<&AssignedBoard>,
        then: impl FnOnce(Reading) -> Result<T>,
    ) -> Result<T> {
        let options = &self.recipe.board;
        let read = |bytes| {
            let reading = read::only(read::all(bytes, self.read_request(set))?)?;
            reading.notes.iter().for_each(|note| self.note(note.clone()));
            then(reading)
        };
        match (&options.board[..], &options.board_text) {
            ([path], _) => self.read("board", path, BOARD_FILE, read),
            ([], Some(text)) => {
                read(text.clone().into()).map_err(|error| error.about("board-text"))
            }
            ([], None) => Err(no_board()),
            _ => Err(Error::input("a figure shows one board, and several files are given")
                .hint("give one; `triomino check FILE...` judges several")
                .about("board")),
        }
    }

    pub fn read_request<'r>(&'r self, set: Option<&'r AssignedBoard>) -> ReadRequest<'r> {
        ReadRequest {
            free: self.recipe.board.free.as_deref(),
            numbering: self.numbering(),
            assigned: set,
        }
    }

    pub fn numbering(&self) -> Numbering {
        Numbering { one_based: self.recipe.board.one_based() }
    }
}

pub fn no_board() -> Error {
    Error::input("no tiling was given").hint(
        "name its file, as in `triomino check tiling.txt`; in a recipe, as board or board-text",
    )
}
