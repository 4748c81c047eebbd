//! Parses the marks that an author puts on a board, such as `region 4,4,4x4 dashed: a quarter`.
//!
//! The module `figure` places and draws them, once the board is known.

use std::fmt;
use std::iter::Peekable;
use std::str::{FromStr, SplitWhitespace};

use strum::{IntoStaticStr, VariantArray};

use super::Rgb;
use crate::board::TileName;
use crate::board::place::{Crop, Defect, LineRange};
use crate::error::{Error, Result};
use crate::message::{Message, catalogued};
use crate::option::{Choice, Key, Setting, Value};
use crate::words::nearest;

/// The most rectangles that one region joins.
const MOST_RECTANGLES: usize = 32;

/// A label, a region, a brace or another mark on a board, parsed from `KIND WHERE [WORD...][: TEXT]`.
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
    /// The mark as it was typed, which is also how it is written back.
    source: String,
    pub(crate) site: Site,
    pub(crate) pen: Pen,
    /// The side of the mark on which the author wants its text.
    pub(crate) text_side: Option<Side>,
    /// What follows the colon. Only a label must have any.
    pub(crate) text: String,
}

/// The kind of a mark, and where it goes.
///
/// Squares stay as they were typed, since what their numbers mean depends on the board. A
/// [`Defect`] here only names a square, and is never `Random` or `None`.
#[derive(Clone, Debug)]
pub enum Site {
    /// Text on a square.
    Label(Defect),
    /// Text on the tile with this number or name.
    TileLabel(TileName),
    /// A dot on a square.
    Dot(Defect),
    /// A cross on a square.
    Cross(Defect),
    /// A dashed tile on three squares, which is no part of the board.
    Ghost([Defect; 3]),
    /// One outline around one or more rectangles of squares.
    Region(Vec<Crop>),
    /// A filled rectangle that hides the tiles beneath it.
    Block(Crop),
    /// A brace beside some rows or columns, or along the whole side if there is no range.
    Brace(Side, Option<LineRange>),
    /// An arrow from one square to another.
    Arrow(Defect, Defect),
    /// A line from one square to another.
    Line(Defect, Defect),
    /// Some rows or columns that the picture leaves out.
    Gap(Axis, LineRange),
}

/// The rows of a board, or its columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Rows,
    Cols,
}

/// A side of a board.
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

    /// The side that a word after a mark's place chooses for its text.
    fn of_text(word: &str) -> Option<Self> {
        match word {
            "above" => Some(Self::Top),
            "below" => Some(Self::Bottom),
            "left" => Some(Self::Left),
            "right" => Some(Self::Right),
            _ => None,
        }
    }
}

/// How a mark is drawn, from the words between its place and its colon.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pen {
    /// The author's colour, in place of the theme's.
    pub colour: Option<Rgb>,
    pub is_dashed: bool,
    pub is_shaded: bool,
    /// Whether lines are as light as a wall.
    pub is_thin: bool,
}

impl Pen {
    /// This pen as one more word changes it.
    fn with_word(self, word: &str) -> Result<Self> {
        if word == "dashed" {
            Ok(Self { is_dashed: true, ..self })
        } else if word == "shaded" {
            Ok(Self { is_shaded: true, ..self })
        } else if word == "thin" {
            Ok(Self { is_thin: true, ..self })
        } else if let Some(colour) = Rgb::of_word(word) {
            Ok(Self { colour: Some(colour), ..self })
        } else {
            Err(Error::input(catalogued!("not-a-pen-word", word))
                .hint(catalogued!("text-after-colon")))
        }
    }
}

/// A mark of each kind, for hints. Each fits an 8×8 board, with or without `one-based`.
const EXAMPLES: [&str; 10] = [
    "label 2,5: P",
    "dot 3,3",
    "cross 2,2",
    "ghost 1,1 1,2 2,1",
    "region 4,4,4x4 dashed",
    "block 1,1,2x3 gold",
    "brace top 1-4: 4",
    "arrow 1,1 3,3",
    "line 1,3 3,3",
    "gap rows 4-5",
];

/// The first word of a mark, in lower case.
fn kind_of(mark: &str) -> String {
    mark.split([' ', ':']).find(|word| !word.is_empty()).unwrap_or_default().to_lowercase()
}

/// Quotes a mark in front of an error, and adds an example of the kind that was probably meant. If
/// no kind is close, the hint has an example of each.
fn explain(source: &str, error: Error) -> Error {
    let kinds = EXAMPLES.map(kind_of);
    let meant = nearest(&kind_of(source), kinds.iter().map(String::as_str));
    let mut examples: Vec<Message> = Vec::new();
    for example in EXAMPLES {
        if meant.is_some_and(|kind| !example.starts_with(kind)) {
            continue;
        }
        // Only the first example repeats the name of the option.
        if examples.is_empty() {
            examples.push(Message::setting(Key::MARK, example));
        } else {
            examples.push(format!("'{example}'").into());
        }
    }
    let hint = catalogued!("write-as-in", example = Message::joined(examples, ", "));
    error.context(format!("`{source}`")).hint(hint)
}

