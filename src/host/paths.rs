//! What can be told from the text of a path, without asking a store.

use std::path::{Path, PathBuf};

/// The name that stands for standard input or output, in place of a file's.
pub const STREAM: &str = "-";

/// Whether a path is `-`, for standard input or output.
pub fn is_dash(path: &Path) -> bool {
    path == Path::new(STREAM)
}

/// Whether a path stands for a stream, and so lies in no folder. The file system cannot tell us:
/// `/dev/stdout` looks like a plain file when the shell has sent the stream to one.
pub fn is_stream(path: &Path) -> bool {
    let streams = ["/dev/stdin", "/dev/stdout", "/dev/stderr", "/dev/fd", "/proc/self/fd"];
    is_dash(path) || streams.iter().any(|stream| path.starts_with(stream))
}

/// A path with `.` and `..` worked out from its text alone, which is right only where there are no
/// links. A fence must be given the result of [`Store::resolve`](super::Store::resolve) instead.
///
/// The current folder is the empty path and not `.`, so that it is a prefix of the paths below it.
pub fn clean_path(path: &Path) -> PathBuf {
    let cleaned = path_clean::clean(path);
    if cleaned == Path::new(".") { PathBuf::new() } else { cleaned }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clean_path_keeps_only_the_dots_that_lead_out() {
        for (path, cleaned) in [("./a/../b", "b"), ("a/..", ""), ("a/../../b", "../b")] {
            assert_eq!(clean_path(Path::new(path)), Path::new(cleaned));
        }
    }
}
