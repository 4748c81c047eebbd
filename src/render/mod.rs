//! The back ends: each turns a page into the bytes of one format.

pub mod gif;
#[cfg(feature = "pdf")]
pub mod pdf;
#[cfg(not(feature = "pdf"))]
#[path = "pdf/absent.rs"]
pub mod pdf;
pub mod photo;
pub mod png;
mod raster;
pub mod rgba;
pub mod svg;
pub mod terminal;
pub mod tikz;
