//! Faces taken from the system, for characters that the named and bundled ones lack.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use skrifa::FontRef;
use unicode_script::Script;

use super::face::Face;
use super::han::{HanStyle, is_han};
use crate::host::FontLibrary;

pub struct Borrowed {
    shelf: &'static dyn FontLibrary,
    installed: OnceLock<Vec<String>>,
    found: Mutex<Found>,
}

#[derive(Default)]
struct Found {
    by_family: BTreeMap<String, Arc<Face>>,
    /// Each search opens many files, so its answer is kept.
    by_characters: BTreeMap<(Vec<char>, HanStyle), Option<Arc<Face>>>,
}

impl Borrowed {
    pub fn new(shelf: &'static dyn FontLibrary) -> Self {
        Self { shelf, installed: OnceLock::new(), found: Mutex::default() }
    }

    fn found(&self) -> MutexGuard<'_, Found> {
        self.found.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Those that have been used so far.
    pub fn families(&self) -> Vec<String> {
        self.found().by_family.keys().cloned().collect()
    }

    /// The answer depends on the question alone, never on what was asked before.
    pub fn face(&self, characters: &[char], script: Script, han: HanStyle) -> Option<Arc<Face>> {
        let found = &mut *self.found();
        let search = || {
            let mut families = Vec::from_iter(self.installed.get_or_init(|| self.shelf.families()));
            families.sort_by_cached_key(|family| unsuitability(family, script, han));
            let covers = |bytes: &[u8], index| {
                FontRef::from_index(bytes, index).is_ok_and(|font| Face::covers(&font, characters))
            };
            // A font of last resort has a box for every character.
            families.retain(|family| !family.contains("LastResort"));
            let family = families.into_iter().find(|family| self.shelf.test(family, &covers))?;
            if !found.by_family.contains_key(family) {
                let face = Face::of_file(self.shelf.load(family, false)?);
                found.by_family.insert(family.clone(), face);
            }
            found.by_family.get(family).cloned()
        };
        found.by_characters.entry((characters.into(), han)).or_insert_with(search).clone()
    }
}

/// Best is a family made for the script, in the plain style of the bundled one.
fn unsuitability(family: &str, script: Script, han: HanStyle) -> impl Ord + use<> {
    let is_made_for_it = if is_han(script) {
        han.is_named_by(family)
    } else {
        family.contains(&script.full_name().replace('_', " "))
    };
    let is_special = ["Mono", "Emoji", "Display"].iter().any(|word| family.contains(word));
    (
        is_special,
        !is_made_for_it,
        !family.starts_with("Noto Sans"),
        !family.contains("Sans"),
        family.len(),
    )
}
