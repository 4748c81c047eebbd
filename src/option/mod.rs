//! How an option is declared, and how its value gets in and out.
//!
//! An option is a field in an [`options!`] block. That one declaration gives the typed field, its
//! builder, its flag, its key in files, its help, its default and the commands that take it.

pub mod command;
mod declaration;
pub mod file;
mod group;
mod need;
mod setting;
mod value;

pub use command::Command;
pub use declaration::{Declaration, Heading, Scope};
pub use group::{Keeps, Options, Slot};
pub(crate) use group::{argument, gather, options};
pub use need::Need;
pub use setting::{Choice, Setting, Syntax};
pub use value::Value;
