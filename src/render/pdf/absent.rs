//! Stands in for the PDF back end in a build without the feature `pdf`.

use std::io::Write;
use std::ops::Range;

use crate::error::{Error, Result};
use crate::host::Job;
use crate::scene::Document;

/// Fails, since this build cannot write PDF.
pub fn check_available() -> Result<()> {
    Err(Error::input("this build writes no PDF").hint("build it with the feature `pdf`"))
}

/// Fails, as [`check_available`] does.
pub fn render(_: &dyn Document, _: Range<usize>, _: &mut dyn Write, _: &Job) -> Result<()> {
    check_available()
}
