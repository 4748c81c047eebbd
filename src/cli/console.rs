//! All that the command says: results on standard output, the rest on standard error.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::error::{Error, ErrorKind, Result};
use crate::export::output::{Output, cannot_write};
use crate::job::{Job, Progress};

/// The exit status for the answer "no", and for any other error.
const NO: u8 = 1;
const FAILED: u8 = 2;

/// Work that ends sooner than this shows no bar.
const PATIENCE: Duration = Duration::from_millis(400);

pub struct Console {
    quiet: bool,
    job: Job<'static>,
    bar: Option<ProgressBar>,
}

impl Console {
    pub fn new(threads: Option<NonZeroUsize>, timeout: Option<Duration>, quiet: bool) -> Self {
        let bar = (!quiet && io::stderr().is_terminal()).then(|| {
            let style = ProgressStyle::with_template("{wide_bar} {percent:>3}%, {eta} left");
            ProgressBar::hidden().with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        });
        let usual = Job::default();
        let job = Job { threads, timeout: timeout.unwrap_or(usual.timeout), ..usual };
        Self { quiet, job, bar }
    }

    pub fn job(&self) -> Job<'_> {
        Job { progress: self, ..self.job }
    }

    pub fn warn(&self, text: impl Display) {
        if !self.quiet {
            say("warning", text);
        }
    }

    pub fn note(&self, text: impl Display) {
        if !self.quiet {
            say("note", text);
        }
    }
}

impl Progress for Console {
    fn begin(&self, steps: u64) {
        if let Some(bar) = &self.bar {
            bar.reset();
            bar.set_length(steps);
        }
    }

    fn advance(&self, steps: u64) {
        let Some(bar) = &self.bar else { return };
        bar.inc(steps);
        if Some(bar.position()) >= bar.length() {
            bar.finish_and_clear();
        } else if bar.is_hidden() && bar.elapsed() > PATIENCE {
            bar.set_draw_target(ProgressDrawTarget::stderr());
        }
    }
}

/// Writes a result to standard output. A reader that has seen enough is no error.
pub fn print(output: &Output, job: &Job) -> Result<()> {
    match output.write(io::stdout().lock(), job) {
        Err(error) if error.io_kind() == Some(io::ErrorKind::BrokenPipe) => Ok(()),
        written => written.map_err(cannot_write(Path::new("standard output"))),
    }
}

pub fn print_bytes(bytes: impl AsRef<[u8]>) -> Result<()> {
    print(&Output::new(|out, _| Ok(out.write_all(bytes.as_ref())?)), &Job::default())
}

pub fn report(error: &Error) -> ExitCode {
    say("error", error);
    error.hints().iter().for_each(|hint| say("hint", hint));
    ExitCode::from(if error.kind() == ErrorKind::Impossible { NO } else { FAILED })
}

/// With standard error closed there is nobody to tell, so a failure here is ignored.
fn say(label: &str, text: impl Display) {
    writeln!(io::stderr(), "{label}: {text}").ok();
}
