//! The product from outside: the public library and the command.

mod bad_input;
mod batches;
mod data_formats;
mod documents;
mod every_format;
mod files;
mod handouts;
mod layers;
mod lectures;
mod looks;
mod outside_readers;
mod parts;
mod pictures;
mod playing;
mod reading;
mod recursion;
mod released;
mod released_api;
mod sheets;
mod sizes;
mod solver;
mod spellings;
mod stored;
mod stress;
mod support;
mod text;
