//! What a figure is drawn on, which is all that layout knows of the output's format.

use super::Px;
use crate::style::POINTS_PER_INCH;

/// What a figure is drawn on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    /// A grid of pixels, on which every square needs at least one.
    Raster,
    /// The same picture as a raster, but squares and lines may be fractions of a pixel.
    Vector,
    /// A vector picture with a size on paper, cropped to the figure.
    Paper,
    /// A vector picture that fills a slide of a deck.
    Slide,
}

impl Medium {
    /// The smallest text that can be read: 7 px on a screen, and 3.5 pt on paper.
    pub fn least_legible_text(self, inch: Px) -> Px {
        match self {
            Self::Raster | Self::Vector | Self::Slide => Px(7.0),
            Self::Paper => 3.5 / POINTS_PER_INCH * inch,
        }
    }
}
