//! `steps`: the construction of a tiling.

use clap::Args;

use super::console::Console;
use super::options::{OutputOptions, PartsOptions, StyleOptions, TilingOptions, choice};
use crate::error::Result;
use crate::figure::steps::{self, Stride};
use crate::figure::{Design, Figure};
use crate::style::settings::{BOARD, CAPTIONED, PAGE, SIZE};

/// Show the tiles being laid: as panels, frames or an animation
#[derive(Args)]
#[command(after_help = "\
Examples:
  triomino steps --defect 2,5 --by level -o levels.png
  triomino steps --defect 2,5 -o steps.gif
  triomino steps --defect 2,5 --layout frames -o slides.pdf
  triomino steps --size 4 --labels number -o 'frames/step-{n:02}.svg'")]
pub struct Steps {
    /// What each step lays [default: tile]
    #[arg(long, value_name = "WHICH", ignore_case = true, help_heading = "Which steps")]
    #[arg(value_parser = choice(&[("tile", Stride::Tile), ("level", Stride::Level)]))]
    by: Option<Stride>,

    #[command(flatten)]
    tiling: TilingOptions,
    #[command(flatten)]
    output: OutputOptions,
    #[command(flatten)]
    parts: PartsOptions,
    #[command(flatten)]
    style: StyleOptions<{ SIZE | PAGE | BOARD | CAPTIONED }>,
}

impl Steps {
    pub fn run(&self, console: &Console) -> Result<()> {
        let style = self.style.style(&self.output.pictures()?, console)?;
        let tiling = self.tiling.tiling(console)?;
        self.style.refuse_unless_recursive(&tiling)?;
        let design = Design::new(&style)?;
        let view = Figure::new(&tiling).style(style).view(&design, &console.job())?;
        let steps = |_| steps::Steps::new(view.clone(), self.by.unwrap_or_default());
        self.parts.deliver(steps, &design, &self.output, console)
    }
}
