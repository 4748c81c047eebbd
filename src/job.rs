//! How work is run: on how many threads, for how long, and who hears of its progress.

use std::num::NonZeroUsize;
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use crate::error::{Error, Result};

/// Hears how far a stage of work has come.
pub trait Progress: Sync {
    fn begin(&self, steps: u64);
    fn advance(&self, steps: u64);
}

struct Unobserved;

impl Progress for Unobserved {
    fn begin(&self, _: u64) {}
    fn advance(&self, _: u64) {}
}

#[derive(Clone, Copy)]
pub struct Job<'a> {
    /// `None` uses every core.
    pub threads: Option<NonZeroUsize>,
    pub progress: &'a dyn Progress,
    /// For each search or count.
    pub timeout: Duration,
}

impl Default for Job<'_> {
    fn default() -> Self {
        Self { threads: None, progress: &Unobserved, timeout: Duration::from_secs(30) }
    }
}

/// When a search must give up.
pub struct Deadline {
    what: &'static str,
    start: Instant,
    timeout: Duration,
}

impl Deadline {
    pub fn has_passed(&self) -> bool {
        self.start.elapsed() > self.timeout
    }

    pub fn check(&self) -> Result<()> {
        if !self.has_passed() {
            return Ok(());
        }
        let seconds = self.timeout.as_secs_f64();
        Err(Error::gave_up(format!(
            "{} ran out of time after {seconds} s, without an answer",
            self.what
        ))
        .hint(format!("allow more, as in --timeout {}", (seconds * 10.0).ceil().max(30.0))))
    }

    /// For loops whose steps cost less than reading the clock.
    pub fn check_now_and_then(&self, step: usize) -> Result<()> {
        if step.is_multiple_of(1024) { self.check() } else { Ok(()) }
    }
}

/// How many results a worker may finish ahead of the consumer. This bounds memory.
const LEAD: usize = 4;

impl Job<'_> {
    /// For one of many pieces of work that share the threads and the progress among them.
    pub fn alone(&self) -> Job<'static> {
        Job { threads: Some(NonZeroUsize::MIN), progress: &Unobserved, timeout: self.timeout }
    }

    /// Starts the clock. `what` names the work in the message, should it run out.
    pub fn deadline(&self, what: &'static str) -> Deadline {
        Deadline { what, start: Instant::now(), timeout: self.timeout }
    }

    /// Makes results `0..count` in parallel and consumes them in order.
    ///
    /// Each thread gets its own maker from `new_maker`, so it can keep buffers and caches.
    pub fn in_order<T: Send, M: FnMut(usize) -> Result<T>>(
        &self,
        count: usize,
        new_maker: impl Fn() -> M + Sync,
        mut consume: impl FnMut(T) -> Result<()>,
    ) -> Result<()> {
        self.progress.begin(count as u64);
        let mut consume = |result: Result<T>| consume(result?).map(|()| self.progress.advance(1));

        let threads = self.threads.or_else(|| thread::available_parallelism().ok());
        let workers = threads.map_or(1, NonZeroUsize::get).min(count);
        if workers <= 1 {
            return (0..count).map(new_maker()).try_for_each(consume);
        }
        thread::scope(|scope| {
            let mut queues = Vec::new();
            for worker in 0..workers {
                let (sender, queue) = mpsc::sync_channel(LEAD);
                let new_maker = &new_maker;
                // A failed send means that the consumer has given up, so the worker stops too.
                thread::Builder::new().spawn_scoped(scope, move || {
                    let mut results = (worker..count).step_by(workers).map(new_maker());
                    results.try_for_each(|result| sender.send(result)).ok();
                })?;
                queues.push(queue);
            }
            queues.iter().cycle().map_while(|queue| queue.recv().ok()).try_for_each(&mut consume)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn on(threads: usize) -> Job<'static> {
        Job { threads: NonZeroUsize::new(threads), ..Job::default() }
    }

    #[test]
    fn results_arrive_in_order_on_any_number_of_threads() {
        for threads in [1, 2, 7, 200] {
            let mut seen = Vec::new();
            let keep = |index| {
                seen.push(index);
                Ok(())
            };
            on(threads).in_order(100, || Ok, keep).unwrap();
            assert_eq!(seen, Vec::from_iter(0..100));
        }
    }

    #[test]
    fn a_failing_consumer_stops_endless_workers() {
        let result = on(3).in_order(usize::MAX, || Ok, |_| Err(Error::input("enough")));
        assert_eq!(result.unwrap_err().to_string(), "enough");
    }
}
