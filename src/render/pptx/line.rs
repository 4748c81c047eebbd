//! Turns a line of the scene's text into runs of real text, and outlines of its harder formulas.

use std::ops::{Range, RangeInclusive};
use std::sync::Arc;

use kurbo::{BezPath, Point};
use unicode_bidi::{Level, ParagraphBidiInfo};

use super::arial;
use super::drawing::Drawing;
use super::object::Object;
use super::xml::Placement;
use crate::scene::text::{Face, FormulaPlace, Fragment, Glyph, Lettering, Shift};
use crate::scene::{Align, Text};
use crate::style::Rgb;

/// The font sizes that DrawingML allows, in points.
pub const FONT_SIZES: RangeInclusive<f64> = 1.0..=4000.0;
/// The size at which programs set a subscript or a superscript.
const SCRIPT_SIZE: f64 = 2.0 / 3.0;
/// The advance that is expected of a formula's symbol beyond ASCII, in ems.
const SYMBOL_ADVANCE: f64 = 0.65;
/// One of these on each side keeps a formula in its order among right-to-left words.
const LEFT_TO_RIGHT_MARK: char = '\u{200E}';

/// A part of a line of the scene.
pub enum Part {
    Words(Line),
    Outline(Object),
}

/// A line of real text. Its lengths are the page's pixels.
pub struct Line {
    /// The runs, in the order in which they were written.
    pub runs: Vec<Run>,
    /// The left end, the middle or the right end of the baseline, according to `align`.
    pub anchor: Point,
    pub align: Align,
    pub size: f64,
    pub colour: Rgb,
    pub is_rtl: bool,
    /// The width that the layout has kept free for it.
    pub room: f64,
    /// The width that it is expected to have in the reader's program.
    pub width: f64,
}

/// Characters that are all set alike.
pub struct Run {
    pub text: String,
    pub lettering: Lettering,
    /// The font family, unless it is the deck's own.
    pub typeface: Option<String>,
    pub is_rtl: bool,
}

/// Real text between the ends of a line and its outlined formulas.
#[derive(Default)]
struct Stretch {
    runs: Vec<Run>,
    /// Where its ink starts and ends, in ems from the left end of the line.
    span: Option<Range<f64>>,
    /// The width that it is expected to have, in ems.
    width: f64,
}

impl Line {
    /// A line with only some plain words, which is otherwise like a text of the scene.
    pub fn plain(words: String, like: &Text) -> Self {
        let is_rtl = like.line.prose.runs_leftwards();
        let run = Run { text: words, lettering: Lettering::default(), typeface: None, is_rtl };
        Self::whole(Stretch { runs: vec![run], ..Stretch::default() }, like)
    }

    /// A stretch that takes the place of a whole text.
    fn whole(stretch: Stretch, text: &Text) -> Self {
        Self {
            runs: stretch.runs,
            anchor: text.anchor,
            align: text.align,
            size: text.size,
            colour: text.colour,
            is_rtl: text.line.prose.runs_leftwards(),
            room: text.line.width * text.size,
            width: stretch.width * text.size,
        }
    }
}

