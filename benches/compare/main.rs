//! `triomino` beside the plain program in `benches/baseline`, whole process against whole process.
//!
//! `cargo bench` runs every group; `cargo bench -- png` runs those whose name holds `png`.

mod floor;
mod groups;
mod measure;
#[path = "../../tests/suite/support/plans.rs"]
mod plans;
mod programs;
mod report;

use std::path::Path;
use std::{env, io};

use groups::GROUPS;

fn main() -> io::Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    if let [flag, folder, threads] = &arguments[..]
        && flag == floor::FLAG
    {
        let threads = threads.parse().map_err(io::Error::other)?;
        return floor::print_seconds_to_copy(Path::new(folder), threads);
    }
    // `cargo test --all-targets` runs this too, without the flag and without optimisation.
    if !arguments.iter().any(|argument| argument == "--bench") {
        return Ok(());
    }
    programs::build_baseline()?;
    let filter = arguments.into_iter().find(|argument| !argument.starts_with('-'));
    let filter = filter.unwrap_or_default();
    report::header();
    GROUPS.iter().filter(|(name, _)| name.contains(&filter)).try_for_each(|(_, group)| group())
}
