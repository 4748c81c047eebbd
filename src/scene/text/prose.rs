//! Text that may hold formulas, before it is shaped.

use std::ops::Range;
use std::sync::Arc;

use unicode_bidi::{Direction, get_base_direction_full};

use super::han::HanStyle;
use super::math::Formula;
use crate::error::{Error, Result};
use crate::message::catalogued;

/// Unicode's object replacement character, which stands in the text for a formula. The algorithms
/// for direction and for line breaks then treat the formula as one neutral character.
pub(super) const FORMULA_PLACEHOLDER: char = '\u{FFFC}';

/// A string with formulas in it. It may be a paragraph, or one line that was cut from a paragraph.
#[derive(Clone, Debug)]
pub struct Prose {
    /// The words, with a [`FORMULA_PLACEHOLDER`] for each formula.
    pub(super) text: String,
    /// Each formula, with the byte offset of its placeholder in `text`.
    pub(super) formulas: Vec<(usize, Arc<Formula>)>,
    /// The number of bytes of a label such as "(a) " at the start of the text.
    pub(super) label_length: usize,
    /// Whether the base direction is right to left. A line keeps that of its paragraph.
    pub(super) is_rtl: bool,
    /// Which shapes Han characters take. A line keeps those of its paragraph.
    pub(super) han: HanStyle,
}

/// A stretch of prose that is either all words or one formula.
pub enum Fragment<'a> {
    Words(&'a str),
    Formula(&'a Formula),
}

impl From<&str> for Prose {
    fn from(text: &str) -> Self {
        Self::new(text.into(), Vec::new())
    }
}

impl From<String> for Prose {
    fn from(text: String) -> Self {
        Self::new(text, Vec::new())
    }
}

impl Prose {
    fn new(text: String, formulas: Vec<(usize, Arc<Formula>)>) -> Self {
        let is_rtl = get_base_direction_full(text.as_str()) == Direction::Rtl;
        Self { is_rtl, han: HanStyle::of(&text), text, formulas, label_length: 0 }
    }

    /// Reads a user's text. With `has_math`, what stands between dollars is a formula, and `\$` is
    /// a dollar. All other text goes through `fill`, which fills in placeholders such as `{row}`.
    pub fn parse(
        source: &str,
        has_math: bool,
        mut fill: impl FnMut(&str) -> Result<String>,
    ) -> Result<Self> {
        if !has_math {
            return fill(source).map(Self::from);
        }
        let is_escaped = |at: usize| source[..at].ends_with('\\');
        let dollars: Vec<_> =
            source.match_indices('$').map(|(at, _)| at).filter(|&at| !is_escaped(at)).collect();
        let (pairs, []) = dollars.as_chunks() else {
            return Err(Error::input(catalogued!("unclosed-dollar", source))
                .hint(catalogued!("unclosed-dollar-hint")));
        };

        let mut words = |raw: &str| fill(&raw.replace("\\$", "$"));
        let mut text = String::new();
        let mut formulas = Vec::new();
        let mut start = 0;
        for &[open, close] in pairs {
            text += &words(&source[start..open])?;
            formulas.push((text.len(), Arc::new(Formula::parse(&source[open + 1..close])?)));
            text.push(FORMULA_PLACEHOLDER);
            start = close + 1;
        }
        text += &words(&source[start..])?;
        Ok(Self::new(text, formulas))
    }

    /// Reads built-in words, which have formulas between dollars and no placeholders.
    pub fn with_math(source: &str) -> Result<Self> {
        Self::parse(source, true, |words| Ok(words.into()))
    }

    /// This prose after a label such as "(a) ". The label does not change the direction, so it
    /// stands on the side that the prose starts from.
    pub fn after(&self, label: &str) -> Self {
        let formulas =
            self.formulas.iter().map(|(at, formula)| (at + label.len(), formula.clone()));
        let text = format!("{label}{}", self.text);
        Self { text, formulas: formulas.collect(), label_length: label.len(), ..*self }
    }

    /// Whether a line may end before a byte of the text. A label stays with its first word.
    pub fn may_break_at(&self, offset: usize) -> bool {
        offset > self.label_length || offset == self.text.len()
    }

    /// This prose as a part of the longer sentence that `wrap` makes from its text.
    pub fn within(&self, wrap: impl Fn(&str) -> String) -> Self {
        let text = wrap(&self.text);
        let offsets = text.match_indices(FORMULA_PLACEHOLDER).map(|(at, _)| at);
        let formulas = self.formulas.iter().map(|(_, formula)| formula.clone());
        let formulas = offsets.zip(formulas).collect();
        Self::new(text, formulas)
    }

    /// The text, in which each formula is one placeholder character.
    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// Whether there is nothing but white space.
    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    /// Whether the base direction is right to left.
    pub fn runs_leftwards(&self) -> bool {
        self.is_rtl
    }

    /// The part in a range of bytes of [`Self::as_str`], without the white space at its ends.
    pub fn slice(&self, range: Range<usize>) -> Self {
        let part = &self.text[range.clone()];
        let start = range.end - part.trim_start().len();
        let inside = self.formulas.iter().filter(|(at, _)| range.contains(at));
        let formulas = inside.map(|(at, formula)| (at - start, formula.clone())).collect();
        let label_length = self.label_length.saturating_sub(start);
        Self { text: part.trim().into(), formulas, label_length, ..*self }
    }

    /// The parts between newlines. Each after the first takes its direction from its own letters,
    /// if it has any.
    pub fn lines(&self) -> impl Iterator<Item = Self> {
        let mut start = 0;
        self.text.split_inclusive('\n').map(move |line| {
            let range = start..start + line.len();
            start = range.end;
            let is_rtl = match get_base_direction_full(line) {
                _ if range.start == 0 => self.is_rtl,
                Direction::Mixed => self.is_rtl,
                Direction::Rtl => true,
                Direction::Ltr => false,
            };
            Self { is_rtl, ..self.slice(range) }
        })
    }

    /// The words and the formulas, in the order in which they were written.
    pub fn fragments(&self) -> Vec<Fragment<'_>> {
        let mut fragments = Vec::new();
        let mut start = 0;
        for (at, formula) in &self.formulas {
            fragments.push(Fragment::Words(&self.text[start..*at]));
            fragments.push(Fragment::Formula(formula));
            start = at + FORMULA_PLACEHOLDER.len_utf8();
        }
        fragments.push(Fragment::Words(&self.text[start..]));
        fragments
    }

    /// The prose on one line with its formulas spelt out, for alt text, titles and bookmarks.
    /// Characters that XML forbids become spaces.
    pub fn plain_text(&self) -> String {
        let mut text = String::new();
        for fragment in self.fragments() {
            match fragment {
                Fragment::Words(words) => text += words,
                Fragment::Formula(formula) => text += &formula.plain_text(),
            }
        }
        text.replace(|c: char| c.is_control() || matches!(c, '\u{FFFE}' | '\u{FFFF}'), " ")
    }
}
