//! The system's clock and threads.

use std::sync::LazyLock;
use std::thread;
use std::time::{Duration, Instant};

use crate::error::Result;
use crate::host::{Machine, Task};

/// The machine of this target. Bare WebAssembly has no clock and no threads, and its standard
/// library panics if it is asked for them.
pub const MACHINE: Option<&dyn Machine> =
    if cfg!(all(target_family = "wasm", target_os = "unknown")) { None } else { Some(&System) };

/// The standard library's clock and threads.
struct System;

impl Machine for System {
    fn now(&self) -> Duration {
        static START: LazyLock<Instant> = LazyLock::new(Instant::now);
        START.elapsed()
    }

    fn cores(&self) -> usize {
        thread::available_parallelism().map_or(1, usize::from)
    }

    fn in_parallel<'a>(
        &self,
        tasks: Vec<Task<'a>>,
        meanwhile: Box<dyn FnOnce() -> Result<()> + 'a>,
    ) -> Result<()> {
        thread::scope(move |scope| {
            for task in tasks {
                thread::Builder::new().spawn_scoped(scope, task)?;
            }
            meanwhile()
        })
    }
}
