//! Lays a board out for a colour terminal, as large as suits the screen.

use super::output::Output;
use crate::board::Window;
use crate::error::{Error, Result};
use crate::figure::Figure;
use crate::host::{Gamut, Job, Screen};
use crate::layout::{Design, Medium};
use crate::message::message;
use crate::render;
use crate::style::{Appearance, Background, Length, Style};

/// The largest side of a square, in pixels. It is enough for walls and the defect's mark.
const LARGEST_CELL: u32 = 6;
/// A board may scroll, but not for more lines than this.
const MOST_LINES: u32 = 1024;
/// A character shows two pixels, one above the other.
const PIXELS_PER_LINE: u32 = 2;
/// The side of the window that a hint suggests, in squares.
const SUGGESTED_SIDE: u32 = 32;

/// The figure as coloured characters for a screen.
pub fn terminal_view(figure: &Figure, screen: Screen, job: &Job) -> Result<Output<'static>> {
    let shown = figure.shown()?;
    check_fit(shown, screen)?;
    let style = plain_style(&figure.style).cell(Length::px(cell_size(shown, screen)));
    let design = Design::new(&style, Default::default());
    let page = figure.clone().style(style).document(&design, Medium::Raster, job)?.page(0)?;
    let gamut = screen.gamut.unwrap_or(Gamut::Cube);
    Ok(Output::new(move |out, job| render::terminal::render(&page, gamut, out, job)))
}

/// Refuses a board that is too large even at one pixel a square.
fn check_fit(shown: Window, screen: Screen) -> Result<()> {
    if shown.cols <= screen.columns && shown.rows <= PIXELS_PER_LINE * MOST_LINES {
        return Ok(());
    }
    let side = screen.columns.min(SUGGESTED_SIDE);
    Err(Error::limit(format!(
        "{}×{} squares do not fit a terminal of {} columns",
        shown.rows, shown.cols, screen.columns
    ))
    .hint(message!("write a picture, as in [output=board.png]"))
    .hint(message!("or show a part, as in [window=0,0,{side}x{side}]", side)))
}

/// The side of a square in pixels, chosen so that the board needs no scrolling if that is possible.
fn cell_size(shown: Window, screen: Screen) -> u32 {
    // One line is left for the prompt.
    let height = PIXELS_PER_LINE * screen.lines.saturating_sub(1);
    let fitting = (screen.columns / shown.cols).min(height / shown.rows);
    fitting.clamp(1, LARGEST_CELL)
}

/// A style without the text and the fine detail that a few characters cannot show.
fn plain_style(style: &Style) -> Style {
    let Style { look, excerpt, .. } = style.clone();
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
    Style { look, excerpt, ..Style::new() }.margin(Length::px(0))
}
