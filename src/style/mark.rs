//! An author's own marks on a board, as they are typed.

use std::fmt;
use std::str::{FromStr, SplitWhitespace};

use strum::{IntoStaticStr, VariantArray};

use super::Rgb;
use crate::board::place::{Crop, Defect, LineRange};
use crate::error::{Error, Result};
use crate::option::{Choice, Setting, Value};
use crate::words::nearest;

/// A label, dot, region, block, brace or arrow on a board, parsed from `KIND WHERE [WORD...][: TEXT]`.
///
/// ```
/// use triomino::{Mark, Style};
///
/// let style = Style::new().mark("region 4,4,4x4 dashed: a quarter".parse()?);
/// assert!("region 4,4".parse::<Mark>().is_err());
/// # Ok::<(), triomino::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Mark {
    source: String,
    pub(crate) site: Site,
    pub(crate) pen: Pen,
    pub(crate) text: String,
}

/// What a mark is, and where. What its numbers mean depends on the board.
#[derive(Clone, Copy, Debug)]
pub enum Site {
    Label(Defect),
    TileLabel(u64),
    Dot(Defect),
    Region(Crop),
    Block(Crop),
    /// With no stretch, along the whole side.
    Brace(Side, Option<LineRange>),
    Arrow(Defect, Defect),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Side {
    Top,
    Bottom,
    Left,
    Right,
}

impl Choice for Side {}

impl Side {
    /// Whether this is the top or the bottom.
    pub fn is_horizontal(self) -> bool {
        matches!(self, Self::Top | Self::Bottom)
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Pen {
    pub colour: Option<Rgb>,
    pub is_dashed: bool,
    pub is_shaded: bool,
}

/// One of each kind, for hints. Each fits an 8×8 board with or without `--one-based`.
const EXAMPLES: [&str; 6] = [
    "label 2,5: P",
    "dot 3,3",
    "region 4,4,4x4 dashed",
    "block 1,1,2x3 gold",
    "brace top 1-4: 4",
    "arrow 1,1 3,3",
];

fn kind_of(mark: &str) -> String {
    mark.split([' ', ':']).find(|word| !word.is_empty()).unwrap_or_default().to_lowercase()
}

impl Mark {
    /// Names the mark in an error, and adds an example of its kind.
    pub(crate) fn explain(&self, error: Error) -> Error {
        explain(&self.source, error)
    }
}

fn explain(source: &str, error: Error) -> Error {
    let (kind, kinds) = (kind_of(source), EXAMPLES.map(kind_of));
    // If no kind is near, `meant` is empty, and so every example is shown.
    let meant = nearest(&kind, kinds.iter().map(String::as_str)).unwrap_or_default();
    let like = EXAMPLES.iter().filter(|example| example.starts_with(meant));
    let examples = Vec::from_iter(like.map(|example| format!("'{example}'"))).join(", ");
    error.context(format!("`{source}`")).hint(format!("write it as in --mark {examples}"))
}

impl FromStr for Mark {
    type Err = Error;

    fn from_str(source: &str) -> Result<Self> {
        let source = source.trim();
        let (head, text) = source.split_once(':').unwrap_or((source, ""));
        let (head, text) = (head.to_lowercase(), text.trim());
        let words = &mut head.split_whitespace();
        let mark = site(words).and_then(|site| {
            let pen = words.try_fold(Pen::default(), with_word)?;
            if text.is_empty() && matches!(site, Site::Label(_) | Site::TileLabel(_)) {
                return Err(Error::input("a label needs its text, after a colon"));
            }
            Ok(Self { source: source.into(), site, pen, text: text.into() })
        });
        mark.map_err(|error| explain(source, error))
    }
}

fn site(words: &mut SplitWhitespace) -> Result<Site> {
    const RECTANGLE: &str = "a top-left square and a size, with no space";
    let has_more =
        |words: &SplitWhitespace, is_it: fn(&str) -> bool| words.clone().next().is_some_and(is_it);
    Ok(match words.next().unwrap_or_default() {
        "label" if has_more(words, |word| word == "tile") => {
            words.next();
            Site::TileLabel(take(words, "the number of a tile")?)
        }
        "label" => Site::Label(square(words)?),
        "dot" => Site::Dot(square(words)?),
        "region" => Site::Region(take(words, RECTANGLE)?),
        "block" => Site::Block(take(words, RECTANGLE)?),
        "arrow" => Site::Arrow(square(words)?, square(words)?),
        "brace" => {
            let side = take(words, "top, bottom, left or right")?;
            let is_partial = has_more(words, |word| with_word(Pen::default(), word).is_err());
            Site::Brace(
                side,
                is_partial.then(|| take(words, "a range of rows or columns")).transpose()?,
            )
        }
        other => return Err(Error::input(format!("`{other}` is not a kind of mark"))),
    })
}

fn take<T: Setting>(words: &mut SplitWhitespace, wanted: &str) -> Result<T> {
    let word = words.next().ok_or_else(|| Error::input(format!("it lacks {wanted}")))?;
    T::read(&Value::text(word)).map_err(|_| Error::input(format!("`{word}` should be {wanted}")))
}

fn square(words: &mut SplitWhitespace) -> Result<Defect> {
    const SQUARE: &str = "a square: ROW,COL with no space, or a chess name";
    match take(words, SQUARE)? {
        Defect::Random | Defect::None => Err(Error::input(format!("it needs {SQUARE}"))),
        square => Ok(square),
    }
}

fn with_word(pen: Pen, word: &str) -> Result<Pen> {
    // Hex needs its `#` here, or a stray number would pass for a colour.
    let colour = word.parse().ok().filter(|_| !word.bytes().all(|byte| byte.is_ascii_hexdigit()));
    match word {
        "dashed" => Ok(Pen { is_dashed: true, ..pen }),
        "shaded" => Ok(Pen { is_shaded: true, ..pen }),
        _ if colour.is_some() => Ok(Pen { colour, ..pen }),
        _ => Err(Error::input(format!("`{word}` is not dashed, shaded, a CSS colour or #hex"))
            .hint("text comes after a colon")),
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.source)
    }
}

impl Setting for Mark {
    fn read(value: &Value) -> Result<Self> {
        value.to_string().parse()
    }

    fn write(&self) -> Value {
        Value::text(self)
    }
}
