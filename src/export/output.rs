//! An output that has passed its limits, and only waits to be written.

use std::collections::VecDeque;
use std::io::{BufWriter, ErrorKind, Write};
use std::path::Path;

use super::draft::Draft;
use crate::error::{Error, Result};
use crate::job::Job;

/// Far below any limit on open files.
const OPEN_AT_ONCE: usize = 32;

type Writer<'a> = dyn Fn(&mut dyn Write, &Job) -> Result<()> + 'a;

pub struct Output<'a>(Box<Writer<'a>>);

impl<'a> Output<'a> {
    pub fn new(write: impl Fn(&mut dyn Write, &Job) -> Result<()> + 'a) -> Self {
        Self(Box::new(write))
    }

    pub fn write(&self, out: impl Write, job: &Job) -> Result<()> {
        let mut out = BufWriter::with_capacity(1 << 16, out);
        (self.0)(&mut out, job)?;
        Ok(out.flush()?)
    }
}

/// Writes all the files, and replaces none until every one is complete.
pub fn save_all<P: AsRef<Path>>(outputs: &[(P, Output)], job: &Job) -> Result<()> {
    // An unwritable path is found before the long work of writing the files ahead of it.
    let mut drafts = VecDeque::new();
    let mut paths = outputs.iter().map(|(path, _)| path.as_ref());
    let mut finished = Vec::new();
    for (path, output) in outputs {
        for next in paths.by_ref().take(OPEN_AT_ONCE - drafts.len()) {
            drafts.push_back(Draft::create(next).map_err(cannot_write(next))?);
        }
        let Some(draft) = drafts.pop_front() else { break };
        match output.write(&draft.file, job) {
            // Whoever reads this pipe has seen enough; the other files are still wanted.
            Err(error) if error.io_kind() == Some(ErrorKind::BrokenPipe) => {}
            written => written.map_err(cannot_write(path.as_ref()))?,
        }
        finished.push((path, draft.close()));
    }
    finished
        .into_iter()
        .try_for_each(|(path, file)| file.publish().map_err(cannot_write(path.as_ref())))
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
            Some(_) => "choose a file and a folder that you may write to",
        };
        error.context(format!("cannot write {}", path.display())).hint(hint)
    }
}
