//! Text that has been measured once, and can then be wrapped to any width at any size.
//!
//! Every bare length in this file is in ems, which is why one measurement serves every size.

use std::ops::Range;
use std::sync::Arc;

use kurbo::Size;
use unicode_linebreak::linebreaks;

use super::{Canvas, Frame, Px, TextColours, largest_passing};
use crate::error::Result;
use crate::scene::text::{CAP_HEIGHT, LEADING, Prose};
use crate::scene::{Align, Font, Text};

/// The distance from the top of a line to its baseline, unless a formula needs more.
const ASCENT: f64 = 0.45 * LEADING + CAP_HEIGHT / 2.0;
/// The space that is kept above and below a formula.
const FORMULA_CLEARANCE: f64 = 0.05;

/// Measured text of any number of lines. It is cheap to clone.
#[derive(Clone)]
pub struct Paragraph {
    hard_lines: Arc<[HardLine]>,
    /// The distance from the top of each line to its baseline.
    ascent: f64,
    /// The distance from one baseline to the next.
    leading: f64,
}

/// A line as it was written, before any wrapping.
struct HardLine {
    prose: Prose,
    /// The places at which Unicode allows it to be wrapped. The last is its end.
    breaks: Vec<Break>,
}

/// A place at which a line may end.
#[derive(Clone, Copy, Default)]
struct Break {
    /// The number of bytes before the break.
    offset: usize,
    /// The width of the text before the break, without its trailing spaces.
    trimmed_width: f64,
    /// The width of the text before the break, with its trailing spaces.
    advance: f64,
}

/// A line after wrapping.
#[derive(Clone)]
struct WrappedLine {
    /// The index of the hard line that it comes from.
    source: usize,
    /// The bytes that it takes of that hard line.
    bytes: Range<usize>,
    width: f64,
}

/// A paragraph that has been wrapped at one size, as an item of a frame.
#[derive(Clone)]
pub(super) struct TextBlock {
    paragraph: Paragraph,
    lines: Vec<WrappedLine>,
    size: Px,
    /// The width of the longest line, within which the others are aligned.
    width: Px,
    align: Align,
    /// `None` stands for the design's colour of text, on the page's background.
    colours: Option<TextColours>,
}

impl Paragraph {
    /// Measures a text. It fails if no font has one of its characters.
    pub fn new(font: &Font, prose: impl Into<Prose>) -> Result<Self> {
        let whole = prose.into();
        let mut hard_lines = Vec::new();
        let mut ascent = ASCENT;
        let mut descent = LEADING - ASCENT;
        if !whole.is_blank() {
            for prose in whole.lines() {
                let shaped = font.line(prose.clone())?;
                ascent = ascent.max(shaped.ascent + FORMULA_CLEARANCE);
                descent = descent.max(shaped.descent + FORMULA_CLEARANCE);
                let breaks = find_breaks(&prose, &shaped.advances);
                hard_lines.push(HardLine { prose, breaks });
            }
        }
        Ok(Self { hard_lines: hard_lines.into(), ascent, leading: ascent + descent })
    }

    /// Gives all these paragraphs the largest ascent and descent of any, so that they have the same
    /// baselines when they stand side by side.
    pub fn share_baselines(all: &mut [Self]) {
        let ascent = all.iter().map(|one| one.ascent).fold(0.0, f64::max);
        let descent = all.iter().map(|one| one.leading - one.ascent).fold(0.0, f64::max);
        for paragraph in all {
            paragraph.ascent = ascent;
            paragraph.leading = ascent + descent;
        }
    }

    pub fn is_blank(&self) -> bool {
        self.hard_lines.is_empty()
    }

    /// The side that the text's script starts from.
    pub fn start(&self) -> Align {
        let runs_leftwards =
            self.hard_lines.first().is_some_and(|line| line.prose.runs_leftwards());
        if runs_leftwards { Align::Right } else { Align::Left }
    }

    /// The text on one line with its formulas spelt out, for alt text.
    pub fn plain_text(&self) -> String {
        let lines: Vec<String> =
            self.hard_lines.iter().map(|line| line.prose.plain_text()).collect();
        lines.join(" ")
    }

