//! Turns figures into files: picks the back end, checks the format's limits, and publishes a run's
//! files together.
//!
//! The work has two phases, so that a run that fails leaves no file behind. First every output is
//! prepared, which lays it out and makes all checks, and gives an [`output::Output`]. Only then are
//! the outputs written.
//!
//! A figure of one board starts at [`prepare`]. Any other document starts at [`Picture::new`].

mod checks;
pub mod data;
mod figure;
mod format;
pub mod output;
mod picture;
mod preview;
mod svg;
mod terminal;

pub use figure::{Encoding, Prepared, image, prepare};
pub use format::Format;
pub use picture::Picture;
pub use preview::Preview;
pub use terminal::terminal_view;
