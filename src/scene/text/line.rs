//! Sets text: picks a face for each character, shapes it, orders it, and breaks it into lines.

use std::ops::Range;
use std::sync::Arc;

use harfrust::{Direction, ShapeOptions, UnicodeBuffer};
use kurbo::Vec2;
use skrifa::MetadataProvider;
use skrifa::instance::{LocationRef, Size};
use unicode_bidi::ParagraphBidiInfo;
use unicode_linebreak::linebreaks;

use super::font::{Face, Font};
use crate::error::{Error, Result};

/// One line of text. Lengths are in ems, from the left end of its baseline.
#[derive(Clone, Default)]
pub struct Line {
    pub text: String,
    /// Left to right.
    pub glyphs: Vec<Glyph>,
    pub width: f64,
}

#[derive(Clone)]
pub struct Glyph {
    pub face: Arc<Face>,
    pub id: u32,
    pub at: Vec2,
    pub advance: f64,
    /// The bytes of the text that it shows.
    pub source: Range<usize>,
}

impl Font {
    pub fn line(&self, text: &str) -> Result<Line> {
        let mut line = Line { text: text.replace(['\t', '\n', '\r'], " "), ..Line::default() };
        let text = &line.text.clone();
        if text.is_empty() {
            return Ok(line);
        }
        let bidi = ParagraphBidiInfo::new(text, None);
        let (levels, runs) = bidi.visual_runs(0..text.len());
        for run in runs {
            let is_rtl = levels[run.start].is_rtl();
            let mut spans = self.spans(text, run);
            if is_rtl {
                spans.reverse();
            }
            for (face, span) in spans {
                line.append(face, span, is_rtl)?;
            }
        }
        Ok(line)
    }

    /// A number, without the cost of shaping: digits need none, and a board can have millions.
    pub fn number(&self, number: u64) -> Line {
        let mut line = Line { text: number.to_string(), ..Line::default() };
        for (at, digit) in line.text.char_indices() {
            let glyph = self.faces().iter().find_map(|face| {
                let font = face.parsed().ok()?;
                let id = font.charmap().map(digit)?;
                let advance = font
                    .glyph_metrics(Size::unscaled(), LocationRef::default())
                    .advance_width(id)?;
                let (advance, source) = (f64::from(advance) * Face::unit(&font), at..at + 1);
                Some(Glyph {
                    face: face.clone(),
                    id: id.to_u32(),
                    at: Vec2::new(line.width, 0.0),
                    advance,
                    source,
                })
            });
            line.width += glyph.as_ref().map_or(0.0, |glyph| glyph.advance);
            line.glyphs.extend(glyph);
        }
        line
    }

    /// Lines no wider than `width`, unless a single word is.
    pub fn wrap(&self, text: &str, width: f64) -> Result<Vec<Line>> {
        let mut lines = Vec::new();
        for paragraph in text.lines().map(str::trim) {
            let whole = self.line(paragraph)?;
            let mut widths = vec![0.0; paragraph.len()];
            whole.glyphs.iter().for_each(|glyph| widths[glyph.source.start] += glyph.advance);
            let measure = |span: Range<usize>| {
                widths[span.start..][..paragraph[span].trim_end().len()].iter().sum::<f64>()
            };
            let (mut start, mut end) = (0, 0);
            for (next, _) in linebreaks(paragraph) {
                if end > start && measure(start..next) > width {
                    lines.push(self.line(paragraph[start..end].trim_end())?);
                    start = end;
                }
                end = next;
            }
            lines.push(if start == 0 { whole } else { self.line(&paragraph[start..])? });
        }
        Ok(lines)
    }

    /// Cuts a run wherever the first face that has its characters changes.
    fn spans(&self, text: &str, run: Range<usize>) -> Vec<(&Arc<Face>, Range<usize>)> {
        let mut spans = Vec::<(&Arc<Face>, Range<usize>)>::new();
        for (at, character) in text[run.clone()].char_indices() {
            let span = run.start + at..run.start + at + character.len_utf8();
            let has = |face: &&Arc<Face>| {
                face.parsed().is_ok_and(|font| font.charmap().map(character).is_some())
            };
            // What no face has stays with the text before it; shaping hides it or reports it.
            let face = self
                .faces()
                .iter()
                .find(has)
                .or(spans.last().map(|(face, _)| *face))
                .unwrap_or(&self.faces()[0]);
            match spans.last_mut() {
                Some((last, open)) if Arc::ptr_eq(last, face) => open.end = span.end,
                _ => spans.push((face, span)),
            }
        }
        spans
    }
}

impl Line {
    fn append(&mut self, face: &Arc<Face>, span: Range<usize>, is_rtl: bool) -> Result<()> {
        let (font, text) = (face.parsed()?, &self.text[span.clone()]);
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        buffer.set_direction(if is_rtl { Direction::RightToLeft } else { Direction::LeftToRight });
        buffer.guess_segment_properties();
        let shaped = face.shaping(&font).shaper(&font).build().shape(buffer, ShapeOptions::new());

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
            let end = starts
                .get(starts.partition_point(|&other| other <= start))
                .copied()
                .unwrap_or(text.len());
            let offset = Vec2::new(position.x_offset.into(), -f64::from(position.y_offset)) * unit;
            let (at, advance) =
                (offset + Vec2::new(self.width, 0.0), f64::from(position.x_advance) * unit);
            let source = span.start + start..span.start + end;
            self.glyphs.push(Glyph { face: face.clone(), id: info.glyph_id, at, advance, source });
            self.width += advance;
        }
        Ok(())
    }
}

fn missing(character: char) -> Error {
    let (shown, code) = (character.escape_debug(), u32::from(character));
    Error::input(format!("the font has no `{shown}` (U+{code:04X})"))
        .hint("give a font that has it, with --font FILE, or leave it out")
}
