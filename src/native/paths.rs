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
    follow_links(&absolute, &|path| fs::read_link(path).ok(), &mut links_left).unwrap_or_default()
}

/// Resolves an absolute path part by part. `read_link` gives the target of a link, and `None` for
/// anything else. The result is `None` once `links_left` is used up.
fn follow_links(
    path: &Path,
    read_link: &dyn Fn(&Path) -> Option<PathBuf>,
    links_left: &mut u32,
) -> Option<PathBuf> {
    let mut real = PathBuf::new();
    for part in path.components() {
        match part {
            // These are no links, and must not be tried as such. Without its root, `C:` is the
            // current folder of that drive, and `\\?\C:` is the volume itself.
            Component::Prefix(_) | Component::RootDir => real.push(part),
            Component::CurDir => {}
            Component::ParentDir => {
                real.pop();
            }
            Component::Normal(name) => {
                real.push(name);
                if let Some(target) = read_link(&real) {
                    *links_left = links_left.checked_sub(1)?;
                    real = follow_links(&real.with_file_name(target), read_link, links_left)?;
                }
            }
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

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use super::*;

    #[test]
    fn only_names_are_tried_as_links() {
        let windows = [r"C:\", r"\\server\share\", r"\\?\C:\", r"\\?\UNC\server\share\"];
        let roots: &[&str] = if cfg!(windows) { &windows } else { &["/"] };
        for root in roots {
            let at = |rest: &str| {
                PathBuf::from(format!("{root}{}", rest.replace('/', std::path::MAIN_SEPARATOR_STR)))
            };
            let tried = RefCell::new(Vec::new());
            let read_link = |path: &Path| {
                tried.borrow_mut().push(path.to_owned());
                (path == at("link")).then(|| at("b"))
            };
            let real = follow_links(&at("a/../../link/./c"), &read_link, &mut 1);
            assert_eq!(real, Some(at("b/c")));
            assert_eq!(tried.into_inner(), ["a", "link", "b", "b/c"].map(at));
        }
    }
}
