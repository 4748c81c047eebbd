//! Everything that the core asks of the world: files, threads, the time, and somebody to report to.
//!
//! A [`Host`] is a struct and not a public trait, so that what the core asks of it can grow without
//! breaking callers. The traits stand behind it:
//!
//! - a [`Store`] holds one run's files;
//! - a [`Machine`] gives threads and the time, which the core uses through a [`Job`];
//! - a [`FontLibrary`] has the installed fonts;
//! - a [`Letterer`] draws text in fonts that cannot be read;
//! - a [`Terminal`] has the standard streams.
//!
//! The only implementation here is the store in [`memory`]. The modules `native` and `cli` supply
//! those that touch the system.

mod deadline;
mod fence;
mod fonts;
mod inputs;
mod job;
mod letterer;
pub mod memory;
mod paths;
mod reading;
mod remark;
mod store;
mod terminal;

use std::collections::BTreeMap;
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

pub use deadline::Deadline;
pub use fence::Fence;
pub use fonts::{FontFile, FontLibrary};
pub use inputs::{Input, Inputs};
pub use job::{DEFAULT_TIMEOUT, Job, Machine, Task};
pub use letterer::{Letterer, Word, WordOutline};
pub use paths::{STREAM, clean_path, is_dash, is_stream};
pub use remark::Remark;
pub use store::{
    BATCH_RECORD, Draft, FileSource, Files, HIDDEN_PREFIX, ReviewRecord, SharedFolder, SourceFile,
    Store, Undo,
};
pub use terminal::{Gamut, Screen, Terminal};

/// The callback of [`Host::cancel_when`].
type IsCancelled = dyn Fn() -> bool + Send + Sync;
/// The callback of [`Host::on_progress`].
type OnProgress = dyn Fn(u64, u64) + Send + Sync;
/// The callback of [`Host::on_remark`].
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
    /// The threads and the clock. Bare WebAssembly has none.
    machine: Option<&'static dyn Machine>,
    /// Makes a store. Each run has its own, so runs that share a host share no files.
    new_store: fn() -> Box<dyn Store>,
    fonts: Option<&'static dyn FontLibrary>,
    letterer: Option<&'static dyn Letterer>,
    /// The files of [`Self::with_file`], by their cleaned paths.
    given_files: BTreeMap<PathBuf, Arc<[u8]>>,
    /// Where all other files are read. Without a source, they are read from the store.
    source: Option<Arc<dyn FileSource>>,
    terminal: Option<Arc<dyn Terminal>>,
    is_cancelled: Option<Arc<IsCancelled>>,
    on_progress: Option<Arc<OnProgress>>,
    on_remark: Option<Arc<OnRemark>>,
    /// The files that the current run has read. This is `None` outside a run.
    inputs: Option<Arc<Inputs>>,
}

impl Host {
    /// A host with no installed fonts, no terminal and no callbacks.
    pub(crate) fn new(
        machine: Option<&'static dyn Machine>,
        new_store: fn() -> Box<dyn Store>,
    ) -> Self {
        Self {
            machine,
            new_store,
            fonts: None,
            letterer: None,
            given_files: BTreeMap::new(),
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
        self.given_files.insert(clean_path(path.as_ref()), bytes.as_ref().into());
        self
    }

    /// Ends a run with [`ErrorKind::Cancelled`](crate::ErrorKind::Cancelled) once the callback
    /// returns true. It is called often and from any thread, so it should be quick.
    ///
    /// Files are left as they were, except that a batch keeps those that it has finished.
    pub fn cancel_when(self, is_cancelled: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self { is_cancelled: Some(Arc::new(is_cancelled)), ..self }
    }

    /// Calls back with the number of steps that are done, and their total. Each stage of a run
    /// counts from 0 again.
    pub fn on_progress(self, callback: impl Fn(u64, u64) + Send + Sync + 'static) -> Self {
        Self { on_progress: Some(Arc::new(callback)), ..self }
    }

    /// Calls back with each note and warning as it is made, even in a run that fails later.
    pub fn on_remark(self, callback: impl Fn(&Remark) + Send + Sync + 'static) -> Self {
        Self { on_remark: Some(Arc::new(callback)), ..self }
    }

    /// Streams what a run prints, which its report would otherwise hold.
    #[doc(hidden)]
    pub fn with_terminal(self, terminal: impl Terminal + 'static) -> Self {
        Self { terminal: Some(Arc::new(terminal)), ..self }
    }

    /// Keeps what a run writes in memory, and only as much as a browser can hold.
    #[doc(hidden)]
    pub fn with_browser_memory(self) -> Self {
        Self { new_store: || Box::new(memory::Memory::of_browser()), ..self }
    }

    /// Has a letterer draw the text that no font has, which would otherwise be an error.
    #[doc(hidden)]
    pub fn with_letterer(self, letterer: &'static dyn Letterer) -> Self {
        Self { letterer: Some(letterer), ..self }
    }

    /// Lets runs use installed fonts.
    pub(crate) fn with_fonts(self, fonts: &'static dyn FontLibrary) -> Self {
        Self { fonts: Some(fonts), ..self }
    }

    /// Reads files from `source`, and uses the store only for writing.
    pub(crate) fn with_source(self, source: Arc<dyn FileSource>) -> Self {
        Self { source: Some(source), ..self }
    }

    /// A copy of this host for one run, which records the files that it reads in `inputs`.
    ///
    /// A quiet run reports its warnings, but no notes and no progress.
    pub(crate) fn for_run(&self, inputs: Arc<Inputs>, is_quiet: bool) -> Self {
        let mut host = self.clone();
        host.inputs = Some(inputs);
        host.is_cancelled = host.is_cancelled.map(latched);
        if is_quiet {
            host.on_progress = None;
            host.on_remark = host.on_remark.map(warnings_only);
        }
        host
    }

    /// The installed fonts, if this host has any.
    pub(crate) fn fonts(&self) -> Option<&'static dyn FontLibrary> {
        self.fonts
    }

    /// The letterer, if this host has one.
    pub(crate) fn letterer(&self) -> Option<&'static dyn Letterer> {
        self.letterer
    }

    /// A new store. Every call gives another, so a run must keep the one that it writes to.
    pub(crate) fn store(&self) -> Box<dyn Store> {
        (self.new_store)()
    }

    /// The standard streams, if this host has them.
    pub(crate) fn terminal(&self) -> Option<&dyn Terminal> {
        self.terminal.as_deref()
    }

    /// Passes a remark to the callback of [`Self::on_remark`], if there is one.
    pub(crate) fn tell(&self, remark: &Remark) {
        if let Some(on_remark) = &self.on_remark {
            on_remark(remark);
        }
    }
}

/// A callback that stays true once `is_cancelled` has been, so that every thread of a run stops even
/// if the caller's callback says so only once.
fn latched(is_cancelled: Arc<IsCancelled>) -> Arc<IsCancelled> {
    let latch = AtomicBool::new(false);
    Arc::new(move || {
        if is_cancelled() {
            latch.store(true, Ordering::Relaxed);
        }
        latch.load(Ordering::Relaxed)
    })
}

/// A callback that passes on warnings, and drops notes.
fn warnings_only(on_remark: Arc<OnRemark>) -> Arc<OnRemark> {
    Arc::new(move |remark| {
        if remark.is_warning() {
            on_remark(remark);
        }
    })
}

impl fmt::Debug for Host {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Host").field("files", &self.given_files.keys()).finish_non_exhaustive()
    }
}
