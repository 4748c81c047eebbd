//! The colours and lines of a figure.

use strum::{IntoStaticStr, VariantArray};

use super::{Length, Palette, Rgb, Style, Theme};
use crate::colour::Colouring;
use crate::error::Result;
use crate::option::Command::*;
use crate::option::Need::*;
use crate::option::Scope::Page;
use crate::option::command::{board_figures, figures, handouts, proofs};
use crate::option::{Choice, Setting, Value, options};

const NO_DEFECT: &str = "this figure has no defect";

options! {
    /// How a figure is painted.
    #[at(Style.look), heading(Look)]
    pub struct Appearance {
        /// The ground and the inks; print is black and greys only
        #[option(of(figures()), of(handouts()), of([Play]), needs([View, Print]))]
        #[option(help_in(handouts(), "print is black and greys only [default: print]"))]
        theme: Option<Theme> = Theme::Light,

        /// The four fills of the tiles, such as orange,powderblue,ivory,4C84C4, of which the
        /// colouring three needs three; or classic, bold, ocean, orchard, pastel or grey
        #[option(value("NAME|C,C,C,C"), of(figures()), of(handouts()), of([Play]))]
        #[option(needs([Colour, Fills, View, Print, Painted]))]
        #[builder(fills: impl IntoIterator<Item = Rgb> => Some(Palette(Vec::from_iter(fills))))]
        palette: Option<Palette> = Palette::default(),

        /// The colour behind the figure, or none for a clear background
        #[option(value("C|none"), of(figures()), of([Play]), needs([Colour, View]), scope(Page))]
        #[builder(colour: Option<Rgb> => Some(Background(colour)))]
        background: Option<Background>,

        /// Cuts, frames, dots and whatever else points at something
        #[option(value("C"), of(figures()), of(handouts()), of([Play]), needs([Colour, View, Print, Shown]))]
        accent_colour: Option<Rgb>,

        /// Walls and text
        #[option(value("C"), of(figures()), of(handouts()), of([Play]), needs([Colour, View, Print]))]
        ink_colour: Option<Rgb>,

        /// The lines between squares
        #[option(value("C"), of(board_figures()), of(handouts()), of([Play, LectureQueens]))]
        #[option(needs([Colour, View, Print, Shown]))]
        grid_colour: Option<Rgb>,

        /// The fill of squares that no tile covers
        #[option(value("C"), of(board_figures()), of(handouts()), of([Play, LectureQueens, LecturePermutations]))]
        #[option(needs([Colour, View, Print, Shown]))]
        square_colour: Option<Rgb>,

        /// How tiles get their colours; four, three and corners keep neighbours apart
        #[option(of(board_figures()), of([Play]), needs([ViewOrJson, Tilings, LaidTiles]))]
        #[option(except([ExplainPieces, ExplainBaseCases, ExplainWhy],
            "this figure chooses its own colours from the palette"))]
        #[option(help_in([Play], "How tiles get their colours; corners is too slow for a page \
            [default: four]"))]
        colouring: Option<Colouring> = Colouring::Four,

        /// The fill of the defect
        #[option(value("C"), of(board_figures()), of(handouts()), of([Play]))]
        #[option(except([ExplainPieces, ExplainRepTile], NO_DEFECT))]
        #[option(needs([Colour, View, Defect, Print]))]
        defect_colour: Option<Rgb>,

        /// The sign on the defect; none also drops its ring on a large board
        #[option(of(board_figures()), of(handouts()), of([Play]))]
        #[option(except([ExplainPieces, ExplainRepTile], NO_DEFECT))]
        #[option(needs([View, Defect, RoomForLines, Print]))]
        #[option(help_in([handouts(), vec![Play]].concat(), "The sign on the defect [default: cross]"))]
        defect_mark: Option<DefectMark> = DefectMark::Cross,

        /// The width of the walls, from which that of every other line then follows
        #[option(value("LEN"), of(figures()), of(handouts()), needs([Picture, Print]), scope(Page))]
        #[option(help_in(handouts(), "The width of the walls, with its unit"))]
        outline: Option<Length>,

        /// The space between tiles
        #[option(value("LEN"), of(board_figures()), needs([Picture, Tilings]))]
        gap: Option<Length>,

        /// The radius of the tiles' corners
        #[option(value("LEN"), of(board_figures()), needs([Picture, Tilings]))]
        round: Option<Length>,

        /// Show the lines between the squares
        #[option(of(board_figures()), needs([Picture, RoomForLines, LaidTiles]))]
        grid: Option<bool> = false,

        /// Show a chessboard beneath the tiles
        #[option(of(board_figures()), of(handouts()), needs([View, Print]))]
        chequer: Option<bool> = false,

        /// Show the cuts of the recursion
        #[option(of(board_figures()), except(proofs(), "these figures draw their own cuts"))]
        #[option(needs([Picture, Tilings, Recursion]))]
        quadrants: Option<bool> = false,

        /// Use patterns in place of colours
        #[option(of(board_figures()), needs([Picture, Tilings, LaidTiles]))]
        hatch: Option<bool> = false,

        /// What to write on each tile
        #[option(of(board_figures()), needs([Picture, Tilings, LaidTiles]))]
        labels: Option<Labels> = Labels::None,

        /// Name the rows and columns
        #[option(of(board_figures()), of(handouts()), of([LectureQueens]), needs([Picture, Print]))]
        #[option(except([ExplainRepTile, ExplainTree, ExplainRecurrence], "the boards of this figure differ in size"))]
        axes: Option<Axes> = Axes::None,
    }
}

/// `None` is clear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Background(pub Option<Rgb>);

impl Setting for Background {
    fn read(value: &Value) -> Result<Self> {
        let is_clear = value.is("none") || value.is("transparent");
        (!is_clear).then(|| Rgb::read(value)).transpose().map(Self)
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
