//! Lengths on screen and on paper.

use std::{fmt, str::FromStr};

use crate::error::{Error, Result};
use crate::option::{Setting, Value};

/// A length in pixels or in a unit of paper. A style's DPI converts between the two.
///
/// It parses from a number with `px`, `mm`, `cm`, `in`, `pt` (1/72 in) or `texpt` (1/72.27 in); a
/// bare number is pixels.
///
/// ```
/// use triomino::Length;
///
/// assert_eq!("16".parse::<Length>()?, Length::px(16));
/// assert_eq!("20 mm".parse::<Length>()?, Length::mm(20));
/// # Ok::<(), triomino::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Length {
    amount: f64,
    unit: Unit,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Unit {
    suffix: &'static str,
    /// `None` for pixels, whose size depends on the DPI.
    per_inch: Option<f64>,
}

pub const MM_PER_INCH: f64 = 25.4;
pub const POINTS_PER_INCH: f64 = 72.0;

const PX: Unit = Unit { suffix: "px", per_inch: None };
const MM: Unit = Unit { suffix: "mm", per_inch: Some(MM_PER_INCH) };
const CM: Unit = Unit { suffix: "cm", per_inch: Some(2.54) };
const IN: Unit = Unit { suffix: "in", per_inch: Some(1.0) };
/// TeX's point.
const TEXPT: Unit = Unit { suffix: "texpt", per_inch: Some(72.27) };
const PT: Unit = Unit { suffix: "pt", per_inch: Some(POINTS_PER_INCH) };

impl Length {
    /// So many pixels.
    pub fn px(amount: impl Into<f64>) -> Self {
        Self { amount: amount.into(), unit: PX }
    }

    /// So many millimetres.
    pub fn mm(amount: impl Into<f64>) -> Self {
        Self { amount: amount.into(), unit: MM }
    }

    /// So many points, 72 to the inch.
    pub fn pt(amount: impl Into<f64>) -> Self {
        Self { amount: amount.into(), unit: PT }
    }

    /// `None` for a length in pixels.
    pub(crate) fn inches(self) -> Option<f64> {
        self.unit.per_inch.map(|per_inch| self.amount / per_inch)
    }

    /// The nearest whole number of pixels.
    pub(crate) fn pixels(self, dpi: f64) -> f64 {
        self.exact_pixels(dpi).round()
    }

    pub(crate) fn exact_pixels(self, dpi: f64) -> f64 {
        /// Beyond every limit, and still finite whatever it is multiplied by.
        const LONGEST: f64 = 1e18;
        self.inches().map_or(self.amount, |inches| inches * dpi).min(LONGEST)
    }

    pub(crate) fn is_zero(self) -> bool {
        self.amount == 0.0
    }

    /// A length on paper in millimetres, to a nanometre, so that `1in` equals `72pt`. Pixels stay.
    pub(crate) fn in_one_unit(self) -> Self {
        self.inches().map_or(self, |inches| Self::mm((inches * (MM_PER_INCH * 1e6)).round() / 1e6))
    }

    pub(crate) fn check(self) -> Result<Self> {
        if self.amount.is_finite() && self.amount >= 0.0 { Ok(self) } else { Err(unreadable(self)) }
    }
}

fn unreadable(text: impl fmt::Display) -> Error {
    Error::input(format!("`{text}` is not a length"))
        .hint("give pixels, as in 32, or add px, mm, cm, in, pt or texpt, as in 8.5cm")
}

impl FromStr for Length {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let lower = text.trim().to_ascii_lowercase();
        // `texpt` ends in `pt`, and so must be tried before it.
        let (amount, unit) = [PX, MM, CM, IN, TEXPT, PT]
            .into_iter()
            .find_map(|unit| Some((lower.strip_suffix(unit.suffix)?, unit)))
            .unwrap_or((&lower, PX));
        let amount = amount.trim().parse().map_err(|_| unreadable(text))?;
        Self { amount, unit }.check().map_err(|_| unreadable(text))
    }
}

impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.amount, self.unit.suffix)
    }
}

impl Setting for Length {
    fn read(value: &Value) -> Result<Self> {
        value.to_string().parse()
    }

    fn write(&self) -> Value {
        if self.unit == PX { Value::number(self.amount) } else { Value::text(self) }
    }
}
