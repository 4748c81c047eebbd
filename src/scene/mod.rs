//! The one picture model. Figures build it and back ends draw it; neither knows the other.
//!
//! A [`Document`] makes [`Page`]s on demand. A page is a list of [`Item`]s: shapes, lines of text,
//! and mosaics. A [`Mosaic`] stands for a board of any size, so that a large board never becomes a
//! list of shapes in memory.
//!
//! To *lower* a page is to expand its mosaics into plain shapes and text, and to hand those to a
//! visitor one [`Primitive`] at a time. The vector back ends draw only what lowering gives them.
//!
//! A back end that writes more than ink can also ask for a page's [`Passage`]s, which say which items
//! make up each heading, paragraph and figure.
//!
//! Coordinates are pixels, with x to the right and y down from the top-left corner of the page.

mod document;
mod likeness;
pub mod mosaic;
mod page;
mod passage;
mod primitive;
mod scaled;
mod shape;
pub mod text;

pub use document::{Document, Extent, Metadata};
pub use mosaic::Mosaic;
pub use page::{EDITABLE_SQUARES, Item, Page};
pub use passage::{Passage, Role};
pub use primitive::{Layer, Primitive, Visitor};
pub use scaled::Scaled;
pub use shape::{Shape, Stroke, TRANSLUCENT_OPACITY};
pub use text::{Align, Font, Text};
