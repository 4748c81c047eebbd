//! How big a figure is, and how it looks.

use clap::Args;

use super::{Target, choice, refuse_unused};
use crate::colour::Colouring;
use crate::error::Result;
use crate::export::Format;
use crate::style::{Length, Palette, Rgb, Style};

const ADD_PICTURE: &str = "it changes pictures only: add one, as in -o board.png, or leave it out";

#[derive(Args)]
#[command(next_help_heading = "How big (LEN is pixels, or carries px, mm, cm, in or pt)")]
pub struct SizeOptions {
    /// The side of one square, such as 16 or 5mm
    #[arg(long, value_name = "LEN", allow_hyphen_values = true)]
    cell: Option<Length>,

    /// The width of the whole figure, met exactly [default: about 1024]
    #[arg(long, value_name = "LEN", allow_hyphen_values = true)]
    width: Option<Length>,

    /// The height of the whole figure, met exactly
    #[arg(long, value_name = "LEN", allow_hyphen_values = true)]
    height: Option<Length>,

    /// The least space around the board
    #[arg(long, value_name = "LEN", allow_hyphen_values = true)]
    margin: Option<Length>,

    /// Pixels to the inch: converts lengths, and is written into a PNG [default: 300]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    dpi: Option<f64>,
}

impl SizeOptions {
    pub fn apply(&self, style: Style, targets: &[Target]) -> Result<Style> {
        let &Self { cell, width, height, margin, dpi } = self;
        let lengths = [("cell", cell), ("width", width), ("height", height), ("margin", margin)];
        let sized = targets.iter().any(|target| target.format().is_some_and(Format::is_picture));
        refuse_unused(&lengths.map(|(flag, length)| (flag, length.is_some())), sized, ADD_PICTURE)?;

        let converts = lengths.iter().any(|(_, length)| length.and_then(Length::inches).is_some());
        let recorded = targets.iter().any(|target| target.format() == Some(Format::Png));
        let hint = "it is written into a png, and converts lengths such as --width 8cm";
        refuse_unused(&[("dpi", dpi.is_some())], converts || recorded, hint)?;
        Ok(Style { cell, width, height, margin, dpi, ..style })
    }
}

#[derive(Args)]
#[command(next_help_heading = "How it looks (C is a CSS name, or hex with or without #)")]
pub struct LookOptions {
    /// How tiles get their colours; only four, three and corners keep neighbours apart [default: four]
    #[arg(long, alias = "coloring", value_name = "HOW", ignore_case = true)]
    #[arg(value_parser = choice(Colouring::NAMES))]
    colouring: Option<Colouring>,

    /// The fills of the tiles: classic, or four colours such as gold,teal,ivory,4C84C4
    #[arg(long, value_name = "NAME|C,C,C,C")]
    palette: Option<Palette>,

    /// The fill of the defect
    #[arg(long, alias = "defect-color", value_name = "C")]
    defect_colour: Option<Rgb>,

    /// The colour behind the figure, or none [default: white]
    #[arg(long, value_name = "C|none", value_parser = background)]
    background: Option<Background>,
}

#[derive(Clone, Copy)]
struct Background(Option<Rgb>);

fn background(text: &str) -> Result<Background> {
    let is_clear =
        ["none", "transparent"].iter().any(|word| word.eq_ignore_ascii_case(text.trim()));
    Ok(Background(if is_clear { None } else { Some(text.parse()?) }))
}

impl LookOptions {
    pub fn apply(&self, style: Style, targets: &[Target]) -> Result<Style> {
        let drawn = targets.iter().any(|target| target.format().is_none_or(Format::is_picture));
        let flags = [
            ("palette", self.palette.is_some()),
            ("defect-colour", self.defect_colour.is_some()),
            ("background", self.background.is_some()),
        ];
        refuse_unused(&flags, drawn, ADD_PICTURE)?;
        let coloured = targets.iter().any(|target| target.format() != Some(Format::Txt));
        let hint = "txt has no colours: add a picture or json, as in -o board.png, or leave it out";
        refuse_unused(&[("colouring", self.colouring.is_some())], coloured, hint)?;

        Ok(Style {
            colouring: self.colouring,
            palette: self.palette.clone(),
            defect_colour: self.defect_colour,
            background: self.background.map(|Background(colour)| colour),
            ..style
        })
    }
}
