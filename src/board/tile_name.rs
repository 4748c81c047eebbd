//! A tile as people refer to it in options: by its number, or by the name that a board file gives it.

use std::fmt;

use super::Board;
use crate::error::{Error, Result};
use crate::message::catalogued;
use crate::option::{Setting, Value};

/// The number or the name of a tile.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum TileName {
    Number(u64),
    Name(String),
}

impl TileName {
    /// The number of the tile on a board. A name may be in another letter case, if no tile has it as
    /// it is typed.
    pub fn on(&self, board: &Board) -> Result<u64> {
        let name = match self {
            Self::Number(number) => return Ok(*number),
            Self::Name(name) => name,
        };
        let bearers = |matches: &dyn Fn(&str) -> bool| -> Vec<u64> {
            let numbered = (1..).zip(board.names());
            numbered.filter(|(_, other)| matches(other)).map(|(number, _)| number).collect()
        };
        let mut found = bearers(&|other| other == name);
        if found.is_empty() {
            found = bearers(&|other| other.eq_ignore_ascii_case(name));
        }
        match found[..] {
            [number] => Ok(number),
            [] => Err(Error::input(catalogued!("no-such-tile-name", name))
                .hint(catalogued!("no-such-tile-name-hint"))),
            [first, second, ..] => {
                Err(Error::input(catalogued!("tile-name-shared", count = found.len(), name))
                    .hint(catalogued!("tile-name-shared-hint", first, second)))
            }
        }
    }
}

impl fmt::Display for TileName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Name(name) => name.fmt(f),
        }
    }
}

impl Setting for TileName {
    fn read(value: &Value) -> Result<Self> {
        let text = value.to_string();
        if text.starts_with(char::is_alphabetic) {
            return Ok(Self::Name(text));
        }
        u64::read(value).map(Self::Number)
    }

    fn write(&self) -> Value {
        match self {
            Self::Number(number) => number.write(),
            Self::Name(name) => Value::text(name),
        }
    }
}
