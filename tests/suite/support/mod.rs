//! What the tests share.

pub mod deck;
pub mod lesson;
pub mod picture;
pub mod plans;
pub mod record;
mod sandbox;
pub mod scan;
pub mod styles;
pub mod svg;
pub mod tiling;
pub mod workbook;

use std::path::{Path, PathBuf};

use proptest::test_runner::{Config, RngSeed};
pub use sandbox::{Run, Sandbox, with_slashes};

pub fn in_project(path: impl AsRef<Path>) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Config::default() }
}
