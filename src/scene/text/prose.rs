//! Text that may hold mathematics, before it is set.

use std::ops::Range;
use std::sync::Arc;

use unicode_bidi::{Direction, get_base_direction_full};

use super::han::HanStyle;
use super::math::Formula;
use crate::error::{Error, Result};

/// Stands for a formula, which direction and line breaks then treat as one neutral thing.
const OBJECT: char = '\u{FFFC}';

#[derive(Clone, Debug)]
pub struct Prose {
    pub(super) text: String,
    /// By their offsets in the text.
    pub(super) formulas: Vec<(usize, Arc<Formula>)>,
    /// These two hold for the whole paragraph, and so for each line that is cut from it.
    pub(super) is_rtl: bool,
    pub(super) han: HanStyle,
}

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
        Self { is_rtl, han: HanStyle::of(&text), text, formulas }
    }

    /// Reads a user's text. With `has_math`, what stands between dollars is a formula, and `\$` is
    /// a dollar. The rest goes through `fill`.
    pub fn parse(
        source: &str,
        has_math: bool,
        mut fill: impl FnMut(&str) -> Result<String>,
    ) -> Result<Self> {
        if !has_math {
            return fill(source).map(Self::from);
        }
        let dollars = source.match_indices('$').filter(|&(at, _)| !source[..at].ends_with('\\'));
        let ends = Vec::from_iter(dollars.map(|(at, _)| at).chain([source.len()]));
        // The end of the text is among them, so paired dollars make the count odd.
        if ends.len().is_multiple_of(2) {
            return Err(Error::input(format!("a `$` is not closed in `{source}`"))
                .hint("close it, or write \\$ for a dollar"));
        }
        let (mut text, mut formulas, mut start) = (String::new(), Vec::new(), 0);
        for (nth, end) in ends.into_iter().enumerate() {
            let piece = &source[start..end];
            if nth.is_multiple_of(2) {
                text += &fill(&piece.replace("\\$", "$"))?;
            } else {
                formulas.push((text.len(), Arc::new(Formula::parse(piece)?)));
                text.push(OBJECT);
            }
            start = end + 1;
        }
        Ok(Self::new(text, formulas))
    }

    /// Built-in words, with mathematics between dollars.
    pub fn with_math(source: &str) -> Result<Self> {
        Self::parse(source, true, |words| Ok(words.into()))
    }

    /// With a label in front, on the side that this text starts from.
    pub fn after(&self, label: &str) -> Self {
        let formulas =
            self.formulas.iter().map(|(at, formula)| (at + label.len(), formula.clone()));
        Self { text: format!("{label}{}", self.text), formulas: formulas.collect(), ..*self }
    }

    /// In the sentence that `frame` makes around it.
    pub fn within(&self, frame: impl Fn(&str) -> String) -> Self {
        let text = frame(&self.text);
        let places = text.match_indices(OBJECT).map(|(at, _)| at);
        let formulas =
            places.zip(self.formulas.iter().map(|(_, formula)| formula.clone())).collect();
        Self::new(text, formulas)
    }

    /// With a formula as one character.
    pub fn as_str(&self) -> &str {
        &self.text
    }

    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    pub fn runs_leftwards(&self) -> bool {
        self.is_rtl
    }

    /// A part of it, without the spaces at its ends.
    pub fn slice(&self, range: Range<usize>) -> Self {
        let part = &self.text[range.clone()];
        let (text, start) = (part.trim(), range.end - part.trim_start().len());
        let inside = self.formulas.iter().filter(|(at, _)| range.contains(at));
        let formulas = inside.map(|(at, formula)| (at - start, formula.clone())).collect();
        Self { text: text.into(), formulas, ..*self }
    }

    /// Cut at its newlines. Each line after the first takes its direction from its own letters.
    pub fn lines(&self) -> impl Iterator<Item = Self> {
        let mut start = 0;
        self.text.split_inclusive('\n').map(move |line| {
            let (is_first, range) = (start == 0, start..start + line.len());
            start = range.end;
            let own = get_base_direction_full(line);
            let is_rtl = if is_first || own == Direction::Mixed {
                self.is_rtl
            } else {
                own == Direction::Rtl
            };
            Self { is_rtl, ..self.slice(range) }
        })
    }

    /// In the order in which they were written.
    pub fn fragments(&self) -> Vec<Fragment<'_>> {
        let (mut fragments, mut start) = (Vec::new(), 0);
        for (at, formula) in &self.formulas {
            fragments.extend([Fragment::Words(&self.text[start..*at]), Fragment::Formula(formula)]);
            start = at + OBJECT.len_utf8();
        }
        fragments.push(Fragment::Words(&self.text[start..]));
        fragments
    }

    /// As plain text on one line, for a reader who cannot see it.
    pub fn plain_text(&self) -> String {
        let read = |fragment: Fragment| match fragment {
            Fragment::Words(words) => words.into(),
            Fragment::Formula(formula) => formula.plain_text(),
        };
        let text = String::from_iter(self.fragments().into_iter().map(read));
        text.replace(|c: char| c.is_control() || matches!(c, '\u{FFFE}' | '\u{FFFF}'), " ")
    }
}
