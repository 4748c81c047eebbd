//! `play`: an interactive page.

use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};

use super::console::{self, Console};
use super::help::{Wording, reword};
use super::options::{StyleOptions, TilingOptions};
use super::target::{Target, check_page_name};
use crate::error::Result;
use crate::export::Format;
use crate::export::output::{Output, save_all};
use crate::play;
use crate::style::settings::PLAYED;

const WORDING: Wording = &[
    ("size", "2, 4, ..., 64 squares a side, or any board up to 16x16 [default: 8]"),
    ("order", "A side of 2^K squares, K from 1 to 6"),
    ("colouring", "How tiles get their colours; corners is too slow for a page [default: four]"),
    ("defect-mark", "The sign on the defect [default: cross]"),
];

/// Write a page on which to drag the defect, or solve by hand
#[derive(Args)]
#[command(mut_args = reword(WORDING), after_help = "\
The page is one file that needs no network or server.

Examples:
  triomino play -o puzzle.html
  triomino play --size 7 --defect 3,3 --theme dark --title 'Cover the board' -o seven.html")]
pub struct Play {
    /// The page to write; - is standard output
    #[arg(help_heading = "Where it goes")]
    #[arg(short, long, value_name = "FILE.html", value_hint = ValueHint::FilePath)]
    output: PathBuf,

    #[command(flatten)]
    tiling: TilingOptions,
    #[command(flatten)]
    style: StyleOptions<PLAYED>,
}

impl Play {
    pub fn run(&self, console: &Console) -> Result<()> {
        let is_stdout = self.output == Path::new("-");
        if !is_stdout {
            check_page_name(&self.output)?;
        }
        // The page draws the board as an SVG would.
        let style = self.style.style(&[Target::Stdout(Format::Svg)], console)?;
        let tiling = self.tiling.tiling(console)?;
        let page =
            play::page(&tiling, &style, &self.tiling.spelled(tiling.board()), &console.job())?;
        match is_stdout {
            true => console::print_bytes(page),
            false => save_all(
                &[(&self.output, Output::new(|out, _| Ok(out.write_all(page.as_bytes())?)))],
                &console.job(),
            ),
        }
    }
}
