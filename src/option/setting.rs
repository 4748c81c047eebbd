//! The types that an option can have.

use std::path::PathBuf;

use strum::VariantArray;

use super::Value;
use crate::error::{Error, Result};
use crate::message::catalogued;

/// What a front end needs to know of an option's type.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Syntax {
    /// On or off.
    Switch,
    /// A number.
    Number,
    /// The name of a file or a folder.
    Path,
    /// One of these words.
    Words(Vec<&'static str>),
    /// Words of the user's own.
    Text,
    /// Anything else, such as a length or a square.
    Notation,
}

/// The type of an option's value.
///
/// Whatever `write` gives, `read` takes back unchanged. That is what makes a printed recipe exact.
pub trait Setting: Sized {
    fn read(value: &Value) -> Result<Self>;

    fn write(&self) -> Value;

    fn syntax() -> Syntax {
        Syntax::Notation
    }

    /// Whether this is a switch that is off.
    fn is_off(&self) -> bool {
        false
    }

    /// Checks a value that a builder has made. It is valid if a file could have held it.
    fn validate(&self) -> Result<()> {
        Self::read(&self.write()).map(drop)
    }

    /// Whether a list is one value of this type, where a list of them would be allowed too.
    fn is_one(_list: &[Value]) -> bool {
        false
    }
}

/// An enum whose variants are the words that an option chooses among.
///
/// Derive strum's `IntoStaticStr` and `VariantArray` with `serialize_all = "kebab-case"`, and add an
/// empty `impl Choice`. The variants' names are then the words, so renaming one changes what users
/// type. Those two derives add trait impls only, whereas `EnumIter` would add a public type.
pub trait Choice: Copy + Into<&'static str> + VariantArray {
    /// Every variant, in the order of declaration.
    fn all() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }

    /// The word that users type for this variant.
    fn word(self) -> &'static str {
        self.into()
    }
}

impl<T: Choice> Setting for T {
    fn read(value: &Value) -> Result<Self> {
        let found = T::all().find(|choice| value.is(choice.word()));
        found.ok_or_else(|| not_a_choice(value, &words::<T>()))
    }

    fn write(&self) -> Value {
        Value::text(self.word())
    }

    fn syntax() -> Syntax {
        Syntax::Words(words::<T>())
    }
}

fn words<T: Choice>() -> Vec<&'static str> {
    T::all().map(T::word).collect()
}

fn not_a_choice(value: &Value, choices: &[&str]) -> Error {
    Error::input(catalogued!("not-a-choice", value))
        .hint(catalogued!("the-choices-are", choices = choices.join(", ")))
}

impl Setting for bool {
    fn read(value: &Value) -> Result<Self> {
        let found = [true, false].into_iter().find(|on| value.is(&on.to_string()));
        found.ok_or_else(|| not_a_choice(value, &["true", "false"]))
    }

    fn write(&self) -> Value {
        Value::Bare(self.to_string())
    }

    fn syntax() -> Syntax {
        Syntax::Switch
    }

    fn is_off(&self) -> bool {
        !self
    }
}

impl Setting for String {
    fn read(value: &Value) -> Result<Self> {
        Ok(value.to_string())
    }

    fn write(&self) -> Value {
        Value::text(self)
    }

    fn syntax() -> Syntax {
        Syntax::Text
    }
}

impl Setting for PathBuf {
    fn read(value: &Value) -> Result<Self> {
        Ok(if let Value::Path(path) = value { path.clone() } else { value.to_string().into() })
    }

    fn write(&self) -> Value {
        Value::Path(self.clone())
    }

    fn syntax() -> Syntax {
        Syntax::Path
    }
}

macro_rules! numbers {
    ($hint:expr => $($number:ty),*) => {$(
        impl Setting for $number {
            fn read(value: &Value) -> Result<Self> {
                value.to_string().trim().parse().map_err(|_| {
                    Error::input(catalogued!("not-a-number", value))
                        .hint($hint)
                })
            }

            fn write(&self) -> Value {
                Value::number(self)
            }

            fn syntax() -> Syntax {
                Syntax::Number
            }
        }
    )*};
}

numbers!(catalogued!("give-whole-number") => u32, u64, usize);
numbers!(catalogued!("give-number") => f64);
