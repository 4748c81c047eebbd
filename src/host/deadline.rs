//! When a search must give up. Giving up is an error, so the answer found never depends on it.

use std::cell::Cell;
use std::sync::Arc;
use std::time::Duration;

use super::{DEFAULT_TIMEOUT, Host, Machine, Question};
use crate::error::{Error, Result};

/// Where there is no clock, the work between two checks is taken to last this long. That is about
/// what a conflict costs the solver, or a thousand squares a simple loop.
const STEP: Duration = Duration::from_micros(50);

pub struct Deadline {
    what: &'static str,
    timeout: Duration,
    /// The clock, and its time at the start.
    clock: Option<(&'static dyn Machine, Duration)>,
    steps: Cell<u32>,
    is_cancelled: Option<Arc<Question>>,
}

impl Deadline {
    pub(super) fn start(what: &'static str, timeout: Duration, host: &Host) -> Self {
        let clock = host.machine.map(|machine| (machine, machine.now()));
        Self { what, timeout, clock, steps: Cell::new(0), is_cancelled: host.is_cancelled.clone() }
    }

    /// Counts a piece of work that is as long as many of the usual steps.
    pub fn spend(&self, steps: u32) {
        self.steps.set(self.steps.get().saturating_add(steps));
    }

    pub fn check(&self) -> Result<()> {
        if self.is_cancelled.as_ref().is_some_and(|is_cancelled| is_cancelled()) {
            return Err(Error::cancelled());
        }
        self.spend(1);
        let elapsed = match self.clock {
            Some((machine, start)) => machine.now().saturating_sub(start),
            None => STEP * self.steps.get(),
        };
        if elapsed <= self.timeout {
            return Ok(());
        }
        let (what, seconds) = (self.what, self.timeout.as_secs_f64());
        let longer = (seconds * 10.0).ceil().max(DEFAULT_TIMEOUT.as_secs_f64());
        Err(Error::gave_up(format!("{what} ran out of time after {seconds} s, without an answer"))
            .hint(format!("allow more, as in --timeout {longer}")))
    }

    /// For loops whose steps cost less than reading the clock.
    pub fn check_now_and_then(&self, step: usize) -> Result<()> {
        const BETWEEN_CHECKS: usize = 1024;
        if step.is_multiple_of(BETWEEN_CHECKS) { self.check() } else { Ok(()) }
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
