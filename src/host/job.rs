//! Runs lengthy work: on several threads, within a time limit, and with its progress reported.

use std::sync::{LazyLock, mpsc};
use std::time::Duration;

use super::memory::Memory;
use super::{Deadline, Host};
use crate::error::{Error, Result};

/// The time that each search or count may take, unless the option `timeout` is given.
pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(30);

/// How many finished results a worker may queue for the consumer. This bounds the memory in use.
const QUEUE_LENGTH: usize = 4;

/// The work of one thread.
pub type Task<'a> = Box<dyn FnOnce() + Send + 'a>;

/// A system's clock and threads.
pub trait Machine: Sync {
    /// The time since some fixed moment.
    fn now(&self) -> Duration;

    /// How many threads can run at once.
    fn cores(&self) -> usize;

    /// Runs each task on a thread of its own and `meanwhile` on this one, and waits for them all.
    fn in_parallel<'a>(
        &self,
        tasks: Vec<Task<'a>>,
        meanwhile: Box<dyn FnOnce() -> Result<()> + 'a>,
    ) -> Result<()>;
}

/// The handle that lengthy work gets, to use threads, report progress and learn when it must stop.
#[derive(Clone, Copy)]
pub struct Job<'a> {
    host: &'a Host,
    /// The most threads to use. `None` means one for each core.
    pub threads: Option<usize>,
    /// The time that each search or count may take.
    pub timeout: Duration,
    /// This is false in a subtask, since the work that it belongs to reports the progress.
    shows_progress: bool,
}

impl<'a> Job<'a> {
    /// A job that uses every core, and has the default timeout.
    pub fn new(host: &'a Host) -> Self {
        Self { host, threads: None, timeout: DEFAULT_TIMEOUT, shows_progress: true }
    }

    /// The job for work that has succeeded once, and is done again so that its result need not be
    /// kept. It belongs to no run, and cannot run out of time.
    pub fn for_repeat() -> Job<'static> {
        static HOST: LazyLock<Host> =
            LazyLock::new(|| Host::new(None, || Box::new(Memory::default())));
        Job { timeout: Duration::MAX, ..Job::new(&HOST) }
    }

    /// This job without reports of progress, for work whose caller counts the steps itself.
    pub fn silent(&self) -> Self {
        Self { shows_progress: false, ..*self }
    }

    /// The job for one of many pieces of work. It has one thread, and reports no progress.
    pub fn subtask(&self) -> Self {
        Self { threads: Some(1), ..self.silent() }
    }

    /// Like [`Self::subtask`], for one of `count` pieces that run at once. If there are fewer pieces
    /// than threads, each gets several.
    pub fn subtask_among(&self, count: usize) -> Self {
        let threads = self.workers() / count.max(1);
        Self { threads: Some(threads.max(1)), ..self.subtask() }
    }

    /// How many threads the job may use.
    pub fn workers(&self) -> usize {
        match self.host.machine {
            Some(machine) => self.threads.unwrap_or_else(|| machine.cores()),
            None => 1,
        }
    }

    /// Starts the clock for one search. `what` names the search in the error if time runs out.
    pub fn deadline(&self, what: &'static str) -> Deadline {
        Deadline::start(what, self.timeout, self.host)
    }

    /// Fails if the host has asked the run to stop.
    pub fn check(&self) -> Result<()> {
        let is_cancelled = self.host.is_cancelled.as_ref().is_some_and(|callback| callback());
        if is_cancelled { Err(Error::cancelled()) } else { Ok(()) }
    }

    /// Tells the host how far a stage has come, and fails if the host has asked the run to stop.
    pub fn progress(&self, done: usize, total: usize) -> Result<()> {
        if self.shows_progress
            && let Some(on_progress) = &self.host.on_progress
        {
            on_progress(done as u64, total as u64);
        }
        self.check()
    }

    /// Computes a result for each index in `0..count` in parallel, and consumes the results in order
    /// on this thread. The first error ends the work.
    ///
    /// Each thread calls `new_worker` once, and then gives its indices to the function that it got.
    /// That function can therefore keep buffers and caches.
    pub fn in_order<T: Send, W: FnMut(usize) -> Result<T>>(
        &self,
        count: usize,
        new_worker: impl Fn() -> W + Sync,
        mut consume: impl FnMut(T) -> Result<()>,
    ) -> Result<()> {
        self.progress(0, count)?;
        let threads = self.workers().min(count);
        let machine = match self.host.machine {
            Some(machine) if threads > 1 => machine,
            _ => {
                let mut worker = new_worker();
                for index in 0..count {
                    consume(worker(index)?)?;
                    self.progress(index + 1, count)?;
                }
                return Ok(());
            }
        };

        // The threads take the indices in turn, so reading their queues in turn restores the order.
        let new_worker = &new_worker;
        let mut tasks: Vec<Task> = Vec::new();
        let mut queues = Vec::new();
        for first in 0..threads {
            let (sender, queue) = mpsc::sync_channel(QUEUE_LENGTH);
            queues.push(queue);
            tasks.push(Box::new(move || {
                let mut worker = new_worker();
                for index in (first..count).step_by(threads) {
                    // Sending fails once the consumer has given up and dropped the queues.
                    if sender.send(worker(index)).is_err() {
                        break;
                    }
                }
            }));
        }
        let consume_all = move || {
            for index in 0..count {
                // A queue closes early only if its thread has panicked, which the machine reports.
                let Ok(result) = queues[index % threads].recv() else { break };
                consume(result?)?;
                self.progress(index + 1, count)?;
            }
            Ok(())
        };
        machine.in_parallel(tasks, Box::new(consume_all))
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
            assert_eq!(seen, (0..100).collect::<Vec<_>>());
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
