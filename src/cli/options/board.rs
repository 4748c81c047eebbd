//! Which board.

use std::io;
use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::refuse_unused;
use crate::board::layout::Layout;
use crate::board::{Board, Cell, Numbering};
use crate::cli::console::Console;
use crate::error::Result;
use crate::notation::{place, read, text};
use crate::play::quoted;
use crate::tile::{Tiling, random_defect};

#[derive(Args)]
#[command(next_help_heading = "Which board")]
pub struct BoardOptions {
    /// Squares a side, such as 8, or rows by columns, such as 5x9 [default: 8]
    #[arg(short, long, value_name = "N", value_parser = place::size, allow_negative_numbers = true)]
    size: Option<Board>,

    /// A side of 2^K squares, K from 0 to 31
    #[arg(
        short = 'k',
        long,
        value_name = "K",
        conflicts_with = "size",
        allow_negative_numbers = true
    )]
    order: Option<u32>,

    /// A missing square: ROW,COL from 0 at the top left, a chess name such as b8, random or
    /// none. Repeat it for more [default: the top-left corner, if the area needs one]
    #[arg(short, long, value_name = "WHERE", allow_hyphen_values = true)]
    defect: Vec<String>,

    /// A shape, a partial tiling or a whole one, as text, CSV or JSON; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["size", "order"], value_hint = ValueHint::FilePath)]
    board: Option<PathBuf>,

    #[command(flatten)]
    reading: ReadingOptions,

    /// The seed of everything random [default: 0]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,
}

/// A board, and how to tile it.
#[derive(Args)]
pub struct TilingOptions {
    #[command(flatten)]
    pub board: BoardOptions,

    /// A varied tiling that follows from the seed
    #[arg(long)]
    shuffle: bool,
}

#[derive(Args)]
pub struct ReadingOptions {
    /// The symbol in the file that is a free square, or blank for an empty cell
    #[arg(long, value_name = "SYMBOL", allow_hyphen_values = true)]
    free: Option<String>,

    /// Count rows and columns from 1 in options and messages
    #[arg(long)]
    one_based: bool,
}

impl ReadingOptions {
    fn numbering(&self) -> Numbering {
        Numbering { one_based: self.one_based }
    }

    pub fn layout(&self, path: &Path, console: &Console) -> Result<Layout> {
        let (free, numbering) = (self.free.as_deref(), self.numbering());
        let reading = match path == Path::new("-") {
            true => {
                read::read(io::stdin().lock(), free, numbering).map_err(|error| error.reading(path))
            }
            false => text::from_file(path, |file| read::read(file, free, numbering)),
        }?;
        reading.notes.iter().for_each(|note| console.note(note));
        Ok(reading.layout)
    }
}

impl TilingOptions {
    /// The seed, if the tiling is to be shuffled.
    pub fn shuffle(&self) -> Option<u64> {
        self.shuffle.then(|| self.board.seed())
    }

    /// The options that give this tiling of `board` again.
    pub fn spelled(&self, board: &Board) -> String {
        let BoardOptions { board: file, defect, reading, .. } = &self.board;
        let mut words = match file {
            Some(file) => vec![format!("--board {}", quoted(&file.to_string_lossy()))],
            None => vec![format!("--size {}x{}", board.rows(), board.cols())],
        };
        words.extend(reading.free.iter().map(|free| format!("--free {}", quoted(free))));
        words.extend(defect.iter().map(|defect| format!("--defect {}", quoted(defect))));
        words.extend(self.shuffle.then(|| "--shuffle".into()));
        words.extend(self.board.seed.map(|seed| format!("--seed {seed}")));
        words.join(" ")
    }

    pub fn tiling(&self, console: &Console) -> Result<Tiling> {
        if self.board.seed.is_some() && !self.shuffle && self.board.count("random") == 0 {
            console.note("--seed changes nothing without --shuffle or --defect random");
        }
        Tiling::find(&self.board.board(console)?, self.shuffle(), &console.job())
    }
}

impl BoardOptions {
    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or(0)
    }

    pub fn board(&self, console: &Console) -> Result<Board> {
        let board = self.with_named_defects(console)?;
        let needs_one =
            self.board.is_none() && self.defect.is_empty() && board.free_squares() % 3 == 1;
        if needs_one { board.with_defect(Cell::new(0, 0)) } else { Ok(board) }
    }

    /// The board with only the defects that were asked for.
    pub fn with_named_defects(&self, console: &Console) -> Result<Board> {
        let flags = [("free", self.reading.free.is_some())];
        refuse_unused(&flags, self.board.is_some(), "it names a symbol in a --board file")?;
        let board = match (&self.board, &self.size) {
            (Some(path), _) => self
                .reading
                .layout(path, console)?
                .into_board()
                .map_err(|error| error.reading(path))?,
            (None, Some(board)) => board.clone(),
            (None, None) => Board::of_order(self.order.unwrap_or(3))?,
        };
        let mut board = self.counted_as_asked(board);
        for text in self.defect.iter().filter(|text| !is(text, "none") && !is(text, "random")) {
            let cell = place::square(text, &board).map_err(|error| error.context("--defect"))?;
            board = board.with_defect(cell)?;
        }

        let (seed, count) = (self.seed(), self.count("random"));
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        for _ in 0..count {
            let cell = random_defect(&board, count == 1, &mut random)?;
            console
                .note(format!("the random defect is {} (seed {seed})", board.numbering.name(cell)));
            board = board.with_defect(cell)?;
        }
        Ok(board)
    }

    pub fn counted_as_asked(&self, mut board: Board) -> Board {
        board.numbering = self.reading.numbering();
        board
    }

    pub fn given_defects(&self) -> usize {
        self.defect.len()
    }

    /// The square of the last `--defect` that names one.
    pub fn last_defect(&self, board: &Board) -> Option<Cell> {
        self.defect.iter().rev().find_map(|text| place::square(text, board).ok())
    }

    /// The first flag that was given to choose a board, if any was.
    pub fn given(&self) -> Option<&'static str> {
        let flags = [
            ("size", self.size.is_some()),
            ("order", self.order.is_some()),
            ("defect", !self.defect.is_empty()),
            ("board", self.board.is_some()),
        ];
        flags.into_iter().find(|&(_, given)| given).map(|(flag, _)| flag)
    }

    fn count(&self, word: &str) -> usize {
        self.defect.iter().filter(|text| is(text, word)).count()
    }
}

fn is(text: &str, word: &str) -> bool {
    text.trim().eq_ignore_ascii_case(word)
}
