//! All that the command says: results on standard output, the rest on standard error.

use std::env;
use std::fmt::Display;
use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;
use std::time::Duration;

use anstream::AutoStream;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use terminal_size::{Height, Width, terminal_size};

use crate::error::{Error, ErrorKind, Result};
use crate::export::output::{cannot_write, unless_pipe_closed};
use crate::host::{Gamut, Host, Remark, Screen, Terminal};
use crate::message::Flags;

/// The exit status of the process.
pub type Status = u8;
/// The work is done, or the answer is yes.
pub const DONE: Status = 0;
/// The answer is no.
const NO: Status = 1;
/// Anything else went wrong.
const FAILED: Status = 2;

/// Work that ends sooner than this shows no bar.
const BAR_DELAY: Duration = Duration::from_millis(400);

/// The disk and the standard streams, with a progress bar if somebody is watching.
pub fn host() -> Host {
    let host = Host::disk().with_terminal(Streams).on_remark(remark);
    if !io::stderr().is_terminal() {
        return host;
    }
    let style = ProgressStyle::with_template("{wide_bar} {percent:>3}%, {eta} left");
    let bar =
        ProgressBar::hidden().with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    host.on_progress(move |done, total| show_progress(&bar, done, total))
}

fn show_progress(bar: &ProgressBar, done: u64, total: u64) {
    if done == 0 {
        bar.reset();
        bar.set_length(total);
    }
    bar.set_position(done);
    if done >= total {
        bar.finish_and_clear();
    } else if bar.is_hidden() && bar.elapsed() > BAR_DELAY {
        bar.set_draw_target(ProgressDrawTarget::stderr());
    }
}

/// The standard streams of the process.
struct Streams;

impl Terminal for Streams {
    fn input(&self) -> Box<dyn Read> {
        Box::new(io::stdin().lock())
    }

    fn output(&self) -> Box<dyn Write> {
        let out = io::stdout().lock();
        // A Windows console shows colour only when it is asked to. A pipe must get the very bytes.
        if out.is_terminal() { Box::new(AutoStream::always(out)) } else { Box::new(out) }
    }

    fn screen(&self) -> Option<Screen> {
        if !io::stdout().is_terminal() {
            return None;
        }
        let (Width(columns), Height(lines)) = terminal_size().unwrap_or((Width(80), Height(24)));
        let variable = |name| env::var_os(name).unwrap_or_default();
        let gamut = match variable("COLORTERM").to_str() {
            _ if !variable("NO_COLOR").is_empty() || variable("TERM") == "dumb" => None,
            Some("truecolor" | "24bit") => Some(Gamut::Full),
            _ => Some(Gamut::Cube),
        };
        Some(Screen { columns: columns.into(), lines: lines.into(), gamut })
    }
}

/// Prints a result that is the command line's own, and ends in success.
pub fn print(bytes: &[u8]) -> Result<Status> {
    let mut out = io::stdout().lock();
    let written = out.write_all(bytes).and_then(|()| out.flush()).map_err(Error::from);
    unless_pipe_closed(written).map_err(cannot_write(Path::new("standard output")))?;
    Ok(DONE)
}

/// Prints a note or a warning.
pub fn remark(remark: &Remark) {
    say(if remark.is_warning() { "warning" } else { "note" }, remark.spelt(&Flags));
}

/// Prints an error with its hints, and gives the status to end with.
pub fn report(error: &Error) -> Status {
    say("error", error.spelt(&Flags));
    for hint in error.hint_messages() {
        say("hint", hint.spelt(&Flags));
    }
    if error.kind() == ErrorKind::Impossible { NO } else { FAILED }
}

/// With standard error closed there is nobody to tell, so a failure here is ignored.
fn say(label: &str, text: impl Display) {
    writeln!(io::stderr(), "{label}: {text}").ok();
}
