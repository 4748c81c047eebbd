//! The fonts that are installed on the system.

use std::sync::LazyLock;

use fontdb::{Database, FaceInfo, Stretch, Style, Weight};

use crate::host::{FontFile, FontLibrary};

/// The library of installed fonts.
pub struct SystemFonts;

/// The index of the installed fonts. It is slow to build, so that waits until a run needs a font.
static INSTALLED: LazyLock<Database> = LazyLock::new(|| {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    fonts
});

/// The plainest face of a family: upright, of normal width, and nearest to the normal weight. With
/// `is_italic`, only slanted faces are considered.
///
/// The face's name breaks ties, since the order of a folder's files is not the same everywhere.
fn face(family: &str, is_italic: bool) -> Option<&'static FaceInfo> {
    let is_member = |face: &&FaceInfo| face.families.iter().any(|(name, _)| name == family);
    let is_slanted = |face: &FaceInfo| face.style != Style::Normal;
    let members = INSTALLED.faces().filter(is_member);
    let candidates = members.filter(|face| is_slanted(face) || !is_italic);
    candidates.min_by_key(|face| {
        let is_stretched = face.stretch != Stretch::Normal;
        let weight_distance = face.weight.0.abs_diff(Weight::NORMAL.0);
        (is_slanted(face), is_stretched, weight_distance, &face.post_script_name)
    })
}

impl FontLibrary for SystemFonts {
    fn families(&self) -> Vec<String> {
        let families = INSTALLED.faces().flat_map(|face| &face.families);
        let mut names: Vec<_> = families.map(|(name, _language)| name.clone()).collect();
        names.sort_unstable();
        names.dedup();
        names
    }

    fn test(&self, family: &str, passes: &dyn Fn(&[u8], u32) -> bool) -> bool {
        let Some(face) = face(family, false) else { return false };
        INSTALLED.with_face_data(face.id, passes).unwrap_or(false)
    }

    fn load(&self, family: &str, is_italic: bool) -> Option<FontFile> {
        let id = face(family, is_italic)?.id;
        INSTALLED.with_face_data(id, |bytes, index| FontFile { bytes: bytes.into(), index })
    }
}
