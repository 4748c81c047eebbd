//! The groups of options that commands share, so that one idea has one flag everywhere.

mod board;
mod output;
mod parts;
mod style;

use std::num::NonZeroUsize;
use std::time::Duration;

pub use board::{BoardOptions, ReadingOptions, TilingOptions};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
pub use output::OutputOptions;
pub use parts::{PartsOptions, delay};
pub use style::StyleOptions;

use crate::error::{Error, Result};

/// More threads than this only cost memory.
const MOST_JOBS: usize = 256;

#[derive(Args)]
#[command(next_help_heading = "How it runs", next_display_order = 900)]
pub struct RunOptions {
    /// Threads to use [default: every core]
    #[arg(short, long, global = true, value_name = "N", value_parser = jobs)]
    pub jobs: Option<NonZeroUsize>,

    /// How long a search or a count may take [default: 30]
    #[arg(long, global = true, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    pub timeout: Option<Duration>,

    /// Show no progress and no notes
    #[arg(short, long, global = true)]
    pub quiet: bool,
}

fn jobs(text: &str) -> Result<NonZeroUsize> {
    let jobs =
        text.trim().parse().ok().and_then(|jobs: usize| NonZeroUsize::new(jobs.min(MOST_JOBS)));
    jobs.ok_or_else(|| {
        Error::input(format!("`{text}` is not a number of threads"))
            .hint("give 1 or more, or leave it out to use every core")
    })
}

fn seconds(text: &str) -> Result<Duration> {
    let seconds =
        text.trim().trim_end_matches('s').parse().ok().filter(|&seconds: &f64| seconds > 0.0);
    seconds.map(|seconds| Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX)).ok_or_else(
        || {
            Error::input(format!("`{text}` is not a time"))
                .hint("give more than 0 seconds, as in 2.5 or 600")
        },
    )
}

/// Refuses the first of some flags that was given, unless `used` says that an output uses them.
pub fn refuse_unused(flags: &[(&str, bool)], used: bool, hint: &str) -> Result<()> {
    flags
        .iter()
        .find(|&&(_, given)| given && !used)
        .map_or(Ok(()), |(flag, _)| Err(unused(flag, hint)))
}

fn unused(flag: &str, hint: &str) -> Error {
    Error::input(format!("no output of this run would use --{flag}")).hint(hint)
}

/// Parses one of some names. Deriving `ValueEnum` would put `clap` into the public API.
pub fn choice<T>(names: &'static [(&str, T)]) -> impl TypedValueParser<Value = T>
where
    T: Copy + Send + Sync,
{
    PossibleValuesParser::new(names.iter().map(|&(name, _)| name)).try_map(|given| {
        let found = names.iter().find(|(name, _)| name.eq_ignore_ascii_case(&given));
        found.map(|&(_, value)| value).ok_or("not one of the choices")
    })
}
