//! The figures of `explain`, which illustrate the proof. Each has a file of its own, and they share
//! `regions.rs` and `call_tree.rs`.

mod blocks;
mod call_tree;
mod induction;
mod recurrence;
mod regions;
mod rep_tile;
mod shapes;
mod tree;
mod why;

pub use blocks::blocks;
pub use induction::induction;
pub use recurrence::recurrence;
pub use rep_tile::rep_tile;
pub use shapes::{base_cases, pieces};
pub use tree::tree;
pub use why::{shows_tiles, why};
