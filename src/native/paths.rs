//! Follows a path on the disk to the place that it really leads to, and makes folders there.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Component, Path, PathBuf};

/// The most links that one path may go through. Linux has the same limit.
const MAX_LINKS: u32 = 40;

/// The absolute path with every link followed, or an empty path if the links never end.
///
/// `canonicalize` would fail on a file that does not exist yet. Cleaning the text would be unsafe,
/// since a `..` after a link goes up from the link's target.
pub fn resolve(path: &Path) -> PathBuf {
    // The `.` lets an empty path stand for the current folder.
    let Ok(absolute) = std::path::absolute(Path::new(".").join(path)) else {
        return PathBuf::new();
    };
    let mut links_left = MAX_LINKS;
    follow_links(&absolute, &mut links_left).unwrap_or_default()
}

/// Resolves an absolute path part by part. It gives `None` once it has used up `links_left`.
fn follow_links(path: &Path, links_left: &mut u32) -> Option<PathBuf> {
    let mut real = PathBuf::new();
    for part in path.components() {
        if part == Component::ParentDir {
            real.pop();
        } else {
            real.push(part);
        }
        if let Ok(target) = fs::read_link(&real) {
            *links_left = links_left.checked_sub(1)?;
            real = follow_links(&real.with_file_name(target), links_left)?;
        }
    }
    Some(real)
}

/// Makes a folder and any missing ones above it. `path` must come from [`resolve`].
pub fn make_folders(path: &Path) -> io::Result<()> {
    if path.as_os_str().is_empty() {
        return Err(io::Error::other("its links lead on for too long"));
    }
    fs::create_dir_all(path).map_err(|error| match error.kind() {
        // What exists already is a file, or there would be no error.
        ErrorKind::AlreadyExists => ErrorKind::NotADirectory.into(),
        _ => error,
    })
}
