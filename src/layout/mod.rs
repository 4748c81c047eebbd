//! Puts things on a page. Text keeps its size and is wrapped, and the boards take the space that is
//! left. This module knows nothing of triominoes or of file formats.
//!
//! # Lengths
//!
//! A layout declares its lengths as [`Span`]s: so many squares, ems and millimetres. A [`Scale`]
//! says how many pixels each of those is. A single length in pixels is a [`Px`], and one on paper
//! is an [`Mm`]. The types of `kurbo` (`Size`, `Point`, `Rect`) hold bare numbers, which are pixels
//! unless a comment says that they are squares.
//!
//! # From a layout to a page
//!
//! 1. A layout is a function from a scale to a [`Frame`]: a measured box that holds text, lines,
//!    drawings and other frames.
//! 2. [`fit()`] finds the largest square at which a layout keeps within some bounds. A handout calls
//!    it for the body of a page. A figure calls [`fit_page`], which also chooses margins, columns
//!    and the size of the text. Both only measure, and paint nothing.
//! 3. The frame is painted on a [`Canvas`], which collects the items of a scene.

mod canvas;
mod design;
mod envelope;
mod fit;
pub mod flow;
mod frame;
mod grid;
mod line_widths;
mod medium;
mod needs;
mod paragraph;
mod request;
mod slide;
mod span;
mod table;
mod transcript;
pub mod tree;
mod units;

pub use canvas::{Canvas, TextColours};
pub use design::Design;
pub use envelope::Envelope;
pub use fit::{
    Content, Placement, Preferences, Room, SquareMisfit, SquareRange, fit, fit_page,
    largest_passing,
};
pub use frame::{Frame, Painter};
pub use grid::Grid;
pub use line_widths::LEAST_WALLED_SQUARE;
pub use medium::Medium;
pub use needs::Needs;
pub use paragraph::Paragraph;
pub use span::{Scale, Span, SpanSize};
pub use table::{CellContent, CellSize, Table};
pub use transcript::Transcript;
pub use units::{Mm, Px};

/// The rounding error that a sum of lengths is allowed when it is compared or rounded.
pub const TOLERANCE: f64 = 1e-6;
