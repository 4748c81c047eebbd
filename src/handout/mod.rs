//! Puzzles for a class, as pages to print, with their key and the teacher's guide.
//!
//! Each kind of handout is one file in [`kinds`], which implements the traits in [`kind`]. The rest
//! of this module knows only those traits. A lesson is made in three steps:
//!
//! 1. The [`Dealer`] turns each kind and its [`Request`] into a [`set::PuzzleSet`], which holds that
//!    kind's puzzles for the whole class and says who gets which.
//! 2. A [`Lesson`] collects the pupils and one or more of these sets.
//! 3. [`booklets()`], [`key()`] and [`guide()`] each lay the lesson out as a document.
//!
//! A [`book`] is for one reader. It draws on the same kinds, but deals and lays out its own pages.
//!
//! Pages are built from the same frames as figures are, on a [`paper::Paper`] of a fixed size.

mod argument;
mod boards;
pub mod book;
mod booklets;
mod call_tree;
mod dealer;
mod deck;
mod direction;
mod document;
mod example;
mod fields;
mod fingerprint;
mod flow;
mod footer;
mod formulas;
mod guide;
mod headers;
mod key;
mod kind;
pub mod kinds;
mod laser;
mod lesson;
mod memo;
mod page;
pub mod paper;
mod pool;
mod ruler;
mod set;
mod square;
mod stream;
mod unsolved;
mod wording;
mod worksheet;
mod worksheets;

pub use booklets::booklets;
pub use dealer::{Dealer, Pupil};
pub use document::check_page_count;
pub use guide::guide;
pub use key::{Answers, key};
pub use kind::{KindSpec, Request};
pub use lesson::{Lesson, level_name};
pub use wording::mentions_pupil;
pub use worksheets::Worksheets;
