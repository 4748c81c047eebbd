//! Draws the pictures in `output/` again, by following the pages of the manual that show them.
//!
//! It needs a POSIX shell. `TRIOMINO` may name a `triomino` that is already built; otherwise Cargo
//! builds one. Each guide's files stay in `target/guides`, where `bindings/web/screenshots` finds them.

mod page;

use std::error::Error;
use std::path::{Path, absolute};
use std::process::Command;
use std::{env, fs};

use page::Step;

type Result = std::result::Result<(), Box<dyn Error>>;

/// Defines `triomino` for a shell.
const PRELUDE: &str = r#"triomino() {
    if [ -n "$TRIOMINO" ]; then "$TRIOMINO" "$@"
    else "${CARGO:-cargo}" run -q --bin triomino -- "$@"; fi
}"#;

fn main() -> Result {
    let project = Path::new(env!("CARGO_MANIFEST_DIR"));
    follow(&fs::read_to_string(project.join("docs/gallery.md"))?, project)?;

    for guide in page::GUIDES {
        let text = fs::read_to_string(project.join(format!("docs/guides/{guide}.md")))?;
        let workplace = project.join("target/guides").join(guide);
        let pictures = project.join("output/guides").join(guide);
        for folder in [&workplace, &pictures] {
            if folder.exists() {
                fs::remove_dir_all(folder)?;
            }
        }
        fs::create_dir_all(&workplace)?;
        follow(&text, &workplace)?;
        for name in page::shown_files(guide, &text) {
            copy(&workplace.join(&name), &pictures.join(&name))?;
        }
    }
    Ok(())
}

/// Takes the steps of a page in a folder, but for those that need another program.
fn follow(text: &str, folder: &Path) -> Result {
    let binary = env::var_os("TRIOMINO").map(absolute).transpose()?.unwrap_or_default();
    for step in page::steps(text) {
        match step {
            Step::Save { name, text } => fs::write(folder.join(name), text)?,
            Step::Run(lines) if page::needs_outside_program(lines) => {}
            Step::Run(lines) => {
                print!("{lines}");
                let script = format!("{PRELUDE}\n{}", page::commands(lines).join("\n"));
                let mut shell = Command::new("sh");
                shell.args(["-ec", &script]).env("TRIOMINO", &binary).current_dir(folder);
                let status = shell.status()?;
                if !status.success() {
                    return Err(format!("those commands ended with {status}").into());
                }
            }
        }
    }
    Ok(())
}

fn copy(from: &Path, to: &Path) -> Result {
    if let Some(folder) = to.parent() {
        fs::create_dir_all(folder)?;
    }
    fs::copy(from, to).map_err(|error| format!("cannot copy {}: {error}", from.display()))?;
    Ok(())
}
