//! Puzzles for a class, as pages to print, with their key and the teacher's guide.
//!
//! Each kind of handout is one file in [`kinds`], which implements the traits in [`kind`]. The rest
//! of this module knows only those traits. A lesson is made in three steps:
//!
//! 1. The [`Dealer`] turns a kind and a [`Request`] into a [`PuzzleSet`], which holds that kind's
//!    puzzles for the whole class and says who gets which.
//! 2. A [`Lesson`] collects the pupils and one or more of these sets.
//! 3. [`booklets()`], [`key()`] and [`guide()`] each lay the lesson out as a document.
//!
//! Pages are built from the same frames as figures are, on a [`paper::Paper`] of a fixed size.

mod boards;
mod booklets;
mod dealer;
mod deck;
mod document;
mod example;
mod fields;
mod guide;
mod key;
mod kind;
pub mod kinds;
mod laser;
mod lesson;
mod page;
pub mod paper;
mod selection;
mod square;
mod unsolved;
mod wording;
mod worksheet;

pub use booklets::booklets;
pub use dealer::{Dealer, Pupil, PuzzleSet};
pub use document::check_page_count;
pub use guide::guide;
pub use key::key;
pub use kind::{KindSpec, Request};
pub use lesson::Lesson;
