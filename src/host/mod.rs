//! All that the core asks of the world: files, threads, the time, and somebody to report to.
//!
//! This module only says what those are. `native` supplies the real ones.

mod deadline;
mod fence;
mod fonts;
mod job;
pub mod memory;
mod remark;
mod store;
mod terminal;

use std::collections::BTreeMap;
use std::fmt;
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

pub use deadline::Deadline;
pub use fence::Fence;
pub use fonts::{FontFile, Shelf};
pub use job::{Job, Machine, Task, USUAL_TIMEOUT};
pub use remark::Remark;
pub use store::{BATCH_RECORD, Draft, FileSource, Files, HIDDEN, Settle, SharedFolder, Store};
pub use terminal::{Gamut, Screen, Terminal};

use crate::error::Result;

/// The name that stands for standard input or output, in place of a file's.
pub const STREAM: &str = "-";

/// Whether a name is `-`, for standard input or output.
pub fn is_dash(path: &Path) -> bool {
    path == Path::new(STREAM)
}

/// Whether a name stands for a stream, and so lies in no folder. Such a name can look like a plain
/// file, when the shell has sent the stream to one.
pub fn is_stream(path: &Path) -> bool {
    let streams = ["/dev/stdin", "/dev/stdout", "/dev/stderr", "/dev/fd", "/proc/self/fd"];
    is_dash(path) || streams.iter().any(|stream| path.starts_with(stream))
}

type Question = dyn Fn() -> bool + Send + Sync;
type OnProgress = dyn Fn(u64, u64) + Send + Sync;
type OnRemark = dyn Fn(&Remark) + Send + Sync;

/// Where a [`Recipe`](crate::Recipe) runs: on the [disk](Self::disk), or in [memory](Self::memory).
///
/// A host keeps nothing from one run to the next, so several may share it at once.
///
/// ```
/// use triomino::{Command, Host, Recipe};
///
/// let host = Host::memory().with_file("shape.txt", "...\n...");
/// let report = Recipe::new(Command::Count).board("shape.txt").run(&host)?;
/// assert_eq!(report.printed(), b"2\n");
/// # Ok::<(), triomino::Error>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct Host {
    /// `None` where there are no threads and no clock.
    machine: Option<&'static dyn Machine>,
    new_store: fn() -> Box<dyn Store>,
    fonts: Option<&'static dyn Shelf>,
    given: BTreeMap<PathBuf, Arc<[u8]>>,
    /// Where other files are read, if not in the store.
    source: Option<Arc<dyn FileSource>>,
    terminal: Option<Arc<dyn Terminal>>,
    is_cancelled: Option<Arc<Question>>,
    on_progress: Option<Arc<OnProgress>>,
    on_remark: Option<Arc<OnRemark>>,
}

impl Host {
    pub(crate) fn new(
        machine: Option<&'static dyn Machine>,
        new_store: fn() -> Box<dyn Store>,
    ) -> Self {
        Self {
            machine,
            new_store,
            fonts: None,
            given: BTreeMap::new(),
            source: None,
            terminal: None,
            is_cancelled: None,
            on_progress: None,
            on_remark: None,
        }
    }

    /// Gives recipes a file to read, in place of any of that name on the disk. The name `-` is
    /// standard input.
    pub fn with_file(mut self, path: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> Self {
        self.given.insert(memory::plain(path.as_ref()), bytes.as_ref().into());
        self
    }

    /// Ends a run with [`ErrorKind::Cancelled`](crate::ErrorKind::Cancelled) once this says yes. It
    /// is asked often and from any thread, so it should be quick.
    ///
    /// Files are left as they were, except that a batch keeps those that it has finished.
    pub fn cancel_when(self, is_cancelled: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self { is_cancelled: Some(Arc::new(is_cancelled)), ..self }
    }

    /// Hears how many steps are done, and of how many. Each stage of a run counts from 0 again.
    pub fn on_progress(self, hear: impl Fn(u64, u64) + Send + Sync + 'static) -> Self {
        Self { on_progress: Some(Arc::new(hear)), ..self }
    }

    /// Hears each note and warning as it is made, also in a run that fails later.
    pub fn on_remark(self, hear: impl Fn(&Remark) + Send + Sync + 'static) -> Self {
        Self { on_remark: Some(Arc::new(hear)), ..self }
    }

    /// Streams what a run prints, which a report would otherwise hold.
    #[doc(hidden)]
    pub fn with_terminal(self, terminal: impl Terminal + 'static) -> Self {
        Self { terminal: Some(Arc::new(terminal)), ..self }
    }

    /// This host for one run, which stays cancelled once it is. A quiet run has no listeners.
    pub(crate) fn for_run(&self, is_quiet: bool) -> Self {
        let latched = |ask: Arc<Question>| -> Arc<Question> {
            let latch = AtomicBool::new(false);
            Arc::new(move || {
                if ask() {
                    latch.store(true, Ordering::Relaxed);
                }
                latch.load(Ordering::Relaxed)
            })
        };
        let host = Self { is_cancelled: self.is_cancelled.clone().map(latched), ..self.clone() };
        if is_quiet { Self { on_progress: None, on_remark: None, ..host } } else { host }
    }

    pub(crate) fn with_fonts(self, shelf: &'static dyn Shelf) -> Self {
        Self { fonts: Some(shelf), ..self }
    }

    pub(crate) fn with_source(self, source: Arc<dyn FileSource>) -> Self {
        Self { source: Some(source), ..self }
    }

    pub(crate) fn fonts(&self) -> Option<&'static dyn Shelf> {
        self.fonts
    }

    pub(crate) fn has_file(&self, path: &Path) -> bool {
        self.given.contains_key(&memory::plain(path))
            || self.source.as_ref().map_or_else(
                || self.store().length(path).is_some(),
                |source| source.read(path).is_ok(),
            )
    }

    pub(crate) fn store(&self) -> Box<dyn Store> {
        (self.new_store)()
    }

    pub(crate) fn terminal(&self) -> Option<&dyn Terminal> {
        self.terminal.as_deref()
    }

    pub(crate) fn tell(&self, remark: &Remark) {
        if let Some(hear) = &self.on_remark {
            hear(remark);
        }
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        match (self.given.get(&memory::plain(path)), &self.terminal, &self.source) {
            (Some(bytes), ..) => Ok(Box::new(Cursor::new(bytes.clone()))),
            (None, Some(terminal), _) if is_dash(path) => Ok(terminal.input()),
            (None, _, Some(source)) => Ok(Box::new(Cursor::new(source.read(path)?))),
            (None, _, None) => self.store().open(path),
        }
    }

    /// Opens a file for `read`, and names it in any error.
    pub(crate) fn read<T>(
        &self,
        path: &Path,
        read: impl FnOnce(Box<dyn Read>) -> Result<T>,
    ) -> Result<T> {
        self.open(path).map_err(Into::into).and_then(read).map_err(|error| error.reading(path))
    }
}

impl fmt::Debug for Host {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Host").field("files", &self.given.keys()).finish_non_exhaustive()
    }
}
