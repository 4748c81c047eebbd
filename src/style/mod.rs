//! How a figure looks and how large it is.

mod file;
mod length;
mod palette;
mod rgb;
pub mod settings;
mod theme;
pub mod vision;

use std::collections::BTreeMap;
use std::path::PathBuf;

pub use length::Length;
pub use palette::Palette;
pub use rgb::Rgb;
pub use theme::{Inks, Theme};

use crate::colour::Colouring;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DefectMark {
    #[default]
    Cross,
    Dot,
    None,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Axes {
    #[default]
    None,
    Index,
    Chess,
}

/// The size and the colours of a figure.
///
/// Whatever is left unset has the default that the command line has. Values that cannot hold
/// are reported when the figure is drawn.
///
/// ```
/// use triomino::{Board, Cell, Colouring, Figure, Length, Style, Tiling};
///
/// let tiling = Tiling::new(&Board::new(8, 8)?.with_defect(Cell::new(0, 1))?)?;
/// let style = Style::new().width(Length::mm(254)).dpi(50).colouring(Colouring::Level);
/// assert_eq!(Figure::new(&tiling).style(style).to_rgba_image()?.width(), 500);
/// # Ok::<(), triomino::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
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
    pub(crate) theme: Option<Theme>,
    pub(crate) title: Option<String>,
    pub(crate) alt: Option<String>,
    /// One for each part, in place of the figure's own words. Empty for no words at all.
    pub(crate) captions: Option<Vec<String>>,
    pub(crate) font: Option<PathBuf>,
    pub(crate) defect_mark: Option<DefectMark>,
    pub(crate) outline: Option<Length>,
    pub(crate) gap: Option<Length>,
    pub(crate) round: Option<Length>,
    pub(crate) grid: bool,
    pub(crate) chequer: bool,
    pub(crate) quadrants: bool,
    pub(crate) hatch: bool,
    pub(crate) labels: bool,
    pub(crate) axes: Axes,
    /// In order.
    pub(crate) highlight: Vec<u64>,
    pub(crate) step: Option<u64>,
    pub(crate) depth: Option<u32>,
    /// As typed, since its meaning depends on the board.
    pub(crate) window: Option<String>,
    /// Each setting that was made by name, as it was typed. A batch records these.
    pub(crate) typed: BTreeMap<&'static str, String>,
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

    pub(crate) fn dpi_or_usual(&self) -> f64 {
        self.dpi.unwrap_or(300.0)
    }
}
