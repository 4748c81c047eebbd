//! What stands for one square.

use crate::message::{Message, catalogued};
use std::fmt;

pub const ZERO: Token = Token::Number(0);
pub const DOT: Token = Token::Symbol('.');
pub const DASH: Token = Token::Symbol('-');

/// What programs print for a square with nothing on it.
const NOTHING: [&str; 10] =
    ["none", "null", "nan", "nil", "na", "n/a", "undefined", "empty", "hole", "missing"];

/// What a text has for one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Token<'a> {
    /// An empty cell of a spreadsheet, or a space in a drawing.
    Blank,
    Number(u64),
    /// A number below zero, without its sign.
    Negative(u64),
    Symbol(char),
    /// A word for nothing, such as `None`. Unlike a blank, it shows that a square is there.
    Nothing(&'a str),
    /// Anything longer. It usually shows that its line is prose and not a row.
    Word(&'a str),
}

impl<'a> Token<'a> {
    pub fn is_word(self) -> bool {
        matches!(self, Self::Word(_))
    }

    /// Whether the token is one of the common marks of a missing square.
    pub fn is_common_mark(self) -> bool {
        match self {
            Self::Blank | Self::Negative(_) | Self::Nothing(_) => true,
            Self::Number(number) => number == 0,
            Self::Symbol(symbol) => "xX#*".contains(symbol),
            Self::Word(_) => false,
        }
    }

    /// Whether the token could only be a tile's label, or a mark of the author's own.
    pub fn is_label(self) -> bool {
        !self.is_common_mark() && self != DOT && self != DASH
    }

    /// Whether the token is a symbol that is neither a letter nor a digit.
    pub fn is_sign(self) -> bool {
        matches!(self, Self::Symbol(symbol) if !symbol.is_alphanumeric())
    }

    pub fn of_char(symbol: char) -> Self {
        match symbol.to_digit(10) {
            Some(digit) => Self::Number(digit.into()),
            None if symbol.is_whitespace() => Self::Blank,
            None => Self::Symbol(symbol),
        }
    }

    /// The token of the text between two separators.
    pub fn of_field(field: &'a str) -> Self {
        // Spreadsheets keep text as it is by writing ="07".
        let field = field.trim();
        let field =
            field.strip_prefix('=').filter(|rest| rest.starts_with(' ')).unwrap_or(field).trim();
        if let Some(number) = Self::of_number(field) {
            return number;
        }
        if field.contains(char::REPLACEMENT_CHARACTER) {
            return Self::Word(field);
        }
        let mut chars = field.chars();
        let Some(first) = chars.next() else { return Self::Blank };
        // Programs pad a mark to the width of their numbers, as in `XX` or `--`.
        let is_padded = field.len() <= 4 && (!first.is_alphanumeric() || "xX".contains(first));
        if chars.all(|other| is_padded && other == first) {
            return Self::of_char(first);
        }
        let is_nothing = NOTHING.iter().any(|word| word.eq_ignore_ascii_case(field));
        if is_nothing { Self::Nothing(field) } else { Self::Word(field) }
    }

    /// The token of a whole number, which may also be written `2.`, `2.0` and `2.0e+00`, as NumPy and spreadsheets print whole numbers.
    fn of_number(field: &str) -> Option<Self> {
        let digits = field.strip_prefix('-').unwrap_or(field);
        if !digits.starts_with(|c: char| c.is_ascii_digit() || c == '+') {
            return None;
        }
        /// A float holds every whole number below this exactly.
        const EXACT: f64 = 1e15;
        let whole = |real: f64| (real.fract() == 0.0 && real < EXACT).then_some(real as u64);
        let size = digits.parse().ok().or_else(|| whole(digits.replace(',', ".").parse().ok()?))?;
        Some(if digits.len() < field.len() && size > 0 {
            Self::Negative(size)
        } else {
            Self::Number(size)
        })
    }
}

impl Token<'_> {
    /// The token as a message names it.
    pub fn name(self) -> Message {
        if self == Self::Blank { catalogued!("the-blank") } else { self.into() }
    }
}

impl fmt::Display for Token<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Blank => write!(f, "the blank"),
            Self::Number(number) => write!(f, "`{number}`"),
            Self::Negative(size) => write!(f, "`-{size}`"),
            Self::Symbol(symbol) => write!(f, "`{symbol}`"),
            Self::Word(word) | Self::Nothing(word) => write!(f, "`{word}`"),
        }
    }
}
