//! The board in colour on the terminal, as large as suits it.

use terminal_size::{Height, Width, terminal_size};

use crate::error::{Error, Result};
use crate::export::output::Output;
use crate::figure::{Figure, Medium};
use crate::job::Job;
use crate::render::terminal::{self, Gamut};
use crate::style::{Length, Style};

/// Enough for walls and the mark.
const LARGEST_CELL: u32 = 6;
/// A board may scroll, but not for longer than this many lines.
const TALLEST: u32 = 1024;

pub fn output(figure: &Figure, job: &Job) -> Result<Output<'static>> {
    let shown = figure.shown()?;
    let (Width(columns), Height(lines)) = terminal_size().unwrap_or((Width(80), Height(24)));
    let (columns, lines) = (u32::from(columns), u32::from(lines));
    if shown.cols > columns || shown.rows > 2 * TALLEST {
        let side = columns.min(32);
        return Err(Error::limit(format!(
            "{}×{} squares do not fit a terminal of {columns} columns",
            shown.rows, shown.cols
        ))
        .hint("write a picture, as in -o board.png")
        .hint(format!("or show a part, as in --window 0,0,{side}x{side}")));
    }

    // A line holds two pixels, and the prompt needs a line.
    let fitting = (columns / shown.cols).min(2 * lines.saturating_sub(1) / shown.rows);
    let asked = figure.style.clone();
    let style = Style {
        cell: Some(Length::px(fitting.clamp(1, LARGEST_CELL))),
        margin: Some(Length::px(0)),
        background: asked.background.or(Some(None)),
        // A style file may ask for more than a few characters can show.
        width: None,
        height: None,
        title: None,
        outline: None,
        gap: None,
        round: None,
        hatch: false,
        labels: false,
        axes: Default::default(),
        ..asked
    };
    let figure = figure.clone().style(style);
    let page = figure.document(&figure.design()?, Medium::Raster, job)?.page(0)?;
    let gamut = match std::env::var("COLORTERM").as_deref() {
        Ok("truecolor" | "24bit") => Gamut::Full,
        _ => Gamut::Cube,
    };
    Ok(Output::new(move |out, _| terminal::render(&page, gamut, out)))
}
