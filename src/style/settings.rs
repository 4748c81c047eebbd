//! Every option of a style, by name. The command line and style files both go through this table.

use std::path::PathBuf;

use super::{Axes, DefectMark, Style, Theme};
use crate::colour::Colouring;
use crate::error::{Error, Result};

pub struct Setting {
    pub name: &'static str,
    /// What it takes: a placeholder in capitals, or words between bars. A switch has [`SWITCH`].
    pub value: &'static str,
    pub group: Group,
    pub help: &'static str,
    set: fn(&mut Style, &str) -> Result<()>,
}

impl Setting {
    /// The words that it takes, if it takes nothing else.
    pub fn choices(&self) -> Option<impl Iterator<Item = &'static str> + use<>> {
        (!self.value.contains(char::is_uppercase)).then(|| self.value.split('|'))
    }

    /// A switch that is off is as good as one that was never set.
    pub fn is_turned_off(&self, text: &str) -> bool {
        self.value == SWITCH && text.trim().eq_ignore_ascii_case("false")
    }

    pub fn apply(&self, style: &mut Style, text: &str) -> Result<()> {
        match self.is_turned_off(text) {
            true => style.typed.remove(self.name),
            false => style.typed.insert(self.name, text.into()),
        };
        (self.set)(style, text)
    }
}

pub const SWITCH: &str = "true|false";

/// What a setting concerns, as a bit, so that a command can name the groups that it takes.
pub type Group = u8;
pub const SIZE: Group = 1;
pub const PAGE: Group = 2;
pub const BOARD: Group = 4;
pub const PART: Group = 8;
/// Those of the above that a handout takes.
pub const PRINTED: Group = 16;
/// Those that an interactive page takes.
pub const PLAYED: Group = 32;
/// For figures that have words of their own.
pub const CAPTIONED: Group = 64;
/// The axes alone, for a board without tiles.
pub const AXES: Group = 128;

#[rustfmt::skip]
pub const SETTINGS: &[Setting] = &[
    Setting { name: "cell", value: "LEN", group: SIZE | PRINTED,
        help: "The side of one square, such as 16 or 5mm",
        set: |style, text| put(&mut style.cell, text.parse()) },
    Setting { name: "width", value: "LEN", group: SIZE,
        help: "The width of the whole figure, met exactly [default: about 1024; within 10 by 6 cm in pdf and tex]",
        set: |style, text| put(&mut style.width, text.parse()) },
    Setting { name: "height", value: "LEN", group: SIZE,
        help: "The height of the whole figure, met exactly",
        set: |style, text| put(&mut style.height, text.parse()) },
    Setting { name: "margin", value: "LEN", group: SIZE | PRINTED,
        help: "The least space around the figure",
        set: |style, text| put(&mut style.margin, text.parse()) },
    Setting { name: "dpi", value: "N", group: SIZE,
        help: "Pixels to the inch: converts lengths, and is written into a png or jpg [default: 300]",
        set: |style, text| put(&mut style.dpi, number(text)) },

    Setting { name: "theme", value: "light|dark|print", group: PAGE | PRINTED | PLAYED,
        help: "The ground and the inks; print is black and greys only [default: light]",
        set: |style, text| put(&mut style.theme, word(text, &[("light", Theme::Light), ("dark", Theme::Dark), ("print", Theme::Print)])) },
    Setting { name: "palette", value: "NAME|C,C,C,C", group: PAGE | PRINTED | PLAYED,
        help: "classic, bold, ocean, orchard, pastel or grey, or four colours such as orange,powderblue,ivory,4C84C4",
        set: |style, text| put(&mut style.palette, text.parse()) },
    Setting { name: "background", value: "C|none", group: PAGE | PLAYED,
        help: "The colour behind the figure",
        set: |style, text| put(&mut style.background, match word(text, &[("none", ()), ("transparent", ())]) {
            Ok(()) => Ok(None),
            Err(_) => text.parse().map(Some),
        }) },
    Setting { name: "title", value: "TEXT", group: PAGE | PRINTED | PLAYED,
        help: "A heading; {row}, {col} and {chess} stand for the defect",
        set: |style, text| put(&mut style.title, Ok(text.into())) },
    Setting { name: "alt", value: "TEXT", group: PAGE | PRINTED | PLAYED,
        help: "The text for readers who cannot see it [default: a description]",
        set: |style, text| put(&mut style.alt, Ok(text.into())) },
    Setting { name: "captions", value: "none|TEXT", group: CAPTIONED,
        help: "Drop the words under the parts, or give your own, as in 'First|Second|Third'",
        set: |style, text| put(&mut style.captions, Ok(match word(text, &[("none", ())]) {
            Ok(()) => Vec::new(),
            Err(_) => between_bars(text),
        })) },
    Setting { name: "font", value: "FILE", group: PAGE | PRINTED,
        help: "A TrueType or OpenType font, for other scripts than Latin, Greek and Cyrillic",
        set: |style, text| put(&mut style.font, Ok(PathBuf::from(text))) },

    Setting { name: "colouring", value: "four|three|corners|level|orientation|none", group: BOARD | PLAYED,
        help: "How tiles get their colours; four, three and corners keep neighbours apart [default: four]",
        set: |style, text| put(&mut style.colouring, word(text, Colouring::NAMES)) },
    Setting { name: "defect-colour", value: "C", group: BOARD | PRINTED | PLAYED,
        help: "The fill of the defect",
        set: |style, text| put(&mut style.defect_colour, text.parse()) },
    Setting { name: "defect-mark", value: "cross|dot|none", group: BOARD | PRINTED | PLAYED,
        help: "The sign on the defect; none also drops its ring on a large board [default: cross]",
        set: |style, text| put(&mut style.defect_mark, word(text, &[("cross", DefectMark::Cross), ("dot", DefectMark::Dot), ("none", DefectMark::None)])) },
    Setting { name: "outline", value: "LEN", group: BOARD | PRINTED,
        help: "The width of the walls",
        set: |style, text| put(&mut style.outline, text.parse()) },
    Setting { name: "gap", value: "LEN", group: BOARD,
        help: "The space between tiles",
        set: |style, text| put(&mut style.gap, text.parse()) },
    Setting { name: "round", value: "LEN", group: BOARD,
        help: "The radius of the tiles' corners",
        set: |style, text| put(&mut style.round, text.parse()) },
    Setting { name: "grid", value: SWITCH, group: BOARD,
        help: "Show the lines between the squares",
        set: |style, text| switch(&mut style.grid, text) },
    Setting { name: "chequer", value: SWITCH, group: BOARD | PRINTED,
        help: "Show a chessboard beneath the tiles",
        set: |style, text| switch(&mut style.chequer, text) },
    Setting { name: "quadrants", value: SWITCH, group: BOARD,
        help: "Show the cuts of the recursion",
        set: |style, text| switch(&mut style.quadrants, text) },
    Setting { name: "hatch", value: SWITCH, group: BOARD,
        help: "Use patterns in place of colours",
        set: |style, text| switch(&mut style.hatch, text) },
    Setting { name: "labels", value: "none|number", group: BOARD,
        help: "What to write on each tile",
        set: |style, text| word(text, &[("none", false), ("number", true)]).map(|on| style.labels = on) },
    Setting { name: "axes", value: "none|index|chess", group: BOARD | PRINTED | AXES,
        help: "Name the rows and columns",
        set: |style, text| word(text, &[("none", Axes::None), ("index", Axes::Index), ("chess", Axes::Chess)]).map(|axes| style.axes = axes) },

    Setting { name: "highlight", value: "N,N,...", group: PART,
        help: "Tiles to stress, by number",
        set: |style, text| numbers(text).map(|numbers| style.highlight = numbers) },
    Setting { name: "step", value: "N", group: PART,
        help: "Only the first N tiles; 0 is the board with only its given tiles",
        set: |style, text| put(&mut style.step, number(text)) },
    Setting { name: "depth", value: "D", group: PART,
        help: "Only the top D levels of the recursion",
        set: |style, text| put(&mut style.depth, number(text)) },
    Setting { name: "window", value: "ROW,COL,ROWSxCOLS", group: PART,
        help: "Only this part of the board, such as 100,200,16x16",
        set: |style, text| put(&mut style.window, Ok(text.into())) },
];

