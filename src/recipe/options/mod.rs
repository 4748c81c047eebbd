//! The options of a recipe that are no part of its style.

mod board;
mod figure;
mod output;
mod pages;
mod parts;
mod running;

pub use board::BoardOptions;
pub use figure::FigureOptions;
pub use output::{OutputOptions, StyleFile};
pub use pages::PageOptions;
pub use parts::{Layout, PartsOptions};
pub use running::RunOptions;
