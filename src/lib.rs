//! Tiles a chessboard that lacks one square with L-shaped triominoes, colours the tiles so that
//! neighbours differ, and draws the result.
//!
//! ```
//! use triomino::{Board, Cell, Figure, RgbaImage, Tiling};
//!
//! # let folder = tempfile::tempdir()?;
//! # std::env::set_current_dir(&folder)?;
//! let board = Board::new(8, 8)?.with_defect(Cell::new(0, 1))?;
//! let figure = Figure::new(&Tiling::new(&board)?);
//! figure.save("board.png")?;
//! figure.save("board.svg")?;
//! let image: RgbaImage = figure.to_rgba_image()?;
//! # assert_eq!(image, image::open("board.png")?.to_rgba8());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Board`] is what is asked, a [`Tiling`] is where the tiles go, and a [`Figure`] shows it
//! in a [`Style`]. The library never prints or panics, and the same input gives the same bytes.
//!
//! [`RgbaImage`] is that of `image` 0.25. The default features are `cli`, which builds the
//! `triomino` command, and `pdf`. Programs that only call the library can turn them off.

#![warn(clippy::unwrap_used, clippy::expect_used, clippy::panic)]
#![warn(clippy::print_stdout, clippy::print_stderr)]
#![cfg_attr(not(test), warn(unused_crate_dependencies))]
// Some of the machinery serves only commands. The build with them still finds dead code.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

// In the order of the pipeline: each module imports only those above it.
mod error;

mod job;
mod limits;
mod sat;
mod words;

mod board;

mod tile;

mod colour;

mod notation;

mod style;

mod scene;

mod figure;

mod render;

mod export;

#[cfg(feature = "cli")]
mod batch;
#[cfg(feature = "cli")]
mod handout;
#[cfg(feature = "cli")]
mod lecture;
#[cfg(feature = "cli")]
mod play;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;

pub use board::{Board, Cell, Orientation, Window};
pub use colour::Colouring;
pub use error::{Error, ErrorKind};
pub use export::Format;
pub use figure::Figure;
pub use image::RgbaImage;
pub use style::{Length, Rgb, Style};
pub use tile::{Placement, Tiling};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeCompiles;
