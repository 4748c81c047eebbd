//! The product from outside: the public library and the command.

mod bad_input;
mod data_formats;
mod documents;
mod files;
mod outside_readers;
mod pictures;
mod reading;
mod recursion;
mod sizes;
mod solver;
mod spellings;
mod support;
