//! The real disk, clock, threads and fonts, as implementations of the traits in `host`.
//!
//! The public methods that need those without being given a host, such as `Figure::save`, are here
//! too. Only this module and `cli` may touch the system, which `clippy.toml` enforces.

#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

mod disk;
mod draft;
mod draft_area;
mod folder;
mod fonts;
mod in_use;
mod machine;
mod paths;
mod shortcuts;
mod snapshot;
#[cfg(test)]
mod tests;

use disk::Disk;
pub use draft::abandon_drafts;
use machine::MACHINE;
pub use snapshot::Snapshot;

use crate::host::Host;
use crate::host::memory::Memory;

impl Host {
    /// Reads and writes real files, as the command does. Each appears whole or not at all.
    /// Characters that a recipe's fonts lack come from those that are installed.
    pub fn disk() -> Self {
        Self::new(MACHINE, || Box::new(Disk::new())).with_fonts(&fonts::SystemFonts)
    }

    /// Touches no file: it reads only what it is [given](Self::with_file), and what a run writes
    /// comes back in its [report](crate::Report::files).
    pub fn memory() -> Self {
        Self::new(MACHINE, || Box::new(Memory::default()))
    }
}
