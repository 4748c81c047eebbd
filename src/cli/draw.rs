//! `draw`: one board, as a figure or as data.

use clap::Args;

use super::console::Console;
use super::options::{LookOptions, OutputOptions, SizeOptions, Target, TilingOptions};
use crate::error::Result;
use crate::figure::Figure;
use crate::notation::place;
use crate::style::Style;

/// Draw one tiled board, as a figure or as data
#[derive(Args)]
#[command(after_help = "\
Examples:
  triomino draw --size 8 --defect 0,1 -o board.png -o board.svg
  triomino draw --defect b8 --width 1920 --height 1080 -o slide.png
  triomino draw --size 9x12 --shuffle --seed 3 -o varied.svg
  triomino draw --order 10 --defect random --seed 7 -o large.png
  triomino draw --order 31 --window 1000000,2000000,64x64 -o part.png")]
pub struct Draw {
    #[command(flatten)]
    tiling: TilingOptions,

    /// Only this part of the board, such as 100,200,16x16
    #[arg(long, value_name = "ROW,COL,ROWSxCOLS", allow_hyphen_values = true)]
    window: Option<String>,

    #[command(flatten)]
    output: OutputOptions,
    #[command(flatten)]
    size: SizeOptions,
    #[command(flatten)]
    look: LookOptions,
}

impl Draw {
    pub fn run(&self, console: &Console) -> Result<()> {
        let targets = self.output.targets()?;
        let style = self.look.apply(self.size.apply(Style::new(), &targets)?, &targets)?;
        let tiling = self.tiling.tiling(console)?;
        let window = self.window.as_deref().map(|text| place::window(text, tiling.board()));
        let window = window.transpose().map_err(|error| error.context("--window"))?;
        let figure = Figure { window, ..Figure::new(&tiling).style(style) };
        Target::deliver_figure(&targets, &figure, console)
    }
}
