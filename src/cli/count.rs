//! `count`: the number of tilings.

use clap::Args;

use super::console::{Console, print_bytes};
use super::help::{Wording, reword};
use super::options::BoardOptions;
use crate::error::Result;
use crate::tile;

const WORDING: Wording = &[("order", "A side of 2^K squares, K from 0 to 4")];

/// Print the exact number of tilings of a board
#[derive(Args)]
#[command(mut_args = reword(WORDING), after_help = "\
Examples:
  triomino count --size 8 --defect 0,0
  triomino count --size 6x9")]
pub struct Count {
    #[command(flatten)]
    board: BoardOptions,
}

impl Count {
    pub fn run(&self, console: &Console) -> Result<()> {
        let count = tile::count(&self.board.board(console)?, &console.job())?;
        print_bytes(format!("{count}\n"))
    }
}
