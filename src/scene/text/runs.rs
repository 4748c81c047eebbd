//! Cuts text into runs of one direction, one script and one face, which can each be shaped.

use std::ops::Range;
use std::sync::Arc;

use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

use super::face::Face;
use super::font::Font;
use super::han::{HanStyle, is_han};

/// `None` for what all scripts share, such as spaces, digits and marks.
fn script_of(character: char) -> Option<Script> {
    match character.script() {
        // Wide punctuation counts as Han, or a font for Yi, which has it too, might be chosen.
        _ if matches!(character, '\u{3001}'..='\u{301F}' | '\u{FF01}'..='\u{FF20}') => {
            Some(Script::Han)
        }
        Script::Common | Script::Inherited | Script::Unknown => None,
        script if is_han(script) => Some(Script::Han),
        script => Some(script),
    }
}

/// Shaping hides these, so no font needs them.
fn is_invisible(character: char) -> bool {
    matches!(character, '\u{AD}' | '\u{34F}' | '\u{61C}' | '\u{200B}'..='\u{200F}'
        | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{206F}' | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}'
        | '\u{E0000}'..='\u{E01EF}')
}

/// What has no script stays with the text before it.
fn by_script(text: &str) -> Vec<(Script, Range<usize>)> {
    let mut runs = Vec::<(Script, Range<usize>)>::new();
    for (at, cluster) in text.grapheme_indices(true) {
        let (script, end) = (cluster.chars().find_map(script_of), at + cluster.len());
        match runs.last_mut() {
            Some((last, run))
                if script.is_none_or(|script| [script, Script::Common].contains(last)) =>
            {
                (*last, run.end) = (script.unwrap_or(*last), end);
            }
            _ => runs.push((script.unwrap_or(Script::Common), at..end)),
        }
    }
    runs
}

impl Font {
    /// In the order of the text. A script's letters all get one face if any has them all, so that
    /// a name never changes its face for one rare letter, and a mark never leaves its base.
    pub(super) fn runs(&self, text: &str, han: HanStyle) -> Vec<(Arc<Face>, Range<usize>)> {
        /// A failed search opens every font of the system. After a few, the text will likely fail.
        const MOST_LACKING: usize = 3;
        let (mut runs, mut lacking) = (Vec::new(), 0);
        for (script, range) in by_script(text) {
            let clusters = || text[range.clone()].grapheme_indices(true);
            let worded =
                clusters().filter(|(_, cluster)| cluster.chars().any(|c| script_of(c).is_some()));
            let letters = needed(worded.flat_map(|(_, cluster)| cluster.chars()));
            let main = (!letters.is_empty()).then(|| self.face(&letters, script, han)).flatten();
            let all = needed(text[range.clone()].chars());
            if let Some(face) = main.clone().filter(|face| face.has(&all)) {
                runs.push((face, range));
                continue;
            }

            let mut own = Vec::<(Arc<Face>, Range<usize>)>::new();
            for (at, cluster) in clusters() {
                let span = range.start + at..range.start + at + cluster.len();
                let (characters, last) =
                    (needed(cluster.chars()), own.last().map(|(face, _)| face));
                let search = |characters: &[char]| {
                    if lacking < MOST_LACKING {
                        self.face(characters, script, han)
                    } else {
                        self.own_face(characters, han).cloned()
                    }
                };
                // What no face has stays where it is; shaping then composes it, or reports it.
                let face = (main.clone().filter(|face| face.has(&characters)))
                    .or_else(|| last.filter(|_| characters.is_empty()).cloned())
                    .or_else(|| search(&characters))
                    .or_else(|| search(&needed(cluster.chars().take(1))));
                lacking += usize::from(face.is_none());
                let face = face.unwrap_or_else(Self::fallback_face);
                match own.last_mut() {
                    Some((last, open)) if Arc::ptr_eq(last, &face) => open.end = span.end,
                    _ => own.push((face, span)),
                }
            }
            runs.extend(own);
        }
        runs
    }
}

/// The characters that need a glyph, sorted and each once.
fn needed(characters: impl Iterator<Item = char>) -> Vec<char> {
    let mut needed = Vec::from_iter(characters.filter(|&character| !is_invisible(character)));
    needed.sort_unstable();
    needed.dedup();
    needed
}
