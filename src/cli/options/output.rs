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
    /// A file to write, in the format of its extension: png, svg, pdf, tex, gif, jpg, webp, and for
    /// some commands txt or json. Repeat it for
    /// more; - is standard output
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    output: Vec<PathBuf>,

    /// The format of a single output, whatever its name
    #[arg(long, value_name = "FORMAT")]
    format: Option<Format>,

    /// Make tex a whole document, rather than a picture to \input
    #[arg(long)]
    pub standalone: bool,
}

#[derive(Clone)]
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
        if format.is_binary() && io::stdout().is_terminal() {
            return Err(Error::input(format!("a terminal cannot show the bytes of a {format}"))
                .hint(format!("write a file, as in -o board.{format}, or pipe it on")));
        }
        Ok(Self::Stdout(format))
    }

    pub fn deliver_figure(
        targets: &[Self],
        figure: &Figure,
        standalone: bool,
        console: &Console,
    ) -> Result<()> {
        Self::deliver(targets, console, |target| {
            let output = match target.format() {
                Some(format) => figure.output(format, standalone, &console.job()),
                None => preview::output(figure, &console.job()),
            };
            Ok(vec![(target.clone(), output?)])
        })
    }

    /// Prepares every output, and only then writes any. One target may stand for many files.
    pub fn deliver<'a>(
        targets: &[Self],
        console: &Console,
        prepare: impl Fn(&Self) -> Result<Vec<(Self, Output<'a>)>>,
    ) -> Result<()> {
        let mut files = Vec::new();
        for (target, output) in
            targets.iter().map(prepare).collect::<Result<Vec<_>>>()?.into_iter().flatten()
        {
            match target {
                Self::File(path, _) => files.push((path, output)),
                _ => console::print(&output, &console.job())?,
            }
        }
        save_all(&files, &console.job())
    }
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

/// Files for a command whose standard output is taken, and that draws only pictures.
pub fn pictures(paths: &[PathBuf]) -> Result<Vec<Target>> {
    paths.iter().map(|path| only_picture(Target::File(path.clone(), Format::of(path)?))).collect()
}

fn only_picture(target: Target) -> Result<Target> {
    match target.format().unwrap_or(Format::Txt) {
        format if format.is_picture() => Ok(target),
        format => {
            Err(Error::input(format!("this command draws pictures, and {format} is not one"))
                .hint("name a picture, as in -o figure.png"))
        }
    }
}

fn shows_colour() -> bool {
    let variable = |name| std::env::var_os(name).unwrap_or_default();
    io::stdout().is_terminal() && variable("NO_COLOR").is_empty() && variable("TERM") != "dumb"
}
