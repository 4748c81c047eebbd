//! Which board.

use std::path::PathBuf;

use crate::board::place::{Defect, Sides};
use crate::option::Command::{self, *};
use crate::option::Need::{BoardText, Chance, FreeSquares, NamedSquares, Tilings};
use crate::option::command::{handouts, on_a_board};
use crate::option::options;
use crate::recipe::Recipe;
use crate::tile::unique::Difficulty;

pub const FIXED_FIGURES: [Command; 3] = [ExplainPieces, ExplainBaseCases, ExplainRepTile];
const HAS_ITS_OWN: &str = "this figure has boards of its own";
const LADDER: &str = "a ladder's boards are 2×2, 4×4 and 8×8";

options! {
    /// The board, and how to tile it.
    #[at(Recipe.board), heading(Board)]
    pub struct BoardOptions {
        /// Squares a side, such as 8, or rows by columns, such as 5x9
        #[option(short('s'), value("N"), of(on_a_board()), of([LectureQueens, Check]), usually("8"))]
        #[option(help_in([Check], "The size that was set, such as 8 or 5x9. Any other board is wrong"))]
        #[option(except(FIXED_FIGURES, HAS_ITS_OWN), except([HandoutLadder], LADDER))]
        #[option(help_in(handouts(), "Squares a side, such as 4, or rows by columns, such as 5x8 \
            [default: 8; 5 for which; various for possible]"))]
        #[option(help_in([Play], "2, 4, ..., 64 squares a side, or any board up to 16x16 [default: 8]"))]
        #[option(help_in([LectureQueens], "Squares a side [default: 8, or the length of the placement]"))]
        #[builder(rows: u32, cols: u32 => Some(Sides { rows, cols }))]
        size: Option<Sides>,

        /// A side of 2^K squares, K from 0 to 31
        #[option(short('k'), value("K"), of(on_a_board()), of([Check]), excludes(["size"]))]
        #[option(help_in([Check], "The size that was set, as a side of 2^K squares"))]
        #[option(except(FIXED_FIGURES, HAS_ITS_OWN), except([HandoutLadder], LADDER))]
        #[option(help_in(handouts(), "A side of 2^K squares"))]
        #[option(help_in([Play], "A side of 2^K squares, K from 1 to 6"))]
        #[option(help_in([Count], "A side of 2^K squares, K from 0 to 4"))]
        order: Option<u32>,

        /// A missing square: ROW,COL from 0 at the top left, a chess name such as b8, random or
        /// none. Repeat it for more
        #[option(short('d'), value("WHERE"), of(on_a_board()), except(FIXED_FIGURES, HAS_ITS_OWN))]
        #[option(usually("the top-left corner, if the area needs one"), of([Check]))]
        #[option(help_in([Check], "The missing square that was set: ROW,COL from 0 at the top left, \
            a chess name such as b8, or none. Repeat it for more [default: any]"))]
        #[option(help_in([Batch, Sheet], "A further missing square that stays where it is: ROW,COL \
            from 0 at the top left, a chess name such as b8, or random. Repeat it for more"))]
        #[option(help_in(handouts(), "The missing square, the same for all: ROW,COL from 0 at the \
            top left, or a chess name such as b8 [default: each puzzle gets its own]"))]
        defect: Vec<Defect>,

        /// A file with a shape, a partial tiling or a whole one, as text, CSV or JSON; - is
        /// standard input
        #[option(of(on_a_board()), of([Check]), excludes(["size", "order"]))]
        #[option(tolerates_in(Check, ["size", "order"]))]
        #[option(except(FIXED_FIGURES, HAS_ITS_OWN), except([HandoutLadder], LADDER))]
        #[option(help_in([Check], "Files or folders of them, each a grid of numbers or letters, CSV \
            or JSON; - is standard input"))]
        board: Vec<PathBuf>,

        /// The text of such a file
        #[option(recipe_only(), of(on_a_board()), of([Check]), excludes(["size", "order", "board"]))]
        #[option(tolerates_in(Check, ["size", "order"]))]
        #[option(except(FIXED_FIGURES, HAS_ITS_OWN), except([HandoutLadder], LADDER))]
        board_text: Option<String>,

        /// The tiles must be those of divide and conquer, whatever their numbers
        #[option(of([Check]))]
        recursive: Option<bool> = false,

        /// The symbol in the file that is a free square, or blank for an empty cell
        #[option(value("SYMBOL"), of(on_a_board()), of([Check]), needs([BoardText]))]
        free: Option<String>,

        /// Count rows and columns from 1 in options and messages
        #[option(of(on_a_board()), of([Check]), needs([NamedSquares]))]
        one_based: Option<bool> = false,

        /// The seed of everything random
        #[option(of(on_a_board()), needs([Chance]))]
        #[option(help_in(handouts(), "Another number gives another set of puzzles [default: 0]"))]
        seed: Option<u64> = 0_u64,

        /// A varied tiling that follows from the seed
        #[option(of([Draw, Steps, Batch, Sheet, Play]), needs([Tilings, FreeSquares]))]
        shuffle: Option<bool> = false,

        /// Show the board as it is given, whether or not it can be tiled
        #[option(of([Draw, Batch, Play]), of(handouts()), excludes(["shuffle", "step", "depth"]))]
        #[option(except([HandoutUnique, HandoutWhich, HandoutLadder, HandoutPossible], "only pencil and cutout take it"))]
        #[option(help_in(handouts(), "Set the board as it is given, whether or not it can be tiled; \
            the key has a tiling or the reason"))]
        #[option(help_in([Play], "Set the board as a task, whether or not it can be tiled; the page \
            holds no answer"))]
        unsolved: Option<bool> = false,

        /// Show only enough tiles to leave exactly one solution; the seed chooses the puzzle
        #[option(of([Draw, Play]), excludes(["shuffle", "step", "depth"]))]
        puzzle: Option<Difficulty>,
    }
}

impl BoardOptions {
    /// Whether the board comes as text.
    pub fn is_read(&self) -> bool {
        !self.board.is_empty() || self.board_text.is_some()
    }

    /// Whether anything is said of the board's squares.
    pub fn is_chosen(&self) -> bool {
        self.is_read() || self.size.is_some() || self.order.is_some() || !self.defect.is_empty()
    }
}
