//! Finds an installed font for characters that the named and the bundled faces lack.
//!
//! The host is asked for its fonts only when a glyph is missing, since listing them takes longer
//! than drawing most figures does.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use skrifa::FontRef;
use unicode_script::Script;

use super::face::Face;
use super::han::{HanStyle, is_han};
use crate::host::FontLibrary;

/// The last link of the fallback chain.
pub struct SystemFallback {
    fonts: &'static dyn FontLibrary,
    /// The names of all installed families, once they have been needed.
    installed: OnceLock<Vec<String>>,
    cache: Mutex<Cache>,
}

#[derive(Default)]
struct Cache {
    /// The faces that have been loaded, by the name of their family.
    faces: BTreeMap<String, Arc<Face>>,
    /// The result of each search so far. A search opens many files.
    searches: BTreeMap<(Vec<char>, HanStyle), Option<Arc<Face>>>,
}

impl SystemFallback {
    pub fn new(fonts: &'static dyn FontLibrary) -> Self {
        Self { fonts, installed: OnceLock::new(), cache: Mutex::default() }
    }

    /// The names of the families that have been used so far.
    pub fn used_families(&self) -> Vec<String> {
        self.cache().faces.keys().cloned().collect()
    }

    /// The most suitable installed face that has all of some characters.
    ///
    /// A face that is loaded already gets no preference, so the result does not depend on the
    /// order in which threads ask.
    pub fn face(&self, characters: &[char], script: Script, han: HanStyle) -> Option<Arc<Face>> {
        let Cache { faces, searches } = &mut *self.cache();
        let search = || {
            let family = self.best_family(characters, script, han)?;
            if !faces.contains_key(family) {
                faces.insert(family.clone(), Face::of_file(self.fonts.load(family, false)?));
            }
            faces.get(family).cloned()
        };
        searches.entry((characters.into(), han)).or_insert_with(search).clone()
    }

    fn best_family(&self, characters: &[char], script: Script, han: HanStyle) -> Option<&String> {
        let installed = self.installed.get_or_init(|| self.fonts.families());
        // A font of last resort claims every character, and draws each as a box.
        let mut families: Vec<_> =
            installed.iter().filter(|family| !family.contains("LastResort")).collect();
        families.sort_by_cached_key(|family| drawbacks(family, script, han));
        let passes = |family: &str, test: &dyn Fn(&FontRef) -> bool| {
            self.fonts.test(family, &|bytes, index| {
                FontRef::from_index(bytes, index).is_ok_and(|font| test(&font))
            })
        };
        // A font that a PDF may not hold is the last choice in every format, so that all look alike.
        let mut restricted = None;
        for family in families {
            if !passes(family, &|font| Face::covers(font, characters)) {
                continue;
            }
            if passes(family, &Face::may_embed) {
                return Some(family);
            }
            restricted.get_or_insert(family);
        }
        restricted
    }

    fn cache(&self) -> MutexGuard<'_, Cache> {
        self.cache.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A key that sorts the best family first, judged by its name alone. The best is a text font that
/// is made for the script, and looks like the bundled Noto Sans.
fn drawbacks(family: &str, script: Script, han: HanStyle) -> impl Ord + use<> {
    let is_made_for_script = if is_han(script) {
        han.is_named_by(family)
    } else {
        family.contains(&script.full_name().replace('_', " "))
    };
    let is_special = ["Mono", "Emoji", "Display"].iter().any(|word| family.contains(word));
    (
        is_special,
        !is_made_for_script,
        !family.starts_with("Noto Sans"),
        !family.contains("Sans"),
        family.len(),
    )
}
