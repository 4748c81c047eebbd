//! Runs the core's work so that other Python threads can run, and Ctrl-C can stop it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{panic, thread};

use pyo3::prelude::*;
use triomino::{Error, Host};

use crate::exceptions::to_exception;

const SIGNAL_CHECK_INTERVAL: Duration = Duration::from_millis(50);

/// Python handles signals only on its main thread. So the work runs on a new thread, while the
/// calling one checks for signals and cancels the work when a handler raises an exception.
pub fn interruptibly<T: Send>(
    py: Python<'_>,
    host: Host,
    work: impl FnOnce(&Host) -> Result<T, Error> + Send,
) -> PyResult<T> {
    let is_cancelled = Arc::new(AtomicBool::new(false));
    let host = &host.cancel_when({
        let is_cancelled = is_cancelled.clone();
        move || is_cancelled.load(Ordering::Relaxed)
    });
    let watch = || {
        thread::scope(|scope| {
            // Nothing is sent. The wait ends when the worker drops the sender, even in a panic.
            let (sender, receiver) = mpsc::channel::<()>();
            let worker = thread::Builder::new().spawn_scoped(scope, move || {
                let _dropped_when_done = sender;
                work(host)
            })?;
            while receiver.recv_timeout(SIGNAL_CHECK_INTERVAL) == Err(RecvTimeoutError::Timeout) {
                if let Err(interrupt) = Python::attach(|py| py.check_signals()) {
                    is_cancelled.store(true, Ordering::Relaxed);
                    return Err(interrupt);
                }
            }
            Ok(worker.join().unwrap_or_else(|cause| panic::resume_unwind(cause)))
        })
    };
    py.detach(watch)?.map_err(to_exception)
}
