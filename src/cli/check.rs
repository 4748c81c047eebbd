//! `check`: judges somebody's tiling.

use std::path::PathBuf;

use clap::{Args, ValueHint};

use super::console::{Console, print_bytes};
use super::options::{ReadingOptions, StyleOptions};
use super::target::{self, Target};
use crate::board::Board;
use crate::board::layout::Verdict;
use crate::error::{Error, Result};
use crate::figure::Figure;
use crate::style::settings::{BOARD, PAGE, SIZE};
use crate::tile::Tiling;
use crate::words::counted;

/// Say whether a tiling is valid, or list its faults
#[derive(Args)]
#[command(after_help = "\
Examples:
  triomino draw --size 8 --defect 0,1 -o tiling.txt
  triomino check tiling.txt -o checked.png
  ./my-program | triomino check -")]
pub struct Check {
    /// A grid of numbers or letters, CSV, or JSON; - is standard input
    #[arg(value_hint = ValueHint::FilePath)]
    file: PathBuf,

    #[command(flatten, next_help_heading = "How it is read")]
    reading: ReadingOptions,

    /// A picture to write, with the faults marked
    #[arg(help_heading = "Where it goes")]
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    output: Vec<PathBuf>,

    #[command(flatten)]
    style: StyleOptions<{ SIZE | PAGE | BOARD }>,
}

impl Check {
    pub fn run(&self, console: &Console) -> Result<()> {
        let targets = target::pictures(&self.output)?;
        let style = self.style.style(&targets, console)?;
        let Verdict { board, faults } = self.reading.layout(&self.file, console)?.judge();

        let report = match faults.is_empty() {
            true => format!("valid: {}\n", summary(&board)),
            false => faults.iter().map(|fault| format!("{}\n", fault.message)).collect(),
        };
        let count = faults.len() as u64;
        if !targets.is_empty() {
            let tiling = match count {
                0 => Tiling::find(&board, None, &console.job())?,
                _ => Tiling::as_given(&board)?,
            };
            let figure = Figure { faults: faults.into(), ..Figure::new(&tiling).style(style) };
            Target::deliver_figure(&targets, &figure, false, console)?;
        }
        print_bytes(report)?;
        if count == 0 {
            return Ok(());
        }
        let error = Error::impossible(format!("the tiling has {}", counted(count, "fault")));
        Err(match targets.is_empty() {
            true => error.hint("add -o faults.png to see where"),
            false => error.hint("the picture marks them"),
        })
    }
}

fn summary(board: &Board) -> String {
    let defects = match board.defects() {
        [] => "no defect".into(),
        &[defect] => format!("the defect at {}", board.numbering.name(defect)),
        several => counted(several.len() as u64, "defect"),
    };
    format!("{} board, {}, {defects}", board.size(), counted(board.given().len() as u64, "tile"))
}
