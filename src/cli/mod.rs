//! The command line. It is public only for the binary's sake, and is no part of the API.

mod batch;
mod check;
mod console;
mod count;
mod draw;
mod explain;
mod handout;
mod help;
mod lecture;
mod manual;
mod options;
mod play;
mod preview;
mod sheet;
mod steps;
mod target;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use console::Console;
use options::RunOptions;

use crate::error::Result;
use crate::export::draft;

const INTERRUPTED: i32 = 130;

/// Tile a chessboard that lacks a square with L-shaped triominoes, and draw it
#[derive(Parser)]
#[command(name = "triomino", version, max_term_width = 100, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    run: RunOptions,
}

const EXAMPLES: &str = "\
Examples:
  triomino draw --size 8 --defect 0,1 -o board.png -o board.svg
  triomino explain induction -o proof.pdf
  triomino handout pencil --copies 28 -o class.pdf --key key.pdf
  triomino draw --help";

#[derive(Subcommand)]
enum Command {
    Draw(Box<draw::Draw>),
    Steps(Box<steps::Steps>),
    Explain(Box<explain::Explain>),
    Batch(Box<batch::Batch>),
    Sheet(Box<sheet::Sheet>),
    Handout(Box<handout::Handout>),
    Play(Box<play::Play>),
    Check(Box<check::Check>),
    Count(Box<count::Count>),
    Lecture(Box<lecture::Lecture>),
    Completions(manual::Completions),
    Man(manual::Man),
}

/// Runs the command that the process was given.
pub fn main() -> ExitCode {
    let outcome = match Cli::try_parse_from(arguments()) {
        Ok(cli) => run(cli),
        Err(error) => help::explain(error, &Cli::command()),
    };
    outcome.map_or_else(|error| console::report(&error), |()| ExitCode::SUCCESS)
}

/// The arguments, with an unquoted `--defect 2 3` or `--defect 2, 3` joined into one value.
fn arguments() -> Vec<OsString> {
    let is_number =
        |text: &OsString| text.to_string_lossy().trim_end_matches(',').parse::<u64>().is_ok();
    let mut joined = Vec::<OsString>::new();
    for argument in std::env::args_os() {
        match &mut joined[..] {
            [.., flag, row]
                if (flag == "-d" || flag == "--defect")
                    && is_number(row)
                    && is_number(&argument) =>
            {
                row.extend([" ".into(), argument]);
            }
            _ => joined.push(argument),
        }
    }
    joined
}

fn run(Cli { command, run }: Cli) -> Result<()> {
    let console = Console::new(run.jobs, run.timeout, run.quiet);
    clean_up_on_signals();
    match command {
        Command::Draw(draw) => draw.run(&console),
        Command::Steps(steps) => steps.run(&console),
        Command::Explain(explain) => explain.run(&console),
        Command::Batch(batch) => batch.run(&console),
        Command::Sheet(sheet) => sheet.run(&console),
        Command::Handout(handout) => handout.run(&console),
        Command::Play(play) => play.run(&console),
        Command::Check(check) => check.run(&console),
        Command::Count(count) => count.run(&console),
        Command::Lecture(lecture) => lecture.run(&console),
        Command::Completions(completions) => completions.run(Cli::command()),
        Command::Man(man) => man.run(Cli::command()),
    }
}

/// Without a handler, a signal still spares the old files and only leaves a hidden one.
fn clean_up_on_signals() {
    ctrlc::set_handler(|| draft::abandon_all_and_exit(INTERRUPTED)).ok();
    // `ctrlc` could take SIGTERM too, but only along with SIGHUP, which would undo `nohup`.
    #[cfg(unix)]
    if let Ok(mut signals) = signal_hook::iterator::Signals::new([signal_hook::consts::SIGTERM]) {
        let wait =
            move || signals.forever().next().map(|_| draft::abandon_all_and_exit(INTERRUPTED));
        std::thread::Builder::new().spawn(wait).ok();
    }
}
