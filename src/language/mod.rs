//! The words that the program puts into pictures and pages, in seven languages or a user's own.
//!
//! Each `.ftl` file beside this one is a [Fluent](https://projectfluent.org) catalogue of whole
//! sentences, and code asks for one by its id with [`say!`]. `en.ftl` defines the ids and their
//! variables. Errors, hints and warnings are not here, but in the module `message`.

mod built_in;
mod catalogue;
mod migrate;
mod references;
mod syntax;
mod tag;
mod user_file;

use std::sync::Arc;

use catalogue::Catalogue;
use fluent_bundle::{FluentArgs, FluentValue};
use tag::Tag;
use unic_langid::CharacterDirection;
use user_file::UserFile;

use crate::error::{Error, Result};
use crate::fluent::Count;

/// The messages of one language, which is English by default. Any message that a language lacks
/// comes out in English too. It is cheap to clone.
#[derive(Clone)]
pub struct Language {
    catalogue: Arc<Catalogue>,
    /// The file that the catalogue came from, unless it is built in.
    file: Option<Arc<UserFile>>,
}

/// The value of a variable in a message.
pub enum Variable {
    /// A number, which can choose among plural forms, and whose digits are grouped.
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

/// The text of a message, by its id and its variables, as in `say!(language, "step-tile", number = 3_u32)`.
macro_rules! say {
    ($language:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $language.say($id, vec![$((stringify!($name), $crate::language::Variable::from($value))),*])
    };
}
pub(crate) use say;

impl Default for Language {
    fn default() -> Self {
        Self { catalogue: built_in::english().clone(), file: None }
    }
}

impl Language {
    /// The built-in language with a code such as `fr`. A region, as in `fr-CA`, is ignored, unless
    /// it stands for another script, as that of `zh-TW` does.
    pub fn named(code: &str) -> Result<Self> {
        let tag = Tag::parse(code);
        let Some(catalogue) = built_in::find(&tag.language) else {
            let codes = built_in::codes().join(", ");
            return Err(Error::input(format!("`{code}` is not a built-in language"))
                .hint(format!("give one of {codes}, or your own translation as FILE.ftl")));
        };
        if let Some(script) = tag.built_in_script_if_other() {
            let language = &tag.language;
            return Err(Error::input(format!(
                "`{code}` is not a built-in language: the built-in `{language}` is written in {script}"
            ))
            .hint(format!("give {language} for that, or your own translation as FILE.ftl")));
        }
        Ok(Self { catalogue: catalogue.clone(), file: None })
    }

    /// A user's translation, from the text of its file. If the text does not say which language it
    /// is, `name` is tried as the code.
    pub fn from_fluent(source: String, name: &str) -> Result<Self> {
        let (catalogue, file) = user_file::read(source, name)?;
        Ok(Self { catalogue: Arc::new(catalogue), file: Some(Arc::new(file)) })
    }

    /// The ids of all messages, sorted.
    pub fn ids() -> impl Iterator<Item = &'static str> {
        built_in::MESSAGES.keys().map(String::as_str)
    }

    /// The language's BCP 47 code, such as `fr`.
    pub fn code(&self) -> String {
        self.catalogue.code.to_string()
    }

    /// Whether the language is written from right to left.
    pub fn is_right_to_left(&self) -> bool {
        self.catalogue.code.character_direction() == CharacterDirection::RTL
    }

    /// The text of the user's file, unless the language is built in.
    pub fn source(&self) -> Option<&str> {
        self.file.as_ref().map(|file| file.source.as_str())
    }

    /// A sentence for each message of the user's file that cannot be used.
    pub fn flaws(&self) -> &[String] {
        self.file.as_ref().map_or(&[], |file| &file.flaws)
    }

    /// The character between groups of three digits.
    pub fn digit_separator(&self) -> char {
        self.catalogue.digit_separator
    }

    /// A count with its digits grouped as this language groups them.
    pub fn grouped(&self, count: u64) -> String {
        self.count(count).text()
    }

    fn count(&self, count: u64) -> Count {
        Count::new(count, Some(self.digit_separator()))
    }

    /// The text of a message; [`say!`] is the short way to call this. If not even English has the
    /// message, that is a bug, which fails the tests; a release shows the id.
    pub fn say(&self, id: &str, variables: Vec<(&str, Variable)>) -> String {
        let arguments: FluentArgs =
            variables.into_iter().map(|(name, value)| (name, self.fluent_value(value))).collect();
        let own = self.catalogue.messages.format(id, &arguments);
        let text = own.or_else(|| built_in::english().messages.format(id, &arguments));
        debug_assert!(text.is_some(), "en.ftl has no message `{id}` with these variables");
        text.unwrap_or_else(|| id.into())
    }

    fn fluent_value(&self, variable: Variable) -> FluentValue<'static> {
        match variable {
            Variable::Count(count) => self.count(count).into(),
            Variable::Text(text) => text.into(),
        }
    }

    /// A message with each variable left as `{name}`, for a web page's script to fill in.
    pub fn template(&self, id: &str) -> String {
        let names = built_in::MESSAGES.get(id).into_iter().flatten();
        let placeholders = names.map(|name| (name.as_str(), format!("{{{name}}}").into()));
        self.say(id, placeholders.collect())
    }

    /// Joins items with the language's separator for lists.
    pub fn list(&self, items: impl IntoIterator<Item = String>) -> String {
        let items: Vec<String> = items.into_iter().collect();
        items.join(&say!(self, "list-separator"))
    }
}

/// Joins sentences with spaces, and skips empty ones. Chinese punctuation gets no space after it,
/// since its glyphs are wide already.
pub fn sentences(all: impl IntoIterator<Item = String>) -> String {
    let mut text = String::new();
    for sentence in all {
        if sentence.is_empty() {
            continue;
        }
        if !text.is_empty() && !text.ends_with(['。', '？', '！']) {
            text.push(' ');
        }
        text += &sentence;
    }
    text
}
