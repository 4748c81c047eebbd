//! `sheet`: every position of the defect in one figure.

use std::sync::Arc;
use std::time::Duration;

use clap::Args;

use super::console::Console;
use super::help::{FIXED_DEFECT, reword};
use super::options::{OutputOptions, StyleOptions, TilingOptions, choice, delay, refuse_unused};
use super::target::Target;
use crate::error::Result;
use crate::export::{Format, Picture};
use crate::figure::map::{Measure, map};
use crate::figure::sheet::Contacts;
use crate::figure::{Arrangement, Design, Series, compose};
use crate::limits::PARTS;
use crate::style::settings::{BOARD, CAPTIONED, PAGE, SIZE};
use crate::tile::Positions;

/// Show every position of the defect: on one sheet, as a map, or as a tour
#[derive(Args)]
#[command(next_help_heading = "Which figure", mut_args = reword(&[("defect", FIXED_DEFECT)]), after_help = "\
Each tiling stands at its defect's place. A pdf takes several pages if they would be too small,
and in a gif the defect tours the board.

Examples:
  triomino sheet --size 8 -o sheet.png -o tour.gif
  triomino sheet --size 5 --map -o works.svg
  triomino sheet --size 7 --map count -o counts.pdf")]
pub struct Sheet {
    /// One board that marks which squares work, or gives the number of tilings on each
    #[arg(long, value_name = "WHICH", num_args = 0..=1, default_missing_value = "works", ignore_case = true)]
    #[arg(value_parser = choice(&[("works", Measure::Works), ("count", Measure::Count)]))]
    map: Option<Measure>,

    /// How long a gif shows each position, from 20
    #[arg(long, value_name = "MS", value_parser = delay)]
    delay: Option<Duration>,

    #[command(flatten)]
    tiling: TilingOptions,
    #[command(flatten)]
    output: OutputOptions,
    #[command(flatten)]
    style: StyleOptions<{ SIZE | PAGE | BOARD | CAPTIONED }>,
}

impl Sheet {
    pub fn run(&self, console: &Console) -> Result<()> {
        let (targets, job) = (self.output.pictures()?, &console.job());
        let tours =
            self.map.is_none() && targets.iter().any(|target| target.format() == Some(Format::Gif));
        refuse_unused(&[("delay", self.delay.is_some())], tours, "it paces the tour in a gif")?;
        let design = &Design::new(&self.style.style(&targets, console)?)?;
        let board = self.tiling.board.with_named_defects(console)?;
        let positions = Positions::new(
            &board,
            PARTS,
            "choose a smaller board, or write a file for each with `triomino batch`",
        )?;

        let one_page = |series: Arc<dyn Series>, format: Format| {
            compose(series, design, Arrangement::default(), format.medium())
        };
        let (whole, contacts) = match self.map {
            Some(measure) => {
                refuse_unused(
                    &[("shuffle", self.tiling.shuffle().is_some())],
                    false,
                    "a map shows no tiling",
                )?;
                self.style.refuse(
                    &["colouring", "hatch", "quadrants", "labels", "gap", "round"],
                    "a map shows no tiling",
                )?;
                if board.defects().is_empty() {
                    self.style
                        .refuse(&["defect-colour", "defect-mark"], "this map shows no defect")?;
                }
                (Arc::new(map(&positions, measure, design, job)?), None)
            }
            None => {
                let contacts = Contacts::new(&positions, self.tiling.shuffle(), design, job)?;
                (Arc::new(contacts.sheet()), Some(contacts))
            }
        };
        Target::deliver(&targets, console, |target| {
            let format = target.format().unwrap_or(Format::Png);
            let document = match (&contacts, format) {
                (Some(contacts), Format::Gif) => compose(
                    Arc::new(contacts.tour()?),
                    design,
                    Arrangement::Frames { delay: self.delay },
                    format.medium(),
                )?,
                (Some(contacts), Format::Pdf) => contacts.pages(design)?,
                _ => one_page(whole.clone(), format)?,
            };
            let picture = Picture::admit(document, format, self.output.standalone)?;
            Ok(vec![(target.clone(), picture.output(None))])
        })
    }
}
