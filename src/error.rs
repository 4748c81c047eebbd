//! What went wrong, and what to do instead.

use std::path::Path;
use std::sync::OnceLock;
use std::{fmt, io};

use crate::message::{Keywords, Message, Spelling, catalogued};

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// The broad cause of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The request cannot be understood, or contradicts itself.
    Input,
    /// The request is larger than a documented limit.
    Limit,
    /// A file or stream could not be read or written.
    Io,
    /// It is proved that what was asked for does not exist.
    Impossible,
    /// A search stopped without an answer. What was asked for may still exist.
    GaveUp,
    /// The [host](crate::Host::cancel_when) asked the run to stop.
    Cancelled,
}

/// A message that says what is wrong, and hints that say what would work.
#[derive(Debug)]
pub struct Error(Box<Diagnostic>);

#[derive(Debug)]
struct Diagnostic {
    kind: ErrorKind,
    message: Message,
    /// Where it happened, from the inside out.
    places: Vec<Place>,
    hints: Vec<Message>,
    /// The hints as text, once a caller has asked for them.
    spelt_hints: OnceLock<Vec<String>>,
    /// The key of the option at fault, if one is.
    option: Option<&'static str>,
    /// The part of the recipe that it is in, from 0.
    part: Option<usize>,
    source: Option<io::Error>,
}

/// Something that stands in front of a message, to say where it belongs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Place {
    /// The value of an option.
    Option(&'static str),
    /// The line of a file that sets an option.
    Line {
        /// Its number, from 1.
        number: usize,
        /// The key, as it stands there.
        key: String,
    },
    /// A part of a recipe, from 0.
    Part(usize),
    /// A file, or what was being done.
    Other(Message),
}

impl Place {
    fn message(&self) -> Message {
        match self {
            Self::Option(key) => Message::option(key),
            Self::Line { number, key } => {
                let first = catalogued!("at-line", line = number);
                catalogued!("colon", first, second = key)
            }
            Self::Part(nth) => catalogued!("at-part", number = nth + 1),
            Self::Other(message) => message.clone(),
        }
    }
}

/// A message after its places, which are given from the inside out.
pub(crate) fn located(places: &[Place], message: &Message) -> Message {
    let places = places.iter().map(Place::message);
    places.fold(message.clone(), |second, first| catalogued!("colon", first, second))
}

impl Error {
    /// The broad cause.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// What to try instead. Hints name options by their methods, such as `text_size`.
    pub fn hints(&self) -> &[String] {
        self.0
            .spelt_hints
            .get_or_init(|| self.0.hints.iter().map(|hint| hint.spelt(&Keywords)).collect())
    }

    /// The option at fault, as a recipe file spells it, if that is known.
    pub fn option(&self) -> Option<&'static str> {
        self.0.option
    }

    fn new(kind: ErrorKind, message: impl Into<Message>) -> Self {
        Self(Box::new(Diagnostic {
            kind,
            message: message.into(),
            places: Vec::new(),
            hints: Vec::new(),
            spelt_hints: OnceLock::new(),
            option: None,
            part: None,
            source: None,
        }))
    }

    pub(crate) fn input(message: impl Into<Message>) -> Self {
        Self::new(ErrorKind::Input, message)
    }

    pub(crate) fn limit(message: impl Into<Message>) -> Self {
        Self::new(ErrorKind::Limit, message)
    }

    /// A limit of the host's memory, which a host with a disk would not have.
    pub(crate) fn too_large(message: impl Into<Message>) -> Self {
        let mut error = Self::limit(message);
        error.0.source = Some(io::ErrorKind::OutOfMemory.into());
        error
    }

    pub(crate) fn impossible(message: impl Into<Message>) -> Self {
        Self::new(ErrorKind::Impossible, message)
    }

    pub(crate) fn gave_up(message: impl Into<Message>) -> Self {
        Self::new(ErrorKind::GaveUp, message)
    }

    pub(crate) fn cancelled() -> Self {
        Self::new(ErrorKind::Cancelled, catalogued!("cancelled"))
    }

    /// Records the option at fault, unless one is recorded already. The message does not change.
    pub(crate) fn about(mut self, key: &'static str) -> Self {
        self.0.option.get_or_insert(key);
        self
    }

    /// Records the option at fault, and also names it in front of the message.
    pub(crate) fn in_option(self, key: &'static str) -> Self {
        self.at(Place::Option(key)).about(key)
    }

    pub(crate) fn in_part(mut self, nth: usize) -> Self {
        self.0.part = Some(nth);
        self
    }

    pub(crate) fn part(&self) -> Option<usize> {
        self.0.part
    }

    pub(crate) fn hint(mut self, hint: impl Into<Message>) -> Self {
        self.0.hints.push(hint.into());
        self.0.spelt_hints.take();
        self
    }

    /// Puts what was being done in front of the message.
    pub(crate) fn context(self, context: impl Into<Message>) -> Self {
        self.at(Place::Other(context.into()))
    }

    /// Puts a place in front of the message. A line of a file stands for the option that it sets.
    pub(crate) fn at(mut self, place: Place) -> Self {
        if let Place::Line { key, .. } = &place {
            self.0.places.pop_if(|inner| matches!(inner, Place::Option(option) if option == key));
        }
        self.0.places.push(place);
        self
    }

    /// Names the file in an error that came of reading it.
    pub(crate) fn reading(mut self, path: &Path) -> Self {
        if self.0.source.is_some() {
            self = self.hint("give the path of a file that you may read");
        }
        if path == Path::new("-") {
            self.context("cannot use standard input")
        } else {
            self.context(catalogued!("cannot-use", file = path.display()))
        }
    }

    pub(crate) fn io_kind(&self) -> Option<io::ErrorKind> {
        self.0.source.as_ref().map(io::Error::kind)
    }
}

/// The error as data, for front ends.
#[doc(hidden)]
impl Error {
    pub fn message(&self) -> &Message {
        &self.0.message
    }

    /// Where it happened, from the inside out.
    pub fn places(&self) -> &[Place] {
        &self.0.places
    }

    pub fn hint_messages(&self) -> &[Message] {
        &self.0.hints
    }

    /// The message after its places.
    pub(crate) fn located_message(&self) -> Message {
        located(&self.0.places, &self.0.message)
    }

    /// The message after its places, as a front end spells options.
    pub fn spelt(&self, spelling: &dyn Spelling) -> String {
        self.located_message().spelt(spelling)
    }
}

impl From<io::Error> for Error {
    fn from(source: io::Error) -> Self {
        // The system's own text ends in an error number, which helps nobody.
        let cause: String = match source.kind() {
            io::ErrorKind::NotFound if source.get_ref().is_none() => {
                "no such file or directory".into()
            }
            io::ErrorKind::StorageFull => "no space left on device".into(),
            kind if source.raw_os_error().is_some() => kind.to_string(),
            _ => source.to_string(),
        };
        let mut error = Self::new(ErrorKind::Io, cause);
        error.0.source = Some(source);
        error
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.spelt(&Keywords))
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        self.0.source.as_ref().map(|source| source as _)
    }
}
