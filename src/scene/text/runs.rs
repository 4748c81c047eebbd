//! Cuts text of one direction into runs of one script and one face, which can each be shaped.
//!
//! All the letters of a stretch in one script get the same face if any face has them all, so a name
//! does not change its face for one rare letter. A grapheme cluster is never split between faces,
//! so a mark never leaves its base.

use std::ops::Range;
use std::sync::Arc;

use harfrust::{Direction, GlyphBuffer, ShapeOptions, UnicodeBuffer};
use skrifa::{FontRef, MetadataProvider};
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

use super::bundled;
use super::drawn::{DrawnWord, Stretch};
use super::face::{Face, has_ink, has_pictures};
use super::font::{Font, missing_glyph};
use super::han::{HanStyle, is_han};
use crate::error::Result;

/// After this many clusters that no face has, the system is not searched again. A failed search
/// opens every installed font, and by then the text will most likely be refused anyway.
const MOST_FAILED_SEARCHES: usize = 3;

/// Some bytes of a text, and where their glyphs come from.
pub struct Run {
    pub source: Source,
    pub range: Range<usize>,
}

pub enum Source {
    /// A face to shape the text with.
    Face(Arc<Face>),
    /// The text as it has been drawn, which needs no shaping.
    Drawn(DrawnWord),
}

impl Run {
    pub fn shaped(face: Arc<Face>, range: Range<usize>) -> Self {
        Self { source: Source::Face(face), range }
    }

    /// Adds this run to those before it. It joins the last if both are shaped with one face.
    pub fn add_to(self, runs: &mut Vec<Self>) {
        match (runs.last_mut(), &self.source) {
            (Some(Self { source: Source::Face(last), range }), Source::Face(face))
                if Arc::ptr_eq(last, face) =>
            {
                range.end = self.range.end;
            }
            _ => runs.push(self),
        }
    }

    /// Whether some of the run's text has no glyph, even after shaping has composed what it can.
    fn lacks_glyphs(&self, text: &str, is_rtl: bool) -> bool {
        let Source::Face(face) = &self.source else { return false };
        let text = &text[self.range.clone()];
        !face.has(&needing_glyphs(text.chars())) && shape(face, text, is_rtl).is_err()
    }
}

impl Font {
    /// The runs of a range of a text, in logical order.
    pub(super) fn runs(
        &self,
        text: &str,
        range: Range<usize>,
        han: HanStyle,
        is_rtl: bool,
    ) -> Vec<Run> {
        let mut chooser = FaceChooser { font: self, han, failed_searches: 0 };
        let mut runs = Vec::new();
        for (script, range) in split_by_script(text, range) {
            let main_face = chooser.face_for_letters(&text[range.clone()], script);
            let shaped = chooser.split_by_face(text, range.clone(), script, main_face.as_ref());
            match &self.drawn_words {
                Some(drawn_words) if shaped.iter().any(|run| run.lacks_glyphs(text, is_rtl)) => {
                    let stretch =
                        Stretch { font: self, drawn_words, text, range, script, han, is_rtl };
                    runs.extend(stretch.runs(main_face.as_ref()));
                }
                _ => runs.extend(shaped),
            }
        }
        runs
    }
}

/// Shapes some text of one direction. It fails if the face lacks one of the characters.
pub fn shape(face: &Face, text: &str, is_rtl: bool) -> Result<GlyphBuffer> {
    /// The glyph that a shaper gives for a character that the face lacks.
    const NOTDEF: u32 = 0;
    let font = face.parsed()?;
    let mut buffer = UnicodeBuffer::new();
    buffer.push_str(text);
    buffer.set_direction(if is_rtl { Direction::RightToLeft } else { Direction::LeftToRight });
    buffer.guess_segment_properties();
    let shaped = face.shaper(&font).shape(buffer, ShapeOptions::new());

    let missing = shaped.glyph_infos().iter().filter(|info| info.glyph_id == NOTDEF);
    if let Some(start) = missing.map(|info| info.cluster as usize).min() {
        let character = text[start..].chars().find(|&c| font.charmap().map(c).is_none());
        return Err(missing_glyph(character.unwrap_or('?')));
    }
    match first_blank(&font, text, &shaped) {
        Some(character) => Err(missing_glyph(character)),
        None => Ok(shaped),
    }
}

/// The first character that should show, but has been shaped into a picture with no outline. A flag
/// can be one, even though each of its two characters has an outline by itself.
fn first_blank(font: &FontRef, text: &str, shaped: &GlyphBuffer) -> Option<char> {
    if !has_pictures(font) {
        return None;
    }
    let clusters = shaped.glyph_infos().chunk_by(|a, b| a.cluster == b.cluster);
    let blank = clusters.filter(|glyphs| !glyphs.iter().any(|g| has_ink(font, g.glyph_id.into())));
    let mut characters =
        blank.filter_map(|glyphs| text[glyphs[0].cluster as usize..].chars().next());
    characters.find(|&character| !character.is_whitespace() && !is_invisible(character))
}

