//! How an option is declared, and how its value gets in and out.
//!
//! An option is a field in an [`options!`] block. That one declaration gives the typed field, its
//! builder, its [`Key`], its flag, its help and its default. Which commands take it is not said
//! here: each command lists its own options.
//!
//! Values pass between front ends and fields as a [`Value`]. Serde is not used for that, because its
//! errors cannot carry hints.

mod declaration;
mod field;
pub mod file;
mod group;
mod setting;
mod value;

pub use declaration::{Declaration, Heading, Need, Scope};
pub use field::{Field, TypedField};
pub use group::{Key, Options};
pub(crate) use group::{argument, gather, options};
pub use setting::{Choice, Setting, Syntax};
pub use value::Value;
