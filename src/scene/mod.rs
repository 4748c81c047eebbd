//! The one picture model. Figures build it and back ends draw it; neither knows the other.
//!
//! Coordinates are pixels, with x to the right and y down from the top-left corner of the page.

mod grid;
mod mosaic;
mod outline;
mod shape;

pub use grid::{Form, Grid, Look, Piece, Square};
use kurbo::Size;
pub use mosaic::{Mosaic, Skin, Stencil};
pub use shape::{Shape, Stroke};

use crate::style::Rgb;

pub struct Page {
    /// Whole pixels.
    pub size: Size,
    pub dpi: f64,
    /// The size in inches, if it was asked for in a unit of paper.
    pub paper: Option<Size>,
    pub background: Option<Rgb>,
    pub alt: String,
    /// Back to front.
    pub items: Vec<Item>,
}

pub enum Item {
    Shape(Shape),
    Mosaic(Mosaic),
}

impl From<Shape> for Item {
    fn from(shape: Shape) -> Self {
        Self::Shape(shape)
    }
}
