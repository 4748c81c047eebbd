//! Sets one line of text: orders its runs, shapes each, and puts its formulas between them.

use std::ops::Range;
use std::sync::Arc;

use kurbo::{Affine, BezPath, Vec2};
use unicode_bidi::{Level, ParagraphBidiInfo};

use super::drawn::DrawnWord;
use super::face::Face;
use super::font::Font;
use super::han::HanStyle;
use super::math::Formula;
use super::prose::{FORMULA_PLACEHOLDER, Prose};
use super::runs::{Run, Source, clusters, shape};
use crate::error::Result;

/// One shaped line of text. Lengths are in ems, from the left end of its baseline, with y down.
#[derive(Clone)]
pub struct Line {
    /// What the line was set from.
    pub prose: Prose,
    /// The characters that the glyphs stand for: the text of the prose, followed by the symbols of
    /// its formulas. A PDF stores them so that its text can be searched and copied.
    pub characters: String,
    /// The glyphs, in visual order from left to right.
    pub glyphs: Vec<Glyph>,
    /// The outlines of what is no glyph: the bars of formulas, and their tall brackets.
    pub shapes: BezPath,
    /// Where each formula of the prose is, from left to right.
    pub formulas: Vec<FormulaPlace>,
    pub width: f64,
    /// How far the line's formulas reach above the baseline. Plain words do not count.
    pub ascent: f64,
    /// How far the line's formulas reach below the baseline.
    pub descent: f64,
    /// A width for each byte of the prose's text, which is that of the cluster or formula that
    /// starts there. Line breaking sums these to measure any part without shaping it again.
    pub advances: Vec<f64>,
}

/// What one formula takes up of a [`Line`].
#[derive(Clone)]
pub struct FormulaPlace {
    /// The bytes of its placeholder in the prose.
    pub bytes: Range<usize>,
    /// The indices of its glyphs.
    pub glyphs: Range<usize>,
    /// The indices of its elements in [`Line::shapes`].
    pub shapes: Range<usize>,
    /// Its left and right ends.
    pub span: Range<f64>,
}

/// One glyph of a [`Line`].
#[derive(Clone)]
pub struct Glyph {
    pub face: Arc<Face>,
    /// The index of the glyph in its face.
    pub id: u32,
    /// The origin of the glyph.
    pub at: Vec2,
    /// The glyph's size relative to the line's. It is less than 1 in an exponent.
    pub scale: f64,
    /// How far the glyph moves the pen.
    pub advance: f64,
    /// The bytes of [`Line::characters`] that the glyph stands for.
    pub source: Range<usize>,
}

/// A part of a line that is set in one step.
enum Segment<'a> {
    Words(Run),
    Formula {
        /// The byte offset of the formula's placeholder.
        offset: usize,
        formula: &'a Formula,
    },
}

impl Font {
    /// Shapes some text as one line. It fails if no face has one of the characters.
    pub fn line(&self, prose: impl Into<Prose>) -> Result<Line> {
        self.recent_lines.get(prose.into(), |prose| self.new_line(prose))
    }

    fn new_line(&self, prose: Prose) -> Result<Line> {
        let mut line = Line::unshaped(prose);
        if line.characters.is_empty() {
            return Ok(line);
        }
        // The segments borrow from this copy while the line grows.
        let prose = line.prose.clone();
        let base_level = if prose.is_rtl { Level::rtl() } else { Level::ltr() };
        let bidi = ParagraphBidiInfo::new(&prose.text, Some(base_level));
        let (levels, visual_runs) = bidi.visual_runs(0..prose.text.len());
        for range in visual_runs {
            let is_rtl = levels[range.start].is_rtl();
            let mut segments = self.segments(&prose, range, is_rtl);
            if is_rtl {
                segments.reverse();
            }
            for segment in segments {
                match segment {
                    Segment::Words(Run { source: Source::Face(face), range }) => {
                        line.append_shaped(&face, range, is_rtl)?;
                    }
                    Segment::Words(Run { source: Source::Drawn(word), range }) => {
                        line.append_drawn(&word, range, is_rtl);
                    }
                    Segment::Formula { offset, formula } => {
                        line.append_formula(offset, formula.typeset(self)?);
                    }
                }
            }
        }
        Ok(line)
    }

    /// Cuts a range of one direction into formulas and runs, in logical order.
    fn segments<'a>(
        &self,
        prose: &'a Prose,
        range: Range<usize>,
        is_rtl: bool,
    ) -> Vec<Segment<'a>> {
        let words = |range| {
            self.runs(&prose.text, range, prose.han, is_rtl).into_iter().map(Segment::Words)
        };
        let mut segments = Vec::new();
        let mut start = range.start;
        for (offset, formula) in prose.formulas.iter().filter(|(at, _)| range.contains(at)) {
            segments.extend(words(start..*offset));
            segments.push(Segment::Formula { offset: *offset, formula });
            start = offset + FORMULA_PLACEHOLDER.len_utf8();
        }
        segments.extend(words(start..range.end));
        segments
    }

    /// Sets a number without the cost of shaping. Digits need none, and a board can have millions.
    pub fn number(&self, number: u64) -> Line {
        let text = number.to_string();
        let han = HanStyle::Chinese;
        let prose = Prose { text, formulas: Vec::new(), label_length: 0, is_rtl: false, han };
        let mut line = Line::unshaped(prose);
        let face = self.digits_face();
        for (start, digit) in line.characters.char_indices() {
            let Some((id, advance)) = face.glyph(digit) else { continue };
            line.glyphs.push(Glyph {
                face: face.clone(),
                id,
                at: Vec2::new(line.width, 0.0),
                scale: 1.0,
                advance,
                source: start..start + 1,
            });
            line.width += advance;
        }
        line
    }
}

