//! The real disk, clock and threads, and the public methods that use them unasked.
//!
//! No module above this one may touch those, and `clippy.toml` holds them to it.

#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

mod desk;
mod disk;
mod draft;
mod folder;
mod fonts;
mod machine;
mod shortcuts;
mod snapshot;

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
