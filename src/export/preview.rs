//! The board in colour on a terminal, as large as suits it.

use super::output::Output;
use crate::error::{Error, Result};
use crate::figure::Figure;
use crate::host::{Gamut, Job, Screen};
use crate::layout::{Design, Medium};
use crate::render::terminal;
use crate::style::{Appearance, Background, Length, Style};

/// In pixels: enough for walls and the mark.
const LARGEST_CELL: u32 = 6;
/// A board may scroll, but not for longer than this many lines.
const TALLEST: u32 = 1024;
/// A character shows two pixels, one above the other.
const PIXELS_PER_LINE: u32 = 2;
/// The side of the window that a hint suggests.
const SUGGESTED_SIDE: u32 = 32;

pub fn preview(figure: &Figure, screen: Screen, job: &Job) -> Result<Output<'static>> {
    let (shown, Screen { columns, lines, gamut }) = (figure.shown()?, screen);
    if shown.cols > columns || shown.rows > PIXELS_PER_LINE * TALLEST {
        let side = columns.min(SUGGESTED_SIDE);
        return Err(Error::limit(format!(
            "{}×{} squares do not fit a terminal of {columns} columns",
            shown.rows, shown.cols
        ))
        .hint("write a picture, as in -o board.png")
        .hint(format!("or show a part, as in --window 0,0,{side}x{side}")));
    }

    // The prompt needs a line.
    let fitting =
        (columns / shown.cols).min(PIXELS_PER_LINE * lines.saturating_sub(1) / shown.rows);
    let Style { look, part, .. } = figure.style.clone();
    // A style file may ask for more than a few characters can show.
    let look = Appearance {
        background: look.background.or(Some(Background(None))),
        outline: None,
        gap: None,
        round: None,
        hatch: None,
        labels: None,
        axes: None,
        ..look
    };
    let style = Style { look, part, ..Style::new() }
        .cell(Length::px(fitting.clamp(1, LARGEST_CELL)))
        .margin(Length::px(0));
    let design = Design::new(&style, Default::default());
    let page = figure.clone().style(style).document(&design, Medium::Raster, job)?.page(0)?;
    Ok(Output::new(move |out, job| terminal::render(&page, gamut.unwrap_or(Gamut::Cube), out, job)))
}
