//! How a figure looks and how large it is.

mod length;
mod palette;
mod rgb;

pub use length::Length;
pub use palette::Palette;
pub use rgb::Rgb;

use crate::colour::Colouring;

/// The size and the colours of a figure.
///
/// Whatever is left unset has the default that the command line has. Values that cannot hold
/// are reported when the figure is drawn.
///
/// ```
/// use triomino::{Colouring, Length, Style};
///
/// let style = Style::new().width(Length::mm(80)).colouring(Colouring::Level).background(None);
/// assert_ne!(style, Style::new());
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[must_use]
pub struct Style {
    pub(crate) cell: Option<Length>,
    pub(crate) width: Option<Length>,
    pub(crate) height: Option<Length>,
    pub(crate) margin: Option<Length>,
    pub(crate) dpi: Option<f64>,
    pub(crate) colouring: Option<Colouring>,
    pub(crate) palette: Option<Palette>,
    pub(crate) defect_colour: Option<Rgb>,
    pub(crate) background: Option<Option<Rgb>>,
}

impl Style {
    /// The default look, about 1024 pixels wide.
    pub fn new() -> Self {
        Self::default()
    }

    /// The side of one square.
    pub fn cell(self, side: Length) -> Self {
        Self { cell: Some(side), ..self }
    }

    /// The width of the whole figure, met exactly. The margin takes any slack.
    pub fn width(self, width: Length) -> Self {
        Self { width: Some(width), ..self }
    }

    /// The height of the whole figure, met exactly. The margin takes any slack.
    pub fn height(self, height: Length) -> Self {
        Self { height: Some(height), ..self }
    }

    /// The least space around the board.
    pub fn margin(self, margin: Length) -> Self {
        Self { margin: Some(margin), ..self }
    }

    /// Pixels to the inch, 300 by default. It converts lengths and is written into a PNG.
    pub fn dpi(self, dpi: impl Into<f64>) -> Self {
        Self { dpi: Some(dpi.into()), ..self }
    }

    /// How tiles are given their colours.
    pub fn colouring(self, colouring: Colouring) -> Self {
        Self { colouring: Some(colouring), ..self }
    }

    /// The four fills of the tiles. Three are enough for [`Colouring::Three`].
    pub fn palette(self, fills: impl IntoIterator<Item = Rgb>) -> Self {
        Self { palette: Some(Palette(fills.into_iter().collect())), ..self }
    }

    /// The fill of the defects.
    pub fn defect_colour(self, colour: Rgb) -> Self {
        Self { defect_colour: Some(colour), ..self }
    }

    /// The colour behind the figure, or `None` for a clear background.
    pub fn background(self, colour: Option<Rgb>) -> Self {
        Self { background: Some(colour), ..self }
    }

    /// The colours that are not tiles, with the defaults filled in.
    pub(crate) fn inks(&self) -> Inks {
        Inks {
            background: self.background.unwrap_or(Some(Rgb::WHITE)),
            wall: Rgb::hex(0x1F2733),
            defect: self.defect_colour.unwrap_or(Rgb::hex(0xAE1029)),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Inks {
    pub background: Option<Rgb>,
    pub wall: Rgb,
    pub defect: Rgb,
}
