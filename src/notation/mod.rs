//! Boards and tilings as text.

pub mod json;
#[cfg(feature = "cli")]
pub mod place;
pub mod read;
pub mod text;
pub mod txt;
