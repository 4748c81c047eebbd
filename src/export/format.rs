//! The formats, and their names.

use std::path::Path;
use std::{fmt, str::FromStr};

use crate::error::{Error, Result};
use crate::layout::Medium;
use crate::option::{Setting, Value};

/// A kind of file. It parses from its extension, in any letter case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// An indexed PNG that carries its DPI.
    Png,
    /// An SVG of plain paths.
    Svg,
    /// A vector PDF with real text, cropped to the figure. It needs the default feature `pdf`.
    Pdf,
    /// A TikZ picture to `\input`.
    Tex,
    /// A GIF.
    Gif,
    /// A JPEG.
    Jpeg,
    /// A lossless WebP.
    WebP,
    /// The tiles' numbers, a row a line.
    Txt,
    /// The tiles' squares and colours.
    Json,
}

const EXTENSIONS: &[(Format, &str)] = &[
    (Format::Png, "png"),
    (Format::Svg, "svg"),
    (Format::Pdf, "pdf"),
    (Format::Tex, "tex"),
    (Format::Gif, "gif"),
    (Format::Jpeg, "jpg"),
    (Format::WebP, "webp"),
    (Format::Txt, "txt"),
    (Format::Json, "json"),
];
const ALIASES: &[(Format, &str)] = &[(Format::Jpeg, "jpeg"), (Format::Tex, "tikz")];

impl Format {
    pub(crate) fn of(path: &Path) -> Result<Self> {
        let extension = path.extension().map(|extension| extension.to_string_lossy());
        let format = match extension {
            Some(extension) => extension.parse(),
            None => Err(Error::input("it has no extension").hint(Self::choices())),
        };
        let context = format!("cannot tell the format of {}", path.display());
        format.map_err(|error| error.context(context))
    }

    /// The extensions that a file in this format may have, with the usual one first.
    pub(crate) fn extensions(self) -> Vec<&'static str> {
        let all = EXTENSIONS.iter().chain(ALIASES);
        all.filter(|&&(format, _)| format == self).map(|&(_, extension)| extension).collect()
    }

    /// With its article, for a message.
    pub(crate) fn a_file(self) -> String {
        format!("{} {self} file", if self == Self::Svg { "an" } else { "a" })
    }

    pub(crate) fn is_picture(self) -> bool {
        !matches!(self, Self::Txt | Self::Json)
    }

    pub(crate) fn is_binary(self) -> bool {
        self == Self::Pdf || self.medium() == Medium::Raster
    }

    pub(crate) fn holds_alt_text(self) -> bool {
        self.is_picture() && !matches!(self, Self::Jpeg | Self::WebP)
    }

    /// Whether its size on paper follows from the DPI.
    pub(crate) fn holds_density(self) -> bool {
        matches!(self, Self::Png | Self::Jpeg | Self::Pdf | Self::Tex)
    }

    pub(crate) fn medium(self) -> Medium {
        match self {
            Self::Png | Self::Gif | Self::Jpeg | Self::WebP => Medium::Raster,
            Self::Pdf | Self::Tex => Medium::Paper,
            Self::Svg | Self::Txt | Self::Json => Medium::Vector,
        }
    }

    fn choices() -> String {
        let names = Vec::from_iter(EXTENSIONS.iter().map(|&(_, name)| name));
        format!("the formats are {}; name the file as in board.png", names.join(", "))
    }
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let name = text.trim().trim_start_matches('.');
        let found =
            EXTENSIONS.iter().chain(ALIASES).find(|(_, known)| known.eq_ignore_ascii_case(name));
        found.map(|&(format, _)| format).ok_or_else(|| {
            Error::input(format!("`{text}` is not a format that triomino writes"))
                .hint(Self::choices())
        })
    }
}

impl fmt::Display for Format {
    /// Writes the usual extension.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let found = EXTENSIONS.iter().find(|(format, _)| format == self);
        f.write_str(found.map_or("", |(_, name)| name))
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
