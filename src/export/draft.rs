//! Files that appear whole or not at all: written beside their target, then renamed over it.

use std::collections::BTreeSet;
use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError, RwLock};

use tempfile::TempPath;

/// The hidden files of all unfinished drafts. A signal runs no destructor, so its handler
/// needs this list.
static UNFINISHED: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

/// Shared while a draft is begun or published, so that an exit never comes in the middle.
static NO_EXIT: RwLock<()> = RwLock::new(());

fn unfinished() -> MutexGuard<'static, BTreeSet<PathBuf>> {
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Removes every unfinished draft, and exits before another can be begun or published.
#[cfg(feature = "cli")]
pub fn abandon_all_and_exit(status: i32) -> ! {
    let _for_good = NO_EXIT.write();
    for path in unfinished().iter() {
        fs::remove_file(path).ok();
    }
    std::process::exit(status)
}

/// A file being written. Dropping it leaves the target as it was.
pub struct Draft {
    pub file: File,
    /// The hidden file and its target. `None` for a device or a pipe, which is written directly.
    paths: Option<(Hidden, PathBuf)>,
}

/// A hidden file that is on the list of the unfinished for as long as it lives.
struct Hidden(TempPath);

impl Drop for Hidden {
    fn drop(&mut self) {
        unfinished().remove(&*self.0);
    }
}

impl Draft {
    pub fn create(target: &Path) -> io::Result<Self> {
        let existing = fs::metadata(target).ok();
        // `/dev/stdout` looks like a plain file when the shell has sent it to one.
        let is_stream = ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc/self/fd"]
            .iter()
            .any(|stream| target.starts_with(stream));
        match &existing {
            Some(found) if found.is_dir() => return Err(ErrorKind::IsADirectory.into()),
            Some(found) if is_stream || !found.is_file() => {
                return Ok(Self {
                    file: OpenOptions::new().append(true).open(target)?,
                    paths: None,
                });
            }
            // Renaming would get round the protection of a read-only file.
            Some(_) => drop(OpenOptions::new().write(true).open(target)?),
            None => {}
        }

        let target = follow_links(target);
        let folder = target.parent().unwrap_or(Path::new(""));
        fs::create_dir_all(folder).map_err(|error| match error.kind() {
            ErrorKind::AlreadyExists => ErrorKind::NotADirectory.into(),
            _ => error,
        })?;
        let draft = Self::hidden_in(folder, ".triomino-", target.clone())?;
        if let Some(found) = existing {
            // Some file systems have no permissions to keep, which is no reason to fail.
            draft.file.set_permissions(found.permissions()).ok();
        }
        Ok(draft)
    }

    /// A draft in `folder`, whose name starts with `prefix`, that will replace whatever is at `target`.
    pub fn hidden_in(folder: &Path, prefix: &str, target: PathBuf) -> io::Result<Self> {
        let _no_exit_meanwhile = NO_EXIT.read();
        // Opening it here gives the usual permissions; `tempfile` would make it private.
        let made = tempfile::Builder::new()
            .prefix(prefix)
            .suffix(".part")
            .make_in(folder, |path| File::create_new(path));
        let (file, path) = made?.into_parts();
        unfinished().insert(path.to_path_buf());
        Ok(Self { file, paths: Some((Hidden(path), target)) })
    }

    pub fn hidden_name(&self) -> String {
        let name = self.paths.as_ref().and_then(|(hidden, _)| hidden.0.file_name());
        name.unwrap_or_default().to_string_lossy().into_owned()
    }

    pub fn close(self) -> Finished {
        Finished(self.paths)
    }
}

/// A complete file that is still hidden.
pub struct Finished(Option<(Hidden, PathBuf)>);

impl Finished {
    /// Puts the file in its place in one step.
    pub fn publish(self) -> io::Result<()> {
        let Some((mut hidden, target)) = self.0 else { return Ok(()) };
        let _no_exit_meanwhile = NO_EXIT.read();
        fs::rename(&hidden.0, target)?;
        hidden.0.disable_cleanup(true);
        Ok(())
    }
}

/// The file that a symbolic link leads to, whether or not it exists yet. The link stays.
fn follow_links(path: &Path) -> PathBuf {
    let next = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), next).take(40).last().unwrap_or_default()
}
