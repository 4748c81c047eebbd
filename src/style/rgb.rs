//! Colours: reading them, and the little arithmetic that figures need.

use std::{fmt, str::FromStr};

use palette::color_difference::{EuclideanDistance, Wcag21RelativeContrast};
use palette::{FromColor, Mix, Oklab, Oklch, Srgb, SrgbLuma};

use crate::error::{Error, Result};
use crate::option::{Setting, Value};

/// An opaque sRGB colour.
///
/// It parses from a CSS name in any letter case, or from 3 or 6 hex digits with or without `#`.
///
/// ```
/// use triomino::Rgb;
///
/// assert_eq!("Teal".parse::<Rgb>()?, Rgb::new(0, 128, 128));
/// assert_eq!("f80".parse::<Rgb>()?.to_string(), "#ff8800");
/// # Ok::<(), triomino::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rgb([u8; 3]);

impl Rgb {
    pub(crate) const WHITE: Self = Self::hex(0xFFFFFF);
    pub(crate) const BLACK: Self = Self::hex(0x000000);

    /// The colour with these channels.
    pub const fn new(red: u8, green: u8, blue: u8) -> Self {
        Self([red, green, blue])
    }

    pub(crate) const fn hex(value: u32) -> Self {
        let [_, red, green, blue] = value.to_be_bytes();
        Self::new(red, green, blue)
    }

    /// Red, green and blue.
    pub const fn channels(self) -> [u8; 3] {
        self.0
    }

    /// Perceived lightness, from 0 to 1.
    pub(crate) fn lightness(self) -> f64 {
        Oklch::from_color(self.srgb()).l
    }

    /// The same hue at another lightness.
    pub(crate) fn with_lightness(self, l: f64) -> Self {
        Self(Srgb::from_color(Oklch { l, ..Oklch::from_color(self.srgb()) }).into_format().into())
    }

    /// The grey that is as bright.
    pub(crate) fn greyed(self) -> Self {
        Self([SrgbLuma::<f64>::from_color(self.srgb()).into_format::<u8>().luma; 3])
    }

    pub(crate) fn is_grey(self) -> bool {
        self.0 == [self.0[0]; 3]
    }

    /// As WCAG measures it, from 1 to 21.
    pub(crate) fn contrast(self, other: Self) -> f64 {
        // Starting from bytes is faster: the `palette` crate then uses a table.
        let linear = |colour: Self| Srgb::from(colour.0).into_linear::<f64>();
        linear(self).relative_contrast(linear(other))
    }

    /// Whether white reads at least as well on it as black.
    pub(crate) fn is_dark(self) -> bool {
        self.contrast(Self::WHITE) >= self.contrast(Self::BLACK)
    }

    /// Black or white, whichever reads better on this colour.
    pub(crate) fn contrasting(self) -> Self {
        if self.is_dark() { Self::WHITE } else { Self::BLACK }
    }

    /// This colour, darkened or lightened just enough to have a contrast with another.
    pub(crate) fn apart_from(self, other: Self, contrast: f64) -> Self {
        const STEPS: u32 = 40;
        let far = other.contrasting();
        let mut shades = (0..STEPS).map(|step| self.blend(far, f64::from(step) / f64::from(STEPS)));
        shades.find(|shade| shade.contrast(other) >= contrast).unwrap_or(far)
    }

    /// The colour part of the way to another, in steps that look even and never turn grey.
    pub(crate) fn towards(self, other: Self, part: f64) -> Self {
        let [from, to] = [self, other].map(|colour| Oklch::from_color(colour.srgb()));
        Self(Srgb::from_color(from.mix(to, part)).into_format().into())
    }

    /// This colour under a veil of another, which is `part` opaque.
    pub(crate) fn blend(self, other: Self, part: f64) -> Self {
        Self(self.srgb().mix(other.srgb(), part).into_format().into())
    }

    /// The CSS name of the colour that looks most like it.
    pub(crate) fn nearest_name(self) -> &'static str {
        let lab = |colour: Self| Oklab::from_color(colour.srgb());
        let distance =
            |&(_, other): &(_, Srgb<u8>)| lab(self).distance_squared(lab(Self(other.into())));
        let nearest = palette::named::entries()
            .min_by(|a, b| distance(a).total_cmp(&distance(b)).then(a.0.cmp(b.0)));
        nearest.map_or("colour", |(name, _)| name)
    }

    pub(super) fn srgb(self) -> Srgb<f64> {
        Srgb::from(self.0).into_format()
    }
}

impl FromStr for Rgb {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let name = text.trim().to_ascii_lowercase();
        let digits = name.strip_prefix('#').unwrap_or(&name);
        // The `palette` crate panics on anything but ASCII, and takes `+` for a digit.
        let colour = if digits.bytes().all(|byte| byte.is_ascii_hexdigit()) {
            digits.parse::<Srgb<u8>>().ok()
        } else {
            palette::named::from_str(&name.replace([' ', '-'], ""))
        };
        colour.map(|colour| Self(colour.into())).ok_or_else(|| {
            Error::input(format!("`{text}` is not a colour"))
                .hint("give a CSS name, as in teal, or 3 or 6 hex digits, as in 4C84C4")
        })
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

impl Setting for Rgb {
    fn read(value: &Value) -> Result<Self> {
        value.to_string().parse()
    }

    fn write(&self) -> Value {
        let named = palette::named::entries().filter(|&(_, colour)| Self(colour.into()) == *self);
        named.map(|(name, _)| name).min().map_or_else(|| Value::text(self), Value::text)
    }
}
