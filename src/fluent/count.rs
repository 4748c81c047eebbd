//! Whole numbers as the values of variables, and Fluent's function `NUMBER`, which sets their options.

use std::any::Any;
use std::borrow::Cow;

use fluent_bundle::types::FluentType;
use fluent_bundle::{FluentArgs, FluentValue};
use intl_memoizer::{IntlLangMemoizer, concurrent};

use crate::words::grouped_digits;

/// The name of [`number`] in a file.
pub const NUMBER: &str = "NUMBER";

/// An example of each option of `NUMBER` that changes something.
pub const NUMBER_OPTIONS: &str =
    r#"type: "ordinal", useGrouping: "false" or minimumIntegerDigits: 2"#;

/// The most digits that a count can be padded to. JavaScript has the same limit.
const MAX_DIGITS: u64 = 21;

/// A whole number. Fluent's own numbers are floats, which lose the last digits of a large count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count {
    pub(super) value: u64,
    /// Whether it is a position, as in "2nd", which has other forms than an amount has.
    pub(super) is_ordinal: bool,
    /// The character between groups of three digits, if they are grouped.
    separator: Option<char>,
    /// Zeros are put in front up to this many digits.
    least_digits: usize,
}

impl Count {
    pub fn new(value: u64, separator: Option<char>) -> Self {
        Self { value, is_ordinal: false, separator, least_digits: 1 }
    }

    /// The count that a value is: that of a variable, or a whole number that the file spells out.
    pub(super) fn of(value: &FluentValue) -> Option<Self> {
        match value {
            FluentValue::Custom(custom) => (&**custom as &dyn Any).downcast_ref().copied(),
            FluentValue::Number(number) => Some(Self::new(number.as_string().parse().ok()?, None)),
            _ => None,
        }
    }

    /// This count with an option of `NUMBER`, or `None` if counts have no such option or value.
    pub fn with_option(self, name: &str, value: &FluentValue) -> Option<Self> {
        if let FluentValue::String(word) = value {
            return match (name, word.as_ref()) {
                ("type", "ordinal") => Some(Self { is_ordinal: true, ..self }),
                ("useGrouping", "false") => Some(Self { separator: None, ..self }),
                ("type", "cardinal") | ("useGrouping", "true") | ("style", "decimal") => Some(self),
                _ => None,
            };
        }
        match (name, Self::of(value)?.value) {
            ("minimumIntegerDigits", digits @ 1..=MAX_DIGITS) => {
                Some(Self { least_digits: digits as usize, ..self })
            }
            ("minimumFractionDigits", 0) | ("maximumFractionDigits", _) => Some(self),
            _ => None,
        }
    }

    pub fn text(self) -> String {
        let digits = format!("{:01$}", self.value, self.least_digits);
        match self.separator {
            Some(separator) => grouped_digits(&digits, separator),
            None => digits,
        }
    }
}

impl FluentType for Count {
    fn duplicate(&self) -> Box<dyn FluentType + Send> {
        Box::new(*self)
    }

    fn as_string(&self, _: &IntlLangMemoizer) -> Cow<'static, str> {
        self.text().into()
    }

    fn as_string_threadsafe(&self, _: &concurrent::IntlLangMemoizer) -> Cow<'static, str> {
        self.text().into()
    }
}

impl From<Count> for FluentValue<'_> {
    fn from(count: Count) -> Self {
        Self::Custom(Box::new(count))
    }
}

/// Fluent's `NUMBER`. Text passes through, since one variable may hold a row's number or its name.
pub fn number<'a>(arguments: &[FluentValue<'a>], options: &FluentArgs) -> FluentValue<'a> {
    let [value] = arguments else { return FluentValue::Error };
    let Some(mut count) = Count::of(value) else { return value.clone() };
    for (name, value) in options.iter() {
        count = count.with_option(name, value).unwrap_or(count);
    }
    count.into()
}
