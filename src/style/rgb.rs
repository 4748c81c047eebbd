//! The colour type: how it is read and written, and the arithmetic that figures need.

use std::{fmt, str::FromStr};

use palette::color_difference::{EuclideanDistance, Wcag21RelativeContrast};
use palette::{FromColor, Mix, Oklab, Oklch, Srgb, SrgbLuma};

use crate::error::{Error, Result};
use crate::message::catalogued;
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

    /// The colour `0xRRGGBB`.
    pub(crate) const fn hex(value: u32) -> Self {
        let [_, red, green, blue] = value.to_be_bytes();
        Self::new(red, green, blue)
    }

    /// The red, green and blue channels.
    pub const fn channels(self) -> [u8; 3] {
        self.0
    }

    /// The perceived lightness, as Oklab measures it, from 0 to 1.
    pub(crate) fn lightness(self) -> f64 {
        self.oklch().l
    }

    /// The grey with the same luminance.
    pub(crate) fn greyed(self) -> Self {
        Self([SrgbLuma::<f64>::from_color(self.srgb()).into_format::<u8>().luma; 3])
    }

    pub(crate) fn is_grey(self) -> bool {
        self.0 == [self.0[0]; 3]
    }

    /// The contrast ratio of two colours as WCAG measures it, from 1 to 21.
    pub(crate) fn contrast(self, other: Self) -> f64 {
        // Starting from bytes is faster: the `palette` crate then uses a table.
        let linear = |colour: Self| Srgb::from(colour.0).into_linear::<f64>();
        linear(self).relative_contrast(linear(other))
    }

    /// Whether white reads at least as well on this colour as black does.
    pub(crate) fn is_dark(self) -> bool {
        self.contrast(Self::WHITE) >= self.contrast(Self::BLACK)
    }

    /// Black or white, whichever reads better on this colour.
    pub(crate) fn contrasting(self) -> Self {
        if self.is_dark() { Self::WHITE } else { Self::BLACK }
    }

    /// This colour, darkened or lightened just enough to reach a contrast ratio with `other`. If no
    /// shade reaches it, the result is black or white.
    pub(crate) fn apart_from(self, other: Self, contrast: f64) -> Self {
        const STEPS: u32 = 40;
        let extreme = other.contrasting();
        let shade = |step| self.blend(extreme, f64::from(step) / f64::from(STEPS));
        (0..STEPS).map(shade).find(|shade| shade.contrast(other) >= contrast).unwrap_or(extreme)
    }

    /// The colour a `fraction` of the way to another. It is interpolated in Oklch, where equal steps
    /// look even and never pass through grey.
    pub(crate) fn towards(self, other: Self, fraction: f64) -> Self {
        Self::from_oklch(self.oklch().mix(other.oklch(), fraction))
    }

    /// This colour with another painted over it at an `opacity` from 0 to 1.
    pub(crate) fn blend(self, other: Self, opacity: f64) -> Self {
        Self(self.srgb().mix(other.srgb(), opacity).into_format().into())
    }

    /// The CSS name of the colour that looks most like this one. A tie goes to the first name in
    /// the alphabet.
    pub(crate) fn nearest_name(self) -> &'static str {
        let oklab = |colour: Self| Oklab::from_color(colour.srgb());
        let own = oklab(self);
        let distances = palette::named::entries()
            .map(|(name, colour)| (own.distance_squared(oklab(Self(colour.into()))), name));
        let nearest = distances.min_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(b.1)));
        nearest.map_or("colour", |(_, name)| name)
    }

    fn oklch(self) -> Oklch<f64> {
        Oklch::from_color(self.srgb())
    }

    fn from_oklch(colour: Oklch<f64>) -> Self {
        Self(Srgb::from_color(colour).into_format().into())
    }

    /// The colour as the `palette` crate's type, with channels from 0 to 1.
    pub(super) fn srgb(self) -> Srgb<f64> {
        Srgb::from(self.0).into_format()
    }

    /// The colour that one word of a mark or a tile names. A hex colour needs its `#` there, or a
    /// stray number would pass for one.
    pub(super) fn of_word(word: &str) -> Option<Self> {
        let is_bare_hex = word.bytes().all(|byte| byte.is_ascii_hexdigit());
        if is_bare_hex { None } else { word.parse().ok() }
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
            Error::input(catalogued!("not-a-colour", text)).hint(catalogued!("not-a-colour-hint"))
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

    /// Writes the colour's CSS name if it has one, and otherwise its hex digits.
    fn write(&self) -> Value {
        let named = palette::named::entries().filter(|&(_, colour)| Self(colour.into()) == *self);
        // Some colours have two names, such as `aqua` and `cyan`.
        match named.map(|(name, _)| name).min() {
            Some(name) => Value::text(name),
            None => Value::text(self),
        }
    }
}
