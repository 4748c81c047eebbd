//! The kinds of handout, one to a file.
//!
//! To add a kind, write a file with a `pub static SPEC: KindSpec`, a type that implements `Kind` and
//! one that implements `Puzzle`. Declare the file here, and add its `SPEC` to the table of commands.
//! Its printed words go into the catalogues in `language`. `pencil.rs` is a short one to copy.

pub mod cutout;
pub mod ladder;
pub mod pencil;
pub mod possible;
pub mod trace;
pub mod unique;
pub mod which;
