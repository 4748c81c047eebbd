//! Names a file for each pupil, from a pattern such as `{name}.pdf`.
//!
//! A class list may hold anything, and the files may be copied to any system. So a name becomes one
//! plain part of a path, and no two pupils get paths that some system would take for the same.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

use crate::batch::check_portable;
use crate::error::{Error, Result};
use crate::handout::Pupil;
use crate::host::clean_path;
use crate::message::message;
use crate::notation::template;
use crate::recipe::target::Target;

/// The most bytes of a name that go into a path. File systems allow 255 in each part of one.
const MOST_NAME_BYTES: usize = 120;

/// Whether a path holds `{name}`, and so stands for a file for each pupil.
pub fn is_pattern(path: &Path) -> bool {
    filled(path, "") != path
}

/// Refuses a pattern such as `{name}/../a.pdf`, which would put every pupil in one file.
pub fn check_pattern(path: &Path) -> Result<()> {
    if !is_pattern(path) || is_pattern(&clean_path(path)) {
        return Ok(());
    }
    Err(Error::input(format!("the `..` in {} cancels the pupil's name", path.display()))
        .hint(message!("give a path such as [output=class/{name}.pdf]")))
}

/// A path with `{name}` filled in.
pub fn filled(pattern: &Path, stem: &str) -> PathBuf {
    let value = |key: &str| (key == "name").then(|| Ok(stem.to_owned()));
    let path = pattern.to_str().and_then(|pattern| template::fill(pattern, value).ok());
    path.map_or_else(|| pattern.into(), PathBuf::from)
}

/// What `{name}` becomes for each pupil of the class. A pupil whose file would be that of an earlier
/// one, or another of the targets, has their number added. The patterns must have been checked.
pub fn stems(pupils: &[Pupil], targets: &[Target]) -> Vec<String> {
    let paths = targets.iter().filter_map(Target::file).map(|(_, path)| path);
    let (patterns, others): (Vec<_>, Vec<_>) = paths.partition(|path| is_pattern(path));
    let mut taken: BTreeSet<_> = others.into_iter().map(comparable).collect();
    let mut stems = Vec::new();
    for (number, pupil) in (1..).zip(pupils) {
        let paths_of = |stem: &str| -> Vec<String> {
            patterns.iter().map(|pattern| comparable(&filled(pattern, stem))).collect()
        };
        let mut stem = safe_stem(&pupil.name).unwrap_or_else(|| number.to_string());
        while paths_of(&stem).iter().any(|path| taken.contains(path)) {
            stem = format!("{stem}-{number}");
        }
        taken.extend(paths_of(&stem));
        stems.push(stem);
    }
    stems
}

/// A name as a part of a file's name, or `None` if nothing is left of it.
fn safe_stem(name: &str) -> Option<String> {
    // Marks of direction could make a file's name show another extension than it has.
    let is_direction_mark = |c| matches!(c, '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    let is_forbidden = |c: char| c.is_control() || r#"/\<>:"|?*{}"#.contains(c);
    let plain = name.replace(is_direction_mark, "").replace(is_forbidden, "_");

    // A dot in front hides a file, a dash makes it look like an option, and a tilde like a home folder.
    let plain = plain.trim_start_matches(|c: char| c.is_whitespace() || ".-~".contains(c));
    let plain = &plain[..plain.floor_char_boundary(MOST_NAME_BYTES)];
    let plain = plain.trim_end_matches(|c: char| c.is_whitespace() || c == '.');
    if plain.is_empty() {
        return None;
    }
    let is_device = check_portable(Path::new(plain)).is_err();
    Some(if is_device { format!("_{plain}") } else { plain.into() })
}

/// A text that is equal for two paths if a file system might take them for the same. Letter case is
/// ignored. So is which accented Latin letter stands in a place, since Unicode spells each in two ways.
fn comparable(path: &Path) -> String {
    let text = clean_path(path).to_string_lossy().to_lowercase().to_uppercase();
    let is_accented = |letter: &str| {
        !letter.is_ascii() && letter.starts_with(|c: char| c.script() == Script::Latin)
    };
    text.graphemes(true).map(|letter| if is_accented(letter) { "?" } else { letter }).collect()
}
