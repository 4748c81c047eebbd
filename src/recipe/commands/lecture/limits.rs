//! The refusals of inputs that are too large for a lecture's figure, its text or its trace.

use crate::error::{Error, Result};
use crate::message::{Message, catalogued};

/// Refuses a figure that could not be read. `what` names the things that are counted.
pub fn check_drawable(count: usize, most: usize, what: Message) -> Result<()> {
    if count <= most {
        return Ok(());
    }
    Err(Error::limit(catalogued!("lecture-too-large", most, what, count))
        .hint(catalogued!("smaller-or-text")))
}

/// Refuses a text that would be too long. `what` names the things that are counted.
pub fn check_writable(count: usize, most: usize, what: Message) -> Result<()> {
    if count <= most {
        return Ok(());
    }
    Err(Error::limit(catalogued!("lecture-text-too-long", most, what, count))
        .hint(catalogued!("smaller-input")))
}

/// Refuses a trace that would be too long or too wide. `what` names the things that are counted.
pub fn check_traceable(count: usize, most: usize, what: Message) -> Result<()> {
    if count <= most {
        return Ok(());
    }
    Err(Error::limit(catalogued!("lecture-trace-too-long", most, what, count))
        .hint(catalogued!("trace-too-long-hint")))
}
