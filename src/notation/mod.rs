//! Boards and tilings as text.

pub mod html;
pub mod json;
#[cfg(feature = "cli")]
pub mod names;
pub mod place;
pub mod read;
pub mod template;
pub mod text;
pub mod txt;
