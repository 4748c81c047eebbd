//! An estimate of the room that a page leaves for a picture, by which a figure can choose its
//! proportions before it is fitted.

use kurbo::Size;

use super::page::MARGIN_FRACTION;
use crate::error::Result;
use crate::layout::request::PageRequest;
use crate::layout::{Design, Medium, Px};

/// The height that a title takes with the gap under it, and that of a line of caption, in ems.
const TITLE_HEIGHT: f64 = 2.1;
const CAPTION_HEIGHT: f64 = 1.8;

/// The room for a picture, in ems. A side that nothing limits is infinite.
#[derive(Clone, Copy, Debug)]
pub struct Room(pub Size);

impl Room {
    /// What the given sides of the page leave inside the margins, under any title and over any
    /// caption. A figure with a given square has no sides to fill.
    pub fn new(design: &Design, has_own_caption: bool) -> Result<Self> {
        let request = PageRequest::new(design, Medium::Vector)?;
        if request.cell.is_some() || !request.has_side() {
            return Ok(Self(Size::new(f64::INFINITY, f64::INFINITY)));
        }
        let longest = request.width.unwrap_or_default().max(request.height.unwrap_or_default());
        // Rounding the square down to whole pixels costs about as much as a pixel of margin.
        let margin = request.margin.unwrap_or(longest * MARGIN_FRACTION + Px(1.0));
        let mut size = (request.sides() - Size::new(2.0, 2.0) * margin) / request.scale.em.0;
        let words = &design.style.words;
        if words.title.is_some() && !design.is_slide {
            size.height -= TITLE_HEIGHT;
        }
        if has_own_caption || words.captions.is_some() {
            size.height -= CAPTION_HEIGHT;
        }
        Ok(Self(size.max(Size::new(1.0, 1.0))))
    }

    /// The side of a square, in ems, at which a picture of a given number of squares just fits.
    pub fn square_for(self, squares: Size) -> f64 {
        (self.0.width / squares.width).min(self.0.height / squares.height)
    }

    /// How many squares of width and of height a picture leaves unused. There are none to spare
    /// unless both sides are limited.
    pub fn spare(self, squares: Size) -> Size {
        if !self.0.is_finite() {
            return Size::ZERO;
        }
        (self.0 / self.square_for(squares) - squares).max(Size::ZERO)
    }
}
