//! Where a recipe's results go, and in which formats.

use std::path::{Path, PathBuf};

use super::Recipe;
use crate::error::{Error, Result};
use crate::export::Format;
use crate::host::{Screen, is_dash};
use crate::message::{Message, catalogued, message};
use crate::notation::template;
use crate::option::Key;

/// The extensions of a web page.
pub const PAGE_EXTENSIONS: [&str; 2] = ["html", "htm"];

/// One place that a result goes to. Paths are as the recipe has them.
#[derive(Clone)]
pub enum Target {
    File(PathBuf, Format),
    /// A file for each frame, under a name that holds `{n}`.
    Numbered(PathBuf, Format),
    /// A handout's answers.
    Key(PathBuf),
    /// The teacher's guide to a handout.
    Guide(PathBuf),
    /// An interactive web page.
    Page(PathBuf),
    /// Standard output.
    Printed(Format),
    /// The coloured view on a terminal.
    Screen(Screen),
}

impl Target {
    pub fn format(&self) -> Option<Format> {
        match *self {
            Self::File(_, format) | Self::Numbered(_, format) | Self::Printed(format) => {
                Some(format)
            }
            Self::Key(_) | Self::Guide(_) => Some(Format::Pdf),
            // A page draws its board as an SVG, and so has a use for the same options.
            Self::Page(_) => Some(Format::Svg),
            Self::Screen(_) => None,
        }
    }

    pub fn picture_format(&self) -> Option<Format> {
        self.format().filter(|format| format.is_picture())
    }

    /// The key of the option that names the target's file, and that name.
    pub fn file(&self) -> Option<(&'static str, &Path)> {
        match self {
            Self::File(name, _) | Self::Numbered(name, _) | Self::Page(name) => {
                Some((Key::OUTPUT, name))
            }
            Self::Key(name) => Some((Key::KEY, name)),
            Self::Guide(name) => Some((Key::GUIDE, name)),
            Self::Printed(_) | Self::Screen(_) => None,
        }
    }

    /// The extensions that suit the target's content.
    pub fn extensions(&self) -> Vec<&'static str> {
        if let Self::Page(_) = self {
            return PAGE_EXTENSIONS.into();
        }
        self.format().map(Format::extensions).unwrap_or_default()
    }

    /// A file in the format of its extension.
    pub fn by_extension(name: &Path) -> Result<Self> {
        Ok(Self::File(name.into(), Format::of(name)?))
    }

    /// Refuses a target that is not a picture.
    pub fn only_picture(self) -> Result<Self> {
        let format = self.format().unwrap_or(Format::Txt);
        if format.is_picture() {
            return Ok(self);
        }
        Err(Error::input(catalogued!("only-pictures", format)).hint(name_a_picture()))
    }

    /// Makes a picture with `{n}` in its name a file for each frame.
    fn numbered(self) -> Self {
        match self {
            Self::File(name, format) if format.is_picture() && frame_name(&name, 0) != name => {
                Self::Numbered(name, format)
            }
            target => target,
        }
    }
}

impl Recipe {
    /// The recipe's targets. `screen` is the terminal that shows standard output, if one does.
    pub(super) fn targets(&self, screen: Option<Screen>) -> Result<Vec<Target>> {
        let spec = self.command.spec();
        let targets = (spec.targets)(self, screen).map_err(|error| error.about(Key::OUTPUT))?;
        if spec.uses(Key::LAYOUT) {
            return Ok(targets.into_iter().map(Target::numbered).collect());
        }
        Ok(targets)
    }
}

/// The targets of a command that only draws pictures, and so must be told of one.
pub fn pictures(recipe: &Recipe, screen: Option<Screen>) -> Result<Vec<Target>> {
    if recipe.output.output.is_empty() && recipe.output.format.is_empty() {
        return Err(no_output(name_a_picture()));
    }
    files_or_stream(recipe, screen)?.into_iter().map(Target::only_picture).collect()
}

/// Either files in any format, or standard output, which gets `txt` unless a format is given.
pub fn files_or_stream(recipe: &Recipe, screen: Option<Screen>) -> Result<Vec<Target>> {
    let format = match recipe.output.format[..] {
        [] => None,
        [format] => Some(format),
        [_, _, ..] => {
            return Err(Error::input("only `batch` takes several formats")
                .hint(message!("name a file for each, as in [output=a.png] [output=a.svg]"))
                .about(Key::FORMAT));
        }
    };
    match (&recipe.output.output[..], format) {
        ([], _) => Ok(vec![printed(format, screen)?]),
        ([name], _) if is_dash(name) => Ok(vec![printed(format, screen)?]),
        ([name], Some(format)) => Ok(vec![Target::File(name.clone(), format)]),
        (_, Some(_)) => Err(Error::input(message!("[format] needs a single output"))
            .hint("leave it out: each file takes its format from its extension")
            .about(Key::FORMAT)),
        (names, None) if names.iter().any(|name| is_dash(name)) => {
            Err(Error::input(message!("[output=-] cannot be combined with other outputs"))
                .hint("run once for standard output, and once for the files"))
        }
        (names, None) => names.iter().map(|name| Target::by_extension(name)).collect(),
    }
}

fn printed(format: Option<Format>, screen: Option<Screen>) -> Result<Target> {
    let format = format.unwrap_or(Format::Txt);
    if format.is_binary() && screen.is_some() {
        return Err(Error::input(format!("a terminal cannot show the bytes of a {format}"))
            .hint(message!("write a file, as in [output=board.{format}], or pipe it on", format)));
    }
    Ok(Target::Printed(format))
}

/// The name of a command's one output. `advice` says how to give it.
pub fn only_output(recipe: &Recipe, advice: Message) -> Result<&PathBuf> {
    match &recipe.output.output[..] {
        [only] => Ok(only),
        [] => Err(no_output(advice)),
        [_, _, ..] => Err(Error::input("this command takes one output").hint(advice)),
    }
}

pub fn no_output(advice: Message) -> Error {
    Error::input("no output was given").hint(advice)
}

fn name_a_picture() -> Message {
    catalogued!("name-a-picture")
}

pub fn check_page_name(name: &Path) -> Result<()> {
    let extension = name.extension().unwrap_or_default();
    if PAGE_EXTENSIONS.iter().any(|html| extension.eq_ignore_ascii_case(html)) {
        return refuse_placeholders(name);
    }
    Err(Error::input(format!("{} is not the name of a web page", name.display()))
        .hint("end it with .html"))
}

/// A name with `{n}` filled in.
pub fn frame_name(pattern: &Path, frame: usize) -> PathBuf {
    let number = |name: &str| (name == "n").then(|| Ok(frame.to_string()));
    let filled = pattern.to_str().and_then(|pattern| template::fill(pattern, number).ok());
    filled.map_or_else(|| pattern.into(), PathBuf::from)
}

/// A placeholder that is still in a name is a mistake: nobody wants a file called `{n}.png`.
pub fn refuse_placeholders(path: &Path) -> Result<()> {
    let refuse = |name: &str| {
        let hint = match name {
            "n" => "it numbers the frames of steps, explain and lecture".into(),
            "row" | "col" | "chess" | "index" | "ext" => message!(
                "`batch` takes it, as in [output=boards] [template={chess}.{ext}]; frames take {n}"
            ),
            _ => return None,
        };
        let message = format!("{{{name}}} is not filled in, in {}", path.display());
        Some(Err(Error::input(message).hint(hint)))
    };
    template::fill(&path.to_string_lossy(), refuse).map(drop)
}
