//! The user's own words in a figure, and their font.

use std::path::{Path, PathBuf};

use super::Style;
use crate::error::Result;
use crate::limits::COSTLY_REPEATS;
use crate::option::{Need, Scope, Setting, Value, options};

options! {
    /// What a figure says.
    #[at(Style.words), heading(Look)]
    pub struct Words {
        /// A heading; {row}, {col} and {chess} stand for the defect
        #[option(needs(Need::Picture), scope(Scope::Own))]
        title: Option<String>,

        /// The text for readers who cannot see it
        #[option(by_default("a description"), needs(Need::Picture), scope(Scope::Own))]
        alt: Option<String>,

        /// Drop the words under the parts, or give your own, as in 'First|Second|Third'. In a
        /// single one, an n in braces is the number of each part, from 0
        #[option(value("none|TEXT"), needs(Need::Picture), scope(Scope::Own))]
        #[builder(captions: impl IntoIterator<Item = impl Into<String>>
            => Some(Captions::Listed(captions.into_iter().map(Into::into).collect())))]
        captions: Option<Captions>,

        /// Your own instructions, in any language. Repeat it for more lines; a ladder takes five:
        /// its introduction and its four steps
        #[option(under(Heading::Pages))]
        instructions: Vec<String>,

        /// Up to three blanks to fill in, or none; a pupil's name goes in the first
        #[option(value("LABEL,..."), commas(), by_default("Name,Date"), under(Heading::Pages))]
        #[option(scope(Scope::Page))]
        #[builder(labels: impl IntoIterator<Item = impl Into<String>>
            => labels.into_iter().map(Into::into).collect())]
        fields: Vec<String>,

        /// The language of the built-in words: en, zh, es, fr, de, ru or ar, or a file with your own
        /// translation
        #[option(value("CODE|FILE.ftl"), by_default("en"), needs(Need::Picture))]
        #[option(scope(Scope::Page))]
        lang: Option<PathBuf>,

        /// Set what stands between dollars in your text as mathematics, as in '$2^{k-1}$'
        #[option(needs(Need::Picture))]
        math: Option<bool> = false,

        /// A font: a TrueType or OpenType file, FILE#N for a face of a collection, or an installed
        /// family. Repeat it for more, in order of preference
        #[option(value("FONT"), needs(Need::Picture), at_most(COSTLY_REPEATS))]
        font: Vec<PathBuf>,
    }
}

impl Words {
    /// Whether `--fields none` was given. An empty list means the usual fields.
    pub fn has_no_fields(&self) -> bool {
        matches!(self.fields.as_slice(), [only] if only.eq_ignore_ascii_case("none"))
    }
}

/// Whether `--lang` names a file, and not a built-in language.
pub fn is_catalogue(lang: &Path) -> bool {
    lang.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ftl"))
}

/// The file that a font's name stands for, and the face that it picks there. `None` for the name of
/// a family.
pub fn face_in(name: &Path, exists: impl Fn(&Path) -> bool) -> Option<(PathBuf, Option<u32>)> {
    const EXTENSIONS: [&str; 6] = ["ttf", "otf", "ttc", "otc", "woff", "woff2"];
    let numbered = name.to_str().filter(|_| !exists(name)).and_then(|name| {
        let (file, index) = name.rsplit_once('#')?;
        Some((Path::new(file), index.parse().ok()?))
    });
    let file = numbered.map_or(name, |(file, _)| file);
    let extension = file.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let looks_like_file = file.components().count() > 1 || EXTENSIONS.contains(&extension.as_str());
    (looks_like_file || exists(file)).then(|| (file.into(), numbered.map(|(_, index)| index)))
}

/// One for each part or one for the whole, in place of the figure's own words. With none, the
/// figure has no words.
#[derive(Clone, Debug)]
pub enum Captions {
    /// One text with `|` between them. It is split late, since a formula may hold `|` too.
    Barred(String),
    Listed(Vec<String>),
}

impl Captions {
    pub fn split(&self, has_math: bool) -> Vec<String> {
        let captions = match self {
            Self::Barred(text) => &between_bars(text, has_math),
            Self::Listed(captions) => captions,
        };
        captions.iter().map(|caption| caption.trim().into()).collect()
    }
}

impl Setting for Captions {
    fn read(value: &Value) -> Result<Self> {
        Ok(match value {
            _ if value.is("none") => Self::Listed(Vec::new()),
            Value::List(items) => Self::Listed(items.iter().map(Value::to_string).collect()),
            text => Self::Barred(text.to_string()),
        })
    }

    fn write(&self) -> Value {
        match self {
            Self::Barred(text) => Value::text(text),
            Self::Listed(captions) if captions.is_empty() => Value::text("none"),
            Self::Listed(captions) => Value::List(captions.iter().map(Value::text).collect()),
        }
    }
}

/// A bar in a formula is part of the text, and so is one after a backslash.
fn between_bars(text: &str, has_math: bool) -> Vec<String> {
    let (mut parts, mut part, mut is_formula) = (Vec::new(), String::new(), false);
    for character in text.chars() {
        let is_escaped = part.ends_with('\\');
        is_formula ^= has_math && character == '$' && !is_escaped;
        match character {
            '|' if !is_formula && is_escaped => part.replace_range(part.len() - 1.., "|"),
            '|' if !is_formula => parts.push(std::mem::take(&mut part)),
            _ => part.push(character),
        }
    }
    parts.push(part);
    parts
}
