//! The figures of `lecture`: other classic recursions, in the same look as the boards.
//!
//! Each is a [`Topic`] in a file or a folder of its own, and they share `limits.rs` and
//! `text_box.rs`.

pub mod hanoi;
mod limits;
pub mod merge_sort;
pub mod permutations;
pub mod queens;
mod text_box;

use std::io::Write;

use crate::error::Result;
use crate::figure::Sketch;
use crate::host::Job;
use crate::layout::Design;

/// One lecture's algorithm with its input, which can be drawn or written as text.
pub trait Topic: Send + Sync {
    /// The figure. `in_frames` says whether its parts will be seen one at a time.
    fn figure(&self, in_frames: bool, design: &Design, job: &Job) -> Result<Sketch>;

    /// Refuses an input whose text would be too long.
    fn admit_text(&self) -> Result<()>;

    /// Streams the text, in memory that does not grow with it.
    fn write_text(&self, out: &mut dyn Write, job: &Job) -> Result<()>;
}
