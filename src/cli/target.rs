//! Where a result goes, and its delivery there.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use super::console::{self, Console};
use super::preview;
use crate::error::{Error, Result};
use crate::export::Format;
use crate::export::output::{Output, save_all};
use crate::figure::Figure;
use crate::notation::template;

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

    pub fn stdout(format: Format) -> Result<Self> {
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
                Self::File(path, _) => {
                    refuse_placeholders(&path).map(|()| files.push((path, output)))?
                }
                _ => console::print(&output, &console.job())?,
            }
        }
        save_all(&files, &console.job())
    }
}

/// Files for a command whose standard output is taken, and that draws only pictures.
pub fn pictures(paths: &[PathBuf]) -> Result<Vec<Target>> {
    paths.iter().map(|path| only_picture(Target::File(path.clone(), Format::of(path)?))).collect()
}

pub fn only_picture(target: Target) -> Result<Target> {
    match target.format().unwrap_or(Format::Txt) {
        format if format.is_picture() => Ok(target),
        format => {
            Err(Error::input(format!("this command draws pictures, and {format} is not one"))
                .hint("name a picture, as in -o figure.png"))
        }
    }
}

pub fn check_page_name(path: &Path) -> Result<()> {
    let extension = path.extension().unwrap_or_default();
    if ["html", "htm"].iter().any(|html| extension.eq_ignore_ascii_case(html)) {
        return refuse_placeholders(path);
    }
    Err(Error::input(format!("{} is not the name of a web page", path.display()))
        .hint("end it with .html"))
}

/// Whoever writes a placeholder where none is filled in wants no file of that very name.
pub fn refuse_placeholders(path: &Path) -> Result<()> {
    let unfilled = |name: &str| {
        let error = Error::input(format!("{{{name}}} is not filled in, in {}", path.display()));
        match name {
            "n" => Some(Err(error.hint("it numbers the frames of steps, explain and lecture"))),
            "row" | "col" | "chess" | "index" | "ext" => Some(Err(error.hint(
                "`batch` takes it, as in -o boards --template '{chess}.{ext}'; frames take {n}",
            ))),
            _ => None,
        }
    };
    template::fill(&path.to_string_lossy(), unfilled).map(drop)
}
