//! Has the host's [`Letterer`] draw the text that no face has.
//!
//! The letterer shapes a whole word, so any script comes out right. Each word becomes a small face
//! of its own, which the back ends treat like any other, and so the word stays text in every format.

mod font_file;
mod words;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use unicode_segmentation::UnicodeSegmentation;
pub use words::Stretch;

use super::face::Face;
use crate::host::{Letterer, Word};

/// A word as a face, with a glyph for each grapheme cluster from left to right.
///
/// The first glyph has all the ink. The blank ones after it tell a reader of a PDF which characters
/// stand where, without which it would take a word that runs from right to left backwards.
#[derive(Clone)]
pub struct DrawnWord {
    pub face: Arc<Face>,
    /// The advance of each glyph, in ems.
    pub advance: f64,
}

impl DrawnWord {
    /// The id of the leftmost glyph. The others follow it.
    pub const FIRST_GLYPH: u32 = 1;
}

/// A letterer, and its answer for each word so far.
pub struct DrawnWords {
    letterer: &'static dyn Letterer,
    cache: Mutex<BTreeMap<Word, Option<DrawnWord>>>,
}

impl DrawnWords {
    pub fn new(letterer: &'static dyn Letterer) -> Self {
        Self { letterer, cache: Mutex::default() }
    }

    /// Whether any word has been drawn.
    pub fn is_used(&self) -> bool {
        self.cache().values().any(Option::is_some)
    }

    /// A word's face, or `None` if the letterer cannot draw the word.
    pub fn get(&self, word: Word) -> Option<DrawnWord> {
        self.cache().entry(word).or_insert_with_key(|word| self.draw(word)).clone()
    }

    fn draw(&self, word: &Word) -> Option<DrawnWord> {
        let outline = self.letterer.draw(word)?;
        let clusters = u16::try_from(word.text.graphemes(true).count()).ok()?;
        let advance = outline.advance / f64::from(clusters);
        let bytes = font_file::write(word, &outline.contours, clusters, advance)?;
        Some(DrawnWord { face: Face::new(Arc::new(Cow::Owned(bytes)), 0), advance })
    }

    fn cache(&self) -> MutexGuard<'_, BTreeMap<Word, Option<DrawnWord>>> {
        self.cache.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