impl Mark {
    /// The label that shows the text of a tile which was placed by hand. No warning quotes it.
    pub(crate) fn tile_label(number: u64, text: &str) -> Self {
        Self {
            source: String::new(),
            site: Site::TileLabel(TileName::Number(number)),
            pen: Pen::default(),
            text_side: None,
            text: text.into(),
        }
    }

    /// Quotes the mark in front of an error, and adds an example of its kind.
    pub(crate) fn explain(&self, error: Error) -> Error {
        explain(&self.source, error)
    }

    fn parse(source: &str) -> Result<Self> {
        let (head, text) = source.split_once(':').unwrap_or((source, ""));
        let lower_case = head.to_lowercase();
        let mut words = lower_case.split_whitespace().peekable();
        let mut site = take_site(&mut words)?;
        // Only a tile's name keeps its letter case.
        if let Site::TileLabel(TileName::Name(name)) = &mut site {
            *name = head.split_whitespace().nth(2).unwrap_or(name).into();
        }
        let mut pen = Pen::default();
        let mut text_side = None;
        for word in words {
            match Side::of_text(word) {
                None => pen = pen.with_word(word)?,
                Some(_) if matches!(site, Site::Brace(..)) => {
                    return Err(Error::input(catalogued!("brace-text-side", word)));
                }
                Some(side) if text_side.is_some_and(|earlier| earlier != side) => {
                    return Err(Error::input(catalogued!("text-on-one-side")));
                }
                side => text_side = side,
            }
        }
        let text = text.trim();
        if matches!(site, Site::Gap(..)) && (!text.is_empty() || text_side.is_some()) {
            return Err(Error::input(catalogued!("gap-has-no-text")));
        }
        if text.is_empty() && matches!(site, Site::Label(_) | Site::TileLabel(_)) {
            return Err(Error::input(catalogued!("label-needs-text")));
        }
        Ok(Self { source: source.into(), site, pen, text_side, text: text.into() })
    }
}

impl FromStr for Mark {
    type Err = Error;

    fn from_str(source: &str) -> Result<Self> {
        let source = source.trim();
        Self::parse(source).map_err(|error| explain(source, error))
    }
}

/// The words in front of a mark's colon that are still to be read.
type Words<'a> = Peekable<SplitWhitespace<'a>>;

/// Reads the kind of a mark, and the words that say where it goes.
fn take_site(words: &mut Words) -> Result<Site> {
    let rectangle = || catalogued!("wanted-rectangle");
    Ok(match words.next().unwrap_or_default() {
        "label" => match words.next_if_eq(&"tile") {
            Some(_) => Site::TileLabel(take(words, catalogued!("wanted-tile"))?),
            None => Site::Label(take_square(words)?),
        },
        "dot" => Site::Dot(take_square(words)?),
        "cross" => Site::Cross(take_square(words)?),
        "ghost" => Site::Ghost([take_square(words)?, take_square(words)?, take_square(words)?]),
        "region" => {
            let mut rectangles = vec![take(words, rectangle())?];
            while words.peek().is_some_and(|word| word.contains(',') && !is_option(word)) {
                if rectangles.len() == MOST_RECTANGLES {
                    return Err(Error::limit(catalogued!(
                        "region-too-complex",
                        most = MOST_RECTANGLES
                    )));
                }
                rectangles.push(take(words, rectangle())?);
            }
            Site::Region(rectangles)
        }
        "line" => Site::Line(take_square(words)?, take_square(words)?),
        "block" => Site::Block(take(words, rectangle())?),
        "arrow" => Site::Arrow(take_square(words)?, take_square(words)?),
        "gap" => {
            let axis = match words.next() {
                Some("rows" | "row") => Axis::Rows,
                Some("cols" | "col" | "columns" | "column") => Axis::Cols,
                _ => return Err(Error::input(catalogued!("gap-needs-axis"))),
            };
            Site::Gap(axis, take(words, catalogued!("wanted-range"))?)
        }
        "brace" => {
            let side = take(words, catalogued!("wanted-side"))?;
            // The range may be left out, so the next word is one only if it is no word for the pen.
            let has_range = words.peek().is_some_and(|word| !is_option(word));
            let range =
                if has_range { Some(take(words, catalogued!("wanted-range"))?) } else { None };
            Site::Brace(side, range)
        }
        other => return Err(Error::input(catalogued!("not-a-mark", other))),
    })
}

/// Whether a word tells how a mark is drawn, and so is no part of its place.
fn is_option(word: &str) -> bool {
    Side::of_text(word).is_some() || Pen::default().with_word(word).is_ok()
}

/// Reads the next word as a `T`. `wanted` describes that for the error.
fn take<T: Setting>(words: &mut Words, wanted: Message) -> Result<T> {
    let word = words.next().ok_or_else(|| Error::input(catalogued!("mark-lacks", wanted)))?;
    T::read(&Value::text(word)).map_err(|_| Error::input(catalogued!("should-be", word, wanted)))
}

/// Reads the next word as the name of one square.
fn take_square(words: &mut Words) -> Result<Defect> {
    let square = || catalogued!("wanted-square");
    match take(words, square())? {
        square @ (Defect::At(..) | Defect::Chess(..)) => Ok(square),
        Defect::Random | Defect::None => {
            Err(Error::input(catalogued!("mark-needs", wanted = square())))
        }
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
