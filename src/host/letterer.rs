//! The interface to something that can draw text but cannot hand over its fonts, such as a browser.

use serde::{Deserialize, Serialize};

/// A word, or a single character, that a [`Letterer`] is asked to draw.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Word {
    /// The characters, in the order in which they are read.
    pub text: String,
    /// Whether the word runs from right to left.
    pub is_rtl: bool,
    /// The English name of the word's script, such as `Thai`.
    pub script: &'static str,
    /// For the script `Han`, the language whose shapes suit the text: `zh`, `ja` or `ko`.
    pub language: Option<&'static str>,
}

/// The shape of a [`Word`]. Lengths are in ems, from the left end of its baseline, with y down.
#[derive(Clone, Debug, Deserialize)]
pub struct WordOutline {
    /// How far the word moves the pen.
    pub advance: f64,
    /// Closed polygons. A hole winds the other way from the polygon around it.
    pub contours: Vec<Vec<(f64, f64)>>,
}

/// Shapes and draws the words that no font of a run has.
pub trait Letterer: Sync {
    /// The outline of a word, or `None` if any of its characters cannot be drawn in one colour.
    fn draw(&self, word: &Word) -> Option<WordOutline>;
}