impl Line {
    /// Whether there is nothing to draw.
    pub fn is_blank(&self) -> bool {
        self.glyphs.is_empty() && self.shapes.is_empty()
    }

    /// A line that knows its text, and has no glyphs yet. Tabs and line ends become spaces.
    pub(super) fn unshaped(mut prose: Prose) -> Self {
        prose.text = prose.text.replace(['\t', '\n', '\r'], " ");
        Self {
            characters: prose.text.clone(),
            advances: vec![0.0; prose.text.len()],
            prose,
            glyphs: Vec::new(),
            shapes: BezPath::new(),
            formulas: Vec::new(),
            width: 0.0,
            ascent: 0.0,
            descent: 0.0,
        }
    }

    /// Adds another line's glyphs and shapes, scaled and moved to `origin`, and grows to hold them.
    pub(super) fn place(&mut self, other: Line, origin: Vec2, scale: f64) {
        let shift = self.characters.len();
        self.characters += &other.characters;
        self.glyphs.extend(other.glyphs.into_iter().map(|glyph| Glyph {
            at: origin + glyph.at * scale,
            scale: glyph.scale * scale,
            advance: glyph.advance * scale,
            source: glyph.source.start + shift..glyph.source.end + shift,
            ..glyph
        }));
        self.shapes.extend(Affine::scale(scale).then_translate(origin) * other.shapes);
        self.width = self.width.max(origin.x + other.width * scale);
        self.ascent = self.ascent.max(other.ascent * scale - origin.y);
        self.descent = self.descent.max(other.descent * scale + origin.y);
    }

    /// Adds a formula at the right end. `offset` is that of its placeholder in the prose.
    fn append_formula(&mut self, offset: usize, formula: Line) {
        /// TeX sets a formula about this much wider, so lines are broken with room for that.
        const WIDENING_IN_TEX: f64 = 1.25;
        self.advances[offset] = formula.width * WIDENING_IN_TEX;
        let following = |start: usize, count: usize| start..start + count;
        self.formulas.push(FormulaPlace {
            bytes: following(offset, FORMULA_PLACEHOLDER.len_utf8()),
            glyphs: following(self.glyphs.len(), formula.glyphs.len()),
            shapes: following(self.shapes.elements().len(), formula.shapes.elements().len()),
            span: self.width..self.width + formula.width,
        });
        self.place(formula, Vec2::new(self.width, 0.0), 1.0);
    }

    /// Adds the glyphs of a drawn word at the right end. `range` is its place in the text.
    fn append_drawn(&mut self, word: &DrawnWord, range: Range<usize>, is_rtl: bool) {
        let mut sources: Vec<_> =
            clusters(&self.characters, range).map(|(_, bytes)| bytes).collect();
        if is_rtl {
            sources.reverse();
        }
        for (id, source) in (DrawnWord::FIRST_GLYPH..).zip(sources) {
            let DrawnWord { face, advance } = word.clone();
            self.advances[source.start] += advance;
            let at = Vec2::new(self.width, 0.0);
            self.glyphs.push(Glyph { face, id, at, scale: 1.0, advance, source });
            self.width += advance;
        }
    }

    /// Shapes a range of the text, and adds its glyphs at the right end.
    fn append_shaped(&mut self, face: &Arc<Face>, range: Range<usize>, is_rtl: bool) -> Result<()> {
        let text = &self.characters[range.clone()];
        let shaped = shape(face, text, is_rtl)?;
        let infos = shaped.glyph_infos();

        // The shaper tells only where each cluster starts. It ends where the next one starts.
        let mut starts: Vec<_> = infos.iter().map(|info| info.cluster as usize).collect();
        starts.sort_unstable();
        let end_of_cluster = |start: usize| {
            let next = starts.partition_point(|&other| other <= start);
            starts.get(next).copied().unwrap_or(text.len())
        };
        let unit = Face::unit(&face.parsed()?);
        for (info, position) in infos.iter().zip(shaped.glyph_positions()) {
            let start = info.cluster as usize;
            let source = range.start + start..range.start + end_of_cluster(start);
            let offset = Vec2::new(position.x_offset.into(), -f64::from(position.y_offset)) * unit;
            let advance = f64::from(position.x_advance) * unit;
            self.advances[source.start] += advance;
            self.glyphs.push(Glyph {
                face: face.clone(),
                id: info.glyph_id,
                at: offset + Vec2::new(self.width, 0.0),
                scale: 1.0,
                advance,
                source,
            });
            self.width += advance;
        }
        Ok(())
    }
}
