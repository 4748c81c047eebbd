//! How large a figure is.

use super::{Length, Style};
use crate::option::Need::{Density, Picture, Print, Text};
use crate::option::command::{figures, handouts, lectures};
use crate::option::options;

options! {
    /// The lengths that were asked for.
    #[at(Style.size), heading(Size)]
    pub struct Dimensions {
        /// The side of one square, such as 16 or 5mm
        #[option(value("LEN"), of(figures()), of(handouts()), needs([Picture]), shared_by_pages())]
        #[option(help_in(handouts(), "The side of one square, with its unit, such as 20mm \
            [default: the largest that fits a page]"))]
        #[option(help_in(lectures(), "The side of one box or square, or the thickness of a disc, \
            such as 40 or 5mm"))]
        cell: Option<Length>,

        /// The width of the whole figure, met exactly; the margin takes any slack
        #[option(value("LEN"), of(figures()), needs([Picture]))]
        #[option(usually("about 1024; within 10 by 6 cm in pdf and tex"))]
        width: Option<Length>,

        /// The height of the whole figure, met exactly
        #[option(value("LEN"), of(figures()), needs([Picture]))]
        height: Option<Length>,

        /// The least space around the figure
        #[option(value("LEN"), of(figures()), of(handouts()), needs([Picture, Print]))]
        #[option(help_in(handouts(), "The blank edge of the paper, with its unit [default: 13mm]"))]
        margin: Option<Length>,

        /// The size of captions, axes and all other text; a title is 1.2 times that, and text inside
        /// a square is that or what fits
        #[option(value("LEN"), of(figures()), of(handouts()), needs([Picture, Text, Print]))]
        #[option(usually("9pt on paper; on a screen, to suit the width and the height"))]
        #[option(help_in(handouts(), "The size of the text, with its unit [default: 11pt]"))]
        text_size: Option<Length>,

        /// Pixels to the inch: converts lengths, and is written into a png or jpg
        #[option(of(figures()), needs([Picture, Density]))]
        dpi: Option<f64> = 300.0,
    }
}
