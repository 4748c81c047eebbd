//! Themes, and the default colours that each gives to a figure.

use strum::{IntoStaticStr, VariantArray};

use super::Rgb;
use crate::option::Choice;

/// The default colours of a figure's background, lines and text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Theme {
    /// Dark lines and text on white.
    Light,
    /// Light lines and text on a dark background.
    Dark,
    /// Black and greys only, whatever other colours the style has.
    Print,
    /// Light, but an SVG or a web page turns dark with its reader's setting.
    Auto,
}

impl Choice for Theme {}

impl Theme {
    /// The background, unless the style has its own.
    pub(super) fn background(self) -> Rgb {
        match self {
            Self::Light | Self::Print | Self::Auto => Rgb::WHITE,
            Self::Dark => Rgb::hex(0x161B22),
        }
    }

    /// Whether a colour of the user's is used in this theme, and not replaced by the default.
    pub(super) fn allows(self, colour: Rgb) -> bool {
        self != Self::Print || colour.is_grey()
    }

    /// A colour that was asked for a mark or a tile, as this theme shows it.
    pub(crate) fn shown(self, colour: Rgb) -> Rgb {
        if self == Self::Print { colour.greyed() } else { colour }
    }

    /// The default colours on a background. They follow the background rather than the theme's
    /// name, so that a light theme with a black background still gets light text.
    pub(super) fn default_inks(self, background: Rgb) -> DefaultInks {
        match self {
            Self::Light | Self::Dark | Self::Auto if background.is_dark() => ON_DARK,
            Self::Light | Self::Dark | Self::Auto => ON_LIGHT,
            Self::Print if background.is_dark() => WHITE_ON_BLACK,
            Self::Print => BLACK_ON_WHITE,
        }
    }
}

/// The defaults for the fields of [`Inks`](super::Inks) with the same names.
pub(super) struct DefaultInks {
    pub wall: Rgb,
    pub border: Rgb,
    pub defect: Rgb,
    pub text: Rgb,
    pub faint_text: Rgb,
    pub accent: Rgb,
    pub free_square: Rgb,
    pub grid: Rgb,
}

const ON_LIGHT: DefaultInks = DefaultInks {
    wall: Rgb::hex(0x1F2733),
    border: Rgb::hex(0x1F2733),
    defect: Rgb::hex(0xAE1029),
    text: Rgb::hex(0x1F2733),
    faint_text: Rgb::hex(0x5B6675),
    accent: Rgb::hex(0xB0189B),
    free_square: Rgb::hex(0xFFFFFF),
    grid: Rgb::hex(0xABB3BF),
};
const ON_DARK: DefaultInks = DefaultInks {
    wall: Rgb::hex(0x0B0E13),
    border: Rgb::hex(0xB4BECC),
    defect: Rgb::hex(0xB5122C),
    text: Rgb::hex(0xEDF1F7),
    faint_text: Rgb::hex(0xA3AEBD),
    accent: Rgb::hex(0xFF5FD2),
    free_square: Rgb::hex(0x394354),
    grid: Rgb::hex(0x737F94),
};
const BLACK_ON_WHITE: DefaultInks = DefaultInks {
    wall: Rgb::hex(0x000000),
    border: Rgb::hex(0x000000),
    defect: Rgb::hex(0x000000),
    text: Rgb::hex(0x000000),
    faint_text: Rgb::hex(0x555555),
    accent: Rgb::hex(0x000000),
    free_square: Rgb::hex(0xFFFFFF),
    grid: Rgb::hex(0xAAAAAA),
};
const WHITE_ON_BLACK: DefaultInks = DefaultInks {
    wall: Rgb::hex(0x000000),
    border: Rgb::hex(0xFFFFFF),
    defect: Rgb::hex(0x000000),
    text: Rgb::hex(0xFFFFFF),
    faint_text: Rgb::hex(0xBBBBBB),
    accent: Rgb::hex(0xFFFFFF),
    free_square: Rgb::hex(0x444444),
    grid: Rgb::hex(0x888888),
};
