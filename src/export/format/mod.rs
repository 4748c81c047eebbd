//! The file formats: their names, and the questions that other modules may ask about them.
//!
//! Every answer comes from the format's specification in `table.rs`. Other modules ask what a
//! format can do, and do not list formats themselves, so a new format needs no change to them.

mod spec;
mod table;

use std::path::Path;
use std::{fmt, str::FromStr};

use spec::Frames;
pub(super) use spec::{Content, Fonts, Limits, PictureSpec};
use strum::VariantArray;
pub use table::Format;

use crate::error::{Error, Result};
use crate::layout::Medium;
use crate::message::{Message, catalogued};
use crate::option::{Setting, Value};

/// Names and lists.
impl Format {
    /// Every format, in the order in which help texts list them.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }

    /// The format that a path's extension names.
    pub(crate) fn of(path: &Path) -> Result<Self> {
        let format = match path.extension() {
            Some(extension) => extension.to_string_lossy().parse(),
            None => Err(Error::input("it has no extension").hint(Self::hint_of_names())),
        };
        format
            .map_err(|error| error.context(format!("cannot tell the format of {}", path.display())))
    }

    /// The extensions that a file in this format may have, with the default one first.
    pub(crate) fn extensions(self) -> Vec<&'static str> {
        let spec = self.spec();
        [&[spec.name], spec.aliases].concat()
    }

    /// The name with its article, as in "an svg".
    pub(crate) fn with_article(self) -> Message {
        catalogued!("a-format", english_article = self.spec().article, format = self)
    }

    /// A phrase for a message, as in "an svg file".
    pub(crate) fn a_file(self) -> Message {
        catalogued!("a-file", english_article = self.spec().article, format = self)
    }

    /// The names of the formats that pass a test, as in "png, svg or gif". `conjunction` is the
    /// word before the last name.
    pub(crate) fn list(is_wanted: impl Fn(Self) -> bool, conjunction: &str) -> String {
        let wanted = Self::all().filter(|&format| is_wanted(format));
        enumerate(wanted.map(|format| format.to_string()).collect(), conjunction)
    }

    /// The formats that pass a test as alternatives with their articles, as in "a pdf or a gif".
    pub(crate) fn alternatives(is_wanted: impl Fn(Self) -> bool) -> Message {
        let wanted = Self::all().filter(|&format| is_wanted(format));
        Message::any_of(wanted.map(Self::with_article))
    }

    /// The names of some formats, for a list in a message.
    pub(crate) fn names(is_wanted: impl Fn(Self) -> bool) -> impl Iterator<Item = Message> {
        Self::all().filter(move |&format| is_wanted(format)).map(Message::from)
    }

    fn hint_of_names() -> Message {
        let names: Vec<_> = Self::all().map(|format| format.spec().name).collect();
        catalogued!("the-formats-are", names = names.join(", "))
    }
}

/// Joins words with commas, and with a conjunction before the last.
fn enumerate(mut words: Vec<String>, conjunction: &str) -> String {
    let last = words.pop().unwrap_or_default();
    if words.is_empty() { last } else { format!("{} {conjunction} {last}", words.join(", ")) }
}

/// Capabilities. A data format has none of those that concern pictures.
impl Format {
    /// The part of the specification that only a picture format has.
    pub(super) fn picture_spec(self) -> Option<&'static PictureSpec> {
        match &self.spec().content {
            Content::Picture(spec) => Some(spec),
            Content::Data(_) => None,
        }
    }

    /// Whether it holds a drawing, rather than data about the tiles.
    pub(crate) fn is_picture(self) -> bool {
        self.picture_spec().is_some()
    }

    /// Whether its bytes would garble a terminal.
    pub(crate) fn is_binary(self) -> bool {
        self.spec().is_binary
    }

    /// Whether one file can hold several frames, as pages or as an animation.
    pub(crate) fn holds_frames(self) -> bool {
        self.picture_spec().is_some_and(|spec| spec.frames != Frames::One)
    }

    /// Whether a figure of several parts is written as frames if no layout is given.
    pub(crate) fn defaults_to_frames(self) -> bool {
        self.picture_spec().is_some_and(|spec| spec.defaults_to_frames)
    }

    /// Whether its frames are pages that the reader turns.
    pub(crate) fn is_paged(self) -> bool {
        self.picture_spec().is_some_and(|spec| spec.frames == Frames::Pages)
    }

    /// Whether its frames play by themselves.
    pub(crate) fn is_animated(self) -> bool {
        self.picture_spec().is_some_and(|spec| spec.frames == Frames::Animation)
    }

    pub(crate) fn holds_alt_text(self) -> bool {
        self.picture_spec().is_some_and(|spec| spec.holds_alt_text)
    }

    /// Whether the DPI decides its size on paper.
    pub(crate) fn holds_density(self) -> bool {
        self.picture_spec().is_some_and(|spec| spec.holds_density)
    }

    /// Whether an HTML `<img>` can show it.
    pub(crate) fn shows_on_web_page(self) -> bool {
        self.picture_spec().is_some_and(|spec| spec.shows_on_web_page)
    }

    /// Whether it can follow its reader's dark setting, as a vector picture on a web page can.
    pub(crate) fn can_turn_dark(self) -> bool {
        self.shows_on_web_page() && self.medium() == Medium::Vector
    }

    /// Whether the option `standalone` has any effect on it.
    pub(crate) fn can_be_standalone(self) -> bool {
        self.picture_spec().is_some_and(|spec| spec.can_be_standalone)
    }

    /// What a figure is laid out for. Data counts as vector, since it has neither pixels nor paper.
    pub(crate) fn medium(self) -> Medium {
        self.picture_spec().map_or(Medium::Vector, |spec| spec.medium)
    }
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let name = text.trim().trim_start_matches('.');
        let has_name = |format: &Self| {
            format.extensions().iter().any(|extension| extension.eq_ignore_ascii_case(name))
        };
        Self::all().find(has_name).ok_or_else(|| {
            Error::input(catalogued!("not-a-format", text)).hint(Self::hint_of_names())
        })
    }
}

impl fmt::Display for Format {
    /// Writes the default extension.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.spec().name)
    }
}

impl Setting for Format {
    fn read(value: &Value) -> Result<Self> {
        value.to_string().parse()
    }

    fn write(&self) -> Value {
        Value::text(self)
    }
}

#[cfg(test)]
mod tests {
    use super::Format;

    #[test]
    fn every_extension_names_its_own_format() {
        for format in Format::all() {
            for extension in format.extensions() {
                assert_eq!(extension.to_uppercase().parse().ok(), Some(format));
            }
        }
    }

    #[test]
    fn lists_read_as_english() {
        use Format::{Gif, Png, Svg};
        assert_eq!(Format::list(|format| format == Png, "or"), "png");
        let three = |format| [Png, Svg, Gif].contains(&format);
        assert_eq!(Format::list(three, "and"), "png, svg and gif");
        assert_eq!(
            Format::alternatives(three).spelt(&crate::message::Keywords),
            "a png, an svg or a gif"
        );
    }
}
