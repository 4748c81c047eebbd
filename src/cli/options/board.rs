//! Which board.

use clap::Args;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::board::{Board, Cell, Numbering};
use crate::cli::console::Console;
use crate::error::Result;
use crate::notation::place;

#[derive(Args)]
#[command(next_help_heading = "Which board")]
pub struct BoardOptions {
    /// Squares a side, such as 8 or 8x8 [default: 8]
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

    /// The missing square: ROW,COL from 0 at the top left, a chess name such as b8, or random
    /// [default: the top-left corner]
    #[arg(short, long, value_name = "WHERE", allow_hyphen_values = true)]
    defect: Vec<String>,

    /// Count rows and columns from 1 in options and messages
    #[arg(long)]
    one_based: bool,

    /// The seed of everything random [default: 0]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,
}

impl BoardOptions {
    pub fn board(&self, console: &Console) -> Result<Board> {
        let mut board = match &self.size {
            Some(board) => board.clone(),
            None => Board::of_order(self.order.unwrap_or(3))?,
        };
        board.numbering = Numbering { one_based: self.one_based };
        if self.defect.is_empty() {
            board = board.with_defect(Cell::new(0, 0))?;
        }

        let seed = self.seed.unwrap_or(0);
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        for text in &self.defect {
            let cell = match text.trim().to_ascii_lowercase().as_str() {
                "none" => continue,
                "random" => {
                    let row = random.random_range(0..board.rows());
                    let cell = Cell::new(row, random.random_range(0..board.cols()));
                    let name = board.numbering.name(cell);
                    console.note(format!("the random defect is {name} (seed {seed})"));
                    cell
                }
                _ => place::square(text, &board).map_err(|error| error.context("--defect"))?,
            };
            board = board.with_defect(cell)?;
        }
        Ok(board)
    }
}
