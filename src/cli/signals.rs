//! What the command does when it is told to die: it removes its drafts first.
//!
//! If a handler cannot be set, a signal still spares the old files, and the next run in that folder
//! clears the drafts.

use crate::native::abandon_drafts;

/// What a shell shows for a death by SIGINT.
const INTERRUPTED: i32 = 130;

pub fn clean_up_when_killed() {
    #[cfg(unix)]
    unix::listen();
    #[cfg(not(unix))]
    ctrlc::try_set_handler(|| {
        abandon_drafts();
        std::process::exit(INTERRUPTED)
    })
    .ok();
}

#[cfg(unix)]
mod unix {
    use std::sync::Arc;
    use std::sync::atomic::AtomicBool;
    use std::{fs, process, thread};

    use signal_hook::consts::*;
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::emulate_default_handler;

    use super::{INTERRUPTED, abandon_drafts};

    /// The fatal signals that terminals, limits and job schedulers send.
    const FATAL: [i32; 8] = [SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGXCPU, SIGALRM, SIGUSR1, SIGUSR2];

    pub fn listen() {
        // Once this is caught, a write past `ulimit -f` fails like any other.
        signal_hook::flag::register(SIGXFSZ, Arc::<AtomicBool>::default()).ok();

        let fatal = match ignored() {
            Some(ignored) => FATAL.into_iter().filter(|n| ignored >> (n - 1) & 1 == 0).collect(),
            // A handler for SIGHUP could undo `nohup`, but `ctrlc` can tell of its own signal.
            None => {
                ctrlc::try_set_handler(|| die_of(SIGINT)).ok();
                vec![SIGTERM]
            }
        };
        if let Ok(mut signals) = Signals::new(fatal) {
            thread::Builder::new().spawn(move || signals.forever().for_each(die_of)).ok();
        }
    }

    /// A bit for each signal that the process was told to ignore, where the system says.
    fn ignored() -> Option<u128> {
        let status = fs::read_to_string("/proc/self/status").ok()?;
        let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
        u128::from_str_radix(mask.trim(), 16).ok()
    }

    /// A shell ends its loop only if the child died of the signal. SIGTERM alone exits with
    /// `INTERRUPTED`, since scripts may rely on that status.
    fn die_of(signal: i32) {
        abandon_drafts();
        if signal != SIGTERM {
            emulate_default_handler(signal).ok();
        }
        process::exit(INTERRUPTED)
    }
}
