//! How large a figure is.

use super::{Length, Style};
use crate::option::{Need, options};

options! {
    /// The lengths that were asked for.
    #[at(Style.size), heading(Size)]
    pub struct Dimensions {
        /// The side of one square, such as 16 or 5mm
        #[option(value("LEN"), needs(Need::Picture))]
        cell: Option<Length>,

        /// The width of the whole figure, met exactly; the margin takes any slack
        #[option(value("LEN"), needs(Need::Picture))]
        #[option(by_default("about 1024; within 10 by 6 cm in pdf and tex"))]
        width: Option<Length>,

        /// The height of the whole figure, met exactly
        #[option(value("LEN"), needs(Need::Picture))]
        height: Option<Length>,

        /// The least space around the figure
        #[option(value("LEN"), needs(Need::Picture))]
        margin: Option<Length>,

        /// The size of captions, axes and all other text; a title is 1.2 times that, and text inside
        /// a square is that or what fits
        #[option(value("LEN"), needs(Need::Picture))]
        #[option(by_default("9pt on paper; on a screen, to suit the width and the height"))]
        text_size: Option<Length>,

        /// Pixels to the inch: converts lengths, and is written into a png or jpg
        #[option(needs(Need::Picture))]
        dpi: Option<f64> = 300.0,
    }
}
