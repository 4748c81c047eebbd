//! Lengths that know what they are measured in.

use std::ops::{Add, Mul, Sub};

use kurbo::Size;

use crate::style::MM_PER_INCH;

/// So many squares, plus so many ems of the text, plus a length on paper.
///
/// A board with its rows named is `Span::squares(8.0) + Span::ems(1.5)` wide: the board can be
/// scaled to fit, while the room for the names stays as it is.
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
}

impl Add for Span {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let (squares, ems) = (self.squares + other.squares, self.ems + other.ems);
        Self { squares, ems, inches: self.inches + other.inches }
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

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Area {
    pub width: Span,
    pub height: Span,
}

impl Area {
    pub fn squares(size: impl Into<Size>) -> Self {
        let Size { width, height } = size.into();
        Self { width: Span::squares(width), height: Span::squares(height) }
    }

    pub fn grown(self, width: Span, height: Span) -> Self {
        Self { width: self.width + width, height: self.height + height }
    }

    /// Large enough for either.
    pub fn max(self, other: Self) -> Self {
        let max = |a: Span, b: Span| Span {
            squares: a.squares.max(b.squares),
            ems: a.ems.max(b.ems),
            inches: a.inches.max(b.inches),
        };
        Self { width: max(self.width, other.width), height: max(self.height, other.height) }
    }

    /// What it comes to with no text.
    pub fn in_squares(self) -> Size {
        Size::new(self.width.squares, self.height.squares)
    }
}

/// How many pixels each kind of length is.
#[derive(Clone, Copy, Debug)]
pub struct Scale {
    pub square: f64,
    /// The size of the text.
    pub em: f64,
    pub inch: f64,
    /// The width of the walls, if the style sets it.
    pub outline: Option<f64>,
    /// The least width of the lines between squares, unless `outline` sets that.
    pub finest: f64,
    /// Whether lengths that were asked for are rounded to whole pixels, as a raster needs.
    pub snaps: bool,
}

impl Scale {
    pub const UNIT: Self =
        Self { square: 1.0, em: 1.0, inch: 1.0, outline: None, finest: 1.0, snaps: false };

    pub fn px(self, Span { squares, ems, inches }: Span) -> f64 {
        squares * self.square + ems * self.em + inches * self.inch
    }

    pub fn size(self, area: Area) -> Size {
        Size::new(self.px(area.width), self.px(area.height))
    }

    pub fn with_square(self, square: f64) -> Self {
        Self { square, ..self }
    }
}
