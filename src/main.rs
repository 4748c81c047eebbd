//! The `triomino` command.

fn main() -> std::process::ExitCode {
    triomino::cli::main(std::env::args_os()).into()
}
