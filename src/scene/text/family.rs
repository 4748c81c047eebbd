//! Loads a font that the user has named, from a file or from the system.

use std::borrow::Cow;
use std::sync::Arc;

use skrifa::raw::FileRef;

use super::face::Face;
use super::han::HanStyle;
use crate::error::{Error, Result};
use crate::host::FontLibrary;
use crate::message::catalogued;
use crate::words::nearest;

/// The most faces that are read from a collection. No real collection comes near it.
const MOST_FACES: u32 = 256;

/// The faces that one name stands for: those of a font file, or the regular and the italic of an
/// installed family. There is at least one.
#[derive(Clone)]
pub struct Family(Vec<Arc<Face>>);

impl Family {
    /// Every face of a font file, or only the one with an index.
    pub fn from_file(bytes: Vec<u8>, only_index: Option<u32>) -> Result<Self> {
        let count = match FileRef::new(&bytes) {
            Ok(FileRef::Collection(collection)) => collection.len().clamp(1, MOST_FACES),
            Ok(FileRef::Font(_)) | Err(_) => 1,
        };
        let bytes = Arc::new(Cow::Owned(bytes));
        let mut faces: Vec<_> =
            (0..count).map(|index| Face::new(Arc::clone(&bytes), index)).collect();
        // This refuses a file that is no font at all.
        faces[0].parsed()?;
        if let Some(index) = only_index {
            if index >= count {
                return Err(no_such_face(index, &faces));
            }
            faces.retain(|face| face.index == index);
        }
        Self::of(faces)
    }

    /// The installed family with a name, in any letter case. `system` is `None` on a host that has
    /// no fonts.
    pub fn installed(name: &str, system: Option<&dyn FontLibrary>) -> Result<Self> {
        let Some(system) = system else { return Err(not_installed(name, &[])) };
        let families = system.families();
        let mut faces = Vec::new();
        if let Some(family) = find_ignoring_case(name.trim(), &families) {
            for is_italic in [false, true] {
                faces.extend(system.load(family, is_italic).map(Face::of_file));
            }
        }
        if faces.is_empty() {
            return Err(not_installed(name, &families));
        }
        Self::of(faces).map_err(|error| error.context(name))
    }

    /// A family of some faces, unless none of them can draw any text.
    fn of(faces: Vec<Arc<Face>>) -> Result<Self> {
        if !faces.iter().any(|face| face.can_draw_text()) {
            return Err(Error::input(catalogued!("font-without-outlines"))
                .hint(catalogued!("font-without-outlines-hint")));
        }
        Ok(Self(faces))
    }

    /// The size of the files that an installed family was loaded from.
    pub fn file_bytes(&self) -> usize {
        self.0.iter().map(|face| face.bytes.len()).sum()
    }

    pub(super) fn faces(&self) -> &[Arc<Face>] {
        &self.0
    }

    /// The face for ordinary text. In order of importance it is upright, of regular weight, made
    /// for the language, and not monospaced.
    pub(super) fn regular_face(&self, han: HanStyle) -> &Arc<Face> {
        let drawbacks = |face: &&Arc<Face>| {
            let family = face.family();
            let is_for_another_language = !han.is_named_by(&family);
            let is_monospaced = family.contains("Mono");
            (face.is_italic(), face.distance_from_regular(), is_for_another_language, is_monospaced)
        };
        match self.0.as_slice() {
            [only] => only,
            faces => faces.iter().min_by_key(drawbacks).unwrap_or(&faces[0]),
        }
    }
}

fn find_ignoring_case<'a>(name: &str, families: &'a [String]) -> Option<&'a String> {
    let name = name.to_lowercase();
    families.iter().find(|family| family.to_lowercase() == name)
}

fn no_such_face(index: u32, faces: &[Arc<Face>]) -> Error {
    let names: Vec<_> =
        faces.iter().map(|face| format!("#{} is {}", face.index, face.family())).collect();
    Error::input(format!("it has no face #{index}")).hint(names.join(", "))
}

fn not_installed(name: &str, families: &[String]) -> Error {
    let lower_case: Vec<_> = families.iter().map(|family| family.to_lowercase()).collect();
    let near = nearest(name, lower_case.iter().map(String::as_str));
    let hint = match near.and_then(|near| find_ignoring_case(near, families)) {
        Some(family) => format!("did you mean '{family}'?").into(),
        None => catalogued!("no-such-font-hint"),
    };
    Error::input(catalogued!("no-such-font", name)).hint(hint)
}
