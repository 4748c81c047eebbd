//! The notes and warnings of a run. Unlike an error, a remark does not stop it.

use std::fmt;

use crate::error::{Place, located};
use crate::message::{Keywords, Message, Spelling};

/// A note or a warning. It prints as one sentence, which names options by their methods.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    message: Message,
    /// The option, part and file that the message is about, from the innermost to the outermost.
    places: Vec<Place>,
    is_warning: bool,
}

impl Remark {
    /// A warning says that the result may not be what was meant. A note only informs.
    pub fn is_warning(&self) -> bool {
        self.is_warning
    }

    pub(crate) fn note(message: impl Into<Message>) -> Self {
        Self { message: message.into(), places: Vec::new(), is_warning: false }
    }

    pub(crate) fn warning(message: impl Into<Message>) -> Self {
        Self { is_warning: true, ..Self::note(message) }
    }

    /// Puts a place in front of the message.
    pub(crate) fn at(mut self, place: Place) -> Self {
        self.places.push(place);
        self
    }
}

/// The remark as data, for front ends.
#[doc(hidden)]
impl Remark {
    /// What the remark says, without its places.
    pub fn message(&self) -> &Message {
        &self.message
    }

    /// The option, part and file that the message is about, from the innermost to the outermost.
    pub fn places(&self) -> &[Place] {
        &self.places
    }

    /// The message after its places, as a front end spells options.
    pub fn spelt(&self, spelling: &dyn Spelling) -> String {
        located(&self.places, &self.message).spelt(spelling)
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.spelt(&Keywords))
    }
}
