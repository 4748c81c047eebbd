//! `draw`: one board, as a figure or as data.

use clap::Args;

use super::console::Console;
use super::help::{Wording, reword};
use super::options::{OutputOptions, StyleOptions, TilingOptions};
use super::target::Target;
use crate::error::Result;
use crate::figure::Figure;
use crate::style::settings::{BOARD, PAGE, PART, SIZE};

const WORDING: Wording = &[(
    "output",
    "A file to write, in the format of its extension: png, svg, pdf, tex, gif, jpg, webp, txt or json. \
     Repeat it for more; - is standard output",
)];

/// Draw one tiled board, as a figure or as data
#[derive(Args)]
#[command(mut_args = reword(WORDING), after_help = "\
With no -o, it shows the board in colour on a terminal, and prints txt into a pipe.

Examples:
  triomino draw --size 8 --defect 0,1 -o board.png -o board.svg
  triomino draw --defect b8 --width 1920 --height 1080 -o slide.png
  triomino draw --size 9x12 --shuffle --seed 3 -o varied.svg
  triomino draw --order 10 --defect random --seed 7 -o large.png
  triomino draw --order 31 --window 1000000,2000000,64x64 -o part.png")]
pub struct Draw {
    #[command(flatten)]
    tiling: TilingOptions,

    #[command(flatten)]
    output: OutputOptions,
    #[command(flatten)]
    style: StyleOptions<{ SIZE | PAGE | BOARD | PART }>,
}

impl Draw {
    pub fn run(&self, console: &Console) -> Result<()> {
        let targets = self.output.targets()?;
        let style = self.style.style(&targets, console)?;
        let tiling = self.tiling.tiling(console)?;
        self.style.refuse_unless_recursive(&tiling)?;
        let subject = self.tiling.board.last_defect(tiling.board());
        let figure = Figure { subject, ..Figure::new(&tiling).style(style) };
        Target::deliver_figure(&targets, &figure, self.output.standalone, console)
    }
}
