//! The programs that are compared: ours, the baseline and matplotlib.

use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::measure::{Contestant, Cost, Program};
use crate::report::{remark, work};

fn baseline_folder() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("baseline")
}

pub fn build_baseline() -> io::Result<()> {
    let status = Command::new(env!("CARGO"))
        .args(["build", "--release", "--locked", "--quiet", "--examples", "--target-dir"])
        .arg(baseline_folder())
        .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/benches/baseline"))
        .status()?;
    status.success().then_some(()).ok_or_else(|| io::Error::other("the baseline did not build"))
}

pub fn plain(arguments: &str) -> Program {
    Program { path: baseline_folder().join("release/examples/plain"), arguments: arguments.into() }
}

pub fn ours(arguments: &str) -> Program {
    Program { path: env!("CARGO_BIN_EXE_triomino").into(), arguments: arguments.into() }
}

/// Runs `benches/plot.py` once, and compares it with a run of ours that did `times` as much.
pub fn against_matplotlib(name: &str, arguments: &str, ours: Cost, times: f64) -> io::Result<()> {
    let found = Command::new("python3").args(["-c", "import matplotlib.figure"]).output();
    if !found.is_ok_and(|output| output.status.success()) {
        remark("matplotlib", "not run: `pip install matplotlib`");
        return Ok(());
    }
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/plot.py");
    let cost =
        Program { path: "python3".into(), arguments: format!("'{script}' {arguments}") }.run()?;
    work(&format!("matplotlib, {name}"), cost);
    remark("our speed, against it", &format!("{:.0}×", times * cost.seconds / ours.seconds));
    Ok(())
}
