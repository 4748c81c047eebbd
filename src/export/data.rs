//! Prepares the data formats, which list a board's tiles and draw nothing.

use super::output::Output;
use super::{Format, checks};
use crate::error::Result;
use crate::figure::Figure;
use crate::host::Job;
use crate::limits::LISTED_SQUARES;
use crate::notation;

/// The number of the tile on each square that the figure shows.
pub fn txt(figure: &Figure, _: &Job) -> Result<Output<'static>> {
    let tiling = figure.laid()?;
    let shown = figure.shown()?;
    checks::squares(shown.area(), LISTED_SQUARES, Format::Txt)?;
    Ok(Output::new(move |out, _| notation::txt::write(&tiling, shown, out)))
}

/// The squares and the colour of each tile that the figure shows.
pub fn json(figure: &Figure, job: &Job) -> Result<Output<'static>> {
    let tiling = figure.laid()?;
    let window = figure.given_window()?;
    checks::squares(figure.shown()?.area(), LISTED_SQUARES, Format::Json)?;
    let colours = figure.colours(job)?;
    Ok(Output::new(move |out, _| notation::json::write(&tiling, &colours, window, out)))
}
