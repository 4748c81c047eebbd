//! The refusals of inputs that are too large for a lecture's figure, its text or its trace.

use crate::error::{Error, Result};
use crate::message::message;

/// Refuses a figure that could not be read. `what` names the things that are counted.
pub fn check_drawable(count: usize, most: usize, what: &str) -> Result<()> {
    if count <= most {
        return Ok(());
    }
    Err(Error::limit(format!(
        "this figure can be read with up to {most} {what}, and would have {count}"
    ))
    .hint(message!("choose a smaller input, or write it as text, as in [output=answer.txt]")))
}

/// Refuses a text that would be too long. `what` names the things that are counted.
pub fn check_writable(count: usize, most: usize, what: &str) -> Result<()> {
    if count <= most {
        return Ok(());
    }
    Err(Error::limit(format!("the text is written for up to {most} {what}, and this has {count}"))
        .hint("choose a smaller input"))
}

/// Refuses a trace that would be too long or too wide. `what` names the things that are counted.
pub fn check_traceable(count: usize, most: usize, what: &str) -> Result<()> {
    if count <= most {
        return Ok(());
    }
    Err(Error::limit(format!("a trace can have up to {most} {what}, and this has {count}"))
        .hint(message!("choose a smaller input, or leave out [trace]")))
}
