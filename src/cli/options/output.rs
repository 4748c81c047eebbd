//! Where it goes.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};

use crate::cli::target::{Target, only_picture};
use crate::error::{Error, Result};
use crate::export::Format;

#[derive(Args)]
#[command(next_help_heading = "Where it goes")]
pub struct OutputOptions {
    /// A file to write, in the format of its extension: png, svg, pdf, tex, gif, jpg or webp. Repeat
    /// it for more; - is standard output
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    output: Vec<PathBuf>,

    /// The format of a single output, whatever its name
    #[arg(long, value_name = "FORMAT")]
    format: Option<Format>,

    /// Make tex a whole document, rather than a picture to \input
    #[arg(long)]
    pub standalone: bool,
}

impl OutputOptions {
    /// Either files, or one target that is not a file.
    pub fn targets(&self) -> Result<Vec<Target>> {
        let targets = self.named()?;
        let has_tex = targets.iter().any(|target| target.format() == Some(Format::Tex));
        super::refuse_unused(&[("standalone", self.standalone)], has_tex, "it wraps a tex file")?;
        Ok(targets)
    }

    /// The same, for a command that draws only pictures.
    pub fn pictures(&self) -> Result<Vec<Target>> {
        if self.output.is_empty() && self.format.is_none() {
            return Err(
                Error::input("no output was given").hint("name a picture, as in -o figure.png")
            );
        }
        self.targets()?.into_iter().map(only_picture).collect()
    }

    /// The same, for a command that has no view for a terminal.
    pub fn text_or_pictures(&self) -> Result<Vec<Target>> {
        let plain =
            |target| if let Target::Screen = target { Target::Stdout(Format::Txt) } else { target };
        Ok(self.targets()?.into_iter().map(plain).collect())
    }

    fn named(&self) -> Result<Vec<Target>> {
        let is_stdout = |path: &PathBuf| path == Path::new("-");
        let only = match (self.output.as_slice(), self.format) {
            ([], None) if shows_colour() => Target::Screen,
            ([], format) => Target::stdout(format.unwrap_or(Format::Txt))?,
            ([path], format) if is_stdout(path) => Target::stdout(format.unwrap_or(Format::Txt))?,
            ([path], Some(format)) => Target::File(path.clone(), format),
            (_, Some(_)) => {
                return Err(Error::input("--format needs a single output")
                    .hint("leave it out: each file takes its format from its extension"));
            }
            (paths, None) if paths.iter().any(is_stdout) => {
                return Err(Error::input("-o - cannot be combined with other outputs")
                    .hint("run once for standard output, and once for the files"));
            }
            (paths, None) => {
                let file = |path: &PathBuf| Ok(Target::File(path.clone(), Format::of(path)?));
                return paths.iter().map(file).collect();
            }
        };
        Ok(vec![only])
    }
}

fn shows_colour() -> bool {
    let variable = |name| std::env::var_os(name).unwrap_or_default();
    io::stdout().is_terminal() && variable("NO_COLOR").is_empty() && variable("TERM") != "dumb"
}
