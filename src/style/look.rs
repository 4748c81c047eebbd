//! The colours and lines of a figure.

use strum::{IntoStaticStr, VariantArray};

use super::{Length, Palette, Rgb, Style, Theme};
use crate::colour::Colouring;
use crate::error::Result;
use crate::option::{Choice, Need, Scope, Setting, Value, options};

options! {
    /// How a figure is painted.
    #[at(Style.look), heading(Look)]
    pub struct Appearance {
        /// The ground and the inks; print is black and greys only, and with auto an svg or a web
        /// page turns dark with its reader's setting
        #[option(needs(Need::Colours))]
        theme: Option<Theme> = Theme::Light,

        /// The four fills of the tiles, such as orange,powderblue,ivory,4C84C4, of which the
        /// colouring three needs three; or classic, bold, ocean, orchard, pastel or grey
        #[option(value("NAME|C,C,C,C"), needs(Need::Colours))]
        #[builder(fills: impl IntoIterator<Item = Rgb> => Some(Palette(fills.into_iter().collect())))]
        palette: Option<Palette> = Palette::default(),

        /// The colour behind the figure, or none for a clear background
        #[option(value("C|none"), needs(Need::Colours), scope(Scope::Page))]
        #[builder(colour: Option<Rgb> => Some(Background(colour)))]
        background: Option<Background>,

        /// Cuts, frames, dots and whatever else points at something
        #[option(value("C"), needs(Need::Colours))]
        accent_colour: Option<Rgb>,

        /// Walls and text
        #[option(value("C"), needs(Need::Colours))]
        ink_colour: Option<Rgb>,

        /// The lines between squares
        #[option(value("C"), needs(Need::Colours))]
        grid_colour: Option<Rgb>,

        /// The fill of squares that no tile covers
        #[option(value("C"), needs(Need::Colours))]
        square_colour: Option<Rgb>,

        /// How tiles get their colours; four, three and corners keep neighbours apart
        #[option(needs(Need::TileColours))]
        colouring: Option<Colouring> = Colouring::Four,

        /// The fill of the defect
        #[option(value("C"), needs(Need::Colours))]
        defect_colour: Option<Rgb>,

        /// The sign on the defect; none also drops its ring on a large board
        #[option(needs(Need::Colours))]
        defect_mark: Option<DefectMark> = DefectMark::Cross,

        /// The width of the walls, from which that of every other line then follows
        #[option(value("LEN"), needs(Need::Picture), scope(Scope::Page))]
        outline: Option<Length>,

        /// The space between tiles
        #[option(value("LEN"), needs(Need::Picture))]
        gap: Option<Length>,

        /// The radius of the tiles' corners
        #[option(value("LEN"), needs(Need::Picture))]
        round: Option<Length>,

        /// Show the lines between the squares of tiles; free squares have them unless this is
        /// turned off
        #[option(needs(Need::Picture))]
        grid: Option<bool> = false,

        /// Show a chessboard beneath the tiles
        #[option(needs(Need::Colours))]
        chequer: Option<bool> = false,

        /// Show the cuts of the recursion
        #[option(needs(Need::Picture))]
        quadrants: Option<bool> = false,

        /// Use patterns in place of colours
        #[option(needs(Need::Picture))]
        hatch: Option<bool> = false,

        /// What to write on each tile
        #[option(needs(Need::Picture))]
        labels: Option<Labels> = Labels::None,

        /// Name the rows and columns
        #[option(needs(Need::Picture))]
        axes: Option<Axes> = Axes::None,
    }
}

impl Appearance {
    /// Whether the squares that no tile covers have lines between them. They do unless `grid` is
    /// turned off in so many words.
    pub(crate) fn has_grid_on_free_squares(&self) -> bool {
        self.grid != Some(false)
    }
}

/// The colour behind a figure, or `None` if that is transparent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Background(pub Option<Rgb>);

impl Setting for Background {
    fn read(value: &Value) -> Result<Self> {
        let is_clear = value.is("none") || value.is("transparent");
        Ok(Self(if is_clear { None } else { Some(Rgb::read(value)?) }))
    }

    fn write(&self) -> Value {
        self.0.map_or(Value::text("none"), |colour| colour.write())
    }
}

/// The sign on a defect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum DefectMark {
    /// A diagonal cross.
    Cross,
    /// A dot.
    Dot,
    /// No sign, and no ring either.
    None,
}

impl Choice for DefectMark {}

/// What is written on each tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Labels {
    /// Nothing.
    None,
    /// Its number.
    Number,
}

impl Choice for Labels {}

/// The names of the rows and columns, beside the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Axes {
    /// No names.
    None,
    /// Numbers, from the top left.
    Index,
    /// Letters and numbers, from the bottom left.
    Chess,
}

impl Choice for Axes {}
