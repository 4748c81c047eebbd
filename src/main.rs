//! The `triomino` command.

fn main() -> std::process::ExitCode {
    triomino::cli::main()
}
