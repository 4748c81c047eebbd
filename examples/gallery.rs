//! Regenerates `output/` by running the commands in `docs/gallery.md`.

use std::process::Command;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    std::env::set_current_dir(env!("CARGO_MANIFEST_DIR"))?;
    let page = std::fs::read_to_string("docs/gallery.md")?;
    for line in page.lines().filter_map(|line| line.strip_prefix("triomino ")) {
        println!("triomino {line}");
        let arguments = shlex::split(line).ok_or("a quote is not closed")?;
        let status =
            Command::new(env!("CARGO")).args(["run", "-q", "--"]).args(arguments).status()?;
        if status.code() != Some(line.ends_with("# exits with 1").into()) {
            return Err(format!("that command ended with {status}").into());
        }
    }
    Ok(())
}
