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
//! in a [`Style`].
//!
//! All else that the command can do is a [`Recipe`], which runs on a [`Host`], to files or in
//! memory, and gives a [`Report`]:
//!
//! ```
//! use triomino::{Command, Host, Recipe};
//!
//! let recipe = Recipe::new(Command::Batch).size(5, 5).output("boards");
//! let report = recipe.run(&Host::memory())?;
//! assert!(report.file("boards/r2-c2.png").is_some());
//! assert!(report.remarks()[0].to_string().contains("16 impossible"));
//! # Ok::<(), triomino::Error>(())
//! ```
//!
//! The library never prints or panics, and the same input gives the same bytes.
//!
//! [`RgbaImage`] is that of `image` 0.25. The default features are `cli`, which builds the
//! `triomino` command, and `pdf`, which handouts need. Programs that only call the library can
//! turn them off.

#![warn(clippy::unwrap_used, clippy::expect_used, clippy::panic)]
#![warn(clippy::print_stdout, clippy::print_stderr)]
#![cfg_attr(not(test), warn(unused_crate_dependencies))]
// Only `native` and `cli` may touch a file, the clock, a thread or the environment.
#![cfg_attr(not(test), warn(clippy::disallowed_methods, clippy::disallowed_types))]

// In the order of the pipeline: each module imports only those above it.
mod words;

mod fluent;

mod message;

mod error;

mod limits;

mod host;
mod language;
mod option;

mod random;
mod sat;

mod board;

mod tile;

mod shape;

mod colour;

mod notation;

mod style;

mod scene;

mod layout;

mod figure;

mod handout;

mod render;

mod export;

mod batch;
mod play;

mod recipe;

mod native;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;

pub use board::{Board, Cell, Orientation, Window};
pub use colour::Colouring;
pub use error::{Error, ErrorKind};
pub use export::Format;
pub use figure::Figure;
pub use host::{Host, Remark};
pub use image::RgbaImage;
pub use recipe::{Command, Recipe, Report};
pub use style::{GivenTile, Length, Mark, Rgb, Style};
pub use tile::{Placement, Tiling};

/// The values that the options of a [`Recipe`] and a [`Style`] choose among.
pub mod choice {
    pub use super::board::place::Defect;
    pub use super::figure::map::Measure;
    pub use super::figure::steps::Stride;
    pub use super::handout::paper::PaperSize;
    pub use super::recipe::options::Layout;
    pub use super::style::{Axes, DefectMark, Labels, Letters, Theme};
    pub use super::tile::unique::Difficulty;
}

/// What this project's own front ends need. It is no part of the API, and may change at any time.
#[doc(hidden)]
pub mod front {
    pub use super::error::Place;
    pub use super::export::Preview;
    pub use super::host::{Gamut, Letterer, Screen, Terminal, Word, WordOutline};
    pub use super::message::{Flags, Keywords, Message, MessagePart, Spelling};
    pub use super::native::{Snapshot, abandon_drafts};
    pub use super::notation::class::{ListSurvey, SurveyRequest, survey};
    pub use super::notation::read::decode as decode_board;
    pub use super::notation::text::decode as decode_text;
    pub use super::option::{Declaration, Heading, Syntax, Value};
    pub use super::recipe::{FileGrade, Findings, Ledger, Rehearsal};
}

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeCompiles;

#[cfg(doctest)]
#[doc = include_str!("../docs/front-ends.md")]
struct ManualCompiles;

#[cfg(doctest)]
#[doc = include_str!("README.md")]
struct CrateReadmeCompiles;
