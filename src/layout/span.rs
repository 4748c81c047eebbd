//! Lengths that are relative to the squares, the text and the paper, and the scale that turns them
//! into pixels.

use std::ops::{Add, Mul, Sub};

use kurbo::Size;

use super::{Mm, Px};
use crate::style::{Length, MM_PER_INCH};

/// So many squares, plus so many ems of the text, plus a length on paper.
///
/// A board with its rows named is `Span::squares(8.0) + Span::ems(1.5)` wide: the board can be
/// scaled to fit, while the space for the names stays as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Span {
    squares: f64,
    ems: f64,
    inches: f64,
}

impl Span {
    pub const ZERO: Self = Self::squares(0.0);

    pub const fn squares(squares: f64) -> Self {
        Self { squares, ems: 0.0, inches: 0.0 }
    }

    pub const fn ems(ems: f64) -> Self {
        Self { ems, ..Self::ZERO }
    }

    pub const fn mm(millimetres: f64) -> Self {
        Self { inches: millimetres / MM_PER_INCH, ..Self::ZERO }
    }

    /// A span that is at least as long as both, at every scale.
    fn max(self, other: Self) -> Self {
        Self {
            squares: self.squares.max(other.squares),
            ems: self.ems.max(other.ems),
            inches: self.inches.max(other.inches),
        }
    }
}

impl From<Mm> for Span {
    fn from(length: Mm) -> Self {
        Self::mm(length.0)
    }
}

impl Add for Span {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            squares: self.squares + other.squares,
            ems: self.ems + other.ems,
            inches: self.inches + other.inches,
        }
    }
}

impl Sub for Span {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f64> for Span {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self {
            squares: self.squares * factor,
            ems: self.ems * factor,
            inches: self.inches * factor,
        }
    }
}

/// A width and a height, as spans.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SpanSize {
    pub width: Span,
    pub height: Span,
}

impl SpanSize {
    /// A width and a height in squares.
    pub fn squares(size: impl Into<Size>) -> Self {
        let Size { width, height } = size.into();
        Self { width: Span::squares(width), height: Span::squares(height) }
    }

    /// This size with some width and some height added.
    pub fn grown(self, width: Span, height: Span) -> Self {
        Self { width: self.width + width, height: self.height + height }
    }

    /// A size that is large enough for both, at every scale.
    pub fn max(self, other: Self) -> Self {
        Self { width: self.width.max(other.width), height: self.height.max(other.height) }
    }

    /// The squares in this size, without its ems and millimetres.
    pub fn in_squares(self) -> Size {
        Size::new(self.width.squares, self.height.squares)
    }
}

/// How many pixels each kind of length is. The widths of lines follow from it too, by the methods
/// in `line_widths.rs`.
#[derive(Clone, Copy, Debug)]
pub struct Scale {
    /// The side of a square of a board.
    pub square: Px,
    /// The size of the text. Zero leaves text out, which gives the size of the pictures alone.
    pub em: Px,
    /// The length of an inch of paper.
    pub inch: Px,
    /// The width of the walls around tiles, if the style sets it.
    pub outline: Option<Px>,
    /// The least width of the lines between squares. It is ignored if `outline` is set.
    pub least_grid_width: Px,
    /// Whether lengths that the user gave are rounded to whole pixels, as a raster needs.
    pub snaps_to_pixels: bool,
    /// Whether the page has a size on paper, so that `inch` tells how large things look.
    pub is_physical: bool,
}

impl Scale {
    /// The scale at which a square, an em and an inch are one pixel each.
    pub const UNIT: Self = Self {
        square: Px(1.0),
        em: Px(1.0),
        inch: Px(1.0),
        outline: None,
        least_grid_width: Px(1.0),
        snaps_to_pixels: false,
        is_physical: true,
    };

    /// A span in pixels.
    pub fn px(self, span: Span) -> Px {
        span.squares * self.square + span.ems * self.em + span.inches * self.inch
    }

    /// A pair of spans in pixels.
    pub fn size(self, size: SpanSize) -> Size {
        Size::new(self.px(size.width).0, self.px(size.height).0)
    }

    /// A length that the user gave, in pixels. Rounding never turns it into nothing.
    pub fn length(self, length: Length) -> Px {
        let exact = Px(length.exact_pixels(self.inch.0));
        if self.snaps_to_pixels && exact > Px::ZERO { exact.round().max(Px(1.0)) } else { exact }
    }

    /// The size for text inside a square or a box that has space for text of size `most`.
    pub fn text_within(self, most: Px) -> Px {
        most.min(self.em)
    }

    pub fn with_square(self, square: Px) -> Self {
        Self { square, ..self }
    }

    pub fn with_em(self, em: Px) -> Self {
        Self { em, ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SCALE: Scale = Scale { square: Px(10.0), em: Px(4.0), inch: Px(254.0), ..Scale::UNIT };

    #[test]
    fn each_unit_follows_its_own_length() {
        let span = Span::squares(8.0) + Span::ems(1.5) + Span::mm(25.4);
        assert_eq!(SCALE.px(span), Px(80.0 + 6.0 + 254.0));
        assert_eq!(SCALE.with_square(Px(20.0)).px(span), Px(160.0 + 6.0 + 254.0));
        assert_eq!(SCALE.px(span * 2.0 - Span::from(Mm(50.8))), Px(172.0));
    }

    #[test]
    fn the_larger_of_two_sizes_holds_both_at_every_scale() {
        let wide = SpanSize::squares((9.0, 2.0));
        let labelled = SpanSize::squares((4.0, 4.0)).grown(Span::ems(2.0), Span::ems(1.0));
        let both = wide.max(labelled);
        assert_eq!(both.in_squares(), Size::new(9.0, 4.0));
        for square in [0.1, 1.0, 100.0] {
            let scale = SCALE.with_square(Px(square));
            let largest = scale.size(wide).max(scale.size(labelled));
            assert_eq!(scale.size(both).max(largest), scale.size(both));
        }
    }

    #[test]
    fn a_raster_rounds_a_given_length_but_never_to_nothing() {
        let raster = Scale { snaps_to_pixels: true, ..SCALE };
        assert_eq!(raster.length(Length::px(2.6)), Px(3.0));
        assert_eq!(raster.length(Length::px(0.1)), Px(1.0));
        assert_eq!(raster.length(Length::px(0)), Px::ZERO);
        assert_eq!(SCALE.length(Length::px(0.1)), Px(0.1));
    }
}
