//! Puts things on a page: text has its size and is wrapped, and the boards take the room that is
//! left.
//!
//! Lengths are declared as a [`Span`], in squares, ems and millimetres. A [`Scale`] turns them into
//! the page's pixels, which is what every bare `f64` here is. A [`Frame`] has been measured at one
//! scale, and frames nest. So a layout is a function from a scale to a frame, and fitting it to a
//! page is a search for the largest square.

mod canvas;
mod design;
mod fit;
pub mod flow;
mod frame;
mod lattice;
mod paragraph;
mod request;
mod room;
mod span;
mod spread;
pub mod tree;
mod weights;

pub use canvas::Canvas;
pub use design::Design;
pub use fit::{Fit, Fittable, largest};
pub use frame::Frame;
pub use lattice::Lattice;
pub use paragraph::Paragraph;
pub use request::{Medium, Request};
pub use room::Room;
pub use span::{Area, Scale, Span};
pub use spread::{Entry, Spread};
pub use weights::WALLED;
