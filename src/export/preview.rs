//! One page of a picture, in the form in which the studio, a notebook or Typst shows it.

use serde::Serialize;

use super::format::Limits;
use super::{Picture, checks};
use crate::error::Result;
use crate::host::Job;
use crate::limits::HELD_PIXELS;
use crate::message::catalogued;
use crate::render;
use crate::scene::Mosaic;

/// With more squares than this, a browser shows a PNG sooner than an SVG.
const MOST_SVG_SQUARES: u64 = 96 * 96;
/// The largest page that is previewed as a PNG.
const PNG_LIMITS: Limits = Limits { side: 16_383, pixels: HELD_PIXELS, squares: None };

/// One page as an image, with the facts that a front end needs to show it and to point into it.
///
/// Lengths are in the page's pixels. The front ends read the fields by these names.
#[derive(Serialize)]
pub struct Preview {
    /// The image file.
    #[serde(skip)]
    pub bytes: Vec<u8>,
    /// The media type of the image.
    media: &'static str,
    width: f64,
    height: f64,
    /// The width and the height on paper, in points.
    points: (f64, f64),
    /// The number of pages in the whole picture.
    pages: usize,
    /// How long an animation shows this page, in milliseconds.
    delay: f64,
    alt: String,
    boards: Vec<BoardPlace>,
}

/// Where a board lies on the page, and which of its squares are shown.
#[derive(Serialize)]
struct BoardPlace {
    /// The top-left corner of the first square that is shown.
    x: f64,
    y: f64,
    /// The side of a square.
    pitch: f64,
    /// The first square that is shown.
    row: u32,
    col: u32,
    /// How many rows and columns are shown.
    rows: u32,
    cols: u32,
}

impl BoardPlace {
    fn of(mosaic: &Mosaic) -> Self {
        Self {
            x: mosaic.origin.x,
            y: mosaic.origin.y,
            pitch: mosaic.pitch,
            row: mosaic.window.corner.row,
            col: mosaic.window.corner.col,
            rows: mosaic.window.rows,
            cols: mosaic.window.cols,
        }
    }
}

impl Picture {
    /// The page with this index, or the last page if there are too few. It comes as an SVG, unless
    /// it has so many squares that a PNG is quicker and `must_be_svg` allows one.
    pub fn preview(&self, index: usize, must_be_svg: bool, job: &Job) -> Result<Preview> {
        let index = index.min(self.len() - 1);
        let page = self.page(index)?;
        let mut bytes = Vec::new();
        let media = if must_be_svg || page.squares() <= MOST_SVG_SQUARES {
            if self.dark_twin().is_some() {
                self.output_of_page(index).write(&mut bytes, job)?;
            } else {
                render::svg::render(&page, &mut bytes)?;
            }
            "image/svg+xml"
        } else {
            checks::pixels(page.extent, PNG_LIMITS, &catalogued!("a-preview"))?;
            render::png::render(&page, &mut bytes, job)?;
            "image/png"
        };
        Ok(Preview {
            bytes,
            media,
            width: page.extent.size.width,
            height: page.extent.size.height,
            points: page.extent.points().into(),
            pages: self.len(),
            delay: page.duration.as_secs_f64() * 1000.0,
            alt: page.alt.clone(),
            boards: page.mosaics().map(BoardPlace::of).collect(),
        })
    }
}
