//! The user's own words in a figure, and their font.

use std::path::PathBuf;

use super::Style;
use crate::error::Result;
use crate::option::Command::{Play, Sheet};
use crate::option::Need::{AltText, PagesOrKey, Picture, Print, Text};
use crate::option::command::{figures, handouts, in_parts, lectures};
use crate::option::{Setting, Value, options};

options! {
    /// What a figure says.
    #[at(Style.words), heading(Look)]
    pub struct Words {
        /// A heading; {row}, {col} and {chess} stand for the defect
        #[option(of(figures()), of(handouts()), of([Play]), needs([Picture, PagesOrKey]))]
        #[option(help_in(lectures(), "A heading"))]
        title: Option<String>,

        /// The text for readers who cannot see it
        #[option(of(figures()), of(handouts()), of([Play]), usually("a description"))]
        #[option(needs([Picture, AltText, Print]))]
        alt: Option<String>,

        /// Drop the words under the parts, or give your own, as in 'First|Second|Third'
        #[option(value("none|TEXT"), of(in_parts()), of([Sheet]), needs([Picture]))]
        #[builder(captions: impl IntoIterator<Item = impl Into<String>>
            => Some(Captions(captions.into_iter().map(Into::into).collect())))]
        captions: Option<Captions>,

        /// A TrueType or OpenType font, for other scripts than Latin, Greek and Cyrillic
        #[option(of(figures()), of(handouts()), needs([Picture, Text, Print]))]
        font: Option<PathBuf>,
    }
}

/// One for each part or one for the whole, in place of the figure's own words. With none, the
/// figure has no words.
#[derive(Clone, Debug)]
pub struct Captions(pub Vec<String>);

impl Setting for Captions {
    fn read(value: &Value) -> Result<Self> {
        let captions = match value {
            _ if value.is("none") => Vec::new(),
            Value::List(items) => items.iter().map(Value::to_string).collect(),
            text => between_bars(&text.to_string()),
        };
        Ok(Self(captions.iter().map(|caption| caption.trim().into()).collect()))
    }

    fn write(&self) -> Value {
        match self.0.is_empty() {
            true => Value::text("none"),
            false => Value::List(self.0.iter().map(Value::text).collect()),
        }
    }
}

/// A bar after a backslash is part of the text.
fn between_bars(text: &str) -> Vec<String> {
    let mut parts = Vec::<String>::new();
    for piece in text.split('|') {
        match parts.last_mut() {
            Some(last) if last.ends_with('\\') => {
                last.pop();
                last.extend(["|", piece]);
            }
            _ => parts.push(piece.into()),
        }
    }
    parts
}
