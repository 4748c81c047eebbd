//! Work that lets other Python threads run, and stops on Ctrl-C.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{panic, thread};

use pyo3::prelude::*;
use triomino::{Error, Host};

use crate::failure::raise;

const SIGNAL_CHECK_INTERVAL: Duration = Duration::from_millis(50);

/// Python handles a signal only on its own thread, so that one watches while another works.
pub fn interruptibly<T: Send>(
    py: Python<'_>,
    host: Host,
    work: impl FnOnce(&Host) -> Result<T, Error> + Send,
) -> PyResult<T> {
    let stop = Arc::new(AtomicBool::new(false));
    let must_stop = stop.clone();
    let host = &host.cancel_when(move || must_stop.load(Ordering::Relaxed));
    let watch = || {
        thread::scope(|scope| {
            // Nothing is sent: the wait ends when the worker drops its end, even in a panic.
            let (working, finished) = mpsc::channel::<()>();
            let worker = thread::Builder::new().spawn_scoped(scope, move || {
                let _until_done = working;
                work(host)
            })?;
            while finished.recv_timeout(SIGNAL_CHECK_INTERVAL) == Err(RecvTimeoutError::Timeout) {
                Python::attach(|py| py.check_signals())
                    .inspect_err(|_| stop.store(true, Ordering::Relaxed))?;
            }
            PyResult::Ok(worker.join().unwrap_or_else(|cause| panic::resume_unwind(cause)))
        })
    };
    py.detach(watch)?.map_err(raise)
}
