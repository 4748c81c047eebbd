//! The fallback chain, which chooses a face for some characters.

use std::sync::Arc;

use unicode_script::Script;

use super::bundled;
use super::drawn::DrawnWords;
use super::face::Face;
use super::family::Family;
use super::han::HanStyle;
use super::recent::RecentLines;
use super::system::SystemFallback;
use crate::error::Error;
use crate::host::{FontLibrary, Letterer};
use crate::message::catalogued;

/// All the faces that text may be set in: the user's families in order of preference, then the
/// bundled faces, and then the system's. The default has only the bundled faces.
#[derive(Clone, Default)]
pub struct Font {
    /// The families that the user named.
    named: Vec<Family>,
    /// Clones share this, so that any of them can tell which system fonts were used.
    system: Option<Arc<SystemFallback>>,
    /// The words that no face has. Clones share this too.
    pub(super) drawn_words: Option<Arc<DrawnWords>>,
    pub(super) recent_lines: Arc<RecentLines>,
}

impl Font {
    /// `system` is `None` on a host that has no fonts.
    pub fn new(named: Vec<Family>, system: Option<&'static dyn FontLibrary>) -> Self {
        let system = system.map(|fonts| Arc::new(SystemFallback::new(fonts)));
        Self { named, system, drawn_words: None, recent_lines: Arc::default() }
    }

    /// Lets a letterer, if there is one, draw the text that no face has.
    pub fn with_letterer(self, letterer: Option<&'static dyn Letterer>) -> Self {
        let drawn_words = letterer.map(|letterer| Arc::new(DrawnWords::new(letterer)));
        Self { drawn_words, recent_lines: Arc::default(), ..self }
    }

    /// Whether the letterer has had to draw any text so far.
    pub fn has_drawn_words(&self) -> bool {
        self.drawn_words.as_ref().is_some_and(|words| words.is_used())
    }

    /// The regular face of each family that the user named.
    pub fn named(&self) -> impl Iterator<Item = &Arc<Face>> {
        self.named.iter().map(|family| family.regular_face(HanStyle::Chinese))
    }

    /// The families that have had to be taken from the system so far.
    pub fn system_families(&self) -> Vec<String> {
        self.system.as_ref().map(|system| system.used_families()).unwrap_or_default()
    }

    /// The first face in the whole chain that has all of some characters.
    pub(super) fn face(
        &self,
        characters: &[char],
        script: Script,
        han: HanStyle,
    ) -> Option<Arc<Face>> {
        match self.loaded_face(characters, han) {
            Some(face) => Some(face.clone()),
            None => self.system.as_ref()?.face(characters, script, han),
        }
    }

    /// The first named or bundled face that has all of some characters. The system is not asked.
    pub(super) fn loaded_face(&self, characters: &[char], han: HanStyle) -> Option<&Arc<Face>> {
        let named = self.named.iter().map(|family| family.regular_face(han));
        let chinese = (han == HanStyle::Chinese).then(|| &*bundled::CHINESE);
        named
            .chain([&*bundled::SANS, &*bundled::MATH, &*bundled::ARABIC])
            .chain(chinese)
            .find(|face| face.has(characters))
    }

    /// The user's first face that has all ten digits, or else the bundled one.
    pub(super) fn digits_face(&self) -> &Arc<Face> {
        const DIGITS: [char; 10] = ['0', '1', '2', '3', '4', '5', '6', '7', '8', '9'];
        self.named().find(|face| face.has(&DIGITS)).unwrap_or(&bundled::SANS)
    }

    /// The user's first italic face that has a character, or else the bundled one if that has it.
    pub(super) fn italic_face(&self, character: char) -> Option<&Arc<Face>> {
        /// This allows weights from light to medium. A bold italic would stand out.
        const MOST_FROM_REGULAR: u32 = 100;
        let named = self.named.iter().flat_map(Family::faces);
        named
            .filter(|face| face.is_italic() && face.distance_from_regular() <= MOST_FROM_REGULAR)
            .chain([&*bundled::ITALIC])
            .find(|face| face.has(&[character]))
    }

    /// The user's first bold face that has a character, and is italic or upright as asked.
    pub(super) fn bold_face(&self, character: char, is_italic: bool) -> Option<&Arc<Face>> {
        let mut named = self.named.iter().flat_map(Family::faces);
        named.find(|face| face.is_bold() && face.is_italic() == is_italic && face.has(&[character]))
    }
}

/// The error for a character that no face has.
pub(super) fn missing_glyph(character: char) -> Error {
    let code = u32::from(character);
    // The studio knows this message by its id, and then asks for a font file.
    let error = Error::input(catalogued!(
        "missing-glyph",
        character = character.escape_debug(),
        code = format!("{code:04X}")
    ))
    .hint(catalogued!("missing-glyph-hint"));
    // The user may well have seen this character on the screen, in a font of colour emoji.
    let may_be_emoji = matches!(code, 0x2300..=0x23FF | 0x2600..=0x27BF | 0x1F000..=0x1FAFF);
    if may_be_emoji { error.hint(catalogued!("missing-emoji-hint")) } else { error }
}
