//! The core's errors and messages, in Python's terms.

use pyo3::prelude::*;
use triomino::front::Syntax;
use triomino::{Error, ErrorKind, Recipe};

/// An option's key as Python spells it.
pub fn keyword(key: &str) -> String {
    key.replace('-', "_")
}

pub fn in_python(message: &str) -> String {
    Recipe::with_keywords(message, |option| {
        let name = keyword(&option.key);
        if option.syntax == Syntax::Switch { name + "=True" } else { name }
    })
}

pub fn raise(error: Error) -> PyErr {
    let class = match error.kind() {
        ErrorKind::Input => "InputError",
        ErrorKind::Limit => "LimitError",
        ErrorKind::Io => "FileError",
        ErrorKind::Impossible => "NoTilingError",
        ErrorKind::GaveUp => "GaveUpError",
        _ => "Error",
    };
    let hints = Vec::from_iter(error.hints().iter().map(|hint| in_python(hint)));
    let option = error.option().map(keyword);
    Python::attach(|py| {
        let exception =
            py.import("triomino._errors")?.call_method1(class, (in_python(&error.to_string()),))?;
        exception.setattr("hints", hints)?;
        exception.setattr("option", option)?;
        Ok(PyErr::from_value(exception))
    })
    .unwrap_or_else(|other| other)
}
