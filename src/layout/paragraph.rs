//! Text that has been measured once, and can then be wrapped to any width at any size.

use std::ops::Range;
use std::sync::Arc;

use kurbo::Size;
use unicode_linebreak::linebreaks;

use super::{Frame, largest};
use crate::error::Result;
use crate::scene::text::{CAP_HEIGHT, LEADING, Prose};
use crate::scene::{Align, Font, Text};
use crate::style::Rgb;

/// From the top of a line to its baseline, unless a formula needs more. Like all lengths in a
/// paragraph, it is in ems.
const ASCENT: f64 = 0.45 * LEADING + CAP_HEIGHT / 2.0;
/// Above and below a formula.
const CLEARANCE: f64 = 0.05;

#[derive(Clone)]
pub struct Paragraph {
    /// The lines before any wrapping.
    verses: Arc<[Verse]>,
    ascent: f64,
    leading: f64,
}

struct Verse {
    prose: Prose,
    /// Where a line may end.
    breaks: Vec<Break>,
}

/// One line: its verse, its part of that, and its width.
type Wrapped = (usize, Range<usize>, f64);

#[derive(Clone, Copy, Default)]
struct Break {
    offset: usize,
    /// The width so far, without and with the spaces before the break.
    ink: f64,
    advance: f64,
}

impl Paragraph {
    pub fn new(font: &Font, prose: impl Into<Prose>) -> Result<Self> {
        let (mut verses, mut ascent, mut descent) = (Vec::new(), ASCENT, LEADING - ASCENT);
        let whole = prose.into();
        for prose in whole.lines().filter(|_| !whole.is_blank()) {
            let (line, text) = (font.line(prose.clone())?, prose.as_str());
            ascent = ascent.max(line.ascent + CLEARANCE);
            descent = descent.max(line.descent + CLEARANCE);
            let mut last = Break::default();
            let measure = |(offset, _)| {
                let word = &line.advances[last.offset..offset];
                let inked = &word[..text[last.offset..offset].trim_end().len()];
                let [ink, advance] =
                    [inked, word].map(|part| last.advance + part.iter().sum::<f64>());
                last = Break { offset, ink, advance };
                last
            };
            let breaks = linebreaks(text).map(measure).collect();
            verses.push(Verse { prose, breaks });
        }
        Ok(Self { verses: verses.into(), ascent, leading: ascent + descent })
    }

    /// Gives them all the room above and below a line that any needs, so that they share baselines.
    pub fn level(all: &mut [Self]) {
        let most = |room: fn(&Self) -> f64| all.iter().map(room).fold(0.0, f64::max);
        let (ascent, descent) = (most(|one| one.ascent), most(|one| one.leading - one.ascent));
        all.iter_mut().for_each(|one| (one.ascent, one.leading) = (ascent, ascent + descent));
    }

    pub fn is_blank(&self) -> bool {
        self.verses.is_empty()
    }

    /// The side that its script starts from.
    pub fn start(&self) -> Align {
        let runs_leftwards = self.verses.first().is_some_and(|verse| verse.prose.runs_leftwards());
        if runs_leftwards { Align::Right } else { Align::Left }
    }

    pub fn plain_text(&self) -> String {
        Vec::from_iter(self.verses.iter().map(|verse| verse.prose.plain_text())).join(" ")
    }

    /// How many lines are added by wrapping it to a width.
    pub fn wraps(&self, size: f64, width: f64) -> usize {
        self.lines(width / size).len() - self.verses.len()
    }

    /// It is wider than `width` only if a single word is.
    pub fn size(&self, size: f64, width: f64) -> Size {
        self.measure(&self.even_lines(width / size)) * size
    }

    /// The largest size up to `wanted` at which it keeps to a width, and wraps only so often.
    pub fn size_to_fit(&self, wanted: f64, width: f64, most_wraps: usize) -> f64 {
        largest(wanted, |size| {
            self.size(size, width).width <= width && self.wraps(size, width) <= most_wraps
        })
    }

    /// As wide as its longest line, in the colour of text.
    pub fn frame(&self, size: f64, width: f64, align: Align) -> Frame {
        self.frame_in(None, size, width, align)
    }

    /// The same. Any `colours` are those of the ink and of the ground.
    pub fn frame_in(
        &self,
        colours: Option<[Rgb; 2]>,
        size: f64,
        width: f64,
        align: Align,
    ) -> Frame {
        self.set(self.even_lines(width / size), colours, size, align)
    }

    /// As running text is set: from the side that its script starts on, with each line filled.
    pub fn running(&self, size: f64, width: f64) -> Frame {
        self.set(self.lines(width / size), None, size, self.start())
    }

    fn set(
        &self,
        lines: Vec<Wrapped>,
        colours: Option<[Rgb; 2]>,
        size: f64,
        align: Align,
    ) -> Frame {
        let (whole, paragraph) = (self.measure(&lines) * size, self.clone());
        Frame::drawn(whole, move |canvas| {
            let Self { verses, ascent, leading } = &paragraph;
            let (font, inks) = (&canvas.design.font, &canvas.design.inks);
            let (colour, ground) =
                colours.map_or((inks.text, inks.background), |[ink, ground]| (ink, Some(ground)));
            for (nth, (verse, range, _)) in (0..).zip(&lines) {
                canvas.check_legible(size)?;
                let line = font.line(verses[*verse].prose.slice(range.clone()))?;
                let baseline = (f64::from(nth) * leading + ascent) * size;
                let anchor = canvas.origin + (whole.width * align.share(), baseline);
                canvas.add(Text { line, size, anchor, align, colour, ground });
            }
            Ok(())
        })
    }

    fn measure(&self, lines: &[Wrapped]) -> Size {
        let widest = lines.iter().map(|&(.., width)| width).fold(0.0, f64::max);
        Size::new(widest, lines.len() as f64 * self.leading)
    }

    /// As few lines as the width allows, and those of like length.
    fn even_lines(&self, width: f64) -> Vec<Wrapped> {
        let lines = self.lines(width);
        let (count, widest) = (lines.len(), self.measure(&lines).width);
        let shares = [0.9, 0.8, 0.7, 0.6].into_iter().filter(|_| count > self.verses.len());
        let narrower = shares.map(|share| self.lines(share * widest));
        narrower.take_while(|evener| evener.len() == count).last().unwrap_or(lines)
    }

    fn lines(&self, width: f64) -> Vec<Wrapped> {
        let mut lines = Vec::new();
        for (nth, Verse { breaks, .. }) in self.verses.iter().enumerate() {
            let (mut start, mut end) = (Break::default(), Break::default());
            for &next in breaks {
                if end.offset > start.offset && next.ink - start.advance > width {
                    lines.push((nth, start.offset..end.offset, end.ink - start.advance));
                    start = end;
                }
                end = next;
            }
            lines.push((nth, start.offset..end.offset, end.ink - start.advance));
        }
        lines
    }
}
