//! Picks the back end, admits every output before it creates one, and writes files whole.

mod admit;
mod format;
pub mod output;
mod picture;
mod preview;
mod sight;

pub use format::Format;
use image::RgbaImage;
use output::Output;
pub use picture::Picture;
pub use preview::preview;
pub use sight::Sight;

use crate::error::Result;
use crate::figure::Figure;
use crate::host::Job;
use crate::layout::{Design, Medium};
use crate::{limits, notation, render};

/// The pixels that the figure's PNG would have.
pub fn image(figure: &Figure, design: &Design, job: &Job) -> Result<RgbaImage> {
    let document = figure.document(design, Medium::Raster, job)?;
    let what = "an image in memory";
    admit::pixels(document.extent(), what, limits::PNG_SIDE, limits::HELD_PIXELS)?;
    render::rgba::render(&document.page(0)?, job)
}

/// The figure as `txt` or `json`.
pub fn data(figure: &Figure, format: Format, job: &Job) -> Result<Output<'static>> {
    let (tiling, part, shown) = (figure.laid()?, figure.part()?, figure.shown()?);
    admit::squares(shown.area(), format)?;
    if format == Format::Txt {
        return Ok(Output::new(move |out, _| notation::txt::write(&tiling, shown, out)));
    }
    let colours = figure.colours(job)?;
    Ok(Output::new(move |out, _| notation::json::write(&tiling, &colours, part, out)))
}
