//! Boards and tilings as text.

pub mod class;
pub mod html;
pub mod json;
pub mod read;
pub mod spreadsheet;
pub mod template;
pub mod text;
pub mod txt;
