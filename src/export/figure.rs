//! The one path from a figure of a single board to its output, in any format.
//!
//! `Figure::save`, the commands that draw one board, and batches all come through here.

use std::sync::Arc;

use image::RgbaImage;

use super::format::{Content, Limits};
use super::output::Output;
use super::{Format, Picture, checks};
use crate::error::Result;
use crate::figure::Figure;
use crate::host::Job;
use crate::layout::{Design, Medium};
use crate::limits::{HELD_PIXELS, PNG_SIDE};
use crate::message::catalogued;
use crate::render;
use crate::scene::Scaled;

/// How a figure is to be written.
#[derive(Clone, Copy)]
pub struct Encoding {
    pub format: Format,
    /// The multiple of its laid-out size that a picture gets.
    pub scale: f64,
    /// Whether a format that is a fragment by default is written as a whole document.
    pub standalone: bool,
}

impl Encoding {
    /// A format with the default scale, and not standalone.
    pub fn new(format: Format) -> Self {
        Self { format, scale: 1.0, standalone: false }
    }
}

/// A figure that has passed the checks of its format, and has not been written yet.
pub enum Prepared {
    /// The caller can still look at a picture's pages and remarks.
    Picture(Picture),
    Data(Output<'static>),
}

impl Prepared {
    /// The file to write.
    pub fn output(self) -> Output<'static> {
        match self {
            Self::Picture(picture) => picture.output(),
            Self::Data(output) => output,
        }
    }
}

/// Lays a figure out if its format needs that, and checks it against the format's limits.
///
/// `design` must be made from the figure's style. A data format does not look at it.
pub fn prepare(
    figure: &Figure,
    design: &Design,
    encoding: Encoding,
    job: &Job,
) -> Result<Prepared> {
    let Encoding { format, scale, standalone } = encoding;
    match &format.spec().content {
        Content::Data(prepare_data) => prepare_data(figure, job).map(Prepared::Data),
        Content::Picture(spec) => {
            let picture_in = |design: &Design| {
                let mut document = figure.document(design, spec.medium, job)?;
                if scale != 1.0 {
                    document = Arc::new(Scaled { document, factor: scale });
                }
                Picture::new(document, format, standalone)
            };
            let mut picture = picture_in(design)?;
            if format.can_turn_dark()
                && let Some(dark) = design.dark_twin()
            {
                picture.set_dark_twin(&picture_in(&dark)?)?;
            }
            Ok(Prepared::Picture(picture))
        }
    }
}

/// The pixels that the figure's PNG would have.
pub fn image(figure: &Figure, design: &Design, job: &Job) -> Result<RgbaImage> {
    const LIMITS: Limits = Limits { side: PNG_SIDE, pixels: HELD_PIXELS, squares: None };
    let document = figure.document(design, Medium::Raster, job)?;
    checks::pixels(document.extent(), LIMITS, &catalogued!("an-image-in-memory"))?;
    render::rgba::render(&document.page(0)?, job)
}
