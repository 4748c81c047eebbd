//! Tells a search when it must give up.
//!
//! A deadline uses the host's clock. On a host that has none, as in WebAssembly, it counts steps of
//! work instead. Running out of time is an error and never an answer, so no tiling or count depends
//! on the speed of the machine.

use std::cell::Cell;
use std::sync::Arc;
use std::time::Duration;

use super::{DEFAULT_TIMEOUT, Host, IsCancelled, Machine};
use crate::error::{Error, Result};
use crate::message::catalogued;

/// The time that one step is taken to last, where there is no clock. It is about what one conflict
/// costs the SAT solver, or a thousand squares cost a simple loop.
const STEP: Duration = Duration::from_micros(50);

/// The time limit of one search.
pub struct Deadline {
    /// The search, as the subject of a sentence.
    what: &'static str,
    timeout: Duration,
    /// The clock, and its time at the start.
    clock: Option<(&'static dyn Machine, Duration)>,
    /// The steps so far, which stand in for the time if there is no clock.
    steps: Cell<u32>,
    is_cancelled: Option<Arc<IsCancelled>>,
}

impl Deadline {
    pub(super) fn start(what: &'static str, timeout: Duration, host: &Host) -> Self {
        let clock = host.machine.map(|machine| (machine, machine.now()));
        Self { what, timeout, clock, steps: Cell::new(0), is_cancelled: host.is_cancelled.clone() }
    }

    /// Counts a piece of work that takes as long as several steps.
    pub fn spend(&self, steps: u32) {
        self.steps.set(self.steps.get().saturating_add(steps));
    }

    /// Counts one step, and fails if the time is up or the run is cancelled.
    pub fn check(&self) -> Result<()> {
        if self.is_cancelled.as_ref().is_some_and(|is_cancelled| is_cancelled()) {
            return Err(Error::cancelled());
        }
        self.spend(1);
        let elapsed = match self.clock {
            Some((machine, start)) => machine.now().saturating_sub(start),
            None => STEP * self.steps.get(),
        };
        if elapsed <= self.timeout { Ok(()) } else { Err(self.out_of_time()) }
    }

    /// Calls [`Self::check`] once in 1,024 iterations, for loops whose iterations cost less than
    /// reading the clock.
    pub fn check_now_and_then(&self, iteration: usize) -> Result<()> {
        const BETWEEN_CHECKS: usize = 1024;
        if iteration.is_multiple_of(BETWEEN_CHECKS) { self.check() } else { Ok(()) }
    }

    fn out_of_time(&self) -> Error {
        let seconds = self.timeout.as_secs_f64();
        let longer = (seconds * 10.0).ceil().max(DEFAULT_TIMEOUT.as_secs_f64());
        let message = catalogued!("out-of-time", english_search = self.what, seconds);
        Error::gave_up(message).hint(catalogued!("out-of-time-hint", longer))
    }
}

#[cfg(test)]
mod tests {
    use super::super::memory::Memory;
    use super::*;
    use crate::error::ErrorKind;

    #[test]
    fn with_no_clock_it_counts_steps() {
        let host = Host::new(None, || Box::new(Memory::default()));
        let deadline = Deadline::start("it", STEP * 100, &host);
        deadline.spend(40);
        assert_eq!(std::iter::from_fn(|| deadline.check().ok()).count(), 60);
        assert_eq!(deadline.check().unwrap_err().kind(), ErrorKind::GaveUp);
    }
}