/// The parts of a text in the order in which they are read. Most texts are one line of words.
pub fn parts(text: &Text, placement: Placement) -> Vec<Part> {
    let (stretches, formulas) = split(text);
    // A formula within words of the other direction can stand in the middle of a stretch.
    let surrounds_formula = |span: &Range<f64>| {
        let mut middles =
            formulas.iter().map(|(place, _)| place.span.start.midpoint(place.span.end));
        middles.any(|middle| span.contains(&middle))
    };
    let mut spans = stretches.iter().filter_map(|stretch| stretch.span.as_ref());
    if !FONT_SIZES.contains(&placement.points(text.size)) || spans.any(surrounds_formula) {
        let bars = text.shapes().path();
        let alt = text.line.prose.plain_text();
        return outline("Text", text, &text.line.glyphs, bars, alt).into_iter().collect();
    }
    if formulas.is_empty() {
        return stretches.into_iter().map(|only| Part::Words(Line::whole(only, text))).collect();
    }

    let first_formula = formulas.iter().map(|(place, _)| place.span.start).fold(f64::MAX, f64::min);
    let last_formula = formulas.iter().map(|(place, _)| place.span.start).fold(f64::MIN, f64::max);
    let bars = text.shapes().path();
    let mut formulas = formulas.into_iter();
    let mut parts = Vec::new();
    for stretch in stretches {
        if let Some(Range { start, end }) = stretch.span {
            // The words keep their distance from the formula, whatever their width turns out to be.
            let align = match (start < first_formula, start > last_formula) {
                (true, _) => Align::Right,
                (_, true) => Align::Left,
                _ => Align::Centre,
            };
            let room = (end - start) * text.size;
            let anchor = text.origin() + (start * text.size + room * align.share(), 0.0);
            parts.push(Part::Words(Line { anchor, align, room, ..Line::whole(stretch, text) }));
        }
        if let Some((place, alt)) = formulas.next() {
            let glyphs = &text.line.glyphs[place.glyphs.clone()];
            let bars = bars.elements()[place.shapes.clone()].iter().copied().collect();
            parts.extend(outline("Formula", text, glyphs, bars, alt));
        }
    }
    parts
}

/// Some glyphs of a text and the bars among them, as a shape with alt text.
fn outline(name: &str, text: &Text, glyphs: &[Glyph], bars: BezPath, alt: String) -> Option<Part> {
    let outlines = glyphs.chunks(1).map(|glyph| text.outline_of(glyph)).chain([bars]);
    let drawing = Drawing::of_outlines(outlines, text.colour)?;
    Some(Part::Outline(Object::drawing(name, drawing).described(alt)))
}

/// Cuts a text at each formula that runs cannot set. Returns the stretches, and the place and the
/// spelling of the formula that follows each but the last.
fn split(text: &Text) -> (Vec<Stretch>, Vec<(&FormulaPlace, String)>) {
    let line = &text.line;
    let characters = Characters::of(text);
    let mut places: Vec<_> = line.formulas.iter().collect();
    places.sort_by_key(|place| place.bytes.start);
    let mut places = places.into_iter();

    let (mut stretches, mut formulas) = (Vec::new(), Vec::new());
    let mut stretch = Stretch::default();
    let mut offset = 0;
    for fragment in line.prose.fragments() {
        match fragment {
            Fragment::Words(words) => characters.add(offset..offset + words.len(), &mut stretch),
            Fragment::Formula(formula) => {
                let Some(place) = places.next() else { continue };
                offset = place.bytes.end;
                let Some(runs) = formula.runs() else {
                    stretches.push(std::mem::take(&mut stretch));
                    formulas.push((place, formula.plain_text()));
                    continue;
                };
                let mut faces = line.glyphs[place.glyphs.clone()].iter().map(|glyph| &glyph.face);
                let typeface = faces.find_map(typeface_of);
                stretch.add_formula(runs, typeface, characters.has_rtl);
                stretch.cover(place.span.clone());
            }
        }
    }
    stretches.push(stretch);
    if !formulas.is_empty() {
        stretches.iter_mut().for_each(Stretch::trim);
    }
    (stretches, formulas)
}

/// The family to ask the reader's program for. It is `None` for a bundled face.
fn typeface_of(face: &Arc<Face>) -> Option<String> {
    (!face.is_bundled()).then(|| face.family()).filter(|family| !family.is_empty())
}

/// What shaping has found out about each byte of a line's words.
struct Characters<'a> {
    text: &'a str,
    advances: &'a [f64],
    glyphs: Vec<Option<&'a Glyph>>,
    levels: Vec<Level>,
    has_rtl: bool,
}

