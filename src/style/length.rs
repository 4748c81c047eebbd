//! Lengths as users give them, in pixels or in a unit of paper.

use std::{fmt, str::FromStr};

use crate::error::{Error, Result};
use crate::message::catalogued;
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

/// A unit of length, and how it is typed.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Unit {
    suffix: &'static str,
    /// How many make an inch. This is `None` for pixels, whose size depends on the DPI.
    per_inch: Option<f64>,
}

pub const MM_PER_INCH: f64 = 25.4;
pub const POINTS_PER_INCH: f64 = 72.0;

const PX: Unit = Unit { suffix: "px", per_inch: None };
const MM: Unit = Unit { suffix: "mm", per_inch: Some(MM_PER_INCH) };
const CM: Unit = Unit { suffix: "cm", per_inch: Some(2.54) };
const IN: Unit = Unit { suffix: "in", per_inch: Some(1.0) };
/// TeX's point, which is slightly smaller than that of PDF and CSS.
const TEXPT: Unit = Unit { suffix: "texpt", per_inch: Some(72.27) };
const PT: Unit = Unit { suffix: "pt", per_inch: Some(POINTS_PER_INCH) };

impl Length {
    /// A length in pixels.
    pub fn px(amount: impl Into<f64>) -> Self {
        Self { amount: amount.into(), unit: PX }
    }

    /// A length in millimetres.
    pub fn mm(amount: impl Into<f64>) -> Self {
        Self { amount: amount.into(), unit: MM }
    }

    /// A length in points, 72 to the inch.
    pub fn pt(amount: impl Into<f64>) -> Self {
        Self { amount: amount.into(), unit: PT }
    }

    /// This length with no more decimals than one would type: one, or three for a small amount.
    pub(crate) fn rounded_down(self) -> Self {
        const SLACK: f64 = 1e-6;
        let steps = if self.amount < 4.0 { 1000.0 } else { 10.0 };
        Self { amount: (self.amount * steps + SLACK).floor() / steps, ..self }
    }

    /// The length in inches, or `None` if it is in pixels.
    pub(crate) fn inches(self) -> Option<f64> {
        self.unit.per_inch.map(|per_inch| self.amount / per_inch)
    }

    /// The nearest whole number of pixels.
    pub(crate) fn pixels(self, dpi: f64) -> f64 {
        self.exact_pixels(dpi).round()
    }

    /// The length in pixels, not rounded.
    pub(crate) fn exact_pixels(self, dpi: f64) -> f64 {
        /// This is beyond every limit, but small enough for arithmetic on it to stay finite.
        const LONGEST: f64 = 1e18;
        self.inches().map_or(self.amount, |inches| inches * dpi).min(LONGEST)
    }

    /// This length times a factor, in the same unit.
    pub(crate) fn scaled(self, factor: f64) -> Self {
        Self { amount: self.amount * factor, ..self }
    }

    pub(crate) fn is_zero(self) -> bool {
        self.amount == 0.0
    }

    /// A form in which equal lengths compare equal, as `1in` and `72pt` should. A length on paper
    /// becomes millimetres, rounded to a nanometre. One in pixels stays as it is.
    pub(crate) fn in_one_unit(self) -> Self {
        const NANOMETRES_PER_MM: f64 = 1e6;
        let Some(inches) = self.inches() else { return self };
        let nanometres = (inches * (MM_PER_INCH * NANOMETRES_PER_MM)).round();
        Self::mm(nanometres / NANOMETRES_PER_MM)
    }

    /// Refuses a length that is negative or not finite, which the constructors cannot do.
    pub(crate) fn check(self) -> Result<Self> {
        if self.amount.is_finite() && self.amount >= 0.0 {
            Ok(self)
        } else {
            Err(not_a_length(self))
        }
    }
}

fn not_a_length(text: impl fmt::Display) -> Error {
    Error::input(catalogued!("not-a-length", text = text)).hint(catalogued!("not-a-length-hint"))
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
        let amount = amount.trim().parse().map_err(|_| not_a_length(text))?;
        Self { amount, unit }.check().map_err(|_| not_a_length(text))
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
