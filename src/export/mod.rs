//! Picks the back end, admits every output before it creates one, and writes files whole.

mod admit;
pub mod draft;
mod format;
pub mod output;

use std::io::Write;
use std::path::Path;

pub use format::Format;
use image::RgbaImage;
use output::Output;

use crate::error::Result;
use crate::figure::{Figure, Medium};
use crate::job::Job;
use crate::{limits, notation, render};

impl Figure {
    /// Writes a file in the format of its extension, and makes any missing folders.
    ///
    /// The file appears whole or not at all: after an error, one already there is unchanged.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        let output = self.output(Format::of(path.as_ref())?, &Job::default())?;
        output::save_all(&[(path, output)], &Job::default())
    }

    /// Streams the figure in a format. The writer needs no buffer of its own.
    pub fn write(&self, format: Format, writer: impl Write) -> Result<()> {
        self.output(format, &Job::default())?.write(writer, &Job::default())
    }

    /// The pixels that the PNG would have, up to 2²⁶ of them.
    pub fn to_rgba_image(&self) -> Result<RgbaImage> {
        let page = self.page(Medium::Raster, &Job::default())?;
        admit::pixels(&page, "an image in memory", limits::PNG_SIDE, limits::HELD_PIXELS)?;
        render::rgba::render(&page, &Job::default())
    }

    pub(crate) fn output(&self, format: Format, job: &Job) -> Result<Output<'_>> {
        let shown = self.shown()?;
        if format != Format::Png {
            admit::squares(shown, format)?;
        }
        Ok(match format {
            Format::Png => {
                let page = self.page(Medium::Raster, job)?;
                admit::pixels(&page, "a png", limits::PNG_SIDE, limits::PNG_PIXELS)?;
                Output::new(move |out, job| render::png::render(&page, out, job))
            }
            Format::Svg => {
                let page = self.page(Medium::Vector, job)?;
                admit::pixels(&page, "an svg", limits::VECTOR_SIDE, u64::MAX)?;
                Output::new(move |out, _| render::svg::render(&page, out))
            }
            Format::Txt => {
                Output::new(move |out, _| notation::txt::write(&self.tiling, shown, out))
            }
            Format::Json => {
                let colours = self.colours(job)?;
                Output::new(move |out, _| {
                    notation::json::write(&self.tiling, &colours, self.window, out)
                })
            }
        })
    }
}
