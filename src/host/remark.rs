//! What a run has to say besides its result.

use std::fmt;

use crate::words::abridged;

/// A note or a warning. It prints as one sentence, which names options as the command line does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    text: String,
    is_warning: bool,
}

impl Remark {
    /// A warning says that the result may not be what was meant. A note only informs.
    pub fn is_warning(&self) -> bool {
        self.is_warning
    }

    pub(crate) fn note(text: impl Into<String>) -> Self {
        Self { text: abridged(&text.into()), is_warning: false }
    }

    pub(crate) fn warning(text: impl Into<String>) -> Self {
        Self { text: abridged(&text.into()), is_warning: true }
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
