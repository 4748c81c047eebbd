//! Turns the core's errors into the exceptions of `triomino/_errors.py`.

use pyo3::prelude::*;
use triomino::{Error, ErrorKind};

use crate::spelling::{PythonSpelling, keyword};

/// The exception for an error, with its `hints` and its `option` set.
pub fn to_exception(error: Error) -> PyErr {
    let class = match error.kind() {
        ErrorKind::Input => "InputError",
        ErrorKind::Limit => "LimitError",
        ErrorKind::Io => "FileError",
        ErrorKind::Impossible => "NoTilingError",
        ErrorKind::GaveUp => "GaveUpError",
        // `ErrorKind` is not exhaustive, and a cancelled run raises what its signal raised.
        _ => "Error",
    };
    let message = error.spelt(&PythonSpelling);
    let hints: Vec<String> =
        error.hint_messages().iter().map(|hint| hint.spelt(&PythonSpelling)).collect();
    let exception = Python::attach(|py| {
        let exception = py.import("triomino._errors")?.call_method1(class, (message,))?;
        exception.setattr("hints", hints)?;
        exception.setattr("option", error.option().map(keyword))?;
        Ok(PyErr::from_value(exception))
    });
    exception.unwrap_or_else(|failure_to_make_it| failure_to_make_it)
}
