//! Picks the back end, admits every output before it creates one, and writes files whole.

mod admit;
pub mod draft;
mod format;
pub mod output;
mod picture;

use std::io::Write;
use std::path::Path;

pub use format::Format;
use image::RgbaImage;
use output::Output;
pub use picture::Picture;

use crate::error::Result;
use crate::figure::{Figure, Medium};
use crate::job::Job;
use crate::{limits, notation, render};

impl Figure {
    /// Writes a file in the format of its extension, and makes any missing folders.
    ///
    /// The file appears whole or not at all: after an error, one already there is unchanged.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        let output = self.output(Format::of(path.as_ref())?, false, &Job::default())?;
        output::save_all(&[(path, output)], &Job::default())
    }

    /// Streams the figure in a format. The writer needs no buffer of its own.
    pub fn write(&self, format: Format, writer: impl Write) -> Result<()> {
        self.output(format, false, &Job::default())?.write(writer, &Job::default())
    }

    /// The pixels that the PNG would have, up to 2²⁶ of them.
    pub fn to_rgba_image(&self) -> Result<RgbaImage> {
        let document = self.document(&self.design()?, Medium::Raster, &Job::default())?;
        admit::pixels(
            document.sheet(),
            "an image in memory",
            limits::PNG_SIDE,
            limits::HELD_PIXELS,
        )?;
        render::rgba::render(&document.page(0)?, &Job::default())
    }

    /// `standalone` makes TikZ a whole document.
    pub(crate) fn output(
        &self,
        format: Format,
        standalone: bool,
        job: &Job,
    ) -> Result<Output<'static>> {
        if format.is_picture() {
            let picture = Picture::admit(
                self.document(&self.design()?, format.medium(), job)?,
                format,
                standalone,
            )?;
            return Ok(picture.output(None));
        }
        let (tiling, part, shown) = (self.laid()?, self.part()?, self.shown()?);
        admit::squares(shown.area(), format)?;
        if format == Format::Txt {
            return Ok(Output::new(move |out, _| notation::txt::write(&tiling, shown, out)));
        }
        let colours = self.colours(job)?;
        Ok(Output::new(move |out, _| notation::json::write(&tiling, &colours, part, out)))
    }
}
