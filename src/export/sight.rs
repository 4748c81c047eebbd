//! One page of a picture, as an interactive front end shows it.

use serde::Serialize;

use super::{Picture, admit};
use crate::error::Result;
use crate::host::Job;
use crate::{limits, render};

/// Beyond this, a browser shows a PNG sooner than an SVG.
const VECTOR_SQUARES: u64 = 96 * 96;
/// The longest side of a page that is shown as a PNG, in pixels.
const RASTER_SIDE: u64 = 16_383;

/// Lengths are the page's pixels.
#[derive(Serialize)]
pub struct Sight {
    /// The page, as a file of the type that `media` names.
    #[serde(skip)]
    pub bytes: Vec<u8>,
    media: &'static str,
    width: f64,
    height: f64,
    /// Its width and height on paper.
    points: (f64, f64),
    pages: usize,
    alt: String,
    boards: Vec<Seen>,
}

/// Where a board is, and which of its squares show.
#[derive(Serialize)]
struct Seen {
    x: f64,
    y: f64,
    pitch: f64,
    row: u32,
    col: u32,
    rows: u32,
    cols: u32,
}

impl Picture {
    /// A page beyond the last is the last.
    pub fn sight(&self, page: usize, must_be_svg: bool, job: &Job) -> Result<Sight> {
        let page = self.page(page.min(self.len() - 1))?;
        let mut bytes = Vec::new();
        let media = if must_be_svg || page.squares() <= VECTOR_SQUARES {
            render::svg::render(&page, &mut bytes).map(|()| "image/svg+xml")?
        } else {
            admit::pixels(page.extent, "a preview", RASTER_SIDE, limits::HELD_PIXELS)?;
            render::png::render(&page, &mut bytes, job).map(|()| "image/png")?
        };
        let boards = page.mosaics().map(|mosaic| {
            let (origin, window) = (mosaic.origin, mosaic.window);
            let (row, col) = (window.corner.row, window.corner.col);
            Seen {
                x: origin.x,
                y: origin.y,
                pitch: mosaic.pitch,
                row,
                col,
                rows: window.rows,
                cols: window.cols,
            }
        });
        let (size, alt) = (page.extent.size, page.alt.clone());
        Ok(Sight {
            bytes,
            media,
            width: size.width,
            height: size.height,
            points: page.extent.points().into(),
            pages: self.len(),
            alt,
            boards: boards.collect(),
        })
    }
}
