//! Where a recipe's results go, and in which formats.

use std::path::{Path, PathBuf};

use super::Recipe;
use super::options::OutputOptions;
use crate::error::{Error, Result};
use crate::export::Format;
use crate::host::{Screen, is_dash};
use crate::notation::template;
use crate::option::Command;
use crate::option::command::{handouts, in_parts, lectures};

pub const PAGE_EXTENSIONS: [&str; 2] = ["html", "htm"];

/// Paths are as the recipe has them.
#[derive(Clone)]
pub enum Target {
    File(PathBuf, Format),
    /// A file for each frame, under a name that holds `{n}`.
    Numbered(PathBuf, Format),
    /// A handout's answers.
    Key(PathBuf),
    /// The teacher's guide to a handout.
    Guide(PathBuf),
    Printed(Format),
    /// The coloured view.
    Screen(Screen),
}

impl Target {
    pub fn format(&self) -> Option<Format> {
        match *self {
            Self::File(_, format) | Self::Numbered(_, format) | Self::Printed(format) => {
                Some(format)
            }
            Self::Key(_) | Self::Guide(_) => Some(Format::Pdf),
            Self::Screen(_) => None,
        }
    }

    pub fn picture_format(&self) -> Option<Format> {
        self.format().filter(|format| format.is_picture())
    }
}

impl Recipe {
    /// `screen` is what standard output is seen on, if anything.
    pub(super) fn targets(&self, screen: Option<Screen>) -> Result<Vec<Target>> {
        let output = &self.output;
        let targets = match self.command {
            Command::Count => Ok(Vec::new()),
            Command::Draw => output.streams_or_files(screen),
            Command::Batch => output.batch(),
            Command::Play => output.page().map(|page| vec![page]),
            // Its standard output is taken by the verdict.
            Command::Check => output.output.iter().map(|path| picture(file(path)?)).collect(),
            command if handouts().contains(&command) => output.handout(command),
            command if lectures().contains(&command) => {
                output.streams_or_files(screen.map(|screen| Screen { gamut: None, ..screen }))
            }
            _ if output.output.is_empty() && output.format.is_empty() => {
                Err(no_output("name a picture, as in -o figure.png"))
            }
            _ => output
                .streams_or_files(screen)
                .and_then(|all| all.into_iter().map(picture).collect()),
        };
        let numbered = |target| match target {
            Target::File(path, format) if format.is_picture() && frame_name(&path, 0) != path => {
                Target::Numbered(path, format)
            }
            target => target,
        };
        let targets = targets.map_err(|error| error.about("output"))?;
        let has_frames = in_parts().contains(&self.command);
        Ok(if has_frames { targets.into_iter().map(numbered).collect() } else { targets })
    }
}

impl OutputOptions {
    /// Either files, or one target that is not a file.
    fn streams_or_files(&self, screen: Option<Screen>) -> Result<Vec<Target>> {
        let format = self.one_format()?;
        let only = match (self.output.as_slice(), format, screen) {
            ([], None, Some(screen)) if screen.gamut.is_some() => Target::Screen(screen),
            ([], ..) => printed(format, screen)?,
            ([path], ..) if is_dash(path) => printed(format, screen)?,
            ([path], Some(format), _) => Target::File(path.clone(), format),
            (_, Some(_), _) => {
                return Err(Error::input("--format needs a single output")
                    .hint("leave it out: each file takes its format from its extension")
                    .about("format"));
            }
            (paths, ..) if paths.iter().any(|path| is_dash(path)) => {
                return Err(Error::input("-o - cannot be combined with other outputs")
                    .hint("run once for standard output, and once for the files"));
            }
            (paths, ..) => return paths.iter().map(|path| file(path)).collect(),
        };
        Ok(vec![only])
    }

    fn one_format(&self) -> Result<Option<Format>> {
        match *self.format {
            [_, _, ..] => Err(Error::input("only `batch` takes several formats")
                .hint("name a file for each, as in -o a.png -o a.svg")
                .about("format")),
            _ => Ok(self.format.first().copied()),
        }
    }

    /// `example` says how to name it.
    fn only_output(&self, example: &str) -> Result<&PathBuf> {
        match self.output.as_slice() {
            [only] => Ok(only),
            [] => Err(no_output(example)),
            _ => Err(Error::input("this command takes one output").hint(example)),
        }
    }

