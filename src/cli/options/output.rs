//! Where it goes.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};

use crate::cli::console::{self, Console};
use crate::cli::preview;
use crate::error::{Error, Result};
use crate::export::Format;
use crate::export::output::{Output, save_all};
use crate::figure::Figure;

#[derive(Args)]
#[command(next_help_heading = "Where it goes")]
pub struct OutputOptions {
    /// A file to write, in the format of its extension: png, svg, txt or json. Repeat it for
    /// more; - is standard output [default: colour on a terminal, txt into a pipe]
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    output: Vec<PathBuf>,

    /// The format of a single output, whatever its name
    #[arg(long, value_name = "FORMAT")]
    format: Option<Format>,
}

pub enum Target {
    File(PathBuf, Format),
    Stdout(Format),
    /// The coloured view, on a terminal.
    Screen,
}

impl Target {
    pub fn format(&self) -> Option<Format> {
        match *self {
            Self::File(_, format) | Self::Stdout(format) => Some(format),
            Self::Screen => None,
        }
    }

    fn stdout(format: Format) -> Result<Self> {
        if format == Format::Png && io::stdout().is_terminal() {
            return Err(Error::input(format!("a terminal cannot show the bytes of a {format}"))
                .hint(format!("write a file, as in -o board.{format}, or pipe it on")));
        }
        Ok(Self::Stdout(format))
    }

    pub fn deliver_figure(targets: &[Self], figure: &Figure, console: &Console) -> Result<()> {
        Self::deliver(targets, console, |target| match target.format() {
            Some(format) => figure.output(format, &console.job()),
            None => preview::output(figure, &console.job()),
        })
    }

    /// Prepares every output, and only then writes any.
    pub fn deliver<'a>(
        targets: &[Self],
        console: &Console,
        prepare: impl Fn(&Self) -> Result<Output<'a>>,
    ) -> Result<()> {
        let mut files = Vec::new();
        for target in targets {
            match target {
                Self::File(path, _) => files.push((path, prepare(target)?)),
                _ => return console::print(&prepare(target)?, &console.job()),
            }
        }
        save_all(&files, &console.job())
    }
}

impl OutputOptions {
    /// Either files, or one target that is not a file.
    pub fn targets(&self) -> Result<Vec<Target>> {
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

/// Files for a command whose standard output is taken, and that draws only pictures.
pub fn pictures(paths: &[PathBuf]) -> Result<Vec<Target>> {
    let picture = |path: &PathBuf| match Format::of(path)? {
        format if format.is_picture() => Ok(Target::File(path.clone(), format)),
        format => {
            Err(Error::input(format!("this command draws pictures, and {format} is not one"))
                .hint("name a picture, as in -o figure.png"))
        }
    };
    paths.iter().map(picture).collect()
}

fn shows_colour() -> bool {
    let variable = |name| std::env::var_os(name).unwrap_or_default();
    io::stdout().is_terminal() && variable("NO_COLOR").is_empty() && variable("TERM") != "dumb"
}
