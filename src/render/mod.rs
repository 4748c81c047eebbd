//! The back ends, each of which turns pages of a scene into the bytes of one format.
//!
//! The vector back ends (`svg`, `pdf`, `pptx` and `tikz`) draw the primitives that a page lowers to. All
//! others get their pixels from `raster`. A back end knows nothing of triominoes or figures, and
//! `export` has checked the size of a page before it comes here.
//!
//! An animated SVG and Beamer's overlays hold what several frames share only once, which `timeline`
//! finds for both.

pub mod gif;
pub mod image_file;
mod numbered;
#[cfg_attr(not(feature = "pdf"), path = "pdf/absent.rs")]
pub mod pdf;
pub mod png;
pub mod pptx;
mod raster;
pub mod rgba;
pub mod svg;
pub mod terminal;
pub mod tikz;
mod timeline;
