//! The options that choose a board and its tiling.

use std::path::PathBuf;

use crate::board::assigned::AssignedBoard;
use crate::board::place::{Defect, Sides};
use crate::board::{Board, Cell, Numbering};
use crate::error::Result;
use crate::limits::{COSTLY_REPEATS, MARKS};
use crate::notation::read::ReadRequest;
use crate::option::{Key, options};
use crate::recipe::Recipe;
use crate::style::GivenTile;
use crate::tile::unique::Difficulty;

options! {
    /// The board, and how to tile it.
    #[at(Recipe.board), heading(Board)]
    pub struct BoardOptions {
        /// Squares a side, such as 8, or rows by columns, such as 5x9
        #[option(short('s'), value("N"), by_default("8"))]
        #[builder(rows: u32, cols: u32 => Some(Sides { rows, cols }))]
        size: Option<Sides>,

        /// A side of 2^K squares, K from 0 to 31
        #[option(short('k'), value("K"), excludes([Key::SIZE]))]
        order: Option<u32>,

        /// A missing square: ROW,COL from 0 at the top left, a chess name such as b8, random or
        /// none. Repeat it for more
        #[option(short('d'), value("WHERE"))]
        #[option(by_default("the top-left corner, if the area needs one"))]
        defect: Vec<Defect>,

        /// A file with a shape, a partial tiling or a whole one, as text, CSV or JSON; - is
        /// standard input
        #[option(excludes([Key::SIZE, Key::ORDER]))]
        board: Vec<PathBuf>,

        /// The text of such a file
        #[option(recipe_only(), excludes([Key::SIZE, Key::ORDER, Key::BOARD]))]
        board_text: Option<String>,

        /// An outline, fitted to the size or else to 12x12: heart, cross, diamond, ring, stairs, l,
        /// t, u, circle or house, or the dark part of a PNG, JPEG or WebP picture
        #[option(value("NAME|PICTURE"), at_most(COSTLY_REPEATS))]
        #[option(excludes([Key::BOARD, Key::BOARD_TEXT]))]
        shape: Vec<PathBuf>,

        /// A tile that you place yourself: its three squares, and then any colour and text, as in
        /// '1,2 2,1 2,2 gold: A'. Repeat it for more, in the order of laying
        #[option(value("TILE"), adding_up(), at_most(MARKS))]
        tile: Vec<GivenTile>,

        /// The tiles must be those of divide and conquer, whatever their numbers
        recursive: Option<bool> = false,

        /// The symbol in the file that is a free square, or blank for an empty cell
        #[option(value("SYMBOL"))]
        free: Option<String>,

        /// Count rows and columns from 1 in options and messages
        one_based: Option<bool> = false,

        /// The seed of everything random
        seed: Option<u64> = 0_u64,

        /// A varied tiling that follows from the seed
        shuffle: Option<bool> = false,

        /// Show the board as it is given, whether or not it can be tiled
        #[option(excludes([Key::SHUFFLE, Key::STEP, Key::DEPTH]))]
        unsolved: Option<bool> = false,

        /// Show only enough tiles to leave exactly one solution; the seed chooses the puzzle
        #[option(excludes([Key::SHUFFLE, Key::STEP, Key::DEPTH]))]
        puzzle: Option<Difficulty>,
    }
}

impl BoardOptions {
    /// Whether the board comes as text.
    pub fn is_read(&self) -> bool {
        !self.board.is_empty() || self.board_text.is_some()
    }

    /// Whether the board is a rectangle that only a size describes.
    pub fn is_rectangle(&self) -> bool {
        !self.is_read() && self.shape.is_empty()
    }

    /// Whether anything is said of the board's squares.
    pub fn is_chosen(&self) -> bool {
        let has_size = self.size.is_some() || self.order.is_some();
        has_size || !self.is_rectangle() || !self.defect.is_empty() || !self.tile.is_empty()
    }

    /// The rectangle of the size or the order that is given, if either is.
    pub fn rectangle(&self) -> Result<Option<Board>> {
        let board = match (self.size, self.order) {
            (Some(size), _) => {
                Board::new(size.rows, size.cols).map_err(|error| error.about(Key::SIZE))
            }
            (None, Some(order)) => Board::of_order(order).map_err(|error| error.about(Key::ORDER)),
            (None, None) => return Ok(None),
        };
        board.map(Some)
    }

    /// The seed, if the tiling is to be shuffled.
    pub fn shuffle_seed(&self) -> Option<u64> {
        self.shuffle().then(|| self.seed())
    }

    pub fn numbering(&self) -> Numbering {
        Numbering { one_based: self.one_based() }
    }

    /// The square of the last defect that names one. Titles speak of that defect.
    pub fn last_named_defect(&self, board: &Board) -> Option<Cell> {
        self.defect.iter().rev().find_map(|defect| defect.on(board).ok()?)
    }

    /// What the reader of boards is told. `assigned` is what is known of a board that is to be judged.
    pub fn read_request<'a>(&'a self, assigned: Option<&'a AssignedBoard>) -> ReadRequest<'a> {
        ReadRequest { free: self.free.as_deref(), numbering: self.numbering(), assigned }
    }
}
