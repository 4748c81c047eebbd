//! Sets one line: orders its runs, shapes each, and puts its formulas between them.

use std::ops::Range;
use std::sync::Arc;

use harfrust::{Direction, ShapeOptions, UnicodeBuffer};
use kurbo::{Rect, Vec2};
use skrifa::MetadataProvider;
use unicode_bidi::{Level, ParagraphBidiInfo};

use super::face::Face;
use super::font::Font;
use super::han::HanStyle;
use super::math::Formula;
use super::prose::Prose;
use crate::error::{Error, Result};

/// One line of text. Lengths are in ems, from the left end of its baseline, with y down.
#[derive(Clone)]
pub struct Line {
    pub prose: Prose,
    /// The text of the prose, and then the symbols of its formulas.
    pub letters: String,
    /// Left to right.
    pub glyphs: Vec<Glyph>,
    /// The bars of fractions and roots.
    pub bars: Vec<Rect>,
    pub width: f64,
    /// How far its formulas reach above and below the baseline.
    pub ascent: f64,
    pub descent: f64,
    /// The room that each byte of the prose needs, from which any part of it can be measured.
    pub advances: Vec<f64>,
}

#[derive(Clone)]
pub struct Glyph {
    pub face: Arc<Face>,
    pub id: u32,
    pub at: Vec2,
    /// Its size. It is less than 1 in an exponent.
    pub scale: f64,
    pub advance: f64,
    /// The bytes of the line's letters that it shows.
    pub source: Range<usize>,
}

enum Portion<'a> {
    Words(Arc<Face>, Range<usize>),
    Formula(usize, &'a Formula),
}

impl Font {
    pub fn line(&self, prose: impl Into<Prose>) -> Result<Line> {
        let mut line = Line::blank(prose.into());
        let (text, formulas) = (&line.letters.clone(), line.prose.formulas.clone());
        if text.is_empty() {
            return Ok(line);
        }
        let base = if line.prose.is_rtl { Level::rtl() } else { Level::ltr() };
        let (levels, runs) = ParagraphBidiInfo::new(text, Some(base)).visual_runs(0..text.len());
        for run in runs {
            let is_rtl = levels[run.start].is_rtl();
            let (mut start, mut portions) = (run.start, Vec::new());
            let inside = formulas.iter().filter(|(at, _)| run.contains(at));
            for next in inside.map(Some).chain([None]) {
                let end = next.map_or(run.end, |(at, _)| *at);
                let shaped = self.runs(&text[start..end], line.prose.han).into_iter();
                portions.extend(shaped.map(|(face, span)| {
                    Portion::Words(face, start + span.start..start + span.end)
                }));
                portions.extend(next.map(|(at, formula)| Portion::Formula(*at, formula)));
                start = end + text[end..].chars().next().map_or(0, char::len_utf8);
            }
            if is_rtl {
                portions.reverse();
            }
            for portion in portions {
                match portion {
                    Portion::Words(face, span) => line.shape(&face, span, is_rtl)?,
                    Portion::Formula(at, formula) => line.insert(at, formula.set(self)?),
                }
            }
        }
        Ok(line)
    }

    /// A number, without the cost of shaping: digits need none, and a board can have millions.
    pub fn number(&self, number: u64) -> Line {
        let text = number.to_string();
        let prose = Prose { text, formulas: Vec::new(), is_rtl: false, han: HanStyle::Chinese };
        let mut line = Line::blank(prose);
        let face = self.digits_face();
        for (start, digit) in line.letters.char_indices() {
            let Some((id, advance)) = face.glyph(digit) else { continue };
            let (at, source) = (Vec2::new(line.width, 0.0), start..start + 1);
            line.glyphs.push(Glyph { face: face.clone(), id, at, scale: 1.0, advance, source });
            line.width += advance;
        }
        line
    }
}

impl Line {
    pub(super) fn blank(mut prose: Prose) -> Self {
        prose.text = prose.text.replace(['\t', '\n', '\r'], " ");
        let (letters, advances) = (prose.text.clone(), vec![0.0; prose.text.len()]);
        let (glyphs, bars, width, ascent, descent) = Default::default();
        Self { prose, letters, glyphs, bars, width, ascent, descent, advances }
    }

    /// Adds another line's glyphs and bars, scaled, with its origin at a point.
    pub(super) fn place(&mut self, other: Line, origin: Vec2, scale: f64) {
        let shift = self.letters.len();
        self.letters += &other.letters;
        self.glyphs.extend(other.glyphs.into_iter().map(|glyph| Glyph {
            at: origin + glyph.at * scale,
            scale: glyph.scale * scale,
            advance: glyph.advance * scale,
            source: glyph.source.start + shift..glyph.source.end + shift,
            ..glyph
        }));
        self.bars.extend(other.bars.iter().map(|bar| bar.scale_from_origin(scale) + origin));
        self.width = self.width.max(origin.x + other.width * scale);
        self.ascent = self.ascent.max(other.ascent * scale - origin.y);
        self.descent = self.descent.max(other.descent * scale + origin.y);
    }

    /// Appends the formula that stands at an offset of the prose.
    fn insert(&mut self, at: usize, formula: Line) {
        /// TeX sets a formula this much wider, so lines are broken with room for that.
        const IN_TEX: f64 = 1.25;
        self.advances[at] = formula.width * IN_TEX;
        self.place(formula, Vec2::new(self.width, 0.0), 1.0);
    }

    fn shape(&mut self, face: &Arc<Face>, span: Range<usize>, is_rtl: bool) -> Result<()> {
        let (font, text) = (face.parsed()?, &self.letters[span.clone()]);
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        buffer.set_direction(if is_rtl { Direction::RightToLeft } else { Direction::LeftToRight });
        buffer.guess_segment_properties();
        let shaped = face.shaper(&font).shape(buffer, ShapeOptions::new());

        let lacking = shaped.glyph_infos().iter().filter(|info| info.glyph_id == 0);
        if let Some(start) = lacking.map(|info| info.cluster as usize).min() {
            return Err(missing(
                text[start..].chars().find(|&c| font.charmap().map(c).is_none()).unwrap_or('?'),
            ));
        }

        let mut starts =
            Vec::from_iter(shaped.glyph_infos().iter().map(|info| info.cluster as usize));
        starts.sort_unstable();
        let unit = Face::unit(&font);
        for (info, position) in shaped.glyph_infos().iter().zip(shaped.glyph_positions()) {
            let start = info.cluster as usize;
            let next = starts.get(starts.partition_point(|&other| other <= start));
            let source = span.start + start..span.start + next.copied().unwrap_or(text.len());
            let offset = Vec2::new(position.x_offset.into(), -f64::from(position.y_offset)) * unit;
            let (at, advance) =
                (offset + Vec2::new(self.width, 0.0), f64::from(position.x_advance) * unit);
            self.advances[source.start] += advance;
            self.width += advance;
            let (face, id) = (face.clone(), info.glyph_id);
            self.glyphs.push(Glyph { face, id, at, scale: 1.0, advance, source });
        }
        Ok(())
    }
}

pub(super) fn missing(character: char) -> Error {
    let (shown, code) = (character.escape_debug(), u32::from(character));
    Error::input(format!("no font has `{shown}` (U+{code:04X})"))
        .hint("install one that has it, name one with --font FILE, or leave it out")
}