    /// How many lines are added by wrapping text of some size to a width.
    pub fn wraps(&self, size: Px, width: Px) -> usize {
        self.filled_lines(width / size).len() - self.hard_lines.len()
    }

    /// The size of [`Self::frame`]. It is wider than `width` only if a single word is.
    pub fn size(&self, size: Px, width: Px) -> Size {
        self.measure(&self.balanced_lines(width / size)) * size
    }

    /// The width of the text if it is not wrapped.
    pub fn whole_width(&self, size: Px) -> Px {
        let ends = self.hard_lines.iter().filter_map(|line| line.breaks.last());
        ends.map(|end| end.trimmed_width).fold(0.0, f64::max) * size
    }

    /// The largest size up to `wanted` at which the text keeps to a width, and wraps only so often.
    pub fn size_to_fit(&self, wanted: Px, width: Px, most_wraps: usize) -> Px {
        largest_passing(wanted, |size| {
            self.size(size, width).width <= width.0 && self.wraps(size, width) <= most_wraps
        })
    }

    /// The text in lines of similar length, as a title or a caption is set. The frame is as wide as
    /// the longest line.
    pub fn frame(&self, size: Px, width: Px, align: Align) -> Frame {
        self.frame_of(self.balanced_lines(width / size), size, align, None)
    }

    /// The same as [`Self::frame`], in other colours than those of the design's text.
    pub fn coloured_frame(&self, size: Px, width: Px, align: Align, colours: TextColours) -> Frame {
        self.frame_of(self.balanced_lines(width / size), size, align, Some(colours))
    }

    /// The text as running text is set: from the side that its script starts on, with each line
    /// filled before the next begins.
    pub fn running(&self, size: Px, width: Px) -> Frame {
        self.frame_of(self.filled_lines(width / size), size, self.start(), None)
    }

    fn frame_of(
        &self,
        lines: Vec<WrappedLine>,
        size: Px,
        align: Align,
        colours: Option<TextColours>,
    ) -> Frame {
        let whole = self.measure(&lines) * size;
        let width = Px(whole.width);
        Frame::text(
            whole,
            TextBlock { paragraph: self.clone(), lines, size, width, align, colours },
        )
    }

    /// The size of some wrapped lines, in ems.
    fn measure(&self, lines: &[WrappedLine]) -> Size {
        let widest = lines.iter().map(|line| line.width).fold(0.0, f64::max);
        Size::new(widest, lines.len() as f64 * self.leading)
    }

    /// As few lines as the width allows, wrapped as narrowly as that number of lines allows.
    fn balanced_lines(&self, width: f64) -> Vec<WrappedLine> {
        let hard_lines = self.hard_lines.iter().enumerate();
        hard_lines.flat_map(|(source, line)| line.balanced(source, width)).collect()
    }

    /// Lines that are each filled before the next begins.
    fn filled_lines(&self, width: f64) -> Vec<WrappedLine> {
        let hard_lines = self.hard_lines.iter().enumerate();
        hard_lines.flat_map(|(source, line)| line.filled(source, width)).collect()
    }
}

impl HardLine {
    /// Bisects for the least width that adds no line. `source` is the index of this hard line.
    fn balanced(&self, source: usize, width: f64) -> Vec<WrappedLine> {
        const HALVINGS: u32 = 7;
        let mut lines = self.filled(source, width);
        if lines.len() == 1 {
            return lines;
        }
        // Any two filled lines together exceed the width, so less than half of it is of no use.
        let (mut too_narrow, mut enough) = (width / 2.0, width);
        for _ in 0..HALVINGS {
            let middle = too_narrow.midpoint(enough);
            let narrower = self.filled(source, middle);
            if narrower.len() == lines.len() {
                (lines, enough) = (narrower, middle);
            } else {
                too_narrow = middle;
            }
        }
        lines
    }

    /// Wraps greedily: each line takes as many words as fit, and at least one.
    fn filled(&self, source: usize, width: f64) -> Vec<WrappedLine> {
        let between = |start: Break, end: Break| WrappedLine {
            source,
            bytes: start.offset..end.offset,
            width: end.trimmed_width - start.advance,
        };
        let mut lines = Vec::new();
        let mut start = Break::default();
        let mut end = start;
        for &next in &self.breaks {
            let has_word = end.offset > start.offset;
            if has_word && between(start, next).width > width {
                lines.push(between(start, end));
                start = end;
            }
            end = next;
        }
        lines.push(between(start, end));
        lines
    }
}

