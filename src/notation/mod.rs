//! Reads and writes everything that is text and not a picture.
//!
//! [`read`] takes boards in the many forms that people write, and [`txt`] and [`json`] write our own
//! two. [`class`] reads class lists, and [`spreadsheet`] writes CSV. The other modules are small
//! helpers for decoding files, filling in placeholders and writing HTML.

pub mod class;
pub mod html;
pub mod json;
pub mod read;
pub mod spreadsheet;
pub mod template;
pub mod text;
pub mod txt;
