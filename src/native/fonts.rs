//! The system's fonts. They are looked through only when a run first needs one.

use std::sync::LazyLock;

use fontdb::{Database, FaceInfo, Stretch, Style, Weight};

use crate::host::{FontFile, FontLibrary};

pub struct SystemFonts;

static INSTALLED: LazyLock<Database> = LazyLock::new(|| {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    fonts
});

/// Ties go by name, since the order of a folder's files is not the same everywhere.
fn face(family: &str, is_italic: bool) -> Option<&'static FaceInfo> {
    let members =
        INSTALLED.faces().filter(|face| face.families.iter().any(|(name, _)| name == family));
    let slanted = |face: &FaceInfo| face.style != Style::Normal;
    members.filter(|face| slanted(face) || !is_italic).min_by_key(|face| {
        let weight = face.weight.0.abs_diff(Weight::NORMAL.0);
        (slanted(face), face.stretch != Stretch::Normal, weight, &face.post_script_name)
    })
}

impl FontLibrary for SystemFonts {
    fn families(&self) -> Vec<String> {
        let names = INSTALLED.faces().flat_map(|face| &face.families);
        let mut names = Vec::from_iter(names.map(|(name, _)| name.clone()));
        names.sort_unstable();
        names.dedup();
        names
    }

    fn test(&self, family: &str, passes: &dyn Fn(&[u8], u32) -> bool) -> bool {
        face(family, false).and_then(|face| INSTALLED.with_face_data(face.id, passes)) == Some(true)
    }

    fn load(&self, family: &str, is_italic: bool) -> Option<FontFile> {
        let id = face(family, is_italic)?.id;
        INSTALLED.with_face_data(id, |bytes, index| FontFile { bytes: bytes.into(), index })
    }
}
