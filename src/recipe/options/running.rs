//! How a recipe is run. None of this changes a byte of what it makes.

use std::time::Duration;

use crate::error::{Error, Result};
use crate::host::DEFAULT_TIMEOUT;
use crate::message::catalogued;
use crate::option::{Setting, Syntax, Value, options};
use crate::recipe::Recipe;

/// More threads than this only cost memory.
const MOST_THREADS: usize = 256;

options! {
    /// The threads and the time that a run may use, and whether it shows notes.
    #[at(Recipe.running), heading(Running)]
    pub struct RunOptions {
        /// Threads to use
        #[option(short('j'), by_default("every core"))]
        #[builder(threads: usize => Some(Threads(threads)))]
        jobs: Option<Threads>,

        /// How long a search or a count may take
        #[option(value("SECONDS"))]
        #[builder(timeout: Duration => Some(Timeout(timeout)))]
        timeout: Option<Timeout> = Timeout(DEFAULT_TIMEOUT),

        /// Show no progress and no notes; warnings are still shown
        #[option(short('q'))]
        quiet: Option<bool> = false,
    }
}

/// The number of threads that was asked for.
#[derive(Clone, Copy, Debug)]
pub struct Threads(usize);

impl Threads {
    pub fn count(self) -> usize {
        self.0.min(MOST_THREADS)
    }
}

impl Setting for Threads {
    fn read(value: &Value) -> Result<Self> {
        usize::read(value).ok().filter(|&threads| threads > 0).map(Self).ok_or_else(|| {
            Error::input(format!("`{value}` is not a number of threads"))
                .hint("give 1 or more, or leave it out to use every core")
        })
    }

    fn write(&self) -> Value {
        self.0.write()
    }

    fn syntax() -> Syntax {
        Syntax::Number
    }
}

/// The time that each search or count may take.
#[derive(Clone, Copy, Debug)]
pub struct Timeout(pub Duration);

impl Setting for Timeout {
    fn read(value: &Value) -> Result<Self> {
        match value.to_string().trim().trim_end_matches('s').parse::<f64>() {
            Ok(seconds) if seconds > 0.0 => {
                let timeout = Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX);
                Ok(Self(timeout.max(Duration::from_nanos(1))))
            }
            _ => {
                Err(Error::input(catalogued!("not-a-time", value))
                    .hint(catalogued!("not-a-time-hint")))
            }
        }
    }

    fn write(&self) -> Value {
        self.0.as_secs_f64().write()
    }

    fn syntax() -> Syntax {
        Syntax::Number
    }
}
