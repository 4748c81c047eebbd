//! Recognises the errors with which Windows protects a file that another program has open.

use std::io::{self, ErrorKind};

/// `ERROR_SHARING_VIOLATION`, `ERROR_LOCK_VIOLATION` and `ERROR_USER_MAPPED_FILE`.
const IN_USE: [i32; 3] = [32, 33, 1224];

/// The error for a file that could not be opened, as `ResourceBusy` if it is in use.
pub fn on_opening(error: io::Error) -> io::Error {
    let is_in_use =
        cfg!(windows) && error.raw_os_error().is_some_and(|code| IN_USE.contains(&code));
    if is_in_use { in_use() } else { error }
}

/// The same for a file that could not be replaced. There Windows mostly says that access is denied,
/// although the run has just been allowed to write its draft in the same folder.
pub fn on_replacing(error: io::Error) -> io::Error {
    let is_denied = cfg!(windows) && error.kind() == ErrorKind::PermissionDenied;
    if is_denied { in_use() } else { on_opening(error) }
}

fn in_use() -> io::Error {
    io::Error::new(ErrorKind::ResourceBusy, "it is open in another program")
}