/// Cuts a range into stretches of one script. What has no script of its own joins the stretch
/// before it, or at the very start the stretch after it.
fn split_by_script(text: &str, range: Range<usize>) -> Vec<(Script, Range<usize>)> {
    let mut stretches: Vec<(Script, Range<usize>)> = Vec::new();
    for (cluster, bytes) in clusters(text, range) {
        let script = cluster.chars().find_map(script_of).unwrap_or(Script::Common);
        match stretches.last_mut() {
            Some((current, stretch)) if script == Script::Common || script == *current => {
                stretch.end = bytes.end;
            }
            Some((current, stretch)) if *current == Script::Common => {
                *current = script;
                stretch.end = bytes.end;
            }
            _ => stretches.push((script, bytes)),
        }
    }
    stretches
}

/// Chooses the faces of one text.
struct FaceChooser<'a> {
    font: &'a Font,
    han: HanStyle,
    failed_searches: usize,
}

impl FaceChooser<'_> {
    /// Cuts a stretch of one script into runs of one face. `main_face` has all its letters.
    fn split_by_face(
        &mut self,
        text: &str,
        stretch: Range<usize>,
        script: Script,
        main_face: Option<&Arc<Face>>,
    ) -> Vec<Run> {
        if let Some(face) = main_face
            && face.has(&needing_glyphs(text[stretch.clone()].chars()))
        {
            return vec![Run::shaped(face.clone(), stretch)];
        }

        let mut runs: Vec<Run> = Vec::new();
        for (cluster, range) in clusters(text, stretch) {
            let characters = needing_glyphs(cluster.chars());
            let face = match (main_face, runs.last().map(|last| &last.source)) {
                (Some(main_face), _) if main_face.has(&characters) => main_face.clone(),
                // An invisible cluster must not interrupt a run.
                (_, Some(Source::Face(last))) if characters.is_empty() => last.clone(),
                _ => self.face_for_cluster(cluster, script),
            };
            Run::shaped(face, range).add_to(&mut runs);
        }
        runs
    }

    /// A face that has all the letters of a text, though perhaps not its digits and punctuation.
    fn face_for_letters(&self, text: &str, script: Script) -> Option<Arc<Face>> {
        let letters = text.graphemes(true).filter(|cluster| has_letter(cluster));
        let letters = needing_glyphs(letters.flat_map(str::chars));
        if letters.is_empty() { None } else { self.font.face(&letters, script, self.han) }
    }

    /// A face that has a whole cluster, or else its base character, or else the default face.
    /// Shaping then either composes the cluster from what the face has, or reports it as missing.
    fn face_for_cluster(&mut self, cluster: &str, script: Script) -> Arc<Face> {
        let found = self
            .search(&needing_glyphs(cluster.chars()), script)
            .or_else(|| self.search(&needing_glyphs(cluster.chars().take(1)), script));
        found.unwrap_or_else(|| {
            self.failed_searches += 1;
            bundled::SANS.clone()
        })
    }

    fn search(&self, characters: &[char], script: Script) -> Option<Arc<Face>> {
        if self.failed_searches < MOST_FAILED_SEARCHES {
            self.font.face(characters, script, self.han)
        } else {
            self.font.loaded_face(characters, self.han).cloned()
        }
    }
}

/// The grapheme clusters in a range of a text, each with its bytes in the whole text.
pub fn clusters(text: &str, range: Range<usize>) -> impl Iterator<Item = (&str, Range<usize>)> {
    let offset = range.start;
    text[range].grapheme_indices(true).map(move |(at, cluster)| {
        let start = offset + at;
        (cluster, start..start + cluster.len())
    })
}

/// Whether a cluster belongs to a script.
pub fn has_letter(cluster: &str) -> bool {
    cluster.chars().any(|character| script_of(character).is_some())
}

/// The script of a character, or `None` for what all scripts share, such as spaces, digits and
/// marks. The scripts that Chinese, Japanese and Korean mix all count as Han.
fn script_of(character: char) -> Option<Script> {
    // Wide punctuation counts as Han. Otherwise a font for Yi, which has it too, might be chosen.
    if matches!(character, '\u{3001}'..='\u{301F}' | '\u{FF01}'..='\u{FF20}') {
        return Some(Script::Han);
    }
    match character.script() {
        Script::Common | Script::Inherited | Script::Unknown => None,
        script if is_han(script) => Some(Script::Han),
        script => Some(script),
    }
}

/// Those of some characters that need a glyph, sorted and without duplicates.
pub fn needing_glyphs(characters: impl Iterator<Item = char>) -> Vec<char> {
    let mut visible: Vec<_> = characters.filter(|&character| !is_invisible(character)).collect();
    visible.sort_unstable();
    visible.dedup();
    visible
}

/// Whether shaping hides a character: a soft hyphen, a joiner, a direction mark, a variation
/// selector or a tag.
fn is_invisible(character: char) -> bool {
    matches!(character, '\u{AD}' | '\u{34F}' | '\u{61C}' | '\u{200B}'..='\u{200F}'
        | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{206F}' | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}'
        | '\u{E0000}'..='\u{E01EF}')
}
