//! Measures whole processes: time, peak memory, and the bytes that they leave.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, io};

use wait4::Wait4;

const FEWEST_ROUNDS: usize = 5;
const MOST_ROUNDS: usize = 200;
/// Quick contests get more rounds, until this is used up.
const BUDGET: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Default)]
pub struct Cost {
    /// The time by the clock.
    pub seconds: f64,
    /// The time of all threads together, in the program and in the kernel.
    pub cpu_seconds: f64,
    pub megabytes: f64,
    pub bytes: f64,
}

/// Some work that can be measured again and again.
pub trait Contestant {
    /// Runs once in an empty folder.
    fn run(&self) -> io::Result<Cost>;
}

pub struct Program {
    pub path: PathBuf,
    pub arguments: String,
}

impl Contestant for Program {
    fn run(&self) -> io::Result<Cost> {
        self.run_in(tempfile::tempdir()?.path())
    }
}

impl Program {
    /// Runs once in an empty folder, and gives its exit status too, whatever that is.
    pub fn run_to_any_end(&self) -> io::Result<(Cost, usize)> {
        self.measure(tempfile::tempdir()?.path())
    }

    /// Runs once in a folder, and leaves its files there.
    pub fn run_in(&self, folder: &Path) -> io::Result<Cost> {
        match self.measure(folder)? {
            // Status 1 is the answer "no", which is as good an answer as any.
            (cost, 0 | 1) => Ok(cost),
            (_, status) => Err(io::Error::other(format!("`{}`: status {status}", self.arguments))),
        }
    }

    fn measure(&self, folder: &Path) -> io::Result<(Cost, usize)> {
        let mut command = Command::new(&self.path);
        command.args(shlex::split(&self.arguments).unwrap_or_default());
        command.current_dir(folder).stdout(Stdio::null()).stderr(Stdio::null());
        let start = Instant::now();
        let used = command.spawn()?.wait4()?;
        let seconds = start.elapsed().as_secs_f64();
        let status = used.status.code().and_then(|code| code.try_into().ok());
        let status = status
            .ok_or_else(|| io::Error::other(format!("`{}`: {}", self.arguments, used.status)))?;
        let cpu_seconds = (used.rusage.utime + used.rusage.stime).as_secs_f64();
        let megabytes = used.rusage.maxrss as f64 / 1e6;
        Ok((Cost { seconds, cpu_seconds, megabytes, bytes: bytes_in(folder)? as f64 }, status))
    }
}

/// Runs the contestants in turn, so that a busy spell slows them alike. Gives each one's median
/// time and greatest memory.
pub fn contest<const N: usize>(contestants: [&dyn Contestant; N]) -> io::Result<[Cost; N]> {
    let mut costs = [const { Vec::new() }; N];
    let start = Instant::now();
    for round in 0..MOST_ROUNDS {
        if round >= FEWEST_ROUNDS && start.elapsed() > BUDGET {
            break;
        }
        for (contestant, costs) in contestants.iter().zip(&mut costs) {
            costs.push(contestant.run()?);
        }
    }
    Ok(costs.map(|mut costs| {
        costs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
        let megabytes = costs.iter().map(|cost| cost.megabytes).fold(0.0, f64::max);
        Cost { megabytes, ..costs[costs.len() / 2] }
    }))
}

fn bytes_in(path: &Path) -> io::Result<u64> {
    if !path.is_dir() {
        return Ok(path.metadata()?.len());
    }
    fs::read_dir(path)?.map(|entry| bytes_in(&entry?.path())).sum()
}
