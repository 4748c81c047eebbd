//! Texts that take turns in one place, such as the captions of an animation's frames.

use kurbo::Size;

use crate::error::Result;
use crate::layout::{Frame, Paragraph, Px};
use crate::scene::text::Prose;
use crate::scene::{Align, Font};

/// For speed, only this many of the longest texts are measured, and of the others the one with the
/// widest word.
const MOST_MEASURED: usize = 100;

/// The width that text may take.
#[derive(Clone, Copy)]
pub struct Measure {
    /// The width that a text is wrapped to.
    pub wrapped: Px,
    /// A text that is no wider than this is left whole instead.
    pub whole: Px,
}

impl Measure {
    /// The width that one text of some size is wrapped to.
    pub fn for_text(self, text: &Paragraph, size: Px) -> Px {
        if text.whole_width(size) <= self.whole { Px::INFINITY } else { self.wrapped }
    }
}

/// A text for each part of a series, or one for all, or none. Each gets the space of the largest,
/// so that the parts stay aligned.
pub struct TextSet {
    texts: Vec<Paragraph>,
    /// The indices of the texts that are measured to find the largest. None of them is blank.
    measured: Vec<usize>,
}

impl TextSet {
    pub fn new(texts: impl IntoIterator<Item = Prose>, font: &Font) -> Result<Self> {
        let texts = texts.into_iter().map(|text| Paragraph::new(font, text));
        let mut texts = texts.collect::<Result<Vec<_>>>()?;
        Paragraph::share_baselines(&mut texts);

        let areas: Vec<f64> =
            texts.iter().map(|text| text.size(Px(1.0), Px::INFINITY).area()).collect();
        let mut measured: Vec<usize> =
            (0..texts.len()).filter(|&index| areas[index] > 0.0).collect();
        measured.sort_by(|&a, &b| areas[b].total_cmp(&areas[a]));
        let others = measured.split_off(measured.len().min(MOST_MEASURED));
        let widest_word = |index: usize| texts[index].size(Px(1.0), Px::ZERO).width;
        measured
            .extend(others.into_iter().max_by(|&a, &b| widest_word(a).total_cmp(&widest_word(b))));
        Ok(Self { texts, measured })
    }

    /// Whether every text is blank.
    pub fn is_empty(&self) -> bool {
        self.measured.is_empty()
    }

    /// The text of a part, or the one text for all parts.
    pub fn get(&self, part: usize) -> Option<&Paragraph> {
        if self.is_empty() {
            return None;
        }
        self.texts.get(part).or(self.texts.first())
    }

    fn measured(&self) -> impl Iterator<Item = &Paragraph> {
        self.measured.iter().map(|&index| &self.texts[index])
    }

    /// The least size that holds any of the texts, when they are wrapped to a width.
    pub fn largest_size(&self, size: Px, measure: Measure) -> Size {
        self.measured()
            .map(|text| text.size(size, measure.for_text(text, size)))
            .fold(Size::ZERO, Size::max)
    }

    /// The most lines that wrapping adds to any of the texts.
    pub fn most_wraps(&self, size: Px, measure: Measure) -> usize {
        self.measured()
            .map(|text| text.wraps(size, measure.for_text(text, size)))
            .max()
            .unwrap_or(0)
    }

    /// A part's text, centred in the space of the largest. With no part, the frame is empty.
    pub fn frame(&self, part: Option<usize>, size: Px, measure: Measure) -> Frame {
        let frame = match part.and_then(|part| self.get(part)) {
            Some(text) => text.frame(size, measure.for_text(text, size), Align::Centre),
            None => Frame::default(),
        };
        frame.within(self.largest_size(size, measure), Align::Centre)
    }
}
