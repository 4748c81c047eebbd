//! The typefaces that text is set in, and the choice among them.

use std::borrow::Cow;
use std::sync::{Arc, LazyLock};

use skrifa::raw::FileRef;
use unicode_script::Script;

use super::borrowed::Borrowed;
use super::face::Face;
use super::han::HanStyle;
use crate::error::{Error, Result};
use crate::host::FontLibrary;
use crate::words::nearest;

fn bundled(bytes: &'static [u8]) -> Arc<Face> {
    Face::new(Arc::new(Cow::Borrowed(bytes)), 0)
}

/// Noto Sans, the arrows and operators of Noto Sans Math, and enough Arabic for the built-in
/// words. `fonts/subset.py` cuts the fonts down, and `fonts/OFL.txt` is their licence.
static BUNDLED: LazyLock<[Arc<Face>; 3]> = LazyLock::new(|| {
    let files: [&[u8]; _] = [
        include_bytes!("fonts/NotoSans-Regular.ttf"),
        include_bytes!("fonts/NotoSansMath-Subset.ttf"),
        include_bytes!("fonts/NotoSansArabic-Subset.ttf"),
    ];
    files.map(bundled)
});
/// Enough for the built-in words. It stands apart, since Japanese and Korean need other shapes.
static CHINESE: LazyLock<Arc<Face>> =
    LazyLock::new(|| bundled(include_bytes!("fonts/NotoSansCJKsc-Subset.otf")));
/// For the variables of mathematics.
static ITALIC: LazyLock<Arc<Face>> =
    LazyLock::new(|| bundled(include_bytes!("fonts/NotoSans-Italic-Subset.ttf")));

/// The faces that one name stands for: those of a collection, or a family's regular and italic.
#[derive(Clone)]
pub struct Family(Vec<Arc<Face>>);

impl Family {
    /// Every face of a file, or only the one with an index.
    pub fn from_file(bytes: Vec<u8>, only: Option<u32>) -> Result<Self> {
        /// No real collection comes near it.
        const MOST_FACES: u32 = 256;
        let count = match FileRef::new(&bytes) {
            Ok(FileRef::Collection(collection)) => collection.len().clamp(1, MOST_FACES),
            _ => 1,
        };
        let bytes = Arc::new(Cow::Owned(bytes));
        let mut faces =
            Vec::from_iter((0..count).map(|index| Face::new(Arc::clone(&bytes), index)));
        faces[0].parsed()?;
        if let Some(index) = only {
            let names = faces.iter().map(|face| format!("#{} is {}", face.index, face.family()));
            let hint = Vec::from_iter(names).join(", ");
            faces.retain(|face| face.index == index);
            if faces.is_empty() {
                return Err(Error::input(format!("it has no face #{index}")).hint(hint));
            }
        }
        if !faces.iter().any(|face| face.can_draw_text()) {
            return Err(Error::input("the font has no outlines for Unicode text")
                .hint("give a font that is not only of bitmaps or symbols"));
        }
        Ok(Self(faces))
    }

    /// The installed family with a name, in any letter case.
    pub fn installed(name: &str, shelf: Option<&dyn FontLibrary>) -> Result<Self> {
        let families = shelf.map(FontLibrary::families).unwrap_or_default();
        let found =
            families.iter().find(|family| family.to_lowercase() == name.trim().to_lowercase());
        let files = shelf.zip(found).into_iter().flat_map(|(shelf, family)| {
            [false, true].into_iter().filter_map(|is_italic| shelf.load(family, is_italic))
        });
        let faces = Vec::from_iter(files.map(Face::of_file));
        if !faces.is_empty() {
            return Ok(Self(faces));
        }
        let lower = Vec::from_iter(families.iter().map(|family| family.to_lowercase()));
        let near = nearest(name, lower.iter().map(String::as_str));
        let near =
            near.and_then(|near| families.iter().find(|family| family.to_lowercase() == near));
        Err(Error::input(format!("cannot use {name}: no file or installed font has that name"))
            .hint(near.map_or(
                "give a .ttf, .otf or .ttc file, or a family such as 'Noto Serif'".into(),
                |near| format!("did you mean '{near}'?"),
            )))
    }

    /// The size of the files that an installed family was loaded from.
    pub fn file_bytes(&self) -> usize {
        self.0.iter().map(|face| face.bytes.len()).sum()
    }

    /// The upright, regular face for a language.
    pub fn face(&self, han: HanStyle) -> &Arc<Face> {
        let rank = |face: &&Arc<Face>| {
            let family = face.family();
            (
                face.is_italic(),
                face.irregularity(),
                !han.is_named_by(&family),
                family.contains("Mono"),
            )
        };
        match self.0.as_slice() {
            [only] => only,
            faces => faces.iter().min_by_key(rank).unwrap_or(&faces[0]),
        }
    }
}

/// The user's families in order of preference, then the bundled faces, then the system's.
#[derive(Clone, Default)]
pub struct Font {
    named: Vec<Family>,
    borrowed: Option<Arc<Borrowed>>,
}

impl Font {
    pub fn new(named: Vec<Family>, shelf: Option<&'static dyn FontLibrary>) -> Self {
        Self { named, borrowed: shelf.map(|shelf| Arc::new(Borrowed::new(shelf))) }
    }

    pub fn named(&self) -> impl Iterator<Item = &Arc<Face>> {
        self.named.iter().map(|family| family.face(HanStyle::Chinese))
    }

    /// The families that had to be taken from the system so far.
    pub fn system_families(&self) -> Vec<String> {
        self.borrowed.as_ref().map(|borrowed| borrowed.families()).unwrap_or_default()
    }

    /// The first face that has all of some characters, without asking the system.
    pub(super) fn own_face(&self, characters: &[char], han: HanStyle) -> Option<&Arc<Face>> {
        let named = self.named.iter().map(|family| family.face(han));
        named
            .chain(&*BUNDLED)
            .chain((han == HanStyle::Chinese).then(|| &*CHINESE))
            .find(|face| face.has(characters))
    }

    pub(super) fn face(
        &self,
        characters: &[char],
        script: Script,
        han: HanStyle,
    ) -> Option<Arc<Face>> {
        let borrowed = || self.borrowed.as_ref()?.face(characters, script, han);
        self.own_face(characters, han).cloned().or_else(borrowed)
    }

    /// The face to go on with when none has the characters.
    pub(super) fn fallback_face() -> Arc<Face> {
        BUNDLED[0].clone()
    }

    /// The user's first face that has all ten digits, or else the bundled one.
    pub(super) fn digits_face(&self) -> &Arc<Face> {
        const DIGITS: [char; 10] = ['0', '1', '2', '3', '4', '5', '6', '7', '8', '9'];
        let mut named = self.named.iter().map(|family| family.face(HanStyle::Chinese));
        named.find(|face| face.has(&DIGITS)).unwrap_or(&BUNDLED[0])
    }

    /// The user's first italic, or else the bundled one.
    pub(super) fn italic_face(&self, character: char) -> Option<&Arc<Face>> {
        /// From light to medium, since a bold italic would stand out.
        const MOST_IRREGULAR: u32 = 100;
        let named = self.named.iter().flat_map(|family| &family.0);
        let italics =
            named.filter(|face| face.is_italic() && face.irregularity() <= MOST_IRREGULAR);
        italics.chain([&*ITALIC]).find(|face| face.has(&[character]))
    }
}
