//! What went wrong, and what to do instead.

use std::path::Path;
use std::{fmt, io};

use crate::words::abridged;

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
pub struct Error {
    kind: ErrorKind,
    message: String,
    hints: Vec<String>,
    /// The key of the option at fault, if one is.
    option: Option<&'static str>,
    /// The part of the recipe that it is in, from 0.
    part: Option<u16>,
    source: Option<io::Error>,
}

impl Error {
    /// The broad cause.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// What to try instead. Hints name options as the command line spells them.
    pub fn hints(&self) -> &[String] {
        &self.hints
    }

    fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self {
            kind,
            message: abridged(&message.into()),
            hints: Vec::new(),
            option: None,
            part: None,
            source: None,
        }
    }

    pub(crate) fn input(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Input, message)
    }

    pub(crate) fn limit(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Limit, message)
    }

    pub(crate) fn impossible(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Impossible, message)
    }

    pub(crate) fn gave_up(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::GaveUp, message)
    }

    pub(crate) fn cancelled() -> Self {
        Self::new(ErrorKind::Cancelled, "the run was cancelled")
    }

    /// Names the option at fault, unless one is named already.
    pub(crate) fn about(self, key: &'static str) -> Self {
        Self { option: self.option.or(Some(key)), ..self }
    }

    /// The option at fault, as a recipe file spells it, if that is known.
    pub fn option(&self) -> Option<&'static str> {
        self.option
    }

    pub(crate) fn in_part(self, nth: usize) -> Self {
        Self { part: nth.try_into().ok(), ..self }
    }

    pub(crate) fn part(&self) -> Option<usize> {
        self.part.map(usize::from)
    }

    pub(crate) fn hint(mut self, hint: impl Into<String>) -> Self {
        self.hints.push(abridged(&hint.into()));
        self
    }

    /// Puts what was being done in front of the message.
    pub(crate) fn context(mut self, context: impl fmt::Display) -> Self {
        self.message = format!("{}: {}", abridged(&context.to_string()), self.message);
        self
    }

    /// Undoes [`Self::context`], if that was the last one given.
    pub(crate) fn without_context(mut self, context: &str) -> Self {
        if let Some(rest) = self.message.strip_prefix(&format!("{context}: ")) {
            self.message = rest.into();
        }
        self
    }

    /// Names the file in an error that came of reading it.
    pub(crate) fn reading(self, path: &Path) -> Self {
        let error = if self.source.is_some() {
            self.hint("give the path of a file that you may read")
        } else {
            self
        };
        if path == Path::new("-") {
            error.context("cannot use standard input")
        } else {
            error.context(format!("cannot use {}", path.display()))
        }
    }

    pub(crate) fn io_kind(&self) -> Option<io::ErrorKind> {
        self.source.as_ref().map(io::Error::kind)
    }
}

impl From<io::Error> for Error {
    fn from(source: io::Error) -> Self {
        // The system's error number and the name of a temporary file help nobody.
        let text = source.to_string();
        let cause = text.split(" (os error").next().unwrap_or_default().to_lowercase();
        Self { source: Some(source), ..Self::new(ErrorKind::Io, cause) }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        self.source.as_ref().map(|source| source as _)
    }
}