/// The places at which a line may be wrapped. `advances` holds a width for each byte of the text.
fn find_breaks(prose: &Prose, advances: &[f64]) -> Vec<Break> {
    let text = prose.as_str();
    let mut breaks = Vec::new();
    let mut last = Break::default();
    for (offset, _) in linebreaks(text).filter(|&(offset, _)| prose.may_break_at(offset)) {
        let word = &advances[last.offset..offset];
        let trimmed = &word[..text[last.offset..offset].trim_end().len()];
        last = Break {
            offset,
            trimmed_width: last.advance + trimmed.iter().sum::<f64>(),
            advance: last.advance + word.iter().sum::<f64>(),
        };
        breaks.push(last);
    }
    breaks
}

impl TextBlock {
    /// Shapes each line and adds it to the page.
    pub(super) fn paint(&self, canvas: &mut Canvas) -> Result<()> {
        let Self { paragraph, size, align, .. } = self;
        canvas.transcribe(|| paragraph.plain_text());
        let design = canvas.design;
        let (colour, ground) = match self.colours {
            Some(TextColours { ink, ground }) => (ink, Some(ground)),
            None => (design.inks.text, design.inks.background),
        };
        for (index, wrapped) in self.lines.iter().enumerate() {
            canvas.check_legible(*size)?;
            let prose = paragraph.hard_lines[wrapped.source].prose.slice(wrapped.bytes.clone());
            let line = design.font.line(prose)?;
            let baseline = (index as f64 * paragraph.leading + paragraph.ascent) * *size;
            let anchor = canvas.origin + (self.width.0 * align.share(), baseline.0);
            canvas.add(Text { line, size: size.0, anchor, align: *align, colour, ground });
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SIZE: Px = Px(10.0);

    fn paragraph(text: &str) -> Paragraph {
        Paragraph::new(&Font::default(), text).unwrap()
    }

    fn width_of(text: &str) -> Px {
        Px(paragraph(text).size(SIZE, Px::INFINITY).width)
    }

    /// The text of some lines of a paragraph.
    fn words<'a>(paragraph: &'a Paragraph, lines: &[WrappedLine]) -> Vec<&'a str> {
        let text = |line: &WrappedLine| {
            paragraph.hard_lines[line.source].prose.as_str()[line.bytes.clone()].trim_end()
        };
        lines.iter().map(text).collect()
    }

    #[test]
    fn running_text_fills_its_lines_and_a_title_balances_them() {
        let text = paragraph("one one one one one one");
        let width = width_of("one one one one one") / SIZE + 0.1;
        assert_eq!(words(&text, &text.filled_lines(width)), ["one one one one one", "one"]);
        assert_eq!(words(&text, &text.balanced_lines(width)), ["one one one", "one one one"]);
    }

    #[test]
    fn a_word_is_never_broken_and_a_hard_break_is_no_wrap() {
        let text = paragraph("a triomino\nboard");
        assert_eq!(text.wraps(SIZE, Px::INFINITY), 0);
        assert_eq!(text.wraps(SIZE, Px::ZERO), 1);
        assert_eq!(words(&text, &text.filled_lines(0.0)), ["a", "triomino", "board"]);
    }

    #[test]
    fn a_frame_has_the_size_that_was_measured_and_blank_text_has_none() {
        let text = paragraph("Each board lays one tile");
        assert_eq!(text.frame(SIZE, Px(60.0), Align::Left).size, text.size(SIZE, Px(60.0)));
        assert_eq!(paragraph("").size(SIZE, Px(60.0)), Size::ZERO);
    }

    #[test]
    fn text_shrinks_only_as_far_as_it_must() {
        let text = paragraph("two words");
        let width = width_of("two words");
        assert_eq!(text.size_to_fit(SIZE, 2.0 * width, 0), SIZE);
        assert!((text.size_to_fit(SIZE, width / 2.0, 0) - SIZE / 2.0).0.abs() < 1e-6);
        assert!(text.size_to_fit(SIZE, width / 2.0, 1) > 0.7 * SIZE);
    }
}
