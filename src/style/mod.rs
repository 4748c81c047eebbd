//! The options that say how a figure looks and how large it is, and the types of their values.
//!
//! A [`Style`] has four groups of options, each declared in a file of its own. It holds only what
//! was asked for, so that one style can be laid over another. The defaults come in when an option is
//! read, and for colours in [`Style::inks`].

mod dimensions;
mod excerpt;
mod file;
mod given_tile;
mod inks;
mod length;
mod look;
mod mark;
mod palette;
mod rgb;
mod theme;
pub mod vision;
mod words;

pub use dimensions::Dimensions;
pub use excerpt::Excerpt;
pub use given_tile::GivenTile;
pub use inks::{DARK_SCREEN, GRID_CONTRAST, Inks};
pub use length::{Length, MM_PER_INCH, POINTS_PER_INCH};
pub use look::{Appearance, Axes, Background, DefectMark, Labels};
pub use mark::{Axis, Mark, Pen, Side, Site};
pub use palette::Palette;
pub use rgb::Rgb;
pub use theme::Theme;
pub use words::{Letters, Words, face_in, is_catalogue};

use crate::option::gather;

/// The size, the look and the words of a figure, and which part of the tiling it shows.
///
/// Each method is the command line's option of that name, and whatever is left unset has the same
/// default. Values that cannot hold are reported when the figure is drawn.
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
    /// The lengths of the figure.
    pub(crate) size: Dimensions,
    /// Its colours and lines.
    pub(crate) look: Appearance,
    /// The user's text, with its font and language.
    pub(crate) words: Words,
    /// Which part of the tiling is shown, highlighted or marked.
    pub(crate) excerpt: Excerpt,
    /// What a style file says of `one-based`. That is an option of the board, so the recipe or the
    /// figure that is given the style takes it over.
    pub(crate) one_based: Option<bool>,
}

gather!(Style { size, look, words, excerpt });

impl Style {
    /// The default look, about 1024 pixels wide.
    pub fn new() -> Self {
        Self::default()
    }
}
