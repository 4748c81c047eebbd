//! Cuts a stretch of one script into the words that are drawn, and the rest.

use std::ops::Range;
use std::sync::Arc;

use unicode_linebreak::linebreaks;
use unicode_script::Script;

use super::DrawnWords;
use crate::host::Word;
use crate::scene::text::bundled;
use crate::scene::text::face::Face;
use crate::scene::text::font::Font;
use crate::scene::text::han::HanStyle;
use crate::scene::text::runs::{Run, Source, clusters, has_letter, needing_glyphs};

/// The most grapheme clusters that are drawn at once. Thai has no spaces between its words, and a
/// glyph can be only so wide.
const MOST_CLUSTERS: usize = 16;

/// A stretch of one script and one direction, for some of which no face has the glyphs.
pub struct Stretch<'a> {
    pub font: &'a Font,
    pub drawn_words: &'a DrawnWords,
    /// The whole text that the stretch is a part of.
    pub text: &'a str,
    pub range: Range<usize>,
    pub script: Script,
    pub han: HanStyle,
    pub is_rtl: bool,
}

impl Stretch<'_> {
    /// The runs of the stretch, in logical order.
    ///
    /// Unless `letters_face` has all the letters, they are all drawn, so a name does not change its
    /// face for one rare letter. Spaces, digits and punctuation come from a face that has them.
    pub fn runs(&self, letters_face: Option<&Arc<Face>>) -> Vec<Run> {
        let start = self.range.start;
        let breaks: Vec<_> =
            linebreaks(&self.text[self.range.clone()]).map(|(at, _)| start + at).collect();
        let mut runs = Vec::new();
        // These are the clusters of the word that is being gathered.
        let mut word = Vec::new();
        for (cluster, range) in clusters(self.text, self.range.clone()) {
            let characters = needing_glyphs(cluster.chars());
            let face = match letters_face {
                Some(face) if face.has(&characters) => Some(face),
                _ if has_letter(cluster) => None,
                _ => self.font.loaded_face(&characters, self.han),
            };
            // Han characters do not affect each other, and many names share them.
            let ends_word = face.is_some()
                || self.script == Script::Han
                || word.len() == MOST_CLUSTERS
                || breaks.binary_search(&range.start).is_ok();
            if ends_word {
                self.add_word(&std::mem::take(&mut word), &mut runs);
            }
            match face {
                Some(face) => Run::shaped(face.clone(), range).add_to(&mut runs),
                None => word.push(range),
            }
        }
        self.add_word(&word, &mut runs);
        runs
    }

    /// Adds the run of a word. If it cannot be drawn, each cluster is taken from wherever it can be
    /// had, so that shaping reports only a character that is nowhere to be found.
    fn add_word(&self, clusters: &[Range<usize>], runs: &mut Vec<Run>) {
        let (Some(first), Some(last)) = (clusters.first(), clusters.last()) else { return };
        if let Some(run) = self.drawn(first.start..last.end) {
            return runs.push(run);
        }
        for range in clusters {
            let characters = needing_glyphs(self.text[range.clone()].chars());
            let shaped = |face| Run::shaped(Arc::clone(face), range.clone());
            let loaded = self.font.loaded_face(&characters, self.han).map(shaped);
            let found = loaded.or_else(|| self.drawn(range.clone()));
            found.unwrap_or_else(|| shaped(&bundled::SANS)).add_to(runs);
        }
    }

    fn drawn(&self, range: Range<usize>) -> Option<Run> {
        let word = self.drawn_words.get(Word {
            text: self.text[range.clone()].into(),
            is_rtl: self.is_rtl,
            script: self.script.full_name(),
            language: (self.script == Script::Han).then(|| self.han.language()),
        })?;
        Some(Run { source: Source::Drawn(word), range })
    }
}
