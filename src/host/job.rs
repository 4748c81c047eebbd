//! How work is run: on how many threads, for how long, and who hears of its progress.

use std::sync::mpsc;
use std::time::Duration;

use super::{Deadline, Host};
use crate::error::{Error, Result};

pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(30);

/// How many results a worker may finish ahead of the consumer. This bounds memory.
const LEAD: usize = 4;

pub type Task<'a> = Box<dyn FnOnce() + Send + 'a>;

/// A clock, and threads.
pub trait Machine: Sync {
    /// The time since some fixed moment.
    fn now(&self) -> Duration;

    fn cores(&self) -> usize;

    /// Runs each task on a thread of its own and `meanwhile` on this one, and waits for all.
    fn in_parallel<'a>(
        &self,
        tasks: Vec<Task<'a>>,
        meanwhile: Box<dyn FnOnce() -> Result<()> + 'a>,
    ) -> Result<()>;
}

#[derive(Clone, Copy)]
pub struct Job<'a> {
    host: &'a Host,
    /// `None` uses every core.
    pub threads: Option<usize>,
    /// For each search or count.
    pub timeout: Duration,
    shows_progress: bool,
}

impl<'a> Job<'a> {
    pub fn new(host: &'a Host) -> Self {
        Self { host, threads: None, timeout: DEFAULT_TIMEOUT, shows_progress: true }
    }

    /// For one of many pieces of work that share the threads and the progress among them.
    pub fn subtask(&self) -> Self {
        Self { threads: Some(1), shows_progress: false, ..*self }
    }

    /// The same for one of `count` pieces. If they are few, each gets several threads.
    pub fn subtask_among(&self, count: usize) -> Self {
        Self { threads: Some((self.workers() / count.max(1)).max(1)), ..self.subtask() }
    }

    /// How many threads it may use.
    pub fn workers(&self) -> usize {
        self.host.machine.map_or(1, |machine| self.threads.unwrap_or_else(|| machine.cores()))
    }

    /// Starts the clock. `what` names the work in the message, should it run out.
    pub fn deadline(&self, what: &'static str) -> Deadline {
        Deadline::start(what, self.timeout, self.host)
    }

    /// Fails if the host has asked the run to stop.
    pub fn check(&self) -> Result<()> {
        let is_cancelled = self.host.is_cancelled.as_ref().is_some_and(|ask| ask());
        if is_cancelled { Err(Error::cancelled()) } else { Ok(()) }
    }

    /// Tells the host how far a stage has come, and fails if it has asked the run to stop.
    pub fn progress(&self, done: usize, total: usize) -> Result<()> {
        if let Some(hear) = self.host.on_progress.as_ref().filter(|_| self.shows_progress) {
            hear(done as u64, total as u64);
        }
        self.check()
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
        self.progress(0, count)?;
        let mut done = 0;
        let consume = move |result: Result<T>| {
            consume(result?)?;
            done += 1;
            self.progress(done, count)
        };

        let (Some(machine), workers @ 2..) = (self.host.machine, self.workers().min(count)) else {
            return (0..count).map(new_maker()).try_for_each(consume);
        };
        let new_maker = &new_maker;
        let hire = |worker: usize| {
            let (sender, queue) = mpsc::sync_channel(LEAD);
            // A failed send means that the consumer has given up, so the worker stops too.
            let task: Task = Box::new(move || {
                let mut results = (worker..count).step_by(workers).map(new_maker());
                results.try_for_each(|result| sender.send(result)).ok();
            });
            (task, queue)
        };
        let (tasks, queues): (_, Vec<_>) = (0..workers).map(hire).unzip();
        let collect = move || {
            queues.iter().cycle().map_while(|queue| queue.recv().ok()).try_for_each(consume)
        };
        machine.in_parallel(tasks, Box::new(collect))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_arrive_in_order_on_any_number_of_threads() {
        let host = Host::memory();
        for threads in [1, 2, 7, 200] {
            let mut seen = Vec::new();
            let keep = |index| {
                seen.push(index);
                Ok(())
            };
            Job { threads: Some(threads), ..Job::new(&host) }.in_order(100, || Ok, keep).unwrap();
            assert_eq!(seen, Vec::from_iter(0..100));
        }
    }

    #[test]
    fn a_failing_consumer_stops_endless_workers() {
        let host = Host::memory();
        let job = Job { threads: Some(3), ..Job::new(&host) };
        let result = job.in_order(usize::MAX, || Ok, |_| Err(Error::input("enough")));
        assert_eq!(result.unwrap_err().to_string(), "enough");
    }
}
