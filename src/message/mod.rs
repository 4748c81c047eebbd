//! What a run has to say, as data that each front end words in its own way.
//!
//! A message never spells an option. It holds the option's key, which becomes `--text-size 9pt` on
//! the command line, `text_size` in Rust and Python, and the name of a control in the studio.

mod catalogue;
mod spelling;
mod template;

use std::fmt::Display;
use std::sync::OnceLock;

pub use spelling::{Flags, Keywords, Spelling};

use crate::words::abridged;

/// One sentence of an error, a hint, a warning or a note.
///
/// Anything that prints converts to a message of plain text. `message!` makes one that names
/// options, and `catalogued!` one that can be translated too.
#[derive(Clone, Debug, Default)]
pub struct Message {
    /// Its parts in English. A catalogued message looks them up only when it is read, since most
    /// reasons that a run prepares are never given.
    fragments: OnceLock<Vec<MessagePart>>,
    /// Where its translations come from, if it has any.
    source: Option<Source>,
}

impl PartialEq for Message {
    fn eq(&self, other: &Self) -> bool {
        self.source == other.source && self.parts() == other.parts()
    }
}

impl Eq for Message {}

/// Where the translations of a message come from.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Source {
    /// The templates with this id in the catalogues, filled with these arguments.
    Catalogue(&'static str, Arguments),
    /// A text that was made for each language, with the code of that language.
    Texts(Vec<(&'static str, String)>),
}

/// The values of a template's `{placeholders}`.
pub type Arguments = Vec<(&'static str, Message)>;

/// A piece of a message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MessagePart {
    /// Words that are the same in every front end.
    Text(String),
    /// An option, perhaps with an example of its value.
    Option {
        /// Its key in a recipe, such as `text-size`.
        key: String,
        /// The value, as it would be typed.
        value: Option<String>,
    },
    /// A command, such as `explain why`.
    Command(String),
}

/// A message from a template. `{name}` is an argument, `[key]` an option, `[key=value]` an option
/// with a value, and `[command:draw]` a command. An argument is anything that prints, or a message.
///
/// ```text
/// message!("[depth] is taken as {levels}", levels)
/// message!("allow more, as in [timeout={seconds}]", seconds = 2 * limit)
/// ```
macro_rules! message {
    ($template:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::message::Message::from_template(
            $template,
            &[$((stringify!($name), $crate::message::argument!($name $(= $value)?))),*],
        )
    };
}

/// The same as [`message!`], with the id of a template in the folder `en` beside this file.
macro_rules! catalogued {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::message::Message::from_catalogue(
            $id,
            vec![$((stringify!($name), $crate::message::argument!($name $(= $value)?))),*],
        )
    };
}

macro_rules! argument {
    ($name:ident) => {
        $crate::message::Message::from($name.to_owned())
    };
    ($name:ident = $value:expr) => {
        $crate::message::Message::from($value)
    };
}

pub(crate) use {argument, catalogued, message};

impl<T: Display> From<T> for Message {
    fn from(text: T) -> Self {
        Self::of(vec![MessagePart::Text(abridged(&text.to_string()))])
    }
}

impl Message {
    fn of(fragments: Vec<MessagePart>) -> Self {
        Self { fragments: fragments.into(), source: None }
    }

    /// An option whose key is only known at run time.
    pub(crate) fn option(key: &str) -> Self {
        Self::of(vec![MessagePart::Option { key: key.into(), value: None }])
    }

    /// An option with a value, such as `--size 8` on the command line.
    pub(crate) fn setting(key: &str, value: impl Display) -> Self {
        Self::of(vec![MessagePart::Option { key: key.into(), value: Some(value.to_string()) }])
    }

    pub(crate) fn from_template(template: &'static str, arguments: &[(&str, Self)]) -> Self {
        Self::of(template::expand(template, arguments))
    }

    pub(crate) fn from_catalogue(id: &'static str, arguments: Arguments) -> Self {
        Self { fragments: OnceLock::new(), source: Some(Source::Catalogue(id, arguments)) }
    }

    /// A list such as `a, b and c`, in each language.
    pub(crate) fn all_of(items: impl IntoIterator<Item = Self>) -> Self {
        Self::listed(items, |first, second| catalogued!("both", first, second))
    }

    /// A list such as `a, b or c`, in each language.
    pub(crate) fn any_of(items: impl IntoIterator<Item = Self>) -> Self {
        Self::listed(items, |first, second| catalogued!("either", first, second))
    }

    fn listed(items: impl IntoIterator<Item = Self>, join_last: fn(Self, Self) -> Self) -> Self {
        let mut items: Vec<_> = items.into_iter().collect();
        let last = items.pop().unwrap_or_default();
        match items.into_iter().reduce(|first, second| catalogued!("comma", first, second)) {
            Some(others) => join_last(others, last),
            None => last,
        }
    }

    /// Several messages as one, with a separator between them.
    pub(crate) fn joined(messages: impl IntoIterator<Item = Self>, separator: &str) -> Self {
        let mut fragments = Vec::new();
        for (nth, message) in messages.into_iter().enumerate() {
            if nth > 0 {
                fragments.push(MessagePart::Text(separator.into()));
            }
            fragments.extend_from_slice(message.parts());
        }
        Self::of(fragments)
    }

    /// Its pieces, in order.
    pub fn parts(&self) -> &[MessagePart] {
        self.fragments.get_or_init(|| {
            let Some(Source::Catalogue(id, arguments)) = &self.source else { return Vec::new() };
            let template = catalogue::template("en", id, arguments).unwrap_or_else(|| (*id).into());
            template::expand(&template, arguments)
        })
    }

    /// The same message in a built-in language, if that has it.
    pub fn translated(&self, language: &str) -> Option<Self> {
        let (id, arguments) = match self.source.as_ref()? {
            Source::Catalogue(id, arguments) => (id, arguments),
            Source::Texts(texts) => {
                let (_, text) = texts.iter().find(|(code, _)| *code == language)?;
                return Some(text.into());
            }
        };
        let template = catalogue::template(language, id, arguments)?;
        let translate = |(name, value): &(&'static str, Self)| {
            (*name, value.translated(language).unwrap_or_else(|| value.clone()))
        };
        let arguments: Vec<_> = arguments.iter().map(translate).collect();
        Some(Self::of(template::expand(&template, &arguments)))
    }

    /// The message as one line, with options and commands as a front end spells them.
    pub fn spelt(&self, spelling: &dyn Spelling) -> String {
        let spell = |part: &MessagePart| match part {
            MessagePart::Text(text) => text.clone(),
            MessagePart::Option { key, value } => spelling.option(key, value.as_deref()),
            MessagePart::Command(name) => spelling.command(name),
        };
        abridged(&self.parts().iter().map(spell).collect::<String>())
    }
}
