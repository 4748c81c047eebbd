//! A value as a front end hands it over, before it has the type of its option.

use std::fmt;
use std::path::PathBuf;

/// What stands after a flag, or after the `=` in a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    /// Text, which a file puts in quotes.
    Text(String),
    /// A number, `true` or `false`, which a file writes with no quotes.
    Bare(String),
    /// A path, which need not be Unicode.
    Path(PathBuf),
    /// Several values.
    List(Vec<Value>),
}

impl Value {
    pub(crate) fn text(text: impl ToString) -> Self {
        Self::Text(text.to_string())
    }

    /// A number, which is written as text if some readers of TOML could not hold it.
    pub(crate) fn number(number: impl ToString) -> Self {
        let text = number.to_string();
        let is_plain = text.parse::<i64>().is_ok() || text.contains('.');
        if is_plain { Self::Bare(text) } else { Self::Text(text) }
    }

    /// Whether the value is this word, in any letter case.
    pub(crate) fn is(&self, word: &str) -> bool {
        self.to_string().trim().eq_ignore_ascii_case(word)
    }
}

/// A value prints as on the command line, where a list has commas.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) | Self::Bare(text) => f.write_str(text),
            Self::Path(path) => path.display().fmt(f),
            Self::List(items) => {
                let items: Vec<_> = items.iter().map(Self::to_string).collect();
                f.write_str(&items.join(","))
            }
        }
    }
}
