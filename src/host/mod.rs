//! All that the core asks of the world: files, threads, the time, and somebody to report to.
//!
//! This module only says what those are. `native` supplies the real ones.

mod deadline;
mod fence;
mod fonts;
mod inputs;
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
pub use fonts::{FontFile, FontLibrary};
pub use inputs::{Input, Inputs};
pub use job::{DEFAULT_TIMEOUT, Job, Machine, Task};
pub use remark::Remark;
pub use store::{
    BATCH_RECORD, Draft, FileSource, Files, HIDDEN_PREFIX, Settle, SharedFolder, SourceFile, Store,
};
pub use terminal::{Gamut, Screen, Terminal};

use crate::error::Result;
use crate::limits::FileLimit;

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

/// A path with `.` and `..` worked out from its text alone, which is right only where there are no
/// links. A [`Fence`] must be given the result of [`Store::resolve`] instead.
///
/// The current folder is the empty path and not `.`, so that it is a prefix of the paths below it.
pub fn clean_path(path: &Path) -> PathBuf {
    let cleaned = path_clean::clean(path);
    if cleaned == Path::new(".") { PathBuf::new() } else { cleaned }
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
    fonts: Option<&'static dyn FontLibrary>,
    given: BTreeMap<PathBuf, Arc<[u8]>>,
    /// Where other files are read, if not in the store.
    source: Option<Arc<dyn FileSource>>,
    terminal: Option<Arc<dyn Terminal>>,
    is_cancelled: Option<Arc<Question>>,
    on_progress: Option<Arc<OnProgress>>,
    on_remark: Option<Arc<OnRemark>>,
    /// What the current run has read. It is `None` outside a run.
    inputs: Option<Arc<Inputs>>,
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
            inputs: None,
        }
    }

    /// Gives recipes a file to read, in place of any of that name on the disk. The name `-` is
    /// standard input.
    pub fn with_file(mut self, path: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> Self {
        self.given.insert(clean_path(path.as_ref()), bytes.as_ref().into());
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

    /// This host for one run, which stays cancelled once it is. It records its reads in `inputs`.
    ///
    /// A quiet run reports no progress and no notes, but its warnings are still heard.
    pub(crate) fn for_run(&self, inputs: Arc<Inputs>, is_quiet: bool) -> Self {
        let latched = |ask: Arc<Question>| -> Arc<Question> {
            let latch = AtomicBool::new(false);
            Arc::new(move || {
                if ask() {
                    latch.store(true, Ordering::Relaxed);
                }
                latch.load(Ordering::Relaxed)
            })
        };
        let mut host = self.clone();
        host.is_cancelled = host.is_cancelled.map(latched);
        host.inputs = Some(inputs);
        if is_quiet {
            let warnings_only = |hear: Arc<OnRemark>| -> Arc<OnRemark> {
                Arc::new(move |remark| {
                    if remark.is_warning() {
                        hear(remark);
                    }
                })
            };
            host.on_progress = None;
            host.on_remark = host.on_remark.map(warnings_only);
        }
        host
    }

    pub(crate) fn with_fonts(self, shelf: &'static dyn FontLibrary) -> Self {
        Self { fonts: Some(shelf), ..self }
    }

    pub(crate) fn with_source(self, source: Arc<dyn FileSource>) -> Self {
        Self { source: Some(source), ..self }
    }

    pub(crate) fn fonts(&self) -> Option<&'static dyn FontLibrary> {
        self.fonts
    }

    pub(crate) fn has_file(&self, path: &Path) -> bool {
        self.given.contains_key(&clean_path(path))
            || self.source.as_ref().map_or_else(
                || self.store().length(path).is_some(),
                |source| source.read(path).is_ok(),
            )
    }

    /// The files in and below a folder, by their paths from it and in order. Hidden ones are left out.
    pub(crate) fn files_in(&self, folder: &Path) -> Vec<PathBuf> {
        let plain = clean_path(folder);
        let given = self.given.keys().filter_map(|path| path.strip_prefix(&plain).ok());
        let given = given.filter(|inner| inner.file_name().is_some() && !is_dash(inner));
        let mut files: Vec<_> = given.map(PathBuf::from).chain(self.store().list(folder)).collect();
        files.sort_unstable();
        files.dedup();
        files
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

    fn open(&self, path: &Path) -> io::Result<(Box<dyn Read>, Input)> {
        if let Some(bytes) = self.given.get(&clean_path(path)) {
            return Ok((Box::new(Cursor::new(bytes.clone())), Input::Given(path.into())));
        }
        if let Some(terminal) = self.terminal.as_ref().filter(|_| is_dash(path)) {
            // The shell may have opened a file as standard input.
            return Ok((terminal.input(), Input::Stored("/dev/stdin".into())));
        }
        if let Some(source) = &self.source {
            let file = source.read(path)?;
            return Ok((Box::new(Cursor::new(file.bytes)), Input::Stored(file.path)));
        }
        Ok((self.store().open(path)?, Input::Stored(path.into())))
    }

    /// Reads a file up to its limit and hands it to `parse`. Any error names the file.
    pub(crate) fn read<T>(
        &self,
        path: &Path,
        limit: FileLimit,
        parse: impl FnOnce(Vec<u8>) -> Result<T>,
    ) -> Result<T> {
        let read = || {
            let (reader, input) = self.open(path)?;
            let bytes = limit.read(reader)?;
            self.count(limit, bytes.len())?;
            if let Some(inputs) = &self.inputs {
                inputs.add(input, &*self.store());
            }
            parse(bytes)
        };
        read().map_err(|error| error.reading(path))
    }

    /// Counts some bytes towards a limit that the files of the current run share.
    pub(crate) fn count(&self, limit: FileLimit, length: usize) -> Result<()> {
        self.inputs.as_ref().map_or(Ok(()), |inputs| inputs.count(limit, length))
    }
}

impl fmt::Debug for Host {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Host").field("files", &self.given.keys()).finish_non_exhaustive()
    }
}
