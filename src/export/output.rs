//! Outputs that have passed their checks, and the writing of several of them as one step.

use std::collections::VecDeque;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use crate::error::{Error, Result};
use crate::host::{Draft, Job, Store, Undo};

/// How many drafts are opened ahead. It is far below any limit on open files.
const OPEN_AT_ONCE: usize = 32;
const BUFFER_BYTES: usize = 1 << 16;

/// Makes the bytes of an output. It may be called more than once.
type Writer<'a> = dyn Fn(&mut dyn Write, &Job) -> Result<()> + 'a;

/// The contents of one file, which are made only when they are written.
pub struct Output<'a>(Box<Writer<'a>>);

impl<'a> Output<'a> {
    pub fn new(write: impl Fn(&mut dyn Write, &Job) -> Result<()> + 'a) -> Self {
        Self(Box::new(write))
    }

    /// An output whose contents are known already.
    pub fn text(text: &'a str) -> Self {
        Self::new(|out, _| Ok(out.write_all(text.as_bytes())?))
    }

    /// Streams the contents through a buffer, and stops if the job is cancelled.
    pub fn write(&self, out: impl Write, job: &Job) -> Result<()> {
        let mut out = BufWriter::with_capacity(BUFFER_BYTES, Cancellable { out, job });
        let written = (self.0)(&mut out, job).and_then(|()| Ok(out.flush()?));
        if written.is_err() {
            // A cancelled run fails as a write does, but must be reported as cancelled.
            job.check()?;
        }
        written
    }

    /// The length in bytes. Finding it costs as much as writing the output.
    pub fn length(&self, job: &Job) -> Result<u64> {
        let mut counter = Counter(0);
        self.write(&mut counter, job)?;
        Ok(counter.0)
    }
}

/// A writer that counts bytes and keeps none.
struct Counter(u64);

impl Write for Counter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0 += bytes.len() as u64;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// A writer that fails once the run is cancelled, which stops any back end that streams.
struct Cancellable<'a, W> {
    out: W,
    job: &'a Job<'a>,
}

impl<W: Write> Write for Cancellable<'_, W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.job.check().map_err(io::Error::other)?;
        self.out.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

/// Writes all the files, and replaces none until every one is complete.
pub fn save_all(outputs: &[(PathBuf, Output)], store: &dyn Store, job: &Job) -> Result<()> {
    // Drafts are opened ahead, so that an unwritable path is found before the long work of
    // writing the files that precede it.
    let mut drafts = VecDeque::new();
    let mut unopened = outputs.iter().map(|(path, _)| path);
    let mut finished = Vec::new();
    for (path, output) in outputs {
        for next in unopened.by_ref().take(OPEN_AT_ONCE - drafts.len()) {
            drafts.push_back(store.draft(next).map_err(cannot_write(next))?);
        }
        let Some(mut draft) = drafts.pop_front() else { break };
        unless_pipe_closed(output.write(&mut draft, job)).map_err(cannot_write(path))?;
        draft.close();
        finished.push((path.as_path(), draft));
    }
    publish_all(finished, store)
}

/// A complete draft, and the path that errors name it by.
pub type Finished<'a> = (&'a Path, Box<dyn Draft + 'a>);

/// Publishes files that belong together, such as sheets and their key. If one fails, as a file that
/// is open in a viewer does on Windows, those before it are taken back.
pub fn publish_all(mut drafts: Vec<Finished>, store: &dyn Store) -> Result<()> {
    let mut outcome = Ok(());
    store.uninterrupted(&mut || {
        let mut published = Vec::new();
        if let Err(error) = publish_in_turn(std::mem::take(&mut drafts), &mut published) {
            outcome = Err(take_back(published, error));
        }
    });
    outcome
}

/// Publishes drafts until one fails, and adds the way to undo each to `published`.
fn publish_in_turn<'a>(
    mut drafts: Vec<Finished<'a>>,
    published: &mut Vec<(&'a Path, Undo)>,
) -> Result<()> {
    // Nothing can fail after the last file, so what that replaces need not be kept.
    let Some((last_path, last)) = drafts.pop() else { return Ok(()) };
    for (path, draft) in drafts {
        published.push((path, draft.publish_with_undo().map_err(cannot_write(path))?));
    }
    last.publish().map_err(cannot_write(last_path))
}

/// Undoes what was published before an error, and adds a hint for any file that stays new.
fn take_back(published: Vec<(&Path, Undo)>, mut error: Error) -> Error {
    for (path, undo) in published {
        if let Err(cause) = undo() {
            let (path, cause) = (path.display(), Error::from(cause));
            error =
                error.hint(format!("do not use {path}, which could not be taken back: {cause}"));
        }
    }
    error
}

/// Treats a closed pipe as success: a reader such as `head` has seen enough, and the run's other
/// files are still wanted.
pub fn unless_pipe_closed(written: Result<()>) -> Result<()> {
    match written {
        Err(error) if error.io_kind() == Some(ErrorKind::BrokenPipe) => Ok(()),
        written => written,
    }
}

/// Names the file in an error from the system, and adds a hint for its cause.
pub fn cannot_write<E: Into<Error>>(path: &Path) -> impl Fn(E) -> Error {
    move |error| {
        let error = error.into();
        let hint = match error.io_kind() {
            None => return error,
            Some(ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge) => {
                "free some space, write to another disk, or ask for a smaller picture"
            }
            Some(ErrorKind::IsADirectory) => "that is a folder; name a file, as in out/board.png",
            Some(ErrorKind::NotADirectory) => {
                "a file is in the way of a folder; choose another path"
            }
            Some(ErrorKind::ResourceBusy) => {
                "close the viewer or other program that has it open, and try again"
            }
            Some(ErrorKind::AlreadyExists) => "give each output a name of its own",
            Some(ErrorKind::InvalidFilename) => "choose a shorter or plainer name",
            Some(_) => "choose a file and a folder that you may write to",
        };
        error.context(format!("cannot write {}", path.display())).hint(hint)
    }
}
