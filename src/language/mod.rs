//! The built-in words of pictures and pages, as whole sentences from Fluent catalogues.
//!
//! Errors and help are English, and stand in the code.

mod catalogue;

use std::sync::{Arc, OnceLock};

use catalogue::Catalogue;
use fluent_bundle::{FluentArgs, FluentValue};

use crate::error::{Error, Result};

const BUILT_IN: [(&str, &str); 7] = [
    ("en", include_str!("en.ftl")),
    ("zh", include_str!("zh.ftl")),
    ("es", include_str!("es.ftl")),
    ("fr", include_str!("fr.ftl")),
    ("de", include_str!("de.ftl")),
    ("ru", include_str!("ru.ftl")),
    ("ar", include_str!("ar.ftl")),
];
const ENGLISH: usize = 0;

/// The messages of one language. Any that it lacks are said in English, which is the default.
#[derive(Clone)]
pub struct Language(Arc<Catalogue>);

/// What a message has in a variable.
pub enum Variable {
    /// It chooses among plurals, and its digits are grouped.
    Count(u64),
    Text(String),
}

impl From<u64> for Variable {
    fn from(count: u64) -> Self {
        Self::Count(count)
    }
}

impl From<u32> for Variable {
    fn from(count: u32) -> Self {
        Self::Count(count.into())
    }
}

impl From<usize> for Variable {
    fn from(count: usize) -> Self {
        Self::Count(count as u64)
    }
}

impl From<String> for Variable {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Variable {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

/// A message by its id, as in `say!(language, "step-tile", number = 3_u32)`.
macro_rules! say {
    ($language:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $language.say($id, vec![$((stringify!($name), $crate::language::Variable::from($value))),*])
    };
}
pub(crate) use say;

impl Default for Language {
    fn default() -> Self {
        Self::built_in(ENGLISH)
    }
}

impl Language {
    /// By a code such as `fr`. A region, as in `fr-CA`, makes no difference.
    pub fn named(code: &str) -> Result<Self> {
        let primary = code.split(['-', '_']).next().unwrap_or_default().trim();
        let found = BUILT_IN.iter().position(|(known, _)| primary.eq_ignore_ascii_case(known));
        found.map(Self::built_in).ok_or_else(|| {
            let codes = BUILT_IN.map(|(code, _)| code).join(", ");
            Error::input(format!("`{code}` is not a built-in language"))
                .hint(format!("give one of {codes}, or your own translation as FILE.ftl"))
        })
    }

    /// A user's catalogue. If it does not name its language, `name` may.
    pub fn from_fluent(source: String, name: &str) -> Result<Self> {
        Catalogue::read(source, name).map(|catalogue| Self(Arc::new(catalogue)))
    }

    fn built_in(nth: usize) -> Self {
        static PARSED: [OnceLock<Language>; BUILT_IN.len()] = [const { OnceLock::new() }; _];
        let (code, source) = BUILT_IN[nth];
        PARSED[nth].get_or_init(|| Self(Arc::new(Catalogue::trusted(source, code)))).clone()
    }

    pub fn code(&self) -> String {
        self.0.code.to_string()
    }

    pub fn is_right_to_left(&self) -> bool {
        self.0.code.character_direction() == unic_langid::CharacterDirection::RTL
    }

    /// The text of a user's catalogue.
    pub fn source(&self) -> Option<&str> {
        self.0.own_source.as_deref()
    }

    /// What was passed over in a user's catalogue, and why.
    pub fn flaws(&self) -> &[String] {
        &self.0.flaws
    }

    pub fn digit_separator(&self) -> char {
        self.0.separator
    }

    pub fn grouped(&self, count: u64) -> String {
        catalogue::grouped(count, self.0.separator)
    }

    pub fn say(&self, id: &str, variables: Vec<(&str, Variable)>) -> String {
        /// Fluent holds a number as a float, which is exact up to here.
        const EXACT: u64 = 1 << f64::MANTISSA_DIGITS;
        let value = |variable| match variable {
            Variable::Count(count @ ..=EXACT) => FluentValue::from(count),
            Variable::Count(count) => self.grouped(count).into(),
            Variable::Text(text) => text.into(),
        };
        let variables = FluentArgs::from_iter(
            variables.into_iter().map(|(name, variable)| (name, value(variable))),
        );
        let english = || Self::default().0.format(id, &variables);
        self.0.format(id, &variables).or_else(english).unwrap_or_else(|| id.into())
    }

    /// A message with its variables left as `{name}`, for a script to fill in.
    pub fn template(&self, id: &str) -> String {
        let names = catalogue::variables(BUILT_IN[ENGLISH].1).remove(id).unwrap_or_default();
        self.say(id, names.into_iter().map(|name| (name, format!("{{{name}}}").into())).collect())
    }

    /// The ids of all messages.
    pub fn ids() -> impl Iterator<Item = &'static str> {
        catalogue::variables(BUILT_IN[ENGLISH].1).into_keys()
    }

    pub fn list(&self, items: impl IntoIterator<Item = String>) -> String {
        Vec::from_iter(items).join(&say!(self, "list-separator"))
    }
}

/// Joins sentences with spaces, except after Chinese punctuation, which has its own.
pub fn sentences(all: impl IntoIterator<Item = String>) -> String {
    let join = |text: String, next: String| {
        let space = if text.ends_with(['。', '？', '！']) { "" } else { " " };
        text + space + &next
    };
    all.into_iter().filter(|text| !text.is_empty()).reduce(join).unwrap_or_default()
}
