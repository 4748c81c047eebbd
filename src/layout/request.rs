//! The size options, in pixels.

use kurbo::Size;

use super::Scale;
use crate::error::{Error, Result};
use crate::scene::Extent;
use crate::style::{Dimensions, Length, POINTS_PER_INCH, Style};

/// The usual text on paper, in points.
const PAPER_TEXT: f64 = 9.0;
/// The usual text on a screen, in pixels: with no size given, and at the least.
const SCREEN_TEXT: f64 = 32.0;
const SMALL_SCREEN_TEXT: f64 = 12.0;
/// The usual text as a part of the width, of the height, or of their mean, whichever is given. The
/// last two make 36 px on a slide of 1920 by 1080.
const OF_WIDTH: f64 = 1.0 / 32.0;
const OF_HEIGHT: f64 = 1.0 / 30.0;
const OF_BOTH: f64 = 1.0 / 40.0;

/// What a figure is drawn on. It is never told the format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    /// Every square needs a pixel.
    Raster,
    /// The same picture, but squares and lines may be parts of a pixel.
    Vector,
    /// A vector picture with a size on paper, cropped to the figure.
    Paper,
}

impl Medium {
    /// The smallest text that can be read: 7 px on a screen, and 3.5 pt on paper.
    pub fn smallest_text(self, inch: f64) -> f64 {
        if self == Self::Paper { 3.5 / POINTS_PER_INCH * inch } else { 7.0 }
    }
}

/// Sides, squares and margins are whole pixels.
#[derive(Clone, Debug)]
pub struct Request {
    pub cell: Option<f64>,
    pub width: Option<f64>,
    pub height: Option<f64>,
    pub margin: Option<f64>,
    pub medium: Medium,
    /// With the text that was asked for or is usual, and squares of no size yet.
    pub scale: Scale,
    asked: Dimensions,
}

impl Request {
    pub fn new(style: &Style, medium: Medium) -> Result<Self> {
        let (asked, dpi) = (style.size.clone(), style.size.dpi());
        if !(1.0..=100_000.0).contains(&dpi) {
            return Err(Error::input("the DPI is out of range")
                .hint("give from 1 to 100000, such as --dpi 300")
                .about("dpi"));
        }
        let positive = |length: Option<Length>, key: &'static str| match length
            .map(Length::check)
            .transpose()?
        {
            Some(length) if length.pixels(dpi) < 1.0 => {
                Err(Error::input(format!("--{key} {length} is less than a pixel"))
                    .hint(format!("give --{key} 1px or more"))
                    .about(key))
            }
            length => Ok(length.map(|length| length.pixels(dpi))),
        };
        positive(asked.text_size, "text-size")?;
        let mut request = Self {
            cell: positive(asked.cell, "cell")?,
            width: positive(asked.width, "width")?,
            height: positive(asked.height, "height")?,
            margin: asked.margin.map(Length::check).transpose()?.map(|margin| margin.pixels(dpi)),
            medium,
            scale: Scale {
                square: 0.0,
                em: 0.0,
                inch: dpi,
                outline: None,
                finest: 1.0,
                snaps: medium == Medium::Raster,
            },
            asked,
        };
        if medium != Medium::Raster {
            request.scale.inch = request.inches_per_pixel().map_or(dpi, f64::recip);
        }
        request.scale.outline = style.look.outline.map(|outline| request.scale.length(outline));
        let text = request.asked.text_size.map(|size| size.exact_pixels(request.scale.inch));
        request.scale.em = text.unwrap_or_else(|| request.usual_text());
        Ok(request)
    }

    /// Whether neither a side nor a square was given.
    pub fn is_unsized(&self) -> bool {
        self.cell.or(self.width).or(self.height).is_none()
    }

    /// Whether the size is one on paper, whatever the format.
    pub fn is_physical(&self) -> bool {
        self.medium == Medium::Paper || self.inches_per_pixel().is_some()
    }

    /// It depends on the page alone, never on what the page shows.
    fn usual_text(&self) -> f64 {
        let on_paper = PAPER_TEXT / POINTS_PER_INCH * self.scale.inch;
        let on_screen = match (self.width, self.height) {
            _ if self.inches_per_pixel().is_some() => return on_paper,
            (Some(width), Some(height)) => Some((width * height).sqrt() * OF_BOTH),
            (width, height) => {
                width.map(|width| width * OF_WIDTH).or(height.map(|height| height * OF_HEIGHT))
            }
        };
        match self.medium {
            Medium::Paper => on_screen.map_or(on_paper, |size| size.max(on_paper)),
            _ => on_screen.map_or(SCREEN_TEXT, |size| size.max(SMALL_SCREEN_TEXT)),
        }
    }

    /// It undoes the rounding to pixels, so that a length on paper is exactly what was asked.
    fn inches_per_pixel(&self) -> Option<f64> {
        let [cell, across, down] = self.ratios();
        cell.or(across).or(down)
    }

    /// Inches per pixel of the square, the width and the height, where given in a unit of paper.
    fn ratios(&self) -> [Option<f64>; 3] {
        let Dimensions { cell, width, height, .. } = self.asked;
        [(cell, self.cell), (width, self.width), (height, self.height)]
            .map(|(length, pixels)| Some(length?.inches()? / pixels?))
    }

    /// A page of so many pixels. It has a size on paper if any of its lengths was given in one.
    pub fn extent(&self, size: Size) -> Extent {
        let ([_, across, down], dpi) = (self.ratios(), self.asked.dpi());
        let by_margin = self.asked.margin.and_then(Length::inches).map(|_| 1.0 / dpi);
        let paper = self.inches_per_pixel().or(by_margin).map(|usual| {
            Size::new(size.width * across.unwrap_or(usual), size.height * down.unwrap_or(usual))
        });
        Extent { size, dpi, paper }
    }
}
