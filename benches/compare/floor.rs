//! The floor of a run: the time that it takes just to write its files, from memory.
//!
//! The files are written plainly, with no drafts. That happens in another process of this
//! benchmark, since the peak memory of every later child would start from this one's.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{env, fs, io, thread};

use tempfile::TempDir;

use crate::measure::{Contestant, Cost, Program};

/// The argument that makes the benchmark call [`print_seconds_to_copy`], and do nothing else.
pub const FLAG: &str = "--floor";

pub struct Floor {
    /// The folder that the program was run in, which is deleted with this value.
    _workplace: TempDir,
    /// The folder that holds the program's files.
    originals: PathBuf,
    threads: usize,
}

impl Floor {
    /// Runs a program once, to get the files that it leaves in `folder`. One thread will write them.
    pub fn of(program: &Program, folder: &str) -> io::Result<Self> {
        let workplace = tempfile::tempdir()?;
        program.run_in(workplace.path())?;
        Ok(Self { originals: workplace.path().join(folder), _workplace: workplace, threads: 1 })
    }

    /// This floor with a thread for each core, as `triomino` has.
    pub fn on_every_core(self) -> io::Result<Self> {
        Ok(Self { threads: thread::available_parallelism()?.get(), ..self })
    }
}

impl Contestant for Floor {
    /// Only the seconds of the cost are measured.
    fn run(&self) -> io::Result<Cost> {
        let mut command = Command::new(env::current_exe()?);
        command.arg(FLAG).arg(&self.originals).arg(self.threads.to_string());
        let output = command.stderr(Stdio::inherit()).output()?;
        let printed = String::from_utf8_lossy(&output.stdout);
        let seconds = printed.trim().parse().map_err(io::Error::other)?;
        Ok(Cost { seconds, ..Cost::default() })
    }
}

/// Reads all the files of a folder, writes them into an empty one, and prints how long the writing
/// took.
pub fn print_seconds_to_copy(originals: &Path, threads: usize) -> io::Result<()> {
    let copies = tempfile::tempdir()?;
    let mut files = Vec::new();
    for entry in fs::read_dir(originals)? {
        let entry = entry?;
        files.push((copies.path().join(entry.file_name()), fs::read(entry.path())?));
    }
    let files_per_thread = files.len().div_ceil(threads).max(1);

    let start = Instant::now();
    thread::scope(|scope| {
        let spawn = |share| scope.spawn(move || write_all(share));
        let writers: Vec<_> = files.chunks(files_per_thread).map(spawn).collect();
        writers.into_iter().try_for_each(|writer| writer.join().expect("writing does not panic"))
    })?;
    println!("{}", start.elapsed().as_secs_f64());
    Ok(())
}

fn write_all(files: &[(PathBuf, Vec<u8>)]) -> io::Result<()> {
    files.iter().try_for_each(|(path, bytes)| fs::write(path, bytes))
}