    /// The folder or the archive, once for each format.
    fn batch(&self) -> Result<Vec<Target>> {
        const EXAMPLE: &str =
            "name a folder, as in -o boards, or an archive, as in --zip boards.zip";
        let folder = self.zip.as_ref().map_or_else(|| self.only_output(EXAMPLE), Ok)?;
        if is_dash(folder) {
            return Err(Error::input("a batch cannot go to standard output").hint(EXAMPLE));
        }
        refuse_placeholders(folder)?;
        let page = self.gallery.as_deref().map(check_page_name).transpose();
        page.map_err(|error| error.about("gallery"))?;
        let usual = [Format::of(Path::new(&self.names())).unwrap_or(Format::Png)];
        let formats = if self.format.is_empty() { &usual[..] } else { &self.format };
        Ok(formats.iter().map(|&format| Target::File(folder.clone(), format)).collect())
    }

    /// HTML is no `Format`. The page counts as an SVG, since it has a use for the same options.
    fn page(&self) -> Result<Target> {
        match self.only_output("name a page, as in -o puzzle.html")? {
            path if is_dash(path) => Ok(Target::Printed(Format::Svg)),
            path => check_page_name(path).map(|()| Target::File(path.clone(), Format::Svg)),
        }
    }

    /// The outputs, and then the key and the guide.
    fn handout(&self, command: Command) -> Result<Vec<Target>> {
        let format = |path: &PathBuf, can_be_cut: bool| match Format::of(path) {
            Ok(format) if format == Format::Pdf || format == Format::Svg && can_be_cut => {
                Ok(format)
            }
            _ => Err(Error::input(format!(
                "a handout, its key and its guide are pdf files, and {} is not",
                path.display()
            ))
            .hint("name them as in -o class.pdf --key key.pdf; only cutout can be an svg too")),
        };
        if self.output.is_empty() {
            return Err(no_output("name a pdf, as in -o class.pdf"));
        }
        let sheets = self.output.iter().map(|path| {
            Ok(Target::File(path.clone(), format(path, command == Command::HandoutCutout)?))
        });
        let extras =
            [("key", &self.key, Target::Key as fn(_) -> _), ("guide", &self.guide, Target::Guide)];
        let extras = extras.into_iter().filter_map(|(option, path, target)| {
            let path = path.as_ref()?;
            Some(
                format(path, false)
                    .map(|_| target(path.clone()))
                    .map_err(|error| error.about(option)),
            )
        });
        sheets.chain(extras).collect()
    }
}

fn no_output(hint: &str) -> Error {
    Error::input("no output was given").hint(hint)
}

fn file(path: &Path) -> Result<Target> {
    Ok(Target::File(path.into(), Format::of(path)?))
}

fn printed(format: Option<Format>, screen: Option<Screen>) -> Result<Target> {
    match format.unwrap_or(Format::Txt) {
        format if format.is_binary() && screen.is_some() => {
            Err(Error::input(format!("a terminal cannot show the bytes of a {format}"))
                .hint(format!("write a file, as in -o board.{format}, or pipe it on")))
        }
        format => Ok(Target::Printed(format)),
    }
}

fn picture(target: Target) -> Result<Target> {
    match target.format().unwrap_or(Format::Txt) {
        format if format.is_picture() => Ok(target),
        format => {
            Err(Error::input(format!("this command draws pictures, and {format} is not one"))
                .hint("name a picture, as in -o figure.png"))
        }
    }
}

fn check_page_name(path: &Path) -> Result<()> {
    let extension = path.extension().unwrap_or_default();
    if PAGE_EXTENSIONS.iter().any(|html| extension.eq_ignore_ascii_case(html)) {
        return refuse_placeholders(path);
    }
    Err(Error::input(format!("{} is not the name of a web page", path.display()))
        .hint("end it with .html"))
}

/// The name with `{n}` filled in.
pub fn frame_name(path: &Path, n: usize) -> PathBuf {
    let fill = |name| template::fill(name, |key| (key == "n").then(|| Ok(n.to_string()))).ok();
    path.to_str().and_then(fill).map_or_else(|| path.into(), PathBuf::from)
}

/// A placeholder that is still in a name is a mistake: nobody wants a file called `{n}.png`.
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