impl<'a> Characters<'a> {
    fn of(Text { line, .. }: &'a Text) -> Self {
        let text = line.prose.as_str();
        let mut glyphs = vec![None; text.len()];
        // The widest glyph of a cluster stands for it, since the others are marks.
        for glyph in line.glyphs.iter().filter(|glyph| glyph.source.end <= text.len()) {
            for slot in &mut glyphs[glyph.source.clone()] {
                if slot.is_none_or(|other: &Glyph| other.advance < glyph.advance) {
                    *slot = Some(glyph);
                }
            }
        }
        let base = if line.prose.runs_leftwards() { Level::rtl() } else { Level::ltr() };
        let levels = ParagraphBidiInfo::new(text, Some(base)).levels;
        let has_rtl = base.is_rtl() || levels.iter().any(Level::is_rtl);
        Self { text, advances: &line.advances, glyphs, levels, has_rtl }
    }

    /// Adds the characters in a range of bytes to a stretch.
    fn add(&self, bytes: Range<usize>, stretch: &mut Stretch) {
        let mut face: Option<&Arc<Face>> = None;
        let mut typeface = None;
        for (at, character) in self.text[bytes.clone()].char_indices() {
            let at = bytes.start + at;
            if let Some(glyph) = self.glyphs[at] {
                if !face.is_some_and(|face| Arc::ptr_eq(face, &glyph.face)) {
                    (face, typeface) = (Some(&glyph.face), typeface_of(&glyph.face));
                }
                if !character.is_whitespace() {
                    stretch.cover(glyph.at.x..glyph.at.x + glyph.advance);
                }
            }
            let in_arial = arial::advance(character).filter(|_| typeface.is_none());
            stretch.width += in_arial.unwrap_or(self.advances[at]);
            stretch.push(character, Lettering::default(), &typeface, self.levels[at].is_rtl());
        }
    }
}

impl Stretch {
    fn push(
        &mut self,
        character: char,
        lettering: Lettering,
        typeface: &Option<String>,
        is_rtl: bool,
    ) {
        match self.runs.last_mut() {
            Some(run)
                if (run.lettering, &run.typeface, run.is_rtl) == (lettering, typeface, is_rtl) =>
            {
                run.text.push(character);
            }
            _ => {
                let typeface = typeface.clone();
                self.runs.push(Run { text: character.into(), lettering, typeface, is_rtl });
            }
        }
    }

    fn add_formula(
        &mut self,
        runs: Vec<(String, Lettering)>,
        typeface: Option<String>,
        is_among_rtl: bool,
    ) {
        let mark = |stretch: &mut Self| {
            if is_among_rtl {
                stretch.push(LEFT_TO_RIGHT_MARK, Lettering::default(), &typeface, false);
            }
        };
        mark(self);
        for (symbols, lettering) in runs {
            let size = if lettering.shift == Shift::None { 1.0 } else { SCRIPT_SIZE };
            for symbol in symbols.chars() {
                self.width += size * arial::advance(symbol).unwrap_or(SYMBOL_ADVANCE);
                self.push(symbol, lettering, &typeface, false);
            }
        }
        mark(self);
    }

    /// Widens the span to hold some more ink.
    fn cover(&mut self, ink: Range<f64>) {
        let span = self.span.get_or_insert(ink.clone());
        *span = span.start.min(ink.start)..span.end.max(ink.end);
    }

    /// Drops the spaces at its ends, which programs do not measure alike.
    fn trim(&mut self) {
        let length = |runs: &[Run]| runs.iter().map(|run| run.text.len()).sum::<usize>();
        let before = length(&self.runs);
        if let Some(first) = self.runs.first_mut() {
            first.text = first.text.trim_start_matches(' ').into();
        }
        if let Some(last) = self.runs.last_mut() {
            last.text = last.text.trim_end_matches(' ').into();
        }
        self.runs.retain(|run| !run.text.is_empty());
        let spaces = (before - length(&self.runs)) as f64;
        self.width -= spaces * arial::advance(' ').unwrap_or_default();
    }
}