/// The setting with a name, in British or American spelling.
pub fn find(name: &str) -> Option<&'static Setting> {
    let name = name.replace('_', "-").replace("color", "colour").replace("checker", "chequer");
    SETTINGS.iter().find(|setting| setting.name == name)
}

fn put<T>(field: &mut Option<T>, value: Result<T>) -> Result<()> {
    value.map(|value| *field = Some(value))
}

fn switch(field: &mut bool, text: &str) -> Result<()> {
    word(text, &[("true", true), ("false", false)]).map(|on| *field = on)
}

fn word<T: Copy>(text: &str, words: &[(&str, T)]) -> Result<T> {
    let found = words.iter().find(|(word, _)| word.eq_ignore_ascii_case(text.trim()));
    found.map(|&(_, value)| value).ok_or_else(|| {
        let words = Vec::from_iter(words.iter().map(|&(word, _)| word));
        Error::input(format!("`{text}` is not one of the choices"))
            .hint(format!("they are {}", words.join(", ")))
    })
}

fn number<T: std::str::FromStr>(text: &str) -> Result<T> {
    text.trim().parse().map_err(|_| {
        Error::input(format!("`{text}` is not a number that will do here"))
            .hint("give a whole number, such as 3")
    })
}

/// A bar after a backslash is part of the text.
fn between_bars(text: &str) -> Vec<String> {
    let mut parts = Vec::<String>::new();
    for piece in text.split('|') {
        match parts.last_mut() {
            Some(last) if last.ends_with('\\') => {
                last.pop();
                last.extend(["|", piece]);
            }
            _ => parts.push(piece.into()),
        }
    }
    parts.iter().map(|part| part.trim().into()).collect()
}

/// In order, and each once.
fn numbers(text: &str) -> Result<Vec<u64>> {
    let mut numbers = text
        .split([',', ' '])
        .filter(|part| !part.is_empty())
        .map(number)
        .collect::<Result<Vec<_>>>()?;
    numbers.sort_unstable();
    numbers.dedup();
    Ok(numbers)
}
