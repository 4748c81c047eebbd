//! The user's own words in a figure, and their font.

use std::path::{Path, PathBuf};

use strum::{IntoStaticStr, VariantArray};

use super::Style;
use crate::error::Result;
use crate::limits::COSTLY_REPEATS;
use crate::option::{Choice, Need, Scope, Setting, Value, options};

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

        /// The letters before the captions of panels: (a), (b), (c) in lower case, or none
        #[option(needs(Need::Picture), under(Heading::Parts), scope(Scope::Page))]
        letters: Option<Letters> = Letters::Lower,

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
    /// Whether `fields` is `none`. An empty list means the default fields.
    pub fn has_no_fields(&self) -> bool {
        matches!(self.fields.as_slice(), [only] if only.eq_ignore_ascii_case("none"))
    }
}

/// What stands before the caption of each panel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Letters {
    /// A letter in lower case: (a), (b), (c).
    Lower,
    /// Nothing.
    None,
}

impl Choice for Letters {}

/// Whether `lang` names a file, and not a built-in language.
pub fn is_catalogue(lang: &Path) -> bool {
    lang.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ftl"))
}

/// The file that a font's name stands for, and the face that it picks there. The name of a
/// family gives `None`.
pub fn face_in(name: &Path, exists: impl Fn(&Path) -> bool) -> Option<(PathBuf, Option<u32>)> {
    const EXTENSIONS: [&str; 6] = ["ttf", "otf", "ttc", "otc", "woff", "woff2"];
    let face = name.to_str().and_then(|name| name.rsplit_once('#'));
    let (file, index) = match face.map(|(file, index)| (file, index.parse())) {
        // A file may have a `#` in its own name.
        Some((file, Ok(index))) if !exists(name) => (Path::new(file), Some(index)),
        _ => (name, None),
    };
    let extension = file.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let looks_like_file = file.components().count() > 1 || EXTENSIONS.contains(&extension.as_str());
    (looks_like_file || exists(file)).then(|| (file.into(), index))
}

/// The user's captions, in place of the figure's own: one for each part, or one for the whole. An
/// empty list leaves the figure with none.
#[derive(Clone, Debug)]
pub enum Captions {
    /// One text with `|` between them. It is split late, since a formula may hold `|` too.
    Barred(String),
    /// A text for each caption.
    Listed(Vec<String>),
}

impl Captions {
    /// The captions, one by one.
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

/// Splits a text at its bars. A bar in a formula is part of the text, and so is one after a backslash.
fn between_bars(text: &str, has_math: bool) -> Vec<String> {
    let mut captions = Vec::new();
    let mut caption = String::new();
    let mut is_formula = false;
    for character in text.chars() {
        let is_escaped = caption.ends_with('\\');
        if has_math && character == '$' && !is_escaped {
            is_formula = !is_formula;
        }
        match character {
            '|' if !is_formula && is_escaped => caption.replace_range(caption.len() - 1.., "|"),
            '|' if !is_formula => captions.push(std::mem::take(&mut caption)),
            _ => caption.push(character),
        }
    }
    captions.push(caption);
    captions
}
